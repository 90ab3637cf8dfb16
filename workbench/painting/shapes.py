"""Outlines of any set of cells, and the lines and points that belong to an edge."""

from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from solvers.board.geometry import Edge
from solvers.rules.groups import Cell
from workbench.painting.draw import CELL

_Step = tuple[int, int]  # down, right
# Each side of a cell, clockwise: the neighbour beyond it, the corner it starts at, its direction.
_SIDES = (
    ((-1, 0), (0, 0), (0, 1)),
    ((0, 1), (0, 1), (1, 0)),
    ((1, 0), (1, 1), (0, -1)),
    ((0, -1), (1, 0), (-1, 0)),
)


def centre(cell: Cell) -> QPointF:
    return QPointF((cell[1] + 0.5) * CELL, (cell[0] + 0.5) * CELL)


def middle(edge: Edge) -> QPointF:
    (top, left), (bottom, right) = edge
    return QPointF((left + right + 1) * CELL / 2, (top + bottom + 1) * CELL / 2)


def border(edge: Edge, length: float = CELL) -> QLineF:
    """A line along the side that the edge's two cells share."""
    half = QPointF(0, length / 2) if edge[0][0] == edge[1][0] else QPointF(length / 2, 0)
    return QLineF(middle(edge) - half, middle(edge) + half)


def link(edge: Edge, length: float) -> QLineF:
    """A line across the side that the edge's two cells share, from one into the other."""
    half = QPointF(length / 2, 0) if edge[0][0] == edge[1][0] else QPointF(0, length / 2)
    return QLineF(middle(edge) - half, middle(edge) + half)


def cross(at: QPointF, reach: float) -> list[QLineF]:
    return [QLineF(at - QPointF(reach, y), at + QPointF(reach, y)) for y in (reach, -reach)]


def stroke(painter: QPainter, lines: list[QLineF], pen: QPen) -> None:
    if lines:
        painter.setPen(pen)
        painter.drawLines(lines)


def outline(cells: frozenset[Cell], inset: float, radius: float) -> QPainterPath:
    """The cells' rounded outline, `inset` within their border, with holes and separate parts."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for loop in _loops(cells):
        for index, ((row, column), before, after) in enumerate(loop):
            inwards = QPointF(-before[0] - after[0], before[1] + after[1])
            corner = QPointF(column, row) * CELL + inwards * inset
            start = corner - QPointF(before[1], before[0]) * radius
            (path.lineTo if index else path.moveTo)(start)
            path.quadTo(corner, corner + QPointF(after[1], after[0]) * radius)
        path.closeSubpath()
    return path


@lru_cache(maxsize=256)
def _loops(cells: frozenset[Cell]) -> list[list[tuple[Cell, _Step, _Step]]]:
    """The corners of each loop of the border, with the directions into and out of them."""
    sides = {
        ((row + corner[0], column + corner[1]), step)
        for beyond, corner, step in _SIDES
        for row, column in cells
        if (row + beyond[0], column + beyond[1]) not in cells
    }
    loops, left = [], set(sides)
    for side in sorted(sides):
        corners = []
        while side in left:
            left.remove(side)
            (row, column), step = side
            end = (row + step[0], column + step[1])
            # Right turns first, so that cells which touch only at a corner stay apart.
            turns = ((step[1], -step[0]), step, (-step[1], step[0]))
            side = next((end, turn) for turn in turns if (end, turn) in sides)
            if side[1] != step:
                corners.append((end, step, side[1]))
        if corners:
            loops.append(corners)
    return loops
