"""The inspector's form for the goal and the size of the board."""

import random
from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from solvers.core.words import counted
from solvers.strips import edits, faults, making
from solvers.strips.digits import typed_number
from solvers.strips.model import (
    MAX_DIGITS,
    MAX_STRIPS,
    Goal,
    Largest,
    Number,
    Picture,
    Puzzle,
    Smallest,
    StripsDocument,
)
from workbench.strips.editing.design import StripsDesk
from workbench.widgets.basics import button, column, label, row
from workbench.widgets.inputs import Choice, Spin

_GOALS: dict[type[Goal], str] = {
    Largest: "The largest number",
    Smallest: "The smallest number",
    Number: "One given number",
    Picture: "A picture",
}


class GoalForm(QWidget):
    def __init__(self, desk: StripsDesk) -> None:
        super().__init__()
        self._desk = desk
        self.goal = Choice("Goal", _GOALS, self._choose_goal)
        self.digits = self._spin("Digits", MAX_DIGITS, edits.set_digits)
        self.columns = self._spin("Width", MAX_STRIPS, edits.set_picture_width)
        self.number = QLineEdit(maxLength=40)
        self.number.editingFinished.connect(self._set_number)
        self._form = QFormLayout()
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for name, field in (
            ("Goal", self.goal),
            ("Digits", self.digits),
            ("Number", self.number),
            ("Width", self.columns),
        ):
            field.setAccessibleName(name)
            self._form.addRow(name, field)
        self.cut = button(
            "Cut the Picture into Strips",
            self._cut_picture,
            tip="Replace the strips with shuffled ones that make the picture",
        )
        self.count = label(role="muted")
        self.mend = button("", self._mend_count)
        self.setLayout(column(self._form, self.cut, self.count, row(self.mend, None)))
        desk.puzzle_changed.connect(self.refresh)

    def refresh(self) -> None:
        puzzle = self._desk.document.puzzle
        goal = puzzle.goal
        self.goal.put(type(goal))
        with QSignalBlocker(self.digits), QSignalBlocker(self.columns), QSignalBlocker(self.number):
            self.digits.setValue(puzzle.digits)
            self.columns.setValue(puzzle.width)
            self.number.setText(str(goal.number) if isinstance(goal, Number) else "")
            self._form.setRowVisible(self.digits, isinstance(goal, Largest | Smallest))
            self._form.setRowVisible(self.number, isinstance(goal, Number))
            self._form.setRowVisible(self.columns, isinstance(goal, Picture))
        self.cut.setVisible(isinstance(goal, Picture))
        missing = puzzle.width - len(puzzle.strips)
        self.count.setText(faults.count_fault(puzzle) or "")
        self.mend.setText(f"{'Add' if missing > 0 else 'Remove'} {counted(abs(missing), 'Strip')}")
        self.count.setVisible(missing != 0)
        self.mend.setVisible(missing != 0)

    def _spin(
        self, name: str, most: int, edit: Callable[[StripsDocument, int], StripsDocument]
    ) -> Spin:
        spin, step = Spin(name, 1, most), f"Change {name}"
        spin.valueChanged.connect(
            lambda value: self._desk.attempt(step, lambda: edit(self._desk.document, value), step)
        )
        return spin

    def _choose_goal(self, kind: type[Goal]) -> None:
        document = self._desk.document
        if kind is type(document.puzzle.goal):
            return
        goal: Goal = Smallest() if kind is Smallest else Largest()
        if kind is Picture:
            goal = edits.picture_of_board(document)
        elif kind is Number:
            goal = Number(self._starting_number())
        self._desk.commit("Change Goal", edits.set_goal(document, goal))
        if kind is Number:
            self.number.setFocus()
            self.number.selectAll()

    def _starting_number(self) -> int:
        """The answer if it is on show, or else any number that suits the strips."""
        outcome, puzzle = self._desk.outcome, self._desk.document.puzzle
        if outcome and outcome.solutions and isinstance(outcome.answer, int):
            return outcome.answer
        return int("8" * Puzzle(puzzle.strips).digits)

    def _set_number(self) -> None:
        document = self._desk.document
        if isinstance(document.puzzle.goal, Number):
            self._desk.attempt(
                "Change Goal",
                lambda: edits.set_goal(document, Number(int(typed_number(self.number.text())))),
            )
            self.refresh()

    def _mend_count(self) -> None:
        document = self._desk.document
        self._desk.commit(self.mend.text(), edits.set_count(document, document.puzzle.width))

    def _cut_picture(self) -> None:
        document = self._desk.document
        width = document.puzzle.width
        cut = making.nth_cut(width, random.randrange(making.cut_count(width)))
        self._desk.commit("Cut Picture", edits.cut_picture(document, cut, random.getrandbits(32)))
