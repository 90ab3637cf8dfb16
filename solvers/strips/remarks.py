"""What a full board says for itself."""

from solvers.core.results import Outcome
from solvers.strips import checker
from solvers.strips.digits import begins_with_zero
from solvers.strips.model import Largest, Number, Picture, Placement, StripsDocument


def remark(document: StripsDocument, outcome: Outcome[Placement] | None) -> tuple[str, bool]:
    """A sentence (empty until the board is full), and whether the goal is met.

    `outcome` is None while the answer is unknown or hidden.
    """
    puzzle, arrangement = document.puzzle, document.arrangement
    if not len(puzzle.pins + arrangement) == len(puzzle.strips) == puzzle.width:
        return "", False
    if isinstance(puzzle.goal, Picture):
        if checker.shows_picture(puzzle, puzzle.goal.rows, arrangement):
            return "The board shows the picture.", True
        return "The board does not show the picture.", False
    shown = checker.shown_number(puzzle, arrangement)
    if shown is None:
        return "The board is full, but shows no number.", False
    if begins_with_zero(shown):
        return f"This shows {shown}, which may not begin with 0.", False
    if isinstance(puzzle.goal, Number):
        met = int(shown) == puzzle.goal.number
        return f"This shows {shown}, {'as wanted' if met else f'not {puzzle.goal.number}'}.", met
    if outcome is None or not outcome.solutions:
        return f"This shows {shown}.", False
    best = "largest" if isinstance(puzzle.goal, Largest) else "smallest"
    if int(shown) == outcome.answer:
        return f"This shows {shown}, the {best} possible.", True
    return f"This shows {shown}, which is not the {best}.", False
