"""Keeps a tab's traced picture, and stands in for the family's editor while that is lined up."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QAction, QImage, QKeyEvent, QPainter
from PySide6.QtWidgets import QMenu

from workbench.desk.desk import AnyDesk
from workbench.desk.mode import Mode
from workbench.editing.editor import AnyEditor, Editor, Pointer
from workbench.editing.piece_editor import ARROWS, CONFIRM_KEYS
from workbench.family.view import AnyView
from workbench.painting import draw, shapes
from workbench.painting.frame import AnyFrame
from workbench.painting.theme import Theme, faded
from workbench.widgets.basics import command
from workbench.window.tracing.underlay import Underlay

_SHIFT = Qt.KeyboardModifier.ShiftModifier
_DELETES = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
_GROWTH: dict[int, int] = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}
_STEP, _STRIDE = draw.CELL / 30, draw.CELL / 2  # An arrow key moves so far, and with Shift.
_KEY_FACTOR, _WHEEL_FACTOR = 1.01, 1.03
_NEAR = draw.CELL / 2  # From nearer to the corner than this, a drag would scale wildly.


class _Drag(NamedTuple):
    start: QPointF
    before: Underlay  # without the drift, which an undo in the midst of the drag may change


class Tracer(Editor[Any, Any, Any]):
    switched = Signal(bool)
    changed = Signal()  # The picture came or went, or a drag now does something else.

    def __init__(self, desk: AnyDesk, view: AnyView, family_editor: AnyEditor) -> None:
        super().__init__(desk)
        self._view, self._beneath = view, family_editor
        self._underlay: Underlay | None = None  # as it would lie on the board before any drift
        self.on = self.scaling = False
        self.action = command(self, "Tracing", lambda: self.switch(not self.on), icon="tracing")
        self.action.setCheckable(True)
        self.action.setToolTip("Move, scale or remove the picture that you trace (Ctrl+Shift+T)")
        self._drag: _Drag | None = None
        self._point: QPointF | None = None
        desk.mode_changed.connect(partial(self.switch, False))
        self.changed.connect(desk.repaint)

    @property
    def underlay(self) -> Underlay | None:
        """The picture, which follows its cells when lines are added above them or on their left."""
        return self._underlay and self._underlay.moved(self._drift)

    @underlay.setter
    def underlay(self, underlay: Underlay | None) -> None:
        self._underlay = underlay and underlay.moved(-self._drift)

    def under(self, frame: AnyFrame) -> AnyFrame:
        """The frame with the picture, unless it is being presented."""
        shown = self._underlay is not None and not self.desk.player.stepping
        return replace(frame, underlay=self.underlay) if shown else frame

    def lay(self, image: QImage) -> None:
        self.underlay = Underlay.on(self._board, image)
        # Whoever presses a tool's key has done with lining up, and means to use that tool.
        for action in _with_keys(self._beneath.commands):
            action.triggered.connect(lambda: self.switch(False))
        self.switch(True)

    def remove(self) -> None:
        self.cancel()
        if underlay := self._underlay:
            self.switch(False)
            self.underlay = None
            self.changed.emit()
            # The picture is in no document, so Undo cannot bring it back.
            back = ("Put It Back", partial(self._put_back, underlay))
            self.desk.say("The picture is removed.", offer=back)

    def switch(self, on: bool) -> None:
        on = on and self.underlay is not None
        if on:
            self.desk.set_mode(Mode.DESIGN)
        if on != self.on:
            self.on = on
            self.switched.emit(on)
            self.choose(scaling=False)
        self.action.setChecked(on)

    def choose(self, scaling: bool) -> None:
        self.cancel()
        self.scaling = scaling
        self.changed.emit()

    def set_strength(self, strength: float) -> None:
        if self.underlay:
            self.underlay = replace(self.underlay, strength=strength)
            self.desk.repaint()

    def tip(self) -> str:
        if self.scaling:
            return "A drag scales about the ring, and with Shift it stretches. Enter ends."
        return "A drag or the arrow keys move the picture. The wheel, + and - scale it. Enter ends."

    def cursor(self) -> Qt.CursorShape:
        if self.scaling:
            return Qt.CursorShape.SizeFDiagCursor
        return Qt.CursorShape.ClosedHandCursor if self._drag else Qt.CursorShape.OpenHandCursor

    def dress(self, frame: AnyFrame) -> AnyFrame:
        """The frame to paint, without the tray, which would hide a part of the picture."""
        frame = self._beneath.dress(frame)
        return replace(frame, show=replace(frame.show, tray=False))

    def overlay(self, painter: QPainter, theme: Theme, focused: bool) -> None:
        if self.underlay:
            pixel = 1 / draw.zoom(painter)
            shapes.stroke(painter, _grid(self._board), draw.pen(faded(theme.accent, 0.55), pixel))
            edge = draw.pen(theme.accent, 1.5 * pixel, dashed=True)
            draw.rounded(painter, self.underlay.rect, 0, None, edge)
            ring = draw.grown(QRectF(self._board.topLeft(), QSizeF(0, 0)), 9 * pixel)
            for colour, width in ((theme.paper, 5), (theme.accent, 2.5)):
                draw.rounded(painter, ring, 9 * pixel, None, draw.pen(colour, width * pixel))

    def press(self, pointer: Pointer) -> bool:
        if pointer.button != Qt.MouseButton.LeftButton or not self._underlay:
            return self.cancel()
        self._drag = _Drag(pointer.at, self._underlay)
        return True

    def move(self, pointer: Pointer) -> None:
        self._point = pointer.at
        if self._drag is None:
            return
        start, before = self._drag.start, self._drag.before.moved(self._drift)
        if self.scaling:
            corner = self._board.topLeft()
            stretching = bool(pointer.modifiers & _SHIFT)
            factors = _factors(start - corner, pointer.at - corner, stretching)
            self.underlay = before.scaled(corner, *factors)
        else:
            self.underlay = before.moved(pointer.at - start)

    def release(self, pointer: Pointer) -> None:
        if pointer.button == Qt.MouseButton.LeftButton:
            self.move(pointer)
            self._drag = None

    def wheel(self, notches: int) -> bool:
        if self.underlay and not self._drag:
            about = self._board.topLeft() if self._point is None or self.scaling else self._point
            factor = _WHEEL_FACTOR**notches
            self.underlay = self.underlay.scaled(about, factor, factor)
        return True

    def claims(self, event: QKeyEvent) -> bool:
        named = event.key() in (*ARROWS, *CONFIRM_KEYS, *_DELETES, *_GROWTH)
        return named and not event.modifiers() & ~(_SHIFT | Qt.KeyboardModifier.KeypadModifier)

    def key(self, event: QKeyEvent) -> bool:
        if not (self.claims(event) and self.underlay):
            return False
        key = event.key()
        if self._drag:
            return True
        if key in ARROWS:
            down, across = ARROWS[key]
            step = _STRIDE if event.modifiers() & _SHIFT else _STEP
            self.underlay = self.underlay.moved(QPointF(across, down) * step)
        elif key in _GROWTH:
            factor = _KEY_FACTOR ** _GROWTH[key]
            self.underlay = self.underlay.scaled(self._board.topLeft(), factor, factor)
        elif key in _DELETES:
            self.remove()
        else:
            self.switch(False)
        return True

    def escape(self) -> bool:
        self.switch(False)
        return True

    def leave(self) -> None:
        self._point = None

    def cancel(self) -> bool:
        drag, self._drag = self._drag, None
        if drag:
            self._underlay = drag.before
        return drag is not None

    @property
    def _board(self) -> QRectF:
        return self._view.surface(self.desk.frame()).rect

    @property
    def _drift(self) -> QPointF:
        rows, columns = self.desk.history.drift
        return QPointF(columns, rows) * draw.CELL

    def _put_back(self, underlay: Underlay) -> None:
        self._underlay = underlay
        self.desk.hush()
        self.switch(True)


def _with_keys(actions: Iterable[QAction]) -> Iterator[QAction]:
    for action in actions:
        if isinstance(menu := action.menu(), QMenu):
            yield from _with_keys(menu.actions())
        elif not action.shortcut().isEmpty():
            yield action


def _grid(board: QRectF) -> list[QLineF]:
    """The lines between the cells, which a strong picture would hide."""
    xs = (board.left() + n * draw.CELL for n in range(round(board.width() / draw.CELL) + 1))
    ys = (board.top() + n * draw.CELL for n in range(round(board.height() / draw.CELL) + 1))
    upright = [QLineF(x, board.top(), x, board.bottom()) for x in xs]
    return upright + [QLineF(board.left(), y, board.right(), y) for y in ys]


def _factors(start: QPointF, end: QPointF, stretching: bool) -> tuple[float, float]:
    """The scale across and down that brings the point at `start` nearest to `end`."""
    if stretching:
        across, down = (
            now / was if abs(was) > _NEAR else 1.0
            for was, now in ((start.x(), end.x()), (start.y(), end.y()))
        )
        return across, down
    if start.manhattanLength() <= _NEAR:
        return 1.0, 1.0
    factor = QPointF.dotProduct(start, end) / QPointF.dotProduct(start, start)
    return factor, factor
