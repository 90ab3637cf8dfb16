"""Asks what kind of number grid or region puzzle to generate."""

from PySide6.QtWidgets import (
    QComboBox,
    QSpinBox,
    QWidget,
)

from solvers.core.grades import Grade
from solvers.core.words import counted
from solvers.dominoes.board import board_of
from solvers.dominoes.grading import GRID_GRADES
from solvers.dominoes.model import Puzzle
from solvers.dominoes.number_grids.generator import HIGHEST_SET
from solvers.dominoes.number_grids.grid import cells_of_set
from solvers.dominoes.pieces import DoubleSet
from solvers.dominoes.region_puzzles.generator import FEWEST, MOST
from solvers.dominoes.setter.making import Order, RegionOrder
from workbench.editing.order_dialog import OrderDialog
from workbench.widgets.basics import Segments

_LOWEST_SET = 2
_NEEDS = {
    Grade.EASY: "Needs only last places and last partners.",
    Grade.MEDIUM: "Needs places ruled out by overlaps, repeats or odd areas.",
    Grade.HARD: "Needs groups of cells that use up certain dominoes.",
    Grade.EXTREME: "Needs chains of two-way choices.",
}
_REGIONS_NEED = {
    Grade.EASY: "Needs only each clue, the pips left, and last places.",
    Grade.MEDIUM: "Needs pips counted across regions, or odd areas.",
    Grade.HARD: "Needs a short trial that ends in a contradiction.",
}


class GenerateDialog(OrderDialog):
    def __init__(
        self, parent: QWidget, puzzle: Puzzle | None, earlier: Order | RegionOrder | None
    ) -> None:
        """`puzzle` is the one in the tab, if there is a tab. Its shape can be asked for."""
        super().__init__(parent, GRID_GRADES, earlier.grade if earlier else Grade.MEDIUM)
        self._cells = board_of(puzzle).cells if puzzle else ()
        self.kind = Segments("Kind", ["Number grid", "Region puzzle"])
        has_regions = bool(puzzle and puzzle.regions)
        self.kind.choose(isinstance(earlier, RegionOrder) if earlier else has_regions)
        own = puzzle.set.highest if puzzle and isinstance(puzzle.set, DoubleSet) else 6
        self.highest = QSpinBox(minimum=_LOWEST_SET, maximum=HIGHEST_SET, prefix="double-")
        self.highest.setValue(earlier.dominoes.highest if isinstance(earlier, Order) else own)
        self.dominoes = QSpinBox(minimum=FEWEST, maximum=MOST)
        self.dominoes.setValue(earlier.dominoes if isinstance(earlier, RegionOrder) else 8)
        self.shape = QComboBox()
        self.shape.addItems(["", "This board’s shape"])
        self.shape.setCurrentIndex(int(earlier is not None and earlier.shape is not None))
        self.form.addRow("Kind", self.kind)
        self.form.addRow("&Set", self.highest)
        self.form.addRow("&Dominoes", self.dominoes)
        self.form.addRow("S&hape", self.shape)
        self.form.setRowVisible(self.shape, puzzle is not None)
        self.highest.valueChanged.connect(self.refresh)
        self.dominoes.valueChanged.connect(self.refresh)
        self.kind.chosen.connect(self.refresh)
        self.shape.currentIndexChanged.connect(self._suit_set_to_shape)
        self.finish()

    @property
    def order(self) -> Order | RegionOrder:
        shape = self._cells if self.shape.currentIndex() else None
        rest = self.seed.value(), self.count.value(), shape
        if self.kind.index:
            return RegionOrder(self.dominoes.value(), Grade(self.grade.index), *rest)
        return Order(DoubleSet(self.highest.value()), Grade(self.grade.index), *rest)

    def _suit_set_to_shape(self) -> None:
        if self.shape.currentIndex():
            sets = range(_LOWEST_SET, HIGHEST_SET)
            enough = (highest for highest in sets if cells_of_set(highest) >= len(self._cells))
            self.highest.setValue(next(enough, HIGHEST_SET))
        self.refresh()

    def refresh(self) -> None:
        regions, own_shape = bool(self.kind.index), bool(self.shape.currentIndex())
        self.form.setRowVisible(self.highest, not regions)
        self.form.setRowVisible(self.dominoes, regions)
        self.shape.setItemText(0, "A new shape" if regions else "Rectangle")
        self.grade.buttons[Grade.EXTREME].setDisabled(regions)
        if regions:
            self.grade.choose(min(self.grade.index, Grade.HARD))
        if own_shape:
            self.dominoes.setValue(len(self._cells) // 2)
        self.dominoes.setEnabled(not own_shape)
        order = self.order
        if isinstance(order, Order):
            (words, fits), needs = _grid_fit(order), _NEEDS[order.grade]
        else:
            (words, fits), needs = _region_fit(order), _REGIONS_NEED[order.grade]
        if own_shape and (len(self._cells) % 2 or not self._cells):
            words, fits = f"{_size(len(self._cells))}, which dominoes cannot cover.", False
        self.say(words, fits, needs)


def _grid_fit(order: Order) -> tuple[str, bool]:
    highest = order.dominoes.highest
    room = cells_of_set(highest)
    if order.shape is None:
        return f"{highest + 1} rows of {highest + 2}, using all {room // 2} dominoes.", True
    cells = len(order.shape)
    if cells > room:
        return f"{_size(cells)}, and this set covers only {room}.", False
    some = f"{cells // 2} of the" if cells < room else "all"
    return f"{_size(cells)}, for {some} {room // 2} dominoes.", True


def _region_fit(order: RegionOrder) -> tuple[str, bool]:
    if order.shape is None:
        return f"A symmetric board of {2 * order.dominoes} cells, new each time.", True
    cells = len(order.shape)
    if cells // 2 != order.dominoes:
        return f"{_size(cells)}: it needs from {2 * FEWEST} to {2 * MOST}.", False
    return f"{_size(cells)}, for {order.dominoes} dominoes.", True


def _size(cells: int) -> str:
    return f"The board has {counted(cells, 'cell')}"
