"""Remembers what was worked out for the last few puzzles."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

_Puzzle = TypeVar("_Puzzle")
_Made = TypeVar("_Made")


class RecentByIdentity(Generic[_Puzzle, _Made]):
    """Caches `make` for the last few puzzles, which it tells apart by identity.

    Hashing a large puzzle costs as much as checking it. The result is not kept on the puzzle
    itself, because the undo stack holds every puzzle there has been.
    """

    def __init__(self, make: Callable[[_Puzzle], _Made]) -> None:
        self._make = make
        self._recent: deque[tuple[_Puzzle, _Made]] = deque(maxlen=6)

    def __call__(self, puzzle: _Puzzle) -> _Made:
        for known, made in tuple(self._recent):  # a copy: other threads add to it
            if known is puzzle:
                return made
        made = self._make(puzzle)
        self._recent.appendleft((puzzle, made))
        return made
