"""What is drawn on single faces: given numbers, regions, and what is lit or wrong."""

from collections import defaultdict

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from solvers.core.checks import Verdict
from solvers.core.document import Cell
from solvers.dice.editing.asking import marked
from solvers.dice.model import QUERY, FaceRegion, site_of, spot_of, written_in
from solvers.dice.reasoning.explaining import can_follow
from solvers.dice.structure import structure_of
from solvers.rules.groups import Site
from workbench.dice.painting.camera import DiceScreen
from workbench.dice.painting.faces import Body, DieBrush, Finish
from workbench.dice.painting.scene import Block, DiceFrame
from workbench.painting import draw
from workbench.painting.theme import Theme, region_colour

_MOST_RINGS = 2
_SMALLEST_TAGGED = 26.0
_LONGEST_TAG = 3


def is_lettered(frame: DiceFrame) -> bool:
    """Whether the frame goes with steps that reason about faces, and call the dice by letters."""
    return frame.show.steps and can_follow(frame.document.puzzle)


def is_signed(region: FaceRegion) -> bool:
    """Whether a region is two faces with one letter. They may lie far apart, so both show it."""
    return len(region.faces) == 2 and len(region.name) == 1


def found_faces(frame: DiceFrame) -> dict[Site, int]:
    """The numbers on blank faces that a person or a step has written, supposed or offered."""
    pieces = (*frame.document.arrangement, *(flight.placement for flight in frame.flights))
    written = written_in((*pieces, *frame.offered, *frame.supposed))
    return {site: values[0] for site, values in frame.notes} | {w.site: w.value for w in written}


def has_blank_dice(frame: DiceFrame) -> bool:
    """Whether the places that have no die yet are drawn as blank dice, and not as glass."""
    screen, puzzle = frame.screen_as(DiceScreen), frame.document.puzzle
    if puzzle.values or is_lettered(frame):
        return True
    if frame.goal:  # Glass lets the dice be seen as they land, but would lose the givens.
        return bool(frame.document.puzzle.shown) and not (
            frame.document.arrangement or frame.flights
        )
    return bool(puzzle.shown or marked(puzzle) or screen.blank or screen.solid)


