"""Asks what kind of number grid to generate."""

from random import randrange

from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QSpinBox,
    QWidget,
)

from solvers.core.words import counted
from solvers.dominoes.board import board_of
from solvers.dominoes.grids.generator import HIGHEST_SET
from solvers.dominoes.grids.grid import cells_of_set
from solvers.dominoes.grids.reasoning.grades import REASONED, Grade
from solvers.dominoes.model import Puzzle
from solvers.dominoes.pieces import DoubleSet
from solvers.dominoes.setter.making import Order
from workbench.widgets.basics import Segments, button, column, label, row, set_role

_LOWEST_SET = 2
_MOST_GRIDS = 24
_NEEDS = {
    Grade.EASY: "Needs only last places and last partners.",
    Grade.MEDIUM: "Needs places ruled out by overlaps, repeats or odd areas.",
    Grade.HARD: "Needs groups of cells that use up certain dominoes.",
    Grade.EXTREME: "Needs chains of two-way choices.",
}


class GenerateDialog(QDialog):
    def __init__(self, parent: QWidget, puzzle: Puzzle, earlier: Order | None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Generate a Number Grid")
        self._cells = board_of(puzzle).cells
        own = puzzle.set.highest if isinstance(puzzle.set, DoubleSet) else 6
        self.highest = QSpinBox(minimum=_LOWEST_SET, maximum=HIGHEST_SET, prefix="double-")
        self.highest.setValue(earlier.dominoes.highest if earlier else own)
        self.grade = Segments("Grade", [grade.word.capitalize() for grade in REASONED])
        self.grade.choose(earlier.grade if earlier else Grade.MEDIUM)
        self.shape = QComboBox()
        self.shape.addItems(["Rectangle", "This board’s shape"])
        self.shape.setCurrentIndex(int(earlier is not None and earlier.shape is not None))
        self.seed = QSpinBox(minimum=0, maximum=2**31 - 1)
        self.seed.setAccessibleName("Seed")
        self.count = QSpinBox(minimum=1, maximum=_MOST_GRIDS)
        # One line each, so that the rows stay still when the words change.
        self._needs, self.fit = label(role="muted", wrap=False), label(role="muted", wrap=False)
        seeds = row()
        seeds.addWidget(self.seed, 1)
        seeds.addWidget(button("Another", self._new_seed, tip="The same seed gives the same grid"))
        form = QFormLayout()
        form.addRow("&Set", self.highest)
        form.addRow("S&hape", self.shape)
        form.addRow("", self.fit)
        form.addRow("Grade", self.grade)
        form.addRow("", self._needs)
        form.addRow("Seed", seeds)
        form.addRow("How &many", self.count)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.go = buttons.addButton("Generate", QDialogButtonBox.ButtonRole.AcceptRole)
        self.go.setProperty("role", "primary")
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = column(form, None, buttons, spacing=12)
        layout.setContentsMargins(18, 18, 18, 14)
        self.setLayout(layout)
        self.setMinimumWidth(490)
        self.go.setDefault(True)
        self.highest.valueChanged.connect(self._refresh)
        self.grade.chosen.connect(self._refresh)
        self.shape.currentIndexChanged.connect(self._suit_set_to_shape)
        self._new_seed()
        self._refresh()
        self.resize(self.minimumWidth(), self.sizeHint().height())

    @property
    def order(self) -> Order:
        return Order(
            DoubleSet(self.highest.value()),
            Grade(self.grade.index),
            self.seed.value(),
            self.count.value(),
            self._cells if self.shape.currentIndex() else None,
        )

    def _new_seed(self) -> None:
        self.seed.setValue(randrange(1, 100_000))

    def _suit_set_to_shape(self) -> None:
        if self.shape.currentIndex():
            sets = range(_LOWEST_SET, HIGHEST_SET)
            enough = (highest for highest in sets if cells_of_set(highest) >= len(self._cells))
            self.highest.setValue(next(enough, HIGHEST_SET))
        self._refresh()

    def _refresh(self) -> None:
        order = self.order
        highest, cells = order.dominoes.highest, len(self._cells)
        room = cells_of_set(highest)
        board, fits = f"The board has {counted(cells, 'cell')}", True
        if order.shape is None:
            words = f"{highest + 1} rows of {highest + 2}, using all {room // 2} dominoes."
        elif cells % 2 or not cells:
            words, fits = f"{board}, which dominoes cannot cover.", False
        elif cells > room:
            words, fits = f"{board}, and this set covers only {room}.", False
        elif cells < room:
            words = f"{board}, for {cells // 2} of the {room // 2} dominoes."
        else:
            words = f"{board}, for all {room // 2} dominoes."
        self.fit.setText(words)
        set_role(self.fit, "muted" if fits else "bad")
        self._needs.setText(_NEEDS[order.grade])
        self.go.setEnabled(fits)
