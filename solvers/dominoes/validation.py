"""Refuses documents that are too large or could not be drawn."""

from collections import Counter
from collections.abc import Iterable

from solvers.board.geometry import Edge, touching
from solvers.board.model import CELL, HOLE
from solvers.board.validation import validate_board
from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.words import quoted
from solvers.dominoes.model import DominoDocument, Puzzle
from solvers.dominoes.pieces import MAX_PIP, DominoSet, DoubleSet, Placement
from solvers.rules.groups import Cell, cell_name

MAX_LISTED = 40_000


def validate(document: DominoDocument) -> None:
    puzzle = document.puzzle
    validate_board(puzzle, MAX_BOARD_SIDE)
    _validate_cells(puzzle)
    validate_set(puzzle.set)
    _validate_edges(puzzle, puzzle.walls, "wall")
    _validate_edges(puzzle, puzzle.joins, "join")
    _validate_edges(puzzle, document.marks.not_here, "“not here” mark")
    _validate_placements(puzzle, puzzle.pins + document.arrangement)


def validate_pip(pip: int, place: str) -> None:
    if not 0 <= pip <= MAX_PIP:
        raise PuzzleError(f"Pips run from 0 to {MAX_PIP}, and {place} has {quoted(str(pip))}.")


def validate_set(dominoes: DominoSet) -> None:
    if isinstance(dominoes, DoubleSet):
        validate_pip(dominoes.highest, "the set")
        validate_pip(dominoes.lowest, "the set")
        if dominoes.lowest > dominoes.highest:
            raise PuzzleError(
                f"The set cannot start at {dominoes.lowest} and end at {dominoes.highest}."
            )
        return
    if len(dominoes.dominoes) > MAX_LISTED:
        raise PuzzleError(f"A set can list at most {MAX_LISTED:,} dominoes.")
    for number, pips in enumerate(dominoes.dominoes, 1):
        for pip in pips:
            validate_pip(pip, f"domino {number} of the set")


def _validate_cells(puzzle: Puzzle) -> None:
    rows, columns = puzzle.rows, puzzle.columns
    for number, line in enumerate(puzzle.board, 1):
        if stray := line.replace(CELL, "").replace(HOLE, ""):
            raise PuzzleError(
                f"Row {number} of the board has {quoted(stray[0])}: "
                f"a cell is “{CELL}” and a hole is “{HOLE}”."
            )
    if puzzle.givens and [len(line) for line in puzzle.givens] != [columns] * rows:
        raise PuzzleError(f"The given pips must be {rows} rows of {columns}, like the board.")
    for row, pips in enumerate(puzzle.givens):
        for column, (pip, sign) in enumerate(zip(pips, puzzle.board[row], strict=True)):
            if pip is not None and (sign == HOLE or not 0 <= pip <= MAX_PIP):
                validate_pip(pip, cell_name((row, column)))
                raise PuzzleError(f"A pip is given at {cell_name((row, column))}, which is a hole.")


def _validate_edges(puzzle: Puzzle, edges: Iterable[Edge], noun: str) -> None:
    seen: set[Edge] = set()
    for at in edges:
        if not (touching(*at) and puzzle.has(at[0]) and puzzle.has(at[1])):
            raise PuzzleError(
                f"The {noun} at {cell_name(at[0])} is not on two touching cells of the board."
            )
        if at in seen:
            raise PuzzleError(f"The {noun} at {cell_name(at[0])} is there twice.")
        seen.add(at)


def _validate_placements(puzzle: Puzzle, placements: tuple[Placement, ...]) -> None:
    _validate_edges(puzzle, (each.cells for each in placements), "domino")
    for each in placements:
        if min(each.pips) < 0 or max(each.pips) > MAX_PIP:
            for pip in each.pips:
                validate_pip(pip, f"the domino at {cell_name(each.cells[0])}")
    if (twice := _repeated(cell for each in placements for cell in each.cells)) is not None:
        raise PuzzleError(f"Two dominoes overlap at {cell_name(twice)}.")


def _repeated(cells: Iterable[Cell]) -> Cell | None:
    return next((cell for cell, count in Counter(cells).items() if count > 1), None)
