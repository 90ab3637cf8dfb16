"""The working under a figure: for each die its place in the stack, its net and its sum."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from solvers.core.errors import PuzzleError
from solvers.dice.model import place_name
from solvers.dice.pip_count import Counted, count_pips
from workbench.dice.painting import net
from workbench.dice.painting.faces import DieBrush
from workbench.dice.painting.numbering import numbering_of
from workbench.dice.painting.projection import Projection
from workbench.dice.painting.scene import DiceFrame
from workbench.painting import draw
from workbench.painting.theme import Theme, faded

MOST_DICE = 125
_MOST_UNNAMED = 12  # among more, a small picture of the stack no longer tells which die is meant
_SIDE = 24.0
_LOCATOR = 50.0
_SUM, _PLACE = 18, 16  # type sizes
_GAP = 22.0


class Working:
    """The nets and sums, sized to follow the dice so that a sheet has all of it at one scale."""

    def __init__(self, frame: DiceFrame, projection: Projection) -> None:
        self._frame, self._projection = frame, projection
        document = frame.document
        every = count_pips(document.puzzle, frame.goal or document.arrangement).each
        if len(every) > MOST_DICE:
            raise PuzzleError(
                f"Sums and nets are shown for at most {MOST_DICE} dice, "
                f"and this puzzle has {document.puzzle.size:,}."
            )
        self._dice = sorted(every, key=lambda each: (-each.band, each.die.at[1], each.die.at[0]))
        self._numbering = numbering_of(document)
        self.named = frame.show.labels or len(every) > _MOST_UNNAMED
        self._scale = max(projection.size, 68) / 76
        lines = [self._lines(each) for each in every]
        widths = (draw.text_width(*line) for each in lines for line in each)
        self._locator = _LOCATOR if len(every) > 1 else 0.0
        # Without nets only the small picture of the stack stands over each sum.
        self._net = 4 * _SIDE if frame.show.nets else 0.0
        self._above = 3 * _SIDE if frame.show.nets else self._locator
        self._wide = max([self._locator + self._net, *widths]) + _GAP
        self._high = self._above + _GAP * 0.7 + 21 * max(map(len, lines), default=0)
        self._columns = max(1, min(len(every), math.ceil(math.sqrt(len(every)))))

    def below(self, body: QRectF) -> QRectF:
        rows = math.ceil(len(self._dice) / self._columns)
        wide = (self._columns * self._wide - _GAP) * self._scale
        high = (rows * self._high - _GAP * 0.7) * self._scale
        return QRectF(body.center().x() - wide / 2, body.bottom() + 16 * self._scale, wide, high)

    def paint(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        laid = {block.spot for block in self._projection.scene.blocks if block.lie}
        laid.update(self._frame.document.puzzle.spots if self._frame.document.puzzle.values else ())
        for index, each in enumerate(self._dice):
            if self._frame.goal and each.die.repeat == 1 and each.die.at not in laid:
                continue
            row, column = divmod(index, self._columns)
            short = max(0, (row + 1) * self._columns - len(self._dice))
            corner = QPointF((column + short / 2) * self._wide, row * self._high)
            at = rect.topLeft() + corner * self._scale
            with draw.posed(painter, draw.Pose(at.x(), at.y(), 0, self._scale)):
                self._paint_die(painter, each, theme)

    def _lines(self, counted: Counted) -> list[tuple[str, int]]:
        lines = [] if self._numbering.colours else [(counted.written, _SUM)]
        if counted.die.repeat > 1:
            return [*lines, (f"in each of {counted.die.repeat:,} layers", _PLACE)]
        return [*lines, (place_name(counted.die.at), _PLACE)] if self.named else lines

    def _paint_die(self, painter: QPainter, counted: Counted, theme: Theme) -> None:
        middle = (self._wide - _GAP) / 2
        for index, (words, size) in enumerate(self._lines(counted)):
            at = QPointF(middle, self._above + 14 + 21 * index)
            draw.text(painter, at, words, size, theme.ink if size == _SUM else theme.muted)
        painter.translate(middle - self._net / 2 + self._locator / 2, 0)
        if self._net:
            hidden = frozenset(range(6)).difference(counted.showing)
            body = counted.numbers if self._frame.document.puzzle.values else counted.die.lie
            net.paint_net(painter, theme, _SIDE, body, self._numbering, hidden)
        if self._locator:
            self._paint_place(painter, counted, theme)

    def _paint_place(self, painter: QPainter, counted: Counted, theme: Theme) -> None:
        """Paints the stack in small, with this die dark and seen through the others."""
        projection = self._projection
        whole = projection.around(projection.scene.ends)
        scale = min((_LOCATOR - 6) / whole.width(), (self._above - 4) / whole.height())
        painter.translate(-_LOCATOR / 2 - 3, self._above / 2)
        painter.scale(scale, scale)
        painter.translate(-whole.center())
        brush = DieBrush(painter, theme, projection.camera, projection.size, self._numbering)
        fine = min(0.7 / scale, projection.size / 14)
        spots = sorted((block.spot for block in projection.scene.outer), key=projection.depth)
        for spot in spots:
            brush.blot(projection.centre(spot), theme.paper, draw.pen(theme.muted, fine))
        at, depth = projection.centre(counted.die.at), projection.depth(counted.die.at)
        brush.blot(at, theme.ink, draw.pen(theme.paper, fine))
        for spot in (spot for spot in spots if projection.depth(spot) > depth):
            brush.blot(
                projection.centre(spot), faded(theme.paper, 0.2), draw.pen(theme.muted, fine)
            )
