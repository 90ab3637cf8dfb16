"""The plain number grid that the engines work on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from solvers.board.geometry import Edge
from solvers.dominoes.pieces import Domino
from solvers.rules.groups import Cell

Slot: TypeAlias = Edge
PipRows: TypeAlias = Sequence[Sequence[int | None]]  # None is a hole
UNKNOWN = -1  # in rows that were read: a cell whose pip is not given

TASK = "Draw the seams that divide the grid into dominoes, using none twice."


@dataclass(frozen=True)
class Grid:
    """Pips to divide into dominoes. Each is used at most once, and exactly once if all fit."""

    rows: PipRows
    dominoes: Sequence[Domino]
    walls: frozenset[Slot] = frozenset()

    @cached_property
    def pips(self) -> dict[Cell, int]:
        """The pip of each cell, in reading order."""
        return {
            (row, column): pip
            for row, line in enumerate(self.rows)
            for column, pip in enumerate(line)
            if pip is not None
        }

    @property
    def needs_whole_set(self) -> bool:
        return len(self.pips) >= 2 * len(self.dominoes)


def cells_of_set(highest: int, lowest: int = 0) -> int:
    numbers = highest - lowest + 1
    return numbers * (numbers + 1)


def slots_around(cell: Cell) -> Iterator[Slot]:
    """The four slots that would cover a cell on an endless board."""
    row, column = cell
    yield (row - 1, column), cell
    yield (row, column - 1), cell
    yield cell, (row, column + 1)
    yield cell, (row + 1, column)
