"""Cells of a flat board: which of them touch, and how far they reach."""

from collections.abc import Collection, Container, Iterable, Sequence, Set
from typing import TypeAlias

from solvers.rules.groups import Cell, Rectangle, Site

Edge: TypeAlias = tuple[Cell, Cell]
Cells: TypeAlias = tuple[Cell, ...]


def edge(one: Cell, other: Cell) -> Edge:
    return (one, other) if one <= other else (other, one)


def touching(one: Site, other: Site) -> bool:
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """The places to the right of a cell, below it, to its left and above it."""
    row, column = cell
    return (row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)


def connected(cells: Iterable[Cell], cuts: Container[Edge] = ()) -> list[list[Cell]]:
    """The patches of cells that touch without a cut. Patches and cells are in reading order."""
    left, parts = set(cells), []
    for start in sorted(left):
        if start in left:
            left.remove(start)
            part = [start]
            for r, c in part:
                beside = left.intersection([(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)])
                if cuts:
                    beside = {other for other in beside if edge((r, c), other) not in cuts}
                part += beside
                left -= beside
            parts.append(sorted(part))
    return parts


def bounds(places: Collection[Cell]) -> Rectangle:
    rows, columns = zip(*places, strict=True)
    return Rectangle(min(rows), min(columns), max(rows), max(columns))


def corner_of(cells: Collection[Site]) -> Cell:
    """The top row and the left column of some cells."""
    return min(cell[0] for cell in cells), min(cell[1] for cell in cells)


def is_in_parts(cells: Iterable[Cell]) -> bool:
    """Whether some of the cells touch the others only at corners, or not at all."""
    return len(connected(cells)) > 1


def extent(shape: Sequence[Site]) -> tuple[int, int]:
    """The height and the width of a shape that lies in the top left corner."""
    return 1 + max(cell[0] for cell in shape), 1 + max(cell[1] for cell in shape)


def shifted(cells: Iterable[Site], down: int, right: int) -> Cells:
    return tuple((cell[0] + down, cell[1] + right) for cell in cells)


def place_name(*cells: Site) -> str:
    """Names cells as solvers write them: `r2c5` for one, and `r2c5–r2c6` for an edge."""
    return "–".join(f"r{row + 1}c{column + 1}" for row, column in cells)


def notation(cell: Site) -> str:
    """Explains `place_name` by an example."""
    return f"{place_name(cell)} is row {cell[0] + 1}, column {cell[1] + 1}."


def inner_edges(cells: Collection[Cell]) -> list[Edge]:
    """Every pair of these cells that touch."""
    inside = set(cells)
    return [(cell, other) for cell in cells for other in neighbours(cell)[:2] if other in inside]


def border_edges(places: Set[Cell]) -> list[Edge]:
    """Every edge between one of these places and a place outside them."""
    return [edge(at, other) for at in places for other in neighbours(at) if other not in places]
