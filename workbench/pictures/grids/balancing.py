"""From what each cell seems to show to a number grid, whether of digits or of pips."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from solvers.core.errors import PuzzleError
from solvers.formats import reading
from solvers.rules.groups import Cell
from workbench.pictures.geometry import Lattice
from workbench.pictures.grids.grid_transcript import GridTranscript, nearest_set
from workbench.pictures.recognising import Floats
from workbench.pictures.transcript import Spot

FEWEST_CELLS = 6

# In a whole set one number cannot be wrong alone, so a lower chance is enough there.
_SURE, _SURE_IN_A_SET = 0.98, 0.8
_STRONGEST_PULL = 300.0
_MOST_ASTRAY = 0.2  # of the cells of a set
_MOST_UNSURE = 0.7


def grid_of(
    lattice: Lattice, cells: Sequence[Cell], chances: Floats, unclear: Mapping[Cell, str]
) -> GridTranscript | None:
    """The grid whose cells show each number with these chances; None if it is not of dominoes.

    `unclear` has the places that may or may not be cells. They matter only if no set is whole.
    """
    if len(cells) < FEWEST_CELLS:
        return None
    seen = chances.argmax(axis=1).tolist()
    wanted = nearest_set(seen)
    is_whole = Counter(seen) == wanted
    numbers = seen if is_whole or wanted.total() != len(seen) else _balanced(chances, wanted)
    unsure = {} if is_whole else {Spot("cell", cell): why for cell, why in unclear.items()}
    for cell, looks, number, row in zip(cells, seen, numbers, chances, strict=True):
        if number != looks:
            unsure[Spot("cell", cell)] = f"It looks like {looks}, but the set needs a {number}."
        elif row[number] < (_SURE_IN_A_SET if is_whole else _SURE):
            unsure[Spot("cell", cell)] = f"It seems to be {number}, but is hard to read."
    grid = GridTranscript(lattice, unsure, frozenset(), dict(zip(cells, numbers, strict=True)))
    is_legible = len(unsure) <= _MOST_UNSURE * len(cells)
    return grid if is_whole or (is_legible and _is_of_dominoes(grid, seen)) else None


def _balanced(chances: Floats, wanted: Counter[int]) -> list[int]:
    """The likeliest numbers, after a pull towards those that the set lacks."""
    counts = np.array([wanted[number] for number in range(chances.shape[1])])
    pull = np.ones(len(counts))
    for _ in range(60):
        pulled = (chances + 1e-9) * pull
        pulled /= pulled.sum(axis=1, keepdims=True)
        pull = np.clip(pull * counts / pulled.sum(axis=0), 1 / _STRONGEST_PULL, _STRONGEST_PULL)
    numbers: list[int] = pulled.argmax(axis=1).tolist()
    return numbers


def _is_of_dominoes(grid: GridTranscript, seen: Collection[int]) -> bool:
    """Whether the numbers are nearly a whole set, or would be taken for dominoes if typed."""
    found, wanted = Counter(seen), nearest_set(seen)
    astray = max((found - wanted).total(), (wanted - found).total())
    in_rows = {(row, number) for (row, _), number in grid.numbers.items()}
    if len(in_rows) == len(seen):  # No row repeats a number, as in a sudoku.
        return False
    if astray <= _MOST_ASTRAY * len(seen) and abs(wanted.total() - len(seen)) <= len(seen) / 8:
        return True
    try:
        return not reading.read_cases(grid.as_text())[0].doubt and len(found) > 2
    except PuzzleError:
        return False
