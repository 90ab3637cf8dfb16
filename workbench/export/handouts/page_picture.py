"""A picture on paper, never so small that its type falls under 8 points."""

import math
from functools import partial
from itertools import pairwise
from typing import Self

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.core.words import capital
from workbench.export.figures.drawing import EIGHT_POINTS, Paint, scene_of
from workbench.export.figures.type_size import smallest_type
from workbench.export.figures.words import Words
from workbench.export.handouts.pages import Pages
from workbench.family.view import view_of
from workbench.painting import draw
from workbench.painting.frame import AnyFrame
from workbench.painting.theme import Theme

LARGEST_SCALE = 1.15
MOST_PARTS = 64

_SMALLEST_SCALE = 0.17  # Even without type, a cell is at least 2.5 mm wide.
_HEAD = 30.0
_AFTER = 24.0


class PagePicture:
    """What `paint` draws in `rect`, with the `least` scale at which it may be printed."""

    def __init__(self, paint: Paint, rect: QRectF, least: float) -> None:
        self._paint, self.least = paint, least
        self._rect = QRectF(rect.topLeft(), rect.size().expandedTo(QSizeF(1, 1)))

    @classmethod
    def of(cls, frame: AnyFrame, theme: Theme, control: Control, scale: float = 0.0) -> Self:
        """A frame's picture. With a `scale` it has that one, as a board for cut-out pieces must."""
        paint = partial(view_of(frame.document.kind).paint, frame=frame, theme=theme)
        scene = scene_of(frame, control)
        return cls(paint, scene, scale or least_scale(paint, scene, control))

    @property
    def least_size(self) -> QSizeF:
        return self._rect.size() * self.least

    def scale_in(self, room: QSizeF) -> float:
        """The scale that fills `room`, which may be less than the picture allows."""
        across, down = room.width() / self._rect.width(), room.height() / self._rect.height()
        return min(max(LARGEST_SCALE, self.least), across, down)

    def height_in(self, width: float, tallest: float) -> float:
        """The height that the picture takes when it may have so much, but never too little."""
        return self._rect.height() * max(self.least, self.scale_in(QSizeF(width, tallest)))

    def fits(self, room: QSizeF) -> bool:
        return self.scale_in(room) >= self.least - 1e-9

    def place(self, pages: Pages, room: QRectF, scale: float) -> float:
        """Put the picture at the top of `room`, centred, and return the height at which it ends."""
        corner = QPointF(room.center().x() - self._rect.width() * scale / 2, room.top())
        pages.add(partial(self._paint_at, corner, scale))
        return room.top() + self._rect.height() * scale

    def add(self, pages: Pages, tallest: float, heading: str) -> None:
        """Add the picture where the page is free, or else on pages of its own under `heading`."""
        if not self.fits(pages.room):
            self.add_in_parts(pages, heading, self._scale_on_its_side(pages))
            return
        pages.make_room(self.least_size.height())
        high = max(self.least_size.height(), min(tallest, pages.left))
        self.add_here(pages, self.scale_in(QSizeF(pages.room.width(), high)))

    def add_here(self, pages: Pages, scale: float, after: float = _AFTER) -> None:
        pages.top = self.place(pages, QRectF(0, pages.top, pages.room.width(), 0), scale) + after

    def add_in_parts(
        self, pages: Pages, heading: str, scale: float, most: int = MOST_PARTS
    ) -> None:
        """Add the picture in as few parts as will do, on its side if that saves paper."""
        sheet = pages.room - QSizeF(0, _HEAD)
        ways = {turned: self._parts(sheet, turned, scale) for turned in (False, True)}
        turned = min(ways, key=lambda way: (len(ways[way]), sum(p.height() for p in ways[way])))
        parts = ways[turned]
        if len(parts) > most:
            raise PuzzleError(
                f"The picture would take {len(parts):,} pages at the size that it needs, and "
                f"the limit is {most}. Export it as an SVG or a PNG."
            )
        for index, part in enumerate(parts, 1):
            which = f"part {index} of {len(parts)} to join" if len(parts) > 1 else ""
            pages.make_room(part.height() + _HEAD - 0.01)
            top = pages.top + _HEAD
            words = ", ".join(filter(None, (heading, which))) if heading else capital(which)
            pages.add_text([Words(words, 16, bold=True)])
            pages.add(partial(self._paint_part, part, top, turned, scale))
            pages.top = top + part.height() + _AFTER

    def _scale_on_its_side(self, pages: Pages) -> float:
        return max(self.least, self.scale_in((pages.room - QSizeF(0, _HEAD)).transposed()) - 1e-6)

    def _parts(self, sheet: QSizeF, turned: bool, scale: float) -> list[QRectF]:
        """The picture's parts, cut between cells. When `turned`, its bottom is on the left."""
        rect = self._rect
        sides = [(-rect.left(), rect.width()), (-rect.top(), rect.height())]
        across, down = ((rect.bottom(), rect.height()), sides[0]) if turned else sides
        xs, ys = (
            [at * scale for at in _partings(*side, room / scale)]
            for side, room in ((across, sheet.width()), (down, sheet.height()))
        )
        return [
            QRectF(QPointF(left, top), QPointF(right, bottom))
            for top, bottom in pairwise(ys)
            for left, right in pairwise(xs)
        ]

    def _paint_part(
        self, part: QRectF, top: float, turned: bool, scale: float, painter: QPainter
    ) -> None:
        painter.translate(QPointF(0, top) - part.topLeft())
        painter.setClipRect(draw.grown(part, 0.5))
        if turned:
            painter.translate(self._rect.height() * scale, 0)
            painter.rotate(90)
        self._paint_at(QPointF(), scale, painter)

    def _paint_at(self, corner: QPointF, scale: float, painter: QPainter) -> None:
        painter.translate(corner)
        painter.scale(scale, scale)
        painter.translate(-self._rect.topLeft())
        self._paint(painter)


def least_scale(paint: Paint, rect: QRectF, control: Control) -> float:
    return max(_SMALLEST_SCALE, EIGHT_POINTS / smallest_type(paint, rect, control))


def _partings(line: float, length: float, room: float) -> list[float]:
    """Cuts from 0 to `length` for near-equal parts, at whole cells from a board's `line`."""
    if length <= room:
        return [0, length]
    parts = math.ceil(length / max(1, room - draw.CELL))
    inner = (length * part / parts - line for part in range(1, parts))
    return [0, *(line + round(at / draw.CELL) * draw.CELL for at in inner), length]
