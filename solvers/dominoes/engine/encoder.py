"""The vocabulary in which rules state themselves to CP-SAT."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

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
_MOST_SCANNED = 200_000
_MOST_RANGE = 2**61  # CP-SAT refuses a model whose ranges add up beyond 64 bits


@dataclass(frozen=True, eq=False)
class Quantity:
    """A measure of some cells."""

    value: cp_model.IntVar
    low: int
    high: int
    cells: tuple[Cell, ...]
    in_digits: bool = False


class Encoder(Tiling):
    """Methods that return a literal make it true exactly when the statement is."""

    def __init__(self, board: Board, fixed: Arrangement, control: Control) -> None:
        super().__init__(board, fixed, control)
        self.shared: Quantity | None = None  # the value that an objective is about
        self._quantities: dict[tuple[str, tuple[Cell, ...]], Quantity] = {}
        self._tables: dict[Quantity, dict[int, Literal]] = {}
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
                so_far = Quantity(value, low, high, cells)
            return so_far

        return self._once("product", cells, multiply)

    def require(self, quantity: Quantity, allowed: Allowed) -> None:
        value, domain = self._restated(quantity, allowed)
        if quantity.in_digits and not allowed.modulus and domain.size() <= _MOST_SCANNED:
            domain = self._tabulate(quantity, domain)
        self.model.add_linear_expression_in_domain(value, domain)

    def meets(self, quantity: Quantity, allowed: Allowed) -> Literal:
        return self._within(*self._restated(quantity, allowed))

    def equals(self, quantity: Quantity, value: int) -> Literal:
        return self._within(quantity.value, Domain(value, value))

    def less(self, one: Quantity, other: Quantity) -> Literal:
        return self._within(other.value - one.value, Domain.greater_or_equal(1))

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

    def ascending(self, series: Sequence[Quantity]) -> None:
        for one, other in pairwise(series):
            self.control.check()
            self.model.add(one.value < other.value)

    def tie_numbers_to_set(self) -> None:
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
        self.model.add(value == cp_model.LinearExpr.weighted_sum(literals, factors))
        return Quantity(value, low, high, cells, in_digits)

    def _restated(self, quantity: Quantity, allowed: Allowed) -> tuple[cp_model.IntVar, Domain]:
        """A variable, and the domain that it is in exactly when the quantity is allowed."""
        self.control.check()
        intervals = [[low, high] for low, high in allowed.intervals if low <= high]
        domain = Domain.from_intervals(intervals)
        if not 0 < allowed.modulus <= quantity.high:
            return quantity.value, domain.intersection_with(Domain(quantity.low, quantity.high))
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

    def _tabulate(self, quantity: Quantity, domain: Domain) -> Domain:
        """Keep the numbers that the pips can spell, and if few, tie each to its digits."""
        cells, bounds = quantity.cells, domain.flattened_intervals()
        spellable = [set(map(str, self.faces(cell))) for cell in cells]
        numbers = []
        for low, high in zip(bounds[::2], bounds[1::2], strict=True):
            for number in range(low, high + 1):
                self.control.check()
                if all(map(set.__contains__, spellable, str(number).zfill(len(cells)))):
                    numbers.append(number)
        if len(numbers) <= _MOST_TABLED:
            chosen = {str(number).zfill(len(cells)): self.flag() for number in numbers}
            self._tables[quantity] = dict(zip(numbers, chosen.values(), strict=True))
            self.exactly(1, list(chosen.values()))
            for digits, flag in chosen.items():
                self.model.add(quantity.value == int(digits)).only_enforce_if(flag)
                self.model.add(quantity.value != int(digits)).only_enforce_if(~flag)
            for place, cell in enumerate(cells):
                for pip, shown in self.faces(cell).items():
                    having = [flag for digits, flag in chosen.items() if int(digits[place]) == pip]
                    self.exactly(1, [*having, ~shown])
        return Domain.from_values(numbers)
