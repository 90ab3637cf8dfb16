"""Reasons for “impossible” that a person can check without a search."""

from collections import Counter
from collections.abc import Iterable, Set
from functools import reduce
from itertools import product
from operator import or_

from solvers.core.words import capital, counted
from solvers.jigsaws.filling.options import excess_of
from solvers.jigsaws.fitting import Fitting, fitting_of
from solvers.jigsaws.model import MAX_SIDE, Puzzle
from solvers.rules.groups import Cell, cell_name

_FURTHEST = MAX_SIDE**2


def plain_reason(puzzle: Puzzle) -> str | None:
    fitting = fitting_of(puzzle)
    if misfit := fitting.misfit:
        return (
            f"The piece pinned at {cell_name(misfit.cells[0])} does not match the picture, "
            "or is not one of the pieces."
        )
    reasons = (find(fitting) for find in (_areas, _squares, _no_place, _bare_cell, _chessboard))
    reason = next(filter(None, reasons), None)
    return reason and (f"Pinned pieces aside, {reason}" if puzzle.pins else capital(reason))


def _areas(fitting: Fitting) -> str | None:
    cells, kinds = len(fitting.cells), fitting.corners
    board = f"the board has {counted(cells, 'cell')}"
    least, most = (
        sum(k.size * copies(k) for k in kinds) for copies in (fitting.least, fitting.most)
    )
    held = sum(kind.size * (kind.most - fitting.used[kind]) for kind in kinds)
    if fitting.board.may_be_empty:
        too_many = f"the pieces have {counted(least, 'square')}, and {board}."
        return too_many if least > cells else None
    if least > cells or held < cells:
        area = counted(least if least > cells else held, "square")
        return f"the areas differ: the pieces have {area}, and {board}."
    steps = (({k.size}, fitting.least(k), fitting.most(k)) for k in kinds)
    if most < cells or not _can_total(cells, steps):
        return f"the areas differ: {board}, and no choice of the pieces has that many squares."
    return None


def _squares(fitting: Fitting) -> str | None:
    board = fitting.board
    wanted = Counter(board.picture[cell] for cell in fitting.cells if cell in board.picture)
    least, most = Counter[str](), Counter[str]()
    for kind in fitting.corners:
        for square in kind.looks[0].squares:
            least[square] += fitting.least(kind)
            most[square] += kind.most - fitting.used[kind]
    opening = f"the {'colours' if board.has_colours else 'squares'} do not add up"
    for square in wanted - most:
        needed = f"{wanted[square]:,} {board.square_name(square)}"
        return f"{opening}: the picture has {needed}, and the pieces have {most[square]:,}."
    spare, free = least - wanted, len(fitting.cells) - wanted.total()
    if spare.total() > free:
        name = board.square_name(spare.most_common(1)[0][0])
        return f"{opening}: the picture leaves no room for all the {name} squares of the pieces."
    return None


def _no_place(fitting: Fitting) -> str | None:
    homeless = (k for k in fitting.corners if fitting.least(k) and not fitting.count(k))
    return next((f"piece {kind.name} fits nowhere on the board." for kind in homeless), None)


def _bare_cell(fitting: Fitting) -> str | None:
    reached = 0
    for looks in fitting.corners.values():
        for look, corners in looks.items():
            for cell in look.cells:
                reached |= corners << fitting.bit(cell)
    bare = (cell for cell in fitting.needed if not reached >> fitting.bit(cell) & 1)
    return next((f"no piece can cover {cell_name(cell)}." for cell in bare), None)


def _chessboard(fitting: Fitting) -> str | None:
    if fitting.most_empty:
        return None
    even = sum(1 << fitting.bit((r, c)) for r, c in _box(fitting) if (r + c) % 2 == 0)
    steps = []
    for kind, looks in fitting.corners.items():
        excesses = {
            sign * excess_of(look.cells)
            for look, corners in looks.items()
            for sign, there in ((1, corners & even), (-1, corners & ~even))
            if there
        }
        steps.append((excesses, fitting.least(kind), fitting.most(kind)))
    excess, cells = excess_of(fitting.cells), len(fitting.cells)
    if _can_total(excess, steps):
        return None
    return (
        f"coloured like a chessboard, the board has {(cells + excess) // 2:,} light cells and "
        f"{(cells - excess) // 2:,} dark ones. The pieces can never cover just so many of each."
    )


def _box(fitting: Fitting) -> Iterable[Cell]:
    return product(range(fitting.board.rows), range(fitting.board.columns))


def _can_total(total: int, steps: Iterable[tuple[Set[int], int, int]]) -> bool:
    """Whether `total` can be reached. Each step adds from `least` to `most` of its choices."""
    # No real layout gets further from 0 than the largest board has cells.
    reach = (1 << 2 * _FURTHEST + 1) - 1
    totals = 1 << _FURTHEST
    for choices, least, most in steps:
        for taken in range(most):
            after = reduce(or_, (totals << _FURTHEST + n >> _FURTHEST for n in choices), 0) & reach
            after |= totals if taken >= least else 0
            if after == totals and taken >= least:
                break
            totals = after
    return bool(totals >> _FURTHEST + total & 1)
