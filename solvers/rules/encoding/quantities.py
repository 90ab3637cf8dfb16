"""Whole numbers from 0 up as CP-SAT variables: short ones whole, and long ones in limbs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import TypeAlias

from ortools.sat.python.cp_model import Domain, IntVar, LinearExpr
from ortools.sat.python.cp_model_helper import Literal

from solvers.rules.encoding.long_numbers import (
    BASE,
    LONG,
    PLACES,
    Interval,
    Limb,
    Limbs,
    LongNumbers,
    split,
)
from solvers.rules.encoding.model import Amount, Model, total_of
from solvers.rules.numbers import Allowed

# For each value that a site may show, the literal for whether it does.
ValueLiterals: TypeAlias = Mapping[int, Literal]


@dataclass(frozen=True, eq=False)
class Quantity:
    limbs: Limbs  # a short quantity has one, which holds all of it
    low: int
    high: int
    digits: tuple[ValueLiterals, ...] = ()  # if it is read from sites
    # CP-SAT subtracts two variables' domains value by value, which for long squares or primes
    # takes gigabytes, so orders are stated on such a number's digits instead.
    spelt_out: Amount | None = None
    can_be: Callable[[int], bool] = lambda _: True  # false for values that it cannot make

    @property
    def short(self) -> bool:
        return len(self.limbs) == 1

    @property
    def value(self) -> IntVar:
        (whole,) = self.limbs
        return whole.value

    @property
    def rank(self) -> Amount:
        return self.value if self.spelt_out is None else self.spelt_out


class Quantities:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._long = LongNumbers(model)
        self._split: dict[Quantity, Limbs] = {}

    def whole(self, amount: Amount | None, low: int, high: int) -> Quantity:
        return Quantity((Limb(self._model.integer(low, high, amount), high),), low, high)

    def constant(self, value: int) -> Quantity:
        limbs = [value] if value < LONG else split(value)
        return Quantity(tuple(self.whole(None, n, n).limbs[0] for n in limbs), value, value)

    def chosen(self, choices: Mapping[int, Literal]) -> Quantity:
        """The quantity that has the value whose literal is true. Exactly one must be."""
        found = self.whole(None, min(choices), max(choices))
        self._model.add_linear_expression_in_domain(found.value, Domain.from_values(list(choices)))
        for value, chosen in choices.items():
            self._model.add(found.value == value).only_enforce_if(chosen)
            self._model.add(found.value != value).only_enforce_if(~chosen)
        return replace(found, can_be=choices.__contains__)

    def total_shown(self, sites: Sequence[ValueLiterals]) -> Quantity:
        return self.whole(*self._weighted(sites, [1] * len(sites)))

    def number(self, sites: Sequence[ValueLiterals]) -> Quantity:
        places = [10**place for place in reversed(range(len(sites)))]
        terms, low, high = self._weighted(sites, places)
        if 10 ** len(sites) <= LONG:
            limbs = self.whole(terms, low, high).limbs
        else:
            runs = (sites[max(end - PLACES, 0) : end] for end in range(len(sites), 0, -PLACES))
            limbs = tuple(self.number(run).limbs[0] for run in runs)
        digits = [set(map(str, faces)) for faces in sites]

        def spelt(number: int) -> bool:
            return all(map(set.__contains__, digits, str(number).zfill(len(sites))))

        return Quantity(limbs, low, high, tuple(sites), terms if high >= BASE else None, spelt)

    def total(self, terms: Sequence[Quantity]) -> Quantity:
        low, high = sum(each.low for each in terms), sum(each.high for each in terms)
        if high < LONG and all(each.short for each in terms):
            return self.whole(total_of([each.value for each in terms]), low, high)
        return Quantity(self._long.total([self.limbs(each) for each in terms]), low, high)

    def product(
        self, factors: Sequence[Quantity], sites: Sequence[ValueLiterals] | None
    ) -> Quantity:
        """The factors' product. Given their `sites`, it knows which primes can divide it."""
        so_far, *others = factors or [self.whole(None, 1, 1)]
        for factor in others:
            low, high = so_far.low * factor.low, so_far.high * factor.high
            if high < LONG and so_far.short and factor.short:
                values, so_far = [so_far.value, factor.value], self.whole(None, low, high)
                self._model.add_multiplication_equality(so_far.value, values)
            else:
                so_far = Quantity(
                    self._long.times(self.limbs(so_far), self.limbs(factor)), low, high
                )
        if sites is None:
            return so_far
        pips = prod({pip or 1 for faces in sites for pip in faces})
        return replace(so_far, can_be=lambda n: n == 0 or pow(pips, n.bit_length(), n) == 0)

    def extreme(self, values: Sequence[Quantity], largest: bool) -> Quantity:
        model, pick = self._model, max if largest else min
        found = self._unknown(pick(each.low for each in values), pick(each.high for each in values))
        if found.short and all(each.short for each in values):
            add = model.add_max_equality if largest else model.add_min_equality
            add(found.value, [each.value for each in values])
            return found
        for each in values:
            model.require(~(self.less(found, each) if largest else self.less(each, found)))
        model.add_bool_or([self.equal(found, each) for each in values])
        return found

    def excess(self, one: Quantity, other: Quantity) -> Quantity:
        found = self._unknown(max(one.low - other.high, 0), max(one.high - other.low, 0))
        larger = one if one.low >= other.high else self.extreme([one, other], largest=True)
        self.require_equal(self.total([found, other]), larger)
        return found

    def quotient(self, value: Quantity, divisor: Quantity) -> Quantity:
        if divisor.low < 1:
            divisor = self.extreme([divisor, self.constant(1)], largest=True)
        found = self._unknown(value.low // divisor.high, value.high // divisor.low)
        if found.short and value.short and divisor.short:
            self._model.add_division_equality(found.value, value.value, divisor.value)
            return found
        left = self._unknown(0, divisor.high - 1)
        self.require_equal(self.total([self.product([found, divisor], None), left]), value)
        self.require_less(left, divisor)
        return found

    def remainder(self, value: Quantity, modulus: int) -> Quantity:
        return value if modulus > value.high else self._remainder(value, modulus)

    def restated(self, quantity: Quantity, allowed: Allowed) -> tuple[Quantity, list[Interval]]:
        """A quantity, and the intervals that it is in exactly when this one is allowed."""
        self._model.control.check()
        if allowed.modulus:
            quantity = self.remainder(quantity, allowed.modulus)
        cut = ((max(a, quantity.low), min(b, quantity.high)) for a, b in allowed.intervals)
        return quantity, [(a, b) for a, b in cut if a < b or (a == b and quantity.can_be(a))]

    def inside(self, quantity: Quantity, intervals: list[Interval]) -> Literal:
        if quantity.short:
            return self._model.within(quantity.value, _domain(intervals))
        return self._long.inside(quantity.limbs, intervals)

    def less(self, one: Quantity, other: Quantity) -> Literal:
        if one.short and other.short:
            return self._model.within(other.rank - one.rank, Domain.greater_or_equal(1))
        return self._long.less(self.limbs(one), self.limbs(other))

    def equal(self, one: Quantity, other: Quantity) -> Literal:
        if one.short and other.short:
            return self._model.within(other.rank - one.rank, Domain(0, 0))
        return self._long.equal(self.limbs(one), self.limbs(other))

    def require_inside(self, quantity: Quantity, intervals: list[Interval]) -> None:
        if quantity.short:
            self._model.add_linear_expression_in_domain(quantity.value, _domain(intervals))
        else:
            self._model.require(self.inside(quantity, intervals))

    def require_less(self, one: Quantity, other: Quantity) -> None:
        self._model.control.check()
        if one.short and other.short:
            self._model.add(one.rank < other.rank)
        else:
            self._model.require(self.less(one, other))

    def require_equal(self, one: Quantity, other: Quantity) -> None:
        self._model.control.check()
        if one.short and other.short:
            self._model.add(one.value == other.value)
        else:
            self._model.require(self.equal(one, other))

    def require_different(self, series: Sequence[Quantity]) -> None:
        if all(each.short for each in series):
            self._model.add_all_different([each.value for each in series])
        else:
            self._long.keep_apart([self.limbs(each) for each in series])

    def limbs(self, quantity: Quantity) -> Limbs:
        """The quantity's limbs, each below `BASE` even if the quantity is short."""
        if not quantity.short or quantity.high < BASE:
            return quantity.limbs
        if quantity not in self._split:
            self._split[quantity] = self._long.carried(quantity.limbs)
        return self._split[quantity]

    def _unknown(self, low: int, high: int) -> Quantity:
        """A free quantity. The caller must tie it down, or solutions would be listed many times."""
        if high < LONG:
            return self.whole(None, low, high)
        return Quantity(self._long.unknown(high), low, high)

    def _weighted(
        self, sites: Sequence[ValueLiterals], weights: list[int]
    ) -> tuple[Amount, int, int]:
        low = high = 0
        literals: list[Literal] = []
        factors: list[int] = []
        for faces, weight in zip(sites, weights, strict=True):
            self._model.control.check()
            low, high = low + weight * min(faces), high + weight * max(faces)
            literals += faces.values()
            factors += [weight * pip for pip in faces]
        return LinearExpr.weighted_sum(literals, factors), low, high

    def _remainder(self, quantity: Quantity, modulus: int) -> Quantity:
        """The remainder, from the sum of each digit's or limb's, which keeps the quotient small."""
        if quantity.digits:
            shares = [
                [(pip * 10**place % modulus, shown) for pip, shown in faces.items()]
                for place, faces in enumerate(reversed(quantity.digits))
            ]
            amount = total_of([left * shown for share in shares for left, shown in share])
            most = sum(max(left for left, _ in share) for share in shares)
        else:
            weighted = [(BASE**i % modulus, limb) for i, limb in enumerate(quantity.limbs)]
            amount = total_of([weight * limb.value for weight, limb in weighted])
            most = sum(weight * limb.high for weight, limb in weighted)
        if max(most, modulus) >= LONG:
            return Quantity(self._long.remainder(self.limbs(quantity), modulus), 0, modulus - 1)
        quotient = self._model.integer(0, most // modulus)
        return self.whole(amount - modulus * quotient, 0, modulus - 1)


def _domain(intervals: list[Interval]) -> Domain:
    return Domain.from_intervals([list(each) for each in intervals])
