"""Making several puzzles at a time, for any family's generator."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TypeVar

from solvers.core.control import Control, Stopped
from solvers.core.errors import PuzzleError

_Made = TypeVar("_Made")


def batch(coming: Iterator[_Made], count: int, control: Control) -> list[_Made]:
    """So many puzzles; or those made so far, if it stops or runs out after the first."""
    made = [next(coming)]
    with suppress(Stopped, PuzzleError):
        while len(made) < count:
            control.count(len(made), count)
            made.append(next(coming))
    return made
