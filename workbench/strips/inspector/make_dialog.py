"""Make a Puzzle: type a number, choose or draw its cuts, and get shuffled strips."""

import random
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QWidget

from solvers.core.control import Control, Stopped
from solvers.core.errors import PuzzleError
from solvers.strips import making
from solvers.strips.digits import typed_number
from solvers.strips.making import Cut, Offer, Offers
from solvers.strips.model import StripsDocument
from workbench.platform.jobs import Job, Jobs
from workbench.strips.inspector.cut_board import CutBoard, cut_in_words
from workbench.widgets.basics import button, column, heading, label, row, set_role

_MOST_OFFERS = 6


class MakeDialog(QDialog):
    made = Signal(object)  # the new document

    def __init__(self, parent: QWidget, jobs: Jobs) -> None:
        """`jobs` are the caller's, so that closing its tab or the window ends the search."""
        super().__init__(parent)
        self.setWindowTitle("Make a Puzzle")
        self.document: StripsDocument | None = None
        self.jobs = jobs
        self._job: Job | None = None
        self._offers: tuple[Offer, ...] = ()
        self._offer: Offer | None = None
        self.number = QLineEdit(placeholderText="A number of 1 to 12 digits, such as 1984")
        self.number.setAccessibleName("The answer")
        self.number.setMaxLength(40)
        self.search = button("Find Cuts", self._find)
        self.stop = button("Stop", self._stop)
        self.summary = label("Type the number that the puzzle is to have as its answer.", "muted")
        self.choices = QListWidget()
        self.choices.setAccessibleName("Cuts found")
        self.choices.setFixedHeight(132)
        self.board = CutBoard()
        self.verdict = label(role="strong")
        self.verdict.setMinimumHeight(2 * self.verdict.fontMetrics().lineSpacing() + 4)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.accept_button = button("Make Puzzle", self._make, "primary")
        self._lay_out()
        self.number.textEdited.connect(self._retype)
        self.number.returnPressed.connect(self._find)
        self.choices.currentRowChanged.connect(self._choose)
        self.board.recut.connect(self._judge)
        self.jobs.ticked.connect(self._show_progress)
        self._set_offer(None)

    def done(self, result: int) -> None:
        self._cancel()
        super().done(result)

    def _lay_out(self) -> None:
        by_hand = (
            "To cut by hand, click a column (or use the arrow keys and Space): that lays five "
            "strips flat from there, or stands them up again."
        )
        layout = column(
            row(self.number, self.search, self.stop),
            self.summary,
            self.choices,
            heading("The cuts"),
        )
        layout.addWidget(self.board, 1)
        buttons = row(None, button("Cancel", self.reject), self.accept_button)
        layout.addLayout(column(label(by_hand, "muted"), self.verdict, buttons))
        layout.setContentsMargins(18, 16, 18, 16)
        self.setLayout(layout)
        self.resize(680, 580)

    def _retype(self) -> None:
        """Starts afresh with the typed number, since any cuts found belong to the last one."""
        self._cancel()
        self._list(())
        try:
            number = typed_number(self.number.text())
        except PuzzleError as error:
            self.board.show_cut("", ())
            self._set_offer(None)
            self._say(str(error), "bad" if self.number.text() else "muted")
            return
        self._say("Press Enter to find ways of cutting it into strips that make nothing larger.")
        self.board.show_cut(number, ())
        self._judge(())

    def _find(self) -> None:
        self._retype()
        if number := self.board.number:
            seed = random.getrandbits(32)
            self._run(
                "Looking for cuts",
                lambda control: making.find_cuts(number, seed, control, _MOST_OFFERS),
                self._found,
            )

    def _found(self, found: Offers) -> None:
        self._say(found.summary, "")
        self._list(tuple(sorted(found.offers, key=lambda each: (not each.only, -len(each.cut)))))
        self.choices.setCurrentRow(0)

    def _list(self, offers: tuple[Offer, ...]) -> None:
        self.choices.clear()
        self._offers = offers
        for offer in offers:
            kind = "the only number" if offer.only else "the largest number"
            kind = f"beaten by {offer.rival}" if offer.rival else kind
            self.choices.addItem(f"{cut_in_words(offer.cut)}: {kind}")

    def _choose(self, index: int) -> None:
        if index >= 0:
            self._cancel()
            offer = self._offers[index]
            self.board.show_cut(offer.number, offer.cut)
            self._set_offer(offer)

    def _judge(self, cut: Cut) -> None:
        number = self.board.number
        self.board.show_cut(number, cut)
        self.choices.setCurrentRow(-1)
        self._run(
            "Trying this cut", lambda control: making.judge(number, cut, control), self._set_offer
        )

    def _run(self, doing: str, work: Callable[[Control], Any], done: Callable[[Any], None]) -> None:
        def ended(job: Job) -> None:
            self._job = None
            self._set_offer(None)
            if isinstance(job.error, Stopped):
                self.verdict.setText(str(job.error) or "Stopped before this cut was settled.")
            elif job.error is not None:
                raise job.error
            else:
                done(job.result)

        self._cancel()
        self._job = self.jobs.start(doing, work, ended)
        self._set_offer(None)

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None

    def _stop(self) -> None:
        if self._job:
            self._job.control.stop()

    def _show_progress(self) -> None:
        if job := self._job:
            self.verdict.setText(job.progress)

    def _say(self, text: str, role: str = "muted") -> None:
        self.summary.setText(text)
        set_role(self.summary, role)

    def _set_offer(self, offer: Offer | None) -> None:
        self._offer = offer
        self.stop.setEnabled(self._job is not None)
        self.accept_button.setEnabled(offer is not None)
        words = offer.remark if offer else ""
        if offer and offer.rival:
            words += f" The goal will be “make {offer.number}”."
        self.verdict.setText(words)

    def _make(self) -> None:
        if self._offer:
            self.document = making.puzzle_of(self._offer, random.getrandbits(32))
            self.accept()
            self.made.emit(self.document)
