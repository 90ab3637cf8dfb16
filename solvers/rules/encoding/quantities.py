"""The vocabulary in which rules state themselves to CP-SAT."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import prod

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model import Domain
from ortools.sat.python.cp_model_helper import Literal

from solvers.core.control import Control
from solvers.dominoes.board import Board
from solvers.dominoes.general.tiling import Tiling
from solvers.dominoes.model import Arrangement
from solvers.dominoes.pieces import Cell
from solvers.rules.encoding.long_numbers import (
    BASE,
    LONG,
    PLACES,
    Interval,
    Limb,
    Limbs,
    LongNumbers,
)
from solvers.rules.encoding.model import Amount, total_of
from solvers.rules.numbers import Allowed

_MOST_TABLED = 3000  # candidate numbers for one group that each get a literal


@dataclass(frozen=True, eq=False)
class Quantity:
    """A measure of some cells."""

    limbs: Limbs  # a short quantity has one, which holds all of it
    low: int
    high: int
    cells: tuple[Cell, ...]
    # What orders are stated on. CP-SAT subtracts two variables' domains value by value, which
    # for long squares or primes takes gigabytes, so a number is compared by its digits.
    rank: Amount = 0
    can_be: Callable[[int], bool] | None = None  # false for values that the pips cannot make
    in_digits: bool = False

    @property
    def short(self) -> bool:
        return len(self.limbs) == 1

    @property
    def value(self) -> cp_model.IntVar:
        (whole,) = self.limbs
        return whole.value


class Encoder(Tiling):
    """Methods that return a literal make it true exactly when the statement is."""

    def __init__(self, board: Board, fixed: Arrangement, control: Control) -> None:
        super().__init__(board, fixed, control)
        self.shared: Quantity | None = None  # the value that an objective is about
        self._long = LongNumbers(self.model)
        self._quantities: dict[tuple[str, tuple[Cell, ...]], Quantity] = {}
        self._split: dict[Quantity, Limbs] = {}
        self._tables: dict[Quantity, dict[int, Literal]] = {}
        self._distinct: list[Sequence[Quantity]] = []

    def total(self, cells: tuple[Cell, ...]) -> Quantity:
        return self._once("total", cells, lambda: self._weighted(cells, [1] * len(cells)))

    def number(self, cells: tuple[Cell, ...]) -> Quantity:
        def read() -> Quantity:
            places = [10**place for place in reversed(range(len(cells)))]
            if 10 ** len(cells) <= LONG:
                whole = self._weighted(cells, places)
            else:
                ends = range(len(cells), 0, -PLACES)
                runs = (self.number(cells[max(end - PLACES, 0) : end]) for end in ends)
                limbs = tuple(run.limbs[0] for run in runs)
                whole = Quantity(limbs, *self._bounds(cells, places), cells)
            digits = [set(map(str, self.faces(cell))) for cell in cells]

            def spelt(number: int) -> bool:
                return all(map(set.__contains__, digits, str(number).zfill(len(cells))))

            return replace(whole, can_be=spelt, in_digits=True)

        return self._once("number", cells, read)

    def product(self, cells: tuple[Cell, ...]) -> Quantity:
        def multiply() -> Quantity:
            so_far = self.total(cells[:1])
            for cell in cells[1:]:
                factor = self.total((cell,))
                low, high = so_far.low * factor.low, so_far.high * factor.high
                if high < LONG and so_far.short:
                    value = self.model.integer(low, high)
                    self.model.add_multiplication_equality(value, [so_far.value, factor.value])
                    so_far = Quantity((Limb(value, high),), low, high, cells, value)
                else:
                    limbs = self._long.times(self._limbs(so_far), factor.limbs[0])
                    so_far = Quantity(limbs, low, high, cells)
            pips = prod({pip or 1 for cell in cells for pip in self.faces(cell)})
            return replace(so_far, can_be=lambda n: n == 0 or pow(pips, n.bit_length(), n) == 0)

        return self._once("product", cells, multiply)

    def require(self, quantity: Quantity, allowed: Allowed) -> None:
        quantity, intervals = self._restated(quantity, allowed)
        scattered = all(low == high for low, high in intervals)
        tabled = quantity.in_digits and scattered and len(intervals) <= _MOST_TABLED
        if tabled:
            self._tabulate(quantity, [number for number, _ in intervals])
        if quantity.short:
            self.model.add_linear_expression_in_domain(quantity.value, _domain(intervals))
        elif not tabled:
            self.model.require(self._long.inside(quantity.limbs, intervals))

    def meets(self, quantity: Quantity, allowed: Allowed) -> Literal:
        quantity, intervals = self._restated(quantity, allowed)
        if quantity.short:
            return self.model.within(quantity.value, _domain(intervals))
        return self._long.inside(quantity.limbs, intervals)

    def equals(self, quantity: Quantity, value: int) -> Literal:
        return self.meets(quantity, Allowed([(value, value)]))

    def less(self, one: Quantity, other: Quantity) -> Literal:
        if one.short and other.short:
            return self.model.within(other.rank - one.rank, Domain.greater_or_equal(1))
        return self._long.less(self._limbs(one), self._limbs(other))

    def same_pip(self, one: Cell, other: Cell, unless: Literal) -> None:
        self.control.check()
        for first, second in (one, other), (other, one):
            for pip, shown in self.faces(first).items():
                self.model.add_bool_or([unless, ~shown, self.shows(second, pip)])

    def all_equal(self, series: Sequence[Quantity]) -> Quantity:
        """Returns the value that they share."""
        for one, other in pairwise(series):
            self.control.check()
            if one.short and other.short:
                self.model.add(one.value == other.value)
            else:
                self.model.require(self._long.equal(self._limbs(one), self._limbs(other)))
            if len(one.cells) == len(other.cells) == 1:
                self.same_pip(one.cells[0], other.cells[0], unless=~self.model.true)
        return series[0]

    def all_different(self, series: Sequence[Quantity]) -> None:
        self._distinct.append(series)  # stated last, when it is known which have tables

    def ascending(self, series: Sequence[Quantity]) -> None:
        for one, other in pairwise(series):
            self.control.check()
            if one.short and other.short:
                self.model.add(one.rank < other.rank)
            else:
                self.model.require(self.less(one, other))

    def finish(self) -> None:
        """To be called after the last rule."""
        for series in self._distinct:
            self._keep_apart(series)
        self._tie_numbers_to_set()

    def _keep_apart(self, series: Sequence[Quantity]) -> None:
        if all(each in self._tables for each in series):
            tables = [self._tables[each] for each in series]
            for number in sorted(set().union(*tables)):
                self.model.add_at_most_one([table[number] for table in tables if number in table])
        elif not all(each.short for each in series):
            self._long.keep_apart([self._limbs(each) for each in series])
        elif any(len(each.cells) > 1 for each in series):
            self.model.add_all_different([each.value for each in series])
        else:
            for pip in self.board.pips:
                self.control.check()
                self.model.add_at_most_one([self.shows(each.cells[0], pip) for each in series])

    def _tie_numbers_to_set(self) -> None:
        """Implied: whichever numbers are chosen, and wherever, their digits come from the set."""
        spelt: set[Cell] = set()
        choices: defaultdict[str, list[Literal]] = defaultdict(list)
        for quantity, table in self._tables.items():
            if spelt.isdisjoint(quantity.cells):
                spelt.update(quantity.cells)
                for number, chosen in table.items():
                    choices[str(number).zfill(len(quantity.cells))].append(chosen)
        if not spelt:
            return
        halves: defaultdict[int, list[cp_model.IntVar]] = defaultdict(list)
        for digits, flags in choices.items():
            times = self.model.integer(0, len(flags), total_of(flags))
            for digit in digits:
                halves[int(digit)].append(times)
        self.balance_pips([cell for cell in self.board.cells if cell not in spelt], halves)

    def _once(self, kind: str, cells: tuple[Cell, ...], make: Callable[[], Quantity]) -> Quantity:
        """Rules that measure the same thing share its variable, and so what is learnt of it."""
        if (kind, cells) not in self._quantities:
            self._quantities[kind, cells] = make()
        return self._quantities[kind, cells]

    def _bounds(self, cells: tuple[Cell, ...], weights: list[int]) -> Interval:
        weighted = list(zip(map(self.faces, cells), weights, strict=True))
        low, high = (sum(end(faces) * weight for faces, weight in weighted) for end in (min, max))
        return low, high

    def _weighted(self, cells: tuple[Cell, ...], weights: list[int]) -> Quantity:
        literals: list[Literal] = []
        factors: list[int] = []
        for cell, weight in zip(cells, weights, strict=True):
            self.control.check()
            literals += self.faces(cell).values()
            factors += [weight * pip for pip in self.faces(cell)]
        low, high = self._bounds(cells, weights)
        terms = cp_model.LinearExpr.weighted_sum(literals, factors)
        value = self.model.integer(low, high, terms)
        return Quantity(
            (Limb(value, high),), low, high, cells, terms if weights[0] >= BASE else value
        )

    def _limbs(self, quantity: Quantity) -> Limbs:
        if not quantity.short or quantity.high < BASE:
            return quantity.limbs
        if quantity not in self._split:
            self._split[quantity] = self._long.carried(quantity.limbs)
        return self._split[quantity]

    def _restated(self, quantity: Quantity, allowed: Allowed) -> tuple[Quantity, list[Interval]]:
        """A quantity, and the intervals that it is in exactly when this one is allowed."""
        self.control.check()
        if 0 < allowed.modulus <= quantity.high:
            quantity = self._remainder(quantity, allowed.modulus)
        cut = (
            (max(low, quantity.low), min(high, quantity.high)) for low, high in allowed.intervals
        )
        can_be = quantity.can_be or (lambda _: True)
        return quantity, [(a, b) for a, b in cut if a < b or (a == b and can_be(a))]

    def _remainder(self, quantity: Quantity, modulus: int) -> Quantity:
        """What each digit or limb leaves over is added up, which keeps the quotient small."""
        if quantity.in_digits:
            shares = [
                [(pip * 10**place % modulus, shown) for pip, shown in self.faces(cell).items()]
                for place, cell in enumerate(reversed(quantity.cells))
            ]
            amount = total_of([left * shown for share in shares for left, shown in share])
            most = sum(max(left for left, _ in share) for share in shares)
        else:
            weighted = [(BASE**i % modulus, limb) for i, limb in enumerate(quantity.limbs)]
            amount = total_of([weight * limb.value for weight, limb in weighted])
            most = sum(weight * limb.high for weight, limb in weighted)
        if max(most, modulus) >= LONG:
            return Quantity(
                self._long.remainder(self._limbs(quantity), modulus), 0, modulus - 1, ()
            )
        quotient = self.model.integer(0, most // modulus)
        left = self.model.integer(0, modulus - 1, amount - modulus * quotient)
        return Quantity((Limb(left, modulus - 1),), 0, modulus - 1, ())

    def _tabulate(self, quantity: Quantity, numbers: list[int]) -> None:
        """Give each number a literal, tied to its digits."""
        table = self._tables[quantity] = {number: self.model.flag() for number in numbers}
        self.model.exactly(1, list(table.values()))
        for place, cell in enumerate(reversed(quantity.cells)):
            for pip, shown in self.faces(cell).items():
                having = [flag for number, flag in table.items() if number // 10**place % 10 == pip]
                self.model.exactly(1, [*having, ~shown])
        if quantity.short and quantity.high < BASE:
            for number, flag in table.items():
                self.model.add(quantity.value == number).only_enforce_if(flag)
                self.model.add(quantity.value != number).only_enforce_if(~flag)


def _domain(intervals: list[Interval]) -> Domain:
    return Domain.from_intervals([list(each) for each in intervals])
