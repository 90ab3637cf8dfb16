"""In a figure, a small hole with cells all round it is hatched, or it could pass for cells."""

from collections.abc import Iterator
from itertools import product

from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter

from solvers.board.board import Board
from solvers.board.geometry import connected
from solvers.rules.groups import Cell
from workbench.painting import draw, shapes
from workbench.painting.draw import CELL
from workbench.painting.theme import Theme

_LARGEST = 8  # cells
_PITCH = 12


def hatched(board: Board) -> Iterator[Cell]:
    rows, columns = board.rows, board.columns
    holes = set(product(range(rows), range(columns))) - board.site_set
    for hole in connected(holes):
        enclosed = all(0 < row < rows - 1 and 0 < column < columns - 1 for row, column in hole)
        if enclosed and len(hole) <= _LARGEST:
            yield from hole


def hatch(painter: QPainter, board: Board, theme: Theme) -> None:
    lines = []
    for row, column in hatched(board):
        x, y = column * CELL, row * CELL
        for step in range(_PITCH, 2 * round(CELL), _PITCH):
            near, far = max(0, step - CELL), min(step, CELL)
            lines.append(QLineF(x + near, y + far, x + far, y + near))
    shapes.stroke(painter, lines, draw.pen(theme.muted, 0.8))
