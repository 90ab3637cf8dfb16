from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

import solvers
from solvers.core.control import Control, Stopped
from solvers.core.results import Ending
from solvers.dominoes.model import document_of
from solvers.dominoes.number_grids import bitmask, engine, sat, search
from solvers.dominoes.number_grids.convert import placements, puzzle_of
from solvers.dominoes.number_grids.cover import cover_of
from solvers.dominoes.number_grids.grid import Grid
from solvers.dominoes.number_grids.sweep import sweep
from solvers.dominoes.pieces import DoubleSet, Placement
from tests.solvers.dominoes.number_grids import brute

AMBIGUOUS = brute.laid_grid(Random(3), 5)


def assert_survey_is_right(grid):
    expected = brute.solutions(grid)
    found = search.survey(grid, 3, Control())
    assert (found.count, found.exact, found.complete) == (len(expected), True, True)
    assert len(set(map(frozenset, found.layouts)) & expected) == min(3, len(expected))
    always = frozenset.intersection(*expected) if expected else set()
    assert found.always == always
    assert found.sometimes == set().union(*expected) - always


@settings(max_examples=120)
@given(brute.grids())
def test_the_survey_agrees_with_brute_force(grid):
    assert_survey_is_right(grid)


@given(brute.grids())
def test_each_engine_agrees_with_brute_force(grid):
    expected, control = brute.solutions(grid), Control()
    cover = cover_of(grid, control)
    listed = []
    assert sat.enumerate_layouts(cover, control, lambda _, layout: not listed.append(layout))
    for layouts in listed, search.find(grid, 10**6, control), [*bitmask.layouts(cover, control)]:
        assert len(layouts) == len(expected) and set(map(frozenset, layouts)) == expected
    if all(cover.options()[: cover.required]):
        assert sweep(cover, control).count == len(expected)


@pytest.mark.parametrize("sweeps", [True, False])
@pytest.mark.parametrize("seed", range(6))
def test_the_fallbacks_agree_with_brute_force(monkeypatch, seed, sweeps):
    def gives_up(cover, control, layouts=bitmask.layouts):
        yield from islice(layouts(cover, control), 2)
        raise bitmask.Lost

    monkeypatch.setattr(bitmask, "layouts", gives_up)
    monkeypatch.setattr(search, "_FEW_STATES", 0)
    monkeypatch.setattr(search, "_FEW_SOLUTIONS", 1)
    if not sweeps:
        monkeypatch.setattr(search, "sweep", lambda *_: None)
    assert_survey_is_right(brute.laid_grid(Random(seed), 5))


def test_a_capped_count_is_only_a_lower_bound(monkeypatch):
    monkeypatch.setattr(search, "sweep", lambda *_: None)
    monkeypatch.setattr(search, "_FEW_SOLUTIONS", 1)
    found = search.survey(AMBIGUOUS, 1, Control(), most_listed=1)
    assert not found.exact and 1 <= found.count < len(brute.solutions(AMBIGUOUS))


def test_a_stop_while_counting_keeps_the_solution_and_claims_no_more(monkeypatch):
    def stopped(*_):
        raise Stopped

    monkeypatch.setattr(search, "sweep", stopped)
    found = search.survey(AMBIGUOUS, 1, Control())
    expected = brute.solutions(AMBIGUOUS)
    assert frozenset(found.layouts[0]) in expected and not found.exact and not found.complete
    assert found.always <= frozenset.intersection(*expected)


def test_independent_squares_multiply_without_being_listed():
    rows, dominoes = [[], []], []
    for low in range(0, 180, 3):
        rows[0] += [low, low + 1, None]
        rows[1] += [low + 2, low, None]
        dominoes += [(low + 1, low), (low + 2, low)]
    assert search.survey(Grid(rows, dominoes), 1, Control()).count == 2**60


@given(brute.grids(4, spoiled=False))
def test_walls_joins_and_pins_are_obeyed(grid):
    everything = sorted(brute.solutions(grid), key=sorted)
    pin, *_, join = sorted(everything[-1])
    (pinned,) = placements(grid, [pin])
    puzzle = puzzle_of(grid.rows, DoubleSet(grid.dominoes[-1][0], grid.dominoes[0][0]))
    puzzle = replace(puzzle, walls=tuple(grid.walls), joins=(join,), pins=(pinned,))
    outcome = solvers.solve(document_of(puzzle), limit=1000, count=True)
    expected = {each - {pin} for each in everything if {pin, join} <= each}
    assert {frozenset(each.cells for each in found) for found in outcome.solutions} == expected
    assert (outcome.count, outcome.ending) == (len(expected), Ending.EXHAUSTED)


def test_without_counting_only_a_finished_search_says_exactly():
    document = document_of(puzzle_of(AMBIGUOUS.rows, DoubleSet(5)))
    assert solvers.solve(document).message == "The grid has at least 2 layouts."
    assert solvers.solve(document, limit=1000).count_exact
    assert solvers.solve(document, control=Control(0)).status == "stopped"


def test_completing_a_board():
    puzzle, control = puzzle_of(AMBIGUOUS.rows, DoubleSet(5)), Control()
    best = solvers.solve(document_of(puzzle))
    possible = set().union(*brute.solutions(AMBIGUOUS))
    for laid in placements(AMBIGUOUS, cover_of(AMBIGUOUS, control).slots):
        finished = engine.complete(puzzle, (laid,), best, control)
        assert (finished is not None) == (laid.cells in possible)
        assert finished is None or (finished[0] == laid and len(finished) == 21)
    first = best.solutions[0][0]
    wrong = Placement((first.pips[0] + 1, first.pips[1]), first.cells)
    assert engine.complete(puzzle, (wrong,), best, control) is None


def test_a_mistyped_pip_is_named():
    rows = brute.laid_grid(Random(1), 6).rows
    text = "\n".join(" ".join(map(str, row)) for row in rows).replace("4", "3", 1)
    assert "nine 3s and seven 4s" in solvers.solve(solvers.read(text)[0]).message
