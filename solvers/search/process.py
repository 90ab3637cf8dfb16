"""CP-SAT in a process of its own, since only a process can be ended whatever native code does.

`multiprocessing` is not used: it would run a user's script again in the child, and cannot be
started from one of its own pools.
"""

import atexit
import logging
import os
import pickle
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from queue import Empty, Queue
from typing import Any

from solvers.core.control import Control
from solvers.core.errors import SearchFailed
from solvers.search import deaths

_POLL_SECONDS = 0.01
_GRACE_SECONDS = 0.1  # to stop when asked, which saves starting another process
_MOST_WAITING = 64  # solutions by which the search may run ahead of their reader
_MOST_IDLE = 2
_MOST_ERROR_BYTES = 20_000
# A process that has done more than this is ended, to give its memory back.
_LIGHT_SECONDS, _LIGHT_CHARACTERS = 2.0, 3_000_000

_idle: list["_Worker"] = []
_loaded = threading.Event()
_log = logging.getLogger(__name__)


def load(control: Control) -> None:
    """Loads OR-Tools and starts a worker. The second that this takes is not the search's time."""
    if _loaded.is_set():
        return
    start = time.monotonic()
    worker = _Worker()
    try:
        _import_ortools()  # It loads while the worker starts.
        worker.await_start()
    except BaseException:
        worker.end()
        raise
    _idle.append(worker)
    _loaded.set()
    control.postpone(time.monotonic() - start)


def _import_ortools() -> None:
    try:
        if sys.platform == "win32":
            for folder in _runtime_folders():
                os.add_dll_directory(folder)
        import ortools.sat.python.cp_model  # noqa: F401
    except (ImportError, OSError) as error:
        _log.exception("OR-Tools could not be loaded.")
        raise SearchFailed(f"OR-Tools could not be loaded: {str(error).rstrip('.')}.") from None


def _runtime_folders() -> list[str]:
    """Where Windows can find the C++ runtime. OR-Tools needs it, but only Qt's package has it."""
    package = find_spec("shiboken6") if sys.platform == "win32" else None
    return list(package.submodule_search_locations or []) if package else []


def run(
    model: str,
    parameters: str,
    watched: Sequence[int],
    take: Callable[[list[int]], bool],
    control: Control,
) -> str | None:
    """CP-SAT's status or its complaint; None if `take` wanted no more solutions.

    `take` runs on the caller's thread, so that its exceptions, like `Stopped`, simply rise.
    """
    control.check()
    start, worker = time.monotonic(), _hire()
    worker.begin((model, parameters, watched))
    try:
        while True:
            control.check()
            match worker.hear():
                case "solution", values if not take(values):
                    return None
                case "end", status:
                    return str(status)
                case "gone", _:
                    raise worker.failure()
    finally:
        light = len(model) < _LIGHT_CHARACTERS and time.monotonic() - start < _LIGHT_SECONDS
        if light and worker.settle() and len(_idle) < _MOST_IDLE:
            _idle.append(worker)
        else:
            worker.end()


class _Worker:
    def __init__(self) -> None:
        try:
            # A file, since a pipe that nobody reads would fill up and block the search.
            self._errors = tempfile.TemporaryFile()  # noqa: SIM115 - `end` closes it.
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-X", "utf8", Path(__file__).with_name("worker.py")],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._errors,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise SearchFailed(f"The solver's process could not be started: {error}.") from None
        assert self.process.stdin and self.process.stdout
        self._requests, self._replies = self.process.stdin, self.process.stdout
        self._heard: Queue[tuple[str, Any]] = Queue(_MOST_WAITING)
        self._courier: threading.Thread | None = None
        self._asked = threading.Event()
        self._last = "end"
        self._tell((list(map(str, sys.path)), _runtime_folders()))

    def await_start(self) -> None:
        if self._read()[0] != "ready":
            raise self.failure()

    def begin(self, request: object) -> None:
        """Sends a request. A thread carries the messages, since using a pipe can block."""

        def carry() -> None:
            self._tell(request)
            self._asked.set()
            kind = ""
            while kind not in ("end", "gone"):
                kind, _ = reply = self._read()
                self._heard.put(reply)

        self._asked.clear()
        self._last = ""
        self._courier = threading.Thread(target=carry, name="cp-sat courier", daemon=True)
        self._courier.start()

    def hear(self) -> tuple[str, Any]:
        try:
            self._last, content = self._heard.get(timeout=_POLL_SECONDS)
        except Empty:
            return "nothing", None
        return self._last, content

    def settle(self) -> bool:
        """Ask any search to stop, and say whether the process is free for another."""
        if self._last != "end" and self._asked.is_set():
            self._tell(None)
            self._drain(time.monotonic() + _GRACE_SECONDS)
        if self._last == "end" and self._courier:
            self._courier.join()
        return self._last == "end"

    def end(self) -> None:
        self.process.kill()
        if self._courier:
            self._drain(float("inf"))
            self._courier.join()
        self.process.wait()
        self._replies.close()
        self._errors.close()
        with suppress(OSError):
            self._requests.close()

    def failure(self) -> SearchFailed:
        status = self.process.wait()
        self._errors.seek(max(0, self._errors.seek(0, os.SEEK_END) - _MOST_ERROR_BYTES))
        output = self._errors.read().decode(errors="replace")
        message = f"The solver's process ended unexpectedly: {deaths.cause(status, output)}."
        _log.error("%s", f"{message}\n{output}".rstrip())
        return SearchFailed(message)

    def _drain(self, deadline: float) -> None:
        while self._last not in ("end", "gone") and time.monotonic() < deadline:
            self.hear()

    def _tell(self, message: object) -> None:
        with suppress(OSError):  # reading finds out that it has gone
            pickle.dump(message, self._requests)
            self._requests.flush()

    def _read(self) -> tuple[str, Any]:
        try:
            reply: tuple[str, Any] = pickle.load(self._replies)
        except (EOFError, OSError, pickle.UnpicklingError):
            return "gone", None
        return reply


def _hire() -> _Worker:
    with suppress(IndexError):
        while (worker := _idle.pop()).process.poll() is not None:
            worker.end()
        return worker
    return _Worker()


@atexit.register
def _dismiss() -> None:
    while _idle:
        _idle.pop().end()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_idle.clear)  # The idle workers belong to the parent.
