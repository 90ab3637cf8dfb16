"""Where tags go, clear of every pip: on the corners of cells or, on paper, inside them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from solvers.board.board import Board
from solvers.board.geometry import connected
from solvers.board.model import Region
from solvers.rules.groups import Cell
from workbench.painting import draw
from workbench.painting.draw import CELL
from workbench.painting.frame import Show

HEIGHT = 20.0
# Text Size enlarges a tag's type only so far, since a higher tag would cover pips.
TYPE, _LARGEST_TYPE = 14, 18
# An inner tag is as high as its type, which must be small where pips or signs lie beside it.
SMALL_INNER, LARGE_INNER = draw.PRINTED, 21
INNER_MARGIN = 2.0  # An inner tag keeps this far from the sides of its cell.
OVERHANG = 15.0  # A tag reaches at most so far past its corner.

_OUTWARDS = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}
_MOST_TRIED = 40  # At most so many cells are tried for a tag.


class TagPlace(NamedTuple):
    x: float
    y: float
    across: int  # The way from the corner into the tag's cell: -1 or 1, or 0 if it has none.
    down: int
    width: float
    inner: int = 0  # the height of a tag that lies wholly on the cell's side of its corner
    type_size: int = TYPE  # of a tag that is not inner

    @property
    def corner(self) -> QPointF:
        return QPointF(self.x, self.y)

    def left(self, width: float, more: float = 0.0) -> float:
        """The tag's left edge. Words of this `width` stay where they are when `more` is added."""
        if self.inner:
            return self.x + (INNER_MARGIN if self.across > 0 else -INNER_MARGIN - width - more)
        past = min(width / 2, OVERHANG) if self.across else (width + more) / 2
        return self.x + (past - width - more if self.across < 0 else -past)

    def rect(self, width: float, more: float = 0.0) -> QRectF:
        high = self.inner or HEIGHT
        middle = self.y + self.down * (INNER_MARGIN + high / 2) if self.inner else self.y
        return QRectF(self.left(width, more), middle - high / 2, width + more, high)


class Room:
    """Finds each tag a corner where, if it can, it covers no other tag and nothing blocked."""

    def __init__(self, board: Board, type_size: int = TYPE) -> None:
        self.type_size = type_size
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
        for place in _corners(cells, width, order=(1, 0)):
            choices.append((self._cost(place), place))
            if not choices[-1][0]:
                break
        place = min(choices, key=lambda choice: choice[0])[1]
        left = place.left(width)
        self._taken[round(place.y / CELL)].append((left, left + width, 8))
        return place._replace(type_size=self.type_size)

    def _cost(self, place: TagPlace) -> int:
        left = place.left(place.width)
        right, line = left + place.width, self._taken[round(place.y / CELL)]
        outside = left < self._span[0] or right > self._span[1]
        return outside + sum(cost for start, end, cost in line if start < right and left < end)

    def block(self, middle: QPointF, reach: float, cost: int) -> None:
        self._taken[round(middle.y() / CELL)].append((middle.x() - reach, middle.x() + reach, cost))


class InnerRoom(Room):
    """Finds each tag a place inside its own cells, along their top or their bottom."""

    def __init__(self, board: Board, size: int, with_names: bool) -> None:
        super().__init__(board)
        self.size, self.with_names = size, with_names
        self._tags: dict[tuple[float, int], list[QRectF]] = defaultdict(list)

    def patches(self, region: Region) -> list[list[Cell]]:
        """A region's separate patches, with the cells at the top left first, as in a book."""
        return [
            sorted(patch, key=lambda at: (self._depths[at], at))
            for patch in super().patches(region)
        ]

    def take(self, cells: Sequence[Cell], width: float) -> TagPlace:
        own = set(cells)

        def cost(place: TagPlace) -> tuple[bool, int, int]:
            rect = place.rect(width)
            (row, first), (_, last) = draw.cell_at(rect.topLeft()), draw.cell_at(rect.topRight())
            under = [(row, column) for column in range(first, last + 1)]
            covers = any(rect.intersects(other) for other in self._tags[place.y, place.down])
            strays = sum(1 + 3 * self._depths[cell] for cell in under if cell not in own)
            return covers, strays, max(self._depths[cell] for cell in under)

        place = min(_corners(cells, width, order=(0, 1), inner=self.size), key=cost)
        self._tags[place.y, place.down].append(place.rect(width))
        return place


class TagStyle(NamedTuple):
    """The choices of a picture that decide where its tags go."""

    values: bool = True
    inner: int = 0  # the size of tags inside their regions
    names: bool = False
    type_size: int = TYPE

    @classmethod
    def of(cls, show: Show, blank: bool) -> "TagStyle":
        """The style for a picture, whose cells may all be `blank`."""
        if not show.inner_tags:  # A tag on a corner always has room for its name.
            return cls(show.values, type_size=min(show.sized(TYPE), _LARGEST_TYPE))
        return cls(show.values, LARGE_INNER if blank else SMALL_INNER, show.names)

    def room(self, board: Board) -> Room:
        if self.inner:
            return InnerRoom(board, self.inner, self.names)
        return Room(board, self.type_size)


def _corners(
    cells: Sequence[Cell], width: float, order: tuple[int, int], inner: int = 0
) -> Iterator[TagPlace]:
    """The places on the cells' corners. In `order`, 0 is the top or left and 1 the other side."""
    for below, (row, column), right in product(order, cells[:_MOST_TRIED], order):
        x, y = (column + right) * CELL, (row + below) * CELL
        yield TagPlace(x, y, 1 - 2 * right, 1 - 2 * below, width, inner)


def beside(side: Sequence[Cell], name: str, width: float, type_size: int) -> TagPlace:
    """The place for a tag just outside the middle of a part's side."""
    across, down = next(way for word, way in _OUTWARDS.items() if word in name)
    middle = draw.cell_rect(side[0], side[-1]).center()
    x, y = middle.x() + across * (CELL / 2 + 14), middle.y() + down * (CELL / 2 + 12)
    return TagPlace(x, y, 0, 0, width, type_size=type_size)
