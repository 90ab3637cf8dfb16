"""What must be mended before a puzzle can be solved."""

from solvers.dominoes.board import board_of
from solvers.dominoes.engines import engine_for
from solvers.dominoes.model import Puzzle
from solvers.dominoes.reasons import plain_reason


def fault(puzzle: Puzzle) -> str | None:
    board = board_of(puzzle)
    if not board.cells:
        return "The board has no cells: paint some first."
    if not board.stock:
        return "The set has no dominoes: add some first."
    if board.rules.fault:
        return board.rules.fault
    too_large = engine_for(puzzle).size_fault(puzzle)
    return None if too_large and plain_reason(puzzle) else too_large
