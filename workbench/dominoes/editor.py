"""The domino editor of one tab: its commands, and whichever of its hands is at work."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from solvers.dominoes import edits, moves
from solvers.dominoes.model import Marks, Puzzle
from solvers.dominoes.pieces import Placement
from solvers.rules.groups import SHAPE_NOUNS
from workbench.desk.desk import Mode
from workbench.dominoes.editing.arranging import Arranger, DominoDesk
from workbench.dominoes.editing.designer import Designer
from workbench.dominoes.editing.namer import Namer
from workbench.dominoes.editing.picker import Picker
from workbench.dominoes.editing.tools import TOOLS
from workbench.dominoes.inspector.panel import Inspector
from workbench.dominoes.painting.painter import DominoFrame, DominoScreen
from workbench.editing import piece_editor
from workbench.editing.editor import Editor, Pointer
from workbench.painting.theme import Theme

CONTROLS = (
    *piece_editor.CONTROLS,
    ("Two digits", "Take that domino from the tray"),
    ("Drag to a neighbour, or Shift+arrow", "On a number grid, lay that domino or take it back"),
    ("Right click on a side, or Ctrl+arrow", "Mark the side “not here”, or rub the mark out"),
    *((f"{tool.key}: {tool.name}", f"{tool.by_mouse} {tool.by_keyboard}") for tool in TOOLS),
    ("A, L, O", "Start a new region, path or ring"),
)
_SHAPE_KEYS = {"area": "A", "path": "L", "ring": "O"}
# The Rows and Columns fields work at the bottom and the right. Each: rows, columns added.
_SHIFTS = {
    "Add Row Above": (1, 0),
    "Add Column at Left": (0, 1),
    "Remove Top Row": (-1, 0),
    "Remove Left Column": (0, -1),
}


class DominoEditor(Editor[Puzzle, Placement, Marks]):
    def __init__(self, desk: DominoDesk) -> None:
        super().__init__(desk)
        self.arranger = Arranger(desk)
        self.designer = Designer(desk)
        self.picker = Picker(desk)
        self.namer = Namer(desk)
        self.inspector = Inspector(desk, self.designer, self.picker, self.namer)
        self.commands += self.arranger.commands
        self._unmark = self.add_command("Clear “Not Here” &Marks", self._clear_marks)
        self._numerals = self.add_command("Pips as Numera&ls", self._toggle_numerals)
        self._numerals.setCheckable(True)
        self._separate()
        for tool in TOOLS:
            self.add_command(f"{tool.name} Tool", partial(self.designer.take_up, tool), tool.key)
        for shape, noun in SHAPE_NOUNS.items():
            add = partial(self.designer.add_region, shape)
            self.add_command(f"New {noun.title()}", add, _SHAPE_KEYS[shape])
        self.add_command("Add a &Rule…", self.inspector.rules.offer, "Ctrl+R")
        self._separate()
        for text, shift in _SHIFTS.items():
            self.add_command(text, partial(self._shift, text, *shift))
        self._separate()
        self.commands += self.inspector.commands
        self.maker = self.inspector.maker
        desk.changed.connect(self._refresh_commands)
        self._refresh_commands()

    @property
    def hand(self) -> Editor[Puzzle, Placement, Marks]:
        if self.picker.waiting:
            return self.picker
        if self.namer.listener:
            return self.namer
        return self.designer if self.desk.mode is Mode.DESIGN else self.arranger

    def panel(self) -> QWidget:
        return self.inspector

    def tip(self) -> str:
        return self.hand.tip()

    def cursor(self) -> Qt.CursorShape:
        return self.hand.cursor()

    def dress(self, frame: DominoFrame) -> DominoFrame:
        legend = self.desk.show_overlay and frame.show.answers
        if self.inspector.suggestions.cards or self.namer.listener:  # they name rows and columns
            frame = replace(frame, show=replace(frame.show, labels=True))
        return self.hand.dress(replace(frame, screen=DominoScreen(legend)))

    def overlay(self, painter: QPainter, theme: Theme, focused: bool) -> None:
        self.hand.overlay(painter, theme, focused)

    def press(self, pointer: Pointer) -> bool:
        if self.hand.press(pointer):
            return True
        self.namer.listen(None)  # a click beside the board ends the typing
        if self.hand is self.designer and self.arranger.piece_at(pointer.at):
            # Reaching into the tray can only mean to lay a domino.
            self.desk.set_mode(Mode.ARRANGE)
            return self.arranger.press(pointer)
        return False

    def move(self, pointer: Pointer) -> None:
        self.hand.move(pointer)

    def release(self, pointer: Pointer) -> None:
        self.hand.release(pointer)

    def double_click(self, pointer: Pointer) -> bool:
        return self.hand.double_click(pointer)

    def wheel(self, notches: int) -> bool:
        return self.hand.wheel(notches)

    def key(self, event: QKeyEvent) -> bool:
        return self.hand.key(event)

    def leave(self) -> None:
        self.arranger.leave()
        self.designer.leave()
        self.namer.leave()

    def cancel(self) -> bool:
        return self.arranger.cancel() | self.designer.cancel() | self.picker.cancel()

    def _separate(self) -> None:
        self.add_command("", self.desk.repaint).setSeparator(True)

    def _refresh_commands(self) -> None:
        marks = self.desk.document.marks
        self._unmark.setEnabled(bool(marks.not_here))
        self._numerals.setChecked(marks.numerals)

    def _clear_marks(self) -> None:
        self.desk.commit("Clear Marks", moves.clear_not_here(self.desk.document))

    def _toggle_numerals(self) -> None:
        document = self.desk.document
        self.desk.commit("Numerals", moves.set_numerals(document, not document.marks.numerals))

    def _shift(self, label: str, rows: int, columns: int) -> None:
        document = self.desk.document
        size = document.puzzle.rows + rows, document.puzzle.columns + columns
        self.desk.attempt(label, lambda: edits.resize(document, *size, rows, columns))
