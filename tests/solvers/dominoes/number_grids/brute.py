"""The oracle for number grids, and random grids to compare on."""

from random import Random

from hypothesis import strategies as st

from solvers.core.control import Control
from solvers.dominoes.number_grids.grid import Grid
from solvers.dominoes.number_grids.tiling import random_tiling
from solvers.dominoes.pieces import DoubleSet


def solutions(grid):
    """Every solution as a set of slots, by pairing off the first free cell."""

    def extend(free, stock):
        if not free:
            yield frozenset()
            return
        row, column = cell = min(free)
        for other in (row, column + 1), (row + 1, column):
            if other in free and (cell, other) not in grid.walls:
                pips = grid.rows[row][column], grid.rows[other[0]][other[1]]
                domino = max(pips), min(pips)
                if domino in stock:
                    for rest in extend(free - {cell, other}, stock - {domino}):
                        yield rest | {(cell, other)}

    return set(extend(set(grid.pips), set(grid.dominoes)))


def laid_grid(random, highest, lowest=0, holes=0, walls=0):
    """A solvable grid: a random layout, less some of its dominoes."""
    height = highest - lowest + 1
    cells = [(row, column) for row in range(height) for column in range(height + 1)]
    slots = random_tiling(cells, random, Control())
    pieces = DoubleSet(highest, lowest).pieces
    rows = [[None] * (height + 1) for _ in range(height)]
    for slot, piece in zip(slots[holes:], random.sample(pieces, len(pieces)), strict=False):
        for (row, column), pip in zip(slot, random.sample(piece, 2), strict=True):
            rows[row][column] = pip
    seams = sorted({((r, c), (r, c + 1)) for r, c in cells if c < height} - set(slots))
    return Grid(rows, pieces, frozenset(random.sample(seams, min(walls, len(seams)))))


@st.composite
def grids(draw, highest=5, spoiled=True):
    random = Random(draw(st.integers(0, 10**6)))
    holes, walls = draw(st.sampled_from([0, 0, 1, 2])), draw(st.sampled_from([0, 0, 3]))
    grid = laid_grid(random, draw(st.integers(3, highest)), draw(st.integers(0, 1)), holes, walls)
    if spoiled and draw(st.booleans()):
        (a, b), (c, d) = random.sample(sorted(grid.pips), 2)
        rows = [list(row) for row in grid.rows]
        rows[a][b], rows[c][d] = rows[c][d], rows[a][b]
        grid = Grid(rows, grid.dominoes, grid.walls)
    return grid
