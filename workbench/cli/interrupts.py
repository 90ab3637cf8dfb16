"""Ctrl-C for searches that run in native code, where Python would not see it until their end."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from solvers.core.control import Control

_Result = TypeVar("_Result")


def interruptibly(work: Callable[[Control], _Result], timeout: float | None = None) -> _Result:
    control = Control(timeout)
    with ThreadPoolExecutor(1) as thread:
        try:
            future = thread.submit(work, control)
            while not future.done():
                wait([future], 0.2)  # an endless wait cannot be interrupted on Windows
            return future.result()
        finally:
            control.stop()
