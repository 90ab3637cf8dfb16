"""Drawing that every family's painter uses. Sizes are scene units; a board cell is `CELL`."""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QGuiApplication,
    QPaintEngine,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
)

from solvers.core.checks import Verdict
from solvers.core.document import Cell
from workbench.painting.frame import Show
from workbench.painting.theme import Theme, faded

CELL = 60.0
RIM = 8.0  # of the board around its cells
TRAY_HEAD = 34.0  # room for the tray's caption
LEGIBLE_PIXELS = 9  # Writing can be read where a cell has at least so many.
PRINTED = 15  # A figure's smallest type, which is still 8 points on a board of 16 columns.
LABEL_ROOM = 26.0  # beyond the rim, for row and column numbers

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

TYPEFACE = ContextVar("typeface", default="")  # part of the key of any cache that holds text

_VERDICT_STROKES: dict[Verdict, list[list[tuple[float, float]]]] = {
    Verdict.HOLDS: [[(-0.45, 0.02), (-0.12, 0.36), (0.46, -0.32)]],
    Verdict.BROKEN: [[(-0.35, -0.35), (0.35, 0.35)], [(-0.35, 0.35), (0.35, -0.35)]],
    Verdict.FAULTY: [[(0, -0.48), (0, 0.08)], [(0, 0.47), (0, 0.48)]],
    Verdict.OFF: [[(-0.4, 0), (0.4, 0)]],
}


@dataclass(frozen=True)
class Pose:
    """Where a piece is drawn. At 0 degrees it reads left to right, at 90 downwards."""

    x: float
    y: float
    angle: float = 0.0
    scale: float = 1.0
    flipped: bool = False  # left for right, before it is turned

    def towards(self, goal: "Pose", progress: float, swell: float = 0.0) -> "Pose":
        """The pose part way to `goal`, by the shorter turn. `swell` enlarges it mid-flight."""
        turn = (goal.angle - self.angle + 180) % 360 - 180
        scale = self.scale + (goal.scale - self.scale) * progress
        return Pose(
            self.x + (goal.x - self.x) * progress,
            self.y + (goal.y - self.y) * progress,
            self.angle + turn * progress,
            scale * (1 + swell * math.sin(math.pi * progress)),
            self.flipped if progress < 0.5 else goal.flipped,
        )


def pose_on(cells: tuple[Cell, ...]) -> Pose:
    """The pose of a straight piece that reads from `cells[0]` to `cells[-1]`."""
    (top, left), (bottom, right) = cells[0], cells[-1]
    angle = math.degrees(math.atan2(bottom - top, right - left)) % 360
    return Pose((left + right + 1) * CELL / 2, (top + bottom + 1) * CELL / 2, angle)


def cell_rect(*cells: Cell, inset: float = 0.0) -> QRectF:
    """The rectangle around cells, on a board whose top left corner is the scene's origin."""
    rows, columns = [cell[0] for cell in cells], [cell[1] for cell in cells]
    return QRectF(
        min(columns) * CELL + inset,
        min(rows) * CELL + inset,
        (max(columns) - min(columns) + 1) * CELL - 2 * inset,
        (max(rows) - min(rows) + 1) * CELL - 2 * inset,
    )


def cell_at(point: QPointF) -> tuple[int, int]:
    return math.floor(point.y() / CELL), math.floor(point.x() / CELL)


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


@contextmanager
def posed(painter: QPainter, pose: Pose) -> Iterator[None]:
    """Within this block, a piece drawn flat and centred on the origin appears at `pose`."""
    with saved(painter):
        painter.translate(pose.x, pose.y)
        painter.rotate(pose.angle)
        painter.scale(-pose.scale if pose.flipped else pose.scale, pose.scale)
        yield


def zoom(painter: QPainter) -> float:
    """Pixels to a scene unit, for leaving out detail too small to see. Infinite for vectors."""
    if painter.paintEngine().type() != QPaintEngine.Type.Raster:
        return math.inf
    return math.sqrt(abs(painter.deviceTransform().determinant()))


def visible(painter: QPainter) -> QRectF:
    """The part of the scene that reaches the device, for leaving out the rest."""
    return painter.worldTransform().inverted()[0].mapRect(QRectF(painter.window()))


def pen(colour: QColor, width: float = 1.0, dashed: bool = False) -> QPen:
    result = QPen(_round_pen(width, dashed))
    result.setColor(colour)
    return result


