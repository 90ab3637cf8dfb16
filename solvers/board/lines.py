"""Boards that are one line of cells, straight or winding."""

import math
from collections.abc import Collection

from solvers.board.geometry import Cells, neighbours
from solvers.rules.groups import Cell

LONGEST_STRAIGHT = 16  # cells


def as_line(cells: Collection[Cell]) -> Cells | None:
    """The cells from one end to the other; None unless they are one line with two ends."""
    there = set(cells)
    beside = {cell: [each for each in neighbours(cell) if each in there] for cell in there}
    ends = [cell for cell, others in beside.items() if len(others) < 2]
    if not ends or any(len(others) > 2 for others in beside.values()):
        return None
    line = [min(ends)]
    while ahead := [each for each in beside[line[-1]] if each not in line[-2:]]:
        line += ahead
    return tuple(line) if len(line) == len(there) else None


def winding(length: int) -> Cells:
    """A line that turns back whenever a row is full, with a free row between each two."""
    if length <= LONGEST_STRAIGHT:
        return tuple((0, column) for column in range(length))
    # An odd width makes each turn one upright domino.
    width = max(9, round(math.sqrt(3.6 * length))) | 1
    cells = []
    for place in range(length):
        lap, along = divmod(place, width + 1)
        column = min(along, width - 1)
        cells.append((2 * lap + (along == width), width - 1 - column if lap % 2 else column))
    return tuple(cells)


def ring(length: int) -> Cells:
    """An even number of cells, from four up, clockwise round a rectangle."""
    down = max(round(length / 6), min(2, length // 4))
    across = length // 2 - down
    return (
        *((0, column) for column in range(across)),
        *((row, across) for row in range(down)),
        *((down, column) for column in range(across, 0, -1)),
        *((row, 0) for row in range(down, 0, -1)),
    )
