"""Tells whether two lowered rules say the same, though they may list things in another order."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable

from msgspec.structs import astuple

from solvers.rules.expressions import (
    AllOf,
    AnyOf,
    Digits,
    Expression,
    Extreme,
    Node,
    On,
    PieceCount,
    Product,
    Related,
    Shown,
    Sum,
    parts_of,
    single_truths,
)
from solvers.rules.groups import Site


class Gists:
    """Gives each expression a number. Those with the same number mean the same."""

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}

    def reader(self, moved: Callable[[Site], Site] = tuple) -> Callable[[Expression], int]:
        """Numbers expressions as if each of their sites were where `moved` takes it."""
        known: dict[Expression, int] = {}

        def gist(node: Expression) -> int:
            if node not in known:
                form = _form(node, list(map(gist, parts_of(node))), moved)
                known[node] = self._numbers.setdefault((type(node), form), len(self._numbers))
            return known[node]

        return gist


class Requirements:
    """What some rules require, taken apart, to tell whether another rule adds anything."""

    def __init__(self, truths: Iterable[Expression]) -> None:
        self._gist = Gists().reader()
        parts = single_truths(truths)
        self._known = set(map(self._gist, parts))
        self._related = [
            (part.relation, Counter(map(self._gist, part.series)))
            for part in parts
            if isinstance(part, Related) and part.relation in ("equal", "different")
        ]

    def imply(self, truth: Expression) -> bool:
        parts = single_truths([truth])
        return bool(parts) and all(map(self._has, parts))

    def _has(self, part: Expression) -> bool:
        if self._gist(part) in self._known:
            return True
        if not isinstance(part, Related):
            return False
        # Some of the values that are all equal, or all different, are so too.
        series = Counter(map(self._gist, part.series))
        return any(part.relation == relation and series <= more for relation, more in self._related)


def _form(node: Expression, parts: list[int], moved: Callable[[Site], Site]) -> Hashable:
    match node:
        case Shown(site):
            return moved(site)
        case PieceCount(On(place)):
            return moved(place)
        case Digits(sites, leading_zero):
            return tuple(map(moved, sites)), leading_zero
        case Related(_, "increasing"):
            return tuple(parts)
        case Related(_, "decreasing"):
            return tuple(reversed(parts))
        case Sum() | Product() | Extreme() | AllOf() | AnyOf() | Related():
            parts = sorted(parts)
    fields = astuple(node)
    settings = [each for each in fields if each != parts_of(node) and not isinstance(each, Node)]
    return tuple(parts), tuple(settings)
