"""The commands of the Puzzle menu for dominoes."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtGui import QAction

from solvers.board import motion
from solvers.dominoes import edits, moves
from workbench.board.editing.selector import Selector
from workbench.board.editor import BoardEditor
from workbench.board.menu import BoardMenu

# The Rows and Columns fields work at the bottom and the right. Each: rows, columns added.
_SHIFTS = {
    "Add Row Above": (1, 0),
    "Add Column at Left": (0, 1),
    "Remove Top Row": (-1, 0),
    "Remove Left Column": (0, -1),
}
_MOTIONS = {
    "Turn Selection": (motion.CLOCKWISE, "T"),
    "Mirror Left and Right": (motion.LEFT_FOR_RIGHT, "M"),
    "Mirror Top and Bottom": (motion.TOP_FOR_BOTTOM, "Shift+M"),
}


class PuzzleMenu(BoardMenu):
    def __init__(self, editor: BoardEditor, selector: Selector) -> None:
        super().__init__(editor)
        self._selector, designer = selector, editor.designer
        selection = selector.selection
        self.trim = self._command("Trim to the Regions", self._trim)
        self._unmark = self._command("Clear “Not Here” &Marks", self._clear_marks)
        self._numerals = self._command("Pips as Numera&ls", self._toggle_numerals)
        self._numerals.setCheckable(True)
        self._on_selection = [
            self._command("Cut", selection.cut, "Ctrl+X"),
            self._command("Clear", selection.clear),
            *(
                self._command(text, partial(selection.move, text, step), key)
                for text, (step, key) in _MOTIONS.items()
            ),
        ]
        for signal in (
            self._desk.changed,
            self._desk.mode_changed,
            designer.chosen,
            selection.changed,
        ):
            signal.connect(self._refresh)
        self._refresh()

    def commands(self, add_rule: Callable[[], None], setter: Iterable[QAction]) -> list[QAction]:
        make = self._command
        shifts = [make(text, partial(self._shift, text, *by)) for text, by in _SHIFTS.items()]
        turns = [
            make(text, partial(self._turn_board, text, step))
            for text, step in (
                ("Turn Board", motion.CLOCKWISE),
                ("Mirror Board", motion.LEFT_FOR_RIGHT),
            )
        ]
        select_all = make("Select All", self._selector.select_all, "Ctrl+A")
        return [
            *self._arranger.commands,
            self._unmark,
            self._numerals,
            self._separator(),
            self.tools(),
            self._submenu("&Selection", [select_all, *self._on_selection]),
            self._submenu("Boar&d", [*shifts, self.trim, *turns]),
            *self.rules(add_rule),
            self._separator(),
            *setter,
        ]

    def _refresh(self) -> None:
        document = self._desk.document
        self._unmark.setEnabled(bool(document.marks.not_here))
        self._numerals.setChecked(document.marks.numerals)
        self.trim.setEnabled(bool(document.puzzle.regions))
        for action in self._on_selection:
            action.setEnabled(self._selector.has_selection)

    def _turn_board(self, label: str, step: motion.Motion) -> None:
        self._selector.select_all()
        self._selector.selection.move(label, step)

    def _trim(self) -> None:
        self._desk.attempt("Trim Board", lambda: edits.trim(self._desk.document))

    def _clear_marks(self) -> None:
        self._desk.commit("Clear Marks", moves.clear_not_here(self._desk.document))

    def _toggle_numerals(self) -> None:
        document = self._desk.document
        self._desk.commit("Numerals", moves.set_numerals(document, not document.marks.numerals))

    def _shift(self, label: str, rows: int, columns: int) -> None:
        document = self._desk.document
        size = document.puzzle.rows + rows, document.puzzle.columns + columns
        self._desk.attempt(label, lambda: edits.resize(document, *size, rows, columns))
