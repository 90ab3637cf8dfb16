"""Where the listed pieces lie beside the board, and how many of each are left."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QPointF, QRectF

from solvers.board.geometry import extent
from solvers.jigsaws.board import JigsawBoard
from solvers.jigsaws.model import ANY, Arrangement
from workbench.painting.draw import CELL, TRAY_HEAD, Pose

_SCALES = (0.9, 0.75, 0.6)  # of its pieces, on screen
_STEADY_SCALES = (0.75, 0.6, 0.45)
_PADDING, _GAP, _CAPTION = 16.0, 20.0, 24.0
_ASPECT = 1.5  # of the room that a picture usually has


@dataclass(frozen=True)
class Tray:
    rect: QRectF
    slots: dict[int, QRectF]  # by place in the puzzle's list
    scale: float  # of its pieces
    type_scale: float

    def pose(self, index: int) -> Pose:
        centre = self.slots[index].center()
        return Pose(centre.x(), centre.y(), 0, self.scale)

    def caption_at(self, index: int) -> QPointF:
        slot = self.slots[index]
        return QPointF(slot.center().x(), slot.bottom() + _CAPTION * self.type_scale * 0.55)

    def index_at(self, point: QPointF) -> int | None:
        return next((index for index, slot in self.slots.items() if slot.contains(point)), None)


def left_over(board: JigsawBoard, laid: Arrangement) -> list[float]:
    """Of each listed piece. Of those that look alike, the first go first."""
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
) -> Tray:
    """With pieces as large as costs the board no room. `around` is a rectangle's tuple.

    A `bare` tray is a figure's: at the board's scale, and with no room for a heading. A `steady`
    one has the board's own size unless it needs more, so that nothing moves as pieces are made.
    """
    beside = QRectF(*around)
    if steady:
        trays = [_at_scale(board, shown, beside, False, scale, True) for scale in _STEADY_SCALES]
        return min(trays, key=lambda tray: _reach(tray.rect | beside))
    trays = [_at_scale(board, shown, beside, bare, scale) for scale in ((1,) if bare else _SCALES)]
    least = _reach(trays[-1].rect | beside)
    return next(tray for tray in trays if _reach(tray.rect | beside) <= least * 1.04)


def _at_scale(
    board: JigsawBoard,
    shown: tuple[int, ...],
    beside: QRectF,
    bare: bool,
    scale: float,
    steady: bool = False,
) -> Tray:
    """To the right or below, whichever leaves the board larger."""
    type_scale = max(1, beside.width() / CELL / 13, beside.height() / CELL / 9)
    head = 0 if bare else TRAY_HEAD * type_scale
    captioned = not bare or any(board.puzzle.pieces[index].copies != 1 for index in shown)
    gap, foot = _GAP * type_scale, _CAPTION * type_scale * captioned
    sizes = {}
    for index in shown:
        high, wide = extent(look.cells) if (look := board.looks[index]) else (1, 1)
        sizes[index] = wide * CELL * scale, high * CELL * scale
    least = max([200 * type_scale * (not bare), *(wide for wide, _ in sizes.values())])

    def shelved(left: float, top: float, width: float) -> Tray:
        slots, x, y, tallest, right = {}, 0.0, head + _PADDING / 2, 0.0, least
        for index, (wide, high) in sorted(sizes.items(), key=lambda item: -item[1][1]):
            if x and x + wide > width:
                x, y, tallest = 0, y + tallest + foot + gap / 2 + gap * (not foot) / 2, 0
            slots[index] = QRectF(left + _PADDING + x, top + y, wide, high)
            right, tallest = max(right, x + wide), max(tallest, high)
            x += max(wide, 34 * type_scale * captioned) + gap
        rect = QRectF(left, top, right + 2 * _PADDING, y + tallest + foot + _PADDING / 2)
        return Tray(rect, slots, scale, type_scale)

    if steady:
        below = beside.width() > 1.6 * beside.height()
        room = QRectF(0, 0, max(beside.width(), 400), max(beside.height(), 300)).adjusted(
            0, 0, -18, -18
        )
        room.moveTopLeft(
            beside.bottomLeft() + QPointF(9, 8) if below else beside.topRight() + QPointF(12, 9)
        )
        tray = shelved(room.left(), room.top(), max(least, room.width() - 2 * _PADDING))
        return replace(tray, rect=tray.rect | room)
    widths = [least + max(beside.width(), beside.height()) * step / 4 for step in range(9)]
    trays = [shelved(beside.right() + 12, beside.top() + 9, width) for width in widths]
    inner = beside.width() - 18 - 2 * _PADDING
    for width in (inner, *(each for each in widths if each > inner)):
        left = beside.center().x() - shelved(0, 0, width).rect.width() / 2
        trays.append(shelved(left, beside.bottom() + 8, width))
    return min(trays, key=lambda tray: _reach(tray.rect | beside))


def _reach(whole: QRectF) -> float:
    return max(whole.width() / _ASPECT, whole.height())
