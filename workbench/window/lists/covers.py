"""The thumbnails of a list's rows, drawn on a thread and only for the rows in view."""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass
from dataclasses import replace as changed

from msgspec.structs import replace
from PySide6.QtCore import QObject, QRectF, QSize, Signal
from PySide6.QtGui import QImage

from solvers.core.control import Control
from solvers.core.document import AnyDocument
from solvers.formats.readers_copy import readers_copy
from workbench.desk.contents import Row
from workbench.family.view import view_of
from workbench.painting.theme import Theme
from workbench.platform.jobs import Job, Jobs
from workbench.widgets import style
from workbench.window.gallery.thumbnails import picture_of

SIZE = QSize(104, 64)
_MOST_KEPT = 400


@dataclass(eq=False)
class _Cover:
    document: AnyDocument
    theme: Theme
    ratio: float
    image: QImage | None = None  # An earlier picture stands in until this one is drawn.
    drawn: bool = False


class Covers(QObject):
    arrived = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.jobs = Jobs(self)
        self._job: Job | None = None
        self._kept: OrderedDict[int, _Cover] = OrderedDict()
        self._wanted: list[_Cover] = []
        self._shown = 0  # how many of them were drawn when they were last painted
        self.jobs.ticked.connect(self._announce)

    def image(self, row: Row) -> QImage | None:
        cover = self._kept.get(row.key)
        return cover.image if cover else None

    def want(self, rows: Sequence[Row], ratio: float) -> None:
        """Have the pictures of these rows drawn, in place of any that were wanted before."""
        self._wanted = [self._cover(row.key, row.document, ratio) for row in rows if row.document]
        self._shown = sum(each.drawn for each in self._wanted)
        while len(self._kept) > _MOST_KEPT:
            self._kept.popitem(last=False)
        if self._job is None and self._shown < len(self._wanted):
            self._job = self.jobs.start("Thumbnails", self._work, self._ended)

    def _cover(self, key: int, document: AnyDocument, ratio: float) -> _Cover:
        cover, theme = self._kept.get(key), style.theme()
        if not (
            cover and cover.document is document and (cover.theme, cover.ratio) == (theme, ratio)
        ):
            cover = self._kept[key] = _Cover(document, theme, ratio, cover.image if cover else None)
        self._kept.move_to_end(key)
        return cover

    def _work(self, control: Control) -> None:
        while cover := next((each for each in self._wanted if not each.drawn), None):
            control.check()
            try:
                cover.image = _picture(cover)
            finally:  # A picture that fails is reported once, and not tried for ever.
                cover.drawn = True

    def _announce(self) -> None:
        if sum(each.drawn for each in self._wanted) != self._shown:
            self.arrived.emit()

    def _ended(self, job: Job) -> None:
        self._job = None
        self.arrived.emit()
        if job.error:
            raise job.error


def _picture(cover: _Cover) -> QImage:
    """A picture of what the reader gets, so that it shows no solution and no hidden picture."""
    document = replace(readers_copy(cover.document), annotations=(), show_labels=False)
    frame = view_of(document.kind).cover(document)
    frame = changed(frame, show=changed(frame.show, goal=not document.hides_goal))
    room = QRectF(0, 0, SIZE.width(), SIZE.height()).adjusted(3, 3, -3, -3)
    return picture_of(frame, SIZE, room, cover.ratio, cover.theme)
