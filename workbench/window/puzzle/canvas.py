"""The one widget that shows board and tray. It zooms and pans, and forwards the rest."""

import math
import time
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QMargins, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from workbench.desk.desk import AnyDesk
from workbench.editing.editor import AnyEditor, Pointer
from workbench.family.view import AnyView
from workbench.painting import draw
from workbench.painting.camera import LARGEST_FIT, ZOOM_STEP, Camera
from workbench.painting.frame import AnyFrame, backdrop
from workbench.painting.theme import Theme, faded
from workbench.platform.jobs import take_right_of_way
from workbench.widgets import style
from workbench.window.tracing.tracer import Tracer

_NOTCH = 120
_MARGIN = 12
_SLOW_PAINT_SECONDS = 0.008
_EDITING_BUTTONS = (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton)
_ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


@dataclass(frozen=True)
class _Picture:
    pixmap: QPixmap
    content: tuple[object, ...]
    camera: Camera
    slow: bool


class Canvas(QWidget):
    handled = Signal()  # the editor's tip or the zoom may have changed

    def __init__(self, desk: AnyDesk, view: AnyView, editor: AnyEditor, tracer: Tracer) -> None:
        super().__init__()
        self._desk, self._view, self.editor, self._tracer = desk, view, editor, tracer
        self._camera = Camera()
        self._fitted = True
        self._panned = False  # Once panned, the user has chosen what to look at.
        self._filling = False
        self._inset = QMargins()
        self._steady_at: QSize | None = None
        self._bounded: tuple[AnyFrame, QRectF] | None = None
        self._picture: _Picture | None = None
        self._taken: set[Qt.MouseButton] = set()  # presses that the editor took
        self._pan_from: QPointF | None = None
        self._resume = False
        self._wheel = 0
        self._usual_foot = _MARGIN  # the room below the board for a notice of the usual height
        self._tallest_foot = 0  # This is the room kept for the tallest notice so far.
        self._tabbed_in = False
        self._moving = QTimer(self, singleShot=True, interval=140)
        self._moving.timeout.connect(self.update)
        self.setMouseTracking(True)
        self.setMinimumSize(240, 160)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName("Board")
        desk.repainted.connect(self._refresh)
        desk.changed.connect(self.cancel_gesture)
        desk.mode_changed.connect(self.cancel_gesture)
        desk.revealed.connect(self._reveal)

    @property
    def camera(self) -> Camera:
        # The board must not slide away under a gesture that changes its size.
        if self._fitted and not self._taken and not self._may_stay():
            self._camera = Camera.fitting(
                self._bounds(), self._room(), math.inf if self._filling else LARGEST_FIT
            )
            self._steady_at = self.size() if self.editor.steady else None
        return self._camera

    def frame(self) -> AnyFrame:
        return self.editor.dress(self._desk.frame())

    def use(self, editor: AnyEditor) -> None:
        self.cancel_gesture()
        self.editor.leave()
        self._taken.clear()
        self.editor, self._steady_at = editor, None
        self._refresh()

    def to_pixel(self, point: QPointF) -> QPointF:
        return self.camera.transform.map(point)

    def fit(self) -> None:
        self._fitted, self._panned, self._steady_at = True, False, None
        self._tallest_foot = 0
        self._refresh()

    def fill(self, on: bool) -> None:
        """Set whether the board grows to fill the canvas, with no room kept for a notice."""
        self._filling = on
        self.fit()

    def set_inset(self, inset: QMargins) -> None:
        """Keep the board clear of whatever lies over the canvas's sides."""
        self._inset = inset
        self.update()

    def reserve(self, foot: int) -> None:
        """Keep room below for a notice to come, so that the board need not move when it does."""
        self._usual_foot = foot
        self.update()

    def keep_clear(self, foot: int) -> None:
        """Make room for a tall notice, and keep it, or the board would jump at every hint."""
        if self._fitted and self.to_pixel(self._bounds().bottomLeft()).y() > self.height() - foot:
            self._tallest_foot = max(self._tallest_foot, foot)
            self.update()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        """Zoom about a point or, with none, on the board until the user looks elsewhere."""
        middle = self._room().center()
        camera = self.camera.zoomed(factor, middle if about is None else about)
        if about is None and not self._panned:
            board = camera.transform.map(self._view.surface(self.frame()).rect.center())
            self._look(camera.panned(middle - board), chosen=False)
        else:
            self._look(camera)

    def cancel_gesture(self) -> bool:
        return self.editor.cancel()

    def paintEvent(self, event: QPaintEvent) -> None:
        take_right_of_way()
        theme, camera = style.theme(), self.camera
        frame = self.frame()
        picture = self._picture_for(self._tracer.under(backdrop(frame)), theme, camera)
        with QPainter(self) as painter:
            if picture.camera != camera:
                painter.fillRect(self.rect(), theme.paper)
                painter.setTransform(picture.camera.transform.inverted()[0] * camera.transform)
            painter.drawPixmap(0, 0, picture.pixmap)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(camera.transform)
            if frame.flights:
                self._view.paint_flights(painter, frame, theme)
            with draw.saved(painter):
                self.editor.overlay(painter, theme, self.hasFocus())
            if self._tabbed_in and self.hasFocus():
                painter.resetTransform()
                ring = draw.pen(faded(theme.accent, 0.7), 2)
                draw.rounded(painter, draw.grown(QRectF(self.rect()), -3), 8, outline=ring)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press(event, double=False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._press(event, double=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        take_right_of_way()
        if self._pan_from is None:
            self.editor.move(self._pointer(event))
            self._refresh()
        elif self._pan_from != event.position():
            self._look(self.camera.panned(event.position() - self._pan_from))
            self._pan_from = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pan_from = None
        if event.button() in self._taken:
            pointer = self._pointer(event)
            self._taken.remove(event.button())
            self.editor.release(pointer)
        if self._resume and not self._taken:
            self._resume = False
            player = self._desk.player
            if player.animation and player.time < player.animation.beats:
                player.play()
        self._refresh()

    def wheelEvent(self, event: QWheelEvent) -> None:
        turned = event.angleDelta().y()
        zooming = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        if not zooming and self.editor.wheel(0):
            notches = int((self._wheel + turned) / _NOTCH)
            self._wheel += turned - notches * _NOTCH
            self.editor.wheel(notches)
            self._refresh()
        elif not zooming and event.phase() != Qt.ScrollPhase.NoScrollPhase:  # two fingers on a pad
            self._look(self.camera.panned(QPointF(event.pixelDelta())))
        elif turned:
            self.zoom(ZOOM_STEP ** (turned / _NOTCH), event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Qt.Key.Key_Escape:
            if not (self.cancel_gesture() or self.editor.escape()):
                self._desk.hush()
                self._desk.work.stop()
        elif key in _ENTER_KEYS and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()  # A hint's keys arrive here when it has no use for them.
        elif key not in _MODIFIER_KEYS and self.editor.key(event):
            self._desk.player.land()
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Minus):
            self.zoom(ZOOM_STEP if key == Qt.Key.Key_Plus else 1 / ZOOM_STEP)
        else:
            event.ignore()
        self._refresh()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._refresh()  # The pointer may show what a held key would do.
        event.ignore()

    def leaveEvent(self, event: QEvent) -> None:
        self.editor.leave()
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        reasons = Qt.FocusReason
        self._tabbed_in = event.reason() in (
            reasons.TabFocusReason,
            reasons.BacktabFocusReason,
            reasons.ShortcutFocusReason,
        )
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self._taken:  # the release will go elsewhere
            self._taken.clear()
            self.cancel_gesture()
        self._pan_from = None
        self.update()

    def event(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom(1 + event.value(), event.position())
            return True
        if isinstance(event, QKeyEvent) and _is_tab(event) and self.editor.key(event):
            self._refresh()
            return True
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and self.editor.claims(event):
            event.accept()
            return True
        if event.type() == QEvent.Type.Hide:
            self._picture = None
        return super().event(event)

    def _press(self, event: QMouseEvent, double: bool) -> None:
        self._tabbed_in = False
        pointer, player = self._pointer(event), self._desk.player
        if event.button() in _EDITING_BUTTONS and self._pan_from is None:
            self._resume |= player.playing
            player.land()
            if (self.editor.double_click if double else self.editor.press)(pointer):
                self._taken.add(event.button())
        if not self._taken and self._pans(pointer):
            self._pan_from = event.position()
        self._refresh()

    def _pans(self, pointer: Pointer) -> bool:
        """Whether a press that the editor has left starts a pan.

        With all in sight, or on the tray, a drag with the left button has only missed a piece.
        """
        if pointer.button != Qt.MouseButton.LeftButton:
            return pointer.button == Qt.MouseButton.MiddleButton
        if pointer.modifiers & Qt.KeyboardModifier.ShiftModifier:
            return True
        in_sight = QRectF(self.rect()).contains(self.camera.transform.mapRect(self._bounds()))
        return not in_sight and not self._view.tray_rect(self.frame()).contains(pointer.at)

    def _pointer(self, event: QMouseEvent) -> Pointer:
        pixel = event.position()
        return Pointer(self.camera.to_scene(pixel), pixel, event.button(), event.modifiers())

    def _may_stay(self) -> bool:
        if not self.editor.steady or self._steady_at != self.size():
            return False
        return QRectF(self.rect()).contains(self._camera.transform.mapRect(self._bounds()))

    def _room(self) -> QRectF:
        """The part of the canvas that the scene is fitted into, above the room for a notice."""
        foot = max(_MARGIN if self._filling else self._usual_foot, self._tallest_foot)
        return QRectF(self.rect() - self._inset).adjusted(
            22, _MARGIN, -22, -min(foot, self.height() // 2)
        )

    def _bounds(self) -> QRectF:
        frame = backdrop(self.frame())
        if self._bounded is None or self._bounded[0] != frame:
            bounds = self._view.bounds(frame)
            if frame.annotating:  # room to write round the board
                surface = self._view.surface(frame)
                bounds |= draw.grown(surface.rect, surface.unit * 1.1)
            self._bounded = (frame, bounds)
        return self._bounded[1]

    def _look(self, camera: Camera, chosen: bool = True) -> None:
        self._panned = chosen
        self._camera = camera.touching(self._bounds(), draw.grown(self._room(), -30))
        self._fitted = False
        self._moving.start()
        self._refresh()

    def _reveal(self, part: QRectF) -> None:
        if not self._fitted:
            before, self._camera = self._camera, self._camera.showing(part, self._room())
            self._panned |= self._camera != before

    def _refresh(self) -> None:
        panning = self._pan_from is not None
        self.setCursor(Qt.CursorShape.SizeAllCursor if panning else self.editor.cursor())
        self.update()
        self.handled.emit()

    def _picture_for(self, frame: AnyFrame, theme: Theme, camera: Camera) -> _Picture:
        """The cached picture, repainted if stale. A slow one is stretched as the camera moves."""
        ratio, old = self.devicePixelRatioF(), self._picture
        content = (frame, theme, self.size(), ratio)
        if old and old.content == content:
            stretch = old.slow and self._moving.isActive()
            if stretch or old.camera == camera:
                return old
        start = time.perf_counter()
        pixmap = QPixmap(self.size() * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(theme.paper)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(camera.transform)
            self._view.paint(painter, frame, theme)
        slow = time.perf_counter() - start > _SLOW_PAINT_SECONDS
        self._picture = _Picture(pixmap, content, camera, slow)
        return self._picture


def _is_tab(event: QKeyEvent) -> bool:
    """Whether this is a Tab press, which an editor may want but Qt keeps from `keyPressEvent`."""
    plain = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
    tab = event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
    return event.type() == QEvent.Type.KeyPress and tab and plain
