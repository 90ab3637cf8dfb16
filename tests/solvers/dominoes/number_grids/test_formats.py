import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from solvers.core.errors import PuzzleError
from solvers.core.text import Claim, Text
from solvers.dominoes.number_grids import formats
from solvers.dominoes.number_grids.convert import puzzle_of
from solvers.dominoes.pieces import DoubleSet

ROWS = ((0, 0, 1, 2, 3), (1, 1, 0, 2, 3), (2, 0, 3, 1, 2), (3, 0, 3, 1, 2))
HOLED = ((None, 0, 0, None), (0, 1, 1, 1), (0, 2, 1, 2), (None, 2, 2, None))
ID = "3:00123110232031230312"


def table(gap=" ", end="\n", before="", after="", rows=ROWS, hole="X"):
    return end.join(
        before + gap.join(hole if pip is None else str(pip) for pip in row) + after for row in rows
    )


def read(text):
    assert formats.claim(Text(text)) > Claim.NONE
    return [case.document for case in formats.read(Text(text))]


def markdown(heading, rule="|---|---|:-:|---|--:|"):
    return f"{heading}\n{rule}\n" + table(" | ", before="| ", after=" |")


FORMS = [
    *(table(gap) for gap in (" ", "   ", "\t", ",", ", ", ";", "|", " | ", "", "\xa0")),
    *(table(gap, "\n\n") for gap in (" ", ",", "")),
    table(",", "\n,,,,\n"),
    table(",", "\r\n", after=","),
    table("\t", before="\t\t"),
    table(" ", before="\t"),
    table("", before="    "),
    table("\t").replace("\n", "\n\t", 1),
    table('","', before='"', after='"'),
    table(".0,", after=".0"),
    table("", "/"),
    table().replace("0", "０"),
    table(" ", " / "),
    table("", "/\n"),
    markdown("| A | B | C | D | E |"),
    markdown("| | | | | |"),
    markdown("| | | | | |", "|-|-|-|-|-|"),
    markdown("| 1 | 2 | 3 | 4 | 5 |"),
    table("|", before="|", after="|").replace("\n", "\n|-|-|-|-|-|\n", 1),
    table(" | ", "\n+---+---+---+---+---+\n", "| ", " |"),
    ",0,1,2,3,4\n" + table(",", rows=[(n, *row) for n, row in enumerate(ROWS)]),
    f"```\n{table()}\n```",
    json.dumps(ROWS),
    json.dumps(ROWS, indent=2),
    json.dumps([[str(pip) for pip in row] for row in ROWS]),
    json.dumps(table("").split()),
    json.dumps({"grid": ROWS}),
    f"grid = {ROWS}",
    "[" + table(", ", before="[", after="],  # a row") + "\n]",
    "[" + table(" ", before="[", after="]") + "]",
    table(", ", before="[", after="],"),
    *(f"{header}\n{table(gap)}" for header in ("4 5", "4", "4 5\n", "4x5") for gap in (" ", "")),
    "4,5,,,\n" + table(","),
    ID,
    ID.replace(":", "dh:"),
    f"https://example.org/puzzles/js/dominosa.html#{ID}",
    f"https://example.org/dominosa.html#{ID.replace(':', '%3A')}",
]


@pytest.mark.parametrize("text", FORMS)
def test_every_form_gives_the_same_grid(text):
    (document,) = read(text)
    assert document.puzzle == puzzle_of(ROWS, DoubleSet(3))
    assert document.title == ""


@pytest.mark.parametrize("title", ["Dominosa 4 x 5", "No. 12", "2024-03-01", "12:30", "(3, easy)"])
@pytest.mark.parametrize("text", [table(), table(""), table(","), json.dumps(ROWS), ID])
def test_a_title_is_kept(title, text):
    (document,) = read(f"{title}\n# by me\n\n{text}\n\nGood luck")
    assert (document.title, document.notes) == (title, "by me\nGood luck")
    assert document.puzzle.givens == ROWS


