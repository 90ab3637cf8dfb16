"""Which cells a piece takes. A board's size is (rows, columns), and cells keep their order."""

import math
from collections.abc import Iterator
from typing import TypeAlias

from PySide6.QtCore import QLineF, QPointF, QRectF

from solvers.board.geometry import corner_of, extent, shifted
from solvers.board.motion import oriented
from solvers.core.document import Cell
from workbench.painting.draw import CELL, cell_rect, grown

Footprint: TypeAlias = tuple[Cell, ...]
Size: TypeAlias = tuple[int, int]

_MOST_TRIED = 12  # places for one turn of a large piece


def is_on_board(cell: Cell, size: Size) -> bool:
    return 0 <= cell[0] < size[0] and 0 <= cell[1] < size[1]


def is_near(point: QPointF, size: Size) -> bool:
    return grown(QRectF(0, 0, size[1] * CELL, size[0] * CELL), CELL / 3).contains(point)


def nearest_cells(centre: QPointF, shape: Footprint, size: Size) -> Footprint:
    """The cells of an `oriented` shape nearest to `centre`, kept on the board if it fits."""
    high, wide = extent(shape)
    top = max(0, min(math.floor(centre.y() / CELL - high / 2 + 0.5), size[0] - high))
    left = max(0, min(math.floor(centre.x() / CELL - wide / 2 + 0.5), size[1] - wide))
    return shifted(shape, top, left)


def covering(cell: Cell, centre: QPointF, shape: Footprint, size: Size) -> list[Footprint]:
    """The places on the board in which a shape covers a cell, the nearest to `centre` first."""
    high, wide = extent(shape)
    middle = cell_rect(*shape).center()
    corners = [
        (top, left)
        for top, left in ((cell[0] - held[0], cell[1] - held[1]) for held in shape)
        if 0 <= top <= size[0] - high and 0 <= left <= size[1] - wide
    ]
    corners.sort(key=lambda at: QLineF(middle + QPointF(at[1], at[0]) * CELL, centre).length())
    return [shifted(shape, *corner) for corner in corners[:_MOST_TRIED]]


def turned_cells(
    cells: Footprint, pivot: Cell, size: Size, flipping: bool = False
) -> Iterator[Footprint]:
    """A piece's places over `pivot` when turned clockwise or flipped, the least moved first."""
    pivot = pivot if pivot in cells else cells[0]
    for turns in (0, 2, 1, 3) if flipping else (1, 2, 3):
        shape = oriented(cells, turns, flipping)
        if set(shape) == set(oriented(cells)):  # then it need not move
            yield shifted(shape, *corner_of(cells))
        else:
            held = shape[cells.index(pivot)]
            about = cell_rect(*shifted(shape, pivot[0] - held[0], pivot[1] - held[1]))
            yield from covering(pivot, about.center(), shape, size)
