"""The clock of an animation: play, pause, step, scrub and speed."""

import math
import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from workbench.painting.animation import Animation, Moment
from workbench.platform.jobs import take_right_of_way

_BEGUN = 1e-6  # A beat starts this far in, so that its sentence shows at once.


class Player(QObject):
    moved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.animation: Animation | None = None
        self.moment: Moment | None = None
        self.time = 0.0
        self.speed = 1.0
        self.stepping = False  # whether a new animation waits after its first beat
        self._until = math.inf
        self._last_tick = 0.0
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def load(self, animation: Animation | None) -> None:
        self._timer.stop()
        self.animation = animation
        self._go(0)

    def play(self) -> None:
        if self.animation is not None:
            self._run(0 if self.time >= self.animation.beats else self.time, math.inf)

    def advance(self) -> None:
        """Play the next beat, skipping the rest of any that is still under way."""
        start = math.ceil(self.time)
        if self.animation is not None and start < self.animation.beats:
            self._run(start + _BEGUN, start + 1)
        else:
            self.seek(start)

    def pause(self) -> None:
        self.seek(self.time)

    def seek(self, to: float) -> None:
        self._timer.stop()
        self._go(to)

    def step(self, beats: int) -> None:
        self.seek((math.floor(self.time) if beats > 0 else math.ceil(self.time)) + beats)

    def land(self) -> None:
        """Pause at the end of the present beat, so that no piece is in the air."""
        if self.playing or self.time % 1:
            # A beat that has had no tick yet is under way too, or its piece would be lost.
            self.seek(math.floor(self.time) + 1)

    def _run(self, start: float, until: float) -> None:
        self._last_tick, self._until = time.monotonic(), until
        self._timer.start()
        self._go(start)

    def _tick(self) -> None:
        take_right_of_way()
        now = time.monotonic()
        passed, self._last_tick = now - self._last_tick, now
        if self.animation is not None:
            to = self.time + passed * self.speed / self.animation.beat_seconds
            (self.seek if to >= self._until else self._go)(min(to, self._until))

    def _go(self, to: float) -> None:
        end = self.animation.beats if self.animation else 0
        self.time = max(0, min(to, end))
        self.moment = self.animation.at(self.time) if self.animation else None
        if self.time >= end:
            self._timer.stop()
        self.moved.emit()
