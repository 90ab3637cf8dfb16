"""The inspector's section for setters: Make It Unique, Spare Clues, uniqueness and the grade."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from solvers.board.geometry import notation
from solvers.core.document import AnyDocument, Cell
from solvers.core.results import Explanation, Outcome
from solvers.core.words import counted
from solvers.setter.setter import Setter, aim_of
from solvers.setter.spare import Spare, spare_clues
from solvers.setter.suggestions import Suggestion
from solvers.setter.unique import make_unique
from workbench.desk.desk import AnyDesk
from workbench.editing.suggestion_list import SuggestionList
from workbench.widgets.basics import box, button, column, command, label, scroll_area, tooltip
from workbench.widgets.inputs import Switch

_GRADING = "grading"
_ADVICE_HEIGHT = 60  # With less, an inspector that is scrolled to its end would shift.


class SetterTools(QWidget):
    """The setter's tools, for any family whose puzzle has `rules` and `up_to_symmetry`."""

    wanted = Signal()  # It has a result to show, so whatever has folded it away should unfold.

    def __init__(
        self,
        desk: AnyDesk,
        setter: Callable[[AnyDocument], Setter[Any, Any]],
        moves: str = "Turns and mirror images",
        explain_names: Callable[[Cell], str] = notation,
    ) -> None:
        super().__init__()
        self.desk, self._setter = desk, setter
        self.commands: list[QAction] = []
        self.buttons: dict[str, QPushButton] = {}
        self.grade, self.advice = label(role="strong"), label(role="muted")
        self._graded = False  # It is true from the moment that grading begins.
        self.suggestions = SuggestionList(desk, explain_names)
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        self._make = self.add_tool(
            "Make It Unique",
            self._make_unique,
            "Ctrl+Shift+O",
            "Find small edits that make the puzzle unique",
        )
        self._spare = self.add_tool(
            "Spare Clues",
            self._find_spare,
            "Ctrl+Shift+K",
            "Mark the clues and rules that can go without losing uniqueness",
        )
        self.symmetry = Switch(f"{moves} count as one", self._choose_symmetry)
        self.symmetry.setToolTip(tooltip("For “unique”, for the player and for these tools."))
        # The advice follows each search, and so stands below all that can be clicked.
        self.advice.setAlignment(Qt.AlignmentFlag.AlignTop)
        advice = box(column(self.grade, self.advice, spacing=2))
        advice.setMinimumHeight(_ADVICE_HEIGHT)
        self.switches = column(self.symmetry, spacing=4)
        self.setLayout(column(self.switches, self._grid, self.suggestions, advice, spacing=6))
        self._scrolling = QTimer(self, singleShot=True, interval=50)
        self._scrolling.timeout.connect(self._scroll_to_suggestions)
        desk.puzzle_changed.connect(self.forget)
        desk.result_changed.connect(self.refresh)
        self.forget()

    @property
    def aim(self) -> str:
        return aim_of(self.desk.document.puzzle.rules)

    def is_unique(self, outcome: Outcome[Any]) -> bool | None:
        if self.aim == "answer":
            agreed = outcome.facts.get("agreed")
            return agreed if isinstance(agreed, bool) else None
        count, exact = outcome.choices
        return False if count > 1 else True if count == 1 and exact else None

    @property
    def usable(self) -> bool:
        desk, outcome = self.desk, self.desk.outcome
        impossible = outcome is not None and outcome.status == "impossible"
        return not (desk.document.hide_answers or impossible or desk.answers.fault)

    def add_tool(self, text: str, run: Callable[[], None], shortcut: str, tip: str) -> QAction:
        action = command(self, text, run, shortcut)
        action.setStatusTip(tip)
        self.buttons[text] = button(text, action.trigger, tip=tip)
        action.enabledChanged.connect(self.buttons[text].setEnabled)
        self._grid.addWidget(self.buttons[text], *divmod(len(self.commands), 2))
        self.commands.append(action)
        return action

    def forget(self) -> None:
        self._ungrade()
        self.symmetry.setChecked(self.desk.document.puzzle.up_to_symmetry)
        self.suggestions.clear()
        self.refresh()

    def refresh(self) -> None:
        outcome = self.desk.outcome
        unique = self.is_unique(outcome) if outcome else None
        self._make.setEnabled(self.usable and not unique)
        self._spare.setEnabled(self.usable and unique is not False)
        if self.desk.document.hide_answers:
            self.suggestions.clear()
        if not (unique and self.desk.answers.explainable):
            self._ungrade()
            self._advise(unique)
        elif not self._graded:
            self._graded = True
            self.advice.setText("Grading…")
            explain = partial(self.desk.family.explain, self.desk.document.puzzle)
            self.desk.work.run_quietly(_GRADING, explain, self._show_grade)

    def _ungrade(self) -> None:
        self._graded = False
        self.desk.work.cancel_quiet(_GRADING)
        self.grade.hide()

    def _show_grade(self, explanation: Explanation[Any] | None) -> None:
        if explanation is None or explanation.grade is None:
            self._advise(True)
            return
        self.grade.setText(f"Graded {explanation.grade}")
        self.grade.show()
        self.advice.setText(explanation.summary)

    def _advise(self, unique: bool | None) -> None:
        if self.desk.document.hide_answers:
            advice = "These tools are off while answers are hidden."
        elif unique:
            advice = f"Exactly one {self.aim}. Does it need all its clues?"
        elif unique is False:
            advice = "To choose which solution Make It Unique keeps, lay it on the board first."
        elif not self.usable:
            advice = "The uniqueness tools need a puzzle that has a solution."
        else:
            advice = f"It is not yet known whether the {self.aim} is unique."
        self.advice.setText(advice)

    def _choose_symmetry(self, on: bool) -> None:
        document = self.desk.document
        puzzle = replace(document.puzzle, up_to_symmetry=on)
        self.desk.commit("Count up to Symmetry", replace(document, puzzle=puzzle))

    def _make_unique(self) -> None:
        self.desk.player.land()
        search = partial(make_unique, self._setter(self.desk.document))
        self.desk.work.run("Making it unique", search, self._show_suggestions)

    def _show_suggestions(self, suggestions: list[Suggestion[Any, Any]]) -> None:
        summary = "No small edit was found that makes it unique. Add a rule or some clues first."
        if suggestions:
            summary = f"Each of these leaves exactly one {self.aim}. Point at one to see where."
        self._present(summary, [partial(_itself, each) for each in suggestions], "Apply")

    def _find_spare(self) -> None:
        search = partial(spare_clues, self._setter(self.desk.document))
        self.desk.work.run("Looking for spare clues", search, self._show_spare)

    def _show_spare(self, spare: Spare[Any, Any]) -> None:
        clues = counted(len(spare.clues), "clue or rule", "clues and rules")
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
        groups = [[clue] for clue in spare.alone]
        if len(spare.together) > 1:
            groups.insert(0, spare.together)
        self._present(summary, [partial(spare.suggestion, group) for group in groups], "Remove")
        if spare.alone and not self.desk.document.hide_answers:
            self.desk.say(summary, lit={cell for clue in spare.alone for cell in clue.cells})

    def _present(
        self, summary: str, suggestions: list[Callable[[], Suggestion[Any, Any]]], verb: str
    ) -> None:
        if not self.desk.document.hide_answers:
            self.suggestions.present(summary, suggestions, verb)
            self.wanted.emit()
            self.desk.inspector_wanted.emit()
            self._scrolling.start()  # once the new cards have been laid out

    def _scroll_to_suggestions(self) -> None:
        if area := scroll_area(self):
            area.ensureWidgetVisible(self.suggestions, 0, 8)
            area.ensureWidgetVisible(self.suggestions.summary, 0, 8)


def _itself(suggestion: Suggestion[Any, Any]) -> Suggestion[Any, Any]:
    return suggestion
