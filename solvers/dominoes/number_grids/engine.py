"""The engine for number grids."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

from solvers.core.control import Control, Stopped
from solvers.core.results import Analysis, Catalogue, Ending, Explanation, Outcome, Request, Step
from solvers.dominoes.grading import unsolvable
from solvers.dominoes.model import Arrangement, Puzzle
from solvers.dominoes.number_grids.convert import grid_of, is_number_grid, placements
from solvers.dominoes.number_grids.cover import SlotLayout
from solvers.dominoes.number_grids.grid import TASK as TASK
from solvers.dominoes.number_grids.grid import Grid, Slot
from solvers.dominoes.number_grids.reasoning import explaining
from solvers.dominoes.number_grids.reasoning.position import MOST_AREA
from solvers.dominoes.number_grids.search import Survey, find, survey
from solvers.dominoes.pieces import Placement
from solvers.search.verdicts import verdict

_ANALYSIS_SECONDS = 20.0  # The analysis runs after every edit, unasked.
_MOST_CELLS_LISTED = 200_000  # in all the layouts of a huge grid, each of which must be checked
_IMPOSSIBLE: Outcome[Placement] = Outcome(
    Ending.EXHAUSTED,
    "The grid cannot be divided into dominoes of its set without using one twice.",
    count=0,
    headline="No solution",
)
_STOPPED: Outcome[Placement] = Outcome(
    Ending.STOPPED, "The search was stopped before it found a layout.", count=0
)


def size_fault(puzzle: Puzzle) -> str | None:
    """Always None, since every grid that can be opened can be tried."""
    return None


def search(puzzle: Puzzle, request: Request[Placement]) -> Outcome[Placement]:
    grid = grid_of(puzzle)
    if grid is None:
        return _IMPOSSIBLE
    limit, found = request.limit, None
    if len(grid.pips) > MOST_AREA:
        limit = min(limit, _MOST_CELLS_LISTED // len(grid.pips))
    try:
        if request.count:
            found = survey(grid, limit, request.control, math.inf)
            layouts, count, exact = found.layouts, found.count, found.exact
        else:
            # One more than was asked for tells "exactly" from "at least".
            layouts = find(grid, limit + 1, request.control)
            count, exact = len(layouts), len(layouts) <= limit
    except Stopped:
        return _STOPPED
    stopped = request.count and request.control.stopped
    listed: list[Arrangement] = []
    for solution in _arrangements(grid, layouts[:limit]):
        if listed and request.control.stopped:  # checking a huge solution takes a while
            exact, stopped = False, True
            break
        listed.append(solution)
        request.found(solution)
    outcome = _outcome(listed, count, exact, stopped)
    return _completed(outcome, puzzle, grid, found, request.distinct)


def analyse(puzzle: Puzzle, control: Control) -> Analysis[Placement]:
    grid = grid_of(puzzle)
    if grid is None:
        return Analysis(_IMPOSSIBLE, complete=True)
    try:
        found = survey(grid, 1, control.within(_ANALYSIS_SECONDS))
    except Stopped:
        return Analysis(_STOPPED)
    first = [*_arrangements(grid, found.layouts)]
    outcome = _outcome(first, found.count, found.exact, control.stopped)
    return Analysis(
        _completed(outcome, puzzle, grid, found, distinct=True),
        frozenset(placements(grid, found.always)),
        frozenset(placements(grid, found.sometimes)),
        found.complete,
    )


def complete(
    puzzle: Puzzle, laid: Arrangement, best: Outcome[Placement], control: Control
) -> Arrangement | None:
    grid = grid_of(puzzle, laid)
    layouts = find(grid, 1, control) if grid else []
    return (*laid, *placements(grid, layouts[0])) if grid and layouts else None


def solutions(puzzle: Puzzle, limit: int, control: Control) -> list[Arrangement]:
    grid = grid_of(puzzle)
    return [placements(grid, each) for each in find(grid, limit, control)] if grid else []


def solvable(puzzle: Puzzle, control: Control) -> bool:
    return bool(solutions(puzzle, 1, control))


def can_explain(puzzle: Puzzle) -> bool:
    return puzzle.rows * puzzle.columns <= MOST_AREA and is_number_grid(puzzle)


def explain(puzzle: Puzzle, control: Control) -> Explanation[Placement] | None:
    if not can_explain(puzzle):
        return None
    grid = grid_of(puzzle)
    return explaining.explain(grid, control) if grid else unsolvable("grid")


def hint(puzzle: Puzzle, laid: Arrangement, control: Control) -> Step[Placement] | None:
    grid = grid_of(puzzle, laid) if can_explain(puzzle) else None
    return explaining.hint(grid, control) if grid and find(grid, 1, control) else None


def steps_after(puzzle: Puzzle, laid: Arrangement, control: Control) -> tuple[Step[Placement], ...]:
    grid = grid_of(puzzle, laid)
    return explaining.explain(grid, control).steps if grid else ()


def _arrangements(grid: Grid, layouts: list[SlotLayout]) -> Iterator[Arrangement]:
    """The layouts as arrangements, which share placements, as a large grid's differ in very few."""
    made: dict[Slot, Placement] = {}
    for layout in layouts:
        new = placements(grid, (slot for slot in layout if slot not in made))
        made.update((each.cells, each) for each in new)
        yield tuple(map(made.__getitem__, sorted(layout)))


def _outcome(
    solutions: list[Arrangement], count: int, exact: bool, stopped: bool
) -> Outcome[Placement]:
    if not solutions:
        return _IMPOSSIBLE
    ending = Ending.EXHAUSTED if exact else Ending.STOPPED if stopped else Ending.CAPPED
    headline, message = verdict(count, exact, "The grid has")
    return Outcome(ending, message, tuple(solutions), count, headline=headline)


def _completed(
    outcome: Outcome[Placement], puzzle: Puzzle, grid: Grid, found: Survey | None, distinct: bool
) -> Outcome[Placement]:
    if found is not None and found.nth is not None and found.count > len(outcome.solutions):
        outcome = replace(outcome, catalogue=_Numbered(grid, found.count, found.nth))
    if distinct or puzzle.up_to_symmetry:  # a grid that is symmetric goes to the other engine
        outcome = replace(outcome, distinct=outcome.count, distinct_exact=outcome.count_exact)
    return outcome


class _Numbered(Catalogue[Placement]):
    def __init__(self, grid: Grid, size: int, nth: Callable[[int, Control], SlotLayout]) -> None:
        self._grid, self.size, self._nth = grid, size, nth

    def at(self, number: int, control: Control) -> Arrangement:
        return placements(self._grid, self._nth(number, control))
