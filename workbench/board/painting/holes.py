"""In a figure, a hole that is labelled, or small and enclosed, is hatched to tell it from cells."""

import math
from itertools import product

from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter

from solvers.board.board import Board
from solvers.board.geometry import connected
from solvers.core.annotations import Point
from solvers.rules.groups import Cell
from workbench.painting import annotations, draw, shapes
from workbench.painting.draw import CELL
from workbench.painting.frame import AnyFrame
from workbench.painting.theme import Theme

_LARGEST = 8  # cells
_PITCH = 12


def _labelled(board: Board, frame: AnyFrame) -> set[Cell]:
    """The holes with a label of the board on them, as the date has in a calendar."""
    texts = (each for each in annotations.shown(frame) if each.text)
    labels = (each.at[0] for each in texts if each.belongs == "board")
    inside = (at for at in labels if isinstance(at, Point) and not (at.right or at.below))
    cells = {(math.floor(at.y), math.floor(at.x)) for at in inside}
    return set(filter(board.puzzle.contains, cells)) - board.site_set


def hatched(board: Board, frame: AnyFrame) -> set[Cell]:
    rows, columns, found = board.rows, board.columns, _labelled(board, frame)
    holes = set(product(range(rows), range(columns))) - board.site_set
    for hole in connected(holes):
        enclosed = all(0 < row < rows - 1 and 0 < column < columns - 1 for row, column in hole)
        if enclosed and len(hole) <= _LARGEST:
            found.update(hole)
    return found


def hatch(painter: QPainter, board: Board, frame: AnyFrame, theme: Theme) -> None:
    lines = []
    for row, column in sorted(hatched(board, frame)):
        x, y = column * CELL, row * CELL
        for step in range(_PITCH, 2 * round(CELL), _PITCH):
            near, far = max(0, step - CELL), min(step, CELL)
            lines.append(QLineF(x + near, y + far, x + far, y + near))
    shapes.stroke(painter, lines, draw.pen(theme.muted, 0.8))
    for cell in sorted(_labelled(board, frame)):
        draw.rounded(painter, draw.cell_rect(cell), 0, None, draw.pen(theme.muted, 0.8))
        clear = draw.cell_rect(cell).adjusted(4, 0.28 * CELL, -4, -0.28 * CELL)
        draw.rounded(painter, clear, 4, theme.paper)