@lru_cache(maxsize=128)
def _round_pen(width: float, dashed: bool) -> QPen:
    """A cached pen to copy, which takes a fraction of the time PySide needs to make one."""
    result = QPen(QColor(), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
    result.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dashed:
        result.setDashPattern([2.5, 2.5])
    return result


def rounded(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: QColor | None = None,
    outline: QPen | None = None,
) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.setPen(Qt.PenStyle.NoPen if outline is None else outline)
    painter.drawRoundedRect(rect, radius, radius)


def disc(
    painter: QPainter, centre: QPointF, radius: float, fill: QColor, outline: QPen | None = None
) -> None:
    painter.setBrush(fill)
    painter.setPen(Qt.PenStyle.NoPen if outline is None else outline)
    painter.drawEllipse(centre, radius, radius)


@contextmanager
def typeface(name: str) -> Iterator[None]:
    """Within this block, this thread's text uses this typeface; "" is the window's own."""
    before = TYPEFACE.set(name)
    try:
        yield
    finally:
        TYPEFACE.reset(before)


def font(size: int, bold: bool = False) -> QFont:
    """An unhinted font sized in pixels, so text is as wide at every zoom and on any device."""
    return _font(size, bold, TYPEFACE.get(), threading.get_ident())


@lru_cache(maxsize=256)
def _font(size: int, bold: bool, family: str, thread: int) -> QFont:
    """A font cached for each thread, because a font holds on to its thread's glyph cache."""
    result = QFont(QGuiApplication.font())
    if family:
        result.setFamilies([family, *result.families()])
    result.setPixelSize(max(1, size))
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result


def text_width(words: str, size: int, bold: bool = False) -> float:
    return _text_width(words, size, bold, TYPEFACE.get())


@lru_cache(maxsize=4096)
def _text_width(words: str, size: int, bold: bool, family: str) -> float:
    return QFontMetricsF(font(size, bold)).horizontalAdvance(words)


def text(
    painter: QPainter,
    at: QPointF,
    words: str,
    size: int,
    colour: QColor,
    *,
    bold: bool = False,
    align: float = CENTRE,
    most: float = math.inf,
) -> None:
    """Draw one line with its middle level with `at`, in smaller type if wider than `most`."""
    width = text_width(words, size, bold)
    if width > most:
        size = max(1, math.floor(size * most / width))
        width = text_width(words, size, bold)
    start = QPointF(at.x() - width * align, at.y() + size * 0.36)
    painter.setFont(font(size, bold))
    painter.setPen(colour)
    painter.drawText(start, words)


def tray(painter: QPainter, rect: QRectF, caption: str, theme: Theme, grow: float = 1) -> None:
    """Draw the tray's panel. Its pieces start `TRAY_HEAD` below the top."""
    rounded(painter, rect, 12, theme.tray, pen(theme.line) if theme.saves_ink else None)
    at = rect.topLeft() + QPointF(16, 19)
    size = round(13 * grow)
    text(painter, at, caption, size, theme.muted, bold=True, align=LEFT, most=rect.width() - 32)


def board_labels(painter: QPainter, rows: int, columns: int, theme: Theme, show: Show) -> None:
    """Number the rows and columns from 1, left of and above the board, in `RIM + LABEL_ROOM`."""
    out, size = -RIM - LABEL_ROOM / 2, PRINTED + 3 if show.figure else show.sized(14)
    for column in range(columns):
        text(painter, QPointF((column + 0.5) * CELL, out), str(column + 1), size, theme.muted)
    for row in range(rows):
        at = QPointF(out, (row + 0.5) * CELL)
        text(painter, at, str(row + 1), size, theme.muted, most=LABEL_ROOM - 2)


def pin(painter: QPainter, centre: QPointF, theme: Theme) -> None:
    disc(painter, centre, 6.5, theme.accent, pen(theme.ivory, 2))
    disc(painter, centre, 1.8, theme.on_accent)


def ghost(painter: QPainter, rect: QRectF, theme: Theme, legal: bool = True) -> None:
    """Draw where a piece would land. An illegal place is crossed as well as coloured."""
    colour = theme.accent if legal else theme.broken
    rounded(painter, rect, 8, faded(colour, 0.18), pen(colour, 2.2, dashed=True))
    if not legal:
        verdict(painter, rect.topRight() + QPointF(-3, 3), 10, Verdict.BROKEN, theme)


def tentative(painter: QPainter, outline: QPainterPath, theme: Theme, width: float = 2.4) -> None:
    """Mark a piece as laid since the checkpoint."""
    painter.fillPath(outline, faded(theme.slot, 0.26))
    painter.strokePath(outline, pen(theme.pencil, width, dashed=True))


def verdict(painter: QPainter, centre: QPointF, radius: float, kind: Verdict, theme: Theme) -> None:
    """Draw a verdict as a shape as well as a colour: tick, cross, ring, dash or warning."""
    colour = {
        Verdict.HOLDS: theme.holds,
        Verdict.BROKEN: theme.broken,
        Verdict.FAULTY: theme.highlight,
    }.get(kind)
    if colour is None:
        disc(painter, centre, radius * 0.92, faded(theme.panel, 0), pen(theme.muted, radius * 0.16))
    else:
        disc(painter, centre, radius, colour)
    painter.setPen(pen(theme.muted if colour is None else theme.panel, radius * 0.24))
    for stroke in _VERDICT_STROKES.get(kind, []):
        painter.drawPolyline(QPolygonF([centre + QPointF(x, y) * radius for x, y in stroke]))
