"""Jigsaws in the three spellings that other solvers use."""

import random

import pytest
from msgspec.structs import replace

import solvers
from solvers.core.cases import Undecided
from solvers.families import family_of
from solvers.formats.reading import as_text, read_cases
from solvers.jigsaws.model import Piece, Puzzle, document_of
from solvers.jigsaws.stock.sets import polyominoes
from tests.solvers.formats.test_readings import sample

PIECES = [["###", "#.."], ["###", ".#."], [".#.", "###"]]
PLAIN = Puzzle(
    board=("####",) * 3, pieces=tuple(Piece(tuple(rows)) for rows in PIECES), turning="flip"
)


def count(text, **how):
    (document,) = solvers.read(text, **how)
    return solvers.solve(document, count=True).count


def test_the_samples_have_their_layouts():
    assert count(sample("size-then-pieces.txt")) == 8
    assert count(sample("board-then-pieces.txt")) == 4


@pytest.mark.parametrize("size", ["3 4", "3x4", "3 × 4", None])
@pytest.mark.parametrize("signs", ["#.", "X ", "* ", "o.", "10"])
@pytest.mark.parametrize("between", ["", " ", ",", "\t"])
def test_every_spelling_of_pictures_gives_the_same_puzzle(size, signs, between):
    def drawn(rows):
        return "\n".join(between.join(signs[sign == "."] for sign in row) for row in rows)

    text = "\n\n".join([size or drawn(PLAIN.board), *map(drawn, PIECES)])
    (document,) = solvers.read(f"My puzzle\r\n{text}\n# The end\n")
    assert (document.puzzle, document.title) == (PLAIN, "My puzzle")


@pytest.mark.parametrize(
    "text", ["3 4\nAAA\nA\nBBB\n B\n C\nCCC", "3 4\n\nLLL\nL..\n\nTTT\n.T.\n\n.T.\nTTT"]
)
def test_a_new_letter_begins_a_new_piece(text):
    assert solvers.read(text)[0].puzzle == PLAIN


@pytest.mark.parametrize(
    ("text", "layouts", "words"),
    [
        ("4 4 4L", 3, "4 tetrominoes that may not be turned over"),
        ("2x4\nL J", 0, "2 tetrominoes that may not"),
        ("2 4 2xL", 1, "2 tetrominoes"),
        ("3x20 FILNPTUVWXYZ", 8, "12 pentominoes that may be turned over"),
        ("2 5\nl l", 2, "2 pentominoes"),
    ],
)
def test_names_are_of_the_set_that_fills_the_board(text, layouts, words):
    assert words in read_cases(text)[0].read_as and count(text) == layouts


def test_less_area_asks_whether_cells_may_stay_empty():
    with pytest.raises(Undecided, match=r"16 of the board's 36 cells\. May cells stay empty"):
        solvers.read("6 6 L L O S")
    (document,) = solvers.read("6 6 L L O S", kind="jigsaws")
    assert document.puzzle.may_be_empty and solvers.solve(document).status == "solved"
    assert solvers.read("Pentominoes\n6x6\n5L", kind="jigsaws")[0].puzzle.turning == "flip"


def test_a_board_alone_has_no_verdict():
    (document,) = solvers.read(".####.\n######\n######")
    with pytest.raises(solvers.PuzzleError, match="no pieces"):
        solvers.solve(document)
    for name in ("five-wide-board.txt", "board-of-ones.txt"):
        with pytest.raises(Undecided, match="--as jigsaws"):
            solvers.read(sample(name))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("6x6\n\n5L", "Line 3: these names could be tetrominoes or pentominoes"),
        ("4 4 Q", "Line 1: “Q” names no usual piece"),
        ("6 10 FILNPTUVWXYQ", "Line 1: “Q” names no usual piece"),
        ("3 4\n\n###\n#\n\n##3\n  #\n\n####", "Line 6: “##3” is not drawn in one mark"),
        ("####\n####\n####\n\n###\n#\n\n##3\n#\n\n####", "Line 8: “##3” is not drawn"),
        ("3 4\n\nAAA\nA\n\nBBB\nb\n\nCCCC", "Line 7: this small “b” would begin a new piece"),
        ("4 5 I O F", "Line 1: these names are not all"),
        ("100x100\n\n##", "Line 1: a jigsaw has 1 to 64 rows"),
        ("4 4\n\n##\n#?", "Line 4: “#.” is not drawn in one mark"),
        ("4 4\n\n" + "#" * 65, "Line 3: this drawing is over 64"),
        ("2 2\n\n##\n##\n\n##", "6 squares, and the board only 4"),
        ("2 2\n\n#.#\n\n##", "Line 3: this piece is in parts"),
    ],
)
def test_anything_else_is_refused_with_its_cause(text, cause):
    with pytest.raises(solvers.PuzzleError, match=cause):
        solvers.read(text)


@pytest.mark.parametrize("seed", range(10))
def test_copy_as_text_draws_what_it_can_and_always_reads_back(seed):
    chance = random.Random(seed)
    pieces = [replace(each, copies=2) for each in chance.sample(polyominoes(5), 2)]
    board = chance.choice([("#####",) * 4, (".#####", "######", "######", "###...")])
    plain = Puzzle(board=board, pieces=tuple(pieces), turning="flip")
    for puzzle in (plain, replace(plain, turning="turn"), replace(plain, use_all=False)):
        text = as_text(document_of(puzzle))
        assert solvers.read(text)[0].puzzle == puzzle and ("{" in text) == (puzzle is not plain)


def test_a_solution_as_text_tells_copies_apart():
    (document,) = solvers.read("1 5\n\n##\n\n##\n\n#")
    family, laid = family_of("jigsaws"), solvers.solve(document, limit=3).solutions
    assert {family.sketch(document.puzzle, each) for each in laid} == {
        "A1 A1 A2 A2 B",
        "A1 A1 B  A2 A2",
        "B  A1 A1 A2 A2",
    }
