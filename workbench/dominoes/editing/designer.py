"""Design mode for dominoes: the shared one, in which digits are typed as givens."""

from bisect import bisect_left, bisect_right

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from solvers.dominoes import edits
from solvers.dominoes.board import board_of
from solvers.rules.groups import Cell
from workbench.board.editing.designer import Designer
from workbench.board.editing.hand import as_flat
from workbench.board.editing.tools import CELLS
from workbench.dominoes.editing import tools
from workbench.dominoes.editing.arranging import DominoDesk
from workbench.dominoes.painting.scene import plan_of


class Typist:
    """Types given pips, and moves on as in a spreadsheet."""

    def __init__(self, desk: DominoDesk) -> None:
        self._desk = desk
        self._unfinished: tuple[Cell, int] | None = None  # a number that may get another digit
        self._numbers = 0  # It counts numbers typed, so that each one's digits are one undo step.

    def reset(self) -> None:
        self._unfinished = None

    def key(self, event: QKeyEvent, cell: Cell) -> Cell | None:
        """Acts on a key and says where the cursor goes; None for a key that means nothing here."""
        unfinished, self._unfinished = self._unfinished, None
        key, text = event.key(), event.text()
        if text.isascii() and text.isdigit():
            begun = unfinished[1] if unfinished and unfinished[0] == cell else 0
            return self._digit(cell, begun, int(text))
        if key == Qt.Key.Key_Space:
            return self._after(cell)
        if key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            # At either end Tab leaves the board, so that the focus is never trapped.
            goal = self._after(cell) if key == Qt.Key.Key_Tab else self._before(cell)
            return None if goal == cell else goal
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            puzzle = self._desk.document.puzzle
            wrapped = self._before(cell)[0] < cell[0] and puzzle.given(cell) is None
            if wrapped and puzzle.given(self._before(cell)) is not None:
                return cell  # typing the last pip of a row has already moved on
            return self._after((cell[0], puzzle.columns), cell)
        if key == Qt.Key.Key_Backspace:
            cell = self._before(cell) if self._desk.document.puzzle.given(cell) is None else cell
            self._give(cell, None)
            return cell
        return None

    def _digit(self, cell: Cell, begun: int, digit: int) -> Cell:
        pip = 10 * begun + digit
        self._numbers += not begun
        if not self._give(cell, pip):
            return cell
        if 0 < 10 * pip <= max(board_of(self._desk.document.puzzle).values, default=0):
            self._unfinished = (cell, pip)
            return cell
        return self._after(cell)

    def _give(self, cell: Cell, pip: int | None) -> bool:
        return self._desk.attempt(
            "Clear Given" if pip is None else "Type Given",
            lambda: edits.set_givens(self._desk.document, {cell: pip}),
            None if pip is None else f"given {self._numbers}",
        )

    def _after(self, cell: Cell, otherwise: Cell | None = None) -> Cell:
        cells = board_of(self._desk.document.puzzle).cells
        index = bisect_right(cells, cell)
        return cells[index] if index < len(cells) else otherwise or cell

    def _before(self, cell: Cell) -> Cell:
        cells = board_of(self._desk.document.puzzle).cells
        index = bisect_left(cells, cell)
        return cells[index - 1] if index else cell


class DominoDesigner(Designer):
    def __init__(self, desk: DominoDesk) -> None:
        first = tools.GIVENS if desk.document.puzzle.givens else CELLS
        super().__init__(
            as_flat(desk), lambda style: plan_of(desk.document.puzzle, style), tools.TOOLS, first
        )
        self._typist = Typist(desk)

    def typed(self, event: QKeyEvent, cell: Cell) -> Cell | None:
        if event.text().isascii() and event.text().isdigit() and self.tool is not tools.GIVENS:
            self.choose(tools.GIVENS)
        return self._typist.key(event, cell) if self.tool is tools.GIVENS else None

    def end_typing(self) -> None:
        self._typist.reset()
