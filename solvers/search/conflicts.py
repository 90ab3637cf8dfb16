"""Narrows an impossible puzzle down to a few of its clues that cannot all hold."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import TypeVar

from solvers.core.control import Control, Stopped

_Clue = TypeVar("_Clue", bound=Hashable)

_SECONDS = 4.0
# Short trials first, so that a few hard ones cannot use up the time of many easy ones.
_SECONDS_A_TRIAL = (0.25, 1.5)


def narrowed(
    suspects: list[_Clue], solvable: Callable[[list[_Clue], Control], bool], control: Control
) -> list[_Clue]:
    """A clue is dropped only once the rest are proven impossible without it.

    So those that are left always conflict, though if time runs out they may be more than is needed.
    """
    control.report("Impossible: looking for the cause")
    stage = control.within(_SECONDS)
    possible: list[set[_Clue]] = []

    def still_impossible(kept: list[_Clue], seconds: float) -> bool:
        if any(known.issuperset(kept) for known in possible):
            return False
        with suppress(Stopped):
            if not solvable(kept, stage.within(seconds)):
                return True
            possible.append(set(kept))
        return False

    for seconds in _SECONDS_A_TRIAL:
        for size in _halves(len(suspects)):
            for start in reversed(range(0, len(suspects), size)):
                if stage.stopped:
                    break
                rest = suspects[:start] + suspects[start + size :]
                if still_impossible(rest, seconds):
                    suspects = rest
    return suspects


def _halves(count: int) -> list[int]:
    """How many suspects to drop at once: many when there are many, and in the end one."""
    return [count >> shift for shift in range(1, count.bit_length()) if count >> shift > 4] + [1]
