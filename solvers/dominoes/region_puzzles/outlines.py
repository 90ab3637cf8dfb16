"""Symmetric boards that dominoes can cover, for the generator."""

from collections.abc import Callable, Iterator
from math import sqrt
from random import Random

from solvers.board.geometry import connected, neighbours
from solvers.rules.groups import Cell

_SNUGNESS = 1.3  # how much likelier a domino is for each side on which it touches the board


def random_outline(dominoes: int, random: Random) -> list[Cell]:
    """A board that is its own mirror image, or the same turned round, with its corner at (0, 0)."""
    while True:
        cells = _grown(dominoes, random)
        if len(cells) == 2 * dominoes and _is_shapely(cells):
            top, left = (min(axis) for axis in zip(*cells, strict=True))
            return sorted((row - top, column - left) for row, column in cells)


def _grown(dominoes: int, random: Random) -> set[Cell]:
    images: list[Callable[[Cell], Cell]] = [
        lambda cell: (cell[0], -1 - cell[1]),
        lambda cell: (cell[0], -1 - cell[1]),
        lambda cell: (cell[0], -cell[1]),
        lambda cell: (dominoes % 2 - 1 - cell[0], -1 - cell[1]),
    ]
    image, side = random.choice(images), sqrt(2 * dominoes)
    high, wide = round(0.55 * side + 0.2), round(0.7 * side + 0.2)

    def additions(cells: set[Cell]) -> Iterator[frozenset[Cell]]:
        beside = {other for cell in cells for other in neighbours(cell)} or {(0, 0), (0, 1)}
        for one in sorted(beside - cells):
            for other in neighbours(one):
                pair = {one, other}
                twin = set(map(image, pair))
                inside = all(-high <= row < high and -wide <= c < wide for row, c in pair | twin)
                fits = inside and cells.isdisjoint(pair) and (twin == pair or not twin & pair)
                if fits and len(cells) + len(pair | twin) <= 2 * dominoes:
                    yield frozenset(pair | twin)

    cells: set[Cell] = set()
    while choices := list(additions(cells)):
        sides = [
            2 * sum(other in cells for cell in each for other in neighbours(cell)) / len(each)
            for each in choices
        ]
        cells |= random.choices(choices, [_SNUGNESS**each for each in sides])[0]
    return cells


def _is_shapely(cells: set[Cell]) -> bool:
    """Whether a board is in one piece, no rectangle, with few dead ends and no corner contacts."""
    rows, columns = (len(set(axis)) for axis in zip(*cells, strict=True))
    ends = sum(sum(other in cells for other in neighbours(cell)) == 1 for cell in cells)
    pinched = any(
        (row + 1, column + step) in cells and not {(row + 1, column), (row, column + step)} & cells
        for row, column in cells
        for step in (-1, 1)
    )
    return (
        len(connected(cells)) == 1
        and 0.55 * rows * columns <= len(cells) <= 0.9 * rows * columns
        and rows <= columns + 1
        and ends <= 2 + len(cells) // 12
        and not pinched
    )
