"""The inspector in Design mode: the tools, the board's size, the set and the regions."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSizePolicy, QToolButton, QWidget

from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.words import counted
from solvers.dominoes import edits
from solvers.dominoes.pieces import MAX_PIP, DominoSet, DoubleSet, ListedSet
from solvers.rules.groups import SHAPE_NOUNS, Region
from workbench.dominoes.editing import tools
from workbench.dominoes.editing.arranging import DominoDesk
from workbench.dominoes.editing.designer import Designer
from workbench.painting.theme import region_colour
from workbench.widgets import style
from workbench.widgets.basics import box, button, column, command, label, row, tool_button, tooltip
from workbench.widgets.inputs import Choice, Entry, Number, Switch, captioned, word

_LISTED_ROWS = 5


class ToolBox(QWidget):
    def __init__(self, designer: Designer) -> None:
        super().__init__()
        self._designer = designer
        self.buttons = {tool: QToolButton() for tool in tools.TOOLS}
        for tool, each in self.buttons.items():
            each.setText(tool.name)
            each.setAccessibleName(f"{tool.name} tool")
            each.setToolTip(tooltip(f"{tool.by_mouse} ({tool.key})"))
            each.setCheckable(True)
            each.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            each.setIconSize(QSize(18, 18))
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            each.setStyleSheet("QToolButton { font-size: 11px; padding: 4px 0 2px 0; }")
            style.set_icon(each, f"dominoes-{tool.name.lower()}")
            each.clicked.connect(lambda _=False, tool=tool: designer.take_up(tool))
        self.setLayout(row(*self.buttons.values(), spacing=2))
        designer.chosen.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        for tool, each in self.buttons.items():
            each.setChecked(tool is self._designer.tool)


class BoardForm(QWidget):
    def __init__(self, desk: DominoDesk) -> None:
        super().__init__()
        self._desk = desk
        self._rows = Number("Rows", 1, MAX_BOARD_SIDE, self._resize)
        self._columns = Number("Columns", 1, MAX_BOARD_SIDE, self._resize)
        kinds = {DoubleSet: "One of each domino", ListedSet: "A list of dominoes"}
        self._kind = Choice("Set", kinds, self._choose_kind)
        self._lowest = Number("Lowest pip", 0, MAX_PIP, self._choose_range)
        self._highest = Number("Highest pip", 0, MAX_PIP, self._choose_range)
        self._range = box(captioned("Pips", self._lowest, word("to"), self._highest, None))
        self._list = Entry("Dominoes of the set", self._type_list, "6-4 5-5 5-5 3-0")
        self._use_all = Switch("Use every domino", self._choose_use_all)
        self._use_all.setToolTip(tooltip("Otherwise the solver picks from the set."))
        across = label("Columns", "muted", wrap=False)
        across.setIndent(8)
        size = captioned("Rows", self._rows, across, self._columns, None)
        lines = (size, captioned("Set", self._kind), self._range, self._list)
        self.setLayout(column(*lines, captioned("", self._use_all), spacing=5))
        desk.puzzle_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        puzzle = self._desk.document.puzzle
        self._rows.put(puzzle.rows)
        self._columns.put(puzzle.columns)
        self._kind.put(type(puzzle.set))
        self._use_all.setChecked(puzzle.use_all)
        self._range.setHidden(not isinstance(puzzle.set, DoubleSet))
        self._list.setHidden(isinstance(puzzle.set, DoubleSet))
        if isinstance(puzzle.set, DoubleSet):
            self._lowest.put(puzzle.set.lowest)
            self._highest.put(puzzle.set.highest)
        else:
            self._list.put(edits.dominoes_text(puzzle.set.dominoes))

    def _resize(self, _: int) -> None:
        size = self._rows.value(), self._columns.value()
        self._desk.attempt("Resize Board", lambda: edits.resize(self._desk.document, *size))
        self._refresh()

    def _choose_kind(self, kind: type[DominoSet]) -> None:
        old = self._desk.document.puzzle.set
        if isinstance(old, kind):
            return
        highest = max((high for high, _ in old.pieces), default=6)
        self._choose_set(ListedSet(old.pieces) if kind is ListedSet else DoubleSet(highest))
        if kind is ListedSet:
            self._list.line.setFocus()
            self._list.line.selectAll()

    def _choose_range(self, _: int) -> None:
        self._choose_set(DoubleSet(self._highest.value(), self._lowest.value()))

    def _choose_set(self, dominoes: DominoSet) -> None:
        self._desk.attempt("Change Set", lambda: edits.choose_set(self._desk.document, dominoes))
        self._refresh()

    def _type_list(self, text: str) -> None:
        document = edits.choose_set(self._desk.document, ListedSet(edits.parse_dominoes(text)))
        self._desk.commit("Change Set", document, merge="list the set")

    def _choose_use_all(self, use_all: bool) -> None:
        self._desk.commit("Change Set", edits.set_use_all(self._desk.document, use_all))


class RegionForm(QWidget):
    """Shown with the Regions tool, which draws whichever is selected here."""

    def __init__(self, desk: DominoDesk, designer: Designer) -> None:
        super().__init__()
        self._desk, self._designer = desk, designer
        self._list = QListWidget()
        self._list.setAccessibleName("Regions, paths and rings")
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setIconSize(QSize(10, 10))
        self._list.currentRowChanged.connect(self._select)
        self._name = Entry("Name of the region", self._rename, "Name")
        self._shape = Choice("Kind of region", SHAPE_NOUNS, self._reshape)
        delete = tool_button(command(self, "Delete Region", self._delete, icon="delete"))
        line = row(self._name, self._shape, delete)
        for each in (self._shape, delete):
            line.setAlignment(each, Qt.AlignmentFlag.AlignTop)
        self._details = box(line)
        self._empty = label(
            "Drag on the board to paint a region, or start a path or ring.", "muted"
        )
        adders = []
        for shape, noun in SHAPE_NOUNS.items():
            adders.append(button(f"+ {noun.title()}", partial(designer.add_region, shape), "link"))
            adders[-1].setAccessibleName(f"New {noun}")
        parts = (row(*adders, None, spacing=0), self._empty, self._list, self._details)
        self.setLayout(column(*parts, spacing=5))
        desk.puzzle_changed.connect(self._refresh)
        designer.chosen.connect(self._refresh)

    def _refresh(self) -> None:
        self.setHidden(self._designer.tool is not tools.REGIONS)
        if self.isHidden():
            return
        drawn, selected = self._desk.document.puzzle.regions, self._designer.region
        self._empty.setHidden(bool(drawn))
        self._list.setHidden(not drawn)
        self._details.setHidden(not drawn)
        if selected is None:
            return
        with QSignalBlocker(self._list):
            while self._list.count() > len(drawn):
                self._list.takeItem(len(drawn))
            while self._list.count() < len(drawn):
                self._list.addItem(QListWidgetItem(_swatch(self._list.count()), ""))
            for index, region in enumerate(drawn):
                size = counted(len(region.cells), "cell")
                self._list.item(index).setText(
                    f"{region.name}: {SHAPE_NOUNS[region.shape]}, {size}"
                )
            self._list.setCurrentRow(drawn.index(selected))
        rows = min(len(drawn), _LISTED_ROWS)
        self._list.setFixedHeight(rows * self._list.sizeHintForRow(0) + 6)
        self._name.put(selected.name)
        self._shape.put(selected.shape)

    def _select(self, index: int) -> None:
        if index >= 0:
            self._designer.choose(tools.REGIONS, self._desk.document.puzzle.regions[index].name)

    def _rename(self, name: str) -> None:
        if region := self._designer.region:
            self._change("Rename Region", region, replace(region, name=name))

    def _reshape(self, shape: str) -> None:
        if region := self._designer.region:
            self._change("Change Region", region, replace(region, shape=shape))

    def _change(self, undo: str, old: Region, new: Region) -> None:
        document = edits.replace_region(self._desk.document, old.name, new)
        index = self._desk.document.puzzle.regions.index(old)
        self._desk.commit(undo, document, merge=f"{undo} {index}")
        self._designer.choose(tools.REGIONS, document.puzzle.regions[index].name)

    def _delete(self) -> None:
        if region := self._designer.region:
            document = edits.remove_region(self._desk.document, region.name)
            self._desk.commit("Delete Region", document)


def _swatch(index: int) -> QIcon:
    pixmap = QPixmap(20, 20)
    pixmap.fill(region_colour(index, style.theme()))
    return QIcon(pixmap)
