"""One puzzle as it is to be shown: unsolved, solved, explained, or as the board now is."""

import math
from dataclasses import dataclass, field
from dataclasses import replace as changed
from typing import Any

from msgspec.structs import replace

from solvers import solving
from solvers.core.checks import Verdict, all_hold
from solvers.core.control import Control
from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.core.results import Ending, Explanation, Outcome
from solvers.families import family_of
from solvers.hints import Coach
from workbench.export.settings import Settings
from workbench.family.view import AnyFrame
from workbench.painting.animation import Animation
from workbench.painting.frame import Frame, Show

_LAYOUTS = 3  # enough for the result to tell one or two layouts from many


class NoSolution(PuzzleError):
    pass


class OutOfTime(PuzzleError):
    """This puzzle's own time limit, which does not end a batch."""


@dataclass(eq=False)
class Subject:
    """Keeps what it has worked out, so that changing a setting solves nothing again."""

    document: AnyDocument
    seen: AnyFrame | None = None  # the canvas's frame, when exporting from the window
    outcome: Outcome[Any] | None = None
    layout: tuple[Any, ...] | None = None  # the solution that the user chose to look at
    timeout: float = math.inf  # for each search
    _explanation: Explanation[Any] | None = field(default=None, init=False)

    def solved(self, control: Control) -> Outcome[Any]:
        if self.outcome is None or self.outcome.ending is Ending.STOPPED:
            self.outcome = solving.solve(
                self.document, limit=_LAYOUTS, control=control.within(self.timeout)
            )
        if self.outcome.ending is Ending.STOPPED:
            control.check()
            raise OutOfTime("The time limit stopped the search before it settled the solution.")
        if self.outcome.ending is Ending.FAILED:
            raise PuzzleError(self.outcome.message)
        if not self.outcome.solutions:
            raise NoSolution(f"There is no solution to show. {self.outcome.message}")
        return self.outcome

    def animation(self, settings: Settings, control: Control) -> Animation:
        if settings.show != "steps":
            return Animation.of_solution(self.frame(settings, control).document.arrangement)
        self._explanation = self._explanation or solving.explain(
            self.document, control.within(self.timeout)
        )
        if self._explanation is None:
            raise PuzzleError("Only number grids and region puzzles are explained step by step.")
        if not self._explanation.steps:
            raise PuzzleError(self._explanation.message)
        return Animation.of_explanation(self._explanation)

    def frame(self, settings: Settings, control: Control) -> AnyFrame:
        """Free of whatever is only pointed at, held or being designed."""
        family, document = family_of(self.document.kind), self.document
        if settings.show == "board":
            frame = self.seen or Frame(document, Show(answers=not document.hide_answers))
        else:
            pieces = ()
            if settings.show == "solution":
                found = self.solved(control).solutions[0]
                pieces = found if self.layout is None else self.layout
            document = replace(document, arrangement=pieces, marks=family.unmarked(document.marks))
            show = Show(answers=settings.show != "puzzle", mistakes=False)
            frame = Frame(document, show)
        frame = changed(frame, checks=family.check(document.puzzle, frame.document.arrangement))
        may_answer = settings.result and frame.show.answers
        show = changed(
            frame.show,
            labels=settings.labels or settings.show == "steps",  # the steps name cells
            names=settings.labels or settings.rules,  # the rules call regions by name
            values=settings.values,
            tray=settings.with_tray,
            highlights=settings.highlights,
            captioned=may_answer and self._attains_answer(frame, control),
        )
        seen = self.seen.screen if self.seen else None
        screen = seen.exported(same_board=settings.show == "board") if seen else None
        screen_only: dict[str, Any] = {
            "offered": (),
            "notes": (),
            "on_screen": False,
            "designing": False,
        }
        return changed(frame, show=show, screen=screen, **screen_only)

    def result(self, frame: AnyFrame) -> tuple[str, str]:
        """The headline and the sentence."""
        outcome = self.outcome if frame.show.captioned else None
        return (outcome.headline, outcome.caption) if outcome else ("", "")

    def rules(self, frame: AnyFrame) -> list[str]:
        return [check.sentence for check in frame.checks if check.verdict is not Verdict.OFF]

    def carried(self, frame: AnyFrame) -> AnyDocument:
        """What a PNG holds. Notes are private, and may give the answer away."""
        return replace(frame.document, notes="")

    def _attains_answer(self, frame: AnyFrame, control: Control) -> bool:
        """A board can keep every rule and still fall short of the best."""
        if not (self.outcome and self.outcome.status == "solved" and all_hold(frame.checks)):
            return False
        return Coach(frame.document, control, self.outcome).finish() is not None
