"""Dice unfolded beside the shape, with all their marks, and the letters that tie the two together.

A step shows the dice that it is about in this way, since no view has two opposite faces in sight.
So does a puzzle whose numbers are not known, and there the nets can be written on.
"""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from solvers.dice.letters import SIDE_WORDS, letters_of
from solvers.dice.model import (
    BOTTOM,
    EAST,
    NORTH,
    SOUTH,
    TOP,
    WEST,
    Spot,
    dice_in,
    site_of,
    sites_of,
    spot_of,
)
from solvers.dice.structure import structure_of
from solvers.rules.groups import Site
from workbench.dice.painting import net
from workbench.dice.painting.faces import DieBrush, Finish
from workbench.dice.painting.marks import DiceHighlights, is_lettered
from workbench.dice.painting.numbering import numbering_of
from workbench.dice.painting.projection import Projection
from workbench.dice.painting.scene import Block, DiceFrame
from workbench.dice.painting.sight import in_sight
from workbench.painting import draw
from workbench.painting.theme import Theme

_SIDE = 35.0
_PITCH = QPointF(4 * _SIDE + 16, 3 * _SIDE + 18)
_MOST_IN_A_COLUMN = 3
_MOST_ON_SCREEN = 6
_GAP = 12.0
_LETTER = 9.0  # the radius of a die's badge
# The name of each face but the top stands in a corner of the net: its place, and its alignment.
_NAMES = {
    NORTH: (0.9, 0.4, draw.RIGHT),
    WEST: (0.5, 2.22, draw.CENTRE),
    EAST: (2.5, 0.76, draw.CENTRE),
    BOTTOM: (3.4, 2.22, draw.CENTRE),
    SOUTH: (2.1, 2.7, draw.LEFT),
}


def to_unfold(frame: DiceFrame) -> list[Spot]:
    """The dice whose nets a frame shows."""
    puzzle, show = frame.document.puzzle, frame.show
    lit = list(dict.fromkeys(spot_of(cell) for cell in frame.lit if cell[3:] and show.steps))
    if not puzzle.values:
        if is_lettered(frame):
            return [] if frame.offered else sorted(lit[:_MOST_IN_A_COLUMN])
        return lit[:1] if frame.goal else []
    structure = structure_of(puzzle)
    spots = list(structure.spots)
    if frame.on_screen:
        shown = list(dict.fromkeys([*lit, *spots]))[:_MOST_ON_SCREEN]
        return [spot for spot in spots if spot in shown]
    if lit or show.working or not (frame.document.arrangement or frame.goal):
        return sorted(lit[:_MOST_IN_A_COLUMN])
    return spots[:1] if structure.is_one_die and not show.steps else spots


class Unfolded:
    def __init__(self, frame: DiceFrame, projection: Projection, beside: QRectF) -> None:
        self._frame, self._projection = frame, projection
        self.spots = to_unfold(frame)
        puzzle, count = frame.document.puzzle, len(self.spots)
        self._named = frame.on_screen or frame.show.steps
        lettered = is_lettered(frame) or (puzzle.values and (count > 1 or frame.on_screen))
        self._letters = letters_of(puzzle) if lettered else {}
        self._rows = min(count, max(_MOST_IN_A_COLUMN, math.isqrt(count)))
        wide = math.ceil(count / self._rows) * _PITCH.x() - 16 if count else 0
        high = self._rows * _PITCH.y()
        self.rect = QRectF(beside.right() + _GAP, beside.center().y() - high / 2, wide, high)

    def middles(self) -> dict[Site, QPointF]:
        return {
            site: self._corner(place) + net.centre_of(site[0], _SIDE)
            for place, spot in enumerate(self.spots)
            for site in sites_of(spot)
        }

    def site_at(self, point: QPointF) -> Site | None:
        faces = (
            (at, net.face_at(point - self._corner(i), _SIDE)) for i, at in enumerate(self.spots)
        )
        return next((site_of(spot, face) for spot, face in faces if face is not None), None)

    def square(self, site: Site) -> QRectF:
        """Where a face is drawn; empty if its die is not unfolded."""
        middle = self.middles().get(site)
        return QRectF() if middle is None else draw.grown(QRectF(middle, middle), _SIDE / 2)

    def paint(self, painter: QPainter, theme: Theme) -> None:
        frame, marks = self._frame, DiceHighlights(self._frame, theme)
        falling = (flight.placement for flight in frame.flights)
        dice = dice_in((*frame.document.puzzle.pinned, *frame.document.arrangement, *falling))
        lies, numbering = {die.at: die.lie for die in dice}, numbering_of(frame.document)
        for place, spot in enumerate(self.spots):
            block = Block(spot, 0, lies.get(spot), False, frozenset(), frozenset())
            with draw.saved(painter):
                painter.translate(self._corner(place))
                for face, brush in net.brushes(painter, theme, _SIDE, numbering):
                    at = net.centre_of(face, _SIDE)
                    brush.face(at, marks.body(block), face, marks.finish(block, face, Finish.PLAIN))
                    marks.paint(painter, brush, at, _SIDE, block, face, tagged=False)
                for face, (x, y, align) in _NAMES.items() if self._named else ():
                    at = QPointF(x, y) * _SIDE
                    draw.text(painter, at, SIDE_WORDS[face], 12, theme.muted, align=align)
                if spot in self._letters:
                    _paint_letter(painter, QPointF(3.6, 0.35) * _SIDE, self._letters[spot], theme)

    def paint_letters(self, painter: QPainter, theme: Theme) -> None:
        """Paints each die's letter at the foot of a face that is in sight, and blank if one is."""
        frame, projection = self._frame, self._projection
        sight = in_sight(frame) if self._letters else {}
        numbering = numbering_of(frame.document)
        brush = DieBrush(painter, theme, projection.camera, projection.size, numbering)
        marks, blocks = DiceHighlights(frame, theme), projection.blocks() if sight else []
        crowded = -1 if numbering.numerals or numbering.colours else 6
        for block in blocks:
            sites = (site_of(block.spot, face) for face in (SOUTH, EAST, NORTH, WEST, TOP, BOTTOM))
            # A six in pips may have a pip where the letter goes.
            room = {
                s: (marks.is_bare(block, s), marks.number(block, s) != crowded)
                for s in sites
                if s in sight
            }
            if room:
                site = max(room, key=room.__getitem__)
                # On the table there is room for it below a face that has something on it.
                below = not (room[site][0] or block.spot[2]) and site[0] not in (TOP, BOTTOM)
                rise = -0.62 if below else -0.35
                at = brush.corner(projection.centre(block.spot), site[0], rise=rise)
                scale = min(1.0, projection.size / (40 if room[site][0] else 60))
                _paint_letter(painter, at, self._letters[block.spot], theme, scale)

    def _corner(self, place: int) -> QPointF:
        column, row = divmod(place, self._rows)
        return self.rect.topLeft() + QPointF(column * _PITCH.x(), row * _PITCH.y() + 9)


def _paint_letter(
    painter: QPainter, at: QPointF, letter: str, theme: Theme, scale: float = 1.0
) -> None:
    """Paints a hollow badge, since a filled one would pass for a pip."""
    with draw.posed(painter, draw.Pose(at.x(), at.y(), 0, scale)):
        wide = max(_LETTER, draw.text_width(letter, draw.PRINTED, True) / 2 + 2)
        rect = QRectF(-wide, -_LETTER, 2 * wide, 2 * _LETTER)
        draw.rounded(painter, rect, _LETTER, theme.ivory, draw.pen(theme.pip, 1))
        draw.text(painter, QPointF(), letter, draw.PRINTED, theme.pip, bold=True)
