"""A domino puzzle in a few words."""

from solvers.board.model import CELL
from solvers.core.words import counted, listed
from solvers.dominoes.model import Puzzle
from solvers.dominoes.number_grids.convert import is_number_grid


def name(puzzle: Puzzle) -> str:
    return f"{puzzle.rows}×{puzzle.columns} {'grid' if is_number_grid(puzzle) else 'domino board'}"


def described(puzzle: Puzzle, set_name: str = "") -> str:
    """Words like `a 7x8 grid of the double-six set`. `set_name` replaces the last three."""
    cells = sum(row.count(CELL) for row in puzzle.board)
    unknown = cells - sum(pip is not None for row in puzzle.givens for pip in row)
    remarks = []
    if holes := puzzle.rows * puzzle.columns - cells:
        remarks.append(counted(holes, "hole"))
    if unknown:
        remarks.append(f"{counted(unknown, 'cell')} not given")
    article = "an" if puzzle.rows in (8, 11, 18) or 80 <= puzzle.rows < 90 else "a"
    words = f"{article} {puzzle.rows}x{puzzle.columns} {'board' if unknown else 'grid'}"
    words += f" of {set_name or 'the ' + puzzle.set.name}"
    return f"{words}, with {listed(remarks)}" if remarks else words
