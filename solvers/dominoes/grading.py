"""The grades that number grids and region puzzles have, and their explanations without one."""

from collections.abc import Sequence

from solvers.core.grades import THREE_GRADES, Grade, Taken, steps_of
from solvers.core.results import Explanation
from solvers.core.words import counted
from solvers.dominoes.pieces import Placement

GRID_GRADES = (Grade.EASY, Grade.MEDIUM, Grade.HARD, Grade.EXTREME)
REGION_GRADES = THREE_GRADES


def ambiguous(noun: str, taken: Sequence[Taken[Placement]]) -> Explanation[Placement]:
    message = f"The {noun} has several solutions, so it has no grade. {_progress(taken)}"
    return Explanation(None, message, steps_of(taken))


def unfinished(taken: Sequence[Taken[Placement]]) -> Explanation[Placement]:
    summary = f"{_progress(taken)} The solution is unique, but the rest needs a long trial."
    return Explanation(None, summary, steps_of(taken), summary)


def unsolvable(noun: str) -> Explanation[Placement]:
    return Explanation(None, f"The {noun} has no solution, so there is nothing to explain.", ())


def _progress(taken: Sequence[Taken[Placement]]) -> str:
    laid = sum(len(each.step.placed) for each in taken)
    return f"Reasoning places {counted(laid, 'domino', 'dominoes')}."
