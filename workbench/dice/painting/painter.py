"""The dice family's one painter: the scene, with the running total above it and the tray beside."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from solvers.core.words import counted
from solvers.dice.model import Shape
from solvers.dice.moves import dice_left
from solvers.dice.tally import arithmetic, tally
from workbench.dice.painting import compass, flat, solid
from workbench.dice.painting.camera import Camera, DiceScreen, Display
from workbench.dice.painting.captions import Caption
from workbench.dice.painting.faces import DieBrush
from workbench.dice.painting.projection import STAGE, Projection
from workbench.dice.painting.scene import DiceFrame
from workbench.painting import draw
from workbench.painting.theme import Theme, faded

_TRAY_WIDTH = 140.0
_TRAY_GAP = 12.0
_TRAY_ROW = 58.0
_MOST_IN_TRAY = 8
_HEAD = 46.0
_FOOT = 26.0
_NARROWEST = 300.0


class Layout:
    """On screen the scene keeps its size, so that nothing jumps. A picture is cropped closely."""

    def __init__(self, frame: DiceFrame) -> None:
        self.frame = frame
        self.projection = Projection(frame)
        self.flat = frame.screen_as(DiceScreen).display is Display.FLAT
        self.roomy = frame.on_screen
        # In a still picture the total is a footnote, and leaves the large type to the result.
        self.running = self.roomy or bool(frame.goal)
        if self.flat:
            self.content = flat.AREA
        else:
            self.content = STAGE if self.roomy else solid.content(self.projection, frame)
        self.compass = QRectF()
        if not self.flat and (self.roomy or frame.show.labels):
            left = self.content.left() - (0 if self.roomy else compass.SIDE)
            top = self.content.bottom() - compass.SIDE
            self.compass = QRectF(left, top, compass.SIDE, compass.SIDE)
        self.tray = QRectF()
        if frame.show.tray and not self.flat:
            rows = (self.tray_places() + 1) // 2
            high = draw.TRAY_HEAD + rows * _TRAY_ROW + 30
            top = self.content.center().y() - high / 2
            self.tray = QRectF(self.content.right() + _TRAY_GAP, top, _TRAY_WIDTH, high)
        self.body = self.content | self.tray | self.compass
        if self.roomy and not self.flat:
            self.body.setTop(flat.AREA.top())  # the total shares the air above the dice
        if frame.show.values and self.body.width() < _NARROWEST:
            spare = (_NARROWEST - self.body.width()) / 2
            self.body = self.body.adjusted(-spare, 0, spare, 0)

    def bounds(self) -> QRectF:
        values = self.frame.show.values
        foot = self.roomy or (values and bool(self.frame.goal or self._footnote()))
        return self.body.adjusted(0, -_HEAD * (values and self.running), 0, _FOOT * foot)

    def tray_places(self) -> int:
        if self.endless():
            return 2
        return max(1, min(_MOST_IN_TRAY, self.frame.document.puzzle.size))

    def last_in_tray(self) -> QPointF:
        """The place of the die that would be taken next."""
        left = self.tray_places() if self.endless() else dice_left(self.frame.document)
        return self._tray_place(max(0, min(left, self.tray_places()) - 1))

    def endless(self) -> bool:
        """In Design mode the tray never runs out: a further die enlarges the shape."""
        return self.frame.designing and self.frame.document.puzzle.shape is Shape.GIVEN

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
                self._paint_tray(painter, theme)
            if self.frame.show.values and self.running:
                self._paint_total(painter, theme)
            if self.frame.show.values:
                above = self.body if self.tray.isEmpty() else self.content
                at = QPointF(above.center().x(), self.body.bottom() + _FOOT / 2 + 3)
                room = 2 * (at.x() - self.body.left())
                draw.text(painter, at, self._footnote(), 14, theme.muted, most=room)

    def _footnote(self) -> str:
        scene, document = self.projection.scene, self.frame.document
        parts = []
        counts = tally(document.puzzle, document.arrangement)
        if scene.breaks and any(band.height > 1 for band, _ in counts.layers()):
            parts.append(arithmetic(counts))
        elif counts.dice and not (self.running or self.frame.show.captioned):
            parts.append(
                f"{counted(counts.pips, 'pip')} on {counted(counts.faces, 'visible face')}"
            )
        if scene.shown < scene.levels:
            parts.append(
                f"{counted(scene.edges[-1] - scene.edges[scene.shown], 'layer')} lifted off"
            )
        if scene.blocks and (self.projection.exploded or scene.shown < scene.levels):
            parts.append("Hatched faces are hidden")
        if self.flat and not document.puzzle.table and (rest := flat.elsewhere(self.frame)):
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

    def _tray_place(self, index: int) -> QPointF:
        row, column = divmod(index, 2)
        return self.tray.topLeft() + QPointF(
            _TRAY_WIDTH / 2 + (column - 0.5) * 58, draw.TRAY_HEAD + (row + 0.5) * _TRAY_ROW
        )

    def _paint_tray(self, painter: QPainter, theme: Theme) -> None:
        frame, places = self.frame, self.tray_places()
        away = sum(flight.placement.repeat for flight in frame.flights) + bool(frame.lifted)
        left = places if self.endless() else max(0, dice_left(frame.document) - away)
        draw.tray(painter, self.tray, "TRAY", theme)
        camera = Camera.at(DiceScreen.yaw, DiceScreen.pitch)
        brush = DieBrush(painter, theme, camera, 34, frame.document.puzzle.numbers)
        for index in range(places):
            at = self._tray_place(index)
            if index < left:
                brush.die(at, frame.screen_as(DiceScreen).next_turn)
            else:
                place = QRectF(at.x() - 19, at.y() - 19, 38, 38)
                draw.rounded(painter, place, 7, outline=draw.pen(faded(theme.muted, 0.4), 1, True))
        words = "as many as you like" if self.endless() else f"{left:,} left"
        at = QPointF(self.tray.center().x(), self.tray.bottom() - 17)
        draw.text(painter, at, words, 13, theme.muted, most=_TRAY_WIDTH - 14)
