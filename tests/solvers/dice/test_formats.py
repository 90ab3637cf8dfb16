from contextlib import suppress
from importlib.resources import files as resources

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from solvers import solving
from solvers.core.errors import PuzzleError
from solvers.core.text import Claim, Text
from solvers.dice.family import FAMILY
from solvers.dice.model import Shape
from solvers.formats import puzzle_file, reading
from tests.solvers.dice.brute import stack


def read(text):
    return [(d.puzzle.count, d.puzzle.target, d.puzzle.shape) for d in reading.read(text)]


@pytest.mark.parametrize(
    "text",
    [
        "N = 7, X = 100",
        "n=7,x=100",
        "N=7 X=100",
        "N: 7; X: 100.",
        "X = 100\r\n\r\nN = 7\r\n",
        "N\t7\nX\t1e2",
        "7 dice, at least 100 pips",
        "dice = 7, target = 10^2, shape = tower  # the default",
        '{"N": 7, "X": 100}',
        "N,X\n7,100\n,\n",
        "Name;N;X\nSeven;7;100",
        "```\nN = 7, X = 100\n```",
        "| X | N |\n|---|---|\n| 100 | 7 |",
        "N\xa0=\xa07, X ≥ 100".encode("utf-16"),
    ],
)
def test_ways_to_write_seven_dice(text):
    assert read(text) == [(7, 100, "tower")]


def test_large_numbers():
    assert read("N = 1,000, X = 2 500, free heap\nN = 1e12,X=1.5e13\nN=10^18") == [
        (1000, 2500, "free"),
        (10**12, 15 * 10**12, "tower"),
        (10**18, None, "tower"),
    ]
    assert read("N = 999,999,999,999,999,999") == [(10**18 - 1, None, "tower")]


def test_a_heading_becomes_the_title():
    first, second = reading.read("7 dice on a table\nby a teacher\nN = 7\n# More\nN = 8")
    assert (first.title, first.notes, second.title) == ("7 dice on a table", "by a teacher", "More")
    assert [d.title for d in reading.read("7 dice\nN = 7")] == ["7 dice"]
    assert read("7 dice, at least 100\nN = 8") == [(7, 100, "tower"), (8, None, "tower")]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("N = 0", "Line 1: the number of dice N must be a whole number from 1 to 10\\^18, not “0”"),
        ("N = -3", "not “-3”"),
        ("N = 2.5", "not “2.5”"),
        ("N = 7,5", "not “7,5”"),
        ("N = seven", "not “seven”"),
        ("N = 1e999", "not “1e999”"),
        ("N = 1.000", "thousands or a fraction"),
        ("N = 7\nX = lots", "Line 2: the target X"),
        ("X = 100", "number of dice is missing"),
        ("N = 7, X = 1, X = 2", "X is given twice"),
        ("N = 7, shape = ball", "tower or free"),
        ("N,X\n#DIV/0!,100\n7,100", "Line 2: the number of dice"),
        ("N = 7, Y = 3", "“Y = 3” is not part"),
        ("N,X\n7,1,000", "Line 2: “000” is under no heading"),
    ],
)
def test_bad_text_names_the_cause(text, reason):
    with pytest.raises(PuzzleError, match=reason):
        reading.read(text)


def test_other_families_texts_are_not_claimed():
    assert FAMILY.claim(Text("X...X\nXXXXX\n1 2 3\nX 1 2\nX,1,2")) is Claim.NONE
    assert FAMILY.claim(Text("N = 3\nXXXXX\nX...X\nXXXXX")) <= Claim.FAINT


@given(
    st.sampled_from(["tower", "free"]), st.integers(1, 10**18), st.none() | st.integers(0, 10**20)
)
def test_text_and_file_give_the_puzzle_back(shape, count, target):
    document = stack(shape, count, target)
    assert reading.read(FAMILY.write(document.puzzle)) == [document]
    assert puzzle_file.loads(puzzle_file.dumps(document)) == document


@given(
    st.lists(st.sampled_from([*'NX=:,;|\t\n .e^-#"{٣²', "7", "000", "dice", "free"]), max_size=14)
)
def test_mangled_text_gives_a_puzzle_or_a_clear_error(parts):
    for start in ("", "N = 7", "N,X\n"):
        text = Text(start + "".join(parts))
        if FAMILY.claim(text):
            with suppress(PuzzleError):
                assert all(case.document.puzzle.count >= 1 for case in FAMILY.read(text))


def test_the_examples_cover_the_shapes_and_their_solutions_can_be_saved():
    folder = resources("workbench.resources") / "examples" / "dice"
    documents = [
        puzzle_file.loads(path.read_text(encoding="utf-8")) for path in folder.glob("*.puzzle")
    ]
    assert {document.puzzle.shape for document in documents} == set(Shape)
    for document in documents:
        done = replace(document, arrangement=solving.solve(document).solutions[0])
        assert puzzle_file.loads(puzzle_file.dumps(done)) == done
