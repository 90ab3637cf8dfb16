"""An edit that a tool suggestions, and the search that verifies it."""

from dataclasses import dataclass

from msgspec.structs import replace

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.dominoes import faults
from solvers.dominoes.engines import engine_for
from solvers.dominoes.grids.convert import is_number_grid
from solvers.dominoes.model import Arrangement, DominoDocument, Puzzle
from solvers.dominoes.pieces import Cell
from solvers.dominoes.reasons import plain_reason


@dataclass(frozen=True)
class Suggestion:
    title: str  # `Add 2 walls`
    details: tuple[str, ...]  # one for each change
    cells: tuple[Cell, ...]
    puzzle: Puzzle  # after the edit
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


def is_only_solution(puzzle: Puzzle, whole: Arrangement, control: Control) -> bool:
    """`whole` is a full board, pinned dominoes included."""
    found = layouts(puzzle, 2, control)
    return len(found) == 1 and {*found[0], *puzzle.pins} == set(whole)
