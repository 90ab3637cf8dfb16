"""Pieces to cut out, and a board that they fit, on as little paper as will do."""

import math
from functools import partial
from itertools import pairwise
from typing import TypeAlias

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from solvers.core.errors import PuzzleError
from workbench.export.figures.drawing import paint_scene
from workbench.export.figures.words import Words
from workbench.export.handouts.pages import UNITS_PER_MM, Pages
from workbench.family.view import Cutout
from workbench.painting import draw
from workbench.painting.frame import AnyFrame
from workbench.painting.theme import Theme

MOST_PIECES = 4000  # of one puzzle, copies included
_MOST_BOARD_SHEETS = 9
_HEAD, _PIECES_HEAD = 30.0, 45.0
_CUT_GAP, _SET_GAP = 1.5 * UNITS_PER_MM, 6 * UNITS_PER_MM

_Rows: TypeAlias = list[tuple[float, list[float]]]  # each one's height, and where its pieces begin


def add_pieces(pages: Pages, cutouts: list[Cutout], name: str) -> None:
    """Add the pieces from where the page is free, lying or standing as takes less paper."""
    copies = pages.options.copies
    if len(cutouts) * copies > MOST_PIECES:
        raise PuzzleError(
            f"{copies} copies are {len(cutouts) * copies:,} pieces, and at most {MOST_PIECES:,} "
            "can be printed to cut out."
        )
    if not cutouts:
        return
    sizes = [each.bounds.size() * each.millimetres_per_unit * UNITS_PER_MM for each in cutouts]
    width = pages.room.width()
    # Sets are kept apart unless that costs a page.
    ways = [
        (sets < copies, turned, _shelves(pieces, sets, turned, width))
        for pieces, sets in ((sizes, copies), (sizes * copies, 1))
        for turned in (False, True)
    ]
    _, turned, rows = min(ways, key=lambda way: (_pages(pages, way[2]), way[0], _height(way[2])))
    pages.make_room(_PIECES_HEAD + rows[0][0])
    sets = f", {copies} sets" if copies > 1 else ""
    advice = "Print at actual size (100%) to keep the pieces true."
    heading = Words(f"{name[:60]}: pieces to cut out{sets}", 16, bold=True, after=0)
    pages.add_text([heading, Words(advice, 12, muted=True)])
    pieces = iter(cutouts * copies)
    for high, lefts in rows:
        pages.make_room(high - _CUT_GAP)
        for left in lefts:
            pages.add(
                partial(_paint_piece, next(pieces), QPointF(left, pages.top), turned, pages.theme)
            )
        pages.top += high
    pages.top += 18


