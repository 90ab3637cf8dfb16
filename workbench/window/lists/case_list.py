"""A tab for a file of several puzzles: a row for each, with its answer and the one expected."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Qt, QTimer, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QHeaderView, QTableView

from solvers.core.cases import Case, summary_of
from solvers.titles import titles_of
from workbench.desk.case_results import CaseResults
from workbench.platform.jobs import take_right_of_way
from workbench.platform.preferences import Origin, Preferences
from workbench.widgets.basics import column, label, row
from workbench.widgets.inputs import Switch
from workbench.widgets.table_copier import TableCopier
from workbench.window.lists.case_table import (
    ANSWER,
    CHECK,
    EXPECTED,
    HEADINGS,
    NUMBER,
    TITLE,
    CaseTable,
    CellDelegate,
)

_WIDTHS = {NUMBER: 64, TITLE: 230, ANSWER: 160, EXPECTED: 130, CHECK: 120}
_REFRESH_MILLISECONDS = 100


class _Table(QTableView):
    def paintEvent(self, event: QPaintEvent) -> None:
        take_right_of_way()
        super().paintEvent(event)


class CaseList(QFrame):
    chosen = Signal(int)

    def __init__(
        self, source: str, cases: Sequence[Case], origin: Origin | None, preferences: Preferences
    ) -> None:
        super().__init__()
        self.title, self.cases, self.origin = source, cases, origin
        self.titles = titles_of(cases)
        self.results = CaseResults(cases, self)
        self.rows = CaseTable(cases, self.titles, self.results, self)
        self._preferences = preferences
        self._checked = [i for i, case in enumerate(cases) if case.expected is not None]
        self._live, self._done = False, ""
        self._forgetter = QTimer(self, singleShot=True, interval=6000)
        self._forgetter.timeout.connect(self._refresh)
        self.summary = label(role="statement")
        self.mismatches = Switch("Mismatches only", lambda _: self._refresh())
        self.copier = TableCopier(self._as_rows)
        self.table = self._table()
        heading = label(source, "title", wrap=False)
        heading.setMinimumWidth(1)
        top = row(spacing=14)
        top.addLayout(column(heading, self.summary, spacing=3), 1)
        top.addWidget(self.mismatches)
        top.addWidget(self.copier)
        layout = column(top, self.table, spacing=12)
        layout.setContentsMargins(24, 12, 24, 18)
        self.setLayout(layout)
        self.setProperty("role", "paper")
        self.setFocusProxy(self.table)
        self._refresher = QTimer(self, singleShot=True, interval=_REFRESH_MILLISECONDS)
        self._refresher.timeout.connect(self._refresh)
        self.results.changed.connect(self._schedule)
        self._hide_answers(preferences.hide_case_answers)

    @property
    def answers_hidden(self) -> bool:
        return self.rows.answers_hidden

    def toggle_answers(self) -> None:
        self._preferences.hide_case_answers = not self.answers_hidden
        self._hide_answers(not self.answers_hidden)

    def set_live(self, live: bool) -> None:
        """Start or stop solving the cases. Only the tab in front is worked on."""
        self._live = live
        if live and self.answers_hidden != self._preferences.hide_case_answers:
            self._hide_answers(not self.answers_hidden)  # It was changed in another list.
        self.results.set_running(live and not self.answers_hidden)

    def copy(self) -> None:
        self.copier.copy()

    def confirm(self, text: str) -> None:
        """Say for a few seconds that something unseen was done."""
        self._done = text
        self._forgetter.start()
        self._refresh()

    def _as_rows(self) -> list[list[str]]:
        columns = [each for each in range(len(HEADINGS)) if not self.table.isColumnHidden(each)]
        rows = [[self.rows.text(case, each) for each in columns] for case in self.rows.shown]
        return [[HEADINGS[each] for each in columns], *rows]

    def _table(self) -> QTableView:
        table = _Table(showGrid=False)
        table.setTabKeyNavigation(False)
        table.setAccessibleName("Cases")
        table.setModel(self.rows)
        table.setItemDelegate(CellDelegate(self.rows))
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        table.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        table.verticalHeader().hide()
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        table.verticalHeader().setDefaultSectionSize(30)
        header = table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setStretchLastSection(True)
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        for each, width in _WIDTHS.items():
            table.setColumnWidth(each, width)
        table.clicked.connect(self._choose)
        table.activated.connect(self._choose)
        return table

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(self.rows.shown[index.row()])

    def _hide_answers(self, hidden: bool) -> None:
        self.rows.answers_hidden = hidden
        checking = bool(self._checked) and not hidden
        self.table.setColumnHidden(ANSWER, hidden)
        for each in (EXPECTED, CHECK):
            self.table.setColumnHidden(each, not checking)
        self.mismatches.setVisible(checking)
        self.mismatches.setChecked(checking and self.mismatches.isChecked())
        self.set_live(self._live)
        self._refresh()

    def _schedule(self) -> None:
        if not self._refresher.isActive():
            self._refresher.start()

    def _refresh(self) -> None:
        known, waiting = self.results.known, self.results.waiting
        verdicts = {
            i: result.matches for i in self._checked if (result := known[i]) and result.final
        }
        wrong = [index for index, matches in verdicts.items() if matches is False]
        self.rows.show_only(wrong if self.mismatches.isChecked() else list(range(len(known))))
        self.table.viewport().update()
        words = [f"{len(known):,} cases."]
        if self.answers_hidden:
            words.append("Their answers are hidden.")
        else:
            if verdicts:
                words.append(summary_of(list(verdicts.values())))
            if waiting:
                words.append(f"Working: {waiting:,} to go…")
        if self._forgetter.isActive():
            words.append(self._done)
        self.summary.setText(" ".join(words).strip())
