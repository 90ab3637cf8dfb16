"""While a rule is pointed at, the view turns to faces of it that are out of sight."""

from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QTimer, QVariantAnimation

from solvers.core.document import Cell
from workbench.dice.editing.builder import Builder
from workbench.dice.painting.camera import PRESETS, DiceScreen, Display
from workbench.dice.painting.scene import DiceFrame
from workbench.dice.painting.sight import in_sight

_DWELL_MILLISECONDS = 250  # a pointer that only passes over a rule turns nothing
_MILLISECONDS = 300
_MOST_LOOKED_FOR = 60


class Glance(QVariantAnimation):
    def __init__(self, builder: Builder) -> None:
        super().__init__(builder)
        self._builder = builder
        self._lit: tuple[Cell, ...] = ()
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

    def _turn(self) -> None:
        frame = self._builder.frame()
        goal = _better_view(frame, [cell for cell in self._lit if cell[3:]])
        if goal != self._to:
            self._from, self._to = self.dress(frame).screen_as(DiceScreen), goal
            self.stop()
            if self._builder.desk.preferences.animate:
                self.start()
            self._builder.desk.repaint()


def _better_view(frame: DiceFrame, faces: list[Cell]) -> DiceScreen | None:
    screen, faces = frame.screen_as(DiceScreen), faces[:: len(faces) // _MOST_LOOKED_FOR + 1]

    def seen(view: DiceScreen) -> int:
        return len(in_sight(replace(frame, screen=view), faces))

    now = seen(screen)
    if 2 * now >= len(faces):
        return None
    corners = [(yaw, pitch) for yaw, pitch in PRESETS.values() if 0 < pitch < 90]
    corners.sort(key=lambda corner: abs((corner[0] - screen.yaw + 180) % 360 - 180))
    angles = [(screen.yaw, screen.pitch), *corners, *((yaw, -pitch) for yaw, pitch in corners)]
    for display in (Display.SOLID, Display.EXPLODED):
        best = max(
            (replace(screen, yaw=yaw, pitch=pitch, display=display) for yaw, pitch in angles),
            key=seen,
        )
        if seen(best) > 2 * now:
            return best
    return None
