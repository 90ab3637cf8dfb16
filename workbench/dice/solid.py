"""Paints the table and the dice in three dimensions, solid or exploded."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from solvers.checks import Verdict
from solvers.dice.model import EAST, NORTH, SOUTH, WEST, Spot, Turn
from solvers.dice.tally import tally
from solvers.document import Cell
from solvers.words import counted
from workbench import draw
from workbench.dice.faces import DieBrush, DraftBrush, Finish, tumbled
from workbench.dice.scene import Block, DiceFrame, is_on_screen, sight_of
from workbench.dice.stage import BREAK_HEIGHT, DROP, Stage
from workbench.theme import Theme, faded, mixed

_MOST_DRAWN_FINELY = 150  # while moving
_LARGEST_DRAFT_PIXELS = 120
_WALLS = {NORTH, EAST, SOUTH, WEST}
_SMALLEST_RULED = 6.0  # squares smaller than this have no grid lines


class Note(NamedTuple):
    """A few words beside the dice."""

    at: QPointF
    words: str
    size: int = 13
    align: float = draw.CENTRE
    strong: bool = False

    def rect(self) -> QRectF:
        wide = draw.text_width(self.words, self.size, self.strong)
        return QRectF(
            self.at.x() - wide * self.align, self.at.y() - self.size * 0.6, wide, self.size * 1.2
        )

    def paint(self, painter: QPainter, theme: Theme) -> None:
        colour = theme.ink if self.strong else theme.muted
        draw.text(
            painter, self.at, self.words, self.size, colour, bold=self.strong, align=self.align
        )


class _Falling(NamedTuple):
    spot: Spot
    turn: Turn
    progress: float


def finishes(frame: DiceFrame) -> dict[Cell, Finish]:
    marked = dict.fromkeys(frame.lit if frame.show.highlights else (), Finish.LIT)
    if frame.show.mistakes:
        marked |= {cell: Finish.WRONG for check in frame.checks for cell in check.culprits}
    return marked


def content(stage: Stage, frame: DiceFrame) -> QRectF:
    """Closely round all that `paint` draws."""
    rect = stage.around(block.spot for block in stage.scene.outer)
    rect |= stage.around((spot for die in frame.goal for spot in _ends(die.at, die.repeat)), DROP)
    if stage.table or rect.isEmpty():
        rect |= draw.grown(stage.patch(*stage.extent[:4]).boundingRect(), 1)
    for note in _notes(stage, frame):
        rect |= note.rect()
    return rect


def paint(painter: QPainter, stage: Stage, frame: DiceFrame, theme: Theme) -> None:
    if stage.table or not stage.scene.blocks:
        _paint_table(painter, stage, theme)
    notes = list(_notes(stage, frame))
    for note in notes:
        note.paint(painter, theme)
    brush = _brush(painter, stage, frame, theme)
    marked = finishes(frame)
    in_view = draw.grown(draw.visible(painter), stage.size)
    things: list[Block | _Falling] = [*stage.blocks(), *_falling(stage, frame)]
    for thing in sorted(things, key=lambda thing: stage.depth(thing.spot)):
        centre = stage.centre(thing.spot)
        if isinstance(thing, _Falling):
            _paint_falling(painter, stage, thing, theme)
        elif in_view.contains(centre):
            finish = marked.pop(thing.spot, Finish.PLAIN)
            if not _paint_block(painter, stage, brush, thing, centre, finish, theme) and (
                finish is Finish.LIT
            ):
                marked[thing.spot] = finish
    _paint_breaks(painter, stage, theme)
    # A hint may point at thin air, or at a die that is out of sight.
    for cell, finish in marked.items():
        if finish is Finish.LIT:
            outline = brush.outline(stage.centre((cell[0], cell[1], cell[2])))
            painter.strokePath(outline, draw.pen(theme.highlight, 2.2, dashed=True))


def _brush(painter: QPainter, stage: Stage, frame: DiceFrame, theme: Theme) -> DieBrush:
    moving = sight_of(frame).extent is not None or (frame.flights and is_on_screen(frame))
    small = stage.size * draw.zoom(painter) < _LARGEST_DRAFT_PIXELS
    draft = moving and small and len(stage.blocks()) > _MOST_DRAWN_FINELY
    kind = DraftBrush if draft else DieBrush
    brush = kind(painter, theme, stage.camera, stage.size, frame.document.puzzle.numbers)
    if frame.goal or frame.document.arrangement:
        brush.glass = 0.1 if frame.goal else 0.35
    return brush


def _ends(spot: Spot, repeat: int) -> tuple[Spot, Spot]:
    return spot, (spot[0], spot[1], spot[2] + repeat - 1)


def _falling(stage: Stage, frame: DiceFrame) -> Iterator[_Falling]:
    scene = stage.scene
    for flight in frame.flights:
        die = flight.placement
        low, high = (scene.level(spot[2]) for spot in _ends(die.at, die.repeat))
        for level in range(low, min(high + 1, scene.shown)):
            if level not in scene.breaks:
                yield _Falling((*die.at[:2], scene.height_of(level)), die.turn, flight.progress)


def _paint_falling(painter: QPainter, stage: Stage, die: _Falling, theme: Theme) -> None:
    # The tumble ends before the die is low enough to strike its neighbours.
    camera = tumbled(stage.camera, max(0.0, 1 - die.progress / 0.65) ** 2)
    lift = stage.camera.project((0, 0, DROP * (1 - die.progress**3)), stage.size)
    size = stage.size * min(1.0, 0.3 + die.progress * 4)
    brush = DieBrush(painter, theme, camera, size, stage.scene.puzzle.numbers)
    brush.die(stage.centre(die.spot) + lift, die.turn)


def _paint_block(
    painter: QPainter,
    stage: Stage,
    brush: DieBrush,
    block: Block,
    centre: QPointF,
    finish: Finish,
    theme: Theme,
) -> bool:
    """False if the block has no face towards the viewer."""
    faces = [face for face in brush.front if stage.exploded or face in block.bare]
    for face in faces:
        hidden = finish is Finish.PLAIN and face in block.hidden
        brush.face(centre, block.turn, face, Finish.HIDDEN if hidden else finish)
    if faces:
        paint_badge(painter, brush.corner(centre, faces[-1]), stage.size, block, finish, theme)
    return bool(faces)


def paint_badge(
    painter: QPainter, at: QPointF, size: float, block: Block, finish: Finish, theme: Theme
) -> None:
    """A pin, or the cross of a die that breaks a rule."""
    if finish is Finish.WRONG:
        draw.verdict(painter, at, size * 0.11, Verdict.BROKEN, theme)
        at += QPointF(size * 0.22, 0)
    if block.pinned:
        with draw.posed(painter, draw.Pose(at.x(), at.y(), scale=size / 75)):
            draw.pin(painter, QPointF(), theme)


def _paint_table(painter: QPainter, stage: Stage, theme: Theme) -> None:
    west, south, east, north, _ = stage.extent
    ruling = theme.line if theme.saves_ink else mixed(theme.board, theme.ink, 0.13)
    painter.setPen(draw.pen(ruling, 1.2, dashed=not stage.table))
    painter.setBrush(theme.slot if stage.table and not theme.saves_ink else Qt.BrushStyle.NoBrush)
    painter.drawPolygon(stage.patch(west, south, east, north))
    if stage.size * stage.step >= _SMALLEST_RULED:
        painter.setPen(draw.pen(ruling, 0.8))
        for x in range(west + 1, east):
            painter.drawLine(QLineF(stage.point(x, south), stage.point(x, north)))
        for y in range(south + 1, north):
            painter.drawLine(QLineF(stage.point(west, y), stage.point(east, y)))
    if theme.saves_ink:
        return
    shadow = QPainterPath()
    shadow.setFillRule(Qt.FillRule.WindingFill)
    spill = 0.58 / stage.step - 0.5
    for block in stage.blocks():
        if block.level == 0 and block.turn and (stage.exploded or not block.hidden >= _WALLS):
            x, y, _ = block.spot
            shadow.addPolygon(stage.patch(x - spill, y - spill, x + 1 + spill, y + 1 + spill))
    painter.fillPath(shadow, faded(theme.shadow, 0.6))


def _break_corners(stage: Stage, level: int) -> list[tuple[float, float]]:
    """Of the dice that a break stands for, from left to right in the picture."""
    columns = stage.scene.columns(level) or [(stage.extent.west + 1, stage.extent.south + 1)]
    half = 0.5 / stage.step
    xs, ys = [x + 0.5 for x, _ in columns], [y + 0.5 for _, y in columns]
    corners = [
        (x, y) for x in (min(xs) - half, max(xs) + half) for y in (min(ys) - half, max(ys) + half)
    ]
    return sorted(corners, key=lambda corner: stage.point(*corner).x())


def _paint_breaks(painter: QPainter, stage: Stage, theme: Theme) -> None:
    painter.setPen(draw.pen(theme.muted, 1.4, dashed=True))
    for level in stage.scene.breaks:
        if level < stage.scene.shown and stage.scene.columns(level):
            corners = _break_corners(stage, level)
            low, high = stage.floor(level - 1) + 1, stage.floor(level + 1)
            for corner in (corners[0], corners[-1]):
                painter.drawLine(QLineF(stage.point(*corner, low), stage.point(*corner, high)))


def _notes(stage: Stage, frame: DiceFrame) -> Iterator[Note]:
    yield from _break_notes(stage, frame)
    if frame.show.labels:
        yield from _labels(stage)
    if stage.table and (frame.show.labels or is_on_screen(frame)):
        west, south, east, north, _ = stage.extent
        x, y = (west + east) / 2, (south + north) / 2
        out = (44 if frame.show.labels else 22) / stage.size / stage.step
        places = ((x, north + out), (east + out, y), (x, south - out), (west - out, y))
        for letter, place in zip("NESW", places, strict=True):
            yield Note(stage.point(*place), letter, 12)


def _break_notes(stage: Stage, frame: DiceFrame) -> Iterator[Note]:
    scene, document = stage.scene, frame.document
    if not scene.breaks:
        return
    # From the animation's goal, so that the words and the bounds stay the same throughout.
    whole = tally(document.puzzle, frame.goal or document.arrangement)
    pips = {band.z: sum(sum(each.shown) for each in dice) for band, dice in whole.layers()}
    for level in scene.breaks:
        low, high = scene.edges[level : level + 2]
        if level < scene.shown:
            middle = stage.floor(level) + BREAK_HEIGHT / 2
            at = stage.point(*_break_corners(stage, level)[-1], middle) + QPointF(16, -9)
            yield Note(at, f"{high - low:,}", 15, draw.LEFT, strong=True)
            each = (
                f", {counted(pips[low], 'pip')} each" if frame.show.values and low in pips else ""
            )
            yield Note(at + QPointF(0, 19), f"more layers{each}", 13, draw.LEFT)


def _labels(stage: Stage) -> Iterator[Note]:
    """Columns and rows along the near edges of the table, and layers at its left corner."""
    west, south, east, north, _ = stage.extent
    square = stage.size * stage.step
    every, out = math.ceil(20 / square), 16 / square
    near_y = south - out if stage.camera.out[1] <= 1e-6 else north + out
    near_x = east + out if stage.camera.out[0] > 1e-6 else west - out
    for x in range(west + 1, east - 1, every):
        yield Note(stage.point(x + 0.5, near_y), str(x + 1))
    for y in range(south + 1, north - 1, every):
        yield Note(stage.point(near_x, y + 0.5), str(y + 1))
    if stage.camera.up[2] > 0.4:
        corners = [(x, y) for x in (west + 1, east - 1) for y in (south + 1, north - 1)]
        left = min(corners, key=lambda corner: stage.point(*corner).x())
        for level in range(0, stage.scene.shown, every):
            if level not in stage.scene.breaks:
                at = stage.point(*left, stage.floor(level) + 0.5) - QPointF(10, 0)
                yield Note(at, f"{stage.scene.edges[level] + 1:,}", 13, draw.RIGHT)
