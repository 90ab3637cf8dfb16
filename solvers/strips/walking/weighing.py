"""Finds totals that expose the dead ends of one hard set of strips.

Give each shape a weight. If the strips left weigh more than any way to finish the board does, the
state is a dead end. For each of some known dead ends, weights are sought that show it, by moving
towards the nearest mixture of ways to finish. Those that expose the most dead ends are kept.
"""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from solvers.core.control import Control
from solvers.strips.walking.stock import HEAVIEST, Counts

_SOUGHT, _STEPS = 150, 40

_Array: TypeAlias = NDArray[np.float64]
# For each node, the node that each edge leads to, and what it uses. Edges lead to earlier nodes.
Graph: TypeAlias = Sequence[Sequence[tuple[int, Counts]]]


def telling_weights(
    graph: Graph, dead: Sequence[tuple[int, Counts]], most: int, control: Control
) -> list[list[int]]:
    """Up to `most` sets of weights from 0 to `HEAVIEST`. `dead` has nodes, with strips left."""
    nodes, stocks = np.array([n for n, _ in dead]), np.array([s for _, s in dead], float)
    edges = [
        (np.array([to for to, _ in each], int), np.array([used for _, used in each], float))
        for each in graph
    ]

    def heaviest(weights: _Array) -> tuple[_Array, _Array]:
        """For each node and each set of weights, the heaviest way to finish, and what it uses."""
        control.check()
        uses, sets = np.zeros((len(edges), *weights.shape)), np.arange(len(weights))
        totals = np.zeros((len(edges), len(weights)))
        for node, (to, used) in enumerate(edges):
            if len(to):
                ways = used @ weights.T + totals[to]
                best = ways.argmax(axis=0)
                totals[node], uses[node] = ways[best, sets], used[best] + uses[to[best], sets]
        return totals, uses

    some = np.unique(np.linspace(0, len(dead) - 1, _SOUGHT).astype(int))
    own, stock = (nodes[some], np.arange(len(some))), stocks[some]
    nearest = heaviest(stock)[1][own]
    for _ in range(_STEPS):
        towards = heaviest(stock - nearest)[1][own] - nearest
        share = ((stock - nearest) * towards).sum(axis=1) / ((towards**2).sum(axis=1) + 1e-9)
        nearest += share.clip(0, 1)[:, None] * towards
    # All ways from a node use equally many strips, so adding to every weight changes nothing.
    weights = stock - nearest
    weights -= weights.min(axis=1, keepdims=True)
    weights = (weights * HEAVIEST / (weights.max(axis=1, keepdims=True) + 1e-9)).round()
    weighed = stocks @ weights.T
    exposed = (weighed > heaviest(weights)[0][nodes]) | (weighed < -heaviest(-weights)[0][nodes])
    found: list[list[int]] = []
    while len(found) < most and exposed.any():
        best = int(exposed.sum(axis=0).argmax())
        found.append(weights[best].astype(int).tolist())
        exposed = exposed[~exposed[:, best]]
    return found
