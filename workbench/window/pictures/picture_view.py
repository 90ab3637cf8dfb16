"""The picture with its transcript over it. A click chooses a spot, and a drag crops."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from workbench.painting import draw
from workbench.painting.camera import ZOOM_STEP, Camera
from workbench.painting.theme import faded
from workbench.pictures.geometry import Box
from workbench.pictures.transcript import Spot, Transcript
from workbench.widgets import style
from workbench.window.pictures import overlay
from workbench.window.pictures.overlay import rect_of

_MARGIN = 14
_LEAST_DRAG = 24  # pixels each way, so that a slip of the mouse does not crop
_LARGEST_FIT = 6.0
_NOTCH = 120


class PictureView(QWidget):
    clicked = Signal(QPointF)  # Both are in the picture's pixels.
    cropped = Signal(QRectF)
    pressed = Signal(QKeyEvent)

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setAccessibleName("The picture and its reading")
        self.setMinimumSize(320, 320)
        self.camera = Camera()
        self._shows_reading = True
        self._image = QImage()
        self._transcript: Transcript | None = None
        self._chosen: Spot | None = None
        self._fitted: QRectF | None = None  # what is kept in view until the user looks elsewhere
        self._start: QPointF | None = None
        self._pointer = QPointF()

    def show_picture(self, image: QImage, transcript: Transcript | None) -> None:
        self._image, self._transcript, self._chosen = image, transcript, None
        self._fit(self._puzzle())

    def show_transcript(self, transcript: Transcript, chosen: Spot | None) -> None:
        if chosen and chosen != self._chosen and (box := transcript.box(chosen)):
            self.camera = self.camera.showing(rect_of(box), self._room())
        self._transcript, self._chosen = transcript, chosen
        self.update()

    def show_reading(self, shown: bool) -> None:
        self._shows_reading = shown
        self.update()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        box = self._transcript.box(self._chosen) if self._transcript and self._chosen else None
        middle = self.camera.transform.map(QPointF(*box.middle)) if box else self._room().center()
        self._look(self.camera.zoomed(factor, about or middle))

    def fit(self) -> None:
        """Show the puzzle or, if that is in view already, the whole picture."""
        puzzle = self._puzzle()
        self._fit(puzzle | QRectF(self._image.rect()) if self._fitted == puzzle else puzzle)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = style.theme()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(self.rect(), theme.board)
            painter.drawImage(
                self.camera.transform.mapRect(QRectF(self._image.rect())), self._image
            )
            if self._transcript and self._shows_reading:
                overlay.paint(painter, self._transcript, self._chosen, self.camera)
            if crop := self._crop():
                outside = QPainterPath()
                outside.addRect(self.rect())
                outside.addRect(crop)
                painter.fillPath(outside, faded(theme.pip, 0.5))
                draw.rounded(painter, crop, 0, None, draw.pen(theme.accent, 2))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._fitted:
            self._fit(self._fitted)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position()
        self._start = self._pointer if event.button() == Qt.MouseButton.LeftButton else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & (Qt.MouseButton.RightButton | Qt.MouseButton.MiddleButton):
            self._look(self.camera.panned(event.position() - self._pointer))
        self._pointer = event.position()
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position()
        crop, start, self._start = self._crop(), self._start, None
        if crop:
            self.cropped.emit(self.camera.transform.inverted()[0].mapRect(crop))
        elif start is not None:
            self.clicked.emit(self.camera.to_scene(start))
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        zooming = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        if not zooming and event.phase() != Qt.ScrollPhase.NoScrollPhase:  # two fingers on a pad
            self._look(self.camera.panned(QPointF(event.pixelDelta())))
        else:
            self.zoom(ZOOM_STEP ** (event.angleDelta().y() / _NOTCH), event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._start is not None:
            self._start = None
            self.update()
        else:
            self.pressed.emit(event)

    def _crop(self) -> QRectF | None:
        if self._start is None:
            return None
        shown = self.camera.transform.mapRect(QRectF(self._image.rect()))
        rect = QRectF(self._start, self._pointer).normalized() & shown
        return rect if min(rect.width(), rect.height()) >= _LEAST_DRAG else None

    def _puzzle(self) -> QRectF:
        if self._transcript is None or self._transcript.is_one_of_several:
            return QRectF(self._image.rect())
        # A cell's room is left round it, where anything that was missed would be.
        box = Box.around(item.box for item in self._transcript.items())
        return rect_of(box.grown(0.8 * self._transcript.lattice.width))

    def _room(self) -> QRectF:
        return draw.grown(QRectF(self.rect()), -_MARGIN)

    def _fit(self, part: QRectF) -> None:
        self.camera, self._fitted = Camera.fitting(part, self._room(), _LARGEST_FIT), part
        self.update()

    def _look(self, camera: Camera) -> None:
        self.camera, self._fitted = camera.touching(QRectF(self._image.rect()), self._room()), None
        self.update()
