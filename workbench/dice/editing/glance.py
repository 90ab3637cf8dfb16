"""The view turns to faces that are out of sight: of a rule that is pointed at, or of a step."""

from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QTimer, QVariantAnimation

from solvers.core.document import Cell
from workbench.dice.editing.builder import Builder
from workbench.dice.painting.camera import DiceScreen
from workbench.dice.painting.scene import DiceFrame
from workbench.dice.painting.sight import better_view, view_for_step

_DWELL_MILLISECONDS = 250  # a pointer that only passes over a rule turns nothing
_MILLISECONDS = 300


class Glance(QVariantAnimation):
    def __init__(self, builder: Builder) -> None:
        super().__init__(builder)
        self._builder = builder
        self._lit: tuple[Cell, ...] = ()
        self._step: object = None
        self._from: DiceScreen | None = None
        self._to: DiceScreen | None = None  # None is the user's own view
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(_MILLISECONDS)
        self.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self.valueChanged.connect(builder.desk.repaint)
        self._dwell = QTimer(self, singleShot=True, interval=_DWELL_MILLISECONDS)
        self._dwell.timeout.connect(self._turn)
        builder.desk.repainted.connect(self._follow)

    def dress(self, frame: DiceFrame) -> DiceFrame:
        screen = frame.screen_as(DiceScreen)
        goal, start = self._to or screen, self._from
        if start is None or self.state() is not QVariantAnimation.State.Running:
            start = goal
        share, turn = self.currentValue() or 0.0, (goal.yaw - start.yaw + 180) % 360 - 180
        yaw, pitch = start.yaw + turn * share, start.pitch + (goal.pitch - start.pitch) * share
        return replace(frame, screen=replace(screen, yaw=yaw, pitch=pitch, display=goal.display))

    def end(self) -> None:
        """Returns to the user's own view at once, since they are about to point at the dice."""
        self.stop()
        self._dwell.stop()
        self._from = self._to = None

    def _follow(self) -> None:
        if (lit := self._builder.desk.pointed) != self._lit:
            self._lit = lit
            self._dwell.start()
        desk = self._builder.desk
        step = desk.notice.step if desk.notice else desk.player.moment and desk.player.moment.step
        if step is not self._step:
            self._step = step
            self._turn_to_step()

    def _turn_to_step(self) -> None:
        """A step turns the editor's own view, so that the dice can be worked on as they look."""
        builder = self._builder
        frame = builder.frame()
        view = view_for_step(frame)
        screen = replace(
            builder.screen, yaw=view.yaw, pitch=view.pitch, display=view.display, home=view.home
        )
        if screen != builder.screen and builder.gesture is None:
            self._glide(frame, None)
            builder.look(screen)

    def _turn(self) -> None:
        frame = self._builder.frame()
        goal = better_view(frame, [cell for cell in self._lit if cell[3:]])
        if goal != self._to:
            self._glide(frame, goal)
            self._builder.desk.repaint()

    def _glide(self, frame: DiceFrame, goal: DiceScreen | None) -> None:
        self._from, self._to = self.dress(frame).screen_as(DiceScreen), goal
        self.stop()
        if self._builder.desk.preferences.animate:
            self.start()
