"""The checking of a picture's reading: crops, corrections and their undoing. It has no widgets."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PIL import Image
from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QImage

from solvers.core.control import Control, Stopped
from solvers.core.errors import PuzzleError
from workbench.painting.bitmaps import qimage_of
from workbench.pictures import reader
from workbench.pictures.transcript import Spot, Transcript
from workbench.platform.jobs import Job, Jobs

STOPPED = "The reading was stopped."


class Stage(NamedTuple):
    """All that one Undo brings back."""

    picture: Image.Image  # as far as it is cropped
    prepared: Image.Image  # what is read of it
    image: QImage  # the same, to be shown
    transcript: Transcript | None = None
    refusal: str = ""  # why there is no transcript, unless it is still to be made


class Review(QObject):
    picture_changed = Signal()
    changed = Signal()

    def __init__(self, parent: QObject, picture: Image.Image) -> None:
        super().__init__(parent)
        self.jobs = Jobs(self)
        self.chosen: Spot | None = None
        self._stages = [_unread(picture)]
        self._typed = ""  # on the chosen spot, since it was chosen

    @property
    def stage(self) -> Stage:
        return self._stages[-1]

    @property
    def is_reading(self) -> bool:
        return self.stage.transcript is None and not self.stage.refusal

    @property
    def can_undo(self) -> bool:
        return len(self._stages) > 1

    def read(self) -> None:
        self._stages[-1] = self.stage._replace(transcript=None, refusal="")
        self._start(partial(reader.transcribe, self.stage.prepared))
        self._show_picture()

    def stop(self) -> None:
        self.jobs.cancel_all()
        self._stages[-1] = self.stage._replace(refusal=STOPPED)
        self.changed.emit()

    def crop(self, part: QRectF) -> None:
        picture = self.stage.picture
        factor = picture.width / self.stage.image.width()
        left, top = int(part.left() * factor), int(part.top() * factor)
        right, bottom = int(part.right() * factor) + 1, int(part.bottom() * factor) + 1
        box = left, top, min(right, picture.width), min(bottom, picture.height)
        self._stages.append(_unread(picture.crop(box)))
        self.read()

    def set_aside(self) -> None:
        self.jobs.cancel_all()
        refusal = "The reading is set aside. Undo brings it back."
        self._stages.append(self.stage._replace(transcript=None, refusal=refusal))
        self._show_picture()

    def undo(self) -> None:
        self.jobs.cancel_all()
        undone = self._stages.pop()
        if self.is_reading:
            self.read()
        elif undone.transcript is None or undone.picture is not self.stage.picture:
            self._show_picture()
        else:
            self.choose(self.chosen)
        self._try()

    def choose(self, spot: Spot | None) -> None:
        transcript = self.stage.transcript
        self.chosen = spot if spot and transcript and transcript.box(spot) else None
        self._typed = ""
        self.changed.emit()

    def choose_next_doubt(self, after: Spot | None = None) -> None:
        spots: list[Spot] = []
        if transcript := self.stage.transcript:
            spots = [doubt.spot for doubt in transcript.doubts if doubt.spot]
        place = spots.index(after) + 1 if after in spots else 0
        self.choose(spots[place % len(spots)] if spots else None)

    def confirm(self) -> None:
        """Take the chosen spot to be right as it stands, and go on to the next doubt."""
        transcript = self.stage.transcript
        if transcript and self.chosen and self.chosen not in transcript.checked:
            self._stages.append(self.stage._replace(transcript=transcript.confirmed(self.chosen)))
            self._try()
        self.choose_next_doubt(self.chosen)

    def type(self, key: str) -> bool:
        """Correct the chosen spot, and say whether the key means anything there."""
        if self.stage.transcript is None or self.chosen is None:
            return False
        # A key goes on from those before it if it can, as 1 and 2 make 12.
        before = self._stages[-2].transcript if self._typed else None
        if before and (longer := before.corrected(self.chosen, self._typed + key)):
            self._stages[-1], self._typed = (
                self.stage._replace(transcript=longer),
                self._typed + key,
            )
        elif fresh := self.stage.transcript.corrected(self.chosen, key):
            self._stages.append(self.stage._replace(transcript=fresh))
            self._typed = key
        else:
            return False
        if self.stage.transcript and not self.stage.transcript.box(self.chosen):
            self.chosen = None
        self._try()
        self.changed.emit()
        return True

    def _try(self) -> None:
        if transcript := self.stage.transcript:
            self._start(partial(reader.tried, transcript))

    def _start(self, work: Callable[[Control], Transcript]) -> None:
        self.jobs.cancel_all()
        self.jobs.start("Reading the picture", work, self._ended)

    def _ended(self, job: Job) -> None:
        was_reading = self.is_reading
        if job.error is None:
            self._stages[-1] = self.stage._replace(transcript=job.result)
        elif was_reading:
            refusal = (
                str(job.error) if isinstance(job.error, PuzzleError) else "The reading failed."
            )
            self._stages[-1] = self.stage._replace(refusal=refusal)
        if was_reading:
            self._show_picture()
        self.changed.emit()
        if job.error and not isinstance(job.error, PuzzleError | Stopped):
            raise job.error

    def _show_picture(self) -> None:
        self.picture_changed.emit()
        self.choose_next_doubt()


def _unread(picture: Image.Image) -> Stage:
    prepared = reader.prepared(picture)
    return Stage(picture, prepared, qimage_of(prepared))
