"""The top of the inspector: the answer, how sure it is, and any search under way."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QScrollArea

from solvers.core.checks import Verdict
from solvers.search.verdicts import NOT_UNIQUE
from workbench.desk.desk import AnyDesk
from workbench.desk.mode import Mode
from workbench.desk.referee import Referee
from workbench.editing.check_list import VerdictIcon
from workbench.painting import draw
from workbench.widgets import style
from workbench.widgets.basics import (
    box,
    breakable,
    button,
    column,
    label,
    row,
    set_role,
    show_fraction,
)
from workbench.window.puzzle.answer_list import AnswerList

_LARGEST_TYPE, _SMALLEST_TYPE = 24, 9
_HEIGHT = 136  # at the normal size of text
_MARGIN = 14
_BLINK_SECONDS = 0.3
_STATES = {
    "solved": ("SOLVED", Verdict.HOLDS, "result-good"),
    "impossible": ("NO SOLUTION", Verdict.BROKEN, "result-bad"),
    "stopped": ("NOT SETTLED", Verdict.FAULTY, "result-open"),
    "error": ("THE SEARCH FAILED", Verdict.FAULTY, "result-bad"),
}


class _Content(NamedTuple):
    state: str
    verdict: Verdict
    role: str
    message: str
    headline: str = ""


class ResultCard(QFrame):
    """The card has one height whatever it says, so that nothing below it moves as searches end."""

    def __init__(self, desk: AnyDesk, referee: Referee, first_step: str) -> None:
        """`first_step` says how to begin a new puzzle of this family."""
        super().__init__()
        self._desk, self._referee, self._first_step = desk, referee, first_step
        self._icon = VerdictIcon()
        self.state = label(role="state")
        self.headline = label(role="answer", wrap=False)
        self.headline.setMinimumWidth(1)
        self.message, self.progress = label(role="muted"), label(role="muted")
        for text in (self.headline, self.message):
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.answers = AnswerList(desk)
        tip = "Count exactly, with no time limit (Ctrl+F5)"
        self.count = button("Count Them All", desk.answers.count, "link", tip)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress")
        # Only an unusually long reason or list of answers needs to be scrolled.
        self.details = QScrollArea(widgetResizable=True)
        self.details.setObjectName("details")
        self.details.setAccessibleName("Details of the result")
        self.details.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.details.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.details.setMinimumHeight(1)
        lines = (self._bar, self.progress, self.answers, self.message, None)
        self.details.setWidget(box(column(*lines, spacing=3)))
        top, second = row(self._icon), row()
        top.addWidget(self.state, 1)
        second.addWidget(self.headline, 1)
        second.addWidget(self.count)
        layout = column(top, second, spacing=3)
        layout.addWidget(self.details, 1)
        layout.setContentsMargins(_MARGIN, 9, _MARGIN - 6, 6)
        self.setLayout(layout)
        self.setAccessibleName("Result")
        for signal in (desk.result_changed, desk.mode_changed, referee.changed):
            signal.connect(self._refresh)
        desk.work.jobs.ticked.connect(self._show_progress)
        self._refresh()

    @property
    def can_count(self) -> bool:
        return self._countable and self._desk.work.job is None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    @property
    def _countable(self) -> bool:
        desk = self._desk
        return desk.outcome is not None and desk.answers.countable and not self._is_untouched

    @property
    def _is_being_built(self) -> bool:
        """Whether the user is designing, and has not asked for a verdict with Solve."""
        return self._desk.mode is Mode.DESIGN and not self._desk.answers.solved

    @property
    def _is_untouched(self) -> bool:
        desk = self._desk
        new = desk.document.puzzle == desk.family.new().puzzle
        return bool(self._first_step) and new and not desk.answers.solved

    def _content(self) -> _Content:
        desk, outcome = self._desk, self._desk.outcome
        if self._is_untouched:
            return _Content("A NEW PUZZLE", Verdict.OPEN, "result", self._first_step)
        if fault := desk.answers.fault:
            look = (
                (Verdict.OPEN, "result")
                if self._is_being_built
                else (Verdict.FAULTY, "result-open")
            )
            return _Content("NOT READY TO SOLVE", *look, fault)
        if desk.document.hide_answers and (standing := self._referee.standing):
            look = (Verdict.HOLDS, "result-good") if standing.won else (Verdict.OPEN, "result-open")
            return _Content("YOUR BOARD", *look, standing.sentence, standing.headline)
        if desk.document.hide_answers:
            hidden = "Solve it by hand: the rules are checked as you go, and Hint gives a step."
            if desk.family.leaves_room(desk.document.puzzle):
                hidden = "Solve it by hand. Room may be left over, so then click I Am Done."
            return _Content("ANSWERS HIDDEN", Verdict.OFF, "result", hidden)
        if outcome is None:
            state = "WORKING…" if desk.answers.analysing or desk.work.job else "NOT SOLVED YET"
            obeys = "The solver obeys pinned pieces and ignores loose ones."
            return _Content(state, Verdict.OPEN, "result", obeys)
        if outcome.status == "impossible" and self._is_being_built and not desk.conflicting:
            # A board and its pieces seldom match until both are finished.
            return _Content("NOT SOLVABLE YET", Verdict.OPEN, "result", outcome.message)
        state, verdict, role = _STATES[outcome.status]
        if outcome.status == "solved" and not desk.answers.solved:
            state = "ANSWER"  # over an empty board, "solved" would seem to be about the board
        if outcome.status == "solved" and outcome.answer is None and outcome.choices[0] > 1:
            verdict, role = Verdict.FAULTY, "result-open"  # green would seem to approve
        message = outcome.caption
        if outcome.status == "stopped" and not desk.work.job:
            message += " Solve searches with no time limit."
        if outcome.status == "stopped" and outcome.headline == NOT_UNIQUE:
            state = "COUNT UNFINISHED"  # The headline itself is settled.
        # A count that is the headline need not be said a third time.
        counted = "not unique" if outcome.headline.endswith(" layouts") else outcome.count_in_words
        if outcome.choices == (1, True) and outcome.count != 1:
            counted = ""  # Its turned copies would seem to contradict the headline.
        state = " · ".join(filter(None, (state, counted)))
        if role == "result-open" and self._is_being_built and desk.document.puzzle == desk.starter:
            state, verdict, role = "A NEW PUZZLE", Verdict.OPEN, "result"
        headline = "" if outcome.headline.upper() == state else outcome.headline
        return _Content(state, verdict, role, message, headline)

    def _refresh(self) -> None:
        content = self._content()
        set_role(self, content.role)
        self._icon.set_verdict(content.verdict)
        self.state.setText(content.state)
        self.headline.setText(content.headline)
        self.headline.setHidden(not content.headline)
        self.message.setText(breakable(content.message))
        self.answers.put(self._desk.outcome if content.headline else None)
        self.setAccessibleDescription(f"{content.state}. {content.message}")
        self._show_progress()
        self._fit()

    def _fit(self) -> None:
        """Fit the headline's type. A long number shrinks, as a cut one reads wrongly."""
        self.setFixedHeight(style.sized(_HEIGHT))
        room = self.width() - 2 * _MARGIN - 4
        room -= self.count.sizeHint().width() if self._countable else 0
        wide = max(1, draw.text_width(self.headline.text(), _LARGEST_TYPE, True))
        size = min(int(_LARGEST_TYPE * room / wide), style.sized(_LARGEST_TYPE))
        sheet = f"font-size: {max(_SMALLEST_TYPE, size)}px"
        if self.headline.styleSheet() != sheet:
            self.headline.setStyleSheet(sheet)
        self.headline.setFixedHeight(style.sized(_LARGEST_TYPE + 10))

    def _show_progress(self) -> None:
        job = self._desk.work.job
        # A search that is over at once must not make the card flicker.
        running = job is not None and job.elapsed > _BLINK_SECONDS
        self._bar.setVisible(running)
        self.progress.setVisible(running)
        self.message.setHidden(running)
        self.count.setVisible(self._countable)
        self.count.setEnabled(self.can_count)
        if job:
            self.progress.setText(job.progress)
            # The height is fixed, or each change of text would lay the card out again.
            self.progress.setFixedHeight(2 * self.progress.fontMetrics().lineSpacing() + 2)
            show_fraction(self._bar, job.control.fraction)
