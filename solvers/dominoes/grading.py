"""Grades and explanations, for number grids and region puzzles alike.

Each has a reasoner of its own, which hands over its steps with the grade of each.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from solvers.core.results import Explanation, Step
from solvers.core.words import counted, listed
from solvers.dominoes.pieces import Placement


class Grade(IntEnum):
    """A puzzle has the grade of its hardest step."""

    EASY = 0
    MEDIUM = 1
    HARD = 2
    EXTREME = 3
    SEARCH = 4  # There is one solution, but reasoning does not reach it.

    @property
    def word(self) -> str:
        return self.name.lower()


GRID_GRADES = (Grade.EASY, Grade.MEDIUM, Grade.HARD, Grade.EXTREME)
REGION_GRADES = (Grade.EASY, Grade.MEDIUM, Grade.HARD)


class Taken(NamedTuple):
    grade: Grade
    step: Step[Placement]


def graded(taken: Sequence[Taken]) -> Explanation[Placement]:
    """The explanation of a puzzle whose steps lead to its only solution."""
    counts = Counter(each.grade for each in taken)
    grade, summary = max(counts, default=Grade.EASY), counted(len(taken), "step")
    if len(counts) > 1:
        summary += f" ({listed(f'{counts[each]:,} {each.word}' for each in sorted(counts))})"
    summary += "."
    if grade is Grade.SEARCH:
        summary += " The solution is unique, but reasoning alone does not reach it."
    return Explanation(grade.word, f"Graded {grade.word}: {summary}", _steps(taken), summary)


def ambiguous(noun: str, taken: Sequence[Taken]) -> Explanation[Placement]:
    message = f"The {noun} has several solutions, so it has no grade. {_progress(taken)}"
    return Explanation(None, message, _steps(taken))


def unfinished(taken: Sequence[Taken]) -> Explanation[Placement]:
    summary = f"{_progress(taken)} The solution is unique, but the rest needs a long trial."
    return Explanation(None, summary, _steps(taken), summary)


def unsolvable(noun: str) -> Explanation[Placement]:
    return Explanation(None, f"The {noun} has no solution, so there is nothing to explain.", ())


def _steps(taken: Sequence[Taken]) -> tuple[Step[Placement], ...]:
    return tuple(replace(each.step, hard=each.grade > Grade.EASY) for each in taken)


def _progress(taken: Sequence[Taken]) -> str:
    laid = sum(len(each.step.placed) for each in taken)
    return f"Reasoning places {counted(laid, 'domino', 'dominoes')}."
