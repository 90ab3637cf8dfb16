"""A board as plain text."""

from solvers.dominoes.layout import layout_of
from solvers.dominoes.model import Arrangement, Puzzle
from solvers.rules.groups import Cell


def sketch(puzzle: Puzzle, arrangement: Arrangement) -> str:
    """Pips, with `-` or `|` between the halves of each domino and `.` for an empty cell."""
    layout = layout_of(puzzle, arrangement)
    laid = set(layout.edges)
    width = len(str(max([0, *layout.shown.values(), *layout.board.givens.values()])))

    def face(cell: Cell) -> str:
        pip = layout.pip(cell)
        text = "" if not puzzle.has(cell) else "." if pip is None else str(pip)
        joined = (cell, (cell[0], cell[1] + 1)) in laid
        from_left = ((cell[0], cell[1] - 1), cell) in laid
        return text.rjust(width, "-" if from_left else " ") + ("-" if joined else " ")

    def link(cell: Cell) -> str:
        return ("|" if (cell, (cell[0] + 1, cell[1])) in laid else "").rjust(width) + " "

    lines = [
        "".join(draw((row, column)) for column in range(puzzle.columns)).rstrip()
        for row in range(puzzle.rows)
        for draw in (face, link)
    ]
    return "\n".join(lines[:-1])
