"""Which dominoes the numbers of a grid call for."""

from collections import Counter
from math import isqrt
from typing import NamedTuple

from solvers.core.limits import MAX_BOARD_SIDE
from solvers.dominoes.number_grids.grid import UNKNOWN, PipRows
from solvers.dominoes.pieces import MAX_PIP, DoubleSet

MOST_CELLS = MAX_BOARD_SIDE**2

_CELLS_PER_TYPO = 10
_MOST_COPIES = 4  # Any large table of random numbers comes close to many copies of a small set.


class WholeSets(NamedTuple):
    """The copies of one set that a grid is the right size for."""

    dominoes: DoubleSet
    copies: int
    typos: int  # the cells that disagree with those dominoes


def whole_sets(rows: PipRows) -> WholeSets | None:
    """The sets that the grid holds, allowing for a few typos; None if there are none."""
    counts = Counter(pip for row in rows for pip in row if pip is not None)
    cells, unknown = counts.total(), counts.pop(UNKNOWN, 0)
    fits = []
    for copies in range(1, _MOST_COPIES + 1):
        halves = cells // copies
        if not counts or cells % copies or not may_be_a_set(halves):
            continue
        numbers = isqrt(halves)
        for lowest in dict.fromkeys((0, 1, min(counts))):
            pips = range(lowest, lowest + numbers)
            typos = sum(max(0, copies * (numbers + 1) - counts[pip]) for pip in pips) - unknown
            if pips[-1] <= MAX_PIP and typos <= halves // _CELLS_PER_TYPO:
                fits.append(WholeSets(DoubleSet(pips[-1], lowest), copies, typos))
    return min(fits, key=lambda fit: fit.typos, default=None)


def may_be_a_set(cells: int) -> bool:
    """Whether some set of two or more numbers has this many halves."""
    return 2 < cells <= MOST_CELLS and isqrt(cells) * (isqrt(cells) + 1) == cells


def spanning_set(rows: PipRows) -> DoubleSet:
    """The set from 0, or from 1 if the grid has no 0, up to its largest number."""
    pips = {pip for row in rows for pip in row if pip is not None and pip != UNKNOWN}
    return DoubleSet(max(pips), min(1, *pips))
