"""A piece that was let go where it may not lie, on its way back."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

from workbench.editing.pieces import ScenePiece
from workbench.painting.draw import Pose


class Glide(QObject):
    def __init__(self, parent: QObject, repaint: Callable[[], None]) -> None:
        super().__init__(parent)
        self.piece: ScenePiece | None = None
        self._start, self._repaint = Pose(0, 0), repaint
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=220)
        self._clock.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._clock.valueChanged.connect(self._move)
        self._clock.finished.connect(self.end)

    def begin(self, piece: ScenePiece, start: Pose) -> None:
        self.piece, self._start = piece, start
        self._clock.start()

    def pose(self, piece: ScenePiece) -> Pose:
        return self._start.towards(piece.pose, self._clock.currentValue())

    def end(self) -> None:
        if self.piece:
            self._clock.stop()
            self.piece = None
            self._repaint()

    def _move(self) -> None:
        self._repaint()
