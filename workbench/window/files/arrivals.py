"""Files that reach the running window from outside: from a double click, or from Finder."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from workbench.platform.inbox import Request
from workbench.window.files.opening import Opening

_RETRY_MILLISECONDS = 200


class Arrivals(QObject):
    def __init__(self, window: QWidget, opening: Opening) -> None:
        super().__init__(window)
        self._window, self._opening = window, opening
        self._waiting: list[Request] = []
        self._timer = QTimer(self, singleShot=True)

    def begin_with(self, request: Request) -> None:
        """Open what the program was started with. Until now, whatever else came had to wait."""
        self._waiting.insert(0, request)
        self._timer.timeout.connect(self._open)
        self._open()

    def receive(self, request: Request) -> None:
        self._waiting.append(request)
        self._timer.start(0)
        self._window.setWindowState(self._window.windowState() & ~Qt.WindowState.WindowMinimized)
        front = QApplication.activeModalWidget() or self._window
        front.raise_()
        front.activateWindow()

    def _open(self) -> None:
        # A dialog belongs to the tab in front, and a drag too, so that tab stays until they end.
        if QApplication.activeModalWidget() or QApplication.mouseButtons():
            self._timer.start(_RETRY_MILLISECONDS)
            return
        while self._waiting:
            request = self._waiting.pop(0)
            for name in request.examples:
                self._opening.open_example(name)
            self._opening.open_files([Path(name) for name in request.files])
