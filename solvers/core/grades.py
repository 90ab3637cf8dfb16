"""Grades, and the explanation that a reasoner's graded steps amount to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum
from typing import Generic, NamedTuple

from solvers.core.document import Placement
from solvers.core.results import Explanation, Step
from solvers.core.words import counted, listed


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


THREE_GRADES = (Grade.EASY, Grade.MEDIUM, Grade.HARD)


class Taken(NamedTuple, Generic[Placement]):
    grade: Grade
    step: Step[Placement]


def graded(taken: Sequence[Taken[Placement]]) -> Explanation[Placement]:
    """The explanation of a puzzle whose steps lead to its only solution."""
    counts = Counter(each.grade for each in taken)
    grade, summary = max(counts, default=Grade.EASY), counted(len(taken), "step")
    if len(counts) > 1:
        summary += f" ({listed(f'{counts[each]:,} {each.word}' for each in sorted(counts))})"
    summary += "."
    if grade is Grade.SEARCH:
        summary += " The solution is unique, but reasoning alone does not reach it."
    return Explanation(grade.word, f"Graded {grade.word}: {summary}", steps_of(taken), summary)


def steps_of(taken: Sequence[Taken[Placement]]) -> tuple[Step[Placement], ...]:
    return tuple(replace(each.step, hard=each.grade > Grade.EASY) for each in taken)
