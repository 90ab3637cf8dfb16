"""The engine for every domino puzzle but a number grid: the shared one."""

from solvers.core.control import Control
from solvers.core.results import Analysis, Outcome, Request
from solvers.dominoes.board import DominoBoard, board_of
from solvers.dominoes.general.problem import DominoProblem
from solvers.dominoes.model import Arrangement, Puzzle
from solvers.dominoes.pieces import Placement
from solvers.search import engine

MAX_OPTIONS = 100_000  # ways to lay one domino, each a variable of the model
MAX_TERMS = 2_000_000  # cells under rules, times the pips that each can show


def size_fault(puzzle: Puzzle) -> str | None:
    """Why the general model would be too large to build, or None if it would not."""
    board = board_of(puzzle)
    if DominoProblem(board).options > MAX_OPTIONS:
        return (
            f"There are more than {MAX_OPTIONS:,} ways to lay one domino here, too many for the "
            "solver: give more pips, or use a smaller board or set."
        )
    spread = 1 if len(board.givens) == len(board.cells) else len(board.values)
    if spread * sum(rule.weight(board) for rule in board.rules.active.values()) > MAX_TERMS:
        return "The rules cover too many cells for the solver: switch some off."
    return None


def search(puzzle: Puzzle, request: Request[Placement]) -> Outcome[Placement]:
    return engine.search(DominoProblem(board_of(puzzle)), request)


def analyse(puzzle: Puzzle, control: Control) -> Analysis[Placement]:
    return engine.analyse(DominoProblem(board_of(puzzle)), control)


def complete(
    puzzle: Puzzle, laid: Arrangement, best: Outcome[Placement], control: Control
) -> Arrangement | None:
    return engine.complete(DominoProblem(board_of(puzzle)), laid, best, control)


def solvable(puzzle: Puzzle, control: Control) -> bool:
    return engine.solvable(DominoProblem(DominoBoard(puzzle)), control)


def solutions(puzzle: Puzzle, limit: int, control: Control) -> list[Arrangement]:
    return engine.solutions(DominoProblem(DominoBoard(puzzle)), limit, control)
