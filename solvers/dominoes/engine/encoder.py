"""The vocabulary in which rules state themselves to CP-SAT."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import prod

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model import Domain
from ortools.sat.python.cp_model_helper import Literal

from solvers.control import Control
from solvers.dominoes.board import Board
from solvers.dominoes.engine.tiling import Tiling, total_of
from solvers.dominoes.model import Arrangement
from solvers.dominoes.pieces import Cell
from solvers.dominoes.rules.numbers import Allowed
from solvers.errors import PuzzleError

_MOST_TABLED = 3000  # candidate numbers for one group that each get a literal
_SHORT = 9999
_MOST_RANGE = 2**61  # CP-SAT refuses a model whose ranges add up beyond 64 bits


@dataclass(frozen=True, eq=False)
class Quantity:
    """A measure of some cells."""

    value: cp_model.IntVar
    low: int
    high: int
    cells: tuple[Cell, ...]
    # What orders are stated on. CP-SAT subtracts two variables' domains value by value, which
    # for long squares or primes takes gigabytes, so a long number is compared by its digits.
    rank: cp_model.LinearExpr
    can_be: Callable[[int], bool] | None = None  # false for values that the pips cannot make
    in_digits: bool = False


class Encoder(Tiling):
    """Methods that return a literal make it true exactly when the statement is."""

    def __init__(self, board: Board, fixed: Arrangement, control: Control) -> None:
        super().__init__(board, fixed, control)
        self.shared: Quantity | None = None  # the value that an objective is about
        self._quantities: dict[tuple[str, tuple[Cell, ...]], Quantity] = {}
        self._tables: dict[Quantity, dict[int, Literal]] = {}
        self._distinct: list[Sequence[Quantity]] = []
        self._range = 0

    def total(self, cells: tuple[Cell, ...]) -> Quantity:
        return self._once("total", cells, lambda: self._weighted(cells, [1] * len(cells), False))

    def number(self, cells: tuple[Cell, ...]) -> Quantity:
        places = [10**place for place in reversed(range(len(cells)))]
        return self._once("number", cells, lambda: self._weighted(cells, places, True))

    def product(self, cells: tuple[Cell, ...]) -> Quantity:
        def multiply() -> Quantity:
            so_far = self.total(cells[:1])
            for cell in cells[1:]:
                factor = self.total((cell,))
                low, high = so_far.low * factor.low, so_far.high * factor.high
                value = self._integer(low, high)
                self.model.add_multiplication_equality(value, [so_far.value, factor.value])
                so_far = Quantity(value, low, high, cells, value)
            pips = prod({pip or 1 for cell in cells for pip in self.faces(cell)})
            return replace(so_far, can_be=lambda n: n == 0 or pow(pips, n.bit_length(), n) == 0)

        return self._once("product", cells, multiply)

    def require(self, quantity: Quantity, allowed: Allowed) -> None:
        value, domain = self._restated(quantity, allowed)
        scattered = not allowed.modulus and all(low == high for low, high in allowed.intervals)
        if quantity.in_digits and scattered and domain.size() <= _MOST_TABLED:
            self._tabulate(quantity, _members(domain))
        self.model.add_linear_expression_in_domain(value, domain)

    def meets(self, quantity: Quantity, allowed: Allowed) -> Literal:
        return self._within(*self._restated(quantity, allowed))

    def equals(self, quantity: Quantity, value: int) -> Literal:
        return self._within(quantity.value, Domain(value, value))

    def less(self, one: Quantity, other: Quantity) -> Literal:
        return self._within(other.rank - one.rank, Domain.greater_or_equal(1))

    def at_most(self, count: int, literals: Sequence[Literal]) -> Literal:
        if count >= len(literals):
            return self.true
        return self._within(total_of(literals), Domain.lower_or_equal(count))

    def all_of(self, literals: Sequence[Literal]) -> Literal:
        every = self.flag()
        self.model.add_bool_and(literals).only_enforce_if(every)
        self.model.add_bool_or([every, *(~literal for literal in literals)])
        return every

    def same_pip(self, one: Cell, other: Cell, unless: Literal) -> None:
        self.control.check()
        for first, second in (one, other), (other, one):
            for pip, shown in self.faces(first).items():
                self.model.add_bool_or([unless, ~shown, self.shows(second, pip)])

    def all_equal(self, series: Sequence[Quantity]) -> Quantity:
        """Returns the value that they share."""
        for one, other in pairwise(series):
            self.control.check()
            self.model.add(one.value == other.value)
            if len(one.cells) == len(other.cells) == 1:
                self.same_pip(one.cells[0], other.cells[0], unless=~self.true)
        return series[0]

    def all_different(self, series: Sequence[Quantity]) -> None:
        self._distinct.append(series)  # stated last, when it is known which have tables

    def ascending(self, series: Sequence[Quantity]) -> None:
        for one, other in pairwise(series):
            self.control.check()
            self.model.add(one.rank < other.rank)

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
            return
        if any(len(each.cells) > 1 for each in series):
            self.model.add_all_different([each.value for each in series])
            return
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
            times = self._integer(0, len(flags))
            self.model.add(times == total_of(flags))
            for digit in digits:
                halves[int(digit)].append(times)
        self.balance_pips([cell for cell in self.board.cells if cell not in spelt], halves)

    def _once(self, kind: str, cells: tuple[Cell, ...], make: Callable[[], Quantity]) -> Quantity:
        """Rules that measure the same thing share its variable, and so what is learnt of it."""
        if (kind, cells) not in self._quantities:
            self._quantities[kind, cells] = make()
        return self._quantities[kind, cells]

    def _integer(self, low: int, high: int) -> cp_model.IntVar:
        self.control.check()
        self._range += high
        if self._range > _MOST_RANGE:
            raise PuzzleError("The rules hold too many long numbers for the solver.")
        return self.model.new_int_var(low, high, "")

    def _weighted(self, cells: tuple[Cell, ...], weights: list[int], in_digits: bool) -> Quantity:
        low = high = 0
        literals: list[Literal] = []
        factors: list[int] = []
        for cell, weight in zip(cells, weights, strict=True):
            self.control.check()
            faces = self.faces(cell)
            low, high = low + weight * min(faces), high + weight * max(faces)
            literals += faces.values()
            factors += [weight * pip for pip in faces]
        value = self._integer(low, high)
        terms = cp_model.LinearExpr.weighted_sum(literals, factors)
        self.model.add(value == terms)
        if not in_digits:
            return Quantity(value, low, high, cells, value)
        digits = [set(map(str, self.faces(cell))) for cell in cells]

        def spelt(number: int) -> bool:
            return all(map(set.__contains__, digits, str(number).zfill(len(cells))))

        return Quantity(value, low, high, cells, value if high <= _SHORT else terms, spelt, True)

    def _restated(self, quantity: Quantity, allowed: Allowed) -> tuple[cp_model.IntVar, Domain]:
        """A variable, and the domain that it is in exactly when the quantity is allowed."""
        self.control.check()
        intervals = [[low, high] for low, high in allowed.intervals if low <= high]
        if quantity.can_be and not allowed.modulus:
            intervals = [
                span for span in intervals if span[0] < span[1] or quantity.can_be(span[0])
            ]
        domain = Domain.from_intervals(intervals)
        if not 0 < allowed.modulus <= quantity.high:
            return quantity.value, domain.intersection_with(Domain(quantity.low, quantity.high))
        if quantity.in_digits and 10 % allowed.modulus == 0:
            quantity = self.total(quantity.cells[-1:])
        quotient = self._integer(0, quantity.high // allowed.modulus)
        remainder = self._integer(0, allowed.modulus - 1)
        self.model.add(quantity.value == allowed.modulus * quotient + remainder)
        return remainder, domain

    def _within(self, expression: cp_model.LinearExpr, domain: Domain) -> Literal:
        inside = self.flag()
        add = self.model.add_linear_expression_in_domain
        add(expression, domain).only_enforce_if(inside)
        add(expression, domain.complement()).only_enforce_if(~inside)
        return inside

    def _tabulate(self, quantity: Quantity, numbers: list[int]) -> None:
        """Give each number a literal, tied to its digits."""
        table = self._tables[quantity] = {number: self.flag() for number in numbers}
        self.exactly(1, list(table.values()))
        for place, cell in enumerate(reversed(quantity.cells)):
            for pip, shown in self.faces(cell).items():
                having = [flag for number, flag in table.items() if number // 10**place % 10 == pip]
                self.exactly(1, [*having, ~shown])
        if quantity.high <= _SHORT:
            for number, flag in table.items():
                self.model.add(quantity.value == number).only_enforce_if(flag)
                self.model.add(quantity.value != number).only_enforce_if(~flag)


def _members(domain: Domain) -> list[int]:
    bounds = domain.flattened_intervals()
    spans = zip(bounds[::2], bounds[1::2], strict=True)
    return [number for low, high in spans for number in range(low, high + 1)]
