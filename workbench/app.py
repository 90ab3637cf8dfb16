"""Starts the window."""

import gc
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from workbench import __version__
from workbench.platform import preferences
from workbench.platform.jobs import SWITCH_SECONDS, Jobs
from workbench.widgets import style
from workbench.window.faults import Faults
from workbench.window.window import Window

_PRELOAD_MILLISECONDS = 400


def make_application() -> QApplication:
    sys.setswitchinterval(SWITCH_SECONDS)
    application = QApplication(sys.argv[:1])
    application.setApplicationName("Puzzle Workbench")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("puzzle-workbench")
    style.choose_font()
    return application


def run(paths: Sequence[Path], examples: Sequence[str]) -> int:
    application = make_application()
    window = Window(preferences.load())
    faults = Faults(window, window.recovery.keep)
    faults.install()
    # Ctrl-C in the terminal ends the program as a kill does: unsaved work is offered next time.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    background = Jobs(window)

    def open_documents() -> None:
        window.recovery.offer()
        recovered = window.tabs.page
        window.reopen_tabs()
        if recovered:
            window.tabs.setCurrentWidget(recovered)
        for name in examples:
            window.opening.open_example(name)
        window.opening.open_files(paths)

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
        window.stop_work()
        background.close()
        faults.remove()
