"""Backtracking, on the cell that has the fewest options."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import compress, islice
from typing import NamedTuple, TypeAlias

from solvers.core.bits import bits
from solvers.core.control import Control
from solvers.jigsaws.filling.options import Masks, Option, excess_of, options_of
from solvers.jigsaws.fitting import Fitting
from solvers.jigsaws.model import Arrangement

_MOST_COMPARED = 20_000_000  # So many bits are compared to find the cell with the fewest options.
_MOST_REMEMBERED = 400_000_000  # bits, in all the dead ends
# Long masks are worth making afresh, and far shorter, once this share of their options is left.
_THINNED, _LONG = 1 / 5, 2000
_EFFORT_TO_MASK = 2.5  # for each option

# Given an option and the free cells, it says how late that option is tried.
Ranking: TypeAlias = Callable[[Option, int], float]


class _Position(NamedTuple):
    masks: Masks
    alive: int  # the options that can still be laid
    free: int  # the cells still to cover
    used: int  # It has a field for the copies laid of each kind that can run out or is needed.
    excess: int  # of light free cells over dark ones
    reach: int  # the largest excess that the pieces left could cover


@dataclass(slots=True)
class _Choice:
    position: _Position
    untried: Iterator[Option]
    found: int  # These were the layouts found and the effort spent when it was reached.
    effort: float


class Backtracker:
    """Searches of one puzzle. They share what they learn of dead ends."""

    def __init__(self, fitting: Fitting, control: Control) -> None:
        self._control, self._cells = control, len(fitting.cells)
        kinds = list(fitting.corners)
        self._least, self._most = list(map(fitting.least, kinds)), list(map(fitting.most, kinds))
        self._swings = [abs(excess_of(kind.looks[0].cells)) for kind in kinds]
        sizes = [kind.size for kind in kinds]
        if fitting.most_empty:
            self._least.append(0)
            self._most.append(fitting.most_empty)
            self._swings.append(1)
            sizes.append(1)
        self._units, width = [], 0
        for size, least, most in zip(sizes, self._least, self._most, strict=True):
            matters = least > 0 or most < self._cells // size
            self._units.append(1 << width if matters else 0)
            width += most.bit_length() * matters
        self._dead: set[tuple[int, int]] = set()
        self._room = _MOST_REMEMBERED // (self._cells + width + 1500)
        masks = Masks(options_of(fitting, control), self._cells, len(sizes), control)
        reach = sum(most * swing for most, swing in zip(self._most, self._swings, strict=True))
        free = (1 << self._cells) - 1
        self._start = _Position(masks, masks.every, free, 0, excess_of(fitting.cells), reach)
        self.effort = 0.0  # about a microsecond each, but the same on every run

    def run(self, ranking: Ranking | None = None) -> Iterator[Arrangement | None]:
        """Gives every layout once, and None after each other move, so that it can be paused.

        With a `ranking` it also branches on a piece that has fewer places than any cell.
        """
        copies, is_free = [0] * len(self._least), bytearray([1]) * self._cells
        laid: list[Option] = []
        stack: list[_Choice] = []
        position, found = self._start, 0
        while True:
            self._control.check()
            if position.free:
                options = self._options(position, copies, is_free, ranking)
                stack.append(_Choice(position, options, found, self.effort))
                yield None
            elif all(map(int.__ge__, copies, self._least)):
                self.effort += len(laid)
                found += 1
                yield tuple(sorted(each.placement for each in laid if each.placement))
            option = None
            while stack and option is None:
                if len(laid) == len(stack):
                    _mark(laid.pop(), -1, copies, is_free)
                if (option := next(stack[-1].untried, None)) is None:
                    spent = stack.pop()
                    if spent.found == found:
                        self._remember(spent.position)
            if option is None:
                return
            laid.append(option)
            _mark(option, 1, copies, is_free)
            position = self._after(self._shortened(stack[-1]), option, copies)

    def _after(self, position: _Position, option: Option, copies: list[int]) -> _Position:
        masks, alive, free, used, excess, reach = position
        kind = option.kind
        gone = masks.of_kind[kind] if copies[kind] == self._most[kind] else 0
        for cell in option.cells:
            gone |= masks.on_cell[cell]
            free ^= 1 << cell
        excess, reach = excess - option.excess, reach - self._swings[kind]
        if abs(excess) > reach:
            gone = alive
        elif abs(excess) == reach:  # Every piece that is left must lean the right way.
            gone |= masks.dark if excess > 0 else masks.light
        return _Position(masks, alive & ~gone, free, used + self._units[kind], excess, reach)

    def _options(
        self, position: _Position, copies: list[int], is_free: bytearray, ranking: Ranking | None
    ) -> Iterator[Option]:
        """The options of the cell or piece that has the fewest, if every piece has a place."""
        masks, alive = position.masks, position.alive
        self.effort += 8
        if (position.free, position.used) in self._dead:
            return iter(())
        size = len(masks.options)
        best, fewest, looked = 0, size + 1, 0
        compared = max(4, _MOST_COMPARED // max(size, 20_000))
        for mask in islice(compress(masks.on_cell, is_free), compared):
            looked += 1
            if (count := (there := mask & alive).bit_count()) < fewest:
                best, fewest = there, count
                if count < 2:
                    break
        for kind, mask in enumerate(masks.of_kind if fewest else ()):
            if copies[kind] < self._least[kind]:
                looked += 1
                there, last = mask & alive, copies[kind] + 1 == self._most[kind]
                if not there or (ranking and last and there.bit_count() < fewest):
                    best, fewest = there, there.bit_count()
        self.effort += looked * (0.15 + size / 12_000)
        options = map(masks.options.__getitem__, bits(best))
        if ranking is None or fewest < 2:
            return options
        self.effort += fewest * (2 + size / 6000)
        return iter(sorted(options, key=lambda option: ranking(option, position.free)))

    def _shortened(self, choice: _Choice) -> _Position:
        """Its position, with shorter masks once the search from it has cost more than they do."""
        masks, alive = choice.position[:2]
        size, spent = len(masks.options), self.effort - choice.effort
        if size >= _LONG and spent > self._cells:
            left = alive.bit_count()
            cost = _EFFORT_TO_MASK * left + self._cells
            if left <= size * _THINNED and spent > cost:
                masks = Masks(masks.chosen(alive), self._cells, len(self._least), self._control)
                choice.position = choice.position._replace(masks=masks, alive=masks.every)
                self.effort += cost
        return choice.position

    def _remember(self, position: _Position) -> None:
        if len(self._dead) >= self._room:
            self._dead.clear()
        self._dead.add((position.free, position.used))


def _mark(option: Option, change: int, copies: list[int], is_free: bytearray) -> None:
    """Notes that an option was laid, or with a `change` of -1 that it was taken up."""
    copies[option.kind] += change
    for cell in option.cells:
        is_free[cell] = change < 0
