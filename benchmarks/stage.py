"""The real window for benchmarks and for the manual's pictures: on Xvfb where there is one."""

import atexit
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable

from PySide6.QtCore import QEventLoop, QTimer

from workbench.app import make_application
from workbench.platform.preferences import Preferences
from workbench.window.window import Window


def prepare_display() -> None:
    """Also gives the program a scratch folder, so that the user's own settings are left alone."""
    home = tempfile.mkdtemp()
    os.environ["PUZZLE_WORKBENCH_HOME"] = home
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    if shutil.which("Xvfb"):
        # -terminate ends the server with its last client, which is this process.
        options = [
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-terminate",
            "-screen",
            "0",
            "1440x900x24",
        ]
        server = subprocess.Popen(
            ["Xvfb", *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        os.environ["DISPLAY"] = f":{server.stdout.readline().decode().strip()}"
        os.environ["QT_QPA_PLATFORM"] = "xcb"


def open_window(width: int = 1360, height: int = 860) -> Window:
    prepare_display()
    make_application()
    window = Window(Preferences(theme="light", hide_example_answers=False))
    window.resize(width, height)
    window.show()
    window.activateWindow()
    wait(0.3)
    return window


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def wait_until(condition: Callable[[], object], most: float = 120) -> None:
    deadline = time.monotonic() + most
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the window never got there")
        wait(0.002)
