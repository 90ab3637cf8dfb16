"""What the painter writes on and around the board."""

from dataclasses import replace
from functools import lru_cache

from solvers.core.checks import Verdict
from solvers.dominoes.layout import Layout, layout_of
from solvers.dominoes.model import Arrangement, Puzzle
from solvers.dominoes.pieces import Cell
from solvers.dominoes.rules import Question
from solvers.rules.cards.base import Reading

_WORST_FIRST = (Verdict.BROKEN, Verdict.HOLDS, Verdict.OPEN)


def readings(puzzle: Puzzle, arrangement: Arrangement) -> tuple[Reading, ...]:
    """One for each group and measure that a rule speaks of; the same list for any arrangement."""
    return _readings(layout_of(puzzle, arrangement)) if puzzle.rules else ()


@lru_cache(maxsize=2)
def _readings(layout: Layout) -> tuple[Reading, ...]:
    merged: dict[object, Reading] = {}
    for rule in layout.board.active.values():
        for reading in rule.readings(layout):
            key = reading.group, reading.measure
            merged[key] = _merge(merged[key], reading) if key in merged else reading
    return tuple(merged.values())


def answer_cells(puzzle: Puzzle, arrangement: Arrangement) -> tuple[Cell, ...]:
    """The covered cells that answer the puzzle's question on this board."""
    for rule in layout_of(puzzle, arrangement).board.active.values() if puzzle.rules else ():
        if isinstance(rule, Question):
            return rule.answer_cells(layout_of(puzzle, arrangement))
    return ()


def _merge(one: Reading, other: Reading) -> Reading:
    def both(first: str, second: str) -> str:
        return " ".join(dict.fromkeys(filter(None, (first, second))))

    return replace(
        one,
        note=both(one.note, other.note),
        target=both(one.target, other.target),
        verdict=min(one.verdict, other.verdict, key=_WORST_FIRST.index),
        out_of_order=one.out_of_order or other.out_of_order,
    )
