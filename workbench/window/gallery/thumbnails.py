"""A small picture of a puzzle that gives no answer away."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap

from solvers.core.document import AnyDocument
from workbench.family.view import view_of
from workbench.painting.camera import Camera
from workbench.widgets import style


def thumbnail(document: AnyDocument, size: QSize, room: QRectF, ratio: float) -> QPixmap:
    """A picture of the puzzle fitted into `room`, on a transparent ground."""
    view = view_of(document.kind)
    frame = view.cover(document)
    pixmap = QPixmap(size * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(Camera.fitting(view.bounds(frame), room).transform)
        view.paint(painter, frame, style.theme())
    return pixmap
