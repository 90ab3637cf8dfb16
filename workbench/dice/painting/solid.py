"""Paints the table and the dice in three dimensions, solid or exploded."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from solvers.core.checks import Verdict
from solvers.core.document import Cell
from solvers.dice.model import EAST, NORTH, SOUTH, WEST, Spot, Turn
from workbench.dice.painting.captions import break_corners, notes_of
from workbench.dice.painting.faces import DieBrush, DraftBrush, Faces, Finish, tumbled
from workbench.dice.painting.projection import DROP, Stage
from workbench.dice.painting.scene import Block, DiceFrame, sight_of
from workbench.painting import draw
from workbench.painting.theme import Theme, faded, mixed

_MOST_DRAWN_FINELY = 150  # while moving
_LARGEST_DRAFT_PIXELS = 120
_OFFERED_OPACITY = 0.55
_WALLS = {NORTH, EAST, SOUTH, WEST}
_SMALLEST_SHADOWED = 20.0  # among smaller exploded dice, only the outer ones cast a shadow
_SMALLEST_RULED = 6.0  # squares smaller than this have no grid lines


class _Falling(NamedTuple):
    spot: Spot
    turn: Turn
    progress: float


class _Offered(NamedTuple):
    spot: Spot
    turn: Turn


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
        rect |= draw.grown(stage.patch(*stage.rim).boundingRect(), 1)
    for note in notes_of(stage, frame, to_come=True):
        rect |= note.rect()
    return rect


def paint(painter: QPainter, stage: Stage, frame: DiceFrame, theme: Theme) -> None:
    if stage.table or not stage.scene.blocks:
        _paint_table(painter, stage, theme)
    for note in notes_of(stage, frame):
        note.paint(painter, theme)
    brush = _brush(painter, stage, frame, theme)
    marked = finishes(frame)
    in_view = draw.grown(draw.visible(painter), stage.size)
    things: list[Block | _Falling | _Offered] = [*stage.blocks(), *_falling(stage, frame)]
    things += [_Offered(die.at, die.turn) for die in frame.offered]
    for thing in sorted(things, key=lambda thing: stage.depth(thing.spot)):
        centre = stage.centre(thing.spot)
        if isinstance(thing, _Falling):
            _paint_falling(painter, stage, thing, theme)
        elif isinstance(thing, _Offered):
            with draw.saved(painter):
                painter.setOpacity(_OFFERED_OPACITY)
                brush.die(centre, thing.turn)
        elif in_view.contains(centre):
            finish = marked.pop(thing.spot, Finish.PLAIN)
            seen = _paint_block(painter, stage, brush, thing, centre, finish, theme)
            if finish is Finish.LIT and not seen:
                marked[thing.spot] = finish
    _paint_breaks(painter, stage, theme)
    # A hint may point at thin air, or at a die that is out of sight.
    for cell, finish in marked.items():
        if finish is Finish.LIT:
            outline = brush.outline(stage.centre((cell[0], cell[1], cell[2])))
            painter.strokePath(outline, draw.pen(theme.highlight, 2.2, dashed=True))


def paint_in_front(
    painter: QPainter, stage: Stage, frame: DiceFrame, spot: Spot, theme: Theme
) -> None:
    """The dice that stand before a spot, once more, over what the editor has drawn there."""
    area = draw.grown(stage.around([spot]), 4)
    reach, depth = draw.grown(area, stage.size), stage.depth(spot)
    brush, marked = _brush(painter, stage, frame, theme), finishes(frame)
    nearer = [block for block in stage.blocks() if block.turn and stage.depth(block.spot) > depth]
    with draw.saved(painter):
        painter.setClipRect(area)
        for block in sorted(nearer, key=lambda block: stage.depth(block.spot)):
            if reach.contains(centre := stage.centre(block.spot)):
                finish = marked.get(block.spot, Finish.PLAIN)
                _paint_block(painter, stage, brush, block, centre, finish, theme)


def _brush(painter: QPainter, stage: Stage, frame: DiceFrame, theme: Theme) -> DieBrush:
    moving = sight_of(frame).extent is not None or frame.flights
    small = stage.size * draw.zoom(painter) < _LARGEST_DRAFT_PIXELS
    draft = frame.on_screen and moving and small and len(stage.blocks()) > _MOST_DRAWN_FINELY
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
    faces = _faces(brush.front, None if stage.exploded else block.bare, block.hidden, finish)
    if not faces:
        return False
    brush.faces(centre, block.turn, faces)
    if block.pinned or finish is Finish.WRONG:
        paint_badge(painter, brush.corner(centre, faces[-1][0]), stage.size, block, finish, theme)
    return True


@lru_cache(maxsize=1024)
def _faces(
    front: tuple[int, ...], bare: frozenset[int] | None, hidden: frozenset[int], finish: Finish
) -> Faces:
    return tuple(
        (face, Finish.HIDDEN if finish is Finish.PLAIN and face in hidden else finish)
        for face in front
        if bare is None or face in bare
    )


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
    west, south, east, north = stage.rim
    ruling = theme.line if theme.saves_ink else mixed(theme.slot, theme.ink, 0.24)
    painter.setPen(draw.pen(ruling, 1.2, dashed=not stage.table))
    painter.setBrush(theme.slot if stage.table and not theme.saves_ink else Qt.BrushStyle.NoBrush)
    painter.drawPolygon(stage.patch(west, south, east, north))
    if stage.size * stage.step >= _SMALLEST_RULED:
        painter.setPen(draw.pen(ruling, 1))
        for x in range(stage.extent.west + 1, stage.extent.east):
            painter.drawLine(QLineF(stage.point(x, south), stage.point(x, north)))
        for y in range(stage.extent.south + 1, stage.extent.north):
            painter.drawLine(QLineF(stage.point(west, y), stage.point(east, y)))
    if theme.saves_ink:
        return
    shadow = QPainterPath()
    shadow.setFillRule(Qt.FillRule.WindingFill)
    spill = 0.58 / stage.step - 0.5
    every = stage.exploded and stage.size >= _SMALLEST_SHADOWED
    for block in stage.blocks():
        if block.level == 0 and block.turn and (every or not block.hidden >= _WALLS):
            x, y, _ = block.spot
            shadow.addPolygon(stage.patch(x - spill, y - spill, x + 1 + spill, y + 1 + spill))
    painter.fillPath(shadow, faded(theme.shadow, 0.6))


def _paint_breaks(painter: QPainter, stage: Stage, theme: Theme) -> None:
    painter.setPen(draw.pen(theme.muted, 1.4, dashed=True))
    for level in stage.scene.breaks:
        if level < stage.scene.shown and stage.scene.is_reached(level):
            corners = break_corners(stage, level)
            low, high = stage.floor(level - 1) + 1, stage.floor(level + 1)
            for corner in (corners[0], corners[-1]):
                painter.drawLine(QLineF(stage.point(*corner, low), stage.point(*corner, high)))
