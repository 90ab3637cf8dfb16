"""A die unfolded: in the inspector, and on paper to cut out and glue."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from solvers.dice.model import BOTTOM, EAST, NORMALS, NORTH, SOUTH, TOP, WEST
from workbench.dice.painting.camera import OrbitCamera
from workbench.dice.painting.faces import Body, DieBrush, Finish
from workbench.dice.painting.numbering import Numbering
from workbench.painting import draw
from workbench.painting.theme import Theme

SIDE = 60.0
_TAB = 16.0
CUTOUT = QRectF(-_TAB, -_TAB, 4 * SIDE + 2 * _TAB, 3 * SIDE + 2 * _TAB)

# Each face's column and row, and the directions that lie right and up once it is unfolded.
PLACES = {
    NORTH: (1, 0, EAST, BOTTOM),
    WEST: (0, 1, TOP, NORTH),
    TOP: (1, 1, EAST, NORTH),
    EAST: (2, 1, BOTTOM, NORTH),
    BOTTOM: (3, 1, WEST, NORTH),
    SOUTH: (1, 2, EAST, TOP),
}
# One tab for each of the seven seams: a face, and the way out across its edge.
_TABS = (
    *((face, (x, 0)) for face in (NORTH, SOUTH) for x in (-1, 1)),
    (NORTH, (0, -1)),
    (SOUTH, (0, 1)),
    (WEST, (-1, 0)),
)


def centre_of(face: int, side: float) -> QPointF:
    column, row, _, _ = PLACES[face]
    return QPointF(column + 0.5, row + 0.5) * side


def face_at(point: QPointF, side: float) -> int | None:
    place = point.x() // side, point.y() // side
    return next((face for face, each in PLACES.items() if each[:2] == place), None)


def brushes(
    painter: QPainter, theme: Theme, side: float, numbering: Numbering
) -> Iterator[tuple[int, DieBrush]]:
    """Each face, with a brush that sees it as it lies when unfolded."""
    for face, (_, _, right, up) in PLACES.items():
        camera = OrbitCamera(NORMALS[right], NORMALS[up], NORMALS[face])
        yield face, DieBrush(painter, theme, camera, side, numbering, shaded=False)


def paint_net(
    painter: QPainter,
    theme: Theme,
    side: float,
    body: Body,
    numbering: Numbering,
    hidden: frozenset[int] = frozenset(),
) -> None:
    """Paints a die unfolded, four faces wide and three high, from the origin."""
    for face, brush in brushes(painter, theme, side, numbering):
        finish = Finish.HIDDEN if face in hidden else Finish.PLAIN
        brush.face(centre_of(face, side), body, face, finish)


def paint_cutout(painter: QPainter, theme: Theme, numbering: Numbering, body: Body) -> None:
    painter.setPen(draw.pen(theme.edge, 1))
    painter.setBrush(theme.ivory)
    for face, (x, y) in _TABS:
        out, along = QPointF(x, y), QPointF(y, x)
        edge = centre_of(face, SIDE) + out * SIDE / 2
        tip = edge + out * (_TAB - 1)
        short = along * (SIDE / 2 - _TAB - 2)
        painter.drawPolygon(
            QPolygonF([edge - along * SIDE / 2, tip - short, tip + short, edge + along * SIDE / 2])
        )
    paint_net(painter, theme, SIDE, body, numbering)
