"""A piece as its editor sees it, and what is drawn round one that is handled."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from solvers.board.motion import oriented
from solvers.core.checks import Verdict
from workbench.editing.snapping import Footprint
from workbench.painting import draw, shapes
from workbench.painting.draw import Pose
from workbench.painting.theme import Theme, faded


@dataclass(frozen=True)
class ScenePiece:
    key: Hashable  # the family's name for it, which `paint_piece` gets
    pose: Pose
    cells: Footprint = ()  # of its squares in their order; empty in the tray
    placement: Any = None
    pinned: bool = False


@dataclass(frozen=True)
class PieceInHand:
    piece: ScenePiece
    centre: QPointF
    turns: int
    grip: QPointF  # from the pointer to the centre
    dragged: bool  # laid when the button is released, rather than by a click or Enter
    flipped: bool = False

    @property
    def pose(self) -> Pose:
        return Pose(self.centre.x(), self.centre.y(), self.turns * 90, flipped=self.flipped)

    def lying(self, shape: Footprint) -> Footprint:
        return oriented(shape, self.turns, self.flipped)


def around(cells: Footprint, inset: float) -> QPainterPath:
    return shapes.outline(frozenset((cell[0], cell[1]) for cell in cells), inset, 8)


def outline(shape: Footprint, pose: Pose, inset: float = 0) -> QPainterPath:
    """The outline, at `pose`, of a piece whose squares are `shape` when it lies flat."""
    place = QTransform().translate(pose.x, pose.y).rotate(pose.angle)
    place.scale(-pose.scale if pose.flipped else pose.scale, pose.scale)
    return place.map(around(shape, inset).translated(-draw.cell_rect(*shape).center()))


def paint_ghost(painter: QPainter, cells: Footprint, legal: bool, theme: Theme) -> None:
    """Paint where a piece would land. An illegal place is crossed as well as coloured."""
    colour, path = theme.accent if legal else theme.broken, around(cells, 1)
    painter.fillPath(path, faded(colour, 0.18))
    painter.strokePath(path, draw.pen(colour, 2.2, dashed=True))
    if not legal:
        last = max(cells, key=lambda cell: (-cell[0], cell[1]))
        draw.verdict(painter, draw.cell_rect(last, inset=4).topRight(), 10, Verdict.BROKEN, theme)
