"""The line, its board and its picture; counting a jigsaw's pieces; and packing a roomy board."""

import pytest
from msgspec.structs import replace

import solvers
from solvers.board.geometry import touching
from solvers.board.lines import as_line, ring, winding
from solvers.dominoes import edits
from solvers.dominoes.cards import MatchingLine
from solvers.dominoes.lines import line
from solvers.dominoes.model import Puzzle, document_of, full_board
from solvers.dominoes.pieces import DoubleSet, ListedSet
from solvers.hints import Coach
from solvers.jigsaws import model as jigsaws
from solvers.jigsaws.edits import splice_pieces
from solvers.jigsaws.filling.greedy import packings
from solvers.jigsaws.fitting import Fitting
from solvers.jigsaws.stock.sets import polyominoes
from solvers.rules.cards.formulas import Formula
from solvers.rules.cards.goals import PiecesLaid
from solvers.rules.edits import revise
from tests.solvers.dominoes.samples import flat

MOST = PiecesLaid(goal="largest")


def longest(dominoes, closed=False):
    rules = (MatchingLine(closed), MOST)
    return line.ready(document_of(Puzzle(board=full_board(7, 8), set=dominoes, rules=rules)))


@pytest.mark.parametrize("length", range(4, 120, 2))
def test_a_winding_line_and_a_ring_have_their_length(length):
    assert as_line(winding(length)) == winding(length) and len(winding(length)) == length
    cells = ring(length)
    assert len(set(cells)) == length and all(map(touching, cells, cells[1:] + cells[:1]))


@pytest.mark.parametrize(
    ("highest", "closed", "most"), [(3, False, 9), (3, True, 8), (4, True, 15), (5, False, 19)]
)
def test_the_longest_line_and_ring_are_what_parity_allows(highest, closed, most):
    assert solvers.solve(longest(DoubleSet(highest), closed)).answer == most


def test_an_empty_board_is_no_line_and_a_lone_double_no_ring():
    hand = ListedSet(((1, 1), (1, 2)))
    lines = revise(longest(hand), rules=(MatchingLine(),))
    assert solvers.solve(lines, count=True).count == 5  # 11, 12, 21, 11 12 and 21 11
    assert solvers.solve(longest(hand, closed=True)).status == "impossible"


def test_the_answer_says_what_it_counts():
    message = solvers.solve(longest(DoubleSet(3))).message
    assert message.startswith("9 is the largest possible number of dominoes")


def test_the_board_of_a_line_follows_its_set_and_keeps_its_givens():
    document = edits.set_givens(longest(DoubleSet(2)), {(0, 11): 2})
    longer = edits.choose_set(document, DoubleSet(4))
    cells = winding(30)
    assert longer.puzzle.given(cells[11]) == 2 and "".join(longer.puzzle.board).count("#") == 30
    with pytest.raises(solvers.PuzzleError, match="the given pip at row 1, column 12"):
        edits.choose_set(document, ListedSet(((1, 2),)))


@pytest.mark.parametrize("closed", [False, True])
def test_the_picture_of_a_line_is_full_and_still_matches(closed):
    document = longest(DoubleSet(3), closed)
    laid = solvers.solve(document).solutions[0]
    picture = line.cropped(replace(document, arrangement=laid))
    cells = (ring if closed else winding)(2 * len(laid))
    shown = {at: pip for p in picture.arrangement for at, pip in zip(p.cells, p.pips, strict=True)}
    pips = [shown[cell] for cell in cells]
    assert pips[1:-1:2] == pips[2::2] and "".join(picture.puzzle.board).count("#") == len(cells)
    assert sorted(p.domino for p in picture.arrangement) == sorted(p.domino for p in laid)


def test_formulas_keep_counting_the_same_piece_when_another_goes():
    puzzle = jigsaws.Puzzle(board=("####",) * 4, pieces=tuple(polyominoes(4)), use_all=False)
    rules = (Formula("used(1) + used( 3 ) = inside(rows[2], 5)"),)
    document = jigsaws.document_of(replace(puzzle, rules=rules))
    assert (
        splice_pieces(document, 1).puzzle.rules[0].text
        == "used(1) + used( 2 ) = inside(rows[2], 4)"
    )
    with pytest.raises(solvers.PuzzleError, match="A formula counts piece 3"):
        splice_pieces(document, 2)


def test_like_pieces_count_for_the_first_listed_first():
    pieces = (jigsaws.Piece(("##",), 2), jigsaws.Piece(("#", "#"), 3))
    puzzle = jigsaws.Puzzle(board=("######",), pieces=pieces, use_all=False)
    ruled = replace(puzzle, rules=(Formula("used(1) = 2 and used(2) = 1"),))
    assert solvers.solve(jigsaws.document_of(ruled), count=True).count == 1


def test_a_roomy_board_is_packed_greedily_and_that_proves_all_pieces_fit():
    pieces = tuple(replace(each, copies=20) for each in polyominoes(5))
    puzzle = jigsaws.Puzzle(
        board=("#" * 40,) * 40, pieces=pieces, turning="flip", may_be_empty=True
    )
    document = jigsaws.document_of(puzzle)
    packed = next(packings(Fitting(puzzle), solvers.Control()))
    assert solvers.solve(document).solutions == (packed,) and len(packed) == 240
    assert solvers.solve(revise(document, use_all=False, rules=(MOST,))).answer == 240


def test_a_hint_does_not_say_that_a_plain_mismatch_needs_a_search():
    hand = longest(ListedSet(((6, 6), (6, 1), (1, 1), (0, 3), (2, 3), (4, 1), (5, 6))))
    pips = (6, 5), (6, 6), (6, 1), (1, 1), (4, 1)
    laid = tuple(flat(*each, 0, 2 * place) for place, each in enumerate(pips))
    coach = Coach(replace(hand, arrangement=laid), solvers.Control())
    sentence = coach.why_wrong(coach.misplaced()).sentence
    assert sentence.endswith("no way to finish the board gives the best result.")


def test_a_formula_that_is_not_met_yet_says_so():
    document = revise(longest(DoubleSet(2)), rules=(Formula("laid >= 2"),))
    assert solvers.check(document)[-1].detail == "Not yet: 0 ≥ 2"
