"""The handle through which a running search is watched and stopped, from any thread."""

import math
import threading
import time


class Stopped(Exception):
    """Unwinds a search that was told to stop or ran out of time."""


class Control:
    """Searches call `check` every few milliseconds; watchers poll `progress` at their own pace."""

    def __init__(self, timeout: float | None = None) -> None:
        self._stop = threading.Event()
        self._deadline = math.inf if timeout is None else time.monotonic() + timeout
        self._excused = 0.0
        self._root = self
        self._made: tuple[int, int] | None = None
        self.progress = ""
        self.fraction: float | None = None

    def stop(self) -> None:
        self._stop.set()

    @property
    def stopped(self) -> bool:
        return self._stop.is_set() or time.monotonic() - self._root._excused >= self._deadline

    def check(self) -> None:
        self._root.give_way()
        if self.stopped:
            raise Stopped

    def give_way(self) -> None:
        """Called at every check. A host that has more urgent work makes the search wait here."""

    def report(self, progress: str, fraction: float | None = None) -> None:
        if self._root._made is not None:
            made, wanted = self._root._made
            progress, fraction = f"{made:,} of {wanted:,} made", made / wanted
        self._root.progress = progress
        self._root.fraction = fraction

    def count(self, made: int, wanted: int) -> None:
        """Report how far a batch has come. From then on, that replaces the reports on its items."""
        self._root._made = made, wanted
        self.report("")

    def postpone(self, seconds: float) -> None:
        """Do not count `seconds` that were spent on something other than the search."""
        self._root._excused += seconds

    @property
    def postponed(self) -> float:
        return self._root._excused

    def within(self, seconds: float) -> "Control":
        """A control for one stage of this search, which also ends after `seconds`."""
        stage = Control(seconds)
        stage._stop = self._stop
        stage._deadline = min(stage._deadline - self._root._excused, self._deadline)
        stage._root = self._root
        return stage
