"""Asks why not, finds an impossible puzzle's nearest layout, and marks it on the board."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from solvers import solving
from solvers.core.control import Control
from solvers.core.results import Outcome
from solvers.strips import edits, why_not
from solvers.strips.digits import typed_digits
from solvers.strips.model import Number, Placement, Square
from solvers.strips.nearest import Nearest
from solvers.strips.why_not import WhyNotReply
from workbench.painting.animation import Animation
from workbench.strips.editing.design import StripsDesk

_Result = TypeVar("_Result")

MOST_LAYOUTS = 1000
_NEAREST = "nearest"


class Reasons(QObject):
    changed = Signal()

    def __init__(self, desk: StripsDesk) -> None:
        super().__init__(desk)
        self._desk = desk
        self.reply: WhyNotReply | None = None  # This is about the number last asked for.
        self.to_goal: WhyNotReply | None = None
        self._sought = False
        self._show_when_found = False
        self._shown: Nearest | None = None
        self.reason = ""  # It says why the layout shown is only the nearest.
        self.wanted = ""  # That layout is nearest to this number, or else to the goal.
        desk.puzzle_changed.connect(self._forget)
        desk.result_changed.connect(self._seek_nearest)
        desk.solved.connect(self._follow_solve)
        desk.edited.connect(self._leave_board_alone)

    @property
    def askable(self) -> bool:
        """Whether there are numbers to ask about, and the answers may be shown."""
        document = self._desk.document
        ready = self._desk.answers.fault is None
        return ready and bool(document.puzzle.digits) and not document.hide_answers

    @property
    def impossible(self) -> bool:
        return self._desk.outcome is not None and self._desk.outcome.status == "impossible"

    @property
    def marked(self) -> tuple[Square, ...]:
        """The squares to recolour, for as long as the nearest layout is the one on the board."""
        document, shown = self._desk.history.document, self._shown
        if shown is None or document.hide_answers or document.arrangement != shown.arrangement:
            return ()
        return shown.squares

    def ask(self, typed: str) -> None:
        """Finds out why not this number. Raises `PuzzleError` for what is not a number."""
        number, document = typed_digits(typed), self._desk.document

        self._desk.hush()

        def answered(reply: WhyNotReply) -> None:
            self.reply = reply
            self.changed.emit()
            if reply.nearest:
                self._show(reply.nearest, reply.message, number)
            elif reply.layout is not None:
                self.show_number(number)

        self._run(
            f"Trying {number}",
            lambda control: why_not.why_not(document.puzzle, number, control),
            answered,
        )

    def show_number(self, number: str) -> None:
        """Animate a number that the strips can make, with its other layouts to step through."""
        desk = self._desk
        aimed = replace(
            desk.document, puzzle=replace(desk.document.puzzle, goal=Number(int(number)))
        )

        def found(outcome: Outcome[Placement]) -> None:
            if not outcome.solutions:
                desk.say(outcome.message)
                return
            desk.present(f"Show {number}", outcome.solutions)
            if (outcome.count or 0) > len(outcome.solutions):
                desk.say(
                    f"{number} has {outcome.count_in_words}; the first {MOST_LAYOUTS:,} are shown."
                )

        self._run(
            f"Laying out {number}",
            lambda control: solving.solve(aimed, limit=MOST_LAYOUTS, control=control),
            found,
        )

    def show_nearest_to_goal(self) -> None:
        if self.to_goal and self.to_goal.nearest:
            self._show(self.to_goal.nearest, self.to_goal.message)
            # The card gives the outcome on screen, but a picture has no card.
            if outcome := self._desk.outcome:
                self.reason = f"{outcome.message} {self.reason}"

    def _run(
        self, label: str, work: Callable[[Control], _Result], done: Callable[[_Result], object]
    ) -> None:
        """Runs a job, and drops its result if the answers were hidden while it was under way."""
        self._desk.work.run(label, work, lambda result: self.askable and done(result))

    def _show(self, nearest: Nearest, message: str, wanted: str = "") -> None:
        self._shown, self.reason, self.wanted = nearest, message, wanted
        self._desk.animate("Show Nearest Layout", Animation.of_solution(nearest.arrangement))
        self._desk.say(message, offer=("Recolour", lambda: self._recolour(nearest)))

    def _recolour(self, nearest: Nearest) -> None:
        laid = replace(self._desk.document, arrangement=nearest.arrangement)
        self._desk.commit("Recolour", edits.recolour(laid, nearest.squares))

    def _forget(self) -> None:
        self.reply = self.to_goal = self._shown = None
        self._sought = self._show_when_found = False
        self.changed.emit()

    def _seek_nearest(self) -> None:
        if self.impossible and not self._sought:
            self._sought = True
            puzzle = self._desk.document.puzzle
            self._desk.work.run_quietly(
                _NEAREST, lambda control: why_not.nearest_to_goal(puzzle, control), self._found
            )

    def _found(self, reply: WhyNotReply) -> None:
        self.to_goal = reply
        self.changed.emit()
        if self._show_when_found and self.impossible:
            self.show_nearest_to_goal()

    def _leave_board_alone(self) -> None:
        self._show_when_found = False

    def _follow_solve(self) -> None:
        """When Solve finds no solution, the nearest layout stands in for one."""
        self._show_when_found = self.impossible
        if self._show_when_found:
            QTimer.singleShot(0, self, self.show_nearest_to_goal)
