"""Work on background threads. The GUI thread polls, so no Qt object is touched from another."""

import gc
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from solvers.core.control import Control

_POLL_MILLISECONDS = 15
_running: set["Job"] = set()
_LONGEST_WAIT_SECONDS = 0.03  # A search waits no longer, however much there is to draw.
_TURN_SECONDS = 0.008  # After such a wait, the search runs for this long.
# How long a thread that wants the interpreter waits for another, while the window sleeps or works.
SWITCH_SECONDS, _HURRIED_SWITCH_SECONDS = 0.0005, 0.00005
_way_is_clear = threading.Event()
_way_is_clear.set()


def take_right_of_way() -> None:
    """Pause the searches until the window has drawn all that this event leads to.

    Otherwise each Qt call in a frame queues for the interpreter.
    """
    if _running and _way_is_clear.is_set():
        _way_is_clear.clear()
        sys.setswitchinterval(_HURRIED_SWITCH_SECONDS)
        QTimer.singleShot(0, _clear_way_after_painting)


def _clear_way_after_painting() -> None:
    """Wait one more round of the event loop, in which the updated widgets are painted."""
    QTimer.singleShot(0, _clear_way)


def _clear_way() -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
    _way_is_clear.set()


class _YieldingControl(Control):
    _turn_ends = 0.0

    def give_way(self) -> None:
        if _way_is_clear.is_set() or self.stopped or time.monotonic() < self._turn_ends:
            return
        if not _way_is_clear.wait(_LONGEST_WAIT_SECONDS):
            self._turn_ends = time.monotonic() + _TURN_SECONDS


class Job:
    def __init__(
        self,
        label: str,
        work: Callable[[Control], Any],
        ended: Callable[["Job"], None],
        timeout: float | None,
    ) -> None:
        self.label = label
        self.control: Control = _YieldingControl(timeout)
        self.result: Any = None
        self.error: Exception | None = None
        self.ended = ended
        self.wanted = True
        self.thread = threading.Thread(target=self._run, name=f"job: {label}")
        # Kept here so that whatever the work refers to is let go on the GUI thread.
        self._work = work
        self._start = time.monotonic()

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._start

    @property
    def progress(self) -> str:
        doing = "Stopping" if self.control.stopped else self.label
        return " · ".join(filter(None, (doing, f"{self.elapsed:.1f} s", self.control.progress)))

    def cancel(self) -> None:
        """Stop the work and drop its result. To stop and keep the result, use `control.stop`."""
        self.wanted = False
        self.control.stop()

    def _run(self) -> None:
        try:
            self.result = self._work(self.control)
        except Exception as error:  # handed to the GUI thread, which reports it
            self.error = error


class Jobs(QObject):
    ticked = Signal()  # while anything runs

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: list[Job] = []
        self._closed = False
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)

    @property
    def idle(self) -> bool:
        return not self._jobs

    def start(
        self,
        label: str,
        work: Callable[[Control], Any],
        ended: Callable[[Job], None],
        timeout: float | None = None,
    ) -> Job:
        job = Job(label, work, ended, timeout)
        if self._closed:
            return job
        # A collection that started on the job's thread could destroy Qt objects there.
        gc.disable()
        _running.add(job)
        self._jobs.append(job)
        job.thread.start()
        self._timer.start()
        return job

    def cancel_all(self) -> None:
        for job in self._jobs:
            job.cancel()

    def close(self) -> None:
        """Cancel every job and join its thread. One that a late timer starts never runs."""
        self._closed = True
        self.cancel_all()
        for job in list(self._jobs):
            self._reap(job)

    def _poll(self) -> None:
        take_right_of_way()
        young, older, _ = gc.get_count()
        if young > 10_000:
            gc.collect(1 if older > 10 else 0)
        self.ticked.emit()
        while job := next((job for job in self._jobs if not job.thread.is_alive()), None):
            self._reap(job)
            if job.wanted:
                job.ended(job)

    def _reap(self, job: Job) -> None:
        job.thread.join()
        self._jobs.remove(job)
        _running.discard(job)
        if not self._jobs:
            self._timer.stop()
        if not _running:
            gc.enable()
            _clear_way()
