from random import Random

import pytest
from msgspec.structs import replace

import solvers
from solvers.core.checks import all_hold
from solvers.core.control import Control, Stopped
from solvers.core.errors import PuzzleError
from solvers.core.grades import Grade
from solvers.dominoes.cards import FlatCount
from solvers.dominoes.model import Puzzle, document_of, full_board
from solvers.dominoes.number_grids.convert import grid_of, placements, puzzle_of
from solvers.dominoes.pieces import DoubleSet, ListedSet, Placement
from solvers.dominoes.setter.clues import DominoSetter, GivenPip, Wall
from solvers.dominoes.setter.making import Order, from_layout, generated
from solvers.setter import spare as sparing
from solvers.setter import unique
from solvers.setter.clues import RuleClue
from solvers.setter.flat import Pin
from tests.solvers.dominoes.number_grids import brute

ROW = Puzzle(board=full_board(1, 4), set=ListedSet(((1, 2), (3, 4))))
LEFT, RIGHT = Placement((1, 2), ((0, 0), (0, 1))), Placement((3, 4), ((0, 2), (0, 3)))


def make_unique(puzzle, laid, control):
    return unique.make_unique(DominoSetter(replace(document_of(puzzle), arrangement=laid)), control)


def spare_clues(puzzle, control):
    return sparing.spare_clues(DominoSetter(document_of(puzzle)), control)


def only_solution(puzzle):
    outcome = solvers.solve(document_of(puzzle), count=True)
    assert (outcome.count, outcome.count_exact) == (1, True)
    return set(outcome.solutions[0])


@pytest.mark.parametrize("seed", range(8))
def test_every_offer_for_a_grid_leaves_one_solution_with_the_same_seams(seed):
    grid = brute.laid_grid(Random(seed), 5)
    while len(solutions := brute.solutions(grid)) == 1:
        grid = brute.laid_grid(Random(seed := seed + 100), 5)
    seams = max(solutions, key=sorted)
    laid = placements(grid, seams)
    document = replace(document_of(puzzle_of(grid.rows, DoubleSet(5))), arrangement=laid)
    suggestions = make_unique(document.puzzle, laid, Control())
    assert {"wall", "pin", "pair"} <= {
        suggestion.title.split()[2].rstrip("s") for suggestion in suggestions
    }
    for suggestion in suggestions:
        edited = suggestion.applied(document)
        pinned = {each.cells for each in edited.puzzle.pins}
        assert brute.solutions(grid_of(edited.puzzle)) == {seams - pinned}
        assert all_hold(solvers.check(edited))


def test_turning_a_domino():
    puzzle = Puzzle(
        board=full_board(2, 2), givens=((0, 1), (2, 0)), set=ListedSet(((1, 0), (2, 0)))
    )
    suggestions = {
        suggestion.title: suggestion for suggestion in make_unique(puzzle, (), Control())
    }
    assert len(only_solution(suggestions["Turn 1 domino round"].puzzle)) == 2


def test_a_puzzle_without_givens_gets_pips_and_pins():
    suggestions = make_unique(ROW, (LEFT, RIGHT), Control())
    assert [suggestion.title for suggestion in suggestions] == ["Add 2 given pips", "Add 2 pins"]
    for suggestion in suggestions:
        assert only_solution(suggestion.puzzle) | set(suggestion.puzzle.pins) == {LEFT, RIGHT}


def test_there_must_be_several_solutions():
    with pytest.raises(PuzzleError, match="already has exactly one"):
        make_unique(replace(ROW, givens=((1, 2, 3, 4),)), (), Control())
    with pytest.raises(PuzzleError, match="no solution"):
        make_unique(replace(ROW, givens=((1, 3, 2, 4),)), (), Control())
    with pytest.raises(PuzzleError, match="more than one solution"):
        spare_clues(ROW, Control())
    with pytest.raises(Stopped):
        make_unique(ROW, (), Control(0))


def test_spare_clues_alone_and_together():
    puzzle = replace(
        ROW,
        givens=((None, None, 3, 4),),
        pins=(LEFT,),
        walls=(((0, 1), (0, 2)),),
        rules=(FlatCount(count=2),),
    )
    spare = spare_clues(puzzle, Control())
    assert [type(clue) for clue in spare.alone] == [RuleClue, Wall, GivenPip, GivenPip]
    assert spare.together == spare.alone[:3] and (spare.needed, spare.unsettled) == (1, 0)
    for clues in [spare.together, *([clue] for clue in spare.alone)]:
        assert only_solution(spare.suggestion(clues).puzzle) == {RIGHT}
    assert not spare.suggestion(spare.together).puzzle.rules[0].on


def test_a_spare_pin_returns_to_the_solution():
    spare = spare_clues(replace(ROW, givens=((1, None, 3, None),), pins=(LEFT,)), Control())
    assert spare.alone[0] == Pin(LEFT)
    assert set(spare.suggestion([Pin(LEFT)]).solution) == {LEFT, RIGHT}


def test_a_layout_becomes_a_grid_of_the_cells_it_covers():
    pin, loose = Placement((6, 4), ((2, 3), (2, 4))), Placement((0, 1), ((3, 4), (4, 4)))
    puzzle = Puzzle(board=full_board(7, 8), set=DoubleSet(6), pins=(pin,))
    grid = from_layout(replace(document_of(puzzle), arrangement=(loose,)))
    assert grid.puzzle.givens == ((6, 4), (None, 0), (None, 1))
    assert only_solution(grid.puzzle) == set(grid.arrangement)
    with pytest.raises(PuzzleError, match="Lay some dominoes"):
        from_layout(document_of(ROW))


def test_a_layout_with_a_domino_twice_gets_a_set_of_its_own():
    twice = (LEFT, Placement((2, 1), RIGHT.cells))
    grid = from_layout(replace(document_of(ROW), arrangement=twice))
    assert grid.puzzle.set == ListedSet(((2, 1), (2, 1)))
    assert only_solution(grid.puzzle) == set(twice)


def test_a_batch_is_numbered():
    documents = generated(Order(DoubleSet(3), Grade.EASY, 7, count=2), Control())
    assert [each.title for each in documents] == ["Easy grid", "Easy grid"]
