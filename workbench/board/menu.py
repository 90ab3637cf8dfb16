"""The part of the Puzzle menu that every flat board with rules has."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from solvers.board.clues import Axis
from solvers.rules.groups import SHAPE_NOUNS, Cell, Groups
from workbench.board.editing import pointing
from workbench.board.editing.region_choice import regions_at
from workbench.board.editing.tools import REGIONS
from workbench.board.editor import BoardEditor
from workbench.desk.mode import Mode
from workbench.widgets.basics import command

_SHAPE_KEYS = {"area": "A", "path": "L", "ring": "O"}


class BoardMenu(QObject):
    def __init__(self, editor: BoardEditor) -> None:
        super().__init__(editor.tool_bar)
        self._arranger, self._designer, self._desk = editor.arranger, editor.designer, editor.desk
        self._owner = editor.tool_bar  # a submenu needs a widget to belong to

    def tools(self) -> QAction:
        designer, make = self._designer, self._command
        tools = [
            make(f"{t.name} Tool", partial(designer.take_up, t), t.key) for t in designer.tools
        ]
        shapes = [
            make(f"New {noun.title()}", partial(designer.add_region, shape), _SHAPE_KEYS[shape])
            for shape, noun in SHAPE_NOUNS.items()
        ]
        return self._submenu("T&ools", [*tools, self._separator(), *shapes])

    def rules(self, add_rule: Callable[[], None]) -> list[QAction]:
        make = self._command
        clues = [
            make("Clue of the Region", self._type_region_clue, "K"),
            make("Clue of the Row", partial(self._type_line_clue, "row"), "Shift+K"),
            make("Clue of the Column", partial(self._type_line_clue, "column"), "Ctrl+K"),
        ]
        return [self._submenu("Type a &Clue", clues), make("Add a &Rule…", add_rule, "Ctrl+R")]

    def _command(self, text: str, run: Callable[[], object], shortcut: str = "") -> QAction:
        action = command(self, text, run, shortcut)
        action.triggered.connect(self._desk.repaint)
        return action

    def _separator(self) -> QAction:
        action = QAction(self)
        action.setSeparator(True)
        return action

    def _submenu(self, title: str, actions: list[QAction]) -> QAction:
        menu = QMenu(title, self._owner)
        menu.addActions(actions)
        # Not the menu's own action, which PySide forgets when the Puzzle menu is cleared.
        action = QAction(title, self)
        action.setMenu(menu)
        return action

    def _cursor(self) -> Cell:
        hand = self._designer if self._desk.mode is Mode.DESIGN else self._arranger
        return pointing.clamped(self._desk.document.puzzle, hand.cell_cursor)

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
