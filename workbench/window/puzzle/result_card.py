"""The top of the inspector: the answer, how sure it is, and any search under way."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QProgressBar

from solvers.core.checks import Verdict
from workbench.desk.desk import AnyDesk
from workbench.desk.mode import Mode
from workbench.desk.referee import Referee
from workbench.editing.check_list import VerdictIcon
from workbench.editing.editor import focus_board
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

_LONG_HEADLINE = 18
_USUAL_HEIGHT = 112
_LARGEST_TYPE = 25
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
    def __init__(self, desk: AnyDesk, referee: Referee) -> None:
        super().__init__()
        self._desk, self._referee = desk, referee
        self._tallest = 0
        self._icon = VerdictIcon()
        self.state = label(role="state")
        self.headline = label(role="answer")
        self.message = label(role="muted")
        for text in (self.headline, self.message):
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.answers = AnswerList(desk)
        self.count = button(
            "Count Them All", desk.answers.count, tip="Count exactly, with no time limit (Ctrl+F5)"
        )
        self._counting = box(row(self.count, None))
        self.reveal = button("Show Answers", self._show_answers, tip="Ctrl+Shift+H")
        self._revealing = box(row(self.reveal, None))
        self.progress = label(role="muted")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress")
        self.stop = button("Stop", desk.work.stop, tip="Stop the search (Shift+F5)")
        running = row()
        running.addLayout(column(self.progress, self._bar, spacing=4), 1)
        running.addWidget(self.stop)
        self._running = box(running)
        top = row(self._icon)
        top.addWidget(self.state, 1)
        layout = column(
            top,
            self.headline,
            self.message,
            self.answers,
            self._counting,
            self._revealing,
            self._running,
            None,
            spacing=5,
        )
        layout.setContentsMargins(_MARGIN, 11, _MARGIN, 12)
        self.setLayout(layout)
        self.setAccessibleName("Result")
        desk.result_changed.connect(self._refresh)
        referee.changed.connect(self._refresh)
        desk.work.jobs.ticked.connect(self._show_progress)
        self._refresh()

    @property
    def can_count(self) -> bool:
        desk = self._desk
        return desk.outcome is not None and desk.answers.countable and desk.work.job is None

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._tallest = 0
            self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self._tallest = 0
            self._fit()

    def _show_answers(self) -> None:
        self._desk.hide_answers(False)
        focus_board(self._desk)

    def _content(self) -> _Content:
        desk, outcome = self._desk, self._desk.outcome
        if desk.answers.fault is not None:
            return _Content("NOT READY TO SOLVE", Verdict.FAULTY, "result-open", desk.answers.fault)
        if desk.document.hide_answers and (standing := self._referee.standing):
            look = (Verdict.HOLDS, "result-good") if standing.won else (Verdict.OPEN, "result-open")
            return _Content("YOUR BOARD", *look, standing.sentence, standing.headline)
        if desk.document.hide_answers:
            hidden = "Solve it by hand: the rules are checked as you go, and F8 gives a hint."
            return _Content("ANSWERS HIDDEN", Verdict.OFF, "result", hidden)
        if outcome is None:
            state = "WORKING…" if desk.answers.analysing or desk.work.job else "NOT SOLVED YET"
            obeys = "The solver obeys pinned pieces and ignores loose ones."
            return _Content(state, Verdict.OPEN, "result", obeys)
        state, verdict, role = _STATES[outcome.status]
        if outcome.status == "solved" and not desk.answers.solved:
            state = "ANSWER"  # over an empty board, "solved" would seem to be about the board
        if outcome.status == "solved" and outcome.answer is None and outcome.choices[0] > 1:
            verdict, role = Verdict.FAULTY, "result-open"  # green would seem to approve
        message = outcome.caption
        if outcome.status == "stopped" and not desk.work.job:
            message += " Solve searches with no time limit."
        # A count that is the headline need not be said a third time.
        counted = "not unique" if outcome.headline.endswith(" layouts") else outcome.count_in_words
        state = " · ".join(filter(None, (state, counted)))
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
        desk = self._desk
        self._revealing.setVisible(desk.document.hide_answers and desk.answers.fault is None)
        self.answers.put(self._desk.outcome if content.headline else None)
        self.setAccessibleDescription(f"{content.state}. {content.message}")
        self._show_progress()
        self._fit()

    def _fit(self) -> None:
        """Fit the card's height and type. A long number shrinks, as a cut one reads wrongly."""
        longest = max(self.headline.text().split(), key=len, default="")
        room = self.width() - 2 * _MARGIN - 4
        fitting = int(_LARGEST_TYPE * room / max(1, draw.text_width(longest, _LARGEST_TYPE, True)))
        wordy = len(self.headline.text()) > _LONG_HEADLINE
        sheet = f"font-size: {max(9, min(fitting, style.sized(19 if wordy else _LARGEST_TYPE)))}px"
        if self.headline.styleSheet() != sheet:
            self.headline.setStyleSheet(sheet)
        # While the user designs, it only grows, so that the form below stays under the mouse.
        steady = self._desk.mode is Mode.DESIGN or self._desk.answers.analysing
        self._tallest = max(_USUAL_HEIGHT, self._tallest if steady else 0)
        self.setMinimumHeight(0)
        if self.isVisible():
            self._tallest = max(self._tallest, self.heightForWidth(self.width()))
        self.setMinimumHeight(self._tallest)

    def _show_progress(self) -> None:
        job = self._desk.work.job
        # A search that is over at once must not jolt the inspector.
        running = job is not None and job.elapsed > _BLINK_SECONDS
        self._running.setVisible(running)
        countable = self._desk.outcome is not None and self._desk.answers.countable
        self._counting.setVisible(countable and not running)
        self.count.setEnabled(self.can_count)
        if job:
            self.progress.setText(job.progress)
            # The height is fixed, or each change of text would lay the inspector out again.
            self.progress.setFixedHeight(2 * self.progress.fontMetrics().lineSpacing() + 2)
            self.stop.setEnabled(not job.control.stopped)
            show_fraction(self._bar, job.control.fraction)
