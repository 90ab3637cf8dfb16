"""Narrows an impossible puzzle down to a few rules and pins that cannot all hold."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from solvers.control import Control, Stopped
from solvers.dominoes.board import board_of
from solvers.dominoes.model import Puzzle
from solvers.dominoes.pieces import Placement
from solvers.dominoes.rules import Question
from solvers.dominoes.rules.base import few
from solvers.results import Ending, Outcome
from solvers.words import listed

_SECONDS = 4.0
_SECONDS_A_TRIAL = 1.0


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

    def still_impossible(kept: list[tuple[str, int]]) -> bool:
        rules = tuple(puzzle.rules[i] for kind, i in kept if kind == "rules")
        pins = tuple(puzzle.pins[i] for kind, i in kept if kind == "pins")
        with suppress(Stopped):
            return not solvable(
                replace(puzzle, rules=rules, pins=pins), stage.within(_SECONDS_A_TRIAL)
            )
        return False

    size = len(suspects)
    while size and not stage.stopped:
        size = (size + 1) // 2
        for start in reversed(range(0, len(suspects), size)):
            rest = suspects[:start] + suspects[start + size :]
            if not stage.stopped and still_impossible(rest):
                suspects = rest
        if size == 1:
            break
    rules = [i for kind, i in suspects if kind == "rules"]
    pins = [i for kind, i in suspects if kind == "pins"]
    names = [f"“{board.sentences[i]}”" for i in rules]
    names += [f"the pinned {puzzle.pins[i].description}" for i in pins]
    return impossible(_reason(puzzle, names), conflict={"rules": rules, "pins": pins})


def _reason(puzzle: Puzzle, names: list[str]) -> str:
    clues = {"given pips": puzzle.givens, "walls": puzzle.walls, "joins": puzzle.joins}
    drawn = listed(name for name, present in clues.items() if present)
    board = f"this board with its {drawn}" if drawn else "this board"
    if not names:
        return f"No layout exists: the set cannot cover {board}."
    if len(names) == 1:
        return f"No layout exists: on {board}, the set cannot satisfy {names[0]}."
    return f"No layout exists: on {board}, there is a conflict between {few(names, 6)}."
