"""One desk's background work: the job that the user sees and can stop, and any unseen ones."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from solvers.core.control import Control, Stopped
from solvers.core.errors import PuzzleError, SearchFailed
from workbench.platform.jobs import Job, Jobs

_Result = TypeVar("_Result")


class Work(QObject):
    changed = Signal()  # `job` has begun, has ended, or was told to stop
    stopped = Signal(str)  # A job was stopped before it had a result.
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.jobs = Jobs(self)
        self.job: Job | None = None
        self._quiet_jobs: dict[str, Job] = {}
        self._job_outlives_edits = False

    def run(
        self,
        label: str,
        work: Callable[[Control], _Result],
        done: Callable[[_Result], object],
        *,
        outlives_edits: bool = False,
    ) -> None:
        """Run `work` as the visible job, with progress and Stop, cancelling any earlier one.

        `work` must touch no Qt object. Its `PuzzleError` or `Stopped` is shown. Unless it
        `outlives_edits`, it is dropped when the puzzle changes.
        """

        def ended(job: Job) -> None:
            self.job = None
            self.changed.emit()
            self._deliver(job, done)

        if self.job:
            self.job.cancel()
        self.job = self.jobs.start(label, work, ended)
        self._job_outlives_edits = outlives_edits
        self.changed.emit()

    def run_quietly(
        self,
        key: str,
        work: Callable[[Control], _Result],
        done: Callable[[_Result], object],
        timeout: float | None = None,
    ) -> None:
        """Run unseen work on this puzzle, replacing any with this key. Stopping is silent."""

        def ended(job: Job) -> None:
            del self._quiet_jobs[key]
            if not isinstance(job.error, Stopped):
                self._deliver(job, done)

        self.cancel_quiet(key)
        self._quiet_jobs[key] = self.jobs.start(key, work, ended, timeout)

    def cancel_quiet(self, key: str) -> None:
        if job := self._quiet_jobs.pop(key, None):
            job.cancel()

    def stop(self) -> None:
        if self.job:
            self.job.control.stop()
            self.changed.emit()

    def forget_puzzle(self) -> None:
        for key in list(self._quiet_jobs):
            self.cancel_quiet(key)
        if self.job and not self._job_outlives_edits:
            self.job.cancel()
            self.job = None

    def close(self) -> None:
        self.jobs.close()
        self.job = None

    def _deliver(self, job: Job, done: Callable[[Any], object]) -> None:
        if isinstance(job.error, Stopped):
            self.stopped.emit(str(job.error) or "Stopped before anything was settled.")
        elif isinstance(job.error, PuzzleError | SearchFailed):
            self.failed.emit(str(job.error))
        elif job.error is not None:
            raise job.error
        else:
            done(job.result)
