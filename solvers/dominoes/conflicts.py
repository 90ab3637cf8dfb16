"""Narrows an impossible puzzle down to a few rules and pins that cannot all hold."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from solvers.core.control import Control, Stopped
from solvers.core.results import Ending, Outcome
from solvers.core.words import listed
from solvers.dominoes.board import board_of
from solvers.dominoes.model import Puzzle
from solvers.dominoes.pieces import Placement
from solvers.dominoes.rules import Question
from solvers.rules.cards.base import few

_SECONDS = 4.0
# Short trials first, so that a few hard ones cannot use up the time of many easy ones.
_SECONDS_A_TRIAL = (0.25, 1.5)


def impossible(reason: str, **facts: object) -> Outcome[Placement]:
    return Outcome(Ending.EXHAUSTED, reason, count=0, headline="No solution", facts=facts)


def conflict(
    puzzle: Puzzle, solvable: Callable[[Puzzle, Control], bool], control: Control
) -> Outcome[Placement]:
    """The outcome of a puzzle that is proven impossible.

    A rule or pin is dropped only once the rest are proven impossible without it. So what is
    named always conflicts, though if time runs out it may be more than is needed.
    """
    board = board_of(puzzle)
    suspects = [("rules", i) for i, rule in board.active.items() if not isinstance(rule, Question)]
    suspects += [("pins", i) for i in range(len(puzzle.pins))]
    control.report("Impossible: looking for the cause")
    stage = control.within(_SECONDS)

    possible: list[set[tuple[str, int]]] = []

    def still_impossible(kept: list[tuple[str, int]], seconds: float) -> bool:
        if any(known.issuperset(kept) for known in possible):
            return False
        rules = tuple(puzzle.rules[i] for kind, i in kept if kind == "rules")
        pins = tuple(puzzle.pins[i] for kind, i in kept if kind == "pins")
        with suppress(Stopped):
            if not solvable(replace(puzzle, rules=rules, pins=pins), stage.within(seconds)):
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
    rules = [i for kind, i in suspects if kind == "rules"]
    pins = [i for kind, i in suspects if kind == "pins"]
    names = [f"“{board.sentences[i]}”" for i in rules]
    names += [f"the pinned {puzzle.pins[i].description}" for i in pins]
    return impossible(_reason(puzzle, names), conflict={"rules": rules, "pins": pins})


def _halves(count: int) -> list[int]:
    """How many suspects to drop at once: many when there are many, and in the end one."""
    return [count >> shift for shift in range(1, count.bit_length()) if count >> shift > 4] + [1]


def _reason(puzzle: Puzzle, names: list[str]) -> str:
    clues = {"given pips": puzzle.givens, "walls": puzzle.walls, "joins": puzzle.joins}
    drawn = listed(name for name, present in clues.items() if present)
    board = f"this board with its {drawn}" if drawn else "this board"
    if not names:
        return f"No layout exists: the set cannot cover {board}."
    if len(names) == 1:
        return f"No layout exists: on {board}, the set cannot satisfy {names[0]}."
    return f"No layout exists: on {board}, there is a conflict between {few(names, 6)}."
