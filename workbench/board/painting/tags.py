"""The one tag of each region, path and ring: its clue or value, and its verdict."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from solvers.board.board import Board
from solvers.board.clues import named_regions
from solvers.board.model import Region
from solvers.core.checks import Verdict
from solvers.rules.groups import SHAPE_NOUNS
from solvers.rules.judging import Reading, verdict_of
from solvers.rules.rulebook import Rulebook
from workbench.board.painting import values
from workbench.board.painting.tag_places import HEIGHT, TYPE, InnerRoom, Room, TagPlace, beside
from workbench.painting import draw
from workbench.painting.theme import Theme

_LONGEST_NAME = 12
_WIDEST = 170.0
_MOST_PATCHES = 12
_MOST_UNNAMED = 400
_PADDING, _INNER_PADDING = 10.0, 3.5
_ICON = 14.0
_NAME_SMALLER_BY = 4


@dataclass(frozen=True)
class Tag:
    place: TagPlace
    region: Region | None  # None on a side, a part or a block
    readings: tuple[int, ...]  # These are places in the judge's list of readings.
    named: bool = False  # whether it needs its name at all times


@dataclass(frozen=True)
class Written:
    """A tag as it is on one board."""

    tag: Tag
    name: str
    words: str
    verdict: Verdict

    @property
    def icon(self) -> float:
        return 0 if self.verdict is Verdict.OPEN else _ICON

    @property
    def rect(self) -> QRectF:
        place = self.tag.place
        if place.inner:  # Its type is never made smaller.
            return place.rect(_inner_width(self.name, self.words, place.inner), self.icon)
        width = _width(self.name, self.words, place.type_size)
        return place.rect(min(width, place.width - self.icon), self.icon)

    @property
    def shape(self) -> QPainterPath:
        """The tag's outline: round but for one corner, which points into its region."""
        rect, place = self.rect, self.tag.place
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        path.addRoundedRect(rect, HEIGHT / 2, HEIGHT / 2)
        if place.across:
            corner = QRectF(0, 0, HEIGHT / 2, HEIGHT / 2)
            out = QPointF(place.across * (rect.width() - HEIGHT / 2), place.down * HEIGHT / 2) / 2
            corner.moveCenter(rect.center() + out)
            path.addRect(corner)
        return path


def lay_out(board: Board, rules: Rulebook, readings: Sequence[Reading], room: Room) -> list[Tag]:
    """Places every tag, with room for the most that it can come to say, so that none ever moves."""
    by_name: dict[str, list[int]] = defaultdict(list)
    for index, reading in enumerate(readings):
        if reading.group.kind in SHAPE_NOUNS:
            by_name[reading.group.name].append(index)
    named, tags, size = named_regions(rules), [], room.type_size
    # Small regions choose first, having the fewest corners.
    for region in sorted(
        (r for r in board.regions.values() if r.cells), key=lambda r: len(r.cells)
    ):
        own, name = tuple(by_name[board.region_name(region.name)]), _short(region.name)
        first, *others = room.patches(region)
        words = _words([readings[index] for index in own])
        width = _width(name, words, size) + (_ICON if own else 0)
        if isinstance(room, InnerRoom):  # Room inside is scarce, and a name is seldom needed.
            has_name = room.with_names or region.name in named or others
            width = _inner_width(name if has_name else "", words, room.size)
        width += sum(_value_width(readings[index]) for index in own) * size / TYPE
        place = room.take(first, min(width, _WIDEST))
        tags.append(Tag(place, region, own, region.name in named or bool(others)))
        for patch in others[:_MOST_PATCHES]:
            tags.append(Tag(room.take(patch, _width(name, "", size)), region, (), named=True))
    return [*tags, *_unnamed(readings, room)]


