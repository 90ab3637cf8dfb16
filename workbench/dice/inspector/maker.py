"""Generates hidden-face puzzles, for a tab or with none open."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from solvers.core.control import Control
from solvers.core.figures import Viewpoint
from solvers.core.grades import THREE_GRADES, Grade
from solvers.dice.making.generator import FEWEST, MOST, Order
from solvers.dice.making.sight import USUAL_VIEW
from solvers.dice.model import Spot, dice_count
from solvers.setter.batches import batch
from workbench.editing.order_dialog import OrderDialog
from workbench.family.maker import Product
from workbench.widgets import dialogs
from workbench.widgets.waiting import wait_for

_NEEDS = {
    Grade.EASY: "Needs opposite and touching faces, and a die turned once.",
    Grade.MEDIUM: "Needs several dice turned in the mind, or a total.",
    Grade.HARD: "Needs a short supposition that ends in a contradiction.",
}


class GenerateDialog(OrderDialog):
    def __init__(
        self,
        parent: QWidget,
        spots: tuple[Spot, ...] = (),
        view: Viewpoint = USUAL_VIEW,
        earlier: Order | None = None,
    ) -> None:
        """`spots` are those of the tab's shape, if it has one, and `view` is how it is seen."""
        super().__init__(parent, THREE_GRADES, earlier.grade if earlier else Grade.MEDIUM)
        self._spots, self._view = spots, view
        self.dice = QSpinBox(minimum=FEWEST, maximum=MOST)
        self.dice.setValue(earlier.dice if earlier else 5)
        self.shape = QComboBox()
        self.shape.addItems(["A new shape", "This shape, as it is seen now"])
        self.shape.setCurrentIndex(int(bool(spots and earlier and earlier.shape)))
        self.form.addRow("&Dice", self.dice)
        self.form.addRow("S&hape", self.shape)
        self.form.setRowVisible(self.shape, bool(spots))
        self.shape.currentIndexChanged.connect(self.refresh)
        self.finish()

    @property
    def order(self) -> Order:
        asked = self.dice.value(), Grade(self.grade.index), self.seed.value(), self.count.value()
        return (
            Order(*asked, self._spots, self._view) if self.shape.currentIndex() else Order(*asked)
        )

    def refresh(self) -> None:
        own_shape, size = bool(self.shape.currentIndex()), len(self._spots)
        self.dice.setEnabled(not own_shape)
        if own_shape:
            self.dice.setValue(size)
        words, fits = "Glued dice whose touching faces match, with one face to find.", True
        if own_shape and not FEWEST <= size <= MOST:
            words, fits = f"The shape has {dice_count(size)}: it needs {FEWEST} to {MOST}.", False
        self.say(words, fits, _NEEDS[self.order.grade])


def make(parent: QWidget) -> Product | None:
    dialog = GenerateDialog(parent)
    if not dialogs.run(dialog):
        return None
    return wait_for(parent, "Generating", partial(product_of, dialog.order))


def product_of(order: Order, control: Control) -> Product:
    made = batch(order.documents(control), order.count, control)
    return Product.of(made, order.count, order.series, "puzzle")
