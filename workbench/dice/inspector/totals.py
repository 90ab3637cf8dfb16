"""The inspector's figures: the live totals beside the best possible, and the pips by layer."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QHeaderView, QLabel, QTreeWidget, QTreeWidgetItem

from solvers.core.checks import Verdict
from solvers.core.results import Ending
from solvers.dice.model import DicePuzzle, Goal, Shape, Spot
from solvers.dice.pip_count import Band, Counted, PipCount, count_pips, table
from workbench.dice.editing.builder import Builder, DiceDesk
from workbench.editing.check_list import VerdictIcon
from workbench.widgets.basics import box, column, label, row, set_role, tooltip
from workbench.widgets.table_copier import TableCopier

_NAMES = ("Faces showing", "Visible pips", "Hidden pips")
_MOST_UNFOLDED = 12
_TREE_HEIGHT = 250
_LONGEST_FIGURE = 9  # A longer figure leaves no room for two columns.
_LONGEST_IN_FULL_SIZE = 19
_LARGEST_TARGET_IN_HEAD = 999


class Totals(QFrame):
    def __init__(self, desk: DiceDesk) -> None:
        super().__init__()
        self._desk = desk
        self.setProperty("role", "card")
        self._grid = QGridLayout()
        self._grid.setColumnStretch(0, 1)
        self._now_title, self.best_title = _figure("muted", "Now"), _figure("muted")
        self.now = [_figure("strong") for _ in _NAMES]
        self.best = [_figure("") for _ in _NAMES]
        self.best_title.setMinimumWidth(48)
        self._grid.addWidget(self._now_title, 0, 1)
        self._grid.addWidget(self.best_title, 0, 2)
        self._grid.setHorizontalSpacing(4)
        for index, name in enumerate(_NAMES):
            self._grid.addWidget(label(name, wrap=False), 2 * index + 1, 0)
            self._grid.addWidget(self.now[index], 2 * index + 1, 1)
        self._icon, self.target = VerdictIcon(), label()
        line = row(self._icon)
        line.addWidget(self.target, 1)
        self._target_line = box(line)
        self._grid.setContentsMargins(12, 3, 12, 4)
        self.setLayout(self._grid)
        self._arranged: tuple[bool, ...] = ()
        desk.changed.connect(self._refresh)
        desk.result_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        document, outcome = self._desk.document, self._desk.outcome
        puzzle = document.puzzle
        counts = count_pips(puzzle, document.arrangement)
        best: tuple[int, ...] = ()
        if outcome is not None and outcome.solutions:
            solved = count_pips(puzzle, outcome.solutions[0])
            best = (solved.faces, solved.pips, solved.hidden_pips)
        title = "So far" if outcome and outcome.ending is Ending.STOPPED else "Best"
        title = "Goal" if puzzle.goal is Goal.EXACTLY else title
        length = len(f"{puzzle.size * sum(puzzle.numbers):,}")
        stacked = length > _LONGEST_FIGURE
        in_head = stacked or max(puzzle.target or 0, counts.pips) <= _LARGEST_TARGET_IN_HEAD
        self._arrange(stacked, length > _LONGEST_IN_FULL_SIZE, in_head)
        # The best figures keep their room while they are worked out, or the fields would jump.
        self.best_title.setText(title if best else "")
        self.best_title.setVisible(not (stacked or document.hide_answers))
        self._now_title.setVisible(not stacked)
        for index, value in enumerate((counts.faces, counts.pips, counts.hidden_pips)):
            self.now[index].setText(f"{value:,}")
            self.now[index].setAccessibleName(f"{_NAMES[index]}: {value:,}")
            words = f"{best[index]:,}" if best else ""
            self.best[index].setText(f"{title}: {words}" if stacked and best else words)
            self.best[index].setAccessibleName(f"{title}: {words}" if best else "")
            self.best[index].setVisible(not document.hide_answers)
        self._show_target(puzzle, counts, best[0] if best else None)

    def _arrange(self, stacked: bool, small: bool, target_in_head: bool) -> None:
        """The best figures go beside the present ones, or below them if they are long."""
        if (stacked, small, target_in_head) == self._arranged:
            return
        self._arranged = (stacked, small, target_in_head)
        self._grid.setVerticalSpacing(0 if stacked else 2)
        self._grid.setRowMinimumHeight(0, 0 if stacked else self._icon.height())
        self._grid.removeWidget(self._target_line)
        line, span = (0, 1 + stacked) if target_in_head else (2 * len(_NAMES) + 1, 3)
        self._grid.addWidget(self._target_line, line, 0, 1, span)
        for index, figure in enumerate(self.best):
            self._grid.removeWidget(figure)
            place = (2 * index + 2, 0, 1, 2) if stacked else (2 * index + 1, 2, 1, 1)
            self._grid.addWidget(figure, *place)
            set_role(figure, "muted" if stacked else "")
        for figure in self.now:
            figure.setStyleSheet("font-size: 10px" if small else "")

    def _show_target(self, puzzle: DicePuzzle, counts: PipCount, fewest: int | None) -> None:
        self._target_line.setVisible(puzzle.target is not None)
        if puzzle.target is None:
            return
        over = counts.pips - puzzle.target
        met = {Goal.MOST: over >= 0, Goal.FEWEST: over <= 0}.get(puzzle.goal, over == 0)
        met = met and counts.dice == puzzle.size
        gap = f"{abs(over):,} {'over' if over > 0 else 'short'}" if over else "level"
        if met and puzzle.shape is not Shape.GIVEN and counts.faces != fewest:
            # In a stack, pips count only where the fewest faces show.
            met, gap = False, "if fewest faces" if fewest is None else "too many faces"
        self._icon.set_verdict(Verdict.HOLDS if met else Verdict.OPEN)
        self.target.setText(f"Target {puzzle.target:,}: {'met' if met else gap}")


def _figure(role: str, text: str = "") -> QLabel:
    figure = label(text, role, wrap=False)
    figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return figure


class TotalsCard(QFrame):
    def __init__(self, builder: Builder) -> None:
        super().__init__()
        self._builder = builder
        self.setProperty("role", "card")
        self.tree, self.total = TotalsTree(builder), _figure("strong")
        self.copier = TableCopier(lambda: table(self._counts()), "link")
        foot = row(label("Total", "strong", wrap=False), None, self.total)
        foot.setContentsMargins(4, 0, 6, 0)
        layout = column(self.tree, foot, row(None, self.copier), spacing=3)
        layout.setContentsMargins(6, 6, 6, 6)
        self.setLayout(layout)
        self.setFixedHeight(_TREE_HEIGHT)
        builder.desk.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        counts = self._counts()
        self.total.setText(f"{counts.pips:,}")
        self.copier.setEnabled(counts.dice > 0)

    def _counts(self) -> PipCount:
        return count_pips(self._builder.document.puzzle, self._builder.document.arrangement)


class TotalsTree(QTreeWidget):
    """Layers from the top, each with its dice. A layer's rows are made when it is unfolded."""

    def __init__(self, builder: Builder) -> None:
        super().__init__()
        self._builder = builder
        self._counts: PipCount | None = None
        self._layers: list[tuple[Band, list[Counted]]] = []
        self._folded: dict[int, bool] = {}  # It keeps the user's folding of layers, by height.
        self.setAccessibleName("Tally of the visible pips, by layer and by die")
        self.setHeaderHidden(True)
        self.setColumnCount(2)
        self.setIndentation(14)
        self.setStyleSheet("QTreeView { border: none } QTreeView::item { padding: 0 3px }")
        self.setUniformRowHeights(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.itemExpanded.connect(self._fold)
        self.itemCollapsed.connect(self._fold)
        self.currentItemChanged.connect(self._choose)
        self.itemClicked.connect(self._choose)
        builder.desk.changed.connect(self._refresh)
        builder.changed.connect(self._follow)
        self._refresh()

    def _refresh(self) -> None:
        document = self._builder.document
        counts = count_pips(document.puzzle, document.arrangement)
        if counts is self._counts:
            return
        self._counts, self._layers = counts, counts.layers()[::-1]
        scrolled = self.verticalScrollBar().value()
        self.blockSignals(True)
        self.clear()
        for band, dice in self._layers:
            pips = sum(sum(each.shown) for each in dice)
            name, total = f"Layer {band.z + 1:,}", f"{pips:,}"
            if band.height > 1:
                name, total = f"{band.height:,} layers", f"{pips:,} each"
            item = _item(self, name, total)
            item.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
            if not self._folded.get(band.z, len(counts.each) > _MOST_UNFOLDED):
                self._fill(item, dice)
                item.setExpanded(True)
        if not self._layers:
            _item(self, "Lay a die to see its pips counted.", "").setDisabled(True)
        self.blockSignals(False)
        self._follow()
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def _fill(self, layer: QTreeWidgetItem, dice: list[Counted]) -> None:
        for each in dice[layer.childCount() :]:
            x, y, _ = each.die.at
            _item(layer, f"Column {x + 1}, row {y + 1}", each.written)

    def _fold(self, item: QTreeWidgetItem) -> None:
        band, dice = self._layers[self.indexOfTopLevelItem(item)]
        self._folded[band.z] = not item.isExpanded()
        self._fill(item, dice)

    def _spot(self, item: QTreeWidgetItem | None) -> Spot | None:
        layer = item.parent() if item else None
        if item is None or layer is None:
            return None
        return self._layers[self.indexOfTopLevelItem(layer)][1][layer.indexOfChild(item)].die.at

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if (spot := self._spot(item)) is not None:
            self._builder.end()
            self._builder.show_die(spot)

    def _follow(self) -> None:
        """Marks the selected die's row, if its layer is unfolded."""
        spot = self._builder.cursor
        if spot == self._spot(self.currentItem()):
            return
        self.blockSignals(True)
        self.setCurrentIndex(self.rootIndex())
        for index, (band, dice) in enumerate(self._layers):
            layer = self.topLevelItem(index) if spot and band.z == spot[2] else None
            if layer is not None and layer.isExpanded():
                for place, each in enumerate(dice):
                    if each.die.at == spot and (item := layer.child(place)):
                        self.setCurrentItem(item)
        self.blockSignals(False)


def _item(parent: QTreeWidget | QTreeWidgetItem, name: str, total: str) -> QTreeWidgetItem:
    item = QTreeWidgetItem(parent, [name, total])
    item.setToolTip(0, tooltip(name))
    item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return item
