"""Leaves loading libraries out of a search's time.

Solvers import OR-Tools only when they find that they need it. That takes most of a second, which
belongs neither in the reported `seconds` nor against `--timeout`.
"""

import builtins
import time
from typing import Any

from solvers.control import Control


class ImportClock:
    def __init__(self, control: Control) -> None:
        self.seconds = 0.0
        self._control = control
        self._import = builtins.__import__

    def __enter__(self) -> "ImportClock":
        builtins.__import__ = self._timed_import
        return self

    def __exit__(self, *_: object) -> None:
        builtins.__import__ = self._import

    def _timed_import(self, *arguments: Any, **keywords: Any) -> Any:
        builtins.__import__ = self._import  # nested imports are inside this one's time
        start = time.perf_counter()
        try:
            return self._import(*arguments, **keywords)
        finally:
            spent = time.perf_counter() - start
            self.seconds += spent
            self._control.postpone(spent)
            builtins.__import__ = self._timed_import
