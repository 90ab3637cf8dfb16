"""How a second start of the program hands its files to the window that is already open.

That window holds the lock of a folder, and watches for requests in it. Unlike a socket, the
folder can take a request while the window is still starting, as when five files open at once.
"""

import contextlib
import ctypes
import hashlib
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

import msgspec
from PySide6.QtCore import QFileSystemWatcher, QSysInfo

from workbench import __version__
from workbench.platform import disk, locks
from workbench.platform.preferences import home

_PATIENCE_SECONDS = 15.0  # A window that takes longer is stuck, and a new one opens.
_POLL_SECONDS = 0.03
_ANY_PROCESS = -1


class Request(msgspec.Struct, frozen=True):
    files: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()


class Inbox:
    def __init__(self) -> None:
        # A window on another screen, or of another version, is of no use to this start.
        screens = [os.environ.get(name, "") for name in ("DISPLAY", "WAYLAND_DISPLAY")]
        whose = repr((QSysInfo.machineHostName(), screens, __version__))
        self._folder = home() / "inbox" / hashlib.sha256(whose.encode()).hexdigest()[:12]
        self._lock = locks.lock_on(self._folder)
        self._watcher: QFileSystemWatcher | None = None
        with contextlib.suppress(OSError):  # Without the folder, each start has its own window.
            self._folder.mkdir(parents=True, exist_ok=True)

    def hand_over(self, request: Request) -> bool:
        """Whether a running window took the request. If not, this start must open one.

        A request for nothing still brings that window forward. A second window would open the
        same tabs on top of it.
        """
        paths = [Path(name) for name in request.files]
        streams = any(os.path.lexists(path) and not disk.is_lasting(path) for path in paths)
        if self._claim() or streams:
            return False
        whole_names = tuple(str(path.absolute()) for path in paths)
        letter = self._folder / f"{time.time_ns()}-{os.getpid()}.json"
        if sys.platform == "win32":
            # Windows lets only the program that the user has just started bring a window forward.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        try:
            disk.write_atomically(letter, disk.to_json(Request(whole_names, request.examples)))
        except OSError:
            return False
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while disk.is_lasting(letter) and time.monotonic() < deadline and not self._claim():
            time.sleep(_POLL_SECONDS)
        return not _removed(letter)

    def watch(self, receive: Callable[[Request], object]) -> None:
        """Pass on each request, from now or from when the window before this one closes."""
        self._watcher = QFileSystemWatcher([str(self._folder)])
        self._watcher.directoryChanged.connect(lambda: self._empty(receive))
        self._empty(receive)

    def close(self) -> None:
        self._watcher = None
        self._lock.unlock()

    def _claim(self) -> bool:
        return self._lock.isLocked() or locks.take_over(self._lock)

    def _empty(self, receive: Callable[[Request], object]) -> None:
        if self._claim():
            for letter in sorted(self._folder.glob("*.json")):
                request = disk.from_json(letter, Request)
                if request is not None and _removed(letter):
                    receive(request)


def _removed(letter: Path) -> bool:
    """Whether it was this process that removed the letter, and so has to open its files."""
    try:
        disk.patiently(letter, letter.unlink)
    except OSError:
        return False
    return True
