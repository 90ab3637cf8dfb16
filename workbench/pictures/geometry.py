"""Places in a picture, in pixels from its top left corner."""

import math
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from solvers.rules.groups import Cell

Numbers: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def about(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def contains(self, other: "Box") -> bool:
        return self.holds(other.left, other.top) and self.holds(other.right, other.bottom)

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


class Lattice(NamedTuple):
    """The top left corner of the cell (0, 0), and the size of every cell."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def through(cls, xs: Numbers, ys: Numbers, near: "Lattice") -> "Lattice":
        """The lattice that has these points for middles of cells, as nearly as can be."""
        rows, columns = near.cells_at(xs, ys)
        x, width = _line(columns, xs, near.width)
        y, height = _line(rows, ys, near.height)
        return cls(x, y, width, height)

    def point(self, row: float, column: float) -> tuple[float, float]:
        return self.x + column * self.width, self.y + row * self.height

    def middle(self, cell: Cell) -> tuple[float, float]:
        return self.point(cell[0] + 0.5, cell[1] + 0.5)

    def box(self, cell: Cell) -> Box:
        return Box.about(*self.middle(cell), self.width, self.height)

    def cell_at(self, x: float, y: float) -> Cell:
        return math.floor((y - self.y) / self.height), math.floor((x - self.x) / self.width)

    def cells_at(self, xs: Numbers, ys: Numbers) -> tuple[Indices, Indices]:
        rows, columns = (ys - self.y) // self.height, (xs - self.x) // self.width
        return rows.astype(np.intp), columns.astype(np.intp)

    def strays(self, xs: Numbers, ys: Numbers) -> Numbers:
        """How far each point is from the middle of its cell, as a share of the cell."""
        across, down = (xs - self.x) / self.width % 1, (ys - self.y) / self.height % 1
        distances: Numbers = np.maximum(abs(across - 0.5), abs(down - 0.5))
        return distances

    def cells_in(self, box: Box) -> list[Cell]:
        """The cells whose middles lie in the box, in reading order."""
        top, left = self.cell_at(box.left + self.width / 2, box.top + self.height / 2)
        bottom, right = self.cell_at(box.right - self.width / 2, box.bottom - self.height / 2)
        return [(r, c) for r in range(top, bottom + 1) for c in range(left, right + 1)]


def _line(steps: Indices, places: Numbers, usual: float) -> tuple[float, float]:
    """Where the cells begin, and their size. That is `usual` if the places are all in one."""
    length = float(np.polyfit(steps, places, 1)[0]) if np.ptp(steps) else usual
    return float((places - (steps + 0.5) * length).mean()), length
