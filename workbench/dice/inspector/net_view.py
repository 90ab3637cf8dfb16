"""A die unfolded round its top, with north up. Its faces can be clicked, or chosen by keyboard."""

from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from solvers.dice.editing.moves import UPRIGHT
from solvers.dice.model import FACE_NAMES, QUERY, TOP, Lie
from workbench.dice.painting import net
from workbench.dice.painting.faces import Blank
from workbench.dice.painting.numbering import Numbering
from workbench.painting import draw
from workbench.widgets import style

_SIDE = 33
_RIM = 2
_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_ERASERS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
_COMPASS = (
    ("N", 0.8, 0.22),
    ("W", 0.2, 0.78),
    ("E", 2.5, 0.78),
    ("below", 3.5, 0.78),
    ("S", 0.8, 2.78),
)


class Net(QWidget):
    chosen = Signal(int)  # a face, by a click or by Enter
    typed = Signal(int, str)  # a face and a digit or letter, if it is `editable`
    cleared = Signal(int)  # a face, by Delete

    def __init__(self, name: str, tip: str, editable: bool = False) -> None:
        super().__init__()
        self.lie: Lie | Blank = Lie(UPRIGHT)
        self.face = TOP
        self._editable = editable
        self._hidden: frozenset[int] = frozenset()
        self._numbering: Numbering | None = None
        self.setFixedSize(4 * _SIDE + 2 * _RIM, 3 * _SIDE + 2 * _RIM)
        self.setAccessibleName(name)
        self.setToolTip(tip)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if editable else Qt.FocusPolicy.TabFocus)

    def show_die(
        self, lie: Lie | Blank, numbering: Numbering, hidden: frozenset[int] = frozenset()
    ) -> None:
        self.lie, self._numbering, self._hidden = lie, numbering, hidden
        look = lie.at((0, 0, 0)).pips(numbering.kit[lie.which]) if isinstance(lie, Lie) else lie
        self.setAccessibleDescription(
            ", ".join(
                f"{FACE_NAMES[face]} {'blank' if number is None else number}"
                + (" hidden" if face in hidden else "")
                for face, number in enumerate(look)
            )
        )
        self.update()

    def go_on(self) -> None:
        order = list(net.PLACES)
        self._choose(order[(order.index(self.face) + 1) % len(order)])

    def centre(self, face: int) -> QPointF:
        return net.centre_of(face, _SIDE) + QPointF(_RIM, _RIM)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._numbering is None:
            return
        theme = style.theme()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(_RIM, _RIM)
            net.paint_net(painter, theme, _SIDE, self.lie, self._numbering, self._hidden)
            for words, x, y in _COMPASS:
                draw.text(painter, QPointF(x, y) * _SIDE, words, 10, theme.muted)
            if self.hasFocus() or self._editable:
                middle = net.centre_of(self.face, _SIDE)
                colour = theme.accent if self.hasFocus() else theme.muted
                draw.rounded(
                    painter,
                    draw.grown(QRectF(middle, middle), _SIDE / 2),
                    5,
                    outline=draw.pen(colour, 2.5),
                )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (face := net.face_at(event.position() - QPointF(_RIM, _RIM), _SIDE)) is not None:
            self._choose(face)

    def event(self, event: QEvent) -> bool:
        overriding = event.type() == QEvent.Type.ShortcutOverride and self._editable
        if overriding and isinstance(event, QKeyEvent) and _is_typing(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(event.key()):
            face = net.face_at(net.centre_of(self.face, _SIDE) + QPointF(*step) * _SIDE, _SIDE)
            self.face = self.face if face is None else face
            self.update()
        elif self._editable and event.key() in _ERASERS:
            self.cleared.emit(self.face)
        elif self._editable and _is_typing(event):
            self.typed.emit(self.face, event.text())
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            (self.go_on if self._editable else partial(self._choose, self.face))()
        else:
            event.ignore()

    def _choose(self, face: int) -> None:
        self.face = face
        self.chosen.emit(face)
        self.update()


def _is_typing(event: QKeyEvent) -> bool:
    return event.text().isalnum() or event.text() == QUERY or event.key() in _ERASERS
