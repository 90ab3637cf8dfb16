"""The table of a list: its selection, and dragging rows to another place."""

from collections.abc import Collection
from itertools import groupby

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QPoint,
    QPointF,
    QRectF,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QHeaderView, QLineEdit, QTableView

from workbench.desk.contents import Row
from workbench.painting import draw
from workbench.platform.jobs import take_right_of_way
from workbench.widgets import style
from workbench.window.lists import covers
from workbench.window.lists.cells import Cells
from workbench.window.lists.row_model import (
    ANSWER,
    CHECK,
    EXPECTED,
    FINDINGS,
    GRADE,
    NUMBER,
    PICTURE,
    READ_AS,
    TITLE,
    UNIQUE,
    RowModel,
)

_WIDTHS = {NUMBER: 60, ANSWER: 150, EXPECTED: 100, CHECK: 112, GRADE: 90, UNIQUE: 130}
_TIGHT_WIDTHS = {NUMBER: 54, ANSWER: 72, EXPECTED: 78, CHECK: 104, GRADE: 72, UNIQUE: 116}
_ROOM_FOR_TITLE = 340  # with its picture
_ROW_HEIGHT = covers.SIZE.height() + 9
_EDGE = 36  # A drag scrolls the list from this near to its top or its foot.
_Select = QItemSelectionModel.SelectionFlag


class Table(QTableView):
    opened = Signal()  # by a double click or Enter
    dropped = Signal(int)  # the gap to which the selected rows were dragged
    painting = Signal(list)  # the rows in view

    def __init__(self, model: RowModel, pictures: covers.Covers) -> None:
        super().__init__(showGrid=False)
        self.rows = model
        self.when_empty = ("", "")  # a heading, and a line below it
        self.gap: int | None = None  # During a drag, it counts the rows above the drop line.
        self._pressed: QPoint | None = None
        self._pointer = QPoint()
        self._scroller = QTimer(self, interval=16)
        self._scroller.timeout.connect(self._scroll_towards_pointer)
        self.setAccessibleName("Puzzles")
        self.setModel(model)
        self.setItemDelegate(Cells(model, pictures))
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(_ROW_HEIGHT // 2)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionsClickable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(TITLE, QHeaderView.ResizeMode.Stretch)
        # With the table's own selection, the header would ask about every selected cell.
        header.setSelectionModel(QItemSelectionModel(model, header))
        self.setColumnHidden(READ_AS, True)  # It is shown below the title, and copied as a column.
        self._fit_columns()

    @property
    def selected_lines(self) -> list[int]:
        parts = self.selectionModel().selection()
        spans = (parts.at(number) for number in range(parts.count()))
        return sorted({line for span in spans for line in range(span.top(), span.bottom() + 1)})

    @property
    def selected(self) -> list[Row]:
        return [self.rows.at(line) for line in self.selected_lines]

    def select(self, keys: Collection[int], reveal: bool = True) -> None:
        lines = [line for line, key in enumerate(self.rows.keys()) if key in keys]
        selection = QItemSelection()
        for _, run in groupby(enumerate(lines), lambda pair: pair[1] - pair[0]):
            span = [line for _, line in run]
            selection.select(self.rows.index(span[0], 0), self.rows.index(span[-1], READ_AS))
        if lines:
            self.setAutoScroll(reveal)
            self.selectionModel().setCurrentIndex(
                self.rows.index(lines[0], TITLE), _Select.NoUpdate
            )
            self.setAutoScroll(True)
        self.selectionModel().select(selection, _Select.ClearAndSelect)

    def show_findings(self, columns: Collection[int]) -> None:
        for each in FINDINGS:
            self.setColumnHidden(each, each not in columns)
        self._fit_columns()

    def rename(self, line: int) -> None:
        index = self.rows.index(line, TITLE)
        self.scrollTo(index)
        self.edit(index)

    def finish_typing(self) -> None:
        for editor in self.viewport().findChildren(QLineEdit):
            if editor.isVisible():
                self.commitData(editor)
                self.closeEditor(editor, Cells.EndEditHint.NoHint)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._fit_columns()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        editing = self.state() == QAbstractItemView.State.EditingState
        if event.key() == Qt.Key.Key_Escape and self._pressed is not None:
            self._end_drag()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not editing:
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._end_drag()
        super().mousePressEvent(event)
        at = event.position().toPoint()
        on_selection = self.selectionModel().isSelected(self.indexAt(at))
        if event.button() is Qt.MouseButton.LeftButton and on_selection:
            self._pressed = at

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None:
            return
        self._pointer = event.position().toPoint()
        far = (self._pointer - self._pressed).manhattanLength() >= QApplication.startDragDistance()
        if far and self.gap is None:
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            self._scroller.start()
        if far or self.gap is not None:
            self._follow_pointer()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gap = self.gap
        self._end_drag()
        if gap is None:
            super().mouseReleaseEvent(event)
        else:
            self.dropped.emit(gap)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        plain = event.modifiers() == Qt.KeyboardModifier.NoModifier
        if index.isValid() and plain and event.button() is Qt.MouseButton.LeftButton:
            self.select({self.rows.at(index.row()).key})
            self.opened.emit()
        else:
            self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        take_right_of_way()
        top, height = self.verticalOffset(), self.viewport().height()
        end = min(self.rows.rowCount(), (top + height) // _ROW_HEIGHT + 1)
        self.painting.emit([self.rows.at(line) for line in range(top // _ROW_HEIGHT, end)])
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.gap is not None:
                self._paint_drop_line(
                    painter, max(2, min(self.gap * _ROW_HEIGHT - top, height - 2))
                )
            if not self.rows.rowCount():
                self._paint_emptiness(painter)

    def _paint_drop_line(self, painter: QPainter, level: float) -> None:
        accent = style.theme().accent
        draw.rounded(painter, QRectF(8, level - 2, self.viewport().width() - 14, 3), 1.5, accent)
        draw.disc(painter, QPointF(8, level - 0.5), 4.5, accent)

    def _paint_emptiness(self, painter: QPainter) -> None:
        theme, (heading, advice) = style.theme(), self.when_empty
        room = self.viewport().width() - 40
        at = QPointF(self.viewport().width() / 2, self.viewport().height() * 0.4)
        draw.text(painter, at, heading, style.sized(16), theme.ink, bold=True, most=room)
        at += QPointF(0, style.sized(28))
        draw.text(painter, at, advice, style.sized(13), theme.muted, most=room)

    def _fit_columns(self) -> None:
        self.setColumnWidth(PICTURE, covers.SIZE.width() + 6)
        wanted = sum(width for column, width in _WIDTHS.items() if not self.isColumnHidden(column))
        roomy = style.sized(wanted + _ROOM_FOR_TITLE) <= self.width()
        for column, width in (_WIDTHS if roomy else _TIGHT_WIDTHS).items():
            self.setColumnWidth(column, style.sized(width))

    def _follow_pointer(self) -> None:
        level = max(0, min(self._pointer.y(), self.viewport().height())) + self.verticalOffset()
        self.gap = min(round(level / _ROW_HEIGHT), self.rows.rowCount())
        self.viewport().update()

    def _scroll_towards_pointer(self) -> None:
        """Scroll the faster, the further the pointer is into the edge or beyond it."""
        above = max(0, _EDGE - self._pointer.y())
        below = max(0, self._pointer.y() - self.viewport().height() + _EDGE)
        if above or below:
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + (below - above) // 2)
            self._follow_pointer()

    def _end_drag(self) -> None:
        self._pressed = self.gap = None
        self._scroller.stop()
        self.viewport().unsetCursor()
        self.viewport().update()
