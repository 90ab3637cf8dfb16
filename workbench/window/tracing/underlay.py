"""A picture that lies faintly under all that is on a board, so that its puzzle can be traced."""

from dataclasses import dataclass, field, replace

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from workbench.painting import draw

_SHORTEST, _LONGEST = draw.CELL, 2000 * draw.CELL  # These bound the picture's longer side.
_SMALLEST_COPY = 128  # pixels along the longer side
_SHARP_PIXEL = 4  # A pixel that is drawn larger than this is not blurred.


@dataclass(frozen=True)
class Underlay:
    # Qt drops thin lines when it draws a picture at under half size, so halves are kept.
    copies: tuple[QImage, ...] = field(hash=False)
    rect: QRectF = field(hash=False)  # in the scene
    strength: float = 0.35

    @classmethod
    def on(cls, board: QRectF, image: QImage) -> "Underlay":
        """The picture as large as fits on the board, in its top left corner."""
        size = QSizeF(image.size()).scaled(board.size(), Qt.AspectRatioMode.KeepAspectRatio)
        copies = [image]
        while max(image.width(), image.height()) > 2 * _SMALLEST_COPY:
            half = (image.size() / 2).expandedTo(QSize(1, 1))
            image = image.scaled(half, mode=Qt.TransformationMode.SmoothTransformation)
            copies.append(image)
        return cls(tuple(copies), QRectF(board.topLeft(), size))

    def moved(self, by: QPointF) -> "Underlay":
        return replace(self, rect=self.rect.translated(by))

    def scaled(self, about: QPointF, across: float, down: float) -> "Underlay":
        """The picture scaled about a point, unless it would be too small to find, or vast."""
        size = QSizeF(self.rect.width() * across, self.rect.height() * down)
        if min(across, down) <= 0 or not _SHORTEST <= max(size.width(), size.height()) <= _LONGEST:
            return self
        way = self.rect.topLeft() - about
        return replace(self, rect=QRectF(about + QPointF(way.x() * across, way.y() * down), size))

    def paint(self, painter: QPainter) -> None:
        wide = self.rect.width() * draw.zoom(painter) * painter.device().devicePixelRatioF()
        image = next((c for c in reversed(self.copies) if c.width() >= wide), self.copies[0])
        with draw.saved(painter):
            painter.setOpacity(self.strength)
            smooth = wide < _SHARP_PIXEL * image.width()
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
            painter.drawImage(self.rect, image)
