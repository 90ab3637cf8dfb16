"""A domino as a thing: its body and its pips."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from workbench.dominoes.painting.detail import Detail, numerals
from workbench.painting import draw
from workbench.painting.draw import CELL, Pose
from workbench.painting.theme import Theme, faded

MOST_DOTS = 12
CELLS = QRectF(-CELL, -CELL / 2, 2 * CELL, CELL)
RADIUS = 7.0
NUMERAL = 28
SMALL_NUMERAL = 31  # fills more of a cell that is only a few pixels wide

# Regions show round a slim domino, and a tag between cells hides none of its pips. The slimmest
# has its pips clear of a tag inside the cell.
FULL, SLIM, SLIMMEST = 2.0, 6.0, 8.0

Pips = tuple[int, int]

_DOTS = {FULL: (29.0, 14.0), SLIM: (28.5, 12.6), SLIMMEST: (30.0, 8.5)}  # a half's middle, pitch
_CENTRE = [(0.0, 0.0)]
_SLANT = [(-1.0, 1.0), (1.0, -1.0)]
_CORNERS = [*_SLANT, (-1.0, -1.0), (1.0, 1.0)]
_SIX = [*_CORNERS, (0.0, -1.0), (0.0, 1.0)]
_EIGHT = [*_SIX, (-1.0, 0.0), (1.0, 0.0)]
_FOURS = [(x, y) for x in (-1.17, -0.39, 0.39, 1.17) for y in (-1.0, 1.0)]
_TEN = [*_FOURS, (-1.17, 0.0), (1.17, 0.0)]
_PATTERNS: tuple[list[tuple[float, float]], ...] = (
    [],
    _CENTRE,
    _SLANT,
    _SLANT + _CENTRE,
    _CORNERS,
    _CORNERS + _CENTRE,
    _SIX,
    _SIX + _CENTRE,
    _EIGHT,
    _EIGHT + _CENTRE,
    _TEN,
    _TEN + _CENTRE,
    [*_TEN, (-0.39, 0.0), (0.39, 0.0)],
)


class DominoStyle(NamedTuple):
    numerals: bool = False
    gap: float = FULL  # between a domino and the border of its cells
    shaded: tuple[bool, bool] = (False, False)  # for a domino of which one half is given

    @property
    def body(self) -> QRectF:
        return draw.grown(CELLS, -self.gap)

    def dots(self, pip: int, half: int) -> tuple[list[QPointF], float]:
        """The centres of a pip's dots on the left (-1) or right (1) half, and their radius."""
        middle, pitch = _DOTS[self.gap]
        centres = [QPointF(half * middle + x * pitch, y * pitch) for x, y in _PATTERNS[pip]]
        return centres, pitch * (0.336 if pip < 10 else 0.279) * (
            1.15 if self.gap == SLIMMEST else 1
        )


def body(painter: QPainter, pips: Pips, look: DominoStyle, theme: Theme) -> None:
    """Paints a domino lying flat at board size, centred on the origin."""
    edge = draw.pen(theme.edge, 1.3)
    draw.rounded(painter, look.body, RADIUS, theme.ivory, edge)
    if sum(look.shaded) == 1:
        with draw.posed(painter, Pose(0, 0, 180 if look.shaded[0] else 0)):
            half = QRectF(QPointF(0, look.body.top()), look.body.bottomRight())
            draw.rounded(painter, half, RADIUS, theme.given)
            painter.drawRect(half.adjusted(0, 0, -RADIUS, 0))
        draw.rounded(painter, look.body, RADIUS, None, edge)
    painter.setPen(draw.pen(faded(theme.edge, 0.6), 1.3))
    painter.drawLine(QLineF(0, look.gap - 22, 0, 22 - look.gap))
    halves(painter, pips, look, theme.pip)


def halves(painter: QPainter, pips: Pips, look: DominoStyle, colour: QColor) -> None:
    for pip, half in zip(pips, (-1, 1), strict=True):
        if look.numerals or pip > MOST_DOTS:
            # Numerals stay upright however the domino is turned.
            turn = painter.worldTransform()
            angle = math.degrees(math.atan2(turn.m12(), turn.m11()))
            with draw.posed(painter, Pose(half * (CELL - look.gap) / 2, 0, -angle)):
                numerals(painter, [(0, 0, pip)], NUMERAL, colour)
            continue
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        centres, radius = look.dots(pip, half)
        for centre in centres:
            painter.drawEllipse(centre, radius, radius)


def domino(
    painter: QPainter, pose: Pose, pips: Pips, look: DominoStyle, theme: Theme, lift: float = 0.0
) -> None:
    if theme.has_shadows:
        below = Pose(pose.x + lift * 5, pose.y + 1.6 + lift * 8, pose.angle, pose.scale)
        with draw.posed(painter, below):
            draw.rounded(painter, look.body, RADIUS, theme.shadow)
    with draw.posed(painter, pose):
        body(painter, pips, look, theme)


def plain(
    painter: QPainter,
    dominoes: Sequence[tuple[QRectF, Pips]],
    detail: Detail,
    theme: Theme,
    scale: float = 1.0,
) -> None:
    """Paints many small dominoes at once: square corners and numerals, or else bodies alone."""
    with draw.saved(painter):
        # Hairlines on whole pixels are quick, and keep the seams in sight at any size.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(QPen(theme.edge, 0))
        painter.setBrush(theme.ivory)
        painter.drawRects([rect for rect, _ in dominoes])
    if not detail.legible:
        return
    spots, half = [], CELL * scale / 2
    for rect, (first, second) in dominoes:
        centre = rect.center()
        x, y = centre.x(), centre.y()
        across, down = (half, 0.0) if rect.width() > rect.height() else (0.0, half)
        spots += [(x - across, y - down, first), (x + across, y + down, second)]
    numerals(painter, spots, round(SMALL_NUMERAL * scale), theme.pip)
