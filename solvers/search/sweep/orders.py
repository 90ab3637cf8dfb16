"""Orders in which to visit the cells. No one order suits every puzzle, so several are tried."""

from collections.abc import Iterator, Sequence
from math import log
from typing import Any

from solvers.core.bits import bits
from solvers.core.document import Cell
from solvers.rules.running import Pending
from solvers.search.sweep.plan import Plan

_MOST_WEIGHED = 400  # cells: on a larger board only straight sweeps stand a chance
_MOST_OVERLAPS = 12_000  # pairs of cells under one large piece, each of which is weighed often


def orders(plan: Plan[Any]) -> Iterator[list[int]]:
    """The orders to try, the most promising first."""
    cells = plan.inputs.cover_options.cells
    numbers = range(len(cells))
    axes = _axes(cells)
    covers, large = plan.inputs.covers, plan.inputs.has_large_pieces
    if large and not plan.tallies:  # then nothing counts but how much of a line they can reach
        yield along_short_side(cells)
        return
    overlaps = sum(len(each) ** 2 for each in covers) if large else 0
    if len(cells) <= _MOST_WEIGHED and overlaps <= _MOST_OVERLAPS:
        yield _greedy(plan, spread=0.3)
        yield _greedy(plan, spread=1.5)
    for ranking in (axes, axes[::-1]):
        order = sorted(numbers, key=lambda number: [cells[number][axis] for axis in ranking])
        yield order
        yield order[::-1]


def along_short_side(cells: Sequence[Cell]) -> list[int]:
    axes = _axes(cells)
    return sorted(range(len(cells)), key=lambda number: [cells[number][axis] for axis in axes])


def _axes(cells: Sequence[Cell]) -> list[int]:
    """The axis that has the most lines goes first, so that each line is short."""
    return sorted(range(len(cells[0])), key=lambda axis: -len({cell[axis] for cell in cells}))


def _greedy(plan: Plan[Any], spread: float) -> list[int]:
    """An order in which the next cell is always the one that should multiply the states least.

    `spread` is the cost of each cell or tally that is begun and not finished.
    """
    inputs = plan.inputs
    size = len(inputs.around)
    ways = [len(options) for options in plan.options]
    left = [tally.cells.bit_count() for tally in plan.tallies]
    strictness = list(map(_strictness, plan.tallies))
    begun = [False] * len(left)
    members = [list(bits(tally.cells)) for tally in plan.tallies]
    tallies: list[list[int]] = [[] for _ in range(size)]
    for index, cells in enumerate(members):
        for cell in cells:
            tallies[cell].append(index)
    free = [1.0] * size  # the chance that no earlier piece covers it

    def gain(cell: int) -> float:
        return sum(
            strictness[tally] / left[tally]
            + (spread * (begun[tally] - 0.5) if left[tally] > 1 else 0)
            for tally in tallies[cell]
        )

    def cost(cell: int) -> float:
        places = [place for place in inputs.around[cell] if ways[place]]
        total = sum(ways[place] for place in places) or 1
        others = [
            (ways[at], other) for at in places for other in inputs.covers[at] if other != cell
        ]
        ahead = sum(share * gains[other] for share, other in others) / total
        reached = sum(free[other] == 1 for _, other in others) - (2 if free[cell] < 1 else 0)
        return free[cell] * (log(total) - gains[cell] - ahead) + spread * reached

    gains = list(map(gain, range(size)))
    costs = {cell: cost(cell) for cell in range(size)}
    order = []
    while costs:
        order.append(cell := min(costs, key=costs.__getitem__))
        del costs[cell]
        total = sum(ways[place] for place in inputs.around[cell]) or 1
        changed = set()
        for place in inputs.around[cell]:
            for other in inputs.covers[place]:
                if other != cell:
                    free[other] = max(free[other] - free[cell] * ways[place] / total, 0)
                    changed.add(other)
            ways[place] = 0
        for tally in tallies[cell]:
            left[tally] -= 1
            begun[tally] = True
            changed.update(members[tally])
        changed.intersection_update(costs)
        for other in changed:
            gains[other] = gain(other)
        beside = (inputs.covers[place] for other in changed for place in inputs.around[other])
        for other in changed.union(*beside).intersection(costs):
            costs[other] = cost(other)
    return order


def _strictness(truth: Pending) -> float:
    """Roughly the logarithm of how many layouts there are for each one that the truth allows."""
    first = truth.parts[0] if truth.parts else 0
    spread = log(1 + first.high - first.low) if isinstance(first, Pending) else 1
    if truth.kind == "equal":
        return spread * (len(truth.parts) - 1)
    if truth.kind == "passes":
        return spread if truth.fixed[0] == "equal" else 0.7
    return 1.0
