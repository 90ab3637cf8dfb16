"""A button that puts rows on the clipboard for a spreadsheet."""

import csv
import io
from collections.abc import Callable, Iterable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPushButton

_NAME = "Copy as Table"
_FORMULA_SIGNS = ("=", "+", "@", "-")


class TableCopier(QPushButton):
    def __init__(self, rows: Callable[[], Iterable[Iterable[object]]], role: str = "") -> None:
        super().__init__(_NAME, autoDefault=False)
        self.setToolTip("Copy these rows for a spreadsheet")
        self._rows = rows
        self.setProperty("role", role)
        self.clicked.connect(self.copy)

    def copy(self) -> None:
        text = io.StringIO()
        writer = csv.writer(text, delimiter="\t", lineterminator="\n")
        writer.writerows([_inert(str(cell)) for cell in row] for row in self._rows())
        QGuiApplication.clipboard().setText(text.getvalue())
        self.setMinimumWidth(self.sizeHint().width())
        self.setText("Copied")
        QTimer.singleShot(1500, self, lambda: self.setText(_NAME))


def _inert(text: str) -> str:
    """The text, with a quote before it if a spreadsheet would run it as a formula."""
    number = text.removeprefix("-").isdecimal()
    return f"'{text}" if text.startswith(_FORMULA_SIGNS) and not number else text
