"""Converts between saved puzzles and plain number grids."""

from collections.abc import Iterable
from itertools import product

from solvers.board.model import CELL, HOLE
from solvers.dominoes.model import Arrangement, Puzzle
from solvers.dominoes.number_grids.grid import (
    UNKNOWN,
    Grid,
    PipRows,
    Slot,
    cells_of_set,
    slots_around,
)
from solvers.dominoes.pieces import DoubleSet, ListedSet, Placement


def is_number_grid(puzzle: Puzzle) -> bool:
    """Whether every pip is given, no rule is in force, and no domino is in the set twice."""
    if not puzzle.givens or puzzle.may_be_empty or any(rule.on for rule in puzzle.rules):
        return False
    if isinstance(puzzle.set, ListedSet) and len(set(puzzle.set.pieces)) < len(puzzle.set.dominoes):
        return False
    return all(
        pip is not None or mark == HOLE
        for marks, pips in zip(puzzle.board, puzzle.givens, strict=True)
        for mark, pip in zip(marks, pips, strict=True)
    )


def is_symmetric(puzzle: Puzzle) -> bool:
    """Whether a turn or mirror image shows the same pips. If not, no two layouts are alike."""
    rows = [
        tuple(pip if mark == CELL else None for mark, pip in zip(marks, pips, strict=True))
        for marks, pips in zip(puzzle.board, puzzle.givens, strict=True)
    ]
    for _ in range(2):  # trim the margins, and turn it over
        filled = [index for index, row in enumerate(rows) if row.count(None) < len(row)]
        rows = list(zip(*rows[min(filled, default=0) : max(filled, default=0) + 1], strict=True))
    turned = list(zip(*rows, strict=True))
    images = [
        [row[::across] for row in lines[::down]]
        for lines, down, across in product((rows, turned), (1, -1), (1, -1))
    ]
    # Mirroring a single line across itself moves nothing.
    return images.count(rows) > 1 + (min(len(rows), len(turned)) == 1)


def grid_of(puzzle: Puzzle, laid: Iterable[Placement] = ()) -> Grid | None:
    """What is left of a number grid beside its pins and `laid`; None if those do not fit it."""
    rows = [
        [pip if mark == CELL else None for mark, pip in zip(marks, pips, strict=True)]
        for marks, pips in zip(puzzle.board, puzzle.givens, strict=True)
    ]
    dominoes = dict.fromkeys(puzzle.set.pieces)
    if puzzle.use_all and sum(marks.count(CELL) for marks in puzzle.board) != 2 * len(dominoes):
        return None
    walls = set(puzzle.walls)
    for join in puzzle.joins:
        walls.update(slot for cell in join for slot in slots_around(cell) if slot != join)
    for placement in (*puzzle.pins, *laid):
        if placement.cells in walls or placement.domino not in dominoes:
            return None
        del dominoes[placement.domino]
        for (row, column), pip in zip(placement.cells, placement.pips, strict=True):
            if not puzzle.has((row, column)) or rows[row][column] != pip:
                return None
            rows[row][column] = None
    if not all(puzzle.has(cell) for join in puzzle.joins for cell in join):
        return None
    return Grid(rows, list(dominoes), frozenset(walls))


def placements(grid: Grid, slots: Iterable[Slot]) -> Arrangement:
    pips = grid.pips
    return tuple(Placement((pips[slot[0]], pips[slot[1]]), slot) for slot in sorted(slots))


def puzzle_of(rows: PipRows, dominoes: DoubleSet) -> Puzzle:
    """The puzzle of these rows. With fewer cells than the set covers, some dominoes stay out."""
    board = tuple("".join(HOLE if pip is None else CELL for pip in row) for row in rows)
    cells = sum(marks.count(CELL) for marks in board)
    return Puzzle(
        board=board,
        givens=tuple(tuple(None if pip == UNKNOWN else pip for pip in row) for row in rows),
        set=dominoes,
        use_all=cells >= cells_of_set(dominoes.highest, dominoes.lowest),
    )
