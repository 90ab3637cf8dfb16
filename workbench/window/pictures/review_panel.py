"""The words beside a picture under review: how the reading stands, and what to do next."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QProgressBar, QSizePolicy, QWidget

from solvers.core.words import capital, counted
from workbench.pictures.transcript import Doubt, Transcript
from workbench.widgets import style
from workbench.widgets.basics import box, button, column, heading, label, row, set_role
from workbench.window.pictures.review import STOPPED, Review
from workbench.window.pictures.uses import picture_uses

_WIDTH = 290
_MOST_LISTED = 200
_NOT_READ = "Words, walls and laid dominoes are not read."
_UNCHOSEN = "To correct a part, click it and type. Page Down goes through them all."


class ReviewPanel(QWidget):
    used = Signal(object)
    handled = Signal()  # The keys should go to the picture again.

    def __init__(self, source: str, review: Review) -> None:
        super().__init__()
        self._review = review
        self._listed: list[Doubt] = []
        self.setFixedWidth(style.sized(_WIDTH))
        self.status = label(role="strong")
        self.verdict, self.spot, self.advice = label(), label(role="strong"), label(role="muted")
        self.doubts = QListWidget()
        self.doubts.setWordWrap(True)
        self.doubts.setSpacing(3)
        self.doubts.setAccessibleName("Doubts")
        self.doubts.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.doubts.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.doubts.itemClicked.connect(self._choose)
        self.doubts.itemActivated.connect(self._choose)
        self.right = button("Looks Right", self._confirm, tip="Go on to the next doubt (Enter)")
        self.set_aside = button("Use the picture another way", review.set_aside, "link")
        chosen = box(column(self.spot, self.advice, None, row(self.right, None), spacing=4), "card")
        chosen.setMinimumHeight(style.sized(150))
        chosen.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        reading = column(self.verdict, self.doubts, None, chosen, row(self.set_aside, None))
        reading.setStretchFactor(self.doubts, 1)
        self._reading = box(reading)
        bar = QProgressBar(textVisible=False, maximum=0)
        bar.setAccessibleName("Progress")
        self.stop = button("Stop", review.stop)
        self._progress = box(column(bar, row(self.stop, None), None))
        self.again = button("Read It Again", review.read)
        self.uses = [button(use.label, partial(self.used.emit, use)) for use in picture_uses()]
        crop = label("If the puzzle is a small part of the picture, drag over it to crop.", "muted")
        self._refusal = box(
            column(crop, self.again, heading("Or use the picture"), *self.uses, None)
        )
        parts = self._reading, self._progress, self._refusal
        self.setLayout(column(label(source, "muted"), self.status, *parts))
        for part in parts:
            part.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        review.changed.connect(self._refresh)
        review.picture_changed.connect(self.handled)

    def stress_advice(self) -> None:
        set_role(self.advice, "bad")

    def _refresh(self) -> None:
        stage = self._review.stage
        self._progress.setVisible(self._review.is_reading)
        self._refusal.setVisible(bool(stage.refusal))
        self._reading.setVisible(stage.transcript is not None)
        self.again.setVisible(stage.refusal == STOPPED)
        if stage.transcript:
            self.status.setText(f"{capital(stage.transcript.summary)}.")
            self._show_doubts(stage.transcript)
            self._show_chosen(stage.transcript)
        else:
            self.status.setText(stage.refusal or "Reading the picture…")

    def _show_doubts(self, transcript: Transcript) -> None:
        doubts = transcript.doubts
        if doubts:
            self.verdict.setText(f"{counted(len(doubts), 'doubt')} to check. {_NOT_READ}")
        else:
            self.verdict.setText(f"Nothing is in doubt. {_NOT_READ}")
        self.doubts.setVisible(bool(doubts))
        if doubts[:_MOST_LISTED] != self._listed:
            self._listed = doubts[:_MOST_LISTED]
            self.doubts.clear()
            self.doubts.addItems([transcript.sentence(doubt) for doubt in self._listed])
        spots, chosen = [doubt.spot for doubt in self._listed], self._review.chosen
        self.doubts.setCurrentRow(spots.index(chosen) if chosen and chosen in spots else -1)

    def _show_chosen(self, transcript: Transcript) -> None:
        chosen = self._review.chosen
        self.spot.setText(capital(transcript.name(chosen)) if chosen else "Nothing is chosen")
        self.advice.setText(transcript.advice(chosen) if chosen else _UNCHOSEN)
        set_role(self.advice, "muted")
        unfinished = {doubt.spot for doubt in transcript.doubts if doubt.needs_keys}
        self.right.setEnabled(chosen is not None and chosen not in unfinished)

    def _choose(self, item: QListWidgetItem) -> None:
        self._review.choose(self._listed[self.doubts.row(item)].spot)
        self.handled.emit()

    def _confirm(self) -> None:
        self._review.confirm()
        self.handled.emit()
