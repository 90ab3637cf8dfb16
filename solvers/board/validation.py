"""Refuses a flat board that is too large or could not be drawn."""

from collections import Counter

from solvers.board.model import FlatPuzzle
from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.words import quoted
from solvers.rules.edits import validate_count
from solvers.rules.groups import cell_name, validate_region_names

MAX_REGION_CELLS = 4 * MAX_BOARD_SIDE**2


def validate_board(puzzle: FlatPuzzle, longest_side: int) -> None:
    validate_size(puzzle.rows, puzzle.columns, longest_side)
    for number, line in enumerate(puzzle.board, 1):
        if len(line) != puzzle.columns:
            raise PuzzleError(
                f"Row {number} of the board is {len(line):,} long, "
                f"and row 1 is {puzzle.columns} long."
            )
    validate_regions(puzzle)
    validate_count(len(puzzle.rules))


def validate_size(rows: int, columns: int, longest_side: int = MAX_BOARD_SIDE) -> None:
    if not (1 <= rows <= longest_side and 1 <= columns <= longest_side):
        raise PuzzleError(
            f"A board has from 1 to {longest_side} rows and columns, "
            f"and this one is {rows:,} by {columns:,}."
        )


def validate_regions(puzzle: FlatPuzzle) -> None:
    validate_region_names([region.name for region in puzzle.regions])
    if sum(len(region.cells) for region in puzzle.regions) > MAX_REGION_CELLS:
        raise PuzzleError(f"The regions can have at most {MAX_REGION_CELLS:,} cells between them.")
    for region in puzzle.regions:
        name = quoted(region.name)
        for cell in region.cells:
            if not puzzle.contains(cell):
                raise PuzzleError(f"Region {name} reaches outside the board, to {cell_name(cell)}.")
        if twice := [cell for cell, times in Counter(region.cells).items() if times > 1]:
            raise PuzzleError(f"Region {name} has {cell_name(twice[0])} twice.")
