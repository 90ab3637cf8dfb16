"""What is known of one desk's puzzle: Solve's result, the live analysis, the layouts to browse."""

from collections import deque
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from solvers import solving
from solvers.core.results import Analysis, Ending, Outcome
from solvers.families import family_of
from workbench.desk.history import History
from workbench.desk.work import Work
from workbench.painting.animation import Animation

MOST_LAYOUTS = 100
_ANALYSIS_SECONDS = 10
_SETTLE_MILLISECONDS = 120  # so that a run of edits starts one analysis
_ANALYSIS = "analysis"
_SURENESS = (Ending.STOPPED, Ending.CAPPED, Ending.EXHAUSTED, Ending.FAILED)


class Answers(QObject):
    changed = Signal()
    analysed = Signal()
    solving = Signal()
    solve_ended = Signal(object)  # its Outcome
    presented = Signal(str, object, bool)  # a label, an Animation, and whether to skip to its end

    def __init__(self, history: History, work: Work, parent: QObject) -> None:
        super().__init__(parent)
        self._history, self._work = history, work
        self._live = False
        self._solved: Outcome[Any] | None = None
        self._arriving: deque[tuple[Any, ...]] = deque()
        self._label = ""
        self._look_over()
        self.analysis: Analysis[Any] | None = None
        self.analysing = False
        self.layouts: list[tuple[Any, ...]] = []
        self.more_layouts = False  # whether there may be others than these
        self.shown = 0
        self.differences: frozenset[Any] = frozenset()
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._timer.timeout.connect(self._analyse)
        work.jobs.ticked.connect(self._take_arrivals)

    @property
    def outcome(self) -> Outcome[Any] | None:
        known = [self._solved, self.analysis.outcome if self.analysis else None]
        return max(
            filter(None, known),
            key=lambda outcome: (_SURENESS.index(outcome.ending), outcome.count or 0),
            default=None,
        )

    @property
    def solved(self) -> bool:
        """Whether Solve has been run on this puzzle."""
        return self._solved is not None

    @property
    def chosen_solution(self) -> tuple[Any, ...] | None:
        """The one of Solve's solutions that was last looked at."""
        layout = self.layouts[self.shown] if self.layouts else None
        return layout if self._solved and layout in self._solved.solutions else None

    def set_live(self, live: bool) -> None:
        """Only the tab in front is analysed."""
        self._live = live
        self.refresh()

    def forget(self) -> None:
        self._solved = self.analysis = None
        self._arriving = deque()
        self.layouts, self.shown = [], 0
        self._look_over()

    def refresh(self) -> None:
        """Start the analysis if it is wanted and missing, and stop it if it is not wanted."""
        self._stop_analysis()
        hidden = self._history.document.hide_answers
        if self._live and not hidden and self.fault is None and self.analysis is None:
            self.analysing = True
            self._timer.start()
        self.changed.emit()

    def solve(self) -> None:
        document = self._history.document
        arriving = self._arriving = deque[tuple[Any, ...]]()
        self.layouts, self.shown, self.more_layouts, self._label = [], 0, True, "Solve"
        self._stop_analysis()
        self.solving.emit()
        self._work.run(
            "Solving",
            lambda control: solving.solve(
                document, limit=MOST_LAYOUTS, control=control, found=arriving.append
            ),
            lambda outcome: self._finish(outcome, arriving),
        )

    def present(self, label: str, layouts: list[tuple[Any, ...]], already: int = 0) -> None:
        self._arriving = deque()
        self.layouts, self.shown, self.more_layouts, self._label = layouts, 0, False, label
        self.show(0, already)

    def show(self, index: int, already: int = 0, whole: bool = False) -> None:
        layout = self.layouts[index]
        earlier = self.layouts[self.shown] if self.shown < len(self.layouts) else layout
        self.differences = frozenset(layout) - frozenset(earlier)
        self.shown = index
        self.presented.emit(self._label, Animation.of_solution(layout, already), whole)
        self.changed.emit()

    def show_example(self, layout: tuple[Any, ...]) -> None:
        """It joins any layouts that are being browsed."""
        if not self.layouts:
            self.more_layouts, self._label = True, "Show Answer"
        if layout not in self.layouts:
            self.layouts.append(layout)
        self.show(self.layouts.index(layout), whole=True)

    def browse(self, step: int) -> None:
        """Another layout, shown whole so that its differences can be seen at once."""
        self.show((self.shown + step) % len(self.layouts), whole=True)

    def _look_over(self) -> None:
        family, puzzle = family_of(self._history.document.kind), self._history.document.puzzle
        self.fault = family.fault(puzzle)
        self.explainable = self.fault is None and family.can_explain(puzzle)

    def _take_arrivals(self) -> None:
        if self._arriving:
            first = not self.layouts
            while self._arriving:
                self.layouts.append(self._arriving.popleft())
            if first:
                self.show(0)
            self.changed.emit()

    def _finish(self, outcome: Outcome[Any], arriving: deque[tuple[Any, ...]]) -> None:
        self._solved = outcome
        if arriving is self._arriving:  # or else other layouts were put on show meanwhile
            taken = {frozenset(layout) for layout in (*self.layouts, *arriving)}
            arriving.extend(each for each in outcome.solutions if frozenset(each) not in taken)
            counted = outcome.count or 0
            self.more_layouts = outcome.count_exact is False or counted > len(outcome.solutions)
            self._take_arrivals()
        self.refresh()
        self.solve_ended.emit(outcome)

    def _stop_analysis(self) -> None:
        self._timer.stop()
        self._work.cancel_quiet(_ANALYSIS)
        self.analysing = False

    def _analyse(self) -> None:
        document = self._history.document
        self._work.run_quietly(
            _ANALYSIS,
            lambda control: solving.analyse(document, control),
            self._analysed,
            _ANALYSIS_SECONDS,
        )

    def _analysed(self, analysis: Analysis[Any]) -> None:
        self.analysis, self.analysing = analysis, False
        self.changed.emit()
        self.analysed.emit()
