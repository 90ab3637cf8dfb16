"""The inspector for strips."""

from dataclasses import dataclass

from msgspec.structs import replace
from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QAction, QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from solvers.strips.model import MAX_DIGITS
from solvers.strips.remarks import remark
from workbench.desk.mode import Mode
from workbench.editing.check_list import CheckList
from workbench.strips.editing.design import StripsDesk
from workbench.strips.editing.reasons import Reasons
from workbench.strips.inspector.goal_form import GoalForm
from workbench.strips.inspector.questions import NearestCard, NumberList, WhyNot
from workbench.widgets.basics import box, button, column, heading, label, row, set_role, tool_button


@dataclass(frozen=True)
class StripCommands:
    unpin_all: QAction
    seams: QAction
    add: QAction
    duplicate: QAction
    delete: QAction
    earlier: QAction
    later: QAction
    paste: QAction
    make: QAction
    numbers: QAction
    why_not: QAction

    @property
    def on_a_strip(self) -> tuple[QAction, ...]:
        return self.duplicate, self.delete, self.earlier, self.later


class StripsInspector(QWidget):
    def __init__(self, desk: StripsDesk, commands: StripCommands, reasons: Reasons) -> None:
        super().__init__()
        self._desk, self._reasons = desk, reasons
        self.nearest = NearestCard(desk, reasons)
        self.form = GoalForm(desk)
        self._design = self._design_part(commands)
        self.remark = label(role="strong")
        self.guide = QLineEdit(placeholderText="Guide number")
        self.seams = QCheckBox("Hide seams")
        self._arrange = self._arrange_part(commands)
        self.numbers = NumberList(desk, reasons)
        self.why_not = WhyNot(reasons)
        self._questions = box(column(self.numbers, self.why_not, spacing=14))
        # The last two come with the answer, and so stand below all else that can be clicked.
        self.setLayout(
            column(
                self._design, self._arrange, self._questions, self.nearest, self.remark, spacing=14
            )
        )
        for signal in (desk.changed, desk.mode_changed, desk.result_changed):
            signal.connect(self._refresh)
        self.nearest.refresh()
        self.form.refresh()
        self._refresh()

    def _design_part(self, commands: StripCommands) -> QWidget:
        tools = [tool_button(action) for action in (commands.add, *commands.on_a_strip)]
        paste = button("Paste Strips", commands.paste.trigger, tip="Add a copied list of strips")
        make = button(
            "Make a Puzzle from a Number…",
            commands.make.trigger,
            tip="Cut a number into shuffled strips",
        )
        strips = column(heading("Strips"), row(*tools, None, paste, spacing=2), make, spacing=6)
        # The tools come first, so that the form's remarks never move them from under the mouse.
        return box(column(strips, column(heading("Puzzle"), self.form, spacing=6), spacing=14))

    def _arrange_part(self, commands: StripCommands) -> QWidget:
        digits = QRegularExpression(f"[0-9]{{0,{MAX_DIGITS}}}")
        self.guide.setValidator(QRegularExpressionValidator(digits, self))
        self.guide.setAccessibleName("Guide number")
        self.guide.setToolTip("A number to lay faintly under the board")
        self.guide.textEdited.connect(self._set_guide)
        self.seams.clicked.connect(commands.seams.trigger)
        rules = column(heading("Rules, checked on the board"), CheckList(self._desk), spacing=6)
        return box(column(rules, row(self.guide, self.seams, None, spacing=12)))

    def _set_guide(self, digits: str) -> None:
        document = self._desk.document
        marks = replace(document.marks, guide=digits)
        self._desk.commit("Change Guide", replace(document, marks=marks), merge="guide")

    def _refresh(self) -> None:
        document, designing = self._desk.document, self._desk.mode is Mode.DESIGN
        self._design.setVisible(designing)
        self._arrange.setVisible(not designing)
        self._questions.setVisible(self._reasons.askable)
        words, success = remark(document, self._desk.outcome)
        self.remark.setText(words)
        self.remark.setVisible(bool(words) and not designing)
        set_role(self.remark, "good" if success else "strong")
        if self.guide.text() != document.marks.guide:
            self.guide.setText(document.marks.guide)
        self.guide.setVisible(document.puzzle.digits > 0)
        self.seams.setChecked(document.marks.hide_seams)
