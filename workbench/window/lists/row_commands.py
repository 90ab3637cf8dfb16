"""What can be done to a list's rows: the commands, their buttons and their context menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QMenu

from solvers.core.errors import PuzzleError
from solvers.core.words import counted, quoted
from solvers.formats.collection import Damaged
from workbench.desk.collection_desk import CollectionDesk
from workbench.desk.contents import Contents, Row
from workbench.widgets import dialogs
from workbench.widgets.basics import Shortcut, button, command, row, tool_button
from workbench.widgets.style import set_icon
from workbench.window.lists.table import Table

_MOST_OPENED = 12  # tabs at once
_KEPT = "It is saved with the collection exactly as it is, and can be mended in a text editor."


class RowCommands(QObject):
    chosen = Signal(int)  # the key of a row that is to be opened
    starting = Signal()  # before any command runs

    def __init__(self, desk: CollectionDesk, table: Table) -> None:
        super().__init__(table)
        self._desk, self._table = desk, table
        self.add_menu = QMenu("&Add", table)  # The window fills it, since it knows the other tabs.
        self.open = self._command("&Open", self._open, icon="open")
        self.rename = self._command("Re&name", self._rename, icon="edit")
        self.duplicate = self._command("&Duplicate", self._duplicate, "Ctrl+D", "copy")
        self.remove = self._command("&Remove", self._remove, "Del; Backspace", "delete")
        self.up = self._command("Move &Up", partial(self._step, -1), "Alt+Up", "up")
        self.down = self._command("Move Do&wn", partial(self._step, 1), "Alt+Down", "down")
        self.open.setToolTip("Open in a tab (Enter)")
        self.rename.setToolTip("Rename (F2)")
        self.all = [
            *(self.add_menu.menuAction(), self.open, self.rename, self.duplicate, self.remove),
            *(self.up, self.down),
        ]
        self._menu = QMenu(table)
        self._menu.addActions(self.all)
        self._menu.insertSeparator(self.open)
        self._menu.insertSeparator(self.up)
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        table.customContextMenuRequested.connect(self._offer)
        table.opened.connect(self.open.trigger)
        table.dropped.connect(self._move)
        table.rows.renamed.connect(self._retitle)
        table.selectionModel().selectionChanged.connect(self.refresh)

    def buttons(self) -> QHBoxLayout:
        add = button("Add", lambda: None, "primary", "Add puzzles from tabs, files or a generator")
        add.setMenu(self.add_menu)
        set_icon(add, "add")
        worded = (self.open, self.rename, self.duplicate, self.remove)
        layout = row(add, *(tool_button(each, with_text=True) for each in worded), spacing=4)
        layout.insertSpacing(1, 8)
        for each in (self.up, self.down):
            layout.addWidget(tool_button(each))
        layout.addStretch()
        return layout

    def refresh(self) -> None:
        lines, model = self._table.selected_lines, self._table.rows
        count, last = len(lines), model.rowCount() - 1
        self.open.setEnabled(0 < count <= _MOST_OPENED)
        self.rename.setEnabled(count == 1 and model.at(lines[0]).document is not None)
        self.duplicate.setEnabled(count > 0)
        self.remove.setEnabled(count > 0)
        self.up.setEnabled(count > 0 and lines[-1] >= count)
        self.down.setEnabled(count > 0 and lines[0] <= last - count)

    def add(self, rows: list[Row]) -> None:
        if rows:
            self._attempt(f"Add {_named(rows)}", lambda contents: contents.extended(rows))

    def _command(
        self, text: str, run: Callable[[], object], shortcut: Shortcut = "", icon: str = ""
    ) -> QAction:
        def start() -> None:
            self.starting.emit()
            run()

        return command(self, text, start, shortcut, icon)

    def _offer(self, at: QPoint) -> None:
        self._menu.popup(self._table.viewport().mapToGlobal(at))

    def _open(self) -> None:
        model = self._table.rows
        for place in [model.places[line] for line in self._table.selected_lines]:
            each = model.rows[place]
            if isinstance(each.member, Damaged):
                dialogs.tell(self._table, each.member.report(place + 1), _KEPT)
            else:
                self.chosen.emit(each.key)

    def _rename(self) -> None:
        self._table.rename(self._table.selected_lines[0])

    def _retitle(self, key: int, title: str) -> None:
        if found := self._desk.contents.row(key):
            renamed = self._desk.contents.with_row(found.titled(title))
            self._desk.commit(f"Rename {_named([found])}", renamed)

    def _duplicate(self) -> None:
        rows = self._table.selected
        self._attempt(f"Duplicate {_named(rows)}", lambda now: now.duplicated(_keys(rows)))

    def _remove(self) -> None:
        table = self._table
        rows, first = table.selected, table.selected_lines[0]
        self._desk.commit(f"Remove {_named(rows)}", self._desk.contents.without(_keys(rows)))
        if left := table.rows.rowCount():
            table.select({table.rows.at(min(first, left - 1)).key})

    def _step(self, step: int) -> None:
        lines = self._table.selected_lines
        self._move(max(0, lines[0] - 1) if step < 0 else lines[-1] + 2)
        self._table.scrollTo(self._table.currentIndex())

    def _move(self, gap: int) -> None:
        """Move the selected rows to the gap with this many shown rows above it."""
        rows, places, contents = self._table.selected, self._table.rows.places, self._desk.contents
        place = places[gap] if gap < len(places) else len(contents.rows)
        self._desk.commit(f"Move {_named(rows)}", contents.moved(_keys(rows), place))

    def _attempt(self, label: str, edit: Callable[[Contents], Contents]) -> None:
        try:
            self._desk.commit(label, edit(self._desk.contents))
        except PuzzleError as error:
            dialogs.tell(self._table, str(error), "Nothing was added.")


def _keys(rows: list[Row]) -> set[int]:
    return {each.key for each in rows}


def _named(rows: list[Row]) -> str:
    return quoted(rows[0].title) if len(rows) == 1 else counted(len(rows), "Puzzle")
