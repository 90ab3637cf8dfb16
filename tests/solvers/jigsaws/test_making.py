"""Files, edits, the alphabet, ready sets and cutting."""

import json

import pytest
from msgspec.structs import replace

import solvers
from solvers.board.edits import paint
from solvers.board.geometry import connected
from solvers.board.model import Region
from solvers.board.resizing import resize
from solvers.converting import as_jigsaw
from solvers.core.checks import Verdict
from solvers.core.control import Control
from solvers.jigsaws import cutting, edits, moves
from solvers.jigsaws.family import FAMILY
from solvers.jigsaws.model import Piece, Placement
from solvers.jigsaws.stock import alphabet, sets
from solvers.rules.cards.formulas import Formula
from tests.solvers.jigsaws import brute
from tests.solvers.jigsaws.brute import jigsaw
from workbench import examples

FLAT = Placement(((0, 0), (0, 1)), "12")


def file(puzzle, **fields):
    head = {"format": "puzzle-workbench", "version": 2, "kind": "jigsaws"}
    return json.dumps({**head, "puzzle": {"board": ["##"], **puzzle}, **fields})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (file({"board": ["#" * 65]}), "from 1 to 64 rows and columns, and this one is 1 by 65"),
        (file({"board": []}), "0 by 0"),
        (file({"board": ["##", "#"]}), "Row 2 of the board is 1 long"),
        (file({"board": ["#b"]}), "“b” at row 1, column 2 of the board"),
        (file({"pieces": [{"rows": ["#"]}] * 501}), "at most 500 pieces"),
        (file({"pieces": [{"rows": ["#", " #"]}]}), "row 2, column 1 of piece 1"),
        (file({"pieces": [{"rows": ["#"] * 65}]}), "Piece 1 is more than 64"),
        (file({"pieces": [{"rows": ["#"], "copies": 0}]}), "Piece 1 has “0” copies"),
        (file({"pieces": [{"rows": ["#"], "copies": "many"}]}), "copies"),
        (file({"turning": "twist"}), "turning"),
        (file({"pins": [{"cells": [[0, 5]], "squares": "#"}]}), "lies off the board"),
        (file({"pins": [{"cells": [], "squares": ""}]}), "needs its cells"),
        (file({"pins": [{"cells": [[0, 0]], "squares": "#"}] * 2}), "overlap at row 1, column 1"),
        (file({}, marks={"cuts": [[[0, 0], [0, 2]]]}), "The cut at row 1, column 1"),
    ],
)
def test_a_bad_file_is_refused_by_cause_and_place(text, words):
    with pytest.raises(solvers.PuzzleError, match=words):
        solvers.read(text)


@pytest.mark.parametrize(
    ("document", "words"),
    [
        (jigsaw("##"), "There are no pieces"),
        (jigsaw("..", "#"), "no cells"),
        (jigsaw("##", "#", "."), "Piece B .number 2 of the list. has no squares"),
        (
            jigsaw(f"{'#' * 64} " * 60, *[(" ".join(p.rows), "any") for p in sets.polyominoes(5)]),
            "too many",
        ),
    ],
)
def test_an_unfinished_puzzle_saves_and_says_what_it_lacks(document, words):
    assert solvers.read(solvers.dumps(document)) == [document]
    with pytest.raises(solvers.PuzzleError, match=words):
        solvers.solve(document)


@pytest.mark.parametrize(
    ("laid", "detail"),
    [
        ([Placement(FLAT.cells, "21")], "not in the tray"),
        ([FLAT, FLAT.moved(1, 0)], "A is used too often"),
        ([FLAT.moved(0, 1)], "does not lie on free cells"),
        ([FLAT.moved(1, 0)], "1 square wrong"),
    ],
)
def test_the_checker_names_what_is_wrong(laid, detail):
    document = replace(jigsaw("## 3#", "12", "34", turning="none"), arrangement=tuple(laid))
    broken = [each.detail for each in solvers.check(document) if each.verdict is Verdict.BROKEN]
    assert detail in broken[0]


def test_a_piece_laid_on_another_of_its_outline_swaps_with_it():
    upright = Placement(((0, 2), (1, 2)), "34")
    document = replace(jigsaw("### ###", "12", "34"), arrangement=(FLAT, upright))
    swapped = moves.lay(document, Placement(upright.cells, "12"), FLAT).arrangement
    assert {(each.cells, frozenset(each.squares)) for each in swapped} == {
        (upright.cells, frozenset("12")),
        (FLAT.cells, frozenset("34")),
    }
    with pytest.raises(solvers.PuzzleError, match="overlap 1 other piece"):
        moves.lay(document, FLAT.moved(0, 1), FLAT)


def test_edits_take_off_only_the_pieces_that_they_must():
    document = replace(jigsaw("## ##", ("12", 2)), arrangement=(FLAT, FLAT.moved(1, 0)))
    assert resize(document, 1, 3).arrangement == (FLAT,)
    assert paint(document, {(0, 0): "."}).arrangement == (FLAT.moved(1, 0),)
    assert edits.splice_pieces(document, 0, Piece(("21",))).arrangement == (FLAT,)
    ruled = jigsaw("## ##", regions=(Region("A", ((1, 1),)),))
    with pytest.raises(solvers.PuzzleError, match="region A at row 2"):
        resize(ruled, 1, 2)


