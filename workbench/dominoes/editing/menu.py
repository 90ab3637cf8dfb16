"""The commands of the Puzzle menu for dominoes."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from solvers.dominoes import edits, moves
from solvers.dominoes.parts import motion
from solvers.dominoes.pieces import Cell
from solvers.rules.clues import Axis
from solvers.rules.groups import SHAPE_NOUNS, Groups
from workbench.desk.mode import Mode
from workbench.dominoes.editing import pointing
from workbench.dominoes.editing.arranging import Arranger
from workbench.dominoes.editing.designer import Designer
from workbench.dominoes.editing.region_choice import regions_at
from workbench.dominoes.editing.selector import Selector
from workbench.dominoes.editing.tools import REGIONS, TOOLS
from workbench.widgets.basics import command

_SHAPE_KEYS = {"area": "A", "path": "L", "ring": "O"}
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


class PuzzleMenu(QObject):
    def __init__(
        self, arranger: Arranger, designer: Designer, selector: Selector, owner: QWidget
    ) -> None:
        """A submenu needs a widget to belong to."""
        super().__init__(owner)
        self._arranger, self._designer, self._selector = arranger, designer, selector
        self._desk, self._owner = designer.desk, owner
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
        designer, make = self._designer, self._command
        tools = [make(f"{t.name} Tool", partial(designer.take_up, t), t.key) for t in TOOLS]
        shapes = [
            make(f"New {noun.title()}", partial(designer.add_region, shape), _SHAPE_KEYS[shape])
            for shape, noun in SHAPE_NOUNS.items()
        ]
        clues = [
            make("Clue of the Region", self._type_region_clue, "K"),
            make("Clue of the Row", partial(self._type_line_clue, "row"), "Shift+K"),
            make("Clue of the Column", partial(self._type_line_clue, "column"), "Ctrl+K"),
        ]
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
            self._submenu("T&ools", [*tools, self._separator(), *shapes]),
            self._submenu("&Selection", [select_all, *self._on_selection]),
            self._submenu("Boar&d", [*shifts, self.trim, *turns]),
            self._submenu("Type a &Clue", clues),
            make("Add a &Rule…", add_rule, "Ctrl+R"),
            self._separator(),
            *setter,
        ]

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

    def _refresh(self) -> None:
        document = self._desk.document
        self._unmark.setEnabled(bool(document.marks.not_here))
        self._numerals.setChecked(document.marks.numerals)
        self.trim.setEnabled(bool(document.puzzle.regions))
        for action in self._on_selection:
            action.setEnabled(self._selector.has_selection)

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
