"""Which cells a straight piece takes. A board's size is (rows, columns)."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF

from solvers.core.document import Cell
from workbench.painting.draw import CELL, cell_rect, grown


def is_on_board(cell: Cell, size: tuple[int, int]) -> bool:
    return 0 <= cell[0] < size[0] and 0 <= cell[1] < size[1]


def is_near(point: QPointF, size: tuple[int, int]) -> bool:
    return grown(QRectF(0, 0, size[1] * CELL, size[0] * CELL), CELL / 3).contains(point)


def nearest_cells(
    centre: QPointF, turns: int, length: int, size: tuple[int, int]
) -> tuple[Cell, ...]:
    """In reading order, for a piece turned clockwise from flat, and on the board if it fits."""
    high, wide = (length, 1) if turns % 2 else (1, length)
    top = max(0, min(math.floor(centre.y() / CELL - high / 2 + 0.5), size[0] - high))
    left = max(0, min(math.floor(centre.x() / CELL - wide / 2 + 0.5), size[1] - wide))
    cells = tuple((top + row, left + column) for row in range(high) for column in range(wide))
    return cells[::-1] if turns >= 2 else cells


def turned_cells(
    cells: tuple[Cell, ...], pivot: Cell, size: tuple[int, int]
) -> list[tuple[Cell, ...]]:
    """Quarter turns clockwise that cover `pivot`, the least shifted first; then end for end."""
    down, right = cells[1][1] - cells[0][1], cells[0][0] - cells[1][0]
    held, squares = cells.index(pivot) if pivot in cells else 0, range(len(cells))
    choices: list[tuple[Cell, ...]] = [
        tuple((pivot[0] + (i - square) * down, pivot[1] + (i - square) * right) for i in squares)
        for square in sorted(squares, key=lambda square: abs(square - held))
    ]
    return [each for each in [*choices, cells[::-1]] if all(is_on_board(c, size) for c in each)]


def covering(
    cell: Cell, centre: QPointF, turns: int, length: int, size: tuple[int, int]
) -> list[tuple[Cell, ...]]:
    """The places over a cell for a piece turned like that, the nearest to `centre` first."""
    down, right = ((0, 1), (1, 0), (0, -1), (-1, 0))[turns]
    places: list[tuple[Cell, ...]] = [
        tuple((cell[0] + (i - held) * down, cell[1] + (i - held) * right) for i in range(length))
        for held in range(length)
    ]
    inside = (each for each in places if all(is_on_board(c, size) for c in each))
    return sorted(inside, key=lambda each: QLineF(cell_rect(*each).center(), centre).length())
