"""What becomes one picture, in units that fit any output: a figure, or a sheet of them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeAlias

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from workbench.export.figures.stoppable import StoppablePainter
from workbench.export.options import ExportOptions
from workbench.family.view import view_of
from workbench.painting import draw
from workbench.painting.camera import Camera
from workbench.painting.frame import AnyFrame
from workbench.painting.theme import PRINT, Theme

Paint: TypeAlias = Callable[[QPainter], None]
Problems: TypeAlias = list[tuple[str, PuzzleError]]  # each with the name of its puzzle or file

EIGHT_POINTS = 11.3  # The least size of printed type, in quarters of a millimetre.

_MARGIN_SHARE = 0.035
_PROBE_PIXELS = 1400
_LONGEST_TRIMMED = 2000.0  # beside a larger board the spare room is not noticed


def scene_of(frame: AnyFrame, control: Control) -> QRectF:
    """The frame's bounds, trimmed in a still figure of room kept for what may yet appear."""
    view = view_of(frame.document.kind)
    bounds = view.bounds(frame)
    longest = max(bounds.width(), bounds.height())
    if frame.goal or not frame.show.figure or longest > _LONGEST_TRIMMED:
        return bounds
    paint = partial(view.paint, frame=frame, theme=PRINT)
    return _inked(bounds, (longest + 80) * 0.6, [paint], control)


def paint_scene(
    painter: QPainter, frame: AnyFrame, scene: QRectF, room: QRectF, theme: Theme
) -> None:
    """Paint the family's picture, with `scene` scaled into `room` and centred there."""
    scale = min(room.width() / max(1, scene.width()), room.height() / max(1, scene.height()))
    origin = room.center() - scene.center() * scale
    with draw.saved(painter):
        painter.setTransform(Camera(scale, origin.x(), origin.y()).transform, combine=True)
        view_of(frame.document.kind).paint(painter, frame, theme)


class Drawing(ABC):
    rect: QRectF
    frame: AnyFrame  # the one whose puzzle a PNG carries

    def __init__(self, options: ExportOptions, control: Control) -> None:
        self.theme, self.control, self._typeface = options.colours, control, options.typeface
        self.problems: Problems = []

    @abstractmethod
    def paint(self, painter: QPainter) -> None: ...

    def bands(self) -> list[tuple[QRectF, Paint]]:
        """The parts from top to bottom, between which a page may end."""
        return [(self.rect, self.paint)]

    def crop(self, *others: Paint, margin: bool = True) -> None:
        """Shrink `rect` to what it or `others` really draw, plus an even margin."""
        paints = [partial(self._lettered, paint) for paint in (self.paint, *others)]
        self.rect = _inked(self.rect, _PROBE_PIXELS, paints, self.control)
        if margin:
            self.rect = draw.grown(self.rect, _MARGIN_SHARE * max(self.rect.size().toTuple()))

    def height_at(self, width: int) -> int:
        return max(1, round(width * self.rect.height() / self.rect.width()))

    def paint_at(self, painter: QPainter, width: float, paint: Paint | None = None) -> None:
        with draw.saved(painter):
            painter.scale(width / self.rect.width(), width / self.rect.width())
            painter.translate(-self.rect.topLeft())
            self._lettered(paint or self.paint, painter)

    def _lettered(self, paint: Paint, painter: QPainter) -> None:
        with draw.saved(painter), draw.typeface(self._typeface):
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.TextAntialiasing)
            paint(painter)


def _inked(rect: QRectF, pixels: float, paints: Iterable[Paint], control: Control) -> QRectF:
    """The bounds of what is drawn in or near `rect`, measured on an image `pixels` long."""
    probed = draw.grown(rect, 40)
    scale = pixels / max(probed.width(), probed.height())
    size = (probed.size() * scale).toSize().expandedTo(QSize(1, 1))
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with StoppablePainter(image, control) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        painter.translate(-probed.topLeft())
        for paint in paints:
            paint(painter)
    inked = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1) >> 24 > 8
    rows, columns = np.flatnonzero(inked.any(axis=1)), np.flatnonzero(inked.any(axis=0))
    if not rows.size:
        return rect
    first = QPointF(int(columns[0]), int(rows[0]))
    last = QPointF(int(columns[-1]) + 1, int(rows[-1]) + 1)
    return QRectF(first / scale, last / scale).translated(probed.topLeft())
