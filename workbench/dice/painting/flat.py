"""The flat views: the dice from above and from each side, and from below if that matters."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from solvers.core.words import counted
from solvers.dice.model import BOTTOM, EAST, NORMALS, NORTH, SOUTH, TOP, WEST, Goal, Spot
from solvers.dice.pip_count import count_pips
from workbench.dice.painting.camera import DiceScreen, OrbitCamera, dot
from workbench.dice.painting.faces import DieBrush, Finish
from workbench.dice.painting.marks import DiceHighlights
from workbench.dice.painting.numbering import numbering_of
from workbench.dice.painting.scene import Block, DiceFrame, scene_of
from workbench.dice.painting.solid import paint_badge
from workbench.painting import draw
from workbench.painting.theme import Theme

AREA = QRectF(0, 26, 712, 374)

_VIEWS = {
    TOP: ("From above", OrbitCamera.at(0, 90)),
    SOUTH: ("From the south", OrbitCamera.at(0, 0)),
    EAST: ("From the east", OrbitCamera.at(90, 0)),
    NORTH: ("From the north", OrbitCamera.at(180, 0)),
    WEST: ("From the west", OrbitCamera.at(270, 0)),
    BOTTOM: ("From below", OrbitCamera.at(0, -90)),
}
_GAP = 12.0
_HEAD = 34.0


class FlatFace(NamedTuple):
    rect: QRectF
    face: int
    block: Block


def squares(frame: DiceFrame) -> list[FlatFace]:
    """The nearest face along each line of sight, in each view."""
    scene = scene_of(frame)
    west, south, east, north, _ = scene.extent
    wide, deep, high = east - west - 2, north - south - 2, max(1, scene.levels)
    middle = ((west + east - 1) / 2, (south + north - 1) / 2, (high - 1) / 2)
    margins = QMarginsF(14, _HEAD, 14, _HEAD if scene.breaks else 14)
    if frame.document.puzzle.rules:  # room for their values
        margins = QMarginsF(14, _HEAD, 56, 30)
    room = _panel(0).marginsRemoved(margins)
    size = min(70, room.width() / max(wide, deep, 1), room.height() / max(deep, high))
    found: list[FlatFace] = []
    for index, face in enumerate(_faces(frame)):
        camera = _VIEWS[face][1]
        centre = _panel(index).marginsRemoved(margins).center()
        nearest: dict[tuple[int, int], FlatFace] = {}
        for block in sorted(scene.outer, key=lambda block: dot(_drawn(block), NORMALS[face])):
            x, y, z = _drawn(block)
            at = centre + camera.project((x - middle[0], y - middle[1], z - middle[2]), size)
            line = (round(dot((x, y, z), camera.right)), round(dot((x, y, z), camera.up)))
            rect = QRectF(at.x() - size / 2, at.y() - size / 2, size, size)
            nearest[line] = FlatFace(rect, face, block)
        found += nearest.values()
    return found


def paint(painter: QPainter, frame: DiceFrame, theme: Theme) -> None:
    marks, every, totals = DiceHighlights(frame, theme), squares(frame), _totals(frame)
    summed = frame.show.values and frame.document.puzzle.goal is not Goal.NONE
    for index, face in enumerate(_faces(frame)):
        panel, name = _panel(index), _VIEWS[face][0]
        here = [square for square in every if square.face == face]
        if frame.show.figure:
            words = f"{name}: {totals[face]:,}" if summed and any(totals.values()) else name
            dice = QPolygonF([each.rect.center() for each in here] or [panel.center()])
            at = QPointF(dice.boundingRect().center().x(), panel.top() + 17)
            draw.text(painter, at, words, 15, theme.ink, most=panel.width())
        else:
            draw.tray(painter, panel, name, theme, frame.show.lettering)
            if summed:
                _paint_total(painter, panel, totals[face], bool(scene_of(frame).breaks), theme)
        if here:
            _paint_faces(painter, frame, here, marks, theme)
    laid = any(totals.values()) or not frame.show.figure
    if frame.show.values and laid and BOTTOM not in _faces(frame):
        _paint_sum(painter, frame, totals, theme)


def _paint_total(painter: QPainter, panel: QRectF, total: int, tall: bool, theme: Theme) -> None:
    """Paints a view's total by its heading; a tall tower's is too long, and goes at the foot."""
    at = panel.bottomRight() - QPointF(16, 17) if tall else panel.topRight() + QPointF(-16, 19)
    most = panel.width() - 32 if tall else 80
    draw.text(painter, at, f"{total:,}", 15, theme.ink, bold=True, align=draw.RIGHT, most=most)


def _paint_faces(
    painter: QPainter, frame: DiceFrame, view: list[FlatFace], marks: DiceHighlights, theme: Theme
) -> None:
    size, camera, breaks = view[0].rect.width(), _VIEWS[view[0].face][1], scene_of(frame).breaks
    brush = DieBrush(painter, theme, camera, size, numbering_of(frame.document), shaded=False)
    for rect, face, block in view:
        finish = (
            Finish.HIDDEN if face in block.hidden else marks.finishes.get(block.spot, Finish.PLAIN)
        )
        brush.face(rect.center(), marks.body(block), face, marks.finish(block, face, finish))
        marks.paint(painter, brush, rect.center(), size, block, face)
        at, pinned = brush.corner(rect.center(), face), block.pinned and not marks.shades
        paint_badge(painter, at, size, pinned, finish, theme)
        if face not in (TOP, BOTTOM) and block.level + 1 in breaks:
            painter.setPen(draw.pen(theme.muted, 1.4, dashed=True))
            foot = QPointF(rect.center().x(), rect.top() - 4)
            painter.drawLine(QLineF(foot, foot - QPointF(0, max(0.0, size - 8))))


def room_of(face: int) -> QRectF:
    """The room below the caption in the view of this face."""
    return _panel(list(_VIEWS).index(face)).adjusted(2, _HEAD - 6, -2, -2)


def elsewhere(frame: DiceFrame) -> int:
    """The visible pips that no flat view has: in hollows, or under an overhang."""
    document = frame.document
    return count_pips(document.puzzle, document.arrangement).pips - sum(_totals(frame).values())


def _drawn(block: Block) -> Spot:
    return (block.spot[0], block.spot[1], block.level)


def _faces(frame: DiceFrame) -> list[int]:
    puzzle = frame.document.puzzle
    beneath = not puzzle.table or puzzle.is_teaser or frame.screen_as(DiceScreen).blank
    return [face for face in _VIEWS if face != BOTTOM or beneath]


def _panel(index: int) -> QRectF:
    wide, high = (AREA.width() - 2 * _GAP) / 3, (AREA.height() - _GAP) / 2
    return QRectF(index % 3 * (wide + _GAP), AREA.top() + index // 3 * (high + _GAP), wide, high)


def _totals(frame: DiceFrame) -> dict[int, int]:
    """The pips in each view of the whole stack, with the layers that a break stands for."""
    puzzle = frame.document.puzzle
    each = count_pips(puzzle, frame.document.arrangement).each
    totals = {}
    for face in _faces(frame):
        normal = NORMALS[face]
        lines = {
            tuple(0 if n else at for at, n in zip(die.at, normal, strict=True)): (
                numbers[face] * die.repeat if face in showing else 0
            )
            for die, _, showing, numbers in sorted(each, key=lambda c: _along(c.die.at, normal))
        }
        totals[face] = sum(lines.values())
    return totals


def _along(spot: Spot, normal: Spot) -> int:
    return sum(at * n for at, n in zip(spot, normal, strict=True))


def _paint_sum(painter: QPainter, frame: DiceFrame, totals: dict[int, int], theme: Theme) -> None:
    panel, rest, seen = draw.grown(_panel(5), -18), elsewhere(frame), sum(totals.values())
    lines = (
        (f"{seen:,} in the five views", False),
        (f"+ {rest:,} in hollows or underneath", False),
        (f"= {counted(seen + rest, 'pip')}", True),
    )
    for index, (words, strong) in enumerate(lines):
        at = QPointF(panel.left(), panel.center().y() + (index - 1) * 28)
        colour = theme.ink if strong else theme.muted
        draw.text(
            painter,
            at,
            words,
            18 if strong else 15,
            colour,
            bold=strong,
            align=draw.LEFT,
            most=panel.width(),
        )