class TrueBoard:
    """A board printed at the true size of its cut-out pieces."""

    def __init__(self, frame: AnyFrame, scene: QRectF, millimetres_per_unit: float) -> None:
        self._frame, self._scene = frame, scene
        self._size = self._scene.size() * millimetres_per_unit * UNITS_PER_MM

    def fits(self, pages: Pages, reserved: float = 0.0) -> bool:
        size = self._size
        return size.width() <= pages.room.width() and size.height() + reserved <= pages.left

    def add_here(self, pages: Pages) -> None:
        room = QRectF(0, pages.top, pages.room.width(), self._size.height())
        pages.add(
            partial(paint_scene, frame=self._frame, scene=self._scene, room=room, theme=pages.theme)
        )
        pages.top = room.bottom() + 24

    def add(self, pages: Pages, name: str) -> None:
        """Add the board to this page, or else in parts, on its side if that saves paper."""
        heading = f"{name[:40]}: a board for the pieces"
        if self.fits(pages, _HEAD):
            pages.add_text([Words(heading, 16, bold=True)])
            self.add_here(pages)
            return
        sheet = pages.room - QSizeF(0, _HEAD)
        ways = {turned: self._tiles(sheet, turned) for turned in (False, True)}
        turned = min(ways, key=lambda way: sum(tile.height() + _HEAD for tile in ways[way]))
        tiles = ways[turned]
        if len(tiles) > _MOST_BOARD_SHEETS:
            raise PuzzleError("The board is too large to print at the size of its pieces.")
        for index, tile in enumerate(tiles, 1):
            part = f", part {index} of {len(tiles)} to join" if len(tiles) > 1 else ""
            pages.make_room(tile.height() + _HEAD - 0.01)
            top = pages.top + _HEAD
            pages.add_text([Words(heading + part, 16, bold=True)])
            pages.add(partial(self._paint_tile, tile, top, turned, pages.theme))
            pages.top = top + tile.height() + 24

    def _tiles(self, sheet: QSizeF, turned: bool) -> list[QRectF]:
        """The board's parts, cut between cells. When `turned`, its bottom is on the left."""
        scene, scale = self._scene, self._size.width() / self._scene.width()
        sides = [(-scene.left(), scene.width()), (-scene.top(), scene.height())]
        across, down = ((scene.bottom(), scene.height()), sides[0]) if turned else sides
        xs, ys = (
            [at * scale for at in _partings(*side, room / scale)]
            for side, room in ((across, sheet.width()), (down, sheet.height()))
        )
        return [
            QRectF(QPointF(left, top), QPointF(right, bottom))
            for top, bottom in pairwise(ys)
            for left, right in pairwise(xs)
        ]

    def _paint_tile(
        self, tile: QRectF, top: float, turned: bool, theme: Theme, painter: QPainter
    ) -> None:
        painter.translate(QPointF(0, top) - tile.topLeft())
        painter.setClipRect(draw.grown(tile, 0.5))
        if turned:
            painter.translate(self._size.height(), 0)
            painter.rotate(90)
        paint_scene(painter, self._frame, self._scene, QRectF(QPointF(), self._size), theme)


def _partings(line: float, length: float, room: float) -> list[float]:
    """Cuts from 0 to `length` for near-equal parts, at whole cells from a board's `line`."""
    if length <= room:
        return [0, length]
    parts = math.ceil(length / (room - draw.CELL))
    inner = (length * part / parts - line for part in range(1, parts))
    return [0, *(line + round(at / draw.CELL) * draw.CELL for at in inner), length]


def _height(rows: _Rows) -> float:
    return sum(high for high, _ in rows)


def _pages(pages: Pages, rows: _Rows) -> int:
    """How many more pages these rows of pieces would take."""
    more, left = 0, pages.left - _PIECES_HEAD
    for high, _ in rows:
        if high - _CUT_GAP > left:
            more, left = more + 1, pages.room.height()
        left -= high
    return more


def _shelves(sizes: list[QSizeF], copies: int, turned: bool, width: float) -> _Rows:
    """Lay sets of pieces out in rows. A set joins another's row only if all of it fits."""
    sizes = [each.transposed() if turned else each for each in sizes]
    whole = sum(size.width() + _CUT_GAP for size in sizes)
    rows: _Rows = []
    left = math.inf
    for _ in range(copies):
        left += _SET_GAP if left + _SET_GAP + whole <= width else math.inf
        for size in sizes:
            if left + size.width() > width:
                rows.append((0.0, []))
                left = 0.0
            high, lefts = rows[-1]
            needed = math.inf if size.width() > width else size.height() + _CUT_GAP
            rows[-1] = (max(high, needed), [*lefts, left])
            left += size.width() + _CUT_GAP
    return rows


def _paint_piece(
    cutout: Cutout, at: QPointF, turned: bool, theme: Theme, painter: QPainter
) -> None:
    scale = cutout.millimetres_per_unit * UNITS_PER_MM
    painter.translate(at)
    painter.scale(scale, scale)
    if turned:
        painter.translate(cutout.bounds.height(), 0)
        painter.rotate(90)
    painter.translate(-cutout.bounds.topLeft())
    cutout.paint(painter, theme)
