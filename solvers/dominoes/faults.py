"""What must be mended before a puzzle can be solved."""

from solvers.dominoes.board import Board, board_of
from solvers.dominoes.model import Puzzle

MAX_OPTIONS = 100_000  # ways to lay one domino, each a variable of the model
MAX_TERMS = 2_000_000  # cells under rules, times the pips that each can show


def fault(puzzle: Puzzle) -> str | None:
    board = board_of(puzzle)
    if not board.cells:
        return "The board has no cells: paint some first."
    if not board.stock:
        return "The set has no dominoes: add some first."
    for rule, problem in zip(puzzle.rules, board.faults, strict=True):
        if rule.on and problem:
            return f"The rule “{rule.sentence(board)}” is not ready. {problem}"
    return None


def size_fault(puzzle: Puzzle) -> str | None:
    """Whether the general model would be too large to build."""
    board = board_of(puzzle)
    if _options(board) > MAX_OPTIONS:
        return (
            f"There are more than {MAX_OPTIONS:,} ways to lay one domino here, too many for the "
            "solver: give more pips, or use a smaller board or set."
        )
    spread = 1 if len(board.givens) == len(board.cells) else len(board.pips)
    if spread * sum(rule.weight(board) for rule in board.active.values()) > MAX_TERMS:
        return "The rules cover too many cells for the solver: switch some off."
    return None


def _options(board: Board) -> int:
    """An upper bound."""
    known = set(board.givens).union(*(pin.cells for pin in board.puzzle.pins))
    ways = [sum(1 + (high != low) for high, low in board.stock), len(board.pips), 1]
    return sum(ways[(one in known) + (other in known)] for one, other in board.edges)
