"""The tray: a place for every domino of the set, so that it reads as a checklist."""

import math
from collections import Counter
from itertools import chain, groupby, repeat

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from solvers.dominoes.board import board_of
from solvers.dominoes.model import Puzzle
from solvers.dominoes.pieces import Domino
from workbench.dominoes.painting import faces
from workbench.dominoes.painting.detail import Detail, pixels_to_a_cell
from workbench.painting import draw
from workbench.painting.draw import CELL, TRAY_HEAD, Pose
from workbench.painting.frame import Show
from workbench.painting.theme import Theme, faded
from workbench.painting.tray import Shelves, Tray

_GAP = 9.0
_NARROWEST = 170.0
_SCALES = 0.38, 0.56  # These are the smallest and largest scales for dominoes in the tray.
_BARE_SCALES = 0.48, 0.66
_SHARE = 0.4  # The tray's dominoes may cover this share of the board's area, if the scales allow.
_MANY = 200
_LEAST_PIXELS = 4  # Smaller dominoes that lie in a row are drawn as one bar.


class DominoTray:
    def __init__(self, pieces: tuple[Domino, ...], layout: Tray) -> None:
        self.pieces, self.layout = pieces, layout
        self.places: dict[Domino, list[int]] = {}
        self._copies_before = []
        for place, piece in enumerate(pieces):
            self._copies_before.append(len(self.places.setdefault(piece, [])))
            self.places[piece].append(place)

    def holds(self, place: int, used: Counter[Domino]) -> bool:
        return self._copies_before[place] >= used[self.pieces[place]]


def lay_out(pieces: tuple[Domino, ...], board: QRectF, around: QRectF) -> DominoTray:
    head = TRAY_HEAD * max(1, math.sqrt(len(pieces)) / 8)
    return DominoTray(
        pieces, _shelves(pieces, board, _SCALES, head).best(board, around, _NARROWEST)
    )


def lay_out_bare(pieces: tuple[Domino, ...], board: QRectF, around: QRectF) -> DominoTray:
    """A figure's tray: even rows under the board, with no panel or heading."""
    shelves = _shelves(pieces, board, _BARE_SCALES, head=10)
    fitting = int(board.width() / shelves.starts[1] + 0.5)
    rows = math.ceil(len(pieces) / max(3, fitting, math.ceil(math.sqrt(len(pieces) / 2))))
    width = shelves.width_for(math.ceil(len(pieces) / rows))
    return DominoTray(pieces, shelves.below(board, around, width))


def _shelves(
    pieces: tuple[Domino, ...], board: QRectF, scales: tuple[float, float], head: float
) -> Shelves:
    fitting = math.sqrt(_SHARE * board.width() * board.height() / (2 * max(1, len(pieces)))) / CELL
    scale = max(scales[0], min(fitting, scales[1]))
    return Shelves([(2 * CELL, CELL)] * len(pieces), scale, _GAP, head)


def caption(tray: DominoTray, puzzle: Puzzle, used: Counter[Domino], on_screen: bool) -> str:
    stock = board_of(puzzle).stock
    left = len(tray.pieces) - sum(map(min, used.values(), map(stock.get, used, repeat(0))))
    if not on_screen and used.total() <= len(puzzle.pins):
        return "THE DOMINOES"
    words = "left" if puzzle.use_all else "to choose from"
    return f"{'TRAY' if on_screen else 'THE DOMINOES'}  ·  {left:,} {words}"


def paint(
    painter: QPainter,
    tray: DominoTray,
    words: str,
    used: Counter[Domino],
    lifted: Pose | None,
    as_numerals: bool,
    theme: Theme,
    show: Show,
) -> None:
    """Paints the tray. `used` counts the dominoes gone; `lifted` is the place of one in the hand.

    Without `words` it is bare: there is no panel, and no trace of a domino that has left.
    """
    seen, layout = draw.visible(painter), tray.layout
    if not seen.intersects(layout.rect):
        return
    if words:
        layout.paint_panel(painter, words, theme, show)
    pixels = pixels_to_a_cell(painter, 2 * len(tray.pieces), layout.scale)
    detail = Detail(range(0), range(0), pixels, len(tray.pieces) > _MANY)
    if not detail.fine:
        if used.total() < len(tray.pieces) or not used.keys() >= tray.places.keys():
            rows = ([p for p in row if tray.holds(p, used)] for row in layout.within(seen))
            _paint_small(painter, tray, list(filter(None, rows)), detail, theme)
        return
    look = faces.DominoStyle(as_numerals)
    for place in chain.from_iterable(layout.within(seen)):
        pose, piece = layout.pose(place), tray.pieces[place]
        if tray.holds(place, used) and pose != lifted:
            faces.domino(painter, pose, piece, look, theme)
        elif words:
            with draw.posed(painter, pose):
                dashes = draw.pen(faded(theme.muted, 0.4), 1.8, dashed=True)
                draw.rounded(painter, look.body, faces.RADIUS, None, dashes)
                faces.halves(painter, piece, look, faded(theme.muted, 0.24))


def light(
    painter: QPainter, tray: DominoTray, used: Counter[Domino], pips: tuple[int, ...], theme: Theme
) -> None:
    """Lights the halves that show these pips, on the dominoes that are still in the tray."""
    wash = None if theme.saves_ink else faded(theme.accent, 0.22)
    for place in (place for place in range(len(tray.pieces)) if tray.holds(place, used)):
        with draw.posed(painter, tray.layout.pose(place)):
            for left, pip in zip((-CELL, 0), tray.pieces[place], strict=True):
                if pip in pips:
                    half = QRectF(left, -CELL / 2, CELL, CELL)
                    draw.rounded(painter, half, faces.RADIUS, wash, draw.pen(theme.accent, 4))


def _paint_small(
    painter: QPainter, tray: DominoTray, rows: list[list[int]], detail: Detail, theme: Theme
) -> None:
    layout = tray.layout
    if detail.pixels < _LEAST_PIXELS:
        painter.setPen(QPen(theme.edge, 0) if theme.saves_ink else Qt.PenStyle.NoPen)
        painter.setBrush(theme.ivory)
        for row in rows:
            for _, run in groupby(enumerate(row), lambda each: each[1] - each[0]):
                places = [place for _, place in run]
                painter.drawRect(layout.slot(places[0]) | layout.slot(places[-1]))
        return
    dominoes = []
    for row in rows:
        first = layout.slot(row[0])
        pitch = first.width() + _GAP
        dominoes += [(first.translated((p - row[0]) * pitch, 0), tray.pieces[p]) for p in row]
    faces.plain(painter, dominoes, detail, theme, layout.scale)