@pytest.mark.parametrize(
    "text",
    [
        *(table(rows=HOLED, hole=hole) for hole in ("X", "x", "-", ".", "None", "null")),
        *(table(gap, rows=HOLED, hole="") for gap in "\t,;"),
        table("|", before="|", after="|", rows=HOLED, hole=" "),
        table("", rows=HOLED, hole="."),
        json.dumps(HOLED),
        str(HOLED),
    ],
)
def test_holes(text):
    assert [each.puzzle for each in read(text)] == [puzzle_of(HOLED, DoubleSet(2))]


@pytest.mark.parametrize(("gap", "hole"), [(",", ""), ("\t", ""), ("", "-"), (" ", "X")])
def test_a_row_of_holes_keeps_two_parts_apart(gap, hole):
    rows = (*HOLED[:2], (None,) * 4, *HOLED[2:])
    assert [each.puzzle.givens for each in read(table(gap, rows=rows, hole=hole))] == [rows]


@pytest.mark.parametrize(
    ("rows", "dominoes", "use_all"),
    [
        (list(zip(*ROWS, strict=True)), DoubleSet(3), True),
        ([[pip + 1 for pip in row] for row in ROWS], DoubleSet(4, 1), True),
        ([(0, 9, 1, 2, 3), *ROWS[1:]], DoubleSet(3), True),
        (ROWS[:2], DoubleSet(3), False),
        ([(0, 6, 5, 4), (6, 5, 4, 3), (2, 1, 6, 6)], DoubleSet(6), False),
    ],
)
def test_the_set_is_inferred(rows, dominoes, use_all):
    (document,) = read(table(rows=rows))
    assert (document.puzzle.set, document.puzzle.use_all) == (dominoes, use_all)


@pytest.mark.parametrize(
    "text",
    [
        f"{table()}\n\n{table(rows=HOLED)}",
        f"One\n{table()}\nTwo\n{table(rows=HOLED)}",
        f"4 5\n{table()}\n4 4\n{table(rows=HOLED)}",
        f"{table('', '/')}\n{table('', '/', rows=HOLED)}",
        f"{ID}\n{table(rows=HOLED)}",
        json.dumps([ROWS, HOLED]),
        f"{json.dumps(ROWS)}\n{json.dumps(HOLED)}",
        f"{json.dumps({'grid': ROWS})}\n{json.dumps({'grid': HOLED})}",
    ],
)
def test_several_grids(text):
    assert [each.puzzle.givens for each in read(text)] == [ROWS, HOLED]


@pytest.mark.parametrize("one", [table() + "\n\n", f"4 5\n{table()}\n", ID + "\n"])
def test_the_limit_on_rows_is_for_each_grid(one):
    assert len(read(one * 100)) == 100


