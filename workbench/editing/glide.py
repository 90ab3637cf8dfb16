"""A piece that was let go where it may not lie, on its way back."""

from typing import Generic, TypeVar

from PySide6.QtCore import QEasingCurve, QVariantAnimation

from workbench.desk.desk import AnyDesk

_Refused = TypeVar("_Refused")


class Glide(QVariantAnimation, Generic[_Refused]):
    """The animation of a refused piece gliding back. Its `currentValue` runs from 0 to 1."""

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk, startValue=0.0, endValue=1.0, duration=220)
        self.piece: _Refused | None = None
        self._desk = desk
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(desk.repaint)
        self.finished.connect(self.end)

    def begin(self, piece: _Refused) -> None:
        if self._desk.preferences.animate:
            self.piece = piece
            self.start()

    def end(self) -> None:
        if self.piece is not None:
            self.stop()
            self.piece = None
            self._desk.repaint()
