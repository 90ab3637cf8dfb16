import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.core.errors import PuzzleError
from solvers.core.text import Claim, Text
from solvers.formats.reading import read
from solvers.strips.family import FAMILY
from solvers.strips.model import Placement, Smallest
from tests.solvers.strips.samples import puzzle

STRIPS = ("XXX.X", "X...X", ".....")
LINES = "\n".join(STRIPS)
LIST = json.dumps(STRIPS)


@pytest.mark.parametrize(
    "text",
    [
        LINES,
        "XXX.X X...X .....",
        "XXX.X,X...X, .....",
        "XXX.X\tX...X;.....",
        '{"XXX.X", "X...X", "....." }',
        "{“XXX.X”, “X…X”, “…..”}",
        "('XXX.X', 'X...X',\n '.....',)",
        json.dumps(STRIPS, indent=2),
        json.dumps({"strips": STRIPS}, indent=2),
        f"strips = {LIST}",
        f"3\n{LINES}",
        f"3\n\n{LIST}",
        "xxx_x\n#___#\n_____",
        "###.#\n#...#\n.....",
        "■■■□■\n■□□□■\n□□□□□",
        "11101\n10001\n00000",
        "3\n11101 10001 00000",
        "X,X,X,.,X\nX,.,.,.,X\n.,.,.,.,.",
        "  XXX.X \xa0\r\n\r\nX...X\r\n\r\n.....\r\n",
        f"```\n{LINES}\n```",
        f"\ufeff{LINES}".encode("utf-16"),
        "XXX.X\nX…X\n…..".encode("cp1252"),
    ],
)
def test_every_spelling_gives_the_same_strips(text):
    (document,) = read(text)
    assert (document.puzzle.strips, document.title) == (STRIPS, "")


@pytest.mark.parametrize(
    ("heading", "title"),
    [
        ("My puzzle", "My puzzle"),
        ("# Box of six", "Box of six"),
        ("### Strips", "Strips"),
        ("Wait...", "Wait..."),
        ("2026", "2026"),
        ("Puzzle 12\n3", "Puzzle 12"),
        ("Sunday\n======", "Sunday"),
        ("Puzzle no. 3: X marks it", "Puzzle no. 3: X marks it"),
    ],
)
def test_a_heading_becomes_the_title(heading, title):
    for data in (LINES, LIST, "11101\n10001\n00000"):
        (document,) = read(f"{heading}\n{data}")
        assert (document.puzzle.strips, document.title) == (STRIPS, title)


def test_comments_and_other_fields_are_kept_as_notes():
    assert read("XXX.X\n# the middle\nX...X\n.....")[0].notes == "# the middle"
    assert read(json.dumps({"strips": STRIPS, "largest": 5}))[0].notes == '{"largest": 5}'


@pytest.mark.parametrize(
    "text",
    [
        f"{LIST}\n{LIST}",
        f"[{LIST}, {LIST}]",
        json.dumps([{"strips": STRIPS}] * 2, indent=1),
        json.dumps([{"id": 1, "strips": [f" {strip} " for strip in STRIPS]}] * 2),
        f"One\n{LIST}\nTwo\n{LIST}",
        f"3\n{LINES}\n3\n{LINES}",
        f"{LINES}\n\n{LINES}",
        f"{' '.join(STRIPS)}\n{' '.join(STRIPS)}",
        (json.dumps({"strips": STRIPS}) + "\n") * 2,
    ],
)
def test_several_puzzles(text):
    assert [document.puzzle.strips for document in read(text)] == [STRIPS] * 2


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("XXX.X\nXXX.\nX.X.X", "Line 2: the strip “XXX.” has 4 squares, not 5"),
        ("XX\nXXX.X\nX.X.X", "Line 1: .* has 2 squares"),
        ("1110\n11101\n10101", "Line 1: .* has 4 squares"),
        ("XXO.X\nXXX.X\nX.X.X", "Line 1: the strip “XXO.X” holds “O”"),
        (f"{LINES}\nhello", "Line 4: .* holds “h”"),
        (f"7\n{LINES}", "Line 1 announces 7 strips, but 3 follow"),
        (LIST[:-1], "bracket on line 1 is never closed"),
        ("XXX.X X...X .....\n" * 5, "could be one puzzle or 5"),
        ("XXXXX\n" * 51, "at most 47 strips.* has 51"),
        ("XXXXX\n" * 5000, "at most 47 strips"),
    ],
)
def test_mistakes_are_named_with_their_line(text, words):
    with pytest.raises(PuzzleError, match=words):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "0 0 1\n1 0 1",
        "001\n101",
        "0,1,X,2,2\n1,1,.,0,2",
        "22013\n01101\n33220\n31203",
        "01101\n22013\n33220\n31203",
        "X X X . X\n1 2 3 4 0\n1 2 3 4 0",
        "XX12XX\n012210\n.0110.",
        "[[0, 0, 1], [1, 0, 1]]",
        "N = 7, X = 100",
        "10000 dice",
        "N = 10000, X = 11000",
        "N = 10000\nX = 11000",
        "2:001122012012",
        "Dear all...\nnothing here.",
    ],
)
def test_other_things_are_not_claimed(text):
    assert FAMILY.claim(Text(text)) is Claim.NONE


def test_only_a_puzzle_that_a_list_holds_whole_is_written_as_one():
    assert read(FAMILY.write(puzzle(LINES)))[0].puzzle == puzzle(LINES)
    assert FAMILY.write(puzzle(LINES, goal=Smallest())) is None
    assert FAMILY.write(puzzle(LINES, pins=(Placement(0, 0, 0, True),))) is None


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*STRIPS, *'\n\n ,[]{}"#3X.…=:-', "10101", '{"strips":[', "é"])))
def test_mangled_text_gives_puzzles_or_a_clear_error(parts):
    text = Text("".join(parts))
    if FAMILY.claim(text) is Claim.NONE:
        return
    try:
        documents = [case.document for case in FAMILY.read(text)]
    except PuzzleError as error:
        assert str(error).endswith(".")
    else:
        assert documents
        for document in documents:
            FAMILY.validate(document)
