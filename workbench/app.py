"""Starts the window."""

import gc
import signal
import sys

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from workbench import __version__
from workbench.platform import preferences
from workbench.platform.inbox import Inbox, Request
from workbench.platform.jobs import SWITCH_SECONDS, Jobs
from workbench.widgets import style
from workbench.window.faults import Faults
from workbench.window.files.arrivals import Arrivals
from workbench.window.window import Window

_PRELOAD_MILLISECONDS = 400


class Application(QApplication):
    requested = Signal(Request)

    def event(self, event: QEvent) -> bool:
        """On macOS, a file from Finder comes as an event and not as an argument."""
        if isinstance(event, QFileOpenEvent) and event.file():
            self.requested.emit(Request(files=(event.file(),)))
            return True
        return super().event(event)


def make_application() -> Application:
    sys.setswitchinterval(SWITCH_SECONDS)
    application = Application(sys.argv[:1])
    application.setApplicationName("Puzzle Workbench")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("puzzle-workbench")
    style.choose_font()
    return application


def run(request: Request, inbox: Inbox) -> int:
    application = make_application()
    window = Window(preferences.load())
    faults = Faults(window, window.recovery.keep)
    faults.install()
    # Ctrl-C in the terminal ends the program as a kill does: unsaved work is offered next time.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    background = Jobs(window)
    arrivals = Arrivals(window, window.opening)
    application.requested.connect(arrivals.receive)
    inbox.watch(arrivals.receive)

    def open_documents() -> None:
        window.recovery.offer()
        recovered = window.tabs.page
        window.reopen_tabs()
        if recovered:
            window.tabs.setCurrentWidget(recovered)
        arrivals.begin_with(request)

    def preload() -> None:
        from solvers.search import process

        # What is loaded by now lives for ever, so no collection need look at it again.
        background.start("Loading", process.load, lambda _: gc.freeze())

    window.show()
    gc.freeze()
    gc.enable()
    QTimer.singleShot(0, window, open_documents)
    QTimer.singleShot(_PRELOAD_MILLISECONDS, window, preload)
    try:
        return application.exec()
    finally:
        inbox.close()
        window.stop_work()
        background.close()
        faults.remove()
