"""The part of the Puzzle menu that every flat board with rules has."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from solvers.board import motion
from solvers.board.clues import Axis
from solvers.board.resizing import resize
from solvers.rules.groups import SHAPE_NOUNS, Cell, Groups
from workbench.board.editing.designer import Designer
from workbench.board.editing.region_choice import regions_at
from workbench.board.editing.selector import Selector
from workbench.board.editing.tools import REGIONS
from workbench.desk.mode import Mode
from workbench.editing.tools import NEW_REGION
from workbench.widgets.basics import command, separator, submenu

_SHAPE_KEYS = {"area": NEW_REGION, "path": "L", "ring": "O"}
# Each adds so many rows and columns at the top and on the left.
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
_BOARD_MOTIONS = {"Turn Board": motion.CLOCKWISE, "Mirror Board": motion.LEFT_FOR_RIGHT}


class BoardMenu(QObject):
    def __init__(
        self, owner: QWidget, designer: Designer, selector: Selector, cursor: Callable[[], Cell]
    ) -> None:
        """`owner` is any widget of the tab, since a submenu must belong to one."""
        super().__init__(owner)
        self._owner, self._designer, self._selector = owner, designer, selector
        self._desk, self._cursor, selection = designer.desk, cursor, selector.selection
        self._on_selection = [
            self._command("Cut", selection.cut, "Ctrl+X"),
            self._command("Clear", selection.clear),
            *(
                self._command(text, partial(selection.move, text, step), key)
                for text, (step, key) in _MOTIONS.items()
            ),
        ]
        for signal in (self._desk.mode_changed, designer.chosen, selection.changed):
            signal.connect(self._refresh)
        self._refresh()

    def commands(self, on_board: Sequence[QAction], add_rule: Callable[[], None]) -> list[QAction]:
        """`on_board` are the family's own commands for the Board submenu."""
        make = self._command
        shifts = [make(text, partial(self._shift, text, *by)) for text, by in _SHIFTS.items()]
        turns = [make(text, partial(self._turn, text, by)) for text, by in _BOARD_MOTIONS.items()]
        select_all = make("Select All", self._selector.select_all, "Ctrl+A")
        return [
            separator(self),
            self._tools(),
            submenu(self._owner, "&Selection", [select_all, *self._on_selection]),
            submenu(self._owner, "Boar&d", [*shifts, *on_board, *turns]),
            *self._rules(add_rule),
            separator(self),
        ]

    def _tools(self) -> QAction:
        designer, make = self._designer, self._command
        tools = [
            make(f"{t.name} Tool", partial(designer.take_up, t), t.key) for t in designer.tools
        ]
        shapes = [
            make(f"New {noun.title()}", partial(designer.add_region, shape), _SHAPE_KEYS[shape])
            for shape, noun in SHAPE_NOUNS.items()
        ]
        return submenu(self._owner, "T&ools", [*tools, separator(self), *shapes])

    def _rules(self, add_rule: Callable[[], None]) -> list[QAction]:
        make = self._command
        clues = [
            make("Clue of the Region", self._type_region_clue, "K"),
            make("Clue of the Row", partial(self._type_line_clue, "row"), "Shift+K"),
            make("Clue of the Column", partial(self._type_line_clue, "column"), "Ctrl+K"),
        ]
        return [
            submenu(self._owner, "Type a &Clue", clues),
            make("Add a &Rule…", add_rule, "Ctrl+R"),
        ]

    def _command(self, text: str, run: Callable[[], object], shortcut: str = "") -> QAction:
        action = command(self, text, run, shortcut)
        action.triggered.connect(self._desk.repaint)
        return action

    def _refresh(self) -> None:
        for action in self._on_selection:
            action.setEnabled(self._selector.has_selection)

    def _turn(self, label: str, step: motion.Motion) -> None:
        self._selector.select_all()
        self._selector.selection.move(label, step)

    def _shift(self, label: str, rows: int, columns: int) -> None:
        document = self._desk.document
        size = document.puzzle.rows + rows, document.puzzle.columns + columns
        if self._desk.attempt(label, lambda: resize(document, *size, rows, columns)):
            self._desk.history.note_drift(rows, columns)

    def _type_region_clue(self) -> None:
        chosen = self._designer.region
        there = regions_at(self._desk.document, self._cursor())
        drawing = self._desk.mode is Mode.DESIGN and self._designer.tool is REGIONS
        region = chosen if drawing and (chosen in there or not there) else next(iter(there), None)
        if region:
            self._designer.clues.ask(Groups(regions=(region.name,)))
        else:
            self._desk.refuse("There is no region at the cursor. Draw one with the Regions tool.")

    def _type_line_clue(self, axis: Axis) -> None:
        self._designer.clues.ask(self._designer.clues.line(axis, self._cursor()))
