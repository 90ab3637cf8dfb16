"""What the editor draws over the picture, on screen alone: selection, ghost and the die in hand."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath

from solvers.core.checks import Verdict
from solvers.dice.model import Lie, Piece, Shape, Spot, dice_in, site_of, spot_of, written_in
from solvers.rules.groups import Site
from workbench.dice.editing.gestures import Carry
from workbench.dice.painting import flat, solid
from workbench.dice.painting.camera import DiceScreen, Display
from workbench.dice.painting.faces import DieBrush
from workbench.dice.painting.numbering import numbering_of
from workbench.dice.painting.painter import SceneLayout
from workbench.dice.painting.projection import STAGE, Projection
from workbench.dice.painting.scene import DiceFrame
from workbench.dice.painting.sight import in_sight
from workbench.painting import draw
from workbench.painting.theme import Theme, faded

_IN_HAND = 32.0


class Overlay:
    def __init__(self, painter: QPainter, frame: DiceFrame, theme: Theme) -> None:
        self._painter, self._frame, self._theme = painter, frame, theme
        self._projection = Projection(frame)
        self._brush = self._brush_of(self._projection.size)
        self._width = min(3.2, self._projection.size / 8)

    def invitation(self) -> None:
        """Says what to do, if the table is empty."""
        frame = self._frame
        if self._projection.scene.blocks or frame.goal:
            return
        words = "Drag a die from the tray to the table."
        if frame.document.puzzle.shape is Shape.GIVEN:
            words = "Add dice to build your shape, or make a box."
            words = words if frame.designing else "Switch to Design to build your shape."
        at = QPointF(STAGE.center().x(), STAGE.top() + 30)
        draw.text(self._painter, at, words, 16, self._theme.muted)

    def selection(self, spot: Spot) -> None:
        """Outlines the selected die: dashed where others hide it, so that it can still be found."""
        painter, theme = self._painter, self._theme
        outline = self._brush.outline(self._projection.centre(spot))
        painter.fillPath(outline, faded(theme.accent, 0.12))
        painter.strokePath(outline, draw.pen(theme.accent, self._width * 1.2))
        solid.paint_in_front(painter, self._projection, self._frame, spot, theme)
        painter.strokePath(outline, draw.pen(theme.accent, self._width * 0.5, dashed=True))

    def flat_selection(self, spot: Spot | None) -> None:
        for square in flat.squares(self._frame) if spot else ():
            if square.block.spot == spot:
                outline = draw.pen(self._theme.accent, min(3, square.rect.width() / 6))
                draw.rounded(self._painter, square.rect, 4, outline=outline)

    def faces(self, sites: Iterable[Site], strength: float = 1.0) -> None:
        """Outlines those of these faces that are in sight."""
        sites = list(sites)
        colour, sight = faded(self._theme.accent, strength), in_sight(self._frame, sites)
        if sites and self._frame.document.puzzle.values:
            squares = map(SceneLayout(self._frame).unfolded.square, sites)
            for rect in (each for each in squares if not each.isEmpty()):
                draw.rounded(self._painter, rect, 4, faded(colour, 0.16), draw.pen(colour, 2))
        if self._frame.screen_as(DiceScreen).display is not Display.FLAT:
            for site in sight:
                self._brush.edging(self._projection.centre(spot_of(site)), site[0], colour, -1)
            return
        for rect, face, block in flat.squares(self._frame):
            if site_of(block.spot, face) in sight:
                draw.rounded(self._painter, rect, 4, faded(colour, 0.16), draw.pen(colour, 2))

    def tentative(self, pieces: Sequence[Piece]) -> None:
        """Marks the dice laid or turned since the checkpoint, on their faces that are in sight."""
        if not pieces:
            return
        painter, theme = self._painter, self._theme
        sites = [site_of(die.at, face) for die in dice_in(pieces) for face in range(6)]
        sites += [each.site for each in written_in(pieces)]
        sight = in_sight(self._frame, sites)
        if self._frame.screen_as(DiceScreen).display is Display.FLAT:
            for rect, face, block in flat.squares(self._frame):
                if site_of(block.spot, face) in sight:
                    path = QPainterPath()
                    path.addRoundedRect(draw.grown(rect, -2), 4, 4)
                    draw.tentative(painter, path, theme)
            return
        for site in sight:
            path = self._brush.face_outline(self._projection.centre(spot_of(site)), site[0])
            draw.tentative(painter, path, theme, self._width * 0.55)

    def hover(self, spot: Spot, removing: bool) -> None:
        colour = self._theme.broken if removing else faded(self._theme.accent, 0.6)
        outline = self._brush.outline(self._projection.centre(spot))
        self._painter.strokePath(outline, draw.pen(colour, self._width * 0.5))

    def ghost(self, spot: Spot, lie: Lie, legal: bool) -> None:
        painter, theme, centre = self._painter, self._theme, self._projection.centre(spot)
        colour = theme.accent if legal else theme.broken
        outline = self._brush.outline(centre)
        if legal:
            with draw.saved(painter):
                painter.setOpacity(0.55)
                self._brush.die(centre, lie)
        painter.fillPath(outline, faded(colour, 0.18))
        solid.paint_in_front(painter, self._projection, self._frame, spot, theme)
        painter.strokePath(outline, draw.pen(colour, self._width * 0.65, dashed=True))
        if not legal:
            draw.verdict(painter, centre, 10, Verdict.BROKEN, theme)

    def in_hand(self, pointer: QPointF, lie: Lie) -> None:
        """Paints the carried die below the pointer, so that the ghost stays in sight."""
        self._brush_of(_IN_HAND).die(pointer + QPointF(_IN_HAND, _IN_HAND), lie)

    def returning(self, carry: Carry, progress: float) -> None:
        """Paints a refused die on its way from the hand back to its spot, or to the tray."""
        if carry.source is None:
            home, size = SceneLayout(self._frame).spares.home(carry.lie), _IN_HAND
        else:
            home, size = self._projection.centre(carry.source), self._projection.size
        start = home if carry.pointer is None else carry.pointer + QPointF(_IN_HAND, _IN_HAND)
        brush = self._brush_of(_IN_HAND + (size - _IN_HAND) * progress)
        brush.die(start + (home - start) * progress, carry.lie)

    def _brush_of(self, size: float) -> DieBrush:
        numbering = numbering_of(self._frame.document)
        return DieBrush(self._painter, self._theme, self._projection.camera, size, numbering)
