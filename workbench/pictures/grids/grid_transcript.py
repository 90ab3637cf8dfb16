"""A number grid as it was read, and what its numbers say of each other."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from math import isqrt
from typing import Self

from solvers.core.words import counted, listed
from solvers.rules.groups import Cell
from workbench.pictures.transcript import REMOVE, Doubt, Spot, Transcript

_MOST_COPIES = 4
_MOST_NAMED = 4


@dataclass(frozen=True)
class GridTranscript(Transcript):
    numbers: Mapping[Cell, int]

    @property
    def cells(self) -> Collection[Cell]:
        return self.numbers

    @property
    def summary(self) -> str:
        rows = self._rows()
        holes = len(rows) * len(rows[0]) - len(self.numbers)
        grid = f"a number grid of {counted(len(rows), 'row')} and {counted(len(rows[0]), 'column')}"
        return f"{grid}, with {counted(holes, 'hole')}" if holes else grid

    def advice(self, spot: Spot) -> str:
        return "Type its number, or press Delete for a hole."

    def as_text(self) -> str:
        return json.dumps({"grid": self._rows()})

    def _cell_text(self, cell: Cell) -> str:
        return str(self.numbers.get(cell, ""))

    def _with(self, spot: Spot, typed: str) -> Self | None:
        assert isinstance(spot.key, tuple)
        others = {cell: number for cell, number in self.numbers.items() if cell != spot.key}
        if typed == REMOVE and others:
            return replace(self, numbers=others)
        if re.fullmatch("[0-9]|[1-9][0-9]", typed):
            return replace(self, numbers=others | {spot.key: int(typed)})
        return None

    def _misfits(self) -> Iterator[Doubt]:
        found, wanted = Counter(self.numbers.values()), nearest_set(self.numbers.values())
        if found == wanted:
            return
        surplus, lacking = found - wanted, wanted - found
        parts = [_excess("too many", surplus), _excess("too few", lacking)]
        yield Doubt(None, f"The numbers make no whole set: {'; '.join(filter(None, parts))}.")
        # If cells are marked already, they are the likelier cause, and more marks would bury them.
        if found.total() >= wanted.total() and self.checked >= self.unsure.keys():
            for cell, number in self.numbers.items():
                if number in surplus:
                    yield Doubt(Spot("cell", cell), f"The grid has too many {number}s.")

    def _rows(self) -> list[list[int | None]]:
        rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*self.cells, strict=True))
        return [[self.numbers.get((row, column)) for column in columns] for row in rows]


def nearest_set(numbers: Collection[int]) -> Counter[int]:
    """How often each number is in the whole sets of dominoes that these come closest to."""
    found, sets = Counter(numbers), []
    for copies in range(1, _MOST_COPIES + 1):
        fewest = max(2, isqrt(len(numbers) // copies) - 1)
        for kinds in range(fewest, fewest + 3):
            for lowest in (0, 1):
                each = copies * (kinds + 1)
                sets.append(Counter(dict.fromkeys(range(lowest, lowest + kinds), each)))
    return min(sets, key=lambda wanted: (found - wanted).total() + (wanted - found).total())


def makes_a_set(numbers: Collection[int]) -> bool:
    return Counter(numbers) == nearest_set(numbers)


def may_fill_a_set(cells: int) -> bool:
    return isqrt(cells) * (isqrt(cells) + 1) == cells


def _excess(words: str, numbers: Counter[int]) -> str:
    named = [f"{number}s" for number in sorted(numbers)]
    if len(named) > _MOST_NAMED:
        named[_MOST_NAMED - 1 :] = ["others"]
    return f"{words} {listed(named)}" if named else ""
