"""Finds and counts the solutions of a number grid, handing each part to the engine that suits."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, islice, product

from solvers.core.control import Control, Stopped
from solvers.core.limits import MOST_COUNTED
from solvers.dominoes.number_grids import bitmask
from solvers.dominoes.number_grids.cover import Cover, SlotLayout, cover_of, simplify
from solvers.dominoes.number_grids.grid import Grid, Slot
from solvers.dominoes.number_grids.sweep import MOST_STATES, nth, sweep
from solvers.search import process

MOST_LISTED = 1_000_000  # solutions of one part, where the sweep cannot count them, unasked

_FEW_SLOTS = 250  # up to double-ten, searching at once is quicker than simplifying first
_FEW_STATES = 20_000
_FEW_SOLUTIONS = 500


@dataclass(frozen=True)
class Survey:
    layouts: list[SlotLayout]
    count: int
    exact: bool  # otherwise `count` is a lower bound
    always: frozenset[Slot] = frozenset()
    sometimes: frozenset[Slot] = frozenset()
    complete: bool = True  # whether no solution uses any other slot
    # If the count is exact, this gives the solution with a number, from 0.
    nth: Callable[[int, Control], SlotLayout] | None = None


def find(grid: Grid, limit: int, control: Control) -> list[SlotLayout]:
    """Up to `limit` solutions; fewer means that there are no others."""
    cover = cover_of(grid, control)
    if len(cover.slots) <= _FEW_SLOTS:
        try:
            return list(islice(bitmask.layouts(cover, control), limit))
        except bitmask.Lost:
            pass
    simplified = simplify(cover, control)
    return _combined(*simplified, limit, control) if simplified else []


def survey(grid: Grid, limit: int, control: Control, most_listed: float = MOST_LISTED) -> Survey:
    """Counts the solutions and sorts the slots. Once one is known, a stop only weakens claims."""
    simplified = simplify(cover_of(grid, control), control)
    layouts = _combined(*simplified, limit, control) if simplified else []
    if not simplified or not layouts:
        return Survey([], 0, exact=True)
    forced, parts = simplified
    counters = [_PartCount(part) for part in parts]
    try:
        for counter in counters:
            counter.count_quickly(control)
        for counter in counters:
            if not counter.exact:
                counter.count_slowly(control, most_listed)
    except Stopped:
        pass
    always, sometimes = set(forced), set()
    for counter in counters:
        rivals = Counter(chain.from_iterable(counter.seen))
        varying = {slot for slot in counter.seen if rivals[slot[0]] > 1}
        sometimes |= varying
        if counter.complete:
            always |= counter.seen - varying
    count = max(len(layouts), math.prod(counter.count for counter in counters))
    return Survey(
        layouts,
        min(count, MOST_COUNTED),
        exact=count <= MOST_COUNTED and all(counter.exact for counter in counters),
        always=frozenset(always),
        sometimes=frozenset(sometimes),
        complete=all(counter.complete for counter in counters),
        nth=partial(_nth, forced, counters) if all(counter.exact for counter in counters) else None,
    )


def _nth(
    forced: SlotLayout, counters: list["_PartCount"], number: int, control: Control
) -> SlotLayout:
    slots = list(forced)
    for counter in counters:
        number, own = divmod(number, counter.count)
        slots += counter.nth(own, control)
    return tuple(slots)


@dataclass
class _PartCount:
    """What is known so far about a part that has a solution."""

    part: Cover
    count: int = 1
    exact: bool = False
    seen: set[Slot] = field(default_factory=set)
    complete: bool = False
    nth: Callable[[int, Control], SlotLayout] = field(init=False)  # once it is exact

    def count_quickly(self, control: Control) -> None:
        if not self._sweep(control, _FEW_STATES):
            self._list(control, _FEW_SOLUTIONS)

    def count_slowly(self, control: Control, most_listed: float) -> None:
        """Counts without the slots that no solution uses, which usually splits the part up."""
        process.load(control)
        from solvers.dominoes.number_grids import sat

        control.report("Finding where the solutions differ")
        sat.collect_slots(self.part, control, self.seen)
        self.complete = True
        kept = [number for number, slot in enumerate(self.part.slots) if slot in self.seen]
        forced, parts = simplify(self.part.only(kept), control) or ((), [])
        pieces = [_PartCount(part) for part in parts]
        try:
            for piece in pieces:
                if not piece._sweep(control, MOST_STATES):
                    piece._list(control, most_listed)
        finally:
            self.count = max(self.count, math.prod(piece.count for piece in pieces))
            self.exact = all(piece.exact for piece in pieces)
            self.nth = partial(_nth, forced, pieces)

    def _sweep(self, control: Control, most_states: int) -> bool:
        if swept := sweep(self.part, control, most_states):
            self.count, self.seen, self.nth = swept.count, swept.possible, partial(nth, self.part)
            self.exact = self.complete = True
        return self.exact

    def _list(self, control: Control, most: float) -> None:
        starts = 0

        def take(number: int, layout: SlotLayout) -> bool:
            nonlocal starts
            starts += number == 1
            self.count = max(self.count, number)
            self.seen.update(layout)
            if not number % _FEW_SOLUTIONS:
                control.report(f"Counting: at least {number:,} solutions")
            return number < most

        self.exact = self.complete = _enumerate(self.part, control, take)
        self.nth = partial(_listed, self.part, starts > 1)


def _listed(part: Cover, lost: bool, wanted: int, control: Control) -> SlotLayout:
    """Solution number `wanted`, from the engine that listed them, since each has its own order."""
    found: list[SlotLayout] = []

    def take(number: int, layout: SlotLayout) -> bool:
        found[:] = [layout]
        return number <= wanted

    _enumerate(part, control, take, lost)
    return found[0]


def _combined(
    forced: SlotLayout, parts: list[Cover], limit: int, control: Control
) -> list[SlotLayout]:
    choices, total = [], 1
    for part in parts:
        choices.append(_first(part, -(-limit // total), control))
        total *= len(choices[-1])
        if not total:
            return []
    layouts = []
    for choice in islice(product(*choices), limit):
        control.check()
        layouts.append(tuple(chain(forced, *choice)))
    return layouts


def _first(part: Cover, most: int, control: Control) -> list[SlotLayout]:
    layouts: list[SlotLayout] = []

    def take(number: int, layout: SlotLayout) -> bool:
        layouts[number - 1 :] = [layout]
        return number < most

    _enumerate(part, control, take)
    return layouts


def _enumerate(
    part: Cover, control: Control, take: Callable[[int, SlotLayout], bool], lost: bool = False
) -> bool:
    """Hands over numbered solutions while `take` wants more. True if there are no others.

    The numbers start again from 1 if the first engine gives up.
    """
    if len(part.slots) <= bitmask.MOST_SLOTS and not lost:
        try:
            return all(take(*found) for found in enumerate(bitmask.layouts(part, control), 1))
        except bitmask.Lost:
            pass
    process.load(control)
    from solvers.dominoes.number_grids import sat

    return sat.enumerate_layouts(part, control, take)
