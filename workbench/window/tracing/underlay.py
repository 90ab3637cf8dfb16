"""The picture that is traced, and where it lies. No document or frame holds it."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from workbench.desk.history import History
from workbench.painting import draw

_SHORTEST, _LONGEST = draw.CELL, 2000 * draw.CELL  # These bound the picture's longer side.
_SMALLEST_COPY = 128  # pixels along the longer side
_USUAL_STRENGTH = 0.35
_SHARP_PIXEL = 4  # A pixel that is drawn larger than this is not blurred.


class Underlay:
    def __init__(self, image: QImage, board: QRectF, history: History) -> None:
        """The picture begins as large as fits on the board, in its top left corner."""
        self._history = history
        self.strength = _USUAL_STRENGTH
        # Qt drops thin lines when it draws a picture at under half size, so halves are kept.
        self._copies = [image]
        while max(image.width(), image.height()) > 2 * _SMALLEST_COPY:
            half = (image.size() / 2).expandedTo(QSizeF(1, 1).toSize())
            image = image.scaled(half, mode=Qt.TransformationMode.SmoothTransformation)
            self._copies.append(image)
        size = QSizeF(self._copies[0].size())
        self.rect = QRectF(
            board.topLeft(), size.scaled(board.size(), Qt.AspectRatioMode.KeepAspectRatio)
        )

    @property
    def rect(self) -> QRectF:
        """Its place in the scene, which follows the cells when lines are added above or left."""
        return self._rect.translated(self._drift)

    @rect.setter
    def rect(self, rect: QRectF) -> None:
        self._rect = rect.translated(-self._drift)

    def scale(self, about: QPointF, across: float, down: float) -> None:
        """Scale the picture about a point, unless it would become too small to find, or vast."""
        old = self.rect
        size = QSizeF(old.width() * across, old.height() * down)
        if min(across, down) > 0 and _SHORTEST <= max(size.width(), size.height()) <= _LONGEST:
            way = old.topLeft() - about
            self.rect = QRectF(about + QPointF(way.x() * across, way.y() * down), size)

    def paint(self, painter: QPainter) -> None:
        """Paint over the board, which looks like a board that the picture shows through."""
        rect = self.rect
        wide = rect.width() * draw.zoom(painter) * painter.device().devicePixelRatioF()
        image = next((c for c in reversed(self._copies) if c.width() >= wide), self._copies[0])
        with draw.saved(painter):
            painter.setOpacity(self.strength)
            smooth = wide < _SHARP_PIXEL * image.width()
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
            painter.drawImage(rect, image)

    @property
    def _drift(self) -> QPointF:
        rows, columns = self._history.drift
        return QPointF(columns, rows) * draw.CELL
