"""The part of a Generate dialog that every family has: the grade, the seed and how many."""

from collections.abc import Sequence
from random import randrange

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QSpinBox, QWidget

from solvers.core.grades import Grade
from workbench.widgets.basics import Segments, button, column, label, row, set_role

_MOST_AT_ONCE = 1000


class OrderDialog(QDialog):
    """A family adds its own rows to `form`, and then calls `finish`."""

    def __init__(self, parent: QWidget, grades: Sequence[Grade], first: Grade) -> None:
        super().__init__(parent)
        self.setWindowTitle("Generate Puzzles")
        self.form = QFormLayout()
        self.grade = Segments("Grade", [grade.word.capitalize() for grade in grades])
        self.grade.choose(first)
        self.seed = QSpinBox(minimum=0, maximum=2**31 - 1)
        self.seed.setAccessibleName("Seed")
        self.count = QSpinBox(minimum=1, maximum=_MOST_AT_ONCE)
        self.count.setToolTip("Several puzzles make a collection")
        # These labels keep to one line, so that the rows stay still when the words change.
        self._needs, self.fit = label(role="muted", wrap=False), label(role="muted", wrap=False)
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.go = self._buttons.addButton("Generate", QDialogButtonBox.ButtonRole.AcceptRole)

    def finish(self) -> None:
        seeds, form = row(), self.form
        seeds.addWidget(self.seed, 1)
        seeds.addWidget(
            button("Another", self._new_seed, tip="The same seed gives the same puzzle")
        )
        form.addRow("", self.fit)
        form.addRow("Grade", self.grade)
        form.addRow("", self._needs)
        form.addRow("Seed", seeds)
        form.addRow("How &many", self.count)
        self.go.setProperty("role", "primary")
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        layout = column(form, None, self._buttons, spacing=12)
        layout.setContentsMargins(18, 18, 18, 14)
        self.setLayout(layout)
        self.setMinimumWidth(490)
        self.go.setDefault(True)
        self.grade.chosen.connect(self.refresh)
        self._new_seed()
        self.refresh()
        self.resize(self.minimumWidth(), self.sizeHint().height())

    def refresh(self) -> None:
        """Follows a change of any field, and ends with `say`."""
        raise NotImplementedError

    def say(self, about_shape: str, fits: bool, about_grade: str) -> None:
        self.fit.setText(about_shape)
        set_role(self.fit, "muted" if fits else "bad")
        self._needs.setText(about_grade)
        self.go.setEnabled(fits)

    def _new_seed(self) -> None:
        self.seed.setValue(randrange(1, 100_000))
