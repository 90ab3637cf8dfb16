"""Whether a stock of strips can finish the board: the search in which nearly all time is spent."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from solvers.core.control import Control
from solvers.strips.walking.stock import Counts, Scales

_MOST_STATES = 600_000  # about 100 MB; beyond it states are forgotten and may be searched again
_CHECK_EVERY = 256
# After so many states, and then after each further stretch, sharper totals are sought.
_STATES_TO_SHARPEN = (15_000, 30_000, 60_000, 120_000, 240_000)
_NEW_TOTALS = 20
_SAMPLES_A_NODE = 25


class _Node(NamedTuple):
    # Each has the bounds on the stock before it, its cost and the node that it leads to.
    edges: "list[tuple[int, int, int, _Node]]"
    known: dict[int, bool]  # whether a stock can finish from here


class _Slow(Exception):
    """Unwinds a search that is due for sharper totals."""


class Finisher:
    def __init__(self, graph: Sequence[Sequence[tuple[int, Counts]]], control: Control) -> None:
        """`graph` gives each node's edges: an earlier node, and the strips used to get there."""
        self._graph, self._control = graph, control
        self._states, self._stretches = 0, iter(_STATES_TO_SHARPEN)
        self._due = next(self._stretches, -1)
        self._weights: list[list[int]] = []
        self._build()

    def finishes(self, node: int, stock: Counts) -> bool:
        """The stock must have as many strips as the rest of the board needs."""
        while True:
            try:
                return self._finishes(self._nodes[node], self._scales.weighed(stock))
            except _Slow:
                self._sharpen()

    def _build(self) -> None:
        scales = self._scales = Scales(self._weights)
        self._spare, self._nodes = scales.spare, list[_Node]()
        lows: list[int] = []
        highs: list[int] = []
        for steps in self._graph:
            self._control.check()
            costs = [(scales.weighed(used), to) for to, used in steps]
            lows.append(reduce(scales.least, [cost + lows[to] for cost, to in costs] or [0]))
            highs.append(reduce(scales.most, [cost + highs[to] for cost, to in costs] or [0]))
            edges = [
                (cost + lows[to], cost + highs[to] | scales.spare, cost, self._nodes[to])
                for cost, to in costs
            ]
            self._nodes.append(_Node(edges, {}))

    def _finishes(self, node: _Node, stock: int) -> bool:
        edges, known = node
        if not edges:
            return True
        found = known.get(stock)
        if found is None:
            self._visit()
            spare = self._spare
            found, marked = False, stock | spare
            for low, high, cost, to in edges:
                if (marked - low) & (high - stock) & spare == spare and self._finishes(
                    to, stock - cost
                ):
                    found = True
                    break
            known[stock] = found
        return found

    def _visit(self) -> None:
        self._states += 1
        if self._states % _CHECK_EVERY == 0:
            self._control.check()
        if self._states == self._due:
            raise _Slow
        if self._states % _MOST_STATES == 0:
            for node in self._nodes:
                node.known.clear()

    def _sharpen(self) -> None:
        from solvers.strips.walking.weighing import telling_weights  # NumPy would slow every launch

        dead = []
        for number, node in enumerate(self._nodes):
            failed = [stock for stock, found in node.known.items() if not found]
            spread = failed[:: len(failed) // _SAMPLES_A_NODE + 1]
            dead += [(number, self._scales.counts(stock)) for stock in spread]
        if dead:
            self._weights += telling_weights(self._graph, dead, _NEW_TOTALS, self._control)
        self._due = self._states + next(self._stretches, -1)
        self._build()
