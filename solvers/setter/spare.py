"""The clues and rules that a unique puzzle can do without."""

from dataclasses import dataclass

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.dominoes.model import Arrangement, Puzzle
from solvers.dominoes.setter.clues import clues_of
from solvers.dominoes.setter.suggestions import Suggestion, is_only_solution, layouts
from solvers.setter import suggestions


@dataclass
class Spare(suggestions.Spare[Puzzle]):
    whole: Arrangement  # the solution with the pinned dominoes

    def suggestion(self, clues: list[suggestions.Clue]) -> Suggestion:
        edit = super().suggestion(clues)
        pinned = set(edit.puzzle.pins)
        solution = tuple(each for each in self.whole if each not in pinned)
        return Suggestion(edit.title, edit.details, edit.cells, edit.puzzle, solution)


def spare_clues(puzzle: Puzzle, control: Control) -> Spare:
    """When stopped after the puzzle is known to be unique, returns what is settled so far."""
    found = layouts(puzzle, 2, control)
    if len(found) != 1:
        state = "more than one solution" if found else "no solution"
        raise PuzzleError(f"The puzzle has {state}, so there is no uniqueness to keep.")
    spare = Spare(puzzle, clues_of(puzzle), (*puzzle.pins, *found[0]))
    spare.sift(lambda lighter, trial: is_only_solution(lighter, spare.whole, trial), control)
    return spare
