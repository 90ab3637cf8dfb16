"""What can be measured of a group, and its value on a board."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from math import prod
from typing import TYPE_CHECKING, Literal

from solvers.core.words import listed
from solvers.dominoes.pieces import Cell
from solvers.rules.cards.base import GroupRule, Reading, capital
from solvers.rules.groups import Group

if TYPE_CHECKING:
    from solvers.dominoes.board import Board
    from solvers.dominoes.layout import Layout
    from solvers.rules.encoding.quantities import Encoder, Quantity

MeasureName = Literal["sum", "product", "number", "digits", "pips"]

MAX_DIGITS = 15


@dataclass(frozen=True)
class Measure:
    label: str  # in menus
    one: str  # in a sentence, about the group {}
    many: str
    of: Callable[[Sequence[int]], int]  # never falls when a pip rises
    encode: Callable[[Encoder, tuple[Cell, ...]], Quantity]
    digits: bool = False  # whether pips are read as digits
    no_leading_zero: bool = False
    single: bool = False  # whether each pip is a value of its own

    def parts(self, group: Group) -> list[tuple[Cell, ...]]:
        """The runs of cells that each have a value."""
        return [(cell,) for cell in group.cells] if self.single else [group.cells]

    def value(self, layout: Layout, cells: Sequence[Cell]) -> int | None:
        pips = [pip for cell in cells if (pip := layout.pip(cell)) is not None]
        return self.of(pips) if len(pips) == len(cells) else None

    def span(self, known: Layout | Board, cells: Iterable[Cell]) -> tuple[int, int]:
        """The least and the most that the value can come to."""
        lows, highs = zip(*map(known.span, cells), strict=True)
        return self.of(lows), self.of(highs)

    def spoiled(self, layout: Layout, cells: Sequence[Cell]) -> bool:
        """Whether the cells begin with a 0 that this measure forbids."""
        return self.no_leading_zero and len(cells) > 1 and layout.pip(cells[0]) == 0

    def text(self, layout: Layout, cells: Sequence[Cell]) -> str:
        value = self.value(layout, cells)
        return "" if value is None else str(value).zfill(len(cells) if self.digits else 0)


def _read(digits: Sequence[int]) -> int:
    return reduce(lambda number, digit: 10 * number + digit, digits, 0)


MEASURES: dict[MeasureName, Measure] = {
    "sum": Measure("sum", "the sum of {}", "the sums of {}", sum, lambda e, cells: e.total(cells)),
    "product": Measure(
        "product",
        "the product of {}",
        "the products of {}",
        prod,
        lambda e, cells: e.product(cells),
    ),
    "number": Measure(
        "number it reads as",
        "the number in {}",
        "the numbers in {}",
        _read,
        lambda e, cells: e.number(cells),
        digits=True,
        no_leading_zero=True,
    ),
    "digits": Measure(
        "number, leading zero allowed",
        "the number in {}",
        "the numbers in {}",
        _read,
        lambda e, cells: e.number(cells),
        digits=True,
    ),
    "pips": Measure(
        "single pips",
        "every pip in {}",
        "the pips in {}",
        sum,
        lambda e, cells: e.total(cells),
        single=True,
    ),
}


class MeasureRule(GroupRule, frozen=True):
    measure: MeasureName

    @property
    def gauge(self) -> Measure:
        return MEASURES[self.measure]

    def term(self, board: Board, subject: str, many: bool = False) -> str:
        """`the number in each column (read downwards)`, from `each column`."""
        gauge = self.gauge
        notes = []
        if gauge.digits and (ways := board.directions(self.groups)):
            notes.append(f"read {listed(ways, 'or')}")
        if gauge.digits and not gauge.no_leading_zero:
            notes.append("leading zero allowed")
        words = (gauge.many if many else gauge.one).format(subject)
        return f"{words} ({', '.join(notes)})" if notes else words

    def fault(self, board: Board) -> str | None:
        return super().fault(board) or self.size_fault(board, MAX_DIGITS)

    def size_fault(self, board: Board, most_digits: int, purpose: str = "") -> str | None:
        gauge = self.gauge
        for group in () if gauge.single else board.groups(self.groups):
            highs = [board.span(cell)[1] for cell in group.cells]
            if gauge.digits and max(highs) > 9:
                return (
                    f"Pips above 9 cannot be read as digits, and {group.name} "
                    f"can hold a {max(highs)}."
                )
            if _too_long(gauge, highs, most_digits):
                return (
                    f"{capital(gauge.one.format(group.name))} can have more than {most_digits} "
                    f"digits, which is too long for the solver{purpose}."
                )
        return None

    def reading(self, layout: Layout, group: Group) -> Reading:
        text = "" if self.gauge.single else self.gauge.text(layout, group.cells)
        return Reading(group, "number" if self.gauge.digits else self.measure, text)

    def readings(self, layout: Layout) -> Iterable[Reading]:
        return [self.reading(layout, group) for group in layout.board.groups(self.groups)]

    def quantities(self, encoder: Encoder, group: Group) -> list[Quantity]:
        """The group's values in the model, with a leading zero ruled out where it is forbidden."""
        if self.gauge.no_leading_zero and len(group.cells) > 1:
            encoder.model.add_bool_or([~encoder.shows(group.cells[0], 0)])
        return [self.gauge.encode(encoder, cells) for cells in self.gauge.parts(group)]


def _too_long(gauge: Measure, highs: list[int], most_digits: int) -> bool:
    if gauge.digits:
        return len(highs) > most_digits
    # A product passes through its partial products, even if a later pip is 0.
    if gauge.of is prod:
        highs = [high for high in highs if high > 1][: 4 * most_digits]
    return bool(gauge.of(highs) >= 10**most_digits)
