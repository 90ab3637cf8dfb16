"""One strip, drawn as a thing that could be picked up."""

import re
from collections.abc import Iterable, Mapping

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from solvers.core.document import Cell
from solvers.strips.model import BLACK, LENGTH, Square
from workbench.painting import draw
from workbench.painting.draw import CELL
from workbench.painting.theme import Theme, mixed

INSET = 2.5
RADIUS = 6.0
BODY = draw.grown(QRectF(-LENGTH * CELL / 2, -CELL / 2, LENGTH * CELL, CELL), -INSET)


def paint_strip(painter: QPainter, squares: str, theme: Theme) -> None:
    """Paints a strip lying flat and centred on the origin."""
    draw.rounded(painter, BODY, RADIUS, theme.ivory)
    black = QPainterPath()
    black.setFillRule(Qt.FillRule.WindingFill)
    for run in re.finditer(f"{BLACK}+", squares):
        left, right = _boundary(run.start()), _boundary(run.end())
        rect = QRectF(left, BODY.top(), right - left, BODY.height())
        black.addRoundedRect(rect, RADIUS, RADIUS)
        # Only the ends of the strip stay round.
        first, last = run.start() == 0, run.end() == LENGTH
        black.addRect(rect.adjusted(RADIUS if first else 0, 0, -RADIUS if last else 0, 0))
    painter.fillPath(black, theme.pip)
    for index in range(1, LENGTH):
        if squares[index - 1] == squares[index]:
            base, other = (
                (theme.pip, theme.ivory) if squares[index] == BLACK else (theme.ivory, theme.pip)
            )
            painter.setPen(draw.pen(mixed(base, other, 0.4 if theme.saves_ink else 0.15), 1))
            x = _boundary(index)
            painter.drawLine(QLineF(x, BODY.top() + 1, x, BODY.bottom() - 1))
    draw.rounded(painter, BODY, RADIUS, outline=draw.pen(theme.edge, 1.2))


def paint_laid(
    painter: QPainter, squares: str, pose: draw.Pose, theme: Theme, lift: float = 0
) -> None:
    """Paints a strip with its shadow, which falls the same way however the strip is turned."""
    if theme.has_shadows:
        with draw.posed(
            painter, draw.Pose(pose.x + lift / 2, pose.y + 1.6 + lift, pose.angle, pose.scale)
        ):
            draw.rounded(painter, BODY, RADIUS, theme.shadow)
    with draw.posed(painter, pose):
        paint_strip(painter, squares, theme)


def paint_flush(painter: QPainter, squares: Mapping[Square, str], theme: Theme) -> None:
    """Paints a strip that fills its cells, with a fine line for its seam, so that digits read."""
    whole = draw.cell_rect(*squares)
    painter.fillRect(whole, theme.ivory)
    painter.fillPath(area_of(cell for cell in squares if squares[cell] == BLACK), theme.pip)
    for cell in squares:
        draw.rounded(painter, draw.cell_rect(cell), 0, outline=draw.pen(QColor(128, 128, 128, 40)))
    draw.rounded(painter, whole, 0, outline=draw.pen(mixed(theme.ivory, theme.pip, 0.5), 1.6))


def area_of(cells: Iterable[Cell]) -> QPainterPath:
    """The cells as one shape, so that no hairline shows between neighbours."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for cell in cells:
        path.addRect(draw.cell_rect(cell))
    return path.simplified()


def _boundary(index: int) -> float:
    return max(BODY.left(), min((index - LENGTH / 2) * CELL, BODY.right()))
