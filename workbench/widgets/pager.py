"""Turns the pages of a list that is too long to give each item a card."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from workbench.widgets.basics import command, label, row, tool_button


class Pager(QWidget):
    """The buttons that turn a list's pages, hidden while there is only one page."""

    turned = Signal()  # by the user

    def __init__(self, noun: str, size: int) -> None:
        super().__init__()
        self._noun, self._size = noun, size
        self._page = self._count = 0
        self._back = command(self, f"Earlier {noun}", lambda: self._turn(-1), icon="left")
        self._on = command(self, f"Later {noun}", lambda: self._turn(1), icon="right")
        self.words = label(role="muted", wrap=False)
        self.words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(row(tool_button(self._back), None, self.words, None, tool_button(self._on)))
        self.hide()

    @property
    def shown(self) -> range:
        return range(self._count)[self._page * self._size :][: self._size]

    def put(self, count: int, keeping: int | None = None) -> None:
        """Set the number of items and, if `keeping` is given, turn to that item's page."""
        page = self._page if keeping is None else keeping // self._size
        self._count, self._page = count, min(page, max(count - 1, 0) // self._size)
        shown = self.shown
        self.words.setText(f"{self._noun} {shown.start + 1:,} to {shown.stop:,} of {count:,}")
        self.setHidden(count <= self._size)

    def _turn(self, step: int) -> None:
        pages = -(-self._count // self._size)
        self.put(self._count, (self._page + step) % pages * self._size)
        self.turned.emit()
