"""Nets and rows of faces open as dice of one's own."""

from itertools import combinations, product

import pytest
from msgspec.structs import astuple

import solvers
from solvers.core.cases import Undecided
from solvers.core.errors import PuzzleError
from solvers.dice.colours import named
from tests.solvers.dice.samples import RIGHT_HANDED, turned

BOXES = """\
    +---+
    | 1 |
+---+---+---+---+
| 4 | 2 | 3 | 5 |
+---+---+---+---+
    | 6 |
    +---+"""


def dice(text, **told):
    (document,) = solvers.read(text, **told)
    return [astuple(each.faces) for each in document.puzzle.dice]


@pytest.mark.parametrize(
    "text",
    [
        ". 1 . .\n4 2 3 5\n. 6 . .",
        "  1\n4 2 3 5\n  6",
        " 1\n4235\n 6",
        ".1..\r\n4235\r\n.6..\r\n",
        "\t1\n4\t2\t3\t5\n\t6",
        "My die\n,1,,\n4,2,3,5\n,6,,",
        "1\n2 3 5 4\n6",
        "1 3\n  2 6\n    4 5".replace("1 3", "3 1").replace("2 6", "5 4").replace("4 5", "6 2"),
        BOXES,
    ],
)
def test_a_net_folds_into_the_die_that_it_shows(text):
    (die,) = dice(text)
    assert die in turned(RIGHT_HANDED)


def test_a_mirrored_net_is_of_the_other_hand():
    assert dice("  1\n3 2 4 5\n  6")[0] not in turned(RIGHT_HANDED)


def test_eleven_of_the_hexominoes_fold():
    def shape(cells):
        images = []
        for swap, a, b in product((False, True), (1, -1), (1, -1)):
            moved = [(a * (c if swap else r), b * (r if swap else c)) for r, c in cells]
            top, left = min(r for r, _ in moved), min(c for _, c in moved)
            images.append(tuple(sorted((r - top, c - left) for r, c in moved)))
        return min(images)

    folding = set()
    boxes = [product(range(3), range(4)), product(range(2), range(5))]
    for cells in (each for box in boxes for each in combinations(box, 6)):
        rows = sorted({row for row, _ in cells})
        lines = (
            " ".join(str(cells.index((r, c)) + 1) if (r, c) in cells else "." for c in range(5))
            for r in rows
        )
        try:
            (die,) = dice("\n".join(lines), kind="dice")
        except PuzzleError:
            continue
        assert sorted(die) == [1, 2, 3, 4, 5, 6]
        folding.add(shape([(rows.index(row), column) for row, column in cells]))
    assert len(folding) == 11


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("  1 6\n4 2 3 5", "Line 1: the “6” would fold onto the same face as the “1” on line 1"),
        ("  1\n4 2 3 5\n  6\n\n  1\n4 2 3 5", "Line 5: the net that begins here has 5 faces"),
        (". 1 . .\n4 2 3 5\n. . . . 6", "Line 3: the “6” shares no edge"),
        ("   10\n11 12 13 14\n   150", "Line 3: the “150” is above 99"),
        ("  1\n4 2 R 5\n  6", "Line 2: the “R” is no number"),
        (
            "top,front,right,back,left,bottom\n1,2,3,5,4,6\n1,2,3,4,5",
            "Line 3: this die has 5 faces",
        ),
    ],
)
def test_a_bad_net_says_where(text, words):
    with pytest.raises(PuzzleError, match=words):
        solvers.read(text)


@pytest.mark.parametrize("heading", ["2", "Two dice", "top bottom south north east west"])
def test_rows_of_six_are_dice_if_something_says_so(heading):
    rows = "1 2 2 3 3 4\n1 3 4 5 6 8"
    assert dice(f"{heading}\n{rows}") == [(1, 2, 2, 3, 3, 4), (1, 3, 4, 5, 6, 8)]
    with pytest.raises(Undecided, match="--as dice reads it as 2 dice of your own"):
        solvers.read(rows)


def test_a_heading_gives_the_order_of_the_faces():
    assert dice("Top;Front;Right;Back;Left;Bottom\n1;2;3;5;4;6") == [RIGHT_HANDED]


@pytest.mark.parametrize("text", ["RGBWRG\nRRBWGG", "r g b w r g\nred red blue white green green"])
def test_faces_may_be_colours(text):
    (document,) = solvers.read(text)
    second = astuple(document.puzzle.dice[1].faces)
    assert " ".join(named(document.puzzle, n) for n in second) == "red red blue white green green"


def test_a_set_of_dominoes_in_rows_of_six_is_still_dominoes():
    pairs = [f"{a} {b}" for a in range(5) for b in range(a, 5)]
    rows = "\n".join(" ".join(pairs[start : start + 3]) for start in range(0, 15, 3))
    assert [solvers.read(text)[0].kind for text in (rows, f"5\n{rows}")] == ["dominoes"] * 2


@pytest.mark.parametrize("odd", ["N/A", "2.5", "#REF!"])
def test_a_mistyped_row_under_a_header_is_named(odd):
    with pytest.raises(PuzzleError, match=f"Line 2: “{odd}” is no whole number"):
        solvers.read(f"top,bottom,south,north,east,west\n1,6,{odd},5,3,4\n0,9,12,5,3,4\n")
