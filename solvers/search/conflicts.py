"""Narrows an impossible puzzle down to a few of its clues that cannot all hold."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, TypeVar

from msgspec.structs import replace

from solvers.core.control import Control, Stopped
from solvers.core.results import Ending, Outcome
from solvers.core.words import few
from solvers.rules.expressions import AllOf
from solvers.rules.rulebook import Rulebook

_Clue = TypeVar("_Clue", bound=Hashable)

_LONGEST_QUOTED = 80  # letters, in all the rules that a reason names
_SECONDS = 4.0
# Short trials first, so that a few hard ones cannot use up the time of many easy ones.
_SECONDS_A_TRIAL = (0.25, 1.5)


def impossible(reason: str, **facts: object) -> Outcome[Any]:
    return Outcome(Ending.EXHAUSTED, reason, count=0, headline="No solution", facts=facts)


def clashing(
    puzzle: Any, book: Rulebook, solvable: Callable[[Any, Control], bool], control: Control
) -> tuple[list[int], list[int]]:
    """The indices of some `rules` and some `pins` of an impossible puzzle that cannot all hold."""
    suspects = [("rules", i) for i, truth in book.truths.items() if truth != AllOf(())]
    suspects += [("pins", i) for i in range(len(puzzle.pins))]

    def solvable_with(kept: list[tuple[str, int]], trial: Control) -> bool:
        rules = tuple(puzzle.rules[i] for kind, i in kept if kind == "rules")
        pins = tuple(puzzle.pins[i] for kind, i in kept if kind == "pins")
        return solvable(replace(puzzle, rules=rules, pins=pins), trial)

    left = narrowed(suspects, solvable_with, control)
    return [i for kind, i in left if kind == "rules"], [i for kind, i in left if kind == "pins"]


def rule_names(book: Rulebook, rules: list[int]) -> list[str]:
    """The rules in their own words if those are few and short, and otherwise by their numbers."""
    sentences = [book.sentences[index] for index in rules]
    if sum(map(len, sentences)) <= _LONGEST_QUOTED:
        return [f"“{each}”" for each in sentences]
    numbers = few([index + 1 for index in rules], 8)
    return [f"rules {numbers}" if rules[1:] else f"rule {numbers}"]


def narrowed(
    suspects: list[_Clue], solvable: Callable[[list[_Clue], Control], bool], control: Control
) -> list[_Clue]:
    """Some of the clues that still conflict, though more than is needed if time runs out.

    A clue is dropped only once the rest are proven impossible without it.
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
