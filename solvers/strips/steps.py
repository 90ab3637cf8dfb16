"""A board as a walk from left to right.

An upright strip fills its column, so flat strips can only lie in blocks of five by five. Every
layout is therefore a walk of steps, each one upright strip or one block.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from solvers.strips.digits import DIGITS, GLYPHS
from solvers.strips.model import (
    BLANK,
    LENGTH,
    Arrangement,
    Placement,
    Puzzle,
    Rows,
    Square,
    shape,
    transposed,
)

Columns: TypeAlias = tuple[str, ...]
# What one part of the board may show: each choice is a digit (or "") with its columns.
DigitChoices: TypeAlias = tuple[tuple[str, Columns], ...]


class Stand(NamedTuple):
    """Where a walk has got to."""

    column: int
    slot: int  # the next to be chosen
    pending: Columns  # chosen already, and not yet covered


START = Stand(0, 0, ())


class StripPlace(NamedTuple):
    """The place of one strip, and the squares wanted there from the top or the left."""

    row: int
    column: int
    upright: bool
    squares: str

    @property
    def cells(self) -> tuple[Square, ...]:
        return Placement(0, self.row, self.column, self.upright).cells


class LatticeStep(NamedTuple):
    column: int
    upright: bool
    lines: tuple[str, ...]  # the squares wanted of each strip: one line, or five
    digits: str  # those that begin in this step
    to: Stand

    @property
    def spots(self) -> list[StripPlace]:
        return [
            StripPlace(row, self.column, self.upright, line) for row, line in enumerate(self.lines)
        ]


def number_slots(choices: Iterable[str]) -> tuple[DigitChoices, ...]:
    """The slots for a number, where `choices` holds the digits allowed in each place."""
    *front, last = choices
    return (*(_digit_slot(digits, (BLANK,)) for digits in front), _digit_slot(last, ()))


def any_number_slots(digits: int) -> tuple[DigitChoices, ...]:
    return number_slots([DIGITS[1:] if digits > 1 else DIGITS, *[DIGITS] * (digits - 1)])


def picture_slots(rows: Rows) -> tuple[DigitChoices, ...]:
    return ((("", transposed(rows)),),)


@lru_cache(maxsize=64)
def _digit_slot(digits: str, gap: Columns) -> DigitChoices:
    return tuple((digit, transposed(GLYPHS[digit]) + gap) for digit in digits)


_rows_of_block = lru_cache(maxsize=4096)(transposed)


class Walks:
    """The steps that fit round a puzzle's pins, whatever colours the strips have."""

    def __init__(self, puzzle: Puzzle, slots: tuple[DigitChoices, ...]) -> None:
        self.width = puzzle.width
        self._slots = slots
        self._puzzle = puzzle
        self._pins_over: dict[int, list[Placement]] = {}
        for pin in puzzle.pins:
            for column in {column for _, column in pin.cells}:
                self._pins_over.setdefault(column, []).append(pin)

    def steps(self, stand: Stand) -> Iterator[LatticeStep]:
        for upright, span in ((True, 1), (False, LENGTH)):
            if self._fits(stand.column, upright, span):
                for digits, columns, slot in self._ahead("", stand.pending, stand.slot, span):
                    lines = columns[:1] if upright else _rows_of_block(columns[:span])
                    to = Stand(stand.column + span, slot, columns[span:])
                    yield LatticeStep(stand.column, upright, lines, digits, to)

    def demand(self, step: LatticeStep) -> tuple[tuple[str, ...], int]:
        """The lines that loose strips must supply, and how many pinned squares are wrong."""
        pins = self._pins_over.get(step.column)
        if not pins:
            return step.lines, 0
        pinned = {pin.row: squares_of(self._puzzle, pin) for pin in pins}
        loose = tuple(line for row, line in enumerate(step.lines) if row not in pinned)
        return loose, sum(differences(line, step.lines[row]) for row, line in pinned.items())

    def _fits(self, left: int, upright: bool, span: int) -> bool:
        return left + span <= self.width and all(
            pin.upright == upright and pin.column == left
            for column in range(left, left + span)
            for pin in self._pins_over.get(column, ())
        )

    def _ahead(
        self, digits: str, columns: Columns, slot: int, span: int
    ) -> Iterator[tuple[str, Columns, int]]:
        if len(columns) >= span:
            yield digits, columns, slot
            return
        for digit, more in self._slots[slot]:
            yield from self._ahead(digits + digit, columns + more, slot + 1, span)


def squares_of(puzzle: Puzzle, placement: Placement) -> str:
    """A placed strip's squares, from the top or the left."""
    return puzzle.strips[placement.strip][:: -1 if placement.reversed else 1]


def spot_of(puzzle: Puzzle, placement: Placement) -> StripPlace:
    return StripPlace(
        placement.row, placement.column, placement.upright, squares_of(puzzle, placement)
    )


def differences(one: str, other: str) -> int:
    return sum(a != b for a, b in zip(one, other, strict=True))


def loose_strips(puzzle: Puzzle) -> dict[str, list[int]]:
    """The strips that are not pinned, by shape."""
    pinned = {pin.strip for pin in puzzle.pins}
    by_shape: dict[str, list[int]] = {}
    for index, strip in enumerate(puzzle.strips):
        if index not in pinned:
            by_shape.setdefault(shape(strip), []).append(index)
    return by_shape


def loose_spots(puzzle: Puzzle, steps: Iterable[LatticeStep]) -> list[StripPlace]:
    pinned: set[Square] = {(pin.row, pin.column) for pin in puzzle.pins}
    return [spot for step in steps for spot in step.spots if (spot.row, spot.column) not in pinned]


def place(puzzle: Puzzle, strip: int, spot: StripPlace) -> Placement:
    """The strip on the spot, whichever way round suits it better."""
    squares = puzzle.strips[strip]
    turned = differences(squares[::-1], spot.squares) < differences(squares, spot.squares)
    return Placement(strip, spot.row, spot.column, spot.upright, turned)


def arrangement_of(puzzle: Puzzle, walk: Iterable[LatticeStep]) -> Arrangement:
    """The loose strips along a walk that they fit exactly."""
    stock = loose_strips(puzzle)
    return tuple(
        place(puzzle, stock[shape(spot.squares)].pop(0), spot) for spot in loose_spots(puzzle, walk)
    )
