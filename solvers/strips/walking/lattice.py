"""The search: which walks across the board use up exactly the strips that there are.

A state is a stand and the stock of strips left. Many walks lead to the same state, so each is
settled once. Every stand also knows the least and the most of each total that the rest of the
board can use, which rules out most states without a search.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property, reduce
from itertools import count
from typing import NamedTuple, TypeAlias

from solvers.core.control import Control
from solvers.strips.model import Puzzle
from solvers.strips.steps import START, DigitChoices, LatticeStep, Stand, Walks, loose_strips
from solvers.strips.walking.finishing import Finisher
from solvers.strips.walking.stock import SCALES, SPARE, cost_of


@dataclass(eq=False)
class _Node:
    number: int
    edges: "list[_Edge]"  # none at the right-hand edge of the board
    low: int = 0
    high: int = 0
    known: dict[int, bool] = field(default_factory=dict)  # whether a stock can finish from here


class _Edge(NamedTuple):
    low: int  # bounds on the stock before the step, for it to lead anywhere
    high: int  # with the spare bits set
    cost: int
    to: _Node
    step: LatticeStep


_State: TypeAlias = tuple[_Node, int]
# States after a common run of digits, under the further digits that they have already chosen.
_Frontier: TypeAlias = dict[str, dict[_State, None]]


class Lattice:
    """All the layouts in which a puzzle's strips show one of the choices in each slot."""

    def __init__(self, puzzle: Puzzle, slots: tuple[DigitChoices, ...], control: Control) -> None:
        self.control = control
        self._places = len(slots)
        self._walks = Walks(puzzle, slots)
        self._stock = SCALES.stock_of(
            line for line, same in loose_strips(puzzle).items() for _ in same
        )
        self._nodes: dict[Stand, _Node | None] = {}
        self._numbering = count()
        self._counts: dict[_State, int] = {}
        self._start = self._node(START)

    def possible(self) -> bool:
        return self._start is not None and self._finishes(self._start, self._stock)

    def numbers(self, *, descending: bool = True, beyond: str = "") -> Iterator[str]:
        """Each number that can be shown, in order; only those that come after `beyond`."""
        if self._start is not None:
            start: _Frontier = {"": {(self._start, self._stock): None}}
            yield from self._numbers("", start, descending, beyond)

    def any_above(self, number: str) -> str | None:
        """Some larger number, which is far quicker to find than the largest."""
        if self._start is None:
            return None
        frontier: _Frontier = {"": {(self._start, self._stock): None}}
        for place, digit in enumerate(number):
            branches = self._branches(frontier)
            for larger in sorted(each for each in branches if each > digit):
                for ahead, states in branches[larger].items():
                    for state in states:
                        if self._finishes(*state):
                            rest = "".join(step.digits for step in next(self._walks_from(*state)))
                            return number[:place] + larger + ahead + rest
            frontier = branches.get(digit, {})
        return None

    def walks(self) -> Iterator[tuple[LatticeStep, ...]]:
        if self._start is not None:
            yield from self._walks_from(self._start, self._stock)

    def count(self) -> int:
        return 0 if self._start is None else self._count(self._start, self._stock)

    def uses(self) -> dict[LatticeStep, int]:
        """In how many layouts each step is taken, leaving out those taken in none."""
        uses: dict[LatticeStep, int] = defaultdict(int)
        arriving: list[dict[_State, int]] = [defaultdict(int) for _ in range(self._walks.width + 1)]
        if self._start is not None:
            arriving[0][self._start, self._stock] = 1
        for states in arriving:
            for (node, stock), ways in states.items():
                self.control.check()
                for edge in _open_edges(node, stock):
                    if onwards := self._count(edge.to, stock - edge.cost):
                        uses[edge.step] += ways * onwards
                        arriving[edge.step.to.column][edge.to, stock - edge.cost] += ways
        return uses

    def _node(self, stand: Stand) -> _Node | None:
        """The stand's node; None if these strips, however many of each, cannot finish from it."""
        if stand not in self._nodes:
            self.control.check()
            if stand.column == self._walks.width:
                self._nodes[stand] = _Node(next(self._numbering), [])
            elif edges := list(self._edges(stand)):
                low = reduce(SCALES.least, (edge.low for edge in edges))
                high = reduce(SCALES.most, (edge.high ^ SPARE for edge in edges))
                self._nodes[stand] = _Node(next(self._numbering), edges, low, high)
            else:
                self._nodes[stand] = None
        return self._nodes[stand]

    def _edges(self, stand: Stand) -> Iterator[_Edge]:
        for step in self._walks.steps(stand):
            lines, wrong = self._walks.demand(step)
            cost = cost_of(lines)
            if not wrong and SCALES.covers(self._stock, cost):
                to = self._node(step.to)
                if to is not None and SCALES.covers(self._stock, cost + to.low):
                    yield _Edge(cost + to.low, (cost + to.high) | SPARE, cost, to, step)

    @cached_property
    def _finisher(self) -> Finisher:
        nodes = filter(None, self._nodes.values())  # Each was made after those that it leads to.
        counts = cache(SCALES.counts)
        graph = [[(edge.to.number, counts(edge.cost)) for edge in node.edges] for node in nodes]
        return Finisher(graph, self.control)

    def _finishes(self, node: _Node, stock: int) -> bool:
        if (found := node.known.get(stock)) is None:
            found = node.known[stock] = self._finisher.finishes(node.number, SCALES.counts(stock))
        return found

    def _numbers(
        self, prefix: str, frontier: _Frontier, descending: bool, beyond: str
    ) -> Iterator[str]:
        branches = self._branches(frontier)
        for digit in sorted(branches, reverse=descending):
            front, limit = prefix + digit, beyond[: len(prefix) + 1]
            if beyond and (front == beyond or (front > limit if descending else front < limit)):
                continue
            self.control.report(f"Trying {front.ljust(self._places, '?')}")
            states = (state for group in branches[digit].values() for state in group)
            if not any(self._finishes(*state) for state in states):
                continue
            if len(front) == self._places:
                yield front
            else:
                yield from self._numbers(front, branches[digit], descending, beyond)

    def _branches(self, frontier: _Frontier) -> dict[str, _Frontier]:
        """The frontier one digit further on, for each digit that might come next."""
        branches: dict[str, _Frontier] = defaultdict(lambda: defaultdict(dict))
        for ahead, states in frontier.items():
            if ahead:
                branches[ahead[0]][ahead[1:]].update(states)
        waiting = list(frontier.get("", ()))
        seen = set(waiting)
        while waiting:
            self.control.check()
            node, stock = waiting.pop()
            if node.known.get(stock) is False:
                continue
            for edge in _open_edges(node, stock):
                state, digits = (edge.to, stock - edge.cost), edge.step.digits
                if digits:
                    branches[digits[0]][digits[1:]][state] = None
                elif state not in seen:
                    seen.add(state)
                    waiting.append(state)
        return branches

    def _walks_from(self, node: _Node, stock: int) -> Iterator[tuple[LatticeStep, ...]]:
        if not node.edges:
            self.control.check()
            yield ()
        for edge in _open_edges(node, stock):
            if self._finishes(edge.to, stock - edge.cost):
                for rest in self._walks_from(edge.to, stock - edge.cost):
                    yield (edge.step, *rest)

    def _count(self, node: _Node, stock: int) -> int:
        if not node.edges:
            return 1
        if (node, stock) not in self._counts:
            self.control.check()
            self._counts[node, stock] = sum(
                self._count(edge.to, stock - edge.cost) for edge in _open_edges(node, stock)
            )
        return self._counts[node, stock]


def _open_edges(node: _Node, stock: int) -> list[_Edge]:
    marked = stock | SPARE
    return [e for e in node.edges if (marked - e.low) & (e.high - stock) & SPARE == SPARE]
