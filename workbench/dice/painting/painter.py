"""The dice family's one painter: the scene, with the running total above it and the tray beside."""

from dataclasses import replace
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from solvers.core.words import counted
from solvers.dice.model import Goal
from solvers.dice.tally import arithmetic, tally
from workbench.dice.painting import compass, flat, readings, solid
from workbench.dice.painting.camera import DiceScreen, Display
from workbench.dice.painting.captions import Caption
from workbench.dice.painting.projection import STAGE, Projection
from workbench.dice.painting.scene import DiceFrame
from workbench.dice.painting.sight import in_sight
from workbench.dice.painting.tray import Tray
from workbench.painting import draw
from workbench.painting.theme import Theme

_HEAD = 46.0
_FOOT = 26.0
_NARROWEST = 320.0
_DIE_REACH = 0.8  # from its centre to its outline, in sides
_LISTED_LINES = 3


class Layout:
    """On screen the scene keeps its size, so that nothing jumps. A picture is cropped closely."""

    def __init__(self, frame: DiceFrame) -> None:
        self.frame = frame
        self.projection = Projection(frame)
        self.flat = frame.screen_as(DiceScreen).display is Display.FLAT
        self.roomy = frame.on_screen
        # In a still picture the total is a footnote, and leaves the large type to the result.
        self._totals = frame.show.values and frame.document.puzzle.goal is not Goal.NONE
        self.running = self._totals and (self.roomy or bool(frame.goal))
        self._chips = readings.chips_of(frame)
        if self.flat:
            self.content = flat.AREA
        else:
            self.content = STAGE if self.roomy else solid.content(self.projection, frame)
        for chip in self._placed[0] if self._chips and not self.roomy else ():
            self.content = self.content | chip.rect
        given = [each.site for each in frame.document.puzzle.shown]
        self._unseen = readings.given_chips(frame, in_sight(frame, given)) if given else []
        if self._unseen and not self.roomy:  # the list names columns, rows and layers
            self.frame = frame = replace(frame, show=replace(frame.show, labels=True))
            self.content |= self.content if self.flat else solid.content(self.projection, frame)
        self.compass = QRectF()
        if not self.flat and (self.roomy or frame.show.labels):
            left = self.content.left() - (0 if self.roomy else compass.SIDE)
            top = self.content.bottom() - compass.SIDE
            self.compass = QRectF(left, top, compass.SIDE, compass.SIDE)
        self.spares = Tray(frame, self.content)
        self.tray = self.spares.rect if frame.show.tray and not self.flat else QRectF()
        self.body = self.content | self.tray | self.compass
        if self.running and self.roomy and not self.flat:
            self.body.setTop(flat.AREA.top())  # the total shares the air above the dice
        if (frame.show.values or self._unseen) and self.body.width() < _NARROWEST:
            spare = (_NARROWEST - self.body.width()) / 2
            self.body = self.body.adjusted(-spare, 0, spare, 0)
        lines = _LISTED_LINES + (0 if self.roomy else len(self._unseen))
        # On screen the list has room for every value, so that an orbit moves nothing.
        self._list = QRectF(
            self.body.left(),
            self.body.bottom(),
            self.body.width(),
            lines * readings.LINE,
        )
        every = [*self._chips, *readings.given_chips(frame, ())[:2]] if self.roomy else self._listed
        tops = {chip.rect.top() for chip in readings.listed(every, self._list)}
        self._list.setHeight(len(tops) * readings.LINE)

    def bounds(self) -> QRectF:
        foot = self.roomy or (self.frame.show.values and bool(self.frame.goal or self._footnote()))
        return self.body.adjusted(0, -_HEAD * self.running, 0, self._list.height() + _FOOT * foot)

    @cached_property
    def chips(self) -> list[readings.Chip]:
        return self._placed[0] + readings.listed(self._listed, self._list)

    @property
    def _listed(self) -> list[readings.Chip]:
        return self._placed[1] + self._unseen if self.roomy else self._unseen + self._placed[1]

    @cached_property
    def _placed(self) -> tuple[list[readings.Chip], list[readings.Chip]]:
        if not self._chips:
            return [], []
        sight = in_sight(
            self.frame, {site for chip in self._chips for site in chip.reading.group.cells}
        )
        if not self.flat:
            projection, room = self.projection, STAGE if self.roomy else draw.grown(STAGE, 100)
            dice = [projection.centre(block.spot) for block in projection.blocks()]
            return readings.beside(self._chips, sight, dice, projection.size * _DIE_REACH, room)
        placed, others, squares = [], self._chips, flat.squares(self.frame)
        for face in dict.fromkeys(each.face for each in squares):
            here = [each.rect for each in squares if each.face == face]
            seen = {site: at for site, at in sight.items() if site[0] == face}
            centres, reach = [each.center() for each in here], here[0].width() * 0.56
            found, others = readings.beside(
                others, seen, centres, reach, flat.room_of(face), QPointF(0, 1)
            )
            placed += found
        return placed, others

    def paint(self, painter: QPainter, theme: Theme) -> None:
        with draw.saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.flat:
                flat.paint(painter, self.frame, theme)
            else:
                solid.paint(painter, self.projection, self.frame, theme)
            if not self.compass.isEmpty():
                compass.paint(painter, self.compass, self.projection.camera, theme)
            if not self.tray.isEmpty():
                self.spares.paint(painter, theme)
            for chip in self.chips:
                chip.paint(painter, theme, self.frame.show.mistakes)
            if self.running:
                self._paint_total(painter, theme)
            if self.frame.show.values:
                above = self.body if self.tray.isEmpty() else self.content
                at = QPointF(
                    above.center().x(), self.body.bottom() + self._list.height() + _FOOT / 2 + 3
                )
                room = 2 * (at.x() - self.body.left())
                draw.text(painter, at, self._footnote(), 14, theme.muted, most=room)

    def _footnote(self) -> str:
        scene, document = self.projection.scene, self.frame.document
        parts = []
        counts = tally(document.puzzle, document.arrangement)
        if scene.breaks and any(band.height > 1 for band, _ in counts.layers()):
            parts.append(arithmetic(counts))
        elif counts.dice and self._totals and not (self.running or self.frame.show.captioned):
            parts.append(
                f"{counted(counts.pips, 'pip')} on {counted(counts.faces, 'visible face')}"
            )
        if scene.shown < scene.levels:
            parts.append(
                f"{counted(scene.edges[-1] - scene.edges[scene.shown], 'layer')} lifted off"
            )
        beneath = self.projection.from_beneath and self.projection.table and not self.flat
        if scene.blocks and (self.projection.exploded or beneath or scene.shown < scene.levels):
            parts.append("Hatched faces are hidden")
        if (
            self.flat
            and self._totals
            and not document.puzzle.table
            and (rest := flat.elsewhere(self.frame))
        ):
            parts.append(f"{rest:,} more in hollows")
        return "  ·  ".join(parts)

    def _paint_total(self, painter: QPainter, theme: Theme) -> None:
        document = self.frame.document
        counts = tally(document.puzzle, document.arrangement)
        if not counts.dice:
            return
        words = (
            f"{'pip' if counts.pips == 1 else 'pips'} on {counted(counts.faces, 'visible face')}"
        )
        wide = draw.text_width(f"{counts.pips:,}", 30, True) + 10 + draw.text_width(words, 15)
        scale = min(1.0, self.body.width() / wide)
        with draw.posed(
            painter, draw.Pose(self.body.left(), self.body.top() - _HEAD + 18, 0, scale)
        ):
            total = Caption(QPointF(), f"{counts.pips:,}", 30, draw.LEFT, strong=True)
            total.paint(painter, theme)
            Caption(QPointF(total.rect().right() + 10, 5), words, 15, draw.LEFT).paint(
                painter, theme
            )
