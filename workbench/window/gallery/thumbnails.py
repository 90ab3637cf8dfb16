"""A small picture of a puzzle that gives no answer away."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap

from solvers.core.document import AnyDocument
from workbench.family.view import view_of
from workbench.painting.camera import Camera
from workbench.painting.frame import AnyFrame
from workbench.painting.theme import Theme
from workbench.widgets import style


def thumbnail(document: AnyDocument, size: QSize, room: QRectF, ratio: float) -> QPixmap:
    """A picture of the puzzle fitted into `room`, on a transparent ground."""
    frame = view_of(document.kind).cover(document)
    return QPixmap.fromImage(picture_of(frame, size, room, ratio, style.theme()))


def picture_of(frame: AnyFrame, size: QSize, room: QRectF, ratio: float, theme: Theme) -> QImage:
    """The frame fitted into `room`. This can be called on any thread."""
    view = view_of(frame.document.kind)
    image = QImage(size * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(Camera.fitting(view.bounds(frame), room).transform)
        view.paint(painter, frame, theme)
    return image
