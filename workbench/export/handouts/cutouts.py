"""Pieces to cut out, on as little paper as will do."""

import math
from functools import partial
from typing import TypeAlias

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QPainter

from solvers.core.errors import PuzzleError
from workbench.export.figures.words import Words
from workbench.export.handouts.pages import UNITS_PER_MM, Pages, about
from workbench.family.view import Cutout
from workbench.painting.theme import Theme

MOST_PIECES = 4000  # of one puzzle, copies included
_PIECES_HEAD = 45.0
_CUT_GAP, _SET_GAP = 1.5 * UNITS_PER_MM, 6 * UNITS_PER_MM

_Rows: TypeAlias = list[tuple[float, list[float]]]  # each one's height, and where its pieces begin


def add_pieces(pages: Pages, cutouts: list[Cutout], name: str) -> None:
    """Add the pieces from where the page is free, lying or standing as takes less paper."""
    copies = pages.options.copies
    total = sum(each.pieces for each in cutouts) * copies
    if total > MOST_PIECES:
        raise PuzzleError(
            f"{copies} copies are {total:,} pieces, and at most {MOST_PIECES:,} "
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
    heading = Words(about(name, f"pieces to cut out{sets}"), 16, bold=True, after=0)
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
