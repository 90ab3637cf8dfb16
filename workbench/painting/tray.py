"""The tray of every family: its pieces stand in rows, on a panel beside or below the board."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from workbench.painting import draw
from workbench.painting.draw import TRAY_HEAD, Pose
from workbench.painting.frame import Show
from workbench.painting.theme import Theme

_APART = 14.0  # The tray keeps this far from the board and its values.
_BOTTOM = 10.0
_CANVAS_SHAPE = 1.55  # This is the width over the height of a usual canvas.
_WIDTHS_TRIED = 40


class Shelves:
    """The pieces of a tray before it has a place. They come tallest first, and keep their order.

    A set can have 30,000 dominoes, so the rows are found by bisection and not piece by piece.
    """

    def __init__(
        self,
        sizes: Sequence[tuple[float, float]],
        scale: float,
        gap: float,
        head: float = TRAY_HEAD,
        foot: float = 0,
        padding: float = 15,
    ) -> None:
        """`sizes` are before `scale`. `head` is room for a heading, and `foot` for captions."""
        self.sizes = [(wide * scale, high * scale) for wide, high in sizes]
        self.scale, self.gap, self.head, self.foot, self.padding = scale, gap, head, foot, padding
        self.starts = [0.0, *accumulate(wide + gap for wide, _ in self.sizes)]

    def rows(self, width: float) -> list[range]:
        """The pieces in each row of a tray of this width."""
        rows, first, room = [], 0, width - 2 * self.padding + self.gap + 0.01
        while first < len(self.sizes):
            end = max(first + 1, bisect_right(self.starts, self.starts[first] + room) - 1)
            rows.append(range(first, end))
            first = end
        return rows

    def width_for(self, pieces: int) -> float:
        """The width of a tray that has so many pieces in its first row."""
        return self.starts[min(pieces, len(self.sizes))] - self.gap + 2 * self.padding

    def size(self, width: float) -> QSizeF:
        """The room that the pieces take when their rows are no longer than `width` allows."""
        rows = self.rows(width)
        longest = max((self.starts[row.stop] - self.starts[row.start] for row in rows), default=0)
        high = self.tops(rows)[-1] - self.gap + _BOTTOM
        return QSizeF(longest - self.gap + 2 * self.padding, high)

    def tops(self, rows: list[range]) -> list[float]:
        """The top of each row, followed by the top that one more row would have."""
        heights = (self.sizes[row.start][1] + self.foot + self.gap for row in rows)
        return list(accumulate(heights, initial=self.head))

    def below(self, board: QRectF, around: QRectF, width: float) -> "Tray":
        rect = QRectF(QPointF(0, around.bottom()), self.size(width))
        rect.moveLeft(board.center().x() - rect.width() / 2)
        return Tray(self, rect)

    def best(self, board: QRectF, around: QRectF, narrowest: float) -> "Tray":
        """Puts the tray below or beside the board, whichever lets both be drawn larger."""
        count, choices = max(1, len(self.sizes)), []
        step = max(1, math.ceil(3 * math.sqrt(count) / _WIDTHS_TRIED))
        for pieces in range(step, min(count, step * _WIDTHS_TRIED) + 1, step):
            size = self.size(max(narrowest, self.width_for(pieces)))
            size.setWidth(max(narrowest, size.width()))
            choices.append(QRectF(QPointF(around.right() + _APART, board.top()), size))
            size = self.size(max(size.width(), board.width()))
            size.setWidth(max(narrowest, size.width(), board.width()))
            left = board.center().x() - size.width() / 2
            choices.append(QRectF(QPointF(left, around.bottom() + _APART), size))

        def cost(rect: QRectF) -> float:
            whole = around | rect
            # The sprawl counts a little, so that among equals the neatest wins.
            return reach(whole) + 0.2 * (whole.width() + whole.height())

        return Tray(self, min(choices, key=cost))


class Tray:
    """The pieces in a rectangle, their rows centred as one block. A place is a piece's number."""

    def __init__(self, shelves: Shelves, rect: QRectF) -> None:
        self.rect, self.scale, self.head, self._shelves = rect, shelves.scale, shelves.head, shelves
        self._rows = shelves.rows(rect.width())
        self._firsts = [row.start for row in self._rows]
        self._tops = [rect.top() + top for top in shelves.tops(self._rows)]
        self._left = rect.center().x() - shelves.size(rect.width()).width() / 2 + shelves.padding

    def slot(self, place: int) -> QRectF:
        row, starts = bisect_right(self._firsts, place) - 1, self._shelves.starts
        left = self._left + starts[place] - starts[self._firsts[row]]
        return QRectF(left, self._tops[row], *self._shelves.sizes[place])

    def pose(self, place: int, angle: float = 0) -> Pose:
        centre = self.slot(place).center()
        return Pose(centre.x(), centre.y(), angle, self.scale)

    def within(self, area: QRectF) -> Iterator[range]:
        """Row by row, the places that may reach into an area."""
        starts = self._shelves.starts
        first = max(0, bisect_right(self._tops, area.top()) - 1)
        for row in self._rows[first : bisect_right(self._tops, area.bottom())]:
            offset = starts[row.start] - self._left
            start = max(row.start, bisect_right(starts, area.left() + offset) - 1)
            yield range(start, min(row.stop, bisect_left(starts, area.right() + offset)))

    def place_at(self, point: QPointF) -> int | None:
        near = (place for row in self.within(QRectF(point, point)) for place in row)
        return next((place for place in near if self.slot(place).contains(point)), None)

    def paint_panel(self, painter: QPainter, heading: str, theme: Theme, show: Show) -> None:
        """The heading grows with the room that it has, so that it stays legible on a large tray."""
        grow = self.head / TRAY_HEAD
        with draw.posed(painter, Pose(self.rect.left(), self.rect.top(), 0, grow)):
            draw.tray(
                painter, QRectF(QPointF(), self.rect.size() / grow), heading, theme, show.lettering
            )


class Heap(Tray):
    """A figure's tray whose pieces are nested, and so each has a rectangle of its own."""

    def __init__(self, slots: Sequence[QRectF], rect: QRectF) -> None:
        self.rect, self.scale, self.head, self._slots = rect, 1, 0, slots

    def slot(self, place: int) -> QRectF:
        return self._slots[place]

    def within(self, area: QRectF) -> Iterator[range]:
        yield range(len(self._slots))


def reach(whole: QRectF) -> float:
    """How wide a usual canvas must be to show all of a rectangle."""
    return max(whole.width(), whole.height() * _CANVAS_SHAPE)
