"""Clicking the board to put a name into the formula that is being typed."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from solvers.rules.formulas.board_words import cell_spelt
from solvers.rules.formulas.syntax import region_spelt
from solvers.rules.groups import Groups, Site
from workbench.board.editing.hand import BoardHand, FlatDesk
from workbench.board.editing.region_choice import region_pointed
from workbench.board.painting.plan import BoardPlan
from workbench.editing.editor import Pointer
from workbench.painting import draw
from workbench.painting.theme import Theme

_TIP = "Click a region, a row’s or column’s number, or a cell. Shift+click names a region’s cell."


class Named(NamedTuple):
    name: str
    cells: tuple[Site, ...]


class Namer(BoardHand):
    def __init__(self, desk: FlatDesk, plan: Callable[[], BoardPlan]) -> None:
        super().__init__(desk)
        self._plan = plan
        self.listener: Callable[[str], None] | None = None
        self._pointed: Named | None = None

    def listen(self, listener: Callable[[str], None] | None) -> None:
        if listener != self.listener:
            self.listener, self._pointed = listener, None
            self.desk.repaint()

    def tip(self) -> str:
        return f"Click to put in {self._pointed.name}" if self._pointed else _TIP

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor if self._pointed else Qt.CursorShape.ArrowCursor

    def overlay(self, painter: QPainter, theme: Theme, focused: bool) -> None:
        for row, column in self._pointed.cells if self._pointed else ():
            draw.ghost(painter, draw.cell_rect((row, column)), theme)

    def move(self, pointer: Pointer) -> None:
        self._pointed = self._named(pointer)

    def leave(self) -> None:
        self._pointed = None

    def press(self, pointer: Pointer) -> bool:
        named = self._named(pointer)
        if named and self.listener:
            self.listener(named.name)
        return named is not None

    def _named(self, pointer: Pointer) -> Named | None:
        puzzle, (row, column) = self.desk.document.puzzle, draw.cell_at(pointer.at)
        plain = not pointer.modifiers & Qt.KeyboardModifier.ShiftModifier
        if plain and (region := region_pointed(self.desk.document, self._plan(), pointer.at)):
            return Named(region_spelt(region.name), region.cells)
        if puzzle.has((row, column)):
            return Named(cell_spelt((row, column)), ((row, column),))
        if (row == -1) == (column == -1):
            return None
        axis, name = (0, "rows") if column == -1 else (1, "columns")
        lines = self._plan().board.groups(Groups(rows=axis == 0, columns=axis == 1))
        for place, line in enumerate(lines, 1):  # a line of holes is not counted
            if line.cells[0][axis] == (row, column)[axis]:
                return Named(f"{name}[{place}]", line.cells)
        return None
