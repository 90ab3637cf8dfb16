"""Narrows an impossible puzzle down to a few of its clues that cannot all hold."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from msgspec.structs import replace

from solvers.core.control import Control, Stopped
from solvers.core.results import Ending, Outcome
from solvers.core.words import few
from solvers.rules.expressions import AllOf
from solvers.rules.rulebook import Rulebook

Clue: TypeAlias = tuple[str, int]  # the name of a list in the puzzle, and a place in it

_LONGEST_QUOTED = 80  # letters, in all the rules that a reason names
_SECONDS = 4.0
# Short trials first, so that a few hard ones cannot use up the time of many easy ones.
_SECONDS_A_TRIAL = (0.25, 1.5)


def impossible(reason: str, **facts: object) -> Outcome[Any]:
    return Outcome(Ending.EXHAUSTED, reason, count=0, headline="No solution", facts=facts)


class Clash(NamedTuple):
    """Some clues of an impossible puzzle that cannot all hold."""

    clues: list[Clue]
    all_needed: bool  # Otherwise time ran out, and some of them may be innocent.

    def of(self, kind: str) -> list[int]:
        return [index for each, index in self.clues if each == kind]

    def facts(self, *kinds: str) -> dict[str, object]:
        doubt = {} if self.all_needed else {"fewer_may_do": True}
        return {**{kind: self.of(kind) for kind in kinds}, **doubt}

    def among(self, names: list[str]) -> str:
        where = "between" if self.all_needed else "somewhere among"
        return f"there is a conflict {where} {few(names, 4)}"


def rule_clues(book: Rulebook) -> list[Clue]:
    return [("rules", index) for index, truth in book.truths.items() if truth != AllOf(())]


def clashing(
    puzzle: Any, book: Rulebook, solvable: Callable[[Any, Control], bool], control: Control
) -> Clash:
    """Some `rules` and some `pins` of an impossible puzzle that cannot all hold."""
    suspects = rule_clues(book) + [("pins", i) for i in range(len(puzzle.pins))]

    def solvable_with(kept: list[Clue], trial: Control) -> bool:
        rules = tuple(puzzle.rules[i] for kind, i in kept if kind == "rules")
        pins = tuple(puzzle.pins[i] for kind, i in kept if kind == "pins")
        return solvable(replace(puzzle, rules=rules, pins=pins), trial)

    return narrowed(suspects, solvable_with, control)


def rule_names(book: Rulebook, rules: list[int]) -> list[str]:
    """The rules in their own words if those are few and short, and otherwise by their numbers."""
    sentences = [book.sentences[index] for index in rules]
    if sum(map(len, sentences)) <= _LONGEST_QUOTED:
        return [f"“{each}”" for each in sentences]
    numbers = few([index + 1 for index in rules], 8)
    return [f"rules {numbers}" if rules[1:] else f"rule {numbers}"]


def narrowed(
    suspects: list[Clue], solvable: Callable[[list[Clue], Control], bool], control: Control
) -> Clash:
    """Some of the clues that still conflict, though more than is needed if time runs out.

    A clue is dropped only once the rest are proven impossible without it.
    """
    control.report("Impossible: looking for the cause")
    stage = control.within(_SECONDS)
    possible: list[set[Clue]] = []

    def is_possible(kept: Iterable[Clue]) -> bool:
        return any(known.issuperset(kept) for known in possible)

    def still_impossible(kept: list[Clue], seconds: float) -> bool:
        if is_possible(kept):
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
    without_one = (set(suspects) - {each} for each in suspects)
    return Clash(suspects, all(map(is_possible, without_one)))


def _halves(count: int) -> list[int]:
    """How many suspects to drop at once: many when there are many, and in the end one."""
    return [count >> shift for shift in range(1, count.bit_length()) if count >> shift > 4] + [1]
