"""A grid as an exact-cover problem, and the linear-time work that shrinks one."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from solvers.core.control import Control
from solvers.dominoes.number_grids.grid import Grid, Slot

SlotLayout: TypeAlias = tuple[Slot, ...]

_CHECK_EVERY = 1024


@dataclass(frozen=True)
class Cover:
    """Slots and their items, cells first. Items from `required` on are optional dominoes."""

    slots: Sequence[Slot]
    items: Sequence[tuple[int, int, int]]  # of each slot: its two cells and its domino
    cells: int
    required: int
    size: int

    def options(self) -> list[list[int]]:
        """The slots that use each item."""
        options: list[list[int]] = [[] for _ in range(self.size)]
        for slot, (first, second, domino) in enumerate(self.items):
            options[first].append(slot)
            options[second].append(slot)
            options[domino].append(slot)
        return options

    def only(self, kept: Sequence[int]) -> "Cover":
        """The same items with fewer slots."""
        slots, items = [self.slots[slot] for slot in kept], [self.items[slot] for slot in kept]
        return Cover(slots, items, self.cells, self.required, self.size)


def cover_of(grid: Grid, control: Control) -> Cover:
    pips, walls = grid.pips, grid.walls
    numbers = {cell: number for number, cell in enumerate(pips)}
    dominoes = {domino: number for number, domino in enumerate(grid.dominoes, len(pips))}
    slots, items = [], []
    for number, (cell, pip) in enumerate(pips.items()):
        if not number % _CHECK_EVERY:
            control.check()
        row, column = cell
        for partner in (row, column + 1), (row + 1, column):
            other = pips.get(partner)
            if other is None or (walls and (cell, partner) in walls):
                continue
            domino = dominoes.get((pip, other) if pip >= other else (other, pip))
            if domino is not None:
                slots.append((cell, partner))
                items.append((number, numbers[partner], domino))
    size = len(pips) + len(dominoes)
    return Cover(slots, items, len(pips), size if grid.needs_whole_set else len(pips), size)


def simplify(cover: Cover, control: Control) -> tuple[SlotLayout, list[Cover]] | None:
    """The slots that are forced and the independent parts that remain; None if none can exist.

    One rule does it all: if a required item has one option, or two that share another item, then
    the items that they share have no further options.
    """
    items, required = cover.items, cover.required
    options = cover.options()
    pending = [item for item in range(required) if len(options[item]) <= 2]
    settled = bytearray(cover.size)
    forced = []
    for visits, item in enumerate(pending):
        if not visits % _CHECK_EVERY:
            control.check()
        if settled[item]:
            continue
        own = options[item]
        if not own:
            return None
        one, other = own[0], own[-1]
        for shared in items[one]:
            if one == other:
                settled[shared] = True
            elif shared == item or shared not in items[other]:
                continue
            rivals, options[shared] = options[shared], own.copy()
            for slot in rivals:
                if slot != one and slot != other:
                    for loser in items[slot]:
                        if loser != shared:
                            left = options[loser]
                            left.remove(slot)
                            if len(left) <= 2 and loser < required:
                                pending.append(loser)
            if one != other and len(rivals) > 2 and shared < required:
                pending.append(shared)
        if one == other:
            forced.append(cover.slots[one])
    parts = [_part(cover, slots) for slots in _connected(cover, options, settled, control)]
    return tuple(forced), sorted(parts, key=lambda part: len(part.slots))


def _connected(
    cover: Cover, options: list[list[int]], seen: bytearray, control: Control
) -> Iterator[list[int]]:
    visits = 0
    for start in range(cover.cells):
        if seen[start]:
            continue
        seen[start] = True
        reached, slots = [start], set()
        for item in reached:
            visits += 1
            if not visits % _CHECK_EVERY:
                control.check()
            for slot in options[item]:
                slots.add(slot)
                for other in cover.items[slot]:
                    if not seen[other]:
                        seen[other] = True
                        reached.append(other)
        yield sorted(slots)


def _part(cover: Cover, slots: list[int]) -> Cover:
    chosen = cover.only(slots)
    used = sorted(set().union(*chosen.items))
    number = {item: place for place, item in enumerate(used)}
    return Cover(
        chosen.slots,
        [(number[first], number[second], number[domino]) for first, second, domino in chosen.items],
        bisect_left(used, cover.cells),
        bisect_left(used, cover.required),
        len(used),
    )
