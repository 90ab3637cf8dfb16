"""A grid as it was read, and the pips in its cells."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from solvers.core.cases import Expected
from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.text import Line
from solvers.core.words import counted, quoted
from solvers.dominoes.number_grids.grid import UNKNOWN, PipRows
from solvers.dominoes.number_grids.text.sets import WholeSets, whole_sets
from solvers.dominoes.pieces import MAX_PIP, DoubleSet

HOLES = frozenset(["", "x", "#", "-", "–", "—", ".", "none", "null", "nan"])
NUMBER = re.compile(r"([0-9]+)(?:\.0+)?")  # spreadsheets write 3.0 in a column that has gaps
PACKED_CELL = re.compile(r"\[[0-9]+\]|.")
QUOTES = "\"'“”‘’"

_LINE = re.compile(r"^ *+[^\n]+", re.MULTILINE)
_PLAIN = {str(pip): pip for pip in range(MAX_PIP + 1)} | {"?": UNKNOWN}


class ParsedRow(NamedTuple):
    line: int
    cells: list[str]


@dataclass
class ParsedGrid:
    rows: PipRows
    line: int  # where it begins
    heading: list[Line] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    dominoes: DoubleSet | None = None  # where the format states it
    credit: str = ""
    expected: Expected | None = None

    @cached_property
    def sets(self) -> WholeSets | None:
        """The whole sets that the grid holds, if it is complete."""
        return whole_sets(self.rows)

    @property
    def is_exact(self) -> bool:
        return self.sets is not None and not self.sets.typos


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


def unpacked(line: int, packed: str) -> ParsedRow:
    if len(packed) > MAX_BOARD_SIDE * len("[255]"):
        raise too_large(line, "columns")
    return ParsedRow(line, [cell.strip("[]") or cell for cell in PACKED_CELL.findall(packed)])


def rectangle(rows: Sequence[ParsedRow]) -> PipRows:
    """The pips of rows that must be equally long. A whole set in one line may pass the limit."""
    if len(rows) == 1 and whole_sets(run := [_pips(rows[0])]):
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


def usual_length(rows: Sequence[ParsedRow]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


def _pips(row: ParsedRow) -> list[int | None]:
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
            else "is neither a whole number from 0 up nor a hole (X, #, - or .)"
        )
        raise PuzzleError(f"Line {line}, cell {column}: {quoted(cell)} {cause}.")
    return pip
