"""The tray: a place for every domino of the set, so that it reads as a checklist."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, repeat

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from solvers.dominoes.board import board_of
from solvers.dominoes.model import Puzzle
from solvers.dominoes.pieces import Domino
from workbench.dominoes.painting import faces
from workbench.dominoes.painting.detail import Detail, pixels_to_a_cell
from workbench.painting import draw
from workbench.painting.draw import CELL, TRAY_HEAD, Pose
from workbench.painting.theme import Theme, faded

_PAD = 10.0
_SPACE = 9.0  # between places
_APART = 14.0  # from the board and its values
_LEAST_WIDTH = 170.0
_SCALES = 0.38, 0.56  # of its dominoes
_BARE_SCALES = 0.48, 0.66
_SHARE = 0.4  # of the board's area that they may cover, where the scales allow it
_CANVAS_SHAPE = 1.55  # width over height of a usual canvas, which decides where the tray goes
_MANY = 200
_LEAST_PIXELS = 4  # smaller dominoes that lie in a row are drawn as one bar


@dataclass(frozen=True)
class Tray:
    rect: QRectF
    scale: float
    head: float  # the room for the caption, which grows with the tray to stay legible
    columns: int
    pieces: tuple[Domino, ...]
    copies: tuple[int, ...]  # for each place, how many of the same domino come before it
    places: dict[Domino, list[int]]

    @property
    def pitch(self) -> tuple[float, float]:
        return (self.rect.width() - 2 * _PAD) / self.columns, CELL * self.scale + _SPACE

    def pose(self, place: int) -> Pose:
        row, column = divmod(place, self.columns)
        across, down = self.pitch
        x = self.rect.left() + _PAD + (column + 0.5) * across
        return Pose(x, self.rect.top() + self.head + (row + 0.5) * down - 4, 0, self.scale)

    def outline(self, place: int) -> QRectF:
        pose, half = self.pose(place), (CELL - 2) * self.scale
        return QRectF(pose.x - half, pose.y - half / 2, 2 * half, half)

    def within(self, area: QRectF) -> Iterator[int]:
        """The places that may reach into an area."""
        across, down = self.pitch
        area = area.translated(-self.rect.left() - _PAD, 4 - self.rect.top() - self.head)
        first, last = max(0, math.floor(area.left() / across)), math.floor(area.right() / across)
        rows = math.ceil(len(self.pieces) / self.columns)
        top, bottom = max(0, math.floor(area.top() / down)), math.floor(area.bottom() / down)
        for row in range(top, min(rows, bottom + 1)):
            start = row * self.columns
            end = start + min(self.columns, last + 1)
            yield from range(start + first, min(end, len(self.pieces)))

    def place_at(self, point: QPointF) -> int | None:
        near = self.within(QRectF(point, point))
        return next((place for place in near if self.outline(place).contains(point)), None)

    def holds(self, place: int, used: Counter[Domino]) -> bool:
        return self.copies[place] >= used[self.pieces[place]]


def lay_out(pieces: tuple[Domino, ...], board: QRectF, around: QRectF) -> Tray:
    """Below or beside the board, whichever lets both be drawn larger."""
    count, scale = max(1, len(pieces)), _scale(pieces, board, _SCALES)
    across, down = 2 * CELL * scale + _SPACE, CELL * scale + _SPACE
    head = TRAY_HEAD * max(1, math.sqrt(count) / 8)

    def height(columns: int) -> float:
        return head + math.ceil(count / columns) * down + 2

    choices = []
    for columns in range(1, min(count, 400) + 1):
        width = max(_LEAST_WIDTH, columns * across + 2 * _PAD)
        if width + across > board.width() or columns == count:
            under = max(width, board.width())
            left = board.center().x() - under / 2
            choices.append(
                (QRectF(left, around.bottom() + _APART, under, height(columns)), columns)
            )
        beside = QRectF(around.right() + _APART, board.top(), width, height(columns))
        choices.append((beside, columns))

    def room(choice: tuple[QRectF, int]) -> float:
        whole = around.united(choice[0])
        # A little for the tray's own size, so that among equals the neatest wins.
        sprawl = whole.width() + whole.height()
        return max(whole.width(), whole.height() * _CANVAS_SHAPE) + 0.2 * sprawl

    rect, columns = min(choices, key=room)
    return _filled(rect, scale, head, columns, pieces)


def lay_out_bare(pieces: tuple[Domino, ...], board: QRectF, around: QRectF) -> Tray:
    """For a figure: even rows under the board, with no panel or caption."""
    scale = _scale(pieces, board, _BARE_SCALES)
    across, down = 2 * CELL * scale + _SPACE, CELL * scale + _SPACE
    most = max(3, int(board.width() / across + 0.5), math.ceil(math.sqrt(len(pieces) / 2)))
    rows = math.ceil(len(pieces) / most)
    columns = math.ceil(len(pieces) / rows)
    rect = QRectF(0, around.bottom(), columns * across + 2 * _PAD, rows * down + _PAD)
    rect.moveLeft(board.center().x() - rect.width() / 2)
    return _filled(rect, scale, _PAD, columns, pieces)


def _scale(pieces: tuple[Domino, ...], board: QRectF, limits: tuple[float, float]) -> float:
    fitting = math.sqrt(_SHARE * board.width() * board.height() / (2 * max(1, len(pieces)))) / CELL
    return max(limits[0], min(fitting, limits[1]))


def _filled(
    rect: QRectF, scale: float, head: float, columns: int, pieces: tuple[Domino, ...]
) -> Tray:
    places: dict[Domino, list[int]] = {}
    copies = []
    for place, piece in enumerate(pieces):
        copies.append(len(places.setdefault(piece, [])))
        places[piece].append(place)
    return Tray(rect, scale, head, columns, pieces, tuple(copies), places)


def caption(tray: Tray, puzzle: Puzzle, used: Counter[Domino], on_screen: bool) -> str:
    stock = board_of(puzzle).stock
    left = len(tray.pieces) - sum(map(min, used.values(), map(stock.get, used, repeat(0))))
    if not on_screen and used.total() <= len(puzzle.pins):
        return "THE DOMINOES"
    words = "left" if puzzle.use_all else "to choose from"
    return f"{'TRAY' if on_screen else 'THE DOMINOES'}  ·  {left:,} {words}"


def paint(
    painter: QPainter,
    tray: Tray,
    words: str,
    used: Counter[Domino],
    lifted: Pose | None,
    as_numerals: bool,
    theme: Theme,
) -> None:
    """`used` counts the dominoes that have left; `lifted` is the place of one in the hand.

    Without `words` it is bare: there is no panel, and no trace of a domino that has left.
    """
    seen = draw.visible(painter)
    if not seen.intersects(tray.rect):
        return
    grow = tray.head / TRAY_HEAD
    if words:
        with draw.posed(painter, Pose(tray.rect.left(), tray.rect.top(), 0, grow)):
            draw.tray(painter, QRectF(QPointF(), tray.rect.size() / grow), words, theme)
    pixels = pixels_to_a_cell(painter, 2 * len(tray.pieces), tray.scale)
    detail = Detail(range(0), range(0), pixels, len(tray.pieces) > _MANY)
    if not detail.fine and used.total() >= len(tray.pieces) and used.keys() >= tray.places.keys():
        return
    if not detail.fine:
        _paint_small(
            painter, tray, [p for p in tray.within(seen) if tray.holds(p, used)], detail, theme
        )
        return
    look = faces.DominoStyle(as_numerals)
    for place in tray.within(seen):
        pose, piece = tray.pose(place), tray.pieces[place]
        if tray.holds(place, used) and pose != lifted:
            faces.domino(painter, pose, piece, look, theme)
        elif words:
            with draw.posed(painter, pose):
                dashes = draw.pen(faded(theme.muted, 0.4), 1.8, dashed=True)
                draw.rounded(painter, look.body, faces.RADIUS, None, dashes)
                faces.halves(painter, piece, look, faded(theme.muted, 0.24))


def _paint_small(
    painter: QPainter, tray: Tray, places: list[int], detail: Detail, theme: Theme
) -> None:
    first = tray.outline(0)
    (across, down), columns = tray.pitch, tray.columns
    if detail.pixels < _LEAST_PIXELS:
        runs = groupby(enumerate(places), lambda each: (each[1] - each[0], each[1] // columns))
        painter.setPen(QPen(theme.edge, 0) if theme.saves_ink else Qt.PenStyle.NoPen)
        painter.setBrush(theme.ivory)
        for _, run in runs:
            ends = list(run)
            painter.drawRect(tray.outline(ends[0][1]).united(tray.outline(ends[-1][1])))
        return
    dominoes = [
        (first.translated(place % columns * across, place // columns * down), tray.pieces[place])
        for place in places
    ]
    faces.plain(painter, dominoes, detail, theme, tray.scale)
