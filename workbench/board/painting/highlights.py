"""What is drawn over the pieces of any flat board: lit cells, mistakes and the overlay's signs."""

from collections.abc import Sequence, Set

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from solvers.board.geometry import Edge
from solvers.core.checks import Verdict
from solvers.rules.groups import Cell
from workbench.painting import draw, shapes
from workbench.painting.frame import Show
from workbench.painting.theme import Theme, faded

LEGEND_HEIGHT = 26.0
LEGEND_WIDTH = 380.0
_MOST_NAMED = 24


def lit(painter: QPainter, cells: frozenset[Cell], theme: Theme) -> None:
    painter.setPen(draw.pen(theme.accent, 3))
    painter.setBrush(Qt.BrushStyle.NoBrush if theme.saves_ink else faded(theme.accent, 0.16))
    painter.drawPath(shapes.outline(cells, 0.5, 9))


def clash(painter: QPainter, cells: frozenset[Cell], theme: Theme) -> None:
    """Marks where a trial fails, with one cross however many parts it has."""
    painter.setPen(draw.pen(theme.broken, 3.4))
    painter.setBrush(Qt.BrushStyle.NoBrush if theme.saves_ink else faded(theme.broken, 0.16))
    painter.drawPath(shapes.outline(cells, 0.5, 9))
    draw.verdict(painter, draw.cell_rect(min(cells), inset=1).topLeft(), 8, Verdict.BROKEN, theme)


def lit_labels(painter: QPainter, cells: Sequence[Sequence[int]], theme: Theme, show: Show) -> None:
    """Highlights the row and column numbers of the lit cells, unless there are many."""
    if len(cells) > _MOST_NAMED:
        return
    out = -draw.RIM - draw.LABEL_ROOM / 2
    spots = {(out, (cell[0] + 0.5) * draw.CELL, cell[0]) for cell in cells}
    spots |= {((cell[1] + 0.5) * draw.CELL, out, cell[1]) for cell in cells}
    for x, y, index in sorted(spots):
        at, radius, size = QPointF(x, y), 10 * show.lettering, show.sized(13)
        draw.disc(painter, at, radius, theme.accent)
        draw.text(painter, at, str(index + 1), size, theme.on_accent, bold=True, most=1.8 * radius)


def culprits(painter: QPainter, cells: frozenset[Cell], told: Set[Cell], theme: Theme) -> None:
    """Outlines cells that break a rule. Crosses go on those whose tag has not `told` already."""
    painter.setPen(draw.pen(theme.broken, 2.4))
    painter.setBrush(Qt.BrushStyle.NoBrush if theme.saves_ink else faded(theme.broken, 0.1))
    painter.drawPath(shapes.outline(cells, 2, 8))
    for row, column in sorted(cells - told):
        if (row - 1, column) not in cells and (row, column + 1) not in cells:
            corner = draw.cell_rect((row, column), inset=4).topRight()
            draw.verdict(painter, corner, 7.5, Verdict.BROKEN, theme)


def legend(painter: QPainter, at: QPointF, complete: bool, theme: Theme) -> None:
    """Paints the overlay's legend. `at` is the middle of its left edge."""

    def name(x: float, words: str) -> None:
        draw.text(painter, at + QPointF(x, 0), words, 13, theme.muted, align=draw.LEFT, most=112)

    always(painter, [QRectF(at.x() + 1, at.y() - 7, 26, 14)], True, theme)
    name(35, "in every solution")
    sometimes(painter, [at + QPointF(172, 0)], [((0, 0), (0, 1))], theme)
    name(192, "in some")
    if complete:
        line = QLineF(at + QPointF(270, -8), at + QPointF(270, 8))
        shapes.stroke(painter, [line], draw.pen(theme.muted, 2))
        name(280, "in none")
    else:
        name(262, "the rest unknown")


def always(painter: QPainter, rects: list[QRectF], fine: bool, theme: Theme) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush if theme.saves_ink else faded(theme.holds, 0.12))
    if fine:
        painter.setPen(draw.pen(theme.holds, 2.2))
        for rect in rects:
            painter.drawRoundedRect(rect, 6, 6)
    else:
        painter.setPen(draw.pen(theme.holds, 0))
        painter.drawRects(rects)


def sometimes(painter: QPainter, middles: list[QPointF], edges: list[Edge], theme: Theme) -> None:
    for at, (one, other) in zip(middles, edges, strict=True):
        along = QPointF(other[1] - one[1], other[0] - one[0]) * 9
        for step in (-1, 0, 1):
            draw.disc(painter, at + along * step, 3.6, theme.highlight)
