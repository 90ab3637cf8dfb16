"""An unexpected error is logged and shown, and the program and its documents stay open."""

import contextlib
import logging
import sys
import traceback
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from workbench.platform.preferences import home
from workbench.widgets import dialogs

_LONGEST_LOG = 1 << 20


def log(details: str) -> None:
    """Append to the error log. A long log becomes `errors.old`, so it never fills a disk."""
    path = _log_file()
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LONGEST_LOG:
            path.replace(path.with_suffix(".old"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            print(f"{datetime.now():%Y-%m-%d %H:%M:%S} {details}", file=file)


def _log_file() -> Path:
    return home() / "errors.log"


class _LogKeeper(logging.Handler):
    """Keeps what the solvers log, such as the last words of a process that died."""

    def emit(self, record: logging.LogRecord) -> None:
        log(self.format(record))


class Faults(QObject):
    _happened = Signal(str, str)

    def __init__(self, window: QWidget, keep_work: Callable[[], object]) -> None:
        super().__init__(window)
        self._window, self._keep_work = window, keep_work
        self._seen: set[str] = set()
        self._keeper = _LogKeeper()
        self.box: QMessageBox | None = None
        # Queued, because the error may have come in the middle of painting.
        self._happened.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        self._previous_hook, sys.excepthook = sys.excepthook, self._report
        logging.getLogger("solvers").addHandler(self._keeper)

    def remove(self) -> None:
        sys.excepthook = self._previous_hook
        logging.getLogger("solvers").removeHandler(self._keeper)

    def _report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        log(details)
        self._happened.emit(f"{kind.__name__}: {error}"[:300], details)

    def _show(self, summary: str, details: str) -> None:
        # An error in painting comes back with every repaint, so each is shown only once.
        if details in self._seen or (self.box and self.box.isVisible()):
            return
        self._seen.add(details)
        self.box = dialogs.message_box(
            self._window,
            "Something went wrong inside Puzzle Workbench. Your work is still open.",
            f"{summary}\n\nThe details are in {_log_file()}.",
        )
        self.box.setIcon(QMessageBox.Icon.Warning)
        self.box.setDetailedText(details)
        self.box.open()
        self._keep_work()
