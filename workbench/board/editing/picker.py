"""Dragging out a rectangle of the board, for a rule that asked for one."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from solvers.rules.groups import Cell, Rectangle
from workbench.board.editing import pointing
from workbench.board.editing.hand import BoardHand, FlatDesk
from workbench.editing.editor import Pointer, focus_board
from workbench.painting import draw
from workbench.painting.theme import Theme

_TIP = "Drag over the rectangle that the rule is about. Esc cancels."


class Picker(BoardHand):
    def __init__(self, desk: FlatDesk) -> None:
        super().__init__(desk)
        self.waiting: Callable[[Rectangle], None] | None = None
        self._anchor: Cell | None = None
        self._corner: Cell | None = None

    def ask(self, then: Callable[[Rectangle], None]) -> None:
        self.waiting, self._anchor, self._corner = then, None, None
        self.desk.say(_TIP)
        focus_board(self.desk)

    def tip(self) -> str:
        return _TIP

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.CrossCursor

    def overlay(self, painter: QPainter, theme: Theme, focused: bool) -> None:
        if self._corner:
            draw.ghost(painter, draw.cell_rect(self._anchor or self._corner, self._corner), theme)

    def press(self, pointer: Pointer) -> bool:
        self.move(pointer)
        if self.desk.document.puzzle.contains(draw.cell_at(pointer.at)):
            self._anchor = self._corner
        return self._anchor is not None

    def move(self, pointer: Pointer) -> None:
        self._corner = pointing.clamped(self.desk.document.puzzle, draw.cell_at(pointer.at))

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        then, one, other = self.waiting, self._anchor, self._corner
        if then and one and other:
            self.cancel()
            (top, bottom), (left, right) = sorted((one[0], other[0])), sorted((one[1], other[1]))
            then(Rectangle(top, left, bottom, right))

    def cancel(self) -> bool:
        busy, self.waiting, self._anchor = self.waiting is not None, None, None
        if busy:
            self.desk.withdraw(_TIP)
        return busy