class DiceHighlights:
    """The marks on one frame's dice. A cell is a die's spot or, with four numbers, a face."""

    def __init__(self, frame: DiceFrame, theme: Theme) -> None:
        puzzle, screen = frame.document.puzzle, frame.screen_as(DiceScreen)
        self._theme, self._puzzle = theme, puzzle
        self.finishes: dict[Cell, Finish] = dict.fromkeys(
            frame.lit if frame.show.highlights else (),
            Finish.WRONG if frame.clash and frame.show.steps else Finish.LIT,
        )
        if frame.show.mistakes:
            self.finishes |= {
                cell: Finish.WRONG for check in frame.checks for cell in check.culprits
            }
        self._givens = structure_of(puzzle).givens if puzzle.shown else {}
        self._optional = structure_of(puzzle).optional if puzzle.may_be_empty else frozenset()
        self._found = found_faces(frame)
        self._numbers = self._givens | self._found
        self._unsure = {each.site for each in written_in((*frame.offered, *frame.supposed))}
        self._blank = has_blank_dice(frame)
        self.shades = frame.show.shades_givens(theme)
        self._some_loose = len(puzzle.pinned) < puzzle.size
        self._regions: defaultdict[Site, list[int]] = defaultdict(list)
        self._tags: dict[Site, tuple[int, str]] = {}
        self._signs: dict[Site, str] = {}  # These are written large on a blank face.
        for index, region in enumerate(puzzle.regions if frame.show.regions else ()):
            for place, site in enumerate(
                () if region.name in frame.show.spare_regions else region.sites
            ):
                self._regions[site].append(index)
                if index == screen.region:
                    self._tags[site] = index, str(place + 1)
                elif region.name == QUERY:
                    self._signs[site] = QUERY
                elif frame.show.tags and is_signed(region):
                    self._signs.setdefault(site, region.name)
                    self._tags.setdefault(site, (index, region.name))
                elif frame.show.tags and not place:
                    self._tags.setdefault(site, (index, region.name[:_LONGEST_TAG]))
        faces = (cell for cell in (*self.finishes, *self._regions, *self._numbers) if cell[3:])
        self.spots = set(map(spot_of, faces))  # These dice have a mark on a single face.
        self.spots.update(die.at for die in puzzle.pinned if self.shades)

    def body(self, block: Block) -> Body:
        if block.lie or block.spot in self._optional or not (self._blank or self._numbers):
            return block.lie
        blank = tuple(self._numbers.get(site_of(block.spot, face)) for face in range(6))
        return blank if self._blank or any(each is not None for each in blank) else None

    def finish(self, block: Block, face: int, otherwise: Finish) -> Finish:
        site = site_of(block.spot, face)
        if site in self._found and otherwise is Finish.HIDDEN:
            otherwise = Finish.PLAIN  # Hatching would make the number hard to read.
        given = (block.pinned and self._some_loose) or self._stands_out(block, site)
        if given and self.shades and otherwise is Finish.PLAIN:
            otherwise = Finish.GIVEN
        return self.finishes.get(site, otherwise)

    def number(self, block: Block, site: Site) -> int | None:
        if block.lie is None:
            return self._numbers.get(site)
        return self._puzzle.look(block.lie.at(block.spot))[site[0]]

    def is_bare(self, block: Block, site: Site) -> bool:
        return self.number(block, site) is None and site not in self._signs

    def _stands_out(self, block: Block, site: Site) -> bool:
        """Whether a face is given, and must be told from others that show numbers too."""
        return site in self._givens and bool(block.lie or self._found)

    def paint(
        self,
        painter: QPainter,
        brush: DieBrush,
        centre: QPointF,
        size: float,
        block: Block,
        face: int,
        tagged: bool = True,
    ) -> None:
        """Paints the marks of one face, once the face itself is drawn."""
        site, theme = site_of(block.spot, face), self._theme
        rings = self._regions.get(site, [])
        if site in self._signs and not (block.lie or site in self._numbers):
            tagged = tagged and self._signs[site] == QUERY
            brush.sign(
                centre, face, self._signs[site], theme.pip if self.body(block) else theme.ink
            )
            rings = [] if theme.saves_ink and len(rings) == 1 else rings
        for ring, index in enumerate(rings[:_MOST_RINGS]):
            brush.edging(centre, face, region_colour(index, theme), ring, 0.0 if ring else 0.16)
        at = brush.corner(centre, face)
        if tagged and self.finishes.get(site) is Finish.WRONG:
            draw.verdict(painter, at, size * 0.09, Verdict.BROKEN, theme)
        elif tagged and site in self._tags and size >= _SMALLEST_TAGGED:
            index, words = self._tags[site]
            self._tag(painter, at, size, region_colour(index, theme), words)
        if site in self._unsure:
            outline = draw.pen(theme.pencil, size * 0.035, dashed=True)
            painter.strokePath(brush.face_outline(centre, face, inset=0.1), outline)
        if self._stands_out(block, site) and not self.shades:
            brush.dog_ear(centre, face, theme.accent)

    def _tag(self, painter: QPainter, at: QPointF, size: float, colour: QColor, words: str) -> None:
        """Paints a region's name. On paper it is square and hollow, or it would pass for a pip."""
        theme = self._theme
        high = 16.0 if self.shades else min(15.0, size * 0.22)
        type_size = draw.PRINTED if self.shades else round(high * 0.75)
        wide = max(high, draw.text_width(words, type_size, True) + 5)
        rect = QRectF(at.x() - wide / 2, at.y() - high / 2, wide, high)
        if self.shades:
            draw.rounded(painter, rect, 1, theme.panel, draw.pen(colour, 1))
        else:
            draw.rounded(painter, rect, high / 2, colour)
        draw.text(
            painter, at, words, type_size, theme.ink if self.shades else theme.panel, bold=True
        )
