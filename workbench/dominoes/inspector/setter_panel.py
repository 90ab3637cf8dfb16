"""The inspector's section for setters: the grade, uniqueness, spare clues and new grids."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from solvers.core.errors import PuzzleError
from solvers.core.results import Explanation
from solvers.core.words import counted
from solvers.dominoes import edits
from solvers.dominoes.model import DominoDocument
from solvers.dominoes.pieces import Placement
from solvers.dominoes.setter.making import Order, from_layout, generated
from solvers.dominoes.setter.spare import Spare, spare_clues
from solvers.dominoes.setter.suggestions import Suggestion
from solvers.dominoes.setter.unique import make_unique
from workbench.dominoes.editing.arranging import DominoDesk
from workbench.dominoes.inspector.generate_dialog import GenerateDialog
from workbench.dominoes.inspector.suggestion_list import SuggestionList
from workbench.widgets import dialogs
from workbench.widgets.basics import button, column, command, label, scroll_area, tooltip
from workbench.widgets.inputs import Switch

_GRADING = "grading"


class SetterPanel(QWidget):
    wanted = Signal()  # it has a result to show: whatever has folded it away should unfold

    def __init__(self, desk: DominoDesk) -> None:
        super().__init__()
        self._desk = desk
        self._graded = False  # or being graded
        self._order: Order | None = None
        self.commands: list[QAction] = []
        self.buttons: dict[str, QPushButton] = {}
        self.grade = label(role="strong")
        self.advice = label(role="muted")
        self.suggestions = SuggestionList(desk)
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        self._revealing = [
            self._add(
                "Make It Unique",
                self._make_unique,
                "Ctrl+Alt+U",
                "Find small edits that leave exactly one solution",
            ),
            self._add(
                "Spare Clues",
                self._find_spare,
                "Ctrl+Alt+K",
                "Mark the clues and rules that can go without losing uniqueness",
            ),
        ]
        self._add(
            "From This Layout",
            self._from_layout,
            "Ctrl+Alt+N",
            "Turn the dominoes now on the board into a number grid, in a new tab",
        )
        self.maker = self._add(
            "Generate…", self._generate, "Ctrl+G", "Make a new number grid of a chosen grade"
        )
        self.symmetry = Switch("Turns and mirror images count as one", self._choose_symmetry)
        self.symmetry.setToolTip(tooltip("For “unique”, for the player and for these tools."))
        self.setLayout(
            column(self.grade, self.advice, self.symmetry, self._grid, self.suggestions, spacing=6)
        )
        self._scrolling = QTimer(self, singleShot=True, interval=50)
        self._scrolling.timeout.connect(self._scroll_to_suggestions)
        desk.puzzle_changed.connect(self._forget)
        desk.result_changed.connect(self._refresh)
        self._forget()

    def _add(self, text: str, run: Callable[[], None], shortcut: str, tip: str) -> QAction:
        action = command(self, text, run, shortcut)
        action.setStatusTip(tip)
        self.buttons[text] = button(text, action.trigger, tip=tip)
        action.enabledChanged.connect(self.buttons[text].setEnabled)
        self._grid.addWidget(self.buttons[text], *divmod(len(self.commands), 2))
        self.commands.append(action)
        return action

    def _choose_symmetry(self, on: bool) -> None:
        self._desk.commit(
            "Count up to Symmetry", edits.revise(self._desk.document, up_to_symmetry=on)
        )

    def _forget(self) -> None:
        self.symmetry.setChecked(self._desk.document.puzzle.up_to_symmetry)
        self._graded = False
        self._desk.work.cancel_quiet(_GRADING)
        self.suggestions.clear()
        self.grade.hide()
        self._refresh()

    def _refresh(self) -> None:
        desk, outcome = self._desk, self._desk.outcome
        hidden = desk.document.hide_answers
        count, exact = outcome.choices if outcome else (0, False)
        unique = count == 1 and exact
        impossible = outcome is not None and outcome.status == "impossible"
        usable = not hidden and not impossible and desk.answers.fault is None
        make_unique, spare = self._revealing
        make_unique.setEnabled(usable and not unique)
        spare.setEnabled(usable and count <= 1)
        if hidden:
            self._graded = False
            desk.work.cancel_quiet(_GRADING)
            self.suggestions.clear()
            self.grade.hide()
            self.advice.setText("The grade and uniqueness tools are off while answers are hidden.")
        elif unique and desk.answers.explainable and outcome and outcome.count == 1:
            if not self._graded:
                self._graded = True
                self.advice.setText("Grading…")
                explain = partial(desk.family.explain, desk.document.puzzle)
                desk.work.run_quietly(_GRADING, explain, self._show_grade)
        elif unique:
            self.advice.setText("Exactly one solution. Does it need all its clues?")
        elif count > 1:
            self.advice.setText(
                "To choose which solution Make It Unique keeps, lay it on the board first."
            )
        elif not usable:
            self.advice.setText("The uniqueness tools need a puzzle that has a solution.")
        else:
            self.advice.setText("It is not yet known whether the solution is unique.")

    def _show_grade(self, explanation: Explanation[Placement] | None) -> None:
        if explanation is not None and explanation.grade:
            self.grade.setText(f"Graded {explanation.grade}")
            self.grade.show()
            self.advice.setText(explanation.summary)

    def _make_unique(self) -> None:
        self._desk.player.land()
        document = self._desk.document
        work = partial(make_unique, document.puzzle, document.arrangement)
        self._desk.work.run("Making it unique", work, self._show_suggestions)

    def _show_suggestions(self, suggestions: list[Suggestion]) -> None:
        if suggestions:
            summary = "Each of these leaves exactly one solution. Point at one to see where."
        else:
            summary = (
                "No small edit was found that makes it unique. Add a rule or some clues first."
            )
        self._present(
            summary, [partial(_itself, suggestion) for suggestion in suggestions], "Apply"
        )

    def _find_spare(self) -> None:
        work = partial(spare_clues, self._desk.document.puzzle)
        self._desk.work.run("Looking for spare clues", work, self._show_spare)

    def _show_spare(self, spare: Spare) -> None:
        clues = counted(spare.clues, "clue or rule", "clues and rules")
        if spare.alone:
            summary = f"{len(spare.alone):,} of {clues} can go, each while the others stay."
        elif spare.unsettled:
            summary = f"None of {clues} was shown to be spare."
        elif spare.clues:
            summary = "Nothing can go: every clue and rule is needed."
        else:
            summary = "The puzzle has no clues or rules to take away."
        if spare.unsettled:
            summary += f" For {spare.unsettled:,} the search did not finish."
        groups = [spare.together] * (len(spare.together) > 1) + [[clue] for clue in spare.alone]
        self._present(summary, [partial(spare.suggestion, group) for group in groups], "Remove")
        if spare.alone and not self._desk.document.hide_answers:
            self._desk.say(summary, lit={cell for clue in spare.alone for cell in clue.cells})

    def _present(
        self, summary: str, suggestions: list[Callable[[], Suggestion]], verb: str
    ) -> None:
        if not self._desk.document.hide_answers:
            self.suggestions.present(summary, suggestions, verb)
            self.wanted.emit()
            self._scrolling.start()  # once the new cards have been laid out

    def _scroll_to_suggestions(self) -> None:
        if area := scroll_area(self):
            area.ensureWidgetVisible(self.suggestions, 0, 8)
            area.ensureWidgetVisible(self.suggestions.summary, 0, 8)

    def _from_layout(self) -> None:
        self._desk.player.land()
        try:
            self._desk.open(from_layout(self._desk.document))
        except PuzzleError as error:
            self._desk.refuse(str(error))

    def _generate(self) -> None:
        dialog = GenerateDialog(self.window(), self._desk.document.puzzle, self._order)
        if dialogs.run(dialog):
            order = self._order = dialog.order
            work = partial(generated, order)
            self._desk.work.run("Generating", work, partial(self._open, order), outlives_edits=True)

    def _open(self, order: Order, documents: list[DominoDocument]) -> None:
        if len(documents) < order.count:
            self._desk.say(f"Only {len(documents)} of the {order.count} grids were made.")
        for document in documents:
            self._desk.open(document)


def _itself(suggestion: Suggestion) -> Suggestion:
    return suggestion