def test_the_pieces_follow_the_cuts_and_the_picture_until_one_is_edited():
    cut = edits.set_cuts(jigsaw("12 34", turning="none"), [((0, 0), (1, 0)), ((0, 1), (1, 1))])
    assert cut.puzzle.pieces == (Piece(("12",)), Piece(("34",)))
    assert paint(cut, {(0, 0): "3", (0, 1): "4"}).puzzle.pieces == (Piece(("34",), 2),)
    assert not edits.splice_pieces(cut, 0).marks.cuts


@pytest.mark.parametrize(("size", "count"), [(1, 1), (4, 5), (5, 12), (6, 35)])
def test_ready_sets_have_the_known_numbers_of_shapes(size, count):
    assert len(set(sets.polyominoes(size))) == count


def test_every_block_letter_is_a_whole_and_different_picture():
    pictures = [alphabet.picture_of(each) for each in alphabet._GLYPHS if each != " "]
    assert len(set(pictures)) == len(pictures) == 42
    assert all(len(set(map(len, rows))) == 1 for rows in alphabet._GLYPHS.values())
    assert alphabet.picture_of("t/ 1") == (
        *("BBB", "WBW", "WBW", "WBW", "WBW", "WWW"),
        *("WBW", "BBW", "WBW", "WBW", "BBB"),
    )


@pytest.mark.parametrize(
    ("words", "refusal"), [(" ", "Type a word"), ("é&", "no “&”"), ("A" * 17, "67 columns")]
)
def test_a_word_that_cannot_be_written_is_refused(words, refusal):
    with pytest.raises(solvers.PuzzleError, match=refusal):
        edits.write(FAMILY.new(), words)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("words", "size", "straight"), [("HI", 5, True), ("47", 4, False), ("", 5, False)]
)
def test_a_found_cut_goes_together_in_one_way(words, size, straight, seed):
    document = edits.write(FAMILY.new(), words) if words else jigsaw("##### " * 5)
    cuts = cutting.unique_cuts(document.puzzle, size, straight, seed, Control())
    puzzle = edits.cut_afresh(document, cuts).puzzle
    assert brute.classes(puzzle, brute.layouts(puzzle)) == 1
    assert all(len(connected(brute.squares(piece.rows))) == 1 for piece in puzzle.pieces)
    assert not straight or all(1 in (len(p.rows), len(p.rows[0])) for p in puzzle.pieces)


def cut_up(document, size, seed=0):
    cuts = cutting.unique_cuts(document.puzzle, size, False, seed, Control())
    return edits.cut_afresh(document, cuts).puzzle


@pytest.mark.parametrize("size", [2, 3, 4, 5])
@pytest.mark.parametrize("board", ["RGB.BGB RR..GG.", "RG.BU.WPR YO.BY.WOO", "1234 .... 5678 9ABC"])
def test_a_board_in_several_parts_is_cut_into_pieces_that_fill_it(board, size):
    puzzle = cut_up(jigsaw(board, "RG RR"), size)
    assert len(puzzle.pieces) > 1 and brute.classes(puzzle, brute.layouts(puzzle)) == 1


def test_a_board_that_stays_in_one_piece_is_no_cut(monkeypatch):
    monkeypatch.setattr(cutting, "SECONDS", 0.2)
    with pytest.raises(solvers.PuzzleError, match="No cut"):
        cut_up(jigsaw("### .#."), 2)


@pytest.mark.parametrize("seed", range(5))
def test_cutting_keeps_the_pins_and_heeds_the_rules(seed):
    pin = Placement(((1, 1), (1, 2)), "12")
    rules = (Formula("r1c1 = 7"), Formula("r3c4 = 0"))
    puzzle = cut_up(jigsaw("7### #### #5## ####", "12", pins=(pin,), rules=rules), 4, seed)
    assert (puzzle.pins, puzzle.rules) == ((pin,), rules)
    assert brute.classes(puzzle, brute.layouts(puzzle, lambda shown: shown[2, 3] == "#")) == 1


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"rules": (Formula("r1c1 = 2"),)}, "does not keep “r1c1 = 2”"),
        ({"rules": (Formula("r1c1 ="),)}, "is not ready"),
        ({"pins": (Placement(((0, 0),), "9"),)}, "does not keep “The pieces show the picture”"),
        ({"pins": (Placement(((0, 0), (0, 2)), "13"),)}, "row 1, column 1 is in several parts"),
    ],
)
def test_no_cut_is_offered_that_would_have_no_layout(fields, words):
    with pytest.raises(solvers.PuzzleError, match=words):
        cut_up(jigsaw("1234 5678", **fields), 2)


def test_cutting_gives_up_in_time_and_claims_nothing(monkeypatch):
    monkeypatch.setattr(cutting, "SECONDS", 0.3)
    with pytest.raises(solvers.PuzzleError, match="though there may be one"):
        cutting.unique_cuts(jigsaw("###### " * 6).puzzle, 2, True, 0, Control())


@pytest.mark.parametrize("name", ["forty-seven", "smallest", "make-2026", "two-hearts"])
def test_strips_as_a_jigsaw_have_as_many_layouts(name):
    strips = examples.example(name)
    counts = [
        solvers.solve(each, count=True).count for each in (strips, as_jigsaw(strips, Control()))
    ]
    assert counts[0] == counts[1] > 0
