"""The list of regions and the name of the chosen one, shown with the Regions tool."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QWidget

from workbench.desk.desk import AnyDesk
from workbench.editing.editor import focus_board
from workbench.painting.theme import Theme, region_colour
from workbench.widgets import style
from workbench.widgets.basics import box, column, command, label, row, tool_button
from workbench.widgets.inputs import Entry

_LISTED_ROWS = 3


class RegionForm(QWidget):
    """The list of regions. A subclass chooses, renames and deletes, and calls `show_regions`."""

    def __init__(self, desk: AnyDesk, when_empty: str) -> None:
        super().__init__()
        self.list = QListWidget()
        self.list.setAccessibleName("Regions")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setIconSize(QSize(10, 10))
        self.list.currentRowChanged.connect(self._select)
        self.list.clicked.connect(lambda index: self._select(index.row()))
        self.name = Entry("Name of the region", self.rename, "Name")
        # Enter ends the typing, so that the next letter chooses a tool and is not part of the name.
        self.name.line.returnPressed.connect(lambda: focus_board(desk))
        self.links = row(spacing=0)  # They stand above the list, and add regions.
        self._line = row(self.name, spacing=4)
        self.add_beside_name(
            tool_button(command(self, "Delete Region", self.delete, icon="delete"))
        )
        self._details, self._empty = box(self._line), label(when_empty, "muted")
        self.setLayout(column(self.links, self._empty, self.list, self._details, spacing=5))
        self.hide()

    def choose(self, index: int) -> None:
        raise NotImplementedError

    def rename(self, name: str) -> None:
        raise NotImplementedError

    def delete(self) -> None:
        raise NotImplementedError

    def add_beside_name(self, widget: QWidget) -> None:
        self._line.insertWidget(1, widget, alignment=Qt.AlignmentFlag.AlignTop)

    def show_regions(self, lines: Sequence[tuple[str, str, int]], chosen: int | None) -> None:
        """Fill the list. Each line has a region's name, the words after it, and its hue."""
        self._empty.setHidden(bool(lines))
        self.list.setHidden(not lines)
        self._details.setHidden(not lines)
        if chosen is None:
            return
        with QSignalBlocker(self.list):
            while self.list.count() > len(lines):
                self.list.takeItem(len(lines))
            while self.list.count() < len(lines):
                self.list.addItem("")
            for index, (name, words, hue) in enumerate(lines):
                self.list.item(index).setText(f"{name}: {words}")
                self.list.item(index).setIcon(_swatch(hue, style.theme()))
            self.list.setCurrentRow(chosen)
        self.list.setFixedHeight(min(len(lines), _LISTED_ROWS) * self.list.sizeHintForRow(0) + 6)
        self.name.put(lines[chosen][0])

    def _select(self, index: int) -> None:
        if index >= 0:
            self.choose(index)


@cache
def _swatch(hue: int, theme: Theme) -> QIcon:
    pixmap = QPixmap(20, 20)
    pixmap.fill(region_colour(hue, theme))
    return QIcon(pixmap)
