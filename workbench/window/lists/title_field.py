"""A collection's title, which is edited where it stands."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy


class TitleField(QLineEdit):
    retitled = Signal(str)
    left = Signal()  # by Enter or Esc

    def __init__(self) -> None:
        super().__init__()
        self._title = ""
        self.setProperty("role", "title")
        self.setAccessibleName("Title of the collection")
        self.setToolTip("The collection’s title, which heads its booklet. Click to change it")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.textChanged.connect(self.updateGeometry)
        self.editingFinished.connect(self.finish)

    def put(self, title: str, when_blank: str) -> None:
        self.setPlaceholderText(when_blank)
        self.updateGeometry()
        if title != self._title:
            self._title = title
            self.setText(title)
            self.setCursorPosition(0)

    def begin(self) -> None:
        self.setFocus()
        self.selectAll()

    def finish(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.retitled.emit(self.text())

    def sizeHint(self) -> QSize:
        words = (self.text() or self.placeholderText())[:200]
        return QSize(self.fontMetrics().horizontalAdvance(words) + 24, super().sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setText(self._title)
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.left.emit()
