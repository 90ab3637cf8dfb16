"""One steady search and many short ones take turns.

The steady one suits many copies of a few shapes. With many different shapes an early mistake can
take it for ever to undo, so the short ones start afresh often, and spend the awkward pieces first.
"""

import math
from collections.abc import Iterator
from itertools import count, islice, product
from random import Random

from solvers.board.geometry import neighbours
from solvers.core.control import Control
from solvers.jigsaws.board import PieceKind
from solvers.jigsaws.filling.backtracking import Backtracker, Ranking
from solvers.jigsaws.filling.greedy import packings
from solvers.jigsaws.filling.options import Option, cell_numbers
from solvers.jigsaws.fitting import Fitting
from solvers.jigsaws.model import Arrangement
from solvers.search.listing import PAUSE_EFFORT, GaveUp, Listing

_SHORTEST_RUN = 400  # moves, besides one for each cell
_HEAD_START = 30_000  # of effort, in which the steady search ends most puzzles
_MANY_KINDS = 8
_GREATER_SHARE = 4  # times the effort, for the search that suits the pieces
_SNUGNESS = 0.6


def fillings(fitting: Fitting, effort: float, control: Control) -> Iterator[Arrangement]:
    """Every layout once, by the steady search alone; `GaveUp` once `effort` is spent."""
    if fitting.misfit:
        return
    backtracker = Backtracker(fitting, control)
    for layout in backtracker.run():
        if layout is not None:
            yield layout
        elif backtracker.effort > effort:
            raise GaveUp


def listing(fitting: Fitting, control: Control) -> Listing[Arrangement]:
    """Every layout, some of them more than once."""
    if fitting.misfit:
        return
    if fitting.most_empty:
        yield from packings(fitting, control)
    backtracker = Backtracker(fitting, control)
    searches = [backtracker.run(), _restarts(backtracker, fitting)]
    costs = (_GREATER_SHARE, 1) if len(fitting.corners) >= _MANY_KINDS else (1, _GREATER_SHARE)
    spent, paused = [-float(_HEAD_START * costs[0]), 0.0], 0.0
    while True:
        turn, before = int(spent[1] < spent[0]), backtracker.effort
        try:
            layout = next(searches[turn])
        except StopIteration:
            return
        spent[turn] += (backtracker.effort - before) * costs[turn]
        if layout is not None:
            yield layout
        elif backtracker.effort >= paused + PAUSE_EFFORT:
            paused = backtracker.effort
            yield None


def _restarts(backtracker: Backtracker, fitting: Fitting) -> Iterator[Arrangement | None]:
    """It ends if one of its runs does. Every second run is longer, every fourth longer still."""
    ranking = _awkward_first(fitting, Random(0))
    for number in count(1):
        moves, made = (_SHORTEST_RUN + len(fitting.cells)) * (number & -number), 0
        for layout in islice(backtracker.run(ranking), moves):
            made += 1
            yield layout
        if made < moves:
            return


def _awkward_first(fitting: Fitting, chance: Random) -> Ranking:
    """Ranks awkward pieces first, and those that lie snugly against what is there."""
    awkward, number = [*map(_awkwardness, fitting.corners), 0.0], cell_numbers(fitting)
    beside = [sum(1 << number[n] for n in neighbours(cell) if n in number) for cell in number]

    def rank(option: Option, free: int) -> float:
        around = 0
        for cell in option.cells:
            around |= beside[cell]
        return _SNUGNESS * (around & free).bit_count() - awkward[option.kind] + chance.random()

    return rank


def _awkwardness(kind: PieceKind) -> float:
    """It grows with a piece's outline and its corners, and falls with its ways to be turned."""
    cells = set(kind.looks[0].cells)
    outline = sum(other not in cells for cell in cells for other in neighbours(cell))
    # A point of the grid is a corner if an odd number of the piece's squares meet there.
    corners: set[tuple[int, int]] = set()
    for row, column in cells:
        corners ^= set(product((row, row + 1), (column, column + 1)))
    return outline + len(corners) - 2 * math.log(len(kind.looks))
