"""Where everything of a frame is drawn in three dimensions, and what lies under the pointer.

The dice are scaled to one size, so captions and the tray look alike for 1 and for 1,000.
"""

import math
from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPolygonF

from solvers.dice.model import BOTTOM, EAST, NORTH, SOUTH, TOP, WEST, Shape, Spot
from workbench.dice.painting.camera import (
    LOWEST_PITCH,
    DiceScreen,
    Display,
    OrbitCamera,
    Vector,
    dot,
)
from workbench.dice.painting.scene import Block, DiceFrame, scene_of

STAGE = QRectF(0, 0, 560, 400)
DROP = 1.1  # how far a die falls in the animation
BREAK_HEIGHT = 1.9

_LARGEST_DIE = 90.0
_EXPLODED_STEP = 1.8
# Shares of the free squares round the dice that are left out, since they take so much room.
_EXPLODED_TRIM = 0.8
_PICTURE_TRIM = 0.6
_FIGURE_TRIM = 0.78
_FACES = ((WEST, EAST), (SOUTH, NORTH), (BOTTOM, TOP))


class Hit(NamedTuple):
    """What is under the pointer: a face of a block, or without a block a square of the table."""

    spot: Spot
    block: Block | None = None
    face: int = TOP


class Projection:
    def __init__(self, frame: DiceFrame) -> None:
        screen = frame.screen_as(DiceScreen)
        self.scene = scene_of(frame)
        self.table = frame.document.puzzle.table
        self.exploded = screen.display is Display.EXPLODED
        self.step = _EXPLODED_STEP if self.exploded else 1.0
        self._middles: dict[int, float] = {}  # the height of a layer's centres
        self.extent = extent = screen.extent or self.scene.extent
        pitch = (
            max(screen.pitch, LOWEST_PITCH)
            if frame.document.puzzle.shape is not Shape.GIVEN
            else screen.pitch
        )
        self.camera = OrbitCamera.at(screen.yaw, pitch)
        self.from_beneath = pitch < 0
        # The scale fits a cylinder round the table, so that the size stays the same in an orbit.
        trim = _EXPLODED_TRIM if self.exploded else 0.0 if frame.on_screen else _PICTURE_TRIM
        if frame.show.figure:
            trim = 1.08 if self.exploded else _FIGURE_TRIM
        self.rim = (
            extent.west + trim,
            extent.south + trim,
            extent.east - trim,
            extent.north - trim,
        )
        wide = math.hypot(self.rim[2] - self.rim[0], self.rim[3] - self.rim[1]) * self.step
        # A falling die starts small, so the exploded view, which needs the room, leaves it less.
        high = self.floor(extent.levels - 1) + 1 + DROP * (0.4 if self.exploded else 1)
        margin = 1.0 if self.exploded else 1.4 * (1 - trim)  # from the table's corner to the dice
        rise, run = abs(self.camera.out[2]), self.camera.up[2]
        below = wide / 2 * rise + 0.3
        above = max(below, high * run + max(0.8, wide / 2 - margin) * rise)
        self.size = min(
            _LARGEST_DIE, STAGE.width() / (wide + 0.8), STAGE.height() / (above + below)
        )
        middle = ((extent.west + extent.east) / 2, (extent.south + extent.north) / 2)
        self._origin = (
            STAGE.center()
            + QPointF(0, (above - below) / 2 * self.size)
            - self.camera.project((*middle, 0), self.size * self.step)
        )

    def floor(self, level: int) -> float:
        """The height in the world at which a level begins."""
        return level * self.step + bisect_left(self.scene.breaks, level) * (BREAK_HEIGHT - 1)

    def point(self, x: float, y: float, height: float = 0.0) -> QPointF:
        """The point at which a place is drawn, given in squares of the table and a height."""
        # The projection is written out, since an orbit of a thousand dice spends much time here.
        (right_x, right_y, _), (up_x, up_y, up_z), _ = self.camera
        square = self.step * self.size
        return self._origin + QPointF(
            (x * right_x + y * right_y) * square,
            -(x * up_x + y * up_y) * square - height * up_z * self.size,
        )

    def centre(self, spot: Spot) -> QPointF:
        x, y, z = spot
        if z not in self._middles:
            # A hint or the cursor may be far up a tower that is not built yet.
            self._middles[z] = self.floor(min(self.scene.level(z), self.scene.levels + 1)) + 0.5
        return self.point(x + 0.5, y + 0.5, self._middles[z])

    def patch(self, west: float, south: float, east: float, north: float) -> QPolygonF:
        corners = ((west, south), (east, south), (east, north), (west, north))
        return QPolygonF([self.point(x, y) for x, y in corners])

    def depth(self, spot: Spot) -> tuple[int, int, int]:
        """A sort key from back to front. It goes by columns, so that it holds for a falling die."""
        x, y, z = self.camera.out
        return (
            spot[1] if y > 0 else -spot[1],
            spot[0] if x > 0 else -spot[0],
            spot[2] if z > 0 else -spot[2],
        )

    def blocks(self) -> list[Block]:
        """The blocks with a face that can be seen from somewhere."""
        return self.scene.blocks if self.exploded else self.scene.outer

    def around(self, spots: Iterable[Spot], headroom: float = 0.0) -> QRectF:
        """The rectangle round dice at these spots, and round their fall from `headroom` higher."""
        centres = [self.centre(spot) for spot in spots]
        if not centres:
            return QRectF()
        wide, high = (0.51 * self.size * sum(map(abs, axis)) for axis in self.camera[:2])
        if headroom:
            wide = high = 0.87 * self.size  # a tumbling die
        lift = headroom * self.size * self.camera.up[2]
        return QPolygonF(centres).boundingRect().adjusted(-wide, -high - lift, wide, high)

    def pick(self, point: QPointF, through_glass: bool = False) -> Hit | None:
        start = self._ray(point)
        hits = [hit for block in self.blocks() if (hit := self._strike(start, block))]
        if through_glass:
            hits = [hit for hit in hits if hit.block and hit.block.lie] or hits
        if hits:
            return max(hits, key=lambda hit: self.depth(hit.spot))
        spot = self.on_plane(point, 0.0)
        solid = self.table or not self.scene.blocks
        if solid and spot and self.patch(*self.rim).containsPoint(point, Qt.FillRule.OddEvenFill):
            return Hit((*spot, 0))
        return None

    def on_plane(self, point: QPointF, height: float) -> tuple[int, int] | None:
        """The square under the pointer on a level plane; None if that is seen edge on."""
        (x, y, z), out = self._ray(point), self.camera.out
        if abs(out[2]) < 0.01:
            return None
        along = (height - z) / out[2]
        return (
            math.floor((x + along * out[0]) / self.step),
            math.floor((y + along * out[1]) / self.step),
        )

    def _ray(self, point: QPointF) -> Vector:
        """A place in the world that is drawn at this point."""
        offset = (point - self._origin) / self.size
        across, down = offset.x(), offset.y()
        x, y, z = (
            across * r - down * u for r, u in zip(self.camera.right, self.camera.up, strict=True)
        )
        return x, y, z

    def _strike(self, start: Vector, block: Block) -> Hit | None:
        offset = (
            (block.spot[0] + 0.5) * self.step - start[0],
            (block.spot[1] + 0.5) * self.step - start[1],
            self.floor(block.level) + 0.5 - start[2],
        )
        if abs(dot(offset, self.camera.right)) > 0.87:
            return None
        near, far, face = math.inf, -math.inf, TOP
        for middle, out, faces in zip(offset, self.camera.out, _FACES, strict=True):
            if abs(out) < 1e-9:
                if abs(middle) > 0.5:
                    return None
                continue
            if (leaves := middle / out + 0.5 / abs(out)) < near:
                near, face = leaves, faces[out > 0]
            far = max(far, middle / out - 0.5 / abs(out))
        return Hit(block.spot, block, face) if far <= near else None
