"""Number grids have quick solvers of their own; every other puzzle goes to the general model."""

from typing import Protocol

from solvers.core.control import Control
from solvers.core.results import Analysis, Outcome, Request
from solvers.dominoes.board import board_of
from solvers.dominoes.general import engine as general
from solvers.dominoes.model import Arrangement, Puzzle
from solvers.dominoes.number_grids import engine as grids
from solvers.dominoes.number_grids.convert import is_number_grid, is_symmetric
from solvers.dominoes.pieces import Placement
from solvers.dominoes.reasons import plain_reason


class Engine(Protocol):
    """A module that solves puzzles, given only those with no fault and no plain reason to fail."""

    def size_fault(self, puzzle: Puzzle) -> str | None: ...

    def search(self, puzzle: Puzzle, request: Request[Placement]) -> Outcome[Placement]: ...

    def analyse(self, puzzle: Puzzle, control: Control) -> Analysis[Placement]: ...

    def complete(
        self, puzzle: Puzzle, laid: Arrangement, best: Outcome[Placement], control: Control
    ) -> Arrangement | None: ...

    def solutions(self, puzzle: Puzzle, limit: int, control: Control) -> list[Arrangement]:
        """Up to `limit` solutions; fewer means there are no others. No question is answered."""

    def solvable(self, puzzle: Puzzle, control: Control) -> bool:
        """Whether any layout obeys the rules, however good for an objective."""


def engine_for(puzzle: Puzzle, distinct: bool = False) -> Engine:
    """The engine that suits a puzzle. `distinct` asks for classes of alike layouts too."""
    if not is_number_grid(puzzle):
        return general
    if (distinct or puzzle.up_to_symmetry) and is_symmetric(puzzle):
        return general
    return grids


def fault(puzzle: Puzzle) -> str | None:
    """What must be mended before the puzzle can be solved."""
    board = board_of(puzzle)
    if not board.cells:
        return "The board has no cells: paint some first."
    if not board.stock:
        return "The set has no dominoes: add some first."
    if board.rules.fault:
        return board.rules.fault
    too_large = engine_for(puzzle).size_fault(puzzle)
    return None if too_large and plain_reason(puzzle) else too_large
