"""Where tags go: on corners of cells, along the lines between rows, where no pip ever is."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from solvers.board.board import Board
from solvers.board.geometry import connected
from solvers.board.model import Region
from solvers.rules.groups import Cell
from workbench.painting import draw
from workbench.painting.draw import CELL

HEIGHT = 20.0
OVERHANG = 15.0  # A tag reaches at most so far past its corner.

_OUTWARDS = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}
_MOST_TRIED = 40  # At most so many cells are tried for a tag.


class TagPlace(NamedTuple):
    x: float
    y: float
    across: int  # The way from the corner into the tag's cell: -1 or 1, or 0 if it has none.
    down: int
    width: float

    @property
    def corner(self) -> QPointF:
        return QPointF(self.x, self.y)

    def left(self, width: float, more: float = 0.0) -> float:
        """The tag's left edge. Words of this `width` stay where they are when `more` is added."""
        past = min(width / 2, OVERHANG) if self.across else (width + more) / 2
        return self.x + (past - width - more if self.across < 0 else -past)

    def rect(self, width: float, more: float = 0.0) -> QRectF:
        return QRectF(self.left(width, more), self.y - HEIGHT / 2, width + more, HEIGHT)


class Room:
    """Finds each tag a corner where, if it can, it covers no other tag and nothing blocked."""

    def __init__(self, board: Board) -> None:
        self._span = -OVERHANG, board.columns * CELL + OVERHANG
        # For each line between rows: where each thing on it begins and ends, and its cost to cover.
        self._taken: dict[int, list[tuple[float, float, int]]] = defaultdict(list)
        self._depths = Counter(cell for region in board.regions.values() for cell in region.cells)

    def patches(self, region: Region) -> list[list[Cell]]:
        """A region's separate patches. The cells of no other region, best for a tag, come first."""
        if region.shape != "area":
            return [sorted(region.cells, key=self._depths.__getitem__)]
        return [
            sorted(patch, key=lambda at: (self._depths[at], -at[0], -at[1]))
            for patch in sorted(connected(region.cells), key=max, reverse=True)
        ]

    def take(self, cells: Sequence[Cell], width: float) -> TagPlace:
        choices = []
        for place in (
            TagPlace(
                (column + right) * CELL, (row + below) * CELL, 1 - 2 * right, 1 - 2 * below, width
            )
            for below in (1, 0)
            for row, column in cells[:_MOST_TRIED]
            for right in (1, 0)
        ):
            choices.append((self._cost(place), place))
            if not choices[-1][0]:
                break
        place = min(choices, key=lambda choice: choice[0])[1]
        left = place.left(width)
        self._taken[round(place.y / CELL)].append((left, left + width, 8))
        return place

    def _cost(self, place: TagPlace) -> int:
        left = place.left(place.width)
        right, line = left + place.width, self._taken[round(place.y / CELL)]
        outside = left < self._span[0] or right > self._span[1]
        return outside + sum(cost for start, end, cost in line if start < right and left < end)

    def block(self, middle: QPointF, reach: float, cost: int) -> None:
        self._taken[round(middle.y() / CELL)].append((middle.x() - reach, middle.x() + reach, cost))


def beside(side: Sequence[Cell], name: str, width: float) -> TagPlace:
    """The place for a tag just outside the middle of a part's side."""
    across, down = next(way for word, way in _OUTWARDS.items() if word in name)
    middle = draw.cell_rect(side[0], side[-1]).center()
    x, y = middle.x() + across * (CELL / 2 + 14), middle.y() + down * (CELL / 2 + 12)
    return TagPlace(x, y, 0, 0, width)
