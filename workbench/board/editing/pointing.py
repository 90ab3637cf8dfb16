"""From points of the scene to the cells and edges that the user means."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF

from solvers.board.geometry import Edge, edge
from solvers.board.model import FlatPuzzle
from solvers.rules.groups import Cell
from workbench.painting import draw
from workbench.painting.draw import CELL

_STRIDE = 5.0  # A stroke is sampled at points so far apart.
# A stroke runs along a side if it covers this share of it, within this share of a cell.
_ALONG, _BESIDE = 0.35, 0.4
_NEAR = 0.2  # A stroke must come within this share of a cell of a side, and avoid corners.


def clamped(puzzle: FlatPuzzle, cell: Cell) -> Cell:
    return max(0, min(cell[0], puzzle.rows - 1)), max(0, min(cell[1], puzzle.columns - 1))


def cell_near(puzzle: FlatPuzzle, point: QPointF) -> Cell | None:
    """The nearest cell, if the point is on the board or just beside it."""
    cell = clamped(puzzle, draw.cell_at(point))
    return cell if draw.grown(draw.cell_rect(cell), _BESIDE * CELL).contains(point) else None


def facing(cell: Cell, point: QPointF) -> Cell:
    """The neighbour of a cell on the side towards a point."""
    across, down = point.x() / CELL - cell[1] - 0.5, point.y() / CELL - cell[0] - 0.5
    if abs(across) >= abs(down):
        return cell[0], cell[1] + (1 if across >= 0 else -1)
    return cell[0] + (1 if down > 0 else -1), cell[1]


def edge_at(puzzle: FlatPuzzle, point: QPointF) -> Edge | None:
    """The nearest side of the cell at a point, if another cell lies beyond it."""
    cell = draw.cell_at(point)
    other = facing(cell, point)
    return edge(cell, other) if puzzle.has(cell) and puzzle.has(other) else None


def cells_along(trail: Sequence[QPointF]) -> list[Cell]:
    """Each cell that a stroke enters, in steps that touch, however fast the mouse moved."""
    cells = [draw.cell_at(trail[0])]
    for point in _sampled(trail):
        cell = draw.cell_at(point)
        while cells[-1] != cell:
            cells.append(facing(cells[-1], point))
    return cells


def edges_along(puzzle: FlatPuzzle, trail: Sequence[QPointF]) -> list[Edge]:
    """The sides that a stroke runs along, and none that it crosses; for a click, the nearest."""
    run: defaultdict[Edge, float] = defaultdict(float)
    for start, end in pairwise(_sampled(trail)):
        way, (row, column) = end - start, draw.cell_at(end)
        flat = abs(way.x()) >= abs(way.y())
        across = (end.y() if flat else end.x()) / CELL
        if abs(across - (line := round(across))) <= _BESIDE:
            if flat:
                run[(line - 1, column), (line, column)] += way.x()
            else:
                run[(row, line - 1), (row, line)] += way.y()
    found = [side for side, length in run.items() if abs(length) >= _ALONG * CELL]
    if not found and len(touched := edges_crossed(puzzle, trail)) == 1:
        is_short = (trail[-1] - trail[0]).manhattanLength() <= CELL
        return touched if is_short else []
    return [side for side in found if all(map(puzzle.has, side))]


def edges_crossed(puzzle: FlatPuzzle, trail: Sequence[QPointF]) -> list[Edge]:
    """The sides that a stroke follows or crosses; for a mere click, the nearest."""
    found = []
    for point in _sampled(trail):
        near, far = sorted(abs(x / CELL - round(x / CELL)) for x in (point.x(), point.y()))
        if near <= _NEAR and far > 1.5 * _NEAR:
            found.append(edge_at(puzzle, point))
    return [each for each in dict.fromkeys(found or [edge_at(puzzle, trail[-1])]) if each]


def block(one: Cell, other: Cell) -> list[Cell]:
    """The cells of the rectangle between two corners, starting with the first corner."""
    (top, bottom), (left, right) = sorted((one[0], other[0])), sorted((one[1], other[1]))
    cells = ((row, column) for row in range(top, bottom + 1) for column in range(left, right + 1))
    return list(dict.fromkeys([one, *cells]))


def _sampled(trail: Sequence[QPointF]) -> list[QPointF]:
    points = [trail[0]]
    for start, end in pairwise(trail):
        steps = math.ceil((end - start).manhattanLength() / _STRIDE)
        points += [start + (end - start) * (step / steps) for step in range(1, steps + 1)]
    return points
