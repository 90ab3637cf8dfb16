"""A compass rose beside the table, where no die can hide it."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from solvers.dice.model import EAST, NORMALS, NORTH, SOUTH, WEST
from workbench.dice.painting.camera import OrbitCamera
from workbench.painting import draw
from workbench.painting.theme import Theme, faded

SIDE = 72.0

_ARM = 18.0
_FLATTEST = 0.55  # seen from lower down, the letters would run into each other
_POINTS = {"N": NORTH, "E": EAST, "S": SOUTH, "W": WEST}
_PLAIN_POINTS = {"front": SOUTH, "right": EAST}


def paint(
    painter: QPainter, rect: QRectF, camera: OrbitCamera, theme: Theme, size: int, plain: bool
) -> None:
    """Paints the four points or, in `plain` words, only the way to the front and to the right."""
    (cosine, sine, _), rise = camera.right, camera.out[2]
    squash = math.copysign(max(_FLATTEST, abs(rise)), rise)
    centre = rect.center()
    for letter, face in (_PLAIN_POINTS if plain else _POINTS).items():
        x, y, _ = NORMALS[face]
        way = QPointF(x * cosine + y * sine, (x * sine - y * cosine) * squash)
        arm, north = QLineF(centre, centre + way * _ARM), face == NORTH or plain
        painter.setPen(draw.pen(theme.ink if north else faded(theme.muted, 0.6), 1.4))
        painter.drawLine(arm)
        arm.setLength(arm.length() + 10 + (9 * abs(way.x()) if plain else 0))
        draw.text(painter, arm.p2(), letter, size, theme.ink if north else theme.muted, bold=north)
