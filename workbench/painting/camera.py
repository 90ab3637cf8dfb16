"""Which part of the scene the canvas shows, and how large."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

ZOOM_STEP = 1.25
LARGEST_FIT = 1.5
_SMALLEST, _LARGEST = 0.01, 8.0


@dataclass(frozen=True)
class Camera:
    scale: float = 1.0
    x: float = 0.0  # the pixel at which the scene's origin lies
    y: float = 0.0

    @classmethod
    def fitting(cls, scene: QRectF, room: QRectF, largest: float = LARGEST_FIT) -> "Camera":
        wide, high = room.width() / max(1, scene.width()), room.height() / max(1, scene.height())
        scale = max(_SMALLEST, min(wide, high, largest, _LARGEST))
        origin = room.center() - scene.center() * scale
        return cls(scale, origin.x(), origin.y())

    @property
    def transform(self) -> QTransform:
        return QTransform(self.scale, 0, 0, self.scale, self.x, self.y)

    def to_scene(self, pixel: QPointF) -> QPointF:
        return (pixel - QPointF(self.x, self.y)) / self.scale

    def panned(self, by: QPointF) -> "Camera":
        return Camera(self.scale, self.x + by.x(), self.y + by.y())

    def zoomed(self, factor: float, about: QPointF) -> "Camera":
        scale = max(_SMALLEST, min(self.scale * factor, _LARGEST))
        origin = about - self.to_scene(about) * scale
        return Camera(scale, origin.x(), origin.y())

    def showing(self, part: QRectF, room: QRectF) -> "Camera":
        """This camera, panned just enough to bring `part` into `room`."""
        seen = self.transform.mapRect(part)
        right = max(0, room.left() - seen.left()) or min(0, room.right() - seen.right())
        down = max(0, room.top() - seen.top()) or min(0, room.bottom() - seen.bottom())
        return self.panned(QPointF(right, down))

    def touching(self, scene: QRectF, room: QRectF) -> "Camera":
        """This camera, panned back if the scene would be wholly out of sight."""
        seen = self.transform.mapRect(scene)
        right = max(0, room.left() - seen.right()) or min(0, room.right() - seen.left())
        down = max(0, room.top() - seen.bottom()) or min(0, room.bottom() - seen.top())
        return self.panned(QPointF(right, down))
