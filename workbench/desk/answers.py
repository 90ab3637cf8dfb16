"""What is known of one desk's puzzle: Solve's result, the live analysis, the layouts to browse."""

import random
from collections import deque
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from solvers import solving
from solvers.core.limits import MOST_COUNTED
from solvers.core.results import Analysis, Catalogue, Ending, Outcome
from solvers.families import family_of
from solvers.search.findings import MOST_ANSWERS
from solvers.search.verdicts import knowing
from workbench.desk.history import History
from workbench.desk.work import Work
from workbench.painting.animation import Animation

MOST_LAYOUTS = 100
_ANALYSIS_SECONDS = 10
_SETTLE_MILLISECONDS = 120  # The analysis waits this long, so a run of edits starts only one.
_ANALYSIS, _FETCHING = "analysis", "fetching"
SOLVE, _SHOW_ANSWER = "Solve", "Show Answer"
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
        self._counted: Outcome[Any] | None = None
        self._arriving: deque[tuple[Any, ...]] = deque()
        self._most_found = 0  # layouts that have been put on show, by any search of this puzzle
        self._label = ""
        self._look_over()
        self.analysis: Analysis[Any] | None = None
        self.analysing = False
        self.layouts: list[tuple[Any, ...]] = []  # the first ones; a catalogue has any others
        self.layout: tuple[Any, ...] | None = None  # This layout is on show.
        self.shown = 0  # This is the number of the layout on show.
        self.differences: frozenset[Any] = frozenset()
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._timer.timeout.connect(self._analyse)
        work.jobs.ticked.connect(self._take_arrivals)

    @property
    def outcome(self) -> Outcome[Any] | None:
        """The surest outcome, with the highest count that any search has reached."""
        analysed = self.analysis.outcome if self.analysis else None
        known = [each for each in (self._counted, self._solved, analysed) if each]
        if not known:
            return None
        found = max(self._most_found, *(each.choices[0] for each in known))
        return knowing(max(known, key=_sureness), found)

    @property
    def total(self) -> tuple[int, bool]:
        """The number of layouts in the set being browsed, and whether there may be more."""
        size, outcome = self.reach, self.outcome
        if self._label not in (SOLVE, _SHOW_ANSWER):
            return size, False
        if outcome is None:
            return size, True
        many, exact = outcome.choices
        return max(many, size), not exact and bool(outcome.count)

    @property
    def countable(self) -> bool:
        """Whether counting could tell more than is known."""
        outcome = self.outcome
        if outcome is None or not outcome.count or outcome.count >= MOST_COUNTED:
            return False
        counted = self._counted is not None and self._counted.count_exact
        unshared = 0 < len(outcome.examples) < MOST_ANSWERS and not outcome.shares
        unsure = outcome.count_exact is False or outcome.distinct_exact is False
        return (unsure or unshared) and not counted

    @property
    def reach(self) -> int:
        """How many layouts can be shown."""
        return max(len(self.layouts), self._catalogue.size if self._catalogue else 0)

    @property
    def _catalogue(self) -> Catalogue[Any] | None:
        browsing = self.layouts and self._label in (SOLVE, _SHOW_ANSWER)
        return self.outcome.catalogue if browsing and self.outcome else None

    @property
    def solved(self) -> bool:
        """Whether Solve has been run on this puzzle."""
        return self._solved is not None

    @property
    def chosen_solution(self) -> tuple[Any, ...] | None:
        """The solution last looked at; None if the layouts on show came from another command."""
        return self.layout if self._label in (SOLVE, _SHOW_ANSWER) else None

    def set_live(self, live: bool) -> None:
        """Turn the live analysis on or off. Only the tab in front is analysed."""
        self._live = live
        self.refresh()

    def forget(self) -> None:
        self._solved = self._counted = self.analysis = None
        self._arriving, self._most_found = deque(), 0
        self._begin("", [])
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
        self._begin(SOLVE, [])
        self._stop_analysis()
        self.solving.emit()
        self._work.run(
            "Solving",
            lambda control: solving.solve(
                document,
                limit=MOST_LAYOUTS,
                control=control,
                found=arriving.append,
                up_to_symmetry=True,
            ),
            lambda outcome: self._finish(outcome, arriving),
        )

    def count(self) -> None:
        document = self._history.document
        self._stop_analysis()
        self._work.run(
            "Counting",
            lambda control: solving.solve(
                document, count=True, control=control, up_to_symmetry=True
            ),
            self._take_count,
        )

    def present(self, label: str, layouts: list[tuple[Any, ...]], already: int = 0) -> None:
        self._arriving = deque()
        self._begin(label, layouts)
        self._show(0, layouts[0], already)

    def replay(self) -> None:
        if self.layout is not None:
            self._show(self.shown, self.layout)

    def show_example(self, layout: tuple[Any, ...]) -> None:
        """Show a layout that gives one of the answers, adding it to those being browsed."""
        if not self.layouts or self._label not in (SOLVE, _SHOW_ANSWER):
            self._begin(_SHOW_ANSWER, [layout])
        key = self._catalogue.key if self._catalogue else frozenset
        keys = [*map(key, self.layouts), key(layout)]
        number = keys.index(keys[-1])
        self.layouts[number : number + 1] = [layout]
        self._most_found = max(self._most_found, len(self.layouts))
        self._show(number, layout, whole=True)

    def go_to(self, number: int) -> None:
        """Show the layout with this number, skipping to its end so that differences show."""
        self._work.cancel_quiet(_FETCHING)
        catalogue, show = self._catalogue, partial(self._show, number, whole=True)
        if catalogue is None or self.outcome is None or number < len(self.layouts):
            show(self.layouts[number])
            return
        document, first = self._history.document, tuple(self.layouts)
        fetch = partial(solving.nth, document, self.outcome, first, number)
        if number < catalogue.near or self._work.job:
            self._work.run_quietly(_FETCHING, fetch, show)
        else:
            self._work.run(f"Finding solution {number + 1:,}", fetch, show)

    def browse(self, step: int) -> None:
        self.go_to((self.shown + step) % self.reach)

    def shuffle(self) -> None:
        near = max(len(self.layouts), self._catalogue.near if self._catalogue else 0)
        self.go_to((self.shown + random.randrange(1, near)) % near)

    def _begin(self, label: str, layouts: list[tuple[Any, ...]]) -> None:
        self._work.cancel_quiet(_FETCHING)
        self._label, self.layouts, self.layout, self.shown = label, layouts, None, 0

    def _show(
        self, number: int, layout: tuple[Any, ...], already: int = 0, whole: bool = False
    ) -> None:
        document = self._history.document
        rest = family_of(document.kind).laying_order(document.puzzle, layout[already:])
        layout = layout[:already] + rest
        self.differences = frozenset(layout).difference(self.layout or layout)
        self.shown, self.layout = number, layout
        self.presented.emit(self._label, Animation.of_solution(layout, already), whole)
        self.changed.emit()

    def _look_over(self) -> None:
        family, puzzle = family_of(self._history.document.kind), self._history.document.puzzle
        self.fault = family.fault(puzzle)
        self.explainable = self.fault is None and family.can_explain(puzzle)

    def _take_arrivals(self) -> None:
        if self._arriving:
            first = not self.layouts
            while self._arriving:
                self.layouts.append(self._arriving.popleft())
            self._most_found = max(self._most_found, len(self.layouts))
            if first:
                self._show(0, self.layouts[0])
            self.changed.emit()

    def _finish(self, outcome: Outcome[Any], arriving: deque[tuple[Any, ...]]) -> None:
        self._solved = outcome
        if arriving is self._arriving:  # Otherwise other layouts have been put on show.
            taken = {frozenset(layout) for layout in (*self.layouts, *arriving)}
            arriving.extend(each for each in outcome.solutions if frozenset(each) not in taken)
            self._take_arrivals()
        self.refresh()
        self.solve_ended.emit(outcome)

    def _take_count(self, outcome: Outcome[Any]) -> None:
        known = self.outcome
        settled = known and known.ending is Ending.CAPPED and known.headline == outcome.headline
        if settled and outcome.ending is Ending.STOPPED:  # it was only the count that was cut short
            message = outcome.message.removesuffix(" The search was stopped.")
            outcome = replace(outcome, ending=Ending.CAPPED, message=message)
        self._counted = max(filter(None, [outcome, self._counted]), key=_sureness)
        self.refresh()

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


def _sureness(outcome: Outcome[Any]) -> tuple[int, ...]:
    extras = (
        bool(outcome.distinct_exact),
        bool(outcome.shares),
        len(outcome.examples),
        outcome.catalogue is not None,
    )
    return _SURENESS.index(outcome.ending), outcome.count or 0, *extras
