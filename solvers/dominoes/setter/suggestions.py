"""An edit that a tool suggests, and the search that verifies it."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.dominoes import faults
from solvers.dominoes.board import DominoBoard
from solvers.dominoes.engines import engine_for
from solvers.dominoes.general.problem import DominoProblem
from solvers.dominoes.model import Arrangement, DominoDocument, Puzzle
from solvers.dominoes.number_grids.convert import is_number_grid
from solvers.dominoes.pieces import Placement
from solvers.dominoes.reasons import plain_reason
from solvers.search.symmetry import Classes
from solvers.setter import suggestions


@dataclass(frozen=True)
class Suggestion(suggestions.Suggestion[Puzzle]):
    solution: Arrangement  # its only one

    def applied(self, document: DominoDocument) -> DominoDocument:
        """Loose dominoes that lay as in the solution stay; the others go back to the tray."""
        on_edge = {each.cells: each for each in self.solution}
        rearranged = is_number_grid(document.puzzle) and is_number_grid(self.puzzle)
        kept = tuple(
            on_edge[each.cells]
            for each in document.arrangement
            if each.cells in on_edge and (rearranged or on_edge[each.cells] == each)
        )
        return replace(document, puzzle=self.puzzle, arrangement=kept)


def layouts(puzzle: Puzzle, limit: int, control: Control) -> list[Arrangement]:
    """Up to `limit` solutions; fewer means that there are no others."""
    control.check()
    if fault := faults.fault(puzzle):
        raise PuzzleError(fault)
    return [] if plain_reason(puzzle) else engine_for(puzzle).solutions(puzzle, limit, control)


def likeness(puzzle: Puzzle) -> Callable[[Iterable[Placement]], Hashable]:
    """A key that is equal for the boards that the puzzle takes to be one solution."""
    if not puzzle.up_to_symmetry:
        return frozenset
    return Classes(DominoProblem(DominoBoard(puzzle)).symmetries(), ()).key


def is_only_solution(puzzle: Puzzle, whole: Arrangement, control: Control) -> bool:
    """`whole` is a full board, pinned dominoes included, that obeys the rules."""
    found, key = layouts(puzzle, 2, control), likeness(puzzle)
    if len(found) != 1 or key({*found[0], *puzzle.pins}) != key(set(whole)):
        return False
    # Its mirror image may be better for an objective.
    problem = DominoProblem(DominoBoard(puzzle)) if puzzle.up_to_symmetry else None
    return (
        not problem
        or problem.judge(found[0]).score() == problem.judge(problem.loose(whole)).score()
    )
