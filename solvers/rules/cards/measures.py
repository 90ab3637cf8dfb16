"""What can be measured of a group."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import prod
from typing import Literal, Self

from msgspec.structs import replace

from solvers.core.words import capital, listed
from solvers.rules.cards import with_gaps
from solvers.rules.cards.base import GroupCard
from solvers.rules.expressions import Constant, Digits, Expression, Product, Shown, Sum
from solvers.rules.formulas.values import Item
from solvers.rules.groups import Group, Site
from solvers.rules.numbers import MAX_DIGITS
from solvers.rules.scope import Scope

MeasureName = Literal["sum", "product", "number", "digits", "pips", "filled"]


@dataclass(frozen=True)
class Measure:
    label: str  # in menus
    one: str  # in a sentence, about the group {}
    many: str
    of: Callable[[tuple[Site, ...]], Expression]  # where no cell may stay empty
    digits: bool = False  # whether pips are read as digits
    single: bool = False  # whether each pip is a value of its own

    def values(self, group: Group) -> tuple[Expression, ...]:
        parts = [(site,) for site in group.cells] if self.single else [group.cells]
        return tuple(map(self.of, parts))


def _sum(sites: tuple[Site, ...]) -> Expression:
    return Sum(tuple(map(Shown, sites))) if len(sites) > 1 else Shown(sites[0])


# fmt: off
MEASURES: dict[MeasureName, Measure] = {
    "sum": Measure("sum", "the sum of {}", "the sums of {}", _sum),
    "product": Measure(
        "product", "the product of {}", "the products of {}",
        lambda sites: Product(tuple(map(Shown, sites))),
    ),
    "number": Measure(
        "number it reads as", "the number in {}", "the numbers in {}",
        lambda sites: Digits(sites, leading_zero=False), digits=True,
    ),
    "digits": Measure(
        "number, leading zero allowed", "the number in {}", "the numbers in {}",
        lambda sites: Digits(sites, leading_zero=True), digits=True,
    ),
    "pips": Measure("single pips", "every pip in {}", "the pips in {}", _sum, single=True),
    "filled": Measure(
        "number of filled cells", "the number of filled cells in {}",
        "the numbers of filled cells in {}", lambda sites: Constant(len(sites)),
    ),
}
# fmt: on


class MeasureCard(GroupCard, frozen=True):
    measure: MeasureName

    @property
    def gauge(self) -> Measure:
        return MEASURES[self.measure]

    def values(self, scope: Scope) -> tuple[Expression, ...]:
        """The measured values of all the groups, in order."""
        groups = scope.groups(self.groups)
        return tuple(value for group in groups for value in self.gauge.values(group))

    def items(self, scope: Scope, groups: Iterable[Group]) -> list[Item]:
        """The measured values of some groups, where cells may stay empty."""
        return [item for each in groups for item in with_gaps.measured(scope, self.measure, each)]

    def with_leading_zeros(self) -> Self:
        return replace(self, measure="digits") if self.gauge.digits else self

    def term(self, scope: Scope, subject: str, many: bool = False) -> str:
        """The measure in words: `the number in each column (read downwards)` for `each column`."""
        gauge = self.gauge
        notes = []
        if gauge.digits and (ways := scope.directions(self.groups)):
            notes.append(f"read {listed(ways, 'or')}")
        if self.measure == "digits":
            notes.append("leading zero allowed")
        words = (gauge.many if many else gauge.one).replace("pip", scope.unit).format(subject)
        return f"{words} ({', '.join(notes)})" if notes else words

    def fault(self, scope: Scope) -> str | None:
        return super().fault(scope) or self.size_fault(scope, MAX_DIGITS)

    def size_fault(self, scope: Scope, most_digits: int, purpose: str = "") -> str | None:
        gauge = self.gauge
        for group in () if gauge.single else scope.groups(self.groups):
            highs = list(map(scope.highest, group.cells))
            if gauge.digits and max(highs) > 9:
                return (
                    f"Pips above 9 cannot be read as digits, and {group.name} "
                    f"can hold a {max(highs)}."
                )
            if self._too_long(highs, most_digits):
                return (
                    f"{capital(gauge.one.format(group.name))} can have more than {most_digits} "
                    f"digits, which is too long for the solver{purpose}."
                )
        return None

    def _too_long(self, highs: list[int], most_digits: int) -> bool:
        if self.gauge.digits:
            return len(highs) > most_digits
        # A product passes through its partial products, even if a later pip is 0.
        factors = [high for high in highs if high > 1][: 4 * most_digits]
        return bool((prod(factors) if self.measure == "product" else sum(highs)) >= 10**most_digits)
