"""A grid as it was read, and the set that its numbers imply."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import isqrt
from typing import NamedTuple

from solvers.core.cases import Expected
from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.text import Line
from solvers.core.words import counted, quoted
from solvers.dominoes.grids.grid import UNKNOWN, Rows, cells_of_set
from solvers.dominoes.pieces import MAX_PIP, DoubleSet

HOLES = frozenset(["", "x", "-", "–", "—", ".", "none", "null", "nan"])
NUMBER = re.compile(r"([0-9]+)(?:\.0+)?")  # spreadsheets write 3.0 in a column that has gaps
PACKED_CELL = re.compile(r"\[[0-9]+\]|.")
MOST_CELLS = MAX_BOARD_SIDE**2
QUOTES = "\"'“”‘’"

_LINE = re.compile(r"^ *+[^\n]+", re.MULTILINE)
_PLAIN = {str(pip): pip for pip in range(MAX_PIP + 1)} | {"?": UNKNOWN}
_CELLS_PER_TYPO = 10


class Row(NamedTuple):
    line: int
    cells: list[str]


@dataclass
class Sheet:
    rows: Rows
    line: int  # where it begins
    heading: list[Line] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    dominoes: DoubleSet | None = None  # where the format states it
    credit: str = ""
    labelled: bool = False  # by a key that says it is a grid
    expected: Expected | None = None


def lines_of(content: str) -> Iterator[Line]:
    """The lines that are not empty, one at a time, so that a huge grid is refused early."""
    number, position = 1, 0
    for found in _LINE.finditer(content):
        number += content.count("\n", position, found.start())
        position = found.end()
        yield Line(number, found[0].rstrip(" "))


def too_large(line: int, what: str) -> PuzzleError:
    return PuzzleError(
        f"Line {line}: the grid has more than {MAX_BOARD_SIDE} {what}; "
        f"the limit is {MAX_BOARD_SIDE}×{MAX_BOARD_SIDE}."
    )


def unpacked(line: int, packed: str) -> Row:
    if len(packed) > MAX_BOARD_SIDE * len("[255]"):
        raise too_large(line, "columns")
    return Row(line, [cell.strip("[]") or cell for cell in PACKED_CELL.findall(packed)])


def rectangle(rows: Sequence[Row]) -> Rows:
    """The pips of rows that must be equally long. A whole set in one line may pass the limit."""
    if (
        len(rows) == 1
        and may_be_a_set(len(rows[0].cells))
        and is_whole_set(run := [_pips(rows[0])])
    ):
        return run
    if len(rows) > MAX_BOARD_SIDE:
        raise too_large(rows[MAX_BOARD_SIDE].line, "rows")
    width = usual_length(rows)
    for number, (line, cells) in enumerate(rows, 1):
        if len(cells) > MAX_BOARD_SIDE:
            raise too_large(line, "columns")
        if len(cells) != width:
            usual = next(place for place, row in enumerate(rows, 1) if len(row.cells) == width)
            advice = " Write X for a hole." if len(cells) < width else ""
            raise PuzzleError(
                f"Line {line}: row {number} has {counted(len(cells), 'cell')}, "
                f"but row {usual} has {width}.{advice}"
            )
    pips = [_pips(row) for row in rows]
    if all(pip in (None, UNKNOWN) for row in pips for pip in row):
        raise PuzzleError(f"Line {rows[0].line}: the grid holds no numbers.")
    return pips


def usual_length(rows: Sequence[Row]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


def inferred_set(rows: Rows) -> DoubleSet:
    """The set that the grid is the right size for, allowing for typos; or else its range."""
    counts = _counts(rows)
    pips = counts.keys() - {UNKNOWN}
    return _full_set(counts) or DoubleSet(max(pips), min(1, *pips))


def is_complete(rows: Rows) -> bool:
    return len(rows) > 1 and is_whole_set(rows)


def is_whole_set(rows: Rows) -> bool:
    return _full_set(_counts(rows)) is not None


def may_be_a_set(cells: int) -> bool:
    """Whether some double-n set has this many halves."""
    return 0 < cells <= MOST_CELLS and isqrt(cells) * (isqrt(cells) + 1) == cells


def is_overfull(rows: Rows) -> bool:
    dominoes = inferred_set(rows)
    return _counts(rows).total() > cells_of_set(dominoes.highest, dominoes.lowest)


def _counts(rows: Rows) -> Counter[int]:
    return Counter(pip for row in rows for pip in row if pip is not None)


def _full_set(counts: Counter[int]) -> DoubleSet | None:
    cells = counts.total()
    numbers, unknown = isqrt(cells), counts[UNKNOWN]
    counts = counts - Counter({UNKNOWN: unknown})
    if not (counts and may_be_a_set(cells)):
        return None

    def missing(lowest: int) -> int:
        pips = range(lowest, lowest + numbers)
        return sum(max(0, numbers + 1 - counts[pip]) for pip in pips) - unknown

    lowest = min((0, 1, min(counts)), key=missing)
    highest = lowest + numbers - 1
    in_range = lowest in counts and highest in counts and len(counts) == numbers
    in_range = in_range and (min(counts), max(counts)) == (lowest, highest)
    if highest <= MAX_PIP and (in_range or missing(lowest) <= cells // _CELLS_PER_TYPO):
        return DoubleSet(highest, lowest)
    return None


def _pips(row: Row) -> list[int | None]:
    return [
        _PLAIN[cell] if cell in _PLAIN else _unusual_pip(cell, row.line, column)
        for column, cell in enumerate(row.cells, 1)
    ]


def _unusual_pip(cell: str, line: int, column: int) -> int | None:
    if cell.lower() in HOLES:
        return None
    number = NUMBER.fullmatch(cell)
    pip = _PLAIN.get(number[1].lstrip("0") or "0") if number else None
    if pip is None:
        cause = (
            f"is above {MAX_PIP}, the largest pip"
            if number
            else "is neither a whole number from 0 up nor a hole (X, - or .)"
        )
        raise PuzzleError(f"Line {line}, cell {column}: {quoted(cell)} {cause}.")
    return pip
