"""Paints the cells of a list. It asks the model for their text alone, to keep scrolling quick."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from solvers.core.checks import Verdict
from solvers.uniqueness import Uniqueness
from workbench.desk.contents import Row
from workbench.painting import draw
from workbench.painting.theme import faded
from workbench.widgets import style
from workbench.window.lists.covers import SIZE, Covers
from workbench.window.lists.row_model import (
    ANSWER,
    CHECK,
    NUMBER,
    PICTURE,
    TITLE,
    UNIQUE,
    Index,
    RowModel,
    description_of,
)

_INDENT = 10
_VERDICTS = {
    "matches": Verdict.HOLDS,
    "mismatch": Verdict.BROKEN,
    "damaged": Verdict.BROKEN,
    "unfinished": Verdict.OPEN,
    Uniqueness.UNIQUE.value: Verdict.HOLDS,
    Uniqueness.BEST.value: Verdict.HOLDS,
    Uniqueness.NOT_UNIQUE.value: Verdict.BROKEN,
    Uniqueness.IMPOSSIBLE.value: Verdict.BROKEN,
    Uniqueness.NOT_SETTLED.value: Verdict.OPEN,
}


class Cells(QStyledItemDelegate):
    def __init__(self, model: RowModel, covers: Covers) -> None:
        super().__init__(model)
        self._model, self._covers = model, covers

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, line, column, rect = style.theme(), index.row(), index.column(), QRectF(option.rect)
        with draw.saved(painter):
            if option.state & QStyle.StateFlag.State_Selected:
                painter.fillRect(rect, faded(theme.accent, 0.16))
            painter.fillRect(QRectF(rect.left(), rect.bottom() - 1, rect.width(), 1), theme.line)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if column == PICTURE:
                self._picture(painter, rect, self._model.at(line))
            elif column == TITLE:
                _title(painter, rect, self._model.at(line))
            elif words := self._model.text(line, column):
                _finding(painter, rect, words, column)

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        height, rect = editor.sizeHint().height(), option.rect
        top = rect.center().y() - height + style.sized(4)
        editor.setGeometry(rect.left() + 2, top, min(rect.width() - 8, style.sized(420)), height)

    def _picture(self, painter: QPainter, rect: QRectF, row: Row) -> None:
        theme, room = style.theme(), QRectF(0, 0, SIZE.width(), SIZE.height())
        room.moveCenter(rect.center() - QPointF(0, 0.5))
        draw.rounded(painter, room, 6, theme.paper)
        if row.document is None:
            draw.verdict(painter, room.center(), 12, Verdict.BROKEN, theme)
        elif (image := self._covers.image(row)) is not None:
            painter.drawImage(room.topLeft().toPoint(), image)


def _title(painter: QPainter, rect: QRectF, row: Row) -> None:
    theme, below = style.theme(), description_of(row)
    apart = style.sized(10) if below else 0
    _write(painter, rect.translated(0, -apart), row.title, theme.ink, 14, bold=True)
    colour = theme.muted if row.document else theme.broken
    _write(painter, rect.translated(0, apart), below, colour, 12)


def _finding(painter: QPainter, rect: QRectF, words: str, column: int) -> None:
    theme = style.theme()
    colour = theme.muted if column in (NUMBER, CHECK, UNIQUE) else theme.ink
    if column in (CHECK, UNIQUE) and (verdict := _VERDICTS.get(words)):
        centre = QPointF(rect.left() + _INDENT + 8, rect.center().y())
        draw.verdict(painter, centre, 8, verdict, theme)
        rect = rect.adjusted(23, 0, 0, 0)
        colour = theme.broken if verdict is Verdict.BROKEN else theme.muted
    _write(painter, rect, words, colour, 13, bold=column == ANSWER)


def _write(
    painter: QPainter, rect: QRectF, words: str, colour: QColor, size: int, bold: bool = False
) -> None:
    size, room = style.sized(size), rect.width() - _INDENT - 4
    words = " ".join(words[:300].split())
    if draw.text_width(words, size, bold) > room:
        metrics = QFontMetricsF(draw.font(size, bold))
        words = metrics.elidedText(words, Qt.TextElideMode.ElideRight, room)
    at = QPointF(rect.left() + _INDENT, rect.center().y())
    draw.text(painter, at, words, size, colour, bold=bold, align=draw.LEFT)
