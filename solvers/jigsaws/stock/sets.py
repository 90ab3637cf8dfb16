"""Ready sets of plain pieces."""

from solvers.board.geometry import neighbours
from solvers.jigsaws.model import PLAIN, WAYS, Piece, Placement, rows_of


def polyominoes(size: int) -> list[Piece]:
    """Every shape of so many squares; mirror images are one."""
    shapes = {Placement(((0, 0),), PLAIN)}
    for _ in range(size - 1):
        grown = (
            Placement.of((cell, PLAIN) for cell in (*shape.cells, new))
            for shape in shapes
            for cell in shape.cells
            for new in neighbours(cell)
            if new not in shape.cells
        )
        shapes = {min(each.turned(*way) for way in WAYS["flip"]) for each in grown}
    return [Piece(rows_of(shape.shown)) for shape in sorted(shapes)]


def strips(length: int, cells: int) -> list[Piece]:
    """As many plain strips of this length as a board of so many cells has room for."""
    return [Piece((PLAIN * length,), max(1, cells // length))]
