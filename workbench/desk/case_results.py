"""The answer, grade and uniqueness of each puzzle in a list, worked out in the background."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from solvers import solving, uniqueness
from solvers.core.cases import Case, in_words
from solvers.core.control import Control, Stopped
from solvers.core.errors import PuzzleError, SearchFailed
from solvers.core.results import Outcome
from solvers.uniqueness import Uniqueness, uniqueness_of
from workbench.platform.jobs import Job, Jobs

# Every puzzle gets a glance first, so that a few hard ones do not hold up the many.
_SECONDS = (0.5, 10.0)


class CaseResult(NamedTuple):
    """One puzzle's result. It omits the solutions, since ten thousand would fill the memory."""

    message: str
    uniqueness: Uniqueness | None = None  # None if the puzzle is unfinished
    answer: str = ""
    grade: str = ""
    matches: bool | None = None
    final: bool = True  # otherwise it will be tried again with more time


@dataclass(eq=False)
class Inquiry:
    """A puzzle to be looked into, with what has been found. The job's thread sets `result`."""

    case: Case
    result: CaseResult | None = None

    @property
    def is_open(self) -> bool:
        return self.result is None or not self.result.final


class CaseResults(QObject):
    progressed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.jobs = Jobs(self)
        self.in_view: Sequence[Inquiry] = ()  # These get their glance before the others.
        self._job: Job | None = None
        self._inquiries: set[Inquiry] = set()
        self.jobs.ticked.connect(self.progressed)

    def work_on(self, inquiries: Sequence[Inquiry]) -> None:
        """Look into these, and no others. A search goes on if it has just these still to do."""
        waiting = [each for each in inquiries if each.is_open]
        if self._job and set(waiting) == {each for each in self._inquiries if each.is_open}:
            return
        if self._job:
            self._job.cancel()
        self._job, self._inquiries = None, set(waiting)
        if waiting:
            self._job = self.jobs.start("Cases", lambda c: self._work(waiting, c), self._ended)

    def _ended(self, job: Job) -> None:
        self._job = None
        self.progressed.emit()
        if job.error:
            raise job.error

    def _work(self, inquiries: Sequence[Inquiry], control: Control) -> None:
        glance, longest = _SECONDS
        for inquiry in inquiries:
            for each in (*self.in_view, inquiry):
                if each.result is None:
                    _look_into(each, control, glance, last=False)
        for inquiry in inquiries:
            if inquiry.is_open:
                _look_into(inquiry, control, longest, last=True)


def _look_into(inquiry: Inquiry, control: Control, seconds: float, last: bool) -> None:
    result = _result(inquiry.case, control.within(seconds), last)
    control.check()  # A result that cancelling cut short is dropped.
    inquiry.result = result


def _result(case: Case, control: Control, last: bool) -> CaseResult:
    try:
        outcome = solving.settle(case, control, uniqueness.LIMIT)
    except PuzzleError as error:
        return CaseResult(str(error))
    judged = uniqueness_of(case.document, outcome)
    if outcome.status == "stopped":
        message = f"{outcome.message} Open the puzzle to search with no time limit."
        answer = "Not settled" if last and case.expected is not None else ""
        return CaseResult(message, judged, answer, final=last)
    result = CaseResult(outcome.message, judged, _answer(case, outcome), "", case.matches(outcome))
    if judged is not Uniqueness.UNIQUE:
        return result
    try:
        explanation = solving.explain(case.document, control)
    except Stopped:
        return result._replace(final=last)
    except SearchFailed as error:
        return result._replace(message=f"{result.message} {error}")
    return result._replace(grade=(explanation and explanation.grade) or "")


def _answer(case: Case, outcome: Outcome[Any]) -> str:
    if case.expected is None and outcome.status == "impossible":
        return ""  # The -1 of strips means something only beside an expected answer.
    found = case.found(outcome) if case.expected is not None else outcome.answer
    return "" if found is None else in_words(found)
