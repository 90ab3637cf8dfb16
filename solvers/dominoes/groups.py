"""The groups of cells that rules speak of."""

from typing import Literal

from solvers.document import Value
from solvers.dominoes.pieces import Cell

Shape = Literal["area", "path", "ring"]


class Region(Value, frozen=True):
    """Named cells. An area is read in reading order; a path or a ring in the order drawn."""

    name: str
    cells: tuple[Cell, ...] = ()
    shape: Shape = "area"


class Rectangle(Value, frozen=True):
    """Rows and columns count from 0, and all four bounds are inside."""

    top: int
    left: int
    bottom: int
    right: int


class Groups(Value, frozen=True):
    """A union of groups, in the order of these fields, each cut down to `within`."""

    rows: bool = False
    columns: bool = False
    diagonals: bool = False
    board: bool = False
    regions: tuple[str, ...] = ()
    within: Rectangle | None = None
