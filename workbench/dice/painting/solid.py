"""Paints the table and the dice in three dimensions, solid or exploded."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from solvers.core.checks import Verdict
from solvers.dice.model import EAST, NORMALS, NORTH, SOUTH, WEST, Die, Lie, Spot, beside, dice_in
from workbench.dice.painting.camera import DiceScreen
from workbench.dice.painting.captions import break_corners, captions_of
from workbench.dice.painting.faces import DieBrush, DraftBrush, FaceFinishes, Finish, tumbled
from workbench.dice.painting.marks import DiceHighlights, has_blank_dice
from workbench.dice.painting.numbering import numbering_of
from workbench.dice.painting.projection import DROP, Projection
from workbench.dice.painting.scene import Block, DiceFrame, ends_of
from workbench.painting import draw
from workbench.painting.theme import Theme, faded, mixed

_MOST_DRAWN_FINELY = 150  # More dice than this are drawn as drafts while they move.
_LARGEST_DRAFT_PIXELS = 120
_OFFERED_OPACITY = 0.55
_WALLS = {NORTH, EAST, SOUTH, WEST}
_SMALLEST_SHADOWED = 20.0  # among smaller exploded dice, only the outer ones cast a shadow
_SMALLEST_RULED = 6.0  # Smaller squares have no lines between them.


class _Falling(NamedTuple):
    spot: Spot
    lie: Lie
    progress: float


class _Offered(NamedTuple):
    spot: Spot
    lie: Lie


def content(projection: Projection, frame: DiceFrame) -> QRectF:
    """The rectangle that fits closely round all that `paint` draws."""
    rect = projection.around(block.spot for block in projection.scene.outer)
    rect |= projection.around((spot for die in dice_in(frame.goal) for spot in ends_of(die)), DROP)
    if projection.table or rect.isEmpty():
        rect |= draw.grown(projection.patch(*projection.rim).boundingRect(), 1)
    for note in captions_of(projection, frame, to_come=True):
        rect |= note.rect()
    return rect


def paint(painter: QPainter, projection: Projection, frame: DiceFrame, theme: Theme) -> None:
    table = projection.table or not projection.scene.blocks
    if table and projection.from_beneath:  # Only its rim is drawn, or it would hide everything.
        painter.setPen(draw.pen(faded(theme.muted, 0.7), 1.2, dashed=True))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPolygon(projection.patch(*projection.rim))
    elif table and frame.show.figure:
        painter.setPen(draw.pen(theme.line, 1.2))
        painter.setBrush(theme.paper if theme.saves_ink else mixed(theme.paper, theme.ink, 0.06))
        painter.drawPolygon(projection.patch(*projection.rim))
    elif table:
        _paint_table(painter, projection, theme)
    for note in captions_of(projection, frame):
        note.paint(painter, theme)
    brush = _brush(painter, projection, frame, theme)
    marks = DiceHighlights(frame, theme)
    marked = {cell: finish for cell, finish in marks.finishes.items() if not cell[3:]}
    in_view = draw.grown(draw.visible(painter), projection.size)
    things: list[Block | _Falling | _Offered] = [*projection.blocks()]
    things += () if frame.flights_apart else _falling(projection, frame)
    things += [_Offered(die.at, die.lie) for die in dice_in(frame.offered)]
    for thing in sorted(things, key=lambda thing: projection.depth(thing.spot)):
        centre = projection.centre(thing.spot)
        if isinstance(thing, _Falling):
            _paint_falling(painter, projection, frame, thing, theme)
        elif isinstance(thing, _Offered):
            with draw.saved(painter):
                painter.setOpacity(_OFFERED_OPACITY)
                brush.die(centre, thing.lie)
        elif in_view.contains(centre):
            finish = marked.pop(thing.spot, Finish.PLAIN)
            seen = _paint_block(painter, projection, brush, marks, thing, centre, finish, theme)
            if finish is Finish.LIT and not seen:
                marked[thing.spot] = finish
    _paint_breaks(painter, projection, theme)
    # A hint may point at thin air, or at a die that is out of sight.
    for cell, finish in marked.items():
        if finish is Finish.LIT:
            outline = brush.outline(projection.centre((cell[0], cell[1], cell[2])))
            painter.strokePath(outline, draw.pen(theme.highlight, 2.2, dashed=True))


def paint_flights(
    painter: QPainter, projection: Projection, frame: DiceFrame, theme: Theme
) -> None:
    """Paints the falling dice, and once more those that stand before them."""
    if falling := list(_falling(projection, frame)):
        area = draw.grown(projection.around((die.spot for die in falling), DROP), 4)
        depth = min(projection.depth(die.spot) for die in falling)
        _paint_nearer(painter, projection, frame, theme, area, depth, falling)


def hatches(projection: Projection, frame: DiceFrame) -> bool:
    """Whether a hidden face is turned to the viewer."""
    scene = projection.scene
    opened = projection.exploded or scene.breaks or scene.shown < scene.levels
    if not (opened or projection.from_beneath):  # This is the quick way out for an orbit.
        return False
    front = {face for face in range(6) if projection.camera.sees(NORMALS[face])}
    blank = has_blank_dice(frame)
    places = {(*block.spot[:2], block.level) for block in scene.blocks}
    return any(
        projection.exploded or beside((*block.spot[:2], block.level), face) not in places
        for block in projection.blocks()
        for face in (front & block.hidden if block.lie or blank else ())
        if projection.exploded or face in block.bare
    )


def paint_in_front(
    painter: QPainter, projection: Projection, frame: DiceFrame, spot: Spot, theme: Theme
) -> None:
    """Repaints the dice that stand before a spot, over what the editor has drawn there."""
    area = draw.grown(projection.around([spot]), 4)
    _paint_nearer(painter, projection, frame, theme, area, projection.depth(spot))


def _paint_nearer(
    painter: QPainter,
    projection: Projection,
    frame: DiceFrame,
    theme: Theme,
    area: QRectF,
    depth: tuple[int, int, int],
    falling: Sequence[_Falling] = (),
) -> None:
    reach = draw.grown(area, projection.size)
    brush, marks = _brush(painter, projection, frame, theme), DiceHighlights(frame, theme)
    nearer: list[Block | _Falling] = [
        block
        for block in projection.blocks()
        if marks.body(block) and projection.depth(block.spot) > depth
    ]
    with draw.saved(painter):
        painter.setClipRect(area)
        for thing in sorted([*nearer, *falling], key=lambda thing: projection.depth(thing.spot)):
            if isinstance(thing, _Falling):
                _paint_falling(painter, projection, frame, thing, theme)
            elif reach.contains(centre := projection.centre(thing.spot)):
                finish = marks.finishes.get(thing.spot, Finish.PLAIN)
                _paint_block(painter, projection, brush, marks, thing, centre, finish, theme)


def _brush(painter: QPainter, projection: Projection, frame: DiceFrame, theme: Theme) -> DieBrush:
    moving = frame.screen_as(DiceScreen).extent is not None or frame.flights
    small = projection.size * draw.zoom(painter) < _LARGEST_DRAFT_PIXELS
    draft = frame.on_screen and moving and small and len(projection.blocks()) > _MOST_DRAWN_FINELY
    kind = DraftBrush if draft else DieBrush
    brush = kind(painter, theme, projection.camera, projection.size, numbering_of(frame.document))
    if frame.goal or frame.document.arrangement or frame.show.figure:
        brush.glass = 0.1 if frame.goal else 0.35
    return brush


def _falling(projection: Projection, frame: DiceFrame) -> Iterator[_Falling]:
    scene = projection.scene
    for flight in frame.flights:
        if not isinstance(die := flight.placement, Die):
            continue  # A written number is simply there.
        low, high = (scene.level(spot[2]) for spot in ends_of(die))
        for level in range(low, min(high + 1, scene.shown)):
            if level not in scene.breaks:
                yield _Falling((*die.at[:2], scene.height_of(level)), die.lie, flight.progress)


def _paint_falling(
    painter: QPainter, projection: Projection, frame: DiceFrame, die: _Falling, theme: Theme
) -> None:
    # The tumble ends before the die is low enough to strike its neighbours.
    camera = tumbled(projection.camera, max(0.0, 1 - die.progress / 0.65) ** 2)
    lift = projection.camera.project((0, 0, DROP * (1 - die.progress**3)), projection.size)
    size = projection.size * min(1.0, 0.3 + die.progress * 4)
    brush = DieBrush(painter, theme, camera, size, numbering_of(frame.document))
    brush.die(projection.centre(die.spot) + lift, die.lie)


def _paint_block(
    painter: QPainter,
    projection: Projection,
    brush: DieBrush,
    marks: DiceHighlights,
    block: Block,
    centre: QPointF,
    finish: Finish,
    theme: Theme,
) -> bool:
    """Paints a block with its marks; False if it has no face towards the viewer."""
    faces = _faces(brush.front, None if projection.exploded else block.bare, block.hidden, finish)
    if not faces:
        return False
    marked = block.spot in marks.spots
    if marked:
        faces = tuple((face, marks.finish(block, face, plain)) for face, plain in faces)
    brush.faces(centre, marks.body(block), faces)
    for face, _ in faces if marked else ():
        marks.paint(painter, brush, centre, projection.size, block, face)
    if block.pinned or finish is Finish.WRONG:
        at = brush.corner(centre, faces[-1][0])
        paint_badge(painter, at, projection.size, block.pinned and not marks.shades, finish, theme)
    return True


@lru_cache(maxsize=1024)
def _faces(
    front: tuple[int, ...], bare: frozenset[int] | None, hidden: frozenset[int], finish: Finish
) -> FaceFinishes:
    return tuple(
        (face, Finish.HIDDEN if finish is Finish.PLAIN and face in hidden else finish)
        for face in front
        if bare is None or face in bare
    )


def paint_badge(
    painter: QPainter, at: QPointF, size: float, pinned: bool, finish: Finish, theme: Theme
) -> None:
    """Paints a pinned die's pin, and the cross of a die that breaks a rule."""
    if finish is Finish.WRONG:
        draw.verdict(painter, at, size * 0.11, Verdict.BROKEN, theme)
        at += QPointF(size * 0.22, 0)
    if pinned:
        with draw.posed(painter, draw.Pose(at.x(), at.y(), scale=size / 75)):
            draw.pin(painter, QPointF(), theme)


