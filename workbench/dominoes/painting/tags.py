"""The tags on regions, paths and rings: one with the name and target, one with the value."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from solvers.core.checks import Verdict
from solvers.dominoes.board import Board
from solvers.dominoes.pieces import Cell
from solvers.rules.groups import SHAPE_NOUNS, Region, connected
from solvers.rules.judging import Reading
from workbench.dominoes.painting import values
from workbench.painting import draw
from workbench.painting.draw import CELL
from workbench.painting.theme import Theme, faded, region_colour

HEIGHT = 19.0
_LONGEST_NAME = 12
_WIDEST = 150.0
_MOST_PARTS = 12
_MOST_UNNAMED = 400
_OUTWARDS = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}


@dataclass(frozen=True)
class Tag:
    """It sits on a side of one of the region's cells, and points into that cell."""

    rect: QRectF
    tip: QPointF
    region: int | None  # None on a side, a part or a block
    name: str = ""
    target: str = ""
    reading: int | None = None  # for the tag of a value: its place in the readings


def lay_out(board: Board, readings: tuple[Reading, ...]) -> list[Tag]:
    by_name: dict[str, list[int]] = defaultdict(list)
    for index, reading in enumerate(readings):
        if reading.group.kind in SHAPE_NOUNS:
            by_name[reading.group.name].append(index)
    drawn = [(i, region) for i, region in enumerate(board.puzzle.regions) if region.cells]
    # Small regions choose first, having the fewest places; and every name before any value.
    drawn.sort(key=lambda each: len(each[1].cells))
    room = _Room(board.puzzle.columns * CELL)
    shared = Counter(cell for _, region in drawn for cell in region.cells)
    parts = {index: _parts(region, shared) for index, region in drawn}
    tags = []
    for index, region in drawn:
        targets = (readings[i].target for i in by_name[board.region_name(region.name)])
        target = " ".join(dict.fromkeys(filter(None, targets)))
        name = region.name[:_LONGEST_NAME] + "…" * (len(region.name) > _LONGEST_NAME)
        width = _name_width(name, target) + draw.text_width(target, 14, True) + 14
        first, *others = parts[index]
        tags.append(Tag(*room.take(first, width), index, name, target))
        for part in others[:_MOST_PARTS]:
            tags.append(Tag(*room.take(part, _name_width(name, "") + 14), index, name))
    for index, region in drawn:
        for place in by_name[board.region_name(region.name)]:
            measure, cells = readings[place].measure, readings[place].group.cells
            if measure != "pips" and len(cells) > 1:
                width = 44 if measure == "sum" else 62 + 9 * len(cells)
                tags.append(Tag(*room.take(parts[index][0], width), index, reading=place))
    unnamed = [i for i, each in enumerate(readings) if each.group.kind in values.TAGGED]
    for place in unnamed if len(unnamed) <= _MOST_UNNAMED else ():
        measure, group = readings[place].measure, readings[place].group
        sites = [(row, column) for row, column in group.cells]
        if measure == "sum" and group.kind == "side":
            rect = _beside(sites, group.name)
            tags.append(Tag(rect, rect.center(), None, reading=place))
        elif measure != "pips" and len(sites) > 1:
            width = 44 if measure == "sum" else 62 + 9 * len(sites)
            start = sites[len(sites) // 2 if group.kind == "side" else -1]
            tags.append(Tag(*room.take([start, *sites], width), None, reading=place))
    return tags


def _beside(side: list[Cell], name: str) -> QRectF:
    """Just outside the middle of a part's side."""
    across, down = next(way for word, way in _OUTWARDS.items() if word in name)
    middle = draw.cell_rect(side[0], side[-1]).center()
    rect = QRectF(0, 0, 44, HEIGHT)
    rect.moveCenter(middle + QPointF(across * (CELL / 2 + 14), down * (CELL / 2 + 12)))
    return rect


def _parts(region: Region, shared: Counter[Cell]) -> list[list[Cell]]:
    """Its separate patches, each with the best cells for a tag first: those of no other region."""
    if region.shape != "area":
        return [sorted(region.cells, key=shared.__getitem__)]
    parts = sorted(connected(region.cells), key=max, reverse=True)
    return [sorted(part, key=lambda at: (shared[at], -at[0], -at[1])) for part in parts]


def paint(painter: QPainter, tag: Tag, readings: tuple[Reading, ...], theme: Theme) -> None:
    if tag.reading is not None and not readings[tag.reading].value:
        return
    colour = theme.muted if tag.region is None else region_colour(tag.region, theme)
    if tag.reading is not None:
        _paint_value(painter, tag, readings[tag.reading], colour, theme)
        return
    fill, ink = (theme.panel, theme.ink) if theme.saves_ink else (colour, theme.on_accent)
    _shape(painter, tag.rect, tag.tip, fill, colour)
    start = QPointF(tag.rect.left() + 7, tag.rect.center().y())
    lead = _name_width(tag.name, tag.target)
    draw.text(painter, start, tag.name, 10 if tag.target else 12, faded(ink, 0.9), align=draw.LEFT)
    most = max(8, tag.rect.width() - lead - 13)
    start += QPointF(lead, 0)
    draw.text(painter, start, tag.target, 14, ink, bold=True, align=draw.LEFT, most=most)


def _paint_value(
    painter: QPainter, tag: Tag, reading: Reading, colour: QColor, theme: Theme
) -> None:
    words = values.with_note(reading) + " ↔" * reading.out_of_order
    icon = 0 if reading.verdict is Verdict.OPEN else 14
    width = min(tag.rect.width(), draw.text_width(words, 13, True) + icon + 13)
    left = max(tag.rect.left(), min(tag.tip.x() - width / 2, tag.rect.right() - width))
    rect = QRectF(left, tag.rect.top(), width, HEIGHT)
    _shape(painter, rect, tag.tip, theme.panel, colour)
    at = rect.center() + QPointF(icon / 2 - 1, 0)
    draw.text(painter, at, words, 13, theme.ink, bold=True, most=width - icon - 9)
    if icon:
        draw.verdict(painter, QPointF(left + 9.5, at.y()), 6, reading.verdict, theme)


def _shape(painter: QPainter, rect: QRectF, tip: QPointF, fill: QColor, line: QColor) -> None:
    base = QPointF(tip.x(), rect.center().y())
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(line)
    half = QPointF(min(14, rect.width() / 2 - 2), 0)
    painter.drawPolygon(QPolygonF([tip, base - half, base + half]))
    draw.rounded(painter, rect, HEIGHT / 2, fill, draw.pen(line, 1.3))


def _name_width(name: str, target: str) -> float:
    return draw.text_width(name, 10) + 4 if target else draw.text_width(name, 12)


class _Room:
    """Finds each tag a side of a cell where no other tag is."""

    def __init__(self, width: float) -> None:
        self._width = width
        # By the line between rows: where each tag on it begins and ends.
        self._taken: dict[int, list[tuple[float, float]]] = defaultdict(list)

    def take(self, cells: list[Cell], width: float) -> tuple[QRectF, QPointF]:
        width = min(width, _WIDEST)
        sides = [(cell, below) for below in (True, False) for cell in cells]
        cell, below = next((side for side in sides if self._free(*side, width)), sides[0])
        line, left = cell[0] + below, self._left(cell, width)
        self._taken[line].append((left, left + width))
        tip = QPointF((cell[1] + 0.5) * CELL, line * CELL + (-14 if below else 14))
        return QRectF(left, line * CELL - HEIGHT / 2, width, HEIGHT), tip

    def _free(self, cell: Cell, below: bool, width: float) -> bool:
        left = self._left(cell, width)
        right = left + width
        return all(end <= left or right <= start for start, end in self._taken[cell[0] + below])

    def _left(self, cell: Cell, width: float) -> float:
        return max(0, min((cell[1] + 0.5) * CELL - width / 2, self._width - width))
