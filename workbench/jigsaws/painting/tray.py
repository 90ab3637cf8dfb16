"""Where the listed pieces lie beside the board, and how many of each are left."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache, reduce
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSizeF

from solvers.board.geometry import extent
from solvers.jigsaws.board import JigsawBoard
from solvers.jigsaws.model import ANY, Arrangement
from workbench.jigsaws.painting.nesting import nest, with_margin
from workbench.painting import draw
from workbench.painting.draw import CELL, RIM, TRAY_HEAD, Pose
from workbench.painting.tray import Heap, Shelves, Tray, reach

_SCALES = (0.9, 0.75, 0.6)  # These scales are tried for the tray's pieces, the largest first.
_STEADY_SCALES = (0.75, 0.6, 0.45, 0.35, 0.27)
_MOST_NESTED = 100
_GAP, _BARE_GAP = 16.0, 20.0
_CAPTION, _CAPTION_WIDTH, _NARROWEST = 18.0, 34.0, 232.0


@dataclass(frozen=True)
class JigsawTray:
    layout: Tray
    places: dict[int, int]  # It gives the place in the tray for each number in the puzzle's list.
    type_scale: float

    def pose(self, index: int) -> Pose:
        return self.layout.pose(self.places[index])

    def index_at(self, point: QPointF) -> int | None:
        place = self.layout.place_at(point)
        return None if place is None else list(self.places)[place]


def left_over(board: JigsawBoard, laid: Arrangement) -> list[float]:
    """How many copies of each listed piece are left. Of those alike, the first are used first."""
    used, left = Counter(map(board.kind_of, laid)), list[float]()
    for piece, look in zip(board.puzzle.pieces, board.looks, strict=True):
        kind = board.kind_of(look) if look else None
        taken = used[kind] if piece.copies == ANY else min(used[kind], int(piece.copies))
        used[kind] -= taken
        left.append(math.inf if piece.copies == ANY else int(piece.copies) - taken)
    return left


@lru_cache(maxsize=8)
def lay_out(
    board: JigsawBoard, shown: tuple[int, ...], around: Any, bare: bool, steady: bool
) -> JigsawTray:
    """The tray, with the largest pieces that cost the board no room. `around` is a rect's tuple.

    A `bare` tray is a figure's: at the board's scale, and with no room for a heading. A `steady`
    one has the board's own size unless it needs more, so that nothing moves as pieces are made.
    """
    beside = QRectF(*around)
    type_scale = max(1, beside.width() / CELL / 13, beside.height() / CELL / 9)
    captioned = not bare or any(board.puzzle.pieces[index].copies != 1 for index in shown)
    caption = QSizeF(_CAPTION_WIDTH, _CAPTION) * type_scale if captioned else QSizeF(0, 0)
    if bare and captioned:  # Its type is larger, and may say “any number”.
        endless = any(board.puzzle.pieces[index].copies == ANY for index in shown)
        caption = QSizeF(140 if endless else 60, 28) * type_scale
    if bare and not captioned and len(shown) <= _MOST_NESTED:
        return _nested(board, shown, beside)
    extents = {i: extent(look.cells) if (look := board.looks[i]) else (1, 1) for i in shown}
    order = sorted(shown, key=lambda index: -extents[index][0])
    cells = QRectF(-RIM, -RIM, board.columns * CELL + 2 * RIM, board.rows * CELL + 2 * RIM)

    def at_scale(scale: float) -> Tray:
        narrowest = caption.width() / scale
        sizes = [(max(extents[i][1] * CELL, narrowest), extents[i][0] * CELL) for i in order]
        head = RIM if bare else TRAY_HEAD * type_scale
        shelves = Shelves(
            sizes, scale, (_BARE_GAP if bare else _GAP) * type_scale, head, caption.height()
        )
        if steady:
            return _steady(shelves, beside)
        return shelves.best(cells, beside, 0 if bare else _NARROWEST * type_scale)

    trays = list(map(at_scale, _STEADY_SCALES if steady else (1,) if bare else _SCALES))
    least = min(reach(tray.rect | beside) for tray in trays)
    chosen = next(tray for tray in trays if reach(tray.rect | beside) <= least * 1.04)
    if steady:
        chosen = min(trays, key=lambda tray: tray.rect.width() * tray.rect.height())
    return JigsawTray(chosen, {index: place for place, index in enumerate(order)}, type_scale)


def _nested(board: JigsawBoard, shown: tuple[int, ...], around: QRectF) -> JigsawTray:
    """The pieces a third of a cell apart: below a wide board, or else beside it."""
    shapes = {i: look.cells for i in shown if (look := board.looks[i])}
    order = sorted(shapes, key=lambda index: -len(shapes[index]))
    below, third = board.columns >= board.rows, CELL / 3
    squares = sum(map(len, shapes.values()))
    cells = max(board.columns + 2, 1.5 * math.sqrt(squares)) if below else 2 * squares / board.rows
    places = nest([[with_margin(shapes[index])] for index in order], round(3 * cells) + 1)
    slots = [
        draw.cell_rect(*shapes[index]).translated(left * third, top * third)
        for index, (_, (top, left)) in zip(order, places, strict=True)
    ]
    rect = reduce(QRectF.united, slots, QRectF())
    corner = QPointF(around.center().x() - rect.width() / 2, around.bottom() + third / 2)
    corner = corner if below else QPointF(around.right() + third / 2, 0)
    heap = Heap([each.translated(corner) for each in slots], draw.grown(rect.translated(corner), 2))
    return JigsawTray(heap, {index: place for place, index in enumerate(order)}, 1)


def _steady(shelves: Shelves, beside: QRectF) -> Tray:
    below = beside.width() > 1.6 * beside.height()
    corner = beside.bottomLeft() + QPointF(9, 8) if below else beside.topRight() + QPointF(12, 9)
    room = QSizeF(max(beside.width(), 400) - 18, max(beside.height(), 300) - 18)
    return Tray(shelves, QRectF(corner, room.expandedTo(shelves.size(room.width()))))
