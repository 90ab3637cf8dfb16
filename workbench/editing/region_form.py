"""The list of a board's regions, with the name and the kind of the chosen one."""

from functools import cache, partial

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QWidget

from solvers.board import region_edits
from solvers.core.words import counted
from solvers.rules.groups import SHAPE_NOUNS, Region
from workbench.board.editing.designer import Designer
from workbench.board.editing.tools import REGIONS
from workbench.painting.theme import Theme, region_colour
from workbench.widgets import style
from workbench.widgets.basics import box, button, column, command, label, row, tool_button
from workbench.widgets.inputs import Choice, Entry

_LISTED_ROWS = 3


class RegionForm(QWidget):
    """Shown with the Regions tool."""

    def __init__(self, designer: Designer, trim: QAction | None = None) -> None:
        super().__init__()
        desk = self._desk = designer.desk
        self._designer = designer
        self._list = QListWidget()
        self._list.setAccessibleName("Regions, paths and rings")
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setIconSize(QSize(10, 10))
        self._list.currentRowChanged.connect(self._select)
        self._list.clicked.connect(lambda index: self._select(index.row()))
        self._name = Entry("Name of the region", self._rename, "Name")
        self._shape = Choice("Kind of region", SHAPE_NOUNS, self._reshape)
        delete = tool_button(command(self, "Delete Region", self._delete, icon="delete"))
        self._hide = command(self, "Hide Region", self._toggle_hidden, icon="hide")
        self._hide.setCheckable(True)
        hide = tool_button(self._hide)
        line = row(self._name, self._shape, hide, delete, spacing=4)
        for each in (self._shape, hide, delete):
            line.setAlignment(each, Qt.AlignmentFlag.AlignTop)
        self._details = box(line)
        self._empty = label("Drag on the board to draw a region, then type its clue.", "muted")
        adders = []
        for shape, noun in SHAPE_NOUNS.items():
            adders.append(button(f"+ {noun.title()}", partial(designer.add_region, shape), "link"))
            adders[-1].setAccessibleName(f"New {noun}")
        tip = "Keep only the cells that are in a region, or hold a given, pin, wall or join"
        self._trim = box(row(*[button("Trim board", trim.trigger, "link", tip)] if trim else ()))
        parts = (row(*adders, None, self._trim, spacing=0), self._empty, self._list, self._details)
        self.setLayout(column(*parts, spacing=5))
        desk.edited.connect(self._refresh)
        designer.chosen.connect(self._refresh)

    def _refresh(self) -> None:
        self.setHidden(self._designer.tool is not REGIONS)
        if self.isHidden():
            return
        document, selected = self._desk.document, self._designer.region
        drawn, hidden = document.puzzle.regions, document.marks.hidden_regions
        self._empty.setHidden(bool(drawn))
        self._list.setHidden(not drawn)
        self._details.setHidden(not drawn)
        self._trim.setHidden(not drawn)
        if selected is None:
            return
        with QSignalBlocker(self._list):
            while self._list.count() > len(drawn):
                self._list.takeItem(len(drawn))
            while self._list.count() < len(drawn):
                self._list.addItem("")
            for index, (region, hue, _) in enumerate(self._designer.plan().regions.values()):
                size = counted(len(region.cells), "cell") + ", hidden" * (region.name in hidden)
                item = self._list.item(index)
                item.setText(f"{region.name}: {SHAPE_NOUNS[region.shape]}, {size}")
                item.setIcon(_swatch(hue, style.theme()))
            self._list.setCurrentRow(drawn.index(selected))
        rows = min(len(drawn), _LISTED_ROWS)
        self._list.setFixedHeight(rows * self._list.sizeHintForRow(0) + 6)
        self._name.put(selected.name)
        self._shape.put(selected.shape)
        self._hide.setChecked(selected.name in hidden)

    def _select(self, index: int) -> None:
        if index >= 0:
            self._designer.choose(REGIONS, self._desk.document.puzzle.regions[index].name)

    def _rename(self, name: str) -> None:
        if region := self._designer.region:
            self._change("Rename Region", region, replace(region, name=name))

    def _reshape(self, shape: str) -> None:
        if region := self._designer.region:
            self._change("Change Region", region, replace(region, shape=shape))

    def _change(self, undo: str, old: Region, new: Region) -> None:
        document = region_edits.replace_region(
            self._desk.document, old.name, new, self._designer.plan().scope
        )
        index = self._desk.document.puzzle.regions.index(old)
        self._desk.commit(undo, document, merge=f"{undo} {index}")
        self._designer.choose(REGIONS, document.puzzle.regions[index].name)

    def _toggle_hidden(self) -> None:
        if region := self._designer.region:
            hidden = self._hide.isChecked()
            document = region_edits.hide_region(self._desk.document, region.name, hidden)
            self._desk.commit("Hide Region" if hidden else "Show Region", document)

    def _delete(self) -> None:
        if region := self._designer.region:
            document = region_edits.remove_region(self._desk.document, region.name)
            self._desk.commit("Delete Region", document)


@cache
def _swatch(hue: int, theme: Theme) -> QIcon:
    pixmap = QPixmap(20, 20)
    pixmap.fill(region_colour(hue, theme))
    return QIcon(pixmap)