def _paint_table(painter: QPainter, projection: Projection, theme: Theme) -> None:
    west, south, east, north = projection.rim
    ruling = theme.line if theme.saves_ink else mixed(theme.slot, theme.ink, 0.24)
    painter.setPen(draw.pen(ruling, 1.2, dashed=not projection.table))
    painter.setBrush(
        theme.slot if projection.table and not theme.saves_ink else Qt.BrushStyle.NoBrush
    )
    painter.drawPolygon(projection.patch(west, south, east, north))
    if projection.size * projection.step >= _SMALLEST_RULED:
        painter.setPen(draw.pen(ruling, 1))
        for x in range(projection.extent.west + 1, projection.extent.east):
            painter.drawLine(QLineF(projection.point(x, south), projection.point(x, north)))
        for y in range(projection.extent.south + 1, projection.extent.north):
            painter.drawLine(QLineF(projection.point(west, y), projection.point(east, y)))
    if theme.saves_ink:
        return
    shadow = QPainterPath()
    shadow.setFillRule(Qt.FillRule.WindingFill)
    spill = 0.58 / projection.step - 0.5
    every = projection.exploded and projection.size >= _SMALLEST_SHADOWED
    for block in projection.blocks():
        if block.level == 0 and block.lie and (every or not block.hidden >= _WALLS):
            x, y, _ = block.spot
            shadow.addPolygon(projection.patch(x - spill, y - spill, x + 1 + spill, y + 1 + spill))
    painter.fillPath(shadow, faded(theme.shadow, 0.6))


def _paint_breaks(painter: QPainter, projection: Projection, theme: Theme) -> None:
    painter.setPen(draw.pen(theme.muted, 1.4, dashed=True))
    for level in projection.scene.breaks:
        if level < projection.scene.shown and projection.scene.is_reached(level):
            corners = break_corners(projection, level)
            low, high = projection.floor(level - 1) + 1, projection.floor(level + 1)
            for corner in (corners[0], corners[-1]):
                painter.drawLine(
                    QLineF(projection.point(*corner, low), projection.point(*corner, high))
                )
