"""Arithmetic as on paper, four digits at a time, for numbers too long to give CP-SAT whole.

It gives false proofs once coefficients pass 2^31, and can creep through a wide range one value at
a time. Here no coefficient reaches 10^8.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product, zip_longest
from typing import NamedTuple, TypeAlias

from ortools.sat.python.cp_model import Domain, IntVar
from ortools.sat.python.cp_model_helper import Literal

from solvers.rules.encoding.model import Amount, Model, total_of

PLACES = 4
BASE: int = 10**PLACES
LONG = BASE**2  # the least value that is not given whole

_MOST_PAIRED = 24


class Limb(NamedTuple):
    value: IntVar
    high: int


Limbs: TypeAlias = tuple[Limb, ...]  # the least significant first, each below BASE
Interval: TypeAlias = tuple[int, int]
_Share: TypeAlias = tuple[int, Amount, int]  # a place, what is added there, and the most it can be


def split(number: int) -> list[int]:
    """The limbs of a constant."""
    return [number % BASE, *split(number // BASE)] if number >= BASE else [number]


def joined(limbs: Iterable[int]) -> int:
    return sum(limb * BASE**place for place, limb in enumerate(limbs))


class LongNumbers:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._inside: dict[tuple[object, ...], Literal] = {}

    def carried(self, columns: Iterable[tuple[Amount, int]]) -> Limbs:
        """The number whose columns hold these amounts, each given with the most it can be."""
        self._model.narrow = False  # each carry is worth BASE
        limbs: list[Limb] = []
        waiting = list(columns)
        carry: Amount = 0
        most = 0
        while waiting or most:
            amount, high = waiting.pop(0) if waiting else (0, 0)
            amount, high = amount + carry, high + most
            most = high // BASE
            carry = self._model.integer(0, most) if most else 0
            high = min(high, BASE - 1)
            limbs.append(Limb(self._model.integer(0, high, amount - BASE * carry), high))
        return tuple(limbs)

    def total(self, terms: Iterable[Limbs]) -> Limbs:
        return self._added(
            (place, limb.value, limb.high) for each in terms for place, limb in enumerate(each)
        )

    def times(self, one: Limbs, other: Limbs) -> Limbs:
        shares = []
        for (i, first), (j, second) in product(enumerate(one), enumerate(other)):
            high = first.high * second.high
            share = self._model.integer(0, high)
            self._model.add_multiplication_equality(share, [first.value, second.value])
            shares.append((i + j, share, high))
        return self._added(shares)

    def remainder(self, limbs: Limbs, modulus: int) -> Limbs:
        high = joined(limb.high for limb in limbs)
        quotient, left = self.unknown(high // modulus), self.unknown(modulus - 1)
        shares: list[_Share] = [(place, limb.value, limb.high) for place, limb in enumerate(left)]
        for (i, factor), (j, limb) in product(enumerate(split(modulus)), enumerate(quotient)):
            shares.append((i + j, factor * limb.value, factor * limb.high))
        self._model.require(self.equal(self._added(shares), limbs))
        self._model.require(self.inside(left, [(0, modulus - 1)]))
        return left

    def equal(self, one: Limbs, other: Limbs) -> Literal:
        same = (self._model.within(gap, Domain(0, 0)) for gap in _differences(one, other))
        return self._model.all_of(list(same))

    def less(self, one: Limbs, other: Limbs) -> Literal:
        """Whether taking `other` from `one` ends with a borrow."""
        borrow: Literal = ~self._model.true
        for gap in _differences(one, other):
            borrow = self._model.within(gap - borrow, Domain.lower_or_equal(-1))
        return borrow

    def inside(self, limbs: Limbs, intervals: Sequence[Interval]) -> Literal:
        """Whether the number is in an interval. The top limb decides, or defers to the others."""
        key = (*(limb.value.index for limb in limbs), *intervals)
        if key in self._inside:
            return self._inside[key]
        rest, top = limbs[:-1], limbs[-1]
        unit = BASE ** len(rest)
        whole: list[list[int]] = []
        tails: defaultdict[int, list[Interval]] = defaultdict(list)
        for low, high in intervals:
            first, last = -(-low // unit), min((high + 1) // unit - 1, top.high)
            if first <= last:
                whole.append([first, last])
            for head in {low // unit, high // unit}:
                if head <= top.high and not first <= head <= last:
                    tails[head].append(
                        (max(low - head * unit, 0), min(high - head * unit, unit - 1))
                    )
        ways = [self._model.within(top.value, Domain.from_intervals(whole))] if whole else []
        ways += [
            self._model.all_of([self.inside((top,), [(head, head)]), self.inside(rest, tail)])
            for head, tail in tails.items()
        ]
        self._inside[key] = self._model.any_of(ways)
        return self._inside[key]

    def keep_apart(self, series: Sequence[Limbs]) -> None:
        """Makes the numbers differ: pair by pair, or if many, as squares that must not overlap."""
        model = self._model
        if len(series) <= _MOST_PAIRED or max(map(len, series)) > 4:
            for one, other in combinations(series, 2):
                model.require(~self.equal(one, other))
            return

        def side(half: Limbs) -> IntVar:
            terms = [limb.value * BASE**place for place, limb in enumerate(half)]
            return model.integer(0, joined(limb.high for limb in half), total_of(terms))

        xs, ys = (
            [model.new_fixed_size_interval_var(side(limbs[half]), 1, "") for limbs in series]
            for half in (slice(2), slice(2, 4))
        )
        model.add_no_overlap_2d(xs, ys)

    def _added(self, shares: Iterable[_Share]) -> Limbs:
        columns: defaultdict[int, list[_Share]] = defaultdict(list)
        for share in shares:
            columns[share[0]].append(share)
        return self.carried(
            (total_of([amount for _, amount, _ in column]), sum(high for _, _, high in column))
            for _, column in sorted(columns.items())
        )

    def unknown(self, high: int) -> Limbs:
        *lower, top = split(high)
        highs = [BASE - 1] * len(lower) + [top]
        return tuple(Limb(self._model.integer(0, each), each) for each in highs)


def _differences(one: Limbs, other: Limbs) -> Iterator[Amount]:
    for first, second in zip_longest(one, other):
        yield (first.value if first else 0) - (second.value if second else 0)