def _unnamed(readings: Sequence[Reading], room: Room) -> Iterator[Tag]:
    grow = room.type_size / TYPE
    unnamed = [i for i, each in enumerate(readings) if each.group.kind in values.TAGGED]
    for index in unnamed if len(unnamed) <= _MOST_UNNAMED else ():
        measure, group = readings[index].measure, readings[index].group
        cells = [(row, column) for row, column in group.cells]
        if measure == "sum" and group.kind == "side":
            yield Tag(beside(cells, group.name, 44 * grow, room.type_size), None, (index,))
        elif measure != "pips" and len(cells) > 1:
            width = 44 if measure == "sum" else min(62 + 9 * len(cells), _WIDEST)
            start = cells[len(cells) // 2 if group.kind == "side" else -1]
            yield Tag(room.take([start, *cells], width * grow), None, (index,))


def written(tag: Tag, readings: Sequence[Reading], with_name: bool) -> Written | None:
    """What a tag says with these readings; None while it has nothing to say."""
    own = [readings[index] for index in tag.readings]
    words = _words(own) if tag.region else values.with_note(own[0])
    if any(reading.out_of_order for reading in own):
        words += " ↔"
    name = _short(tag.region.name) if tag.region and (with_name or tag.named) else ""
    return Written(tag, name, words, verdict_of(own)) if name or words else None


def paint(painter: QPainter, tag: Written, colour: QColor, theme: Theme, bare: bool) -> None:
    """Paints a tag. With `bare`, a value that stands clear of the board has no capsule."""
    hollow = theme.saves_ink or tag.tag.region is None
    fill, ink = (theme.panel, theme.ink) if hollow else (colour, theme.on_accent)
    if tag.tag.place.inner:
        draw.rounded(painter, tag.rect, 3, fill, draw.pen(colour, 0.8))
        _write_inner(painter, tag, ink, theme)
        return
    shape, rect, size = tag.shape, tag.rect, tag.tag.place.type_size
    # The edge comes first, so that the fill covers the strokes inside the shape.
    if tag.tag.place.across or not bare:
        painter.strokePath(shape, draw.pen(colour if hollow else theme.paper, 2))
        painter.fillPath(shape, fill)
    leftwards = tag.tag.place.across <= 0
    if tag.icon:
        at = QPointF(rect.left() + 9.5 if leftwards else rect.right() - 9.5, rect.center().y())
        draw.disc(painter, at, 7.2, theme.panel)
        draw.verdict(painter, at, 6, tag.verdict, theme)
        rect.adjust(tag.icon if leftwards else 0, 0, 0 if leftwards else -tag.icon, 0)
    if tag.name and tag.words:
        at = QPointF(rect.left() + _PADDING / 2, rect.center().y())
        draw.text(painter, at, tag.name, size - _NAME_SMALLER_BY, ink, align=draw.LEFT)
        rect.adjust(_lead(tag.name, size), 0, 0, 0)
    most = max(8, rect.width() - _PADDING + 1)
    draw.text(painter, rect.center(), tag.words or tag.name, size, ink, bold=True, most=most)


def _write_inner(painter: QPainter, tag: Written, ink: QColor, theme: Theme) -> None:
    rect, size = tag.rect, tag.tag.place.inner
    at = QPointF(rect.left() + _INNER_PADDING, rect.center().y())
    if tag.icon:
        draw.verdict(painter, at + QPointF(5, 0), 6, tag.verdict, theme)
        at += QPointF(tag.icon, 0)
    if tag.name:
        draw.text(painter, at, tag.name, size, ink, bold=not tag.words, align=draw.LEFT)
        at += QPointF(draw.text_width(f"{tag.name} ", size), 0)
    draw.text(painter, at, tag.words, size, ink, bold=True, align=draw.LEFT)


def _inner_width(name: str, words: str, size: int) -> float:
    lead = draw.text_width(f"{name} ", size) if name and words else 0
    return lead + draw.text_width(words or name, size, True) + 2 * _INNER_PADDING


def _words(readings: Sequence[Reading]) -> str:
    def words(reading: Reading) -> str:
        if not (reading.value and tells_value(reading)):
            return reading.target
        return values.with_note(reading) if reading.note else f"{reading.value} {reading.target}"

    return " ".join(dict.fromkeys(filter(None, (words(each).strip() for each in readings))))


def tells_value(reading: Reading) -> bool:
    """Whether a region's tag has this reading's value, and not only its clue."""
    return _value_width(reading) > 0


def _value_width(reading: Reading) -> float:
    """The room for a tag's value: none where clue and verdict say enough, as for a total."""
    cells, plain = len(reading.group.cells), reading.target.lstrip("×").isdigit()
    if reading.measure == "pips" or cells == 1 or plain:
        return 0
    if reading.measure == "sum":
        return 0 if reading.target else 24
    return 9 * cells + (22 if reading.target else 0)


def _width(name: str, words: str, size: int) -> float:
    lead = _lead(name, size) if name and words else 0
    return max(HEIGHT + 2, lead + draw.text_width(words or name, size, True) + _PADDING)


def _lead(name: str, size: int) -> float:
    return draw.text_width(name, size - _NAME_SMALLER_BY) + 3


def _short(name: str) -> str:
    return name[:_LONGEST_NAME] + "…" if len(name) > _LONGEST_NAME else name
