"""An unexpected error is logged and shown, and the program and its documents stay open."""

import contextlib
import logging
import sys
import traceback
from collections.abc import Callable
from logging.handlers import RotatingFileHandler
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from workbench import dialogs
from workbench.preferences import home


class Faults(QObject):
    _happened = Signal(str, str)

    def __init__(self, window: QWidget, keep_work: Callable[[], object]) -> None:
        super().__init__(window)
        self._window, self._keep_work = window, keep_work
        self._log = home() / "errors.log"
        self._logger = logging.getLogger("workbench")
        self._handler: logging.Handler | None = None
        self._seen: set[str] = set()
        self.box: QMessageBox | None = None
        # Queued, because the error may have come in the middle of painting.
        self._happened.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        self._previous_hook, sys.excepthook = sys.excepthook, self._report
        with contextlib.suppress(OSError):
            home().mkdir(parents=True, exist_ok=True)
            self._handler = RotatingFileHandler(self._log, "a", 1 << 20, 1, "utf-8", delay=True)
            self._handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            self._logger.addHandler(self._handler)

    def remove(self) -> None:
        sys.excepthook = self._previous_hook
        if self._handler:
            self._logger.removeHandler(self._handler)
            self._handler.close()

    def _report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        self._logger.error("%s", details)
        self._happened.emit(f"{kind.__name__}: {error}"[:300], details)

    def _show(self, summary: str, details: str) -> None:
        # An error in painting comes back with every repaint, so each is shown only once.
        if details in self._seen or (self.box and self.box.isVisible()):
            return
        self._seen.add(details)
        self.box = dialogs.message_box(
            self._window,
            "Something went wrong inside Puzzle Workbench. Your work is still open.",
            f"{summary}\n\nThe details are in {self._log}.",
        )
        self.box.setIcon(QMessageBox.Icon.Warning)
        self.box.setDetailedText(details)
        self.box.open()
        self._keep_work()
