"""Running tallies: what is left of an expression once some of its inputs are known.

Equal rests are one object, so two partial boards that leave the same rest of every rule can be
counted together. A rest that its bounds decide is a plain number, and a truth is 1 or 0.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import pairwise
from math import gcd, prod
from operator import attrgetter
from typing import Any, TypeAlias

from solvers.core.control import Control
from solvers.rules import expressions as tree
from solvers.rules.groups import Site
from solvers.rules.numbers import TESTS, Target, TestName


class Open:
    """A rest that still depends on inputs, which lie in the cells whose bits `cells` has."""

    __slots__ = ("age", "cells", "fixed", "high", "kind", "low", "parts")

    def __init__(
        self, kind: str, fixed: Any, parts: tuple[Any, ...], low: int, high: int, cells: int
    ) -> None:
        self.kind, self.fixed, self.parts = kind, fixed, parts
        self.low, self.high, self.cells = low, high, cells
        self.age = 0  # puts parts in one order


Rest: TypeAlias = Open | int

_by_age = attrgetter("age")


class Known:
    """What some inputs turn out to be. It goes on to remember what that makes of each rest."""

    def __init__(self, inputs: Mapping[Open, Rest]) -> None:
        self.rests = dict(inputs)
        self.cells = 0
        for each in inputs:
            self.cells |= each.cells


class Rests:
    """Makes rests, each in its simplest form."""

    def __init__(self) -> None:
        self._made: dict[tuple[str, Any, tuple[Rest, ...]], Open] = {}
        self.terms = 0  # worked through so far: a measure of both time and memory

    def input(self, name: Hashable, low: int, high: int, cells: int) -> Rest:
        rest = self._open("input", (name, cells), (), low, high)
        if isinstance(rest, Open):
            rest.cells = cells
        return rest

    def given(self, rest: Rest, known: Known) -> Rest:
        if isinstance(rest, int) or not rest.cells & known.cells:
            return rest
        if (found := known.rests.get(rest)) is not None:
            return found
        if rest.kind == "input":
            return rest
        parts = [self.given(part, known) for part in rest.parts]
        self.terms += len(parts) + 4
        found = known.rests[rest] = _REMAKERS[rest.kind](self, parts, rest.fixed)
        return found

    def total(self, parts: Iterable[Rest], factors: Sequence[int]) -> Rest:
        """Each part times its factor. One factor more, at the end, is a constant to add."""
        terms: dict[Open, int] = {}
        constant = 0
        for part, factor in zip((*parts, 1), factors, strict=False):
            if isinstance(part, int):
                constant += part * factor
            elif part.kind == "total":
                constant += part.fixed[-1] * factor
                for inner, times in zip(part.parts, part.fixed, strict=False):
                    terms[inner] = terms.get(inner, 0) + times * factor
            else:
                terms[part] = terms.get(part, 0) + factor
        kept = sorted((part for part in terms if terms[part]), key=_by_age)
        low = high = constant
        for part in kept:
            factor = terms[part]
            low += factor * (part.low if factor > 0 else part.high)
            high += factor * (part.high if factor > 0 else part.low)
        if len(kept) == 1 == terms[kept[0]] and not constant:
            return kept[0]
        return self._open("total", (*map(terms.__getitem__, kept), constant), kept, low, high)

    def product(self, parts: Sequence[Rest], _: None = None) -> Rest:
        constant, rests = prod(_numbers(parts)), sorted(_opens(parts), key=_by_age)
        if len(rests) < 2 or not constant:
            return self.total(rests[:1], [constant])
        low, high = prod(each.low for each in rests), prod(each.high for each in rests)
        return self.total([self._open("product", None, rests, low, high)], [constant])

    def extreme(self, parts: Sequence[Rest], largest: bool) -> Rest:
        """Of truths, the smallest is whether all hold, and the largest whether any does."""
        flat: list[Rest] = []
        for part in parts:
            same = isinstance(part, Open) and part.kind == "extreme" and part.fixed == largest
            flat += part.parts if isinstance(part, Open) and same else (part,)
        pick: Callable[[Iterable[int]], int] = max if largest else min
        low, high = (pick(ends) for ends in zip(*map(bounds, flat), strict=True))
        if low == high:
            return low
        kept: list[Rest] = [
            part
            for part in sorted(set(_opens(flat)), key=_by_age)
            if (part.high > low if largest else part.low < high)
        ]
        limit = low if largest else high
        if all(limit != bounds(part)[not largest] for part in kept):
            kept.append(limit)
        return kept[0] if len(kept) == 1 else self._open("extreme", largest, kept, low, high)

    def all_of(self, truths: Iterable[Rest]) -> Rest:
        return self.extreme([1, *truths], largest=False)

    def quotient(self, parts: Sequence[Rest], _: None = None) -> Rest:
        (low, high), (least, most) = map(bounds, parts)
        return self._open("quotient", None, parts, low // max(most, 1), high // max(least, 1))

    def remainder(self, parts: Sequence[Rest], modulus: int) -> Rest:
        (part,) = parts
        if isinstance(part, Open) and part.kind == "total":
            part = self.total(part.parts, [factor % modulus for factor in part.fixed])
        low, high = bounds(part)
        if low // modulus == high // modulus:
            return self.total([part], [1, low % modulus - low])
        return self._open("remainder", modulus, [part], 0, modulus - 1)

    def passes(self, parts: Sequence[Rest], test: tuple[TestName, Target]) -> Rest:
        (part,), (name, target) = parts, test
        if isinstance(part, int):
            return int(TESTS[name].passes(part, target))
        if name == "equal":
            return self._equals(part, target[0])
        if name in ("odd", "even", "multiple"):
            left = self.remainder(parts, target[0] if name == "multiple" else 2)
            return self.equal([left, int(name == "odd")])
        span = part.low, part.high, target
        ends = int(TESTS[name].certain(*span)), int(TESTS[name].possible(*span))
        return self._open("passes", test, parts, *ends)

    def equal(self, parts: Sequence[Rest], _: None = None) -> Rest:
        numbers, rests = set(_numbers(parts)), sorted(set(_opens(parts)), key=_by_age)
        if len(numbers) + len(rests) < 2 or len(numbers) > 1:
            return int(len(numbers) < 2)
        if numbers:
            test: tuple[TestName, Target] = "equal", (*numbers,)
            return self.all_of([self.passes([part], test) for part in rests])
        if len(rests) == 2:
            return self.passes([self.total(rests, [1, -1])], ("equal", (0,)))
        room = max(each.low for each in rests) <= min(each.high for each in rests)
        return self._open("equal", None, rests, 0, int(room))

    def different(self, parts: Sequence[Rest], _: None = None) -> Rest:
        rests = sorted(_opens(parts), key=_by_age)
        if len(set(parts)) < len(parts) or not rests:
            return int(len(set(parts)) == len(parts))
        low, high = min(each.low for each in rests), max(each.high for each in rests)
        kept: list[Rest] = [
            *rests,
            *sorted(number for number in _numbers(parts) if low <= number <= high),
        ]
        return self._open(
            "different", None, kept, int(len(kept) < 2), int(len(kept) <= high - low + 1)
        )

    def out_of_place(self, parts: Sequence[Rest], order: tuple[int, int | None, bool]) -> Rest:
        (count, among, largest), numbers = order, _numbers(parts)
        if len(numbers) < len(parts):
            return self._open("out_of_place", order, parts, 0, 1)
        moved = [one for one, other in zip(numbers, sorted(numbers), strict=True) if one != other]
        return int(len(moved) == count and {*moved} <= {*sorted(numbers, reverse=largest)[:among]})

    def row(self, parts: Sequence[Rest], _: None = None) -> Open:
        """Values that are kept to the end, and then read from its parts."""
        row = self._open("row", None, parts, 0, 1)
        assert isinstance(row, Open)
        return row

    def _equals(self, part: Open, number: int) -> Rest:
        """A total has no constant and begins with a plus, so that a = b is the same as b = a."""
        if not part.low <= number <= part.high:
            return 0
        if part.kind == "total":
            *factors, constant = part.fixed
            step = gcd(*factors) * (1 if factors[0] > 0 else -1)
            if (number - constant) % step:
                return 0
            if constant or step != 1:
                plain = self.total(part.parts, [factor // step for factor in factors])
                return self.passes([plain], ("equal", ((number - constant) // step,)))
        return self._open("passes", ("equal", (number,)), [part], 0, 1)

    def _open(self, kind: str, fixed: Any, parts: Sequence[Rest], low: int, high: int) -> Rest:
        if low >= high:
            return high
        key = kind, fixed, tuple(parts)
        if (rest := self._made.get(key)) is None:
            cells = 0
            for part in _opens(parts):
                cells |= part.cells
            rest = self._made[key] = Open(*key, low, high, cells)
            rest.age = len(self._made)
        return rest


_REMAKERS: dict[str, Callable[[Rests, Sequence[Rest], Any], Rest]] = {
    "total": Rests.total,
    "product": Rests.product,
    "extreme": Rests.extreme,
    "quotient": Rests.quotient,
    "remainder": Rests.remainder,
    "passes": Rests.passes,
    "equal": Rests.equal,
    "different": Rests.different,
    "out_of_place": Rests.out_of_place,
    "row": Rests.row,
}


def bounds(rest: Rest) -> tuple[int, int]:
    return (rest, rest) if isinstance(rest, int) else (rest.low, rest.high)


def inputs_of(rest: Open) -> list[Open]:
    waiting, seen = [rest], {rest}
    for each in waiting:
        new = [part for part in dict.fromkeys(_opens(each.parts)) if part not in seen]
        waiting += new
        seen.update(new)
    return [each for each in waiting if each.kind == "input"]


def conjuncts(truth: Rest) -> list[Rest]:
    """Truths that all hold exactly when this one does."""
    if isinstance(truth, Open) and truth.kind == "extreme" and not truth.fixed:
        return list(truth.parts)
    return [] if truth == 1 else [truth]


def _opens(parts: Iterable[Rest]) -> list[Open]:
    return [part for part in parts if not isinstance(part, int)]


def _numbers(parts: Iterable[Rest]) -> list[int]:
    return [part for part in parts if isinstance(part, int)]


class Starts:
    """The rest that each expression is on an empty board."""

    def __init__(
        self,
        rests: Rests,
        shown: Callable[[Site], Rest],
        tallied: Callable[[Hashable], Rest],
        control: Control,
    ) -> None:
        self._control = control
        self._rests, self._shown, self._tallied = rests, shown, tallied
        self._known: dict[tree.Expression, Rest] = {}

    def of(self, expression: tree.Expression) -> Rest:
        if (rest := self._known.get(expression)) is None:
            self._control.check()
            parts = tree.parts_of(expression)
            self._rests.terms += len(parts) + 4
            rest = self._start(expression, list(map(self.of, parts)))
            if isinstance(expression, tree.Passes | tree.Related | tree.OutOfPlace):
                leading = ([self._shown(site)] for site in tree.leading_sites(parts))
                defined = [self._rests.passes(digit, ("greater", (0,))) for digit in leading]
                rest = self._rests.all_of([rest, *defined]) if defined else rest
            self._known[expression] = rest
        return rest

    def _start(self, expression: tree.Expression, parts: list[Rest]) -> Rest:
        rests = self._rests
        match expression:
            case tree.Constant(value):
                return value
            case tree.Shown(site):
                return self._shown(site)
            case tree.Tallied(tally):
                return self._tallied(tally)
            case tree.Digits(sites):
                places = [10**place for place in range(len(sites))]
                return rests.total(map(self._shown, reversed(sites)), places)
            case tree.Sum():
                return rests.total(parts, [1] * len(parts))
            case tree.Product():
                return rests.product(parts)
            case tree.Excess():
                return rests.extreme([rests.total(parts, [1, -1]), 0], largest=True)
            case tree.Extreme(_, largest):
                return rests.extreme(parts, largest)
            case tree.Quotient():
                return rests.quotient(parts)
            case tree.Remainder(_, modulus):
                return rests.remainder(parts, modulus)
            case tree.Passes(_, test, target):
                return rests.passes(parts, (test, target))
            case tree.Related(_, "equal"):
                return rests.equal(parts)
            case tree.Related(_, "different"):
                return rests.different(parts)
            case tree.Related(_, relation):
                rising = parts if relation == "increasing" else parts[::-1]
                steps = (rests.total(pair, [-1, 1]) for pair in pairwise(rising))
                return rests.all_of([rests.passes([step], ("greater", (0,))) for step in steps])
            case tree.OutOfPlace(_, count, among, end):
                return rests.out_of_place(parts, (count, among, end == "largest"))
            case tree.AllOf():
                return rests.all_of(parts)
            case tree.AnyOf():
                return rests.extreme([0, *parts], largest=True)
            case tree.Not():
                return rests.total(parts, [-1, 1])