def test_blank_lines_between_incomplete_blocks_do_not_divide():
    text = f"{table(rows=ROWS[:2])}\n\n{table(rows=ROWS[2:])}"
    assert [each.puzzle.givens for each in read(text)] == [ROWS]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (table().replace("1 1 0 2 3", "1 1 0 2"), "Line 2: row 2 has 4 cells, but row 1 has 5"),
        (table(",", after=",").replace("1,1,0,", "1,1,"), "Line 2: row 2 has 4 cells"),
        (table("")[1:], "Line 1: row 1 has 4 cells"),
        (table().replace("0 0 1", "0 O 1"), "Line 1, cell 2: “O”"),
        (table("").replace("001", "0O1"), "Line 1, cell 2: “O”"),
        ("#DIV/0!" + table(",")[1:], "Line 1, cell 1: “#DIV/0!”"),
        (table(",", rows=HOLED, hole="").replace("0", "n/a", 1), "Line 1, cell 2: “n/a”"),
        ("[[oops, 1], [1, 0]]", "Line 1, cell 1: “oops”"),
        ("1\n" * 300, "more than 256 rows"),
        ("0\n" + table(), "announces 0 rows"),
        (table()[:-1] + "z", "Line 4, cell 5: “z”"),
        (table().replace("2 0 3", "2 -1 3"), "Line 3, cell 2: “-1”"),
        (table().replace("2 0 3", "2 300 3"), "above 255"),
        (table().replace("\n", "\noops\n", 1), "Line 2: “oops” is not a row"),
        (f"5 5\n{table()}", "announces 5 rows of 5, but the grid below has 4 rows of 5"),
        (f"{table()}\n\n{table(rows=ROWS[:3])}", "Line 6: the block that starts here"),
        ("2 2\n0 1\n1 2", "Line 1 could be the grid's size or its first row"),
        (json.dumps(ROWS)[:-1], "Line 1: the list that opens here is never closed"),
        ("[[0, 1],\n [1]]", "Line 2: row 2 has 1 cell"),
        ("[[0, 1], 2]", "a grid is a list of rows"),
        ("6dh#123", "random-seed ID, which holds no grid"),
        ("https://example.org/dominosa.html#6dh%23123", "random-seed ID"),
        (ID[:-1], "has 19 cells, but double-3 needs 20"),
        ("6:123", "has 3 cells, but double-6 needs 56"),
        ("999999999:000000", "limit is 256×256"),
        (f"100000 100000\n{table()}", "limit is 256×256"),
        ("1 2\n" * 300, "more than 256 rows"),
        ("1 2\n\n" * 300, "more than 256 rows"),
        ("1 2 " * 200, "more than 256 columns"),
        (json.dumps([[1, 2]] * 300), "more than 256 rows"),
    ],
)
def test_errors_give_the_line_and_the_cause(text, message):
    with pytest.raises(PuzzleError) as error:
        read(text)
    assert message in str(error.value)


@pytest.mark.parametrize(
    "text",
    [
        "11101\n11101\n10101",
        "3\n11101\n1110\n10101",
        "11101, 11101, 10101",
        '["11101", "11101", "10101"]',
        '["XXX.X", "XXX.X", "X.X.X"]',
        "3\nXXX.X\nXXX.X\nX.X.X",
        "XXX.\nXXX.\nX.X.",
        "N = 7, X = 100",
        "7",
        '{"easy": {"dominoes": [[1, 2], [3, 4]]}}',
        "Dear diary",
    ],
)
def test_other_texts_are_not_claimed(text):
    assert formats.claim(Text(text)) is Claim.NONE


def test_writing():
    puzzle = puzzle_of(ROWS, DoubleSet(3))
    assert formats.write(puzzle) == ID
    assert formats.write(puzzle_of(HOLED, DoubleSet(2))) == table(rows=HOLED)
    assert formats.write(replace(puzzle, walls=(((0, 0), (0, 1)),))) is None
    assert formats.write(puzzle_of(ROWS, DoubleSet(6))) is None


def test_pips_above_nine_are_bracketed():
    pips = [pip for domino in DoubleSet(10).pieces for pip in domino]
    puzzle = puzzle_of([pips[start : start + 12] for start in range(0, 132, 12)], DoubleSet(10))
    written = formats.write(puzzle)
    assert written.startswith("10:001011") and written.endswith("[10]9[10][10]")
    assert read(written)[0].puzzle == puzzle


@settings(max_examples=400)
@given(
    st.sampled_from(FORMS),
    st.lists(
        st.tuples(
            st.integers(0, 120), st.integers(0, 12), st.text('019X-.,;|/[]()"# \t\n:d²', max_size=4)
        ),
        max_size=4,
    ),
)
def test_mangled_text_gives_a_grid_or_a_clear_error(text, changes):
    for start, length, new in changes:
        text = text[:start] + new + text[start + length :]
    try:
        documents = read(text) if formats.claim(Text(text)) else []
    except PuzzleError as error:
        assert str(error).startswith(("Line ", "There is no number grid"))
    else:
        for document in documents:
            assert {len(row) for row in document.puzzle.givens} == {document.puzzle.columns}
