"""Running tallies: what is left of an expression once some of its inputs are known.

Equal residuals are one object, so two partial boards that leave the same residual of every rule
can be counted together. One that its bounds decide is a plain number, and a truth is 1 or 0.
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


class Pending:
    """A residual that still depends on inputs, which lie in the cells whose bits `cells` has."""

    __slots__ = ("age", "cells", "fixed", "high", "kind", "low", "parts")

    def __init__(
        self, kind: str, fixed: Any, parts: tuple[Any, ...], low: int, high: int, cells: int
    ) -> None:
        self.kind, self.fixed, self.parts = kind, fixed, parts
        self.low, self.high, self.cells = low, high, cells
        self.age = 0  # the order of creation, by which parts are sorted


Residual: TypeAlias = Pending | int

_by_age = attrgetter("age")


class Known:
    """The values that some inputs turn out to have, and a cache of the residuals they leave."""

    def __init__(self, inputs: Mapping[Pending, Residual]) -> None:
        self.residuals = dict(inputs)
        self.cells = 0
        for each in inputs:
            self.cells |= each.cells


class Residuals:
    """Makes residuals, each in its simplest form."""

    def __init__(self) -> None:
        self._made: dict[tuple[str, Any, tuple[Residual, ...]], Pending] = {}
        self.terms = 0  # worked through so far: a measure of both time and memory

    def input(self, name: Hashable, low: int, high: int, cells: int) -> Residual:
        residual = self._pending("input", (name, cells), (), low, high)
        if isinstance(residual, Pending):
            residual.cells = cells
        return residual

    def given(self, residual: Residual, known: Known) -> Residual:
        if isinstance(residual, int) or not residual.cells & known.cells:
            return residual
        if (found := known.residuals.get(residual)) is not None:
            return found
        if residual.kind == "input":
            return residual
        parts = [self.given(part, known) for part in residual.parts]
        self.terms += len(parts) + 4
        found = known.residuals[residual] = _REMAKERS[residual.kind](self, parts, residual.fixed)
        return found

    def total(self, parts: Iterable[Residual], factors: Sequence[int]) -> Residual:
        """The sum of each part times its factor. An extra last factor is a constant to add."""
        terms: dict[Pending, int] = {}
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
        return self._pending("total", (*map(terms.__getitem__, kept), constant), kept, low, high)

    def product(self, parts: Sequence[Residual], _: None = None) -> Residual:
        constant, residuals = prod(_numbers(parts)), sorted(_pendings(parts), key=_by_age)
        if len(residuals) < 2 or not constant:
            return self.total(residuals[:1], [constant])
        low, high = prod(each.low for each in residuals), prod(each.high for each in residuals)
        return self.total([self._pending("product", None, residuals, low, high)], [constant])

    def extreme(self, parts: Sequence[Residual], largest: bool) -> Residual:
        """The largest or smallest part. For truths, that is whether any holds or whether all do."""
        flat: list[Residual] = []
        for part in parts:
            same = isinstance(part, Pending) and part.kind == "extreme" and part.fixed == largest
            flat += part.parts if isinstance(part, Pending) and same else (part,)
        pick: Callable[[Iterable[int]], int] = max if largest else min
        low, high = (pick(ends) for ends in zip(*map(bounds, flat), strict=True))
        if low == high:
            return low
        kept: list[Residual] = [
            part
            for part in sorted(set(_pendings(flat)), key=_by_age)
            if (part.high > low if largest else part.low < high)
        ]
        limit = low if largest else high
        if all(limit != bounds(part)[not largest] for part in kept):
            kept.append(limit)
        return kept[0] if len(kept) == 1 else self._pending("extreme", largest, kept, low, high)

    def all_of(self, truths: Iterable[Residual]) -> Residual:
        return self.extreme([1, *truths], largest=False)

    def quotient(self, parts: Sequence[Residual], _: None = None) -> Residual:
        (low, high), (least, most) = map(bounds, parts)
        return self._pending("quotient", None, parts, low // max(most, 1), high // max(least, 1))

    def remainder(self, parts: Sequence[Residual], modulus: int) -> Residual:
        (part,) = parts
        if isinstance(part, Pending) and part.kind == "total":
            part = self.total(part.parts, [factor % modulus for factor in part.fixed])
        low, high = bounds(part)
        if low // modulus == high // modulus:
            return self.total([part], [1, low % modulus - low])
        return self._pending("remainder", modulus, [part], 0, modulus - 1)

    def passes(self, parts: Sequence[Residual], test: tuple[TestName, Target]) -> Residual:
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
        return self._pending("passes", test, parts, *ends)

    def equal(self, parts: Sequence[Residual], _: None = None) -> Residual:
        numbers, residuals = set(_numbers(parts)), sorted(set(_pendings(parts)), key=_by_age)
        if len(numbers) + len(residuals) < 2 or len(numbers) > 1:
            return int(len(numbers) < 2)
        if numbers:
            test: tuple[TestName, Target] = "equal", (*numbers,)
            return self.all_of([self.passes([part], test) for part in residuals])
        if len(residuals) == 2:
            return self.passes([self.total(residuals, [1, -1])], ("equal", (0,)))
        room = max(each.low for each in residuals) <= min(each.high for each in residuals)
        return self._pending("equal", None, residuals, 0, int(room))

    def different(self, parts: Sequence[Residual], _: None = None) -> Residual:
        residuals = sorted(_pendings(parts), key=_by_age)
        if len(set(parts)) < len(parts) or not residuals:
            return int(len(set(parts)) == len(parts))
        low, high = min(each.low for each in residuals), max(each.high for each in residuals)
        kept: list[Residual] = [
            *residuals,
            *sorted(number for number in _numbers(parts) if low <= number <= high),
        ]
        return self._pending(
            "different", None, kept, int(len(kept) < 2), int(len(kept) <= high - low + 1)
        )

    def out_of_place(
        self, parts: Sequence[Residual], order: tuple[int, int | None, bool]
    ) -> Residual:
        (count, among, largest), numbers = order, _numbers(parts)
        if len(numbers) < len(parts):
            return self._pending("out_of_place", order, parts, 0, 1)
        moved = [one for one, other in zip(numbers, sorted(numbers), strict=True) if one != other]
        return int(len(moved) == count and {*moved} <= {*sorted(numbers, reverse=largest)[:among]})

    def row(self, parts: Sequence[Residual], _: None = None) -> Pending:
        """A residual that only holds values, which are read from its parts when the sweep ends."""
        row = self._pending("row", None, parts, 0, 1)
        assert isinstance(row, Pending)
        return row

    def _equals(self, part: Pending, number: int) -> Residual:
        """The truth `part` = `number`. A total is put in one form, so that a = b is also b = a."""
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
        return self._pending("passes", ("equal", (number,)), [part], 0, 1)

    def _pending(
        self, kind: str, fixed: Any, parts: Sequence[Residual], low: int, high: int
    ) -> Residual:
        if low >= high:
            return high
        key = kind, fixed, tuple(parts)
        if (residual := self._made.get(key)) is None:
            cells = 0
            for part in _pendings(parts):
                cells |= part.cells
            residual = self._made[key] = Pending(*key, low, high, cells)
            residual.age = len(self._made)
        return residual


_REMAKERS: dict[str, Callable[[Residuals, Sequence[Residual], Any], Residual]] = {
    "total": Residuals.total,
    "product": Residuals.product,
    "extreme": Residuals.extreme,
    "quotient": Residuals.quotient,
    "remainder": Residuals.remainder,
    "passes": Residuals.passes,
    "equal": Residuals.equal,
    "different": Residuals.different,
    "out_of_place": Residuals.out_of_place,
    "row": Residuals.row,
}


def bounds(residual: Residual) -> tuple[int, int]:
    return (residual, residual) if isinstance(residual, int) else (residual.low, residual.high)


def inputs_of(residual: Pending) -> list[Pending]:
    waiting, seen = [residual], {residual}
    for each in waiting:
        new = [part for part in dict.fromkeys(_pendings(each.parts)) if part not in seen]
        waiting += new
        seen.update(new)
    return [each for each in waiting if each.kind == "input"]


def conjuncts(truth: Residual) -> list[Residual]:
    """Truths that all hold exactly when this one does."""
    if isinstance(truth, Pending) and truth.kind == "extreme" and not truth.fixed:
        return list(truth.parts)
    return [] if truth == 1 else [truth]


def _pendings(parts: Iterable[Residual]) -> list[Pending]:
    return [part for part in parts if not isinstance(part, int)]


def _numbers(parts: Iterable[Residual]) -> list[int]:
    return [part for part in parts if isinstance(part, int)]


class Starts:
    """The residual that each expression is on an empty board."""

    def __init__(
        self,
        residuals: Residuals,
        shown: Callable[[Site], Residual],
        piece_count: Callable[[Hashable], Residual],
        control: Control,
    ) -> None:
        self._control = control
        self._residuals, self._shown, self._piece_count = residuals, shown, piece_count
        self._known: dict[tree.Expression, Residual] = {}

    def of(self, expression: tree.Expression) -> Residual:
        if (residual := self._known.get(expression)) is None:
            self._control.check()
            parts = tree.parts_of(expression)
            self._residuals.terms += len(parts) + 4
            residual = self._start(expression, list(map(self.of, parts)))
            if isinstance(expression, tree.Passes | tree.Related | tree.OutOfPlace):
                leading = ([self._shown(site)] for site in tree.leading_sites(parts))
                defined = [self._residuals.passes(digit, ("greater", (0,))) for digit in leading]
                residual = self._residuals.all_of([residual, *defined]) if defined else residual
            self._known[expression] = residual
        return residual

    def _start(self, expression: tree.Expression, parts: list[Residual]) -> Residual:
        residuals = self._residuals
        match expression:
            case tree.Constant(value):
                return value
            case tree.Shown(site):
                return self._shown(site)
            case tree.PieceCount(which):
                return self._piece_count(which)
            case tree.Digits(sites):
                places = [10**place for place in range(len(sites))]
                return residuals.total(map(self._shown, reversed(sites)), places)
            case tree.Sum():
                return residuals.total(parts, [1] * len(parts))
            case tree.Product():
                return residuals.product(parts)
            case tree.Excess():
                return residuals.extreme([residuals.total(parts, [1, -1]), 0], largest=True)
            case tree.Extreme(_, largest):
                return residuals.extreme(parts, largest)
            case tree.Quotient():
                return residuals.quotient(parts)
            case tree.Remainder(_, modulus):
                return residuals.remainder(parts, modulus)
            case tree.Passes(_, test, target):
                return residuals.passes(parts, (test, target))
            case tree.Related(_, "equal"):
                return residuals.equal(parts)
            case tree.Related(_, "different"):
                return residuals.different(parts)
            case tree.Related(_, relation):
                rising = parts if relation == "increasing" else parts[::-1]
                steps = (residuals.total(pair, [-1, 1]) for pair in pairwise(rising))
                return residuals.all_of(
                    [residuals.passes([step], ("greater", (0,))) for step in steps]
                )
            case tree.OutOfPlace(_, count, among, end):
                return residuals.out_of_place(parts, (count, among, end == "largest"))
            case tree.AllOf():
                return residuals.all_of(parts)
            case tree.AnyOf():
                return residuals.extreme([0, *parts], largest=True)
            case tree.Not():
                return residuals.total(parts, [-1, 1])
