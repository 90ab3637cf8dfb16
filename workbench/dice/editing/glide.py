"""A refused die on its way back to where it was taken from."""

from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QVariantAnimation

from workbench.dice.editing.builder import Builder
from workbench.dice.editing.gestures import Carry
from workbench.dice.painting.camera import DiceScreen
from workbench.dice.painting.scene import DiceFrame, scene_of

_MILLISECONDS = 220


class Glide(QVariantAnimation):
    def __init__(self, builder: Builder) -> None:
        super().__init__(builder)
        self.carry: Carry | None = None
        self._desk = builder.desk
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(_MILLISECONDS)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(builder.desk.repaint)
        self.finished.connect(self.end)
        builder.refused.connect(self._begin)

    def dress(self, frame: DiceFrame) -> DiceFrame:
        """Without the die, on the table as it will be when the die is back."""
        if self.carry is None:
            return frame
        screen = replace(frame.screen_as(DiceScreen), extent=scene_of(frame).extent)
        return replace(
            frame, document=self.carry.board, checks=(), lifted=self.carry.lie, screen=screen
        )

    def end(self) -> None:
        if self.carry:
            self.stop()
            self.carry = None
            self._desk.repaint()

    def _begin(self, carry: Carry) -> None:
        if self._desk.preferences.animate:
            self.carry = carry
            self.start()
