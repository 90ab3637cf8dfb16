"""The rows of a list of cases. Only those in view are ever asked for."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    Qt,
)
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from solvers.core.cases import Case, in_words
from solvers.core.checks import Verdict
from workbench.desk.case_results import CaseResults
from workbench.painting import draw
from workbench.painting.theme import faded
from workbench.widgets import style
from workbench.widgets.basics import tooltip

HEADINGS = ("No.", "Title", "Answer", "Expected", "Check", "Read as")
NUMBER, TITLE, ANSWER, EXPECTED, CHECK, READ_AS = range(len(HEADINGS))

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_NO_PARENT = QModelIndex()
_CHECKS = {True: "matches", False: "mismatch", None: ""}


class CaseTable(QAbstractTableModel):
    def __init__(
        self, cases: Sequence[Case], titles: Sequence[str], results: CaseResults, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._cases, self._titles, self._results = cases, titles, results
        self.shown = list(range(len(cases)))  # the case in each row
        self.answers_hidden = False

    def show_only(self, wanted: list[int]) -> None:
        """Show these cases. Rows only added at the end leave selection and scrolling alone."""
        if wanted[: len(self.shown)] != self.shown:
            self.beginResetModel()
            self.shown = wanted
            self.endResetModel()
        elif len(wanted) > len(self.shown):
            self.beginInsertRows(_NO_PARENT, len(self.shown), len(wanted) - 1)
            self.shown = wanted
            self.endInsertRows()

    def text(self, case: int, column: int) -> str:
        result, expected = self._results.known[case], self._cases[case].expected
        if column in (NUMBER, TITLE, READ_AS):
            return {NUMBER: str(case + 1), TITLE: self._titles[case]}.get(
                column, self._cases[case].read_as
            )
        if self.answers_hidden:
            return ""
        if column == EXPECTED:
            return "" if expected is None else in_words(expected)
        if column == ANSWER:
            return result.words if result else "…"
        return _CHECKS[result.matches] if result else ""

    def rowCount(self, parent: _Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: _Index = _NO_PARENT) -> int:
        return len(HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        across = orientation is Qt.Orientation.Horizontal
        return HEADINGS[section] if across and role == _Role.DisplayRole else None

    def data(self, index: _Index, role: int = 0) -> Any:
        if role == _Role.DisplayRole:
            return self.text(self.shown[index.row()], index.column())
        if role == _Role.ToolTipRole:
            case, column = self.shown[index.row()], index.column()
            result = None if self.answers_hidden else self._results.known[case]
            return tooltip(
                result.message if result and column == ANSWER else self.text(case, column)
            )
        return None


class CellDelegate(QStyledItemDelegate):
    """Asks the model for a cell's text alone, which keeps scrolling quick, and draws the ticks."""

    def __init__(self, table: CaseTable) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        theme, column, rect = style.theme(), index.column(), QRectF(option.rect)
        words = " ".join(self._table.text(self._table.shown[index.row()], column)[:200].split())
        colour = theme.muted if column in (NUMBER, READ_AS) else theme.ink
        at = QPointF(rect.left() + 10, rect.center().y())
        with draw.saved(painter):
            if option.state & QStyle.StateFlag.State_Selected:
                painter.fillRect(rect, faded(theme.accent, 0.16))
            painter.fillRect(QRectF(rect.left(), rect.bottom() - 1, rect.width(), 1), theme.line)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if column == CHECK and words:
                verdict = Verdict.HOLDS if words == _CHECKS[True] else Verdict.BROKEN
                draw.verdict(painter, at + QPointF(8, 0), 8, verdict, theme)
                at += QPointF(23, 0)
                colour = theme.muted if verdict is Verdict.HOLDS else theme.broken
            bold = column == ANSWER
            metrics = QFontMetricsF(draw.font(13, bold))
            words = metrics.elidedText(
                words, Qt.TextElideMode.ElideRight, rect.right() - at.x() - 4
            )
            draw.text(painter, at, words, 13, colour, bold=bold, align=draw.LEFT)
