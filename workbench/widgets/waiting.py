"""A small dialog with progress and Stop, for work that belongs to no tab."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from solvers.core.control import Control, Stopped
from solvers.core.errors import PuzzleError, SearchFailed
from workbench.platform.jobs import Jobs
from workbench.widgets import dialogs
from workbench.widgets.basics import button, column, label, row, show_fraction

_Result = TypeVar("_Result")


def wait_for(parent: QWidget, doing: str, work: Callable[[Control], _Result]) -> _Result | None:
    """The result of `work` on a thread; None if it was stopped without one, or says why not."""
    dialog = WaitDialog(parent, doing, work)
    ended = dialogs.run(dialog)
    dialog.jobs.close()
    error = dialog.job.error
    if not ended or isinstance(error, Stopped):
        return None
    if isinstance(error, PuzzleError | SearchFailed):
        dialogs.tell(parent, str(error))
    elif error:
        raise error
    result: _Result | None = dialog.job.result
    return result


class WaitDialog(QDialog):
    def __init__(self, parent: QWidget, doing: str, work: Callable[[Control], object]) -> None:
        super().__init__(parent)
        self.setWindowTitle(doing)
        self.status = label(doing, wrap=False)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress")
        layout = column(self.status, self._bar, row(None, button("Stop", self.reject)), spacing=12)
        layout.setContentsMargins(18, 18, 18, 14)
        self.setLayout(layout)
        self.setMinimumWidth(440)
        self.jobs = Jobs(self)
        self.jobs.ticked.connect(self._show_progress)
        self.job = self.jobs.start(doing, work, lambda _: self.accept())

    def reject(self) -> None:
        """Stop the work. The dialog closes when that has ended, with whatever it has made."""
        self.job.control.stop()

    def _show_progress(self) -> None:
        self.status.setText(self.job.progress)
        show_fraction(self._bar, self.job.control.fraction)
