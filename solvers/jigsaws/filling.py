"""Backtracking: the quickest way to the first layouts of a puzzle that has no rules."""

from collections.abc import Iterator
from functools import reduce
from itertools import islice
from operator import or_

from solvers.core.bits import bits
from solvers.core.control import Control
from solvers.jigsaws.fitting import Fitting
from solvers.jigsaws.model import Arrangement
from solvers.search.engine import GaveUp

_MOST_COMPARED = 20_000_000  # So many bits are compared to find the cell with the fewest options.


def fillings(fitting: Fitting, effort: float, control: Control) -> Iterator[Arrangement]:
    """Every layout once, in reading order; `GaveUp` once about `effort` microseconds are spent."""
    if fitting.misfit:
        return
    options = list(fitting.options(control))
    # Cells are filled along the short side, which finds dead ends soonest.
    wide = fitting.board.columns > fitting.board.rows
    cells = sorted(fitting.cells, key=lambda cell: cell[::-1] if wide else cell)
    number = {cell: index for index, cell in enumerate(cells)}
    covers = [[number[cell] for cell in placement.cells] for _, placement in options]
    over: list[list[int]] = [[] for _ in cells]
    for option, covered in enumerate(covers):
        control.check()
        for cell in covered:
            over[cell].append(option)
    on_cell = [_mask(each, control) for each in over]
    of_kind, first = {}, 0
    for kind in fitting.corners:
        of_kind[kind] = (1 << fitting.count(kind)) - 1 << first
        first += fitting.count(kind)
    limits = {kind: (fitting.least(kind), fitting.most(kind)) for kind in of_kind}
    used = dict.fromkeys(of_kind, 0)
    compared = max(4, _MOST_COMPARED // max(len(options), 20_000))
    cost = 0.35 + len(options) / 12_000

    def choices(free: int, alive: int) -> int:
        """The options of the cell that has the fewest, if every piece still has a place."""
        nonlocal effort
        effort -= 12 + cost * len(used)
        if any(used[k] < least and not alive & of_kind[k] for k, (least, _) in limits.items()):
            return 0
        best, fewest = 0, len(options) + 1
        for cell in islice(bits(free), compared):
            effort -= cost
            if (count := (there := on_cell[cell] & alive).bit_count()) < fewest:
                best, fewest = there, count
                if count < 2:
                    break
        return best

    def complete() -> bool:
        return all(used[kind] >= least for kind, (least, _) in limits.items())

    free, alive = (1 << len(cells)) - 1, (1 << len(options)) - 1
    if not cells and complete():
        yield ()
    stack = [(free, alive, bits(choices(free, alive)))]
    laid: list[int] = []
    while stack:
        control.check()
        if effort < 0:
            raise GaveUp
        if len(laid) == len(stack):
            used[options[laid.pop()][0]] -= 1
        free, alive, untried = stack[-1]
        if (option := next(untried, -1)) < 0:
            stack.pop()
            continue
        kind = options[option][0]
        laid.append(option)
        used[kind] += 1
        free ^= sum(1 << cell for cell in covers[option])
        spent = of_kind[kind] if used[kind] == limits[kind][1] else 0
        alive &= ~reduce(or_, map(on_cell.__getitem__, covers[option]), spent)
        if free:
            stack.append((free, alive, bits(choices(free, alive))))
        elif complete():
            effort -= len(laid)
            yield tuple(sorted(options[each][1] for each in laid))


def _mask(numbers: list[int], control: Control) -> int:
    """A mask of these bits, built as bytes, since adding them up would take quadratic time."""
    control.check()
    packed = bytearray(numbers[-1] // 8 + 1 if numbers else 0)
    for each in numbers:
        packed[each // 8] |= 1 << each % 8
    return int.from_bytes(packed, "little")
