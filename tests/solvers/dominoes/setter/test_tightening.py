import pytest

from solvers.core.control import Control
from solvers.dominoes.region_puzzles.clues import RegionClue, puzzle_of
from tests.solvers.dominoes.region_puzzles.samples import random_puzzle
from tests.solvers.dominoes.region_puzzles.test_reasoning import every_solution
from tests.solvers.dominoes.setter.test_setter import make_unique

ROW = [(0, column) for column in range(4)]


def offers(*clues):
    found = make_unique(puzzle_of(ROW, [(6, 2), (4, 4)], clues), (), Control())
    return [(each.title, *each.details) for each in found]


def test_a_bound_is_tightened_first_and_there_are_other_choices():
    found = offers(RegionClue("sum", ((0, 0),), 0, 6))
    assert found[0] == ("Tighten 1 clue", "region A: <3 in place of <7")
    assert {"Add 1 clue", "Add 1 pin", "Add 1 given pip"} <= {each[0] for each in found}


def test_a_puzzle_without_regions_is_offered_none():
    assert not any("clue" in each[0] for each in offers())


@pytest.mark.parametrize("seed", range(25))
def test_every_offer_leaves_one_of_the_old_solutions(seed):
    while len(before := every_solution(puzzle := random_puzzle(seed))) < 2:
        seed += 100
    for offer in make_unique(puzzle, (), Control()):
        (only,) = every_solution(offer.puzzle)
        assert only in before and only == {*offer.solution, *offer.puzzle.pins}
