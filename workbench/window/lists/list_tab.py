"""The tab of a collection or a text of cases: its title, its commands and a row for each puzzle."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame

from solvers.formats.collection import Collection
from solvers.formats.readers_copy import readers_copy
from workbench.desk.case_results import CaseResults
from workbench.desk.collection_desk import CollectionDesk
from workbench.desk.contents import Contents, Row
from workbench.platform.preferences import ALL_CASES, Preferences
from workbench.widgets.basics import column, command, label, row, tool_button
from workbench.widgets.inputs import Switch
from workbench.widgets.table_copier import TableCopier
from workbench.window.lists.covers import Covers
from workbench.window.lists.row_commands import RowCommands
from workbench.window.lists.row_model import (
    CHECK,
    FINDINGS,
    HEADINGS,
    NUMBER,
    READ_AS,
    TITLE,
    RowModel,
)
from workbench.window.lists.summary import Summary
from workbench.window.lists.table import Table
from workbench.window.lists.title_field import TitleField
from workbench.window.savable import Savable

_REFRESH_MILLISECONDS = 150
_FLEETING_MILLISECONDS = 8000
_EMPTY = ("No puzzles yet", "Add them from open tabs, files or a generator, or drop files here.")
_NO_MISMATCH = ("No mismatches", "No case so far differs from its expected answer.")


class ListTab(QFrame, Savable):
    finishing = Signal()  # Typing is to be finished, in the members' tabs too.
    index_in_file = ALL_CASES

    def __init__(self, contents: Contents, source: str, preferences: Preferences) -> None:
        """`source` names the text that the rows were read from, if they were."""
        super().__init__()
        self._source, self._preferences, self._live = source, preferences, False
        self.desk = CollectionDesk(contents, self)
        self.results, self.covers, self.rows = CaseResults(self), Covers(self), RowModel(self)
        self.table = Table(self.rows, self.covers)
        self.commands = RowCommands(self.desk, self.table)
        self.heading = TitleField()
        self.summary, self.warning = label(role="statement"), label(role="bad")
        self.mismatches = Switch("Mismatches only", lambda _: self._refresh())
        self.copier = TableCopier(self._as_table)
        self._lay_out()
        self._done = ""
        self._forgetter = QTimer(self, singleShot=True, interval=_FLEETING_MILLISECONDS)
        self._forgetter.timeout.connect(self._refresh)
        self._refresher = QTimer(self, singleShot=True, interval=_REFRESH_MILLISECONDS)
        self._refresher.timeout.connect(self._refresh)
        self.results.progressed.connect(self._schedule)
        self.covers.arrived.connect(self.table.viewport().update)
        self.table.painting.connect(self._attend_to)
        self.heading.retitled.connect(self._retitle)
        self.heading.left.connect(self.table.setFocus)
        self.commands.starting.connect(self.finish_typing)
        self.desk.changed.connect(self._follow_edit)
        self.desk.changed.connect(self.warning.hide)
        # In a copy for readers even “impossible” is an answer, so that waits until it is asked for.
        documents = (row.document for row in contents.rows)
        self._veiled = bool(contents.rows) and all(d and d == readers_copy(d) for d in documents)
        self.rows.answers_hidden = self._veiled or preferences.hide_case_answers
        self._refresh()

    @property
    def title(self) -> str:
        return self.desk.contents.title.strip() or self._name

    @property
    def content(self) -> Collection:
        return self.desk.contents.collection

    @property
    def modified(self) -> bool:
        return self.desk.history.modified

    @property
    def is_text(self) -> bool:
        """Whether this is a text of cases that has not been saved as a collection."""
        return bool(self._source) and self.path is None

    @property
    def answers_hidden(self) -> bool:
        return self.rows.answers_hidden

    def set_saved(self, saved: bool) -> None:
        self.desk.history.saved = self.desk.contents if saved else None
        self.warning.hide()
        if saved and any(each.expected is not None for each in self.desk.contents.rows):
            self.confirm("Saved, with each expected answer in its puzzle’s notes.")
        self.desk.edited.emit()

    def attach(self, path: Path, digest: str) -> None:
        super().attach(path, digest)
        self.heading.put(self.desk.contents.title, self._name)

    def finish_typing(self) -> None:
        self.heading.finish()
        self.table.finish_typing()
        self.finishing.emit()

    def warn(self, text: str) -> None:
        self.warning.setText(text)
        self.warning.show()

    def confirm(self, text: str) -> None:
        """Say for a few seconds that something unseen was done."""
        self._done = text
        self._forgetter.start()
        self._refresh()

    def cancel_work(self) -> None:
        self.results.jobs.cancel_all()
        self.covers.jobs.cancel_all()

    def end_work(self) -> None:
        self.results.jobs.close()
        self.covers.jobs.close()

    def set_live(self, live: bool) -> None:
        """Start or stop looking into the puzzles. Only the tab in front is worked on."""
        if live != self._live:
            self._live = live
            self._follow_preferences()

    def toggle_answers(self) -> None:
        self._preferences.hide_case_answers, self._veiled = not self.answers_hidden, False
        self._follow_preferences()

    def rename(self) -> None:
        """Begin to rename the one selected puzzle, or else the collection."""
        if self.commands.rename.isEnabled():
            self.commands.rename.trigger()
        else:
            self.heading.begin()

    @property
    def _name(self) -> str:
        return self.path.name if self.path else self._source or "Untitled collection"

    def _lay_out(self) -> None:
        edit = tool_button(command(self, "Rename the Collection", self.heading.begin, icon="edit"))
        self.summary.setIndent(6)
        self.warning.setIndent(6)
        self.warning.hide()
        top = row(self.heading, edit, None, self.mismatches, self.copier)
        words = column(top, self.summary, self.warning, spacing=1)
        layout = column(words, self.commands.buttons(), self.table, spacing=10)
        layout.setContentsMargins(20, 10, 20, 16)
        self.setLayout(layout)
        self.setProperty("role", "paper")
        self.setFocusProxy(self.table)

    def _retitle(self, title: str) -> None:
        self.desk.commit("Rename the Collection", replace(self.desk.contents, title=title))

    def _as_table(self) -> list[list[str]]:
        columns = [NUMBER, TITLE, *(c for c in FINDINGS if not self.table.isColumnHidden(c))]
        if any(each.case for each in self.rows.rows):
            columns.append(READ_AS)
        lines = range(self.rows.rowCount())
        cells = [[self.rows.text(line, each) for each in columns] for line in lines]
        return [[HEADINGS[each] for each in columns], *cells]

    def _attend_to(self, in_view: list[Row]) -> None:
        self.covers.want(in_view, self.devicePixelRatioF())
        self.results.in_view = [each.inquiry for each in in_view if each.inquiry]

    def _follow_preferences(self) -> None:
        self.rows.answers_hidden = self._veiled or self._preferences.hide_case_answers
        self._follow_edit()

    def _follow_edit(self) -> None:
        """A list that is not in front catches up when it comes there, so members edit quickly."""
        rows = self.desk.contents.rows
        working = self._live and not self.answers_hidden
        self.results.work_on([each.inquiry for each in rows if each.inquiry] if working else [])
        if not self._live:
            return
        new = {each.key for each in rows}.difference(each.key for each in self.rows.rows)
        if new:
            self.mismatches.setChecked(False)
        self._refresh()
        if new:
            self.table.select(new)

    def _schedule(self) -> None:
        if not self._refresher.isActive():
            self._refresher.start()

    def _refresh(self) -> None:
        contents = self.desk.contents
        summary = Summary(contents.rows, self.answers_hidden)
        self.heading.put(contents.title, self._name)
        self.table.show_findings(summary.columns)
        checking = CHECK in summary.columns
        self.mismatches.setVisible(checking)
        self.mismatches.setChecked(checking and self.mismatches.isChecked())
        filtered = self.mismatches.isChecked()
        self.table.when_empty = _NO_MISMATCH if filtered else _EMPTY
        self._show(contents, summary.mismatches if filtered else list(range(len(contents.rows))))
        self.copier.setEnabled(self.rows.rowCount() > 0)
        done = self._done if self._forgetter.isActive() else ""
        self.summary.setText(f"{summary.words} {done}".strip())
        self.table.viewport().update()

    def _show(self, contents: Contents, places: list[int]) -> None:
        """Show these rows, with the same puzzles selected and the list scrolled as before."""
        if contents.rows is not self.rows.rows or places != self.rows.places:
            selected = {each.key for each in self.table.selected}
            self.rows.show(contents.rows, places)
            if selected and not self.table.selectionModel().hasSelection():
                self.table.select(selected, reveal=False)
        self.commands.refresh()
