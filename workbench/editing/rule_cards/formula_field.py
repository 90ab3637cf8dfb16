"""The input for a formula: it completes names, underlines a mistake and hears the board."""

import re
from typing import Any

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import (
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QPainter,
    QResizeEvent,
    QStandardItem,
    QStandardItemModel,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import (
    QCompleter,
    QListView,
    QPlainTextEdit,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTextEdit,
)

from solvers.core.text import savable
from solvers.rules.cards.formulas import FormulaCard
from solvers.rules.formulas.syntax import NAME, region_spelt
from solvers.rules.scope import Scope
from workbench.editing.rule_cards.fields import Field, Link
from workbench.painting import draw
from workbench.painting.theme import faded
from workbench.widgets import style
from workbench.widgets.basics import column, label

_Index = QModelIndex | QPersistentModelIndex

_TYPED_NAME = re.compile(rf"{NAME.pattern}$")
_INSERTED = Qt.ItemDataRole.UserRole
_LONGEST_NAME = 60
_FEWEST_LINES, _MOST_LINES = 2, 8
_ACCEPTING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab)
_AWAY_FOR_A_MOMENT = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)


class _NameAndHelp(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(1, 40)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        theme, rect = style.theme(), QRectF(option.rect)
        name, _, words = index.data().rpartition("\n")
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(rect, faded(theme.accent, 0.16))
        at, most = rect.topLeft() + QPointF(8, 12), rect.width() - 14
        draw.text(painter, at, name, 13, theme.ink, bold=True, align=draw.LEFT, most=most)
        draw.text(painter, at + QPointF(0, 16), words, 12, theme.muted, align=draw.LEFT, most=most)


class FormulaEdit(QPlainTextEdit):
    finished = Signal()

    def __init__(self, link: Link) -> None:
        super().__init__()
        self._link = link
        self._clicked = ""  # the name that the board last put in, until a key is pressed
        self.setAccessibleName("Formula")
        self.setTabChangesFocus(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.names = QStandardItemModel(self)
        self.completer = QCompleter(self.names, self)
        self.popup = QListView()
        self.popup.setAccessibleName("Names")
        self.popup.setObjectName("names")
        self.popup.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.completer.setPopup(self.popup)
        self.popup.setItemDelegate(_NameAndHelp(self.popup))
        self.completer.setWidget(self)
        self.completer.setMaxVisibleItems(6)
        self.completer.setCompletionRole(_INSERTED)
        self.completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.popup.clicked.connect(self._complete)
        self.textChanged.connect(self._fit)

    def offer(self, scope: Scope) -> None:
        names = {
            region_spelt(name): f"{name}\nthe region’s {scope.unit}s" for name in scope.region_names
        }
        for name, word in scope.words.items():
            inserted = name if 0 in word.arguments else f"{name}("
            names.setdefault(inserted, f"{word.usage}\n{word.help}")
        if list(names) != [
            self.names.item(i).data(_INSERTED) for i in range(self.names.rowCount())
        ]:
            self.names.clear()
            for inserted, words in names.items():
                item = QStandardItem(words)
                item.setData(inserted, _INSERTED)
                self.names.appendRow(item)

    def underline(self, place: tuple[int, int] | None) -> None:
        marks = []
        if place:
            text, mark, colour = (
                self.toPlainText(),
                QTextEdit.ExtraSelection(),
                style.theme().broken,
            )
            start, end = (len(text[:each].encode("utf-16-le", "replace")) // 2 for each in place)
            cursor, look = QTextCursor(self.document()), QTextCharFormat()
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
            look.setUnderlineColor(colour)
            look.setBackground(faded(colour, 0.14))
            mark.cursor, mark.format = cursor, look
            marks.append(mark)
        self.setExtraSelections(marks)

    def put_in(self, name: str) -> None:
        """Insert a name clicked on the board. A second click replaces it, as spreadsheets do."""
        cursor = self.textCursor()
        if self._clicked and self._before().endswith(self._clicked):
            for _ in self._clicked:
                cursor.deletePreviousChar()
        elif not cursor.hasSelection() and re.search(r"\w$", self._before()):
            name = " " + name
        cursor.insertText(name)
        self._clicked = name.lstrip()
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._clicked = ""
        if self.popup.isVisible() and event.key() in _ACCEPTING:
            self._complete(self.popup.currentIndex())
        elif self.popup.isVisible() and event.key() == Qt.Key.Key_Escape:
            self.popup.hide()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            self.finished.emit()
        else:
            super().keyPressEvent(event)
            if event.key() not in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Shift):
                self._suggest(self._typed_name() if event.text() else "")

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return not self.popup.isVisible() and super().focusNextPrevChild(forwards)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._link.point(self.put_in)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in _AWAY_FOR_A_MOMENT:
            # Later, since a click on the board takes the focus before it arrives there.
            QTimer.singleShot(0, self, self._let_go)

    def hideEvent(self, event: QHideEvent) -> None:
        self.popup.hide()
        self._link.point(None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _let_go(self) -> None:
        if not isinstance(self.window().focusWidget(), FormulaEdit):
            self._link.point(None)

    def _fit(self) -> None:
        block, lines = self.document().firstBlock(), 0
        while block.isValid() and lines < _MOST_LINES:
            lines += round(
                self.blockBoundingRect(block).height() / self.fontMetrics().height() - 0.2
            )
            block = block.next()
        lines = max(_FEWEST_LINES, min(lines, _MOST_LINES))
        self.setFixedHeight(lines * (self.fontMetrics().lineSpacing() + 1) + 20)

    def _before(self) -> str:
        cursor = self.textCursor()
        cursor.setPosition(cursor.selectionStart())
        cursor.setPosition(max(cursor.position() - _LONGEST_NAME, 0), cursor.MoveMode.KeepAnchor)
        return cursor.selectedText()

    def _typed_name(self) -> str:
        found = _TYPED_NAME.search(self._before())
        return found[0] if found else ""

    def _suggest(self, typed: str) -> None:
        self.completer.setCompletionPrefix(typed)
        found = self.completer.completionModel()
        names = [found.index(row, 0).data(_INSERTED) for row in range(found.rowCount())]
        if not typed or not names or typed in names:
            self.popup.hide()
            return
        self.completer.complete(self.rect())
        self.popup.setCurrentIndex(found.index(0, 0))

    def _complete(self, index: QModelIndex) -> None:
        name = index.data(_INSERTED)
        self.popup.hide()
        if name:
            cursor = self.textCursor()
            back, keep = cursor.MoveOperation.PreviousCharacter, cursor.MoveMode.KeepAnchor
            cursor.movePosition(back, keep, len(self._typed_name()))
            cursor.insertText(name)


class FormulaField(Field):
    def __init__(self, name: str, link: Link) -> None:
        super().__init__(name, link)
        self._putting = False
        self.edit = FormulaEdit(link)
        self.edit.textChanged.connect(self._typed)
        advice = label("Type names, or click them on the board. F1 lists them all.", "muted")
        self.setLayout(column(self.edit, advice, spacing=3))

    def put(self, rule: Any, scope: Scope) -> None:
        assert isinstance(rule, FormulaCard)
        if rule.text != self.edit.toPlainText() and not self._putting:
            self._putting = True
            self.edit.setPlainText(rule.text)
            self.edit.moveCursor(QTextCursor.MoveOperation.End)
            self._putting = False
        self.edit.setPlaceholderText(f"Such as {scope.example}{rule.example}")
        self.edit.offer(scope)
        mistake = rule.meaning(scope).mistake
        self.edit.underline(mistake.place if mistake and rule.text == self._text else None)

    @property
    def _text(self) -> str:
        return savable(self.edit.toPlainText())

    def _typed(self) -> None:
        if not self._putting:
            self._putting = True
            self.take(self._text)
            self._putting = False
