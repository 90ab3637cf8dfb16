"""Moving and turning cells of a square grid. They keep their order."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from solvers.core.document import Cell

Cells: TypeAlias = tuple[tuple[int, int], ...]


def corner_of(cells: Sequence[Cell]) -> tuple[int, int]:
    """The top row and the left column."""
    return min(cell[0] for cell in cells), min(cell[1] for cell in cells)


def extent(shape: Sequence[Cell]) -> tuple[int, int]:
    """The height and the width of cells that are in the top left corner."""
    return 1 + max(cell[0] for cell in shape), 1 + max(cell[1] for cell in shape)


def shifted(cells: Iterable[Cell], down: int, right: int) -> Cells:
    return tuple((cell[0] + down, cell[1] + right) for cell in cells)


def oriented(cells: Iterable[Cell], turns: int = 0, flipped: bool = False) -> Cells:
    """Mirrored left for right and then turned clockwise, in the top left corner."""
    moved = [(cell[0], -cell[1] if flipped else cell[1]) for cell in cells]
    for _ in range(turns % 4):
        moved = [(column, -row) for row, column in moved]
    top, left = corner_of(moved)
    return shifted(moved, -top, -left)
