"""The inspector in Design mode: the board's size, the set and the regions."""

from functools import cache, partial

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QWidget

from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.words import counted
from solvers.dominoes import edits
from solvers.dominoes.board import board_of
from solvers.dominoes.pieces import MAX_PIP, DominoSet, DoubleSet, ListedSet
from solvers.rules.groups import SHAPE_NOUNS, Region
from workbench.dominoes.editing import tools
from workbench.dominoes.editing.arranging import DominoDesk
from workbench.dominoes.editing.designer import Designer
from workbench.dominoes.inspector.palette import Palette
from workbench.dominoes.painting.plan import plan_of
from workbench.painting.theme import Theme, region_colour
from workbench.widgets import style
from workbench.widgets.basics import box, button, column, command, label, row, tool_button, tooltip
from workbench.widgets.inputs import Choice, Entry, Number, Switch, captioned, word

_LISTED_ROWS = 3
_HIGHEST_PICKED = 12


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
        self._palette = Palette(
            "Pick the set", lambda pieces: self._choose_set(ListedSet(pieces)), repeats=True
        )
        self._use_all = Switch("Use every domino", self._choose_use_all)
        self._use_all.setToolTip(tooltip("Otherwise the solver picks from the set."))
        across = label("Columns", "muted", wrap=False)
        across.setIndent(8)
        size = captioned("Rows", self._rows, across, self._columns, None)
        lines = (size, captioned("Set", self._kind, self._palette), self._range, self._list)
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
        pieces = () if isinstance(puzzle.set, DoubleSet) else puzzle.set.pieces
        highest = min(max((6, *board_of(puzzle).values[-1:])), _HIGHEST_PICKED)
        self._palette.put(DoubleSet(highest).pieces, pieces)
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
    """Shown with the Regions tool."""

    def __init__(self, desk: DominoDesk, designer: Designer, trim: QAction) -> None:
        super().__init__()
        self._desk, self._designer = desk, designer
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
        self._trim = button("Trim board", trim.trigger, "link", tip)
        parts = (row(*adders, None, self._trim, spacing=0), self._empty, self._list, self._details)
        self.setLayout(column(*parts, spacing=5))
        desk.edited.connect(self._refresh)
        designer.chosen.connect(self._refresh)

    def _refresh(self) -> None:
        self.setHidden(self._designer.tool is not tools.REGIONS)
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
            for index, (region, hue, _) in enumerate(plan_of(document.puzzle).regions.values()):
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

    def _toggle_hidden(self) -> None:
        if region := self._designer.region:
            hidden = self._hide.isChecked()
            document = edits.hide_region(self._desk.document, region.name, hidden)
            self._desk.commit("Hide Region" if hidden else "Show Region", document)

    def _delete(self) -> None:
        if region := self._designer.region:
            document = edits.remove_region(self._desk.document, region.name)
            self._desk.commit("Delete Region", document)


@cache
def _swatch(hue: int, theme: Theme) -> QIcon:
    pixmap = QPixmap(20, 20)
    pixmap.fill(region_colour(hue, theme))
    return QIcon(pixmap)
