"""The words in a list's rows. Only those in view are ever asked for."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from solvers.core.cases import in_words
from solvers.families import family_of
from solvers.formats.collection import Damaged
from workbench.desk.case_results import CaseResult
from workbench.desk.contents import Row
from workbench.widgets.basics import tooltip

HEADINGS = ("No.", "", "Title", "Answer", "Expected", "Check", "Grade", "Unique", "Read as")
NUMBER, PICTURE, TITLE, ANSWER, EXPECTED, CHECK, GRADE, UNIQUE, READ_AS = range(len(HEADINGS))
FINDINGS = (ANSWER, EXPECTED, CHECK, GRADE, UNIQUE)  # Each is shown only where it applies.

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_NO_PARENT = QModelIndex()
_CHECKS = {True: "matches", False: "mismatch", None: ""}
_LONGEST_TIP = 600


def result_of(row: Row) -> CaseResult | None:
    return row.inquiry.result if row.inquiry else None


def description_of(row: Row) -> str:
    """The line below a row's title: how it was read, what it is, or why it is damaged."""
    if isinstance(row.member, Damaged):
        return row.member.reason
    if reading := row.reading:
        return f"Read as {reading.read_as}"
    name = family_of(row.member.kind).name(row.member.puzzle)
    return "" if name == row.title else name


class RowModel(QAbstractTableModel):
    renamed = Signal(int, str)  # a row's key, and the title that was typed

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: Sequence[Row] = ()
        self.places: list[int] = []  # of the rows that are shown
        self.answers_hidden = False

    def show(self, rows: Sequence[Row], places: list[int]) -> None:
        """Show the rows in these places. The model is reset only if a shown row moves or goes."""
        before = self.keys()
        if [rows[place].key for place in places[: len(before)]] != before:
            self.beginResetModel()
            self.rows, self.places = rows, places
            self.endResetModel()
        elif len(places) > len(before):
            self.beginInsertRows(_NO_PARENT, len(before), len(places) - 1)
            self.rows, self.places = rows, places
            self.endInsertRows()
        else:
            self.rows, self.places = rows, places

    def keys(self) -> list[int]:
        return [self.rows[place].key for place in self.places]

    def at(self, line: int) -> Row:
        return self.rows[self.places[line]]

    def text(self, line: int, column: int) -> str:
        row = self.at(line)
        if column == NUMBER:
            return str(self.places[line] + 1)
        if column == TITLE:
            return row.title
        if column == READ_AS:
            return row.reading.read_as if row.reading else ""
        if column == PICTURE or self.answers_hidden:
            return ""
        if column == EXPECTED:
            return "" if row.expected is None else in_words(row.expected)
        return _finding(row, column)

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.places)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return len(HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        across = orientation is Qt.Orientation.Horizontal
        return HEADINGS[section] if across and role == _Role.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        usual = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return usual | Qt.ItemFlag.ItemIsEditable if index.column() == TITLE else usual

    def data(self, index: Index, role: int = 0) -> Any:
        if role == _Role.DisplayRole:
            return self.text(index.row(), index.column())
        if role == _Role.EditRole:
            return self.at(index.row()).member.title
        if role == _Role.ToolTipRole:
            return tooltip(self._in_full(index.row(), index.column())[:_LONGEST_TIP])
        return None

    def setData(self, index: Index, value: Any, role: int = 0) -> bool:
        self.renamed.emit(self.at(index.row()).key, str(value))
        return True

    def _in_full(self, line: int, column: int) -> str:
        row = self.at(line)
        if column in (PICTURE, TITLE):
            return f"{row.title[:200]}\n{description_of(row)}".strip()
        result = result_of(row)
        secret = self.answers_hidden or (row.document is not None and row.document.hide_answers)
        if result and column in (ANSWER, UNIQUE) and not secret:
            return result.message
        return self.text(line, column)


def _finding(row: Row, column: int) -> str:
    result = result_of(row)
    if row.document is None:
        return "damaged" if column == UNIQUE else ""
    if result is None:
        return "…" if column == UNIQUE else ""
    if column == ANSWER:
        return "hidden" if result.answer and row.document.hide_answers else result.answer
    if column == CHECK:
        return _CHECKS[result.matches]
    if column == GRADE:
        return result.grade
    if result.uniqueness is None:
        return "unfinished"
    return result.uniqueness.value if result.final or result.uniqueness.is_fault else "…"
