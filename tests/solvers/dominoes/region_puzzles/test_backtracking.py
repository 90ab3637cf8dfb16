"""The quick search of small region puzzles, and the generator's glance for a second solution."""

import random

import pytest

from solvers.core.control import Control
from solvers.dominoes.board import board_of
from solvers.dominoes.region_puzzles import drafts
from solvers.dominoes.region_puzzles.backtracking import Backtracker, listing
from solvers.dominoes.region_puzzles.clues import clues_of, puzzle_of
from solvers.dominoes.region_puzzles.twins import loose_cells
from solvers.search.listing import GaveUp
from tests.seeds import seeds
from tests.solvers.dominoes import brute
from tests.solvers.dominoes.region_puzzles.samples import random_puzzle
from tests.solvers.dominoes.samples import random_puzzle as any_puzzle


def listed(puzzle, laid=()):
    board = board_of(puzzle)
    search = Backtracker(board, clues_of(board), puzzle.pins + laid, Control())
    return [frozenset(laid + each) for each in search.layouts(10**9) if each is not None]


@pytest.mark.parametrize("seed", seeds("REGION_SEEDS", 60))
def test_every_layout_is_listed_once_and_every_start_is_finished(seed):
    for puzzle in random_puzzle(seed), any_puzzle(seed):
        if listing(board_of(puzzle), (), Control()) is not None:
            wanted, found = brute.solutions(puzzle)[0], listed(puzzle)
            assert len(found) == len(wanted) and set(found) == wanted
            for start in sorted(set(next(brute.layouts(puzzle), ())) - set(puzzle.pins), key=str)[
                :2
            ]:
                assert set(listed(puzzle, (start,))) == {each for each in wanted if start in each}


def test_a_search_that_is_cut_short_does_not_pass_for_finished():
    board = board_of(random_puzzle(0))
    with pytest.raises(GaveUp):
        list(Backtracker(board, clues_of(board), (), Control()).layouts(1))


def test_a_draft_with_loose_cells_has_a_second_solution():
    tiling = [((row, column), (row, column + 1)) for row in (0, 1) for column in (0, 2)]
    made = [drafts.fresh(tiling, random.Random(seed)) for seed in range(40)]
    loose = [draft for draft in made if draft and any(loose_cells(draft))]
    assert 5 < len(loose) < 40
    for draft in loose:
        assert len(brute.solutions(puzzle_of(draft.pips, draft.dominoes, draft.clues))[0]) > 1
