"""The answers to a file's cases, worked out one after another in the background."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from solvers import solving
from solvers.core.cases import Case, in_words
from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from workbench.platform.jobs import Job, Jobs

# Every case gets a glance first, so that a few hard ones do not hold up the many.
_SECONDS = (0.5, 10.0)


class CaseResult(NamedTuple):
    """One case's result. It omits the solutions, since ten thousand would fill the memory."""

    words: str
    message: str
    matches: bool | None = None
    final: bool = True  # otherwise it will be tried again with more time


class CaseResults(QObject):
    changed = Signal()

    def __init__(self, cases: Sequence[Case], parent: QObject) -> None:
        super().__init__(parent)
        self._cases = cases
        self.known: list[CaseResult | None] = [None] * len(cases)
        self.jobs = Jobs(self)
        self._job: Job | None = None
        self._arriving: deque[tuple[int, CaseResult]] = deque()
        self.jobs.ticked.connect(self._take_arrivals)

    @property
    def waiting(self) -> int:
        return sum(each is None or not each.final for each in self.known)

    def set_running(self, running: bool) -> None:
        if self._job and not running:
            self._job.cancel()
            self._job = None
        elif running and not self._job and self.waiting:
            cases, known, arriving = self._cases, list(self.known), self._arriving
            self._job = self.jobs.start(
                "Cases", lambda control: _work(cases, known, arriving, control), self._ended
            )

    def _ended(self, job: Job) -> None:
        self._job = None
        self._take_arrivals()
        if job.error:
            raise job.error

    def _take_arrivals(self) -> None:
        if self._arriving:
            for _ in range(len(self._arriving)):
                index, result = self._arriving.popleft()
                self.known[index] = result
            self.changed.emit()


def _work(
    cases: Sequence[Case],
    known: list[CaseResult | None],
    arriving: deque[tuple[int, CaseResult]],
    control: Control,
) -> None:
    for last, seconds in enumerate(_SECONDS):
        for index, (case, before) in enumerate(zip(cases, known, strict=True)):
            if before is None or (last and not before.final):
                result = known[index] = _result(case, control.within(seconds), bool(last))
                control.check()  # A result that cancelling cut short is dropped.
                arriving.append((index, result))


def _result(case: Case, control: Control, last: bool) -> CaseResult:
    try:
        outcome = solving.settle(case, control)
    except PuzzleError as error:
        return CaseResult("Not ready", str(error))
    if outcome.status == "stopped":
        message = f"{outcome.message} Open the case to search with no time limit."
        return CaseResult("Not settled" if last else "…", message, final=last)
    found = case.found(outcome) if case.expected is not None else outcome.answer
    words = outcome.headline or outcome.status.capitalize()
    return CaseResult(
        words if found is None else in_words(found), outcome.message, case.matches(outcome)
    )
