"""Several puzzles or answers on one page, if their words and pictures can be read at that size."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from workbench.export.figures.words import TextBlock, Words, brief_words
from workbench.export.handouts.page_picture import PagePicture
from workbench.export.handouts.pages import RULING, UNITS_PER_MM, Pages
from workbench.export.options import GRIDS
from workbench.family.brief import Brief, in_common

_GUTTER = 8 * UNITS_PER_MM
_TEXT_SCALES = (0.85, 0.75)  # tried in turn
_SMALLEST_TYPE = 12  # 8.5 points
_SMALLEST_SCALE = 0.25  # A smaller picture is better off with more room.


class Entry(NamedTuple):
    """One puzzle or one answer."""

    name: str
    head: list[Words]
    brief: Brief
    picture: PagePicture | None


class _Cell(NamedTuple):
    room: QRectF
    words: TextBlock
    picture: PagePicture | None
    below: QRectF  # the picture's room


class SharedPage:
    """A plan for one page of `count` cells. Those `to_cut_apart` share no words."""

    def __init__(
        self,
        pages: Pages,
        entries: Sequence[Entry],
        count: int,
        heading: list[Words],
        *,
        name_line: bool,
        to_cut_apart: bool = False,
    ) -> None:
        self._pages, self._name_line, self._apart = pages, name_line, to_cut_apart
        briefs = [each.brief for each in entries]
        common, briefs = (Brief(), briefs) if to_cut_apart else in_common(briefs)
        self._head = [*heading, *_smaller(brief_words(common), _TEXT_SCALES[0])]
        top = TextBlock(self._head, pages.room.width()).height
        top += (12 if top else 0) + (RULING if name_line and not to_cut_apart else 0)
        columns, rows = GRIDS[count]
        whole = pages.room + QSizeF(_GUTTER, _GUTTER - top)
        size = QSizeF(whole.width() / columns, whole.height() / rows)
        self._cells = []
        for index, (entry, brief) in enumerate(zip(entries, briefs, strict=True)):
            row, column = divmod(index, columns)
            corner = QPointF(column * size.width(), top + row * size.height())
            room = QRectF(corner, size - QSizeF(_GUTTER, _GUTTER))
            self._cells.append(self._cell(entry, brief, room))

    @property
    def fits(self) -> bool:
        return all(self._cells)

    def add(self) -> None:
        pages = self._pages
        pages.turn()
        if self._name_line and not self._apart:
            pages.add_name_line(QRectF(QPointF(), pages.room))
            pages.top = RULING
        pages.add_text(self._head)
        for room, words, picture, below in filter(None, self._cells):
            if self._name_line and self._apart:
                pages.add_name_line(room.translated(0, -RULING))
            pages.add(partial(words.paint, room=room, theme=pages.theme))
            if picture:
                picture.place(pages, below, picture.scale_in(below.size()))
        pages.top = pages.room.height()

    def _cell(self, entry: Entry, brief: Brief, room: QRectF) -> _Cell | None:
        """The entry in its room, with the larger type that leaves its picture enough."""
        if self._name_line and self._apart:
            room.setTop(room.top() + RULING)
        for scale in _TEXT_SCALES:
            words = TextBlock(_smaller([*entry.head, *brief_words(brief)], scale), room.width())
            below, picture = room.adjusted(0, words.height + 8, 0, 0), entry.picture
            roomy = words.height <= room.height() / 2 or scale == _TEXT_SCALES[-1]
            if roomy and below.height() >= 0 and (picture is None or _is_legible(picture, below)):
                return _Cell(room, words, picture, below)
        return None


def _is_legible(picture: PagePicture, room: QRectF) -> bool:
    return picture.fits(room.size()) and picture.scale_in(room.size()) >= _SMALLEST_SCALE


def _smaller(paragraphs: list[Words], scale: float) -> list[Words]:
    sizes = (max(_SMALLEST_TYPE, round(min(each.size, 20) * scale)) for each in paragraphs)
    return [replace(each, size=size) for each, size in zip(paragraphs, sizes, strict=True)]
