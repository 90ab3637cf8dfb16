"""Depth-first search over small covers, with the open slots as the bits of one integer."""

from collections.abc import Iterator

from solvers.control import Control
from solvers.dominoes.grids.cover import Cover, Layout

MOST_SLOTS = 800  # above this, dead ends are found too late and the masks grow quadratically
_EFFORT = 30_000  # branches times slots that may pass without a solution


class Lost(Exception):
    """The search met too many dead ends in a row: an engine that learns will do better."""


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def layouts(cover: Cover, control: Control) -> Iterator[Layout]:
    """Every solution once. Raises `Lost` after too many branches without one."""
    options = [0] * cover.size
    bit = 1
    for first, second, domino in cover.items:
        options[first] |= bit
        options[second] |= bit
        options[domino] |= bit
        bit <<= 1
    items, slots = cover.items, cover.slots
    # Dominoes come first, since they have the fewest options. A laid slot stays alive, as the one
    # option of its items, so an item without options always means a dead end.
    stack = [(bit - 1, 0, options[: cover.required][::-1])]
    branches, patience = 0, _EFFORT // (len(slots) + 1)
    while stack:
        control.check()
        branches += 1
        if branches > patience:
            raise Lost
        alive, laid, open_items = stack.pop()
        before = None
        while alive and before != laid:
            before, waiting, open_items = laid, open_items, []
            for item in waiting:
                left = item & alive
                if left & (left - 1):
                    open_items.append(item)
                elif not left:
                    alive = 0
                    break
                elif not left & laid:
                    first, second, domino = items[left.bit_length() - 1]
                    alive = alive & ~(options[first] | options[second] | options[domino]) | left
                    laid |= left
        if not alive and cover.required:
            continue
        if not open_items:
            branches = 0
            yield tuple([slots[slot] for slot in bits(laid)])
            continue
        fewest = min([item & alive for item in open_items], key=int.bit_count)
        for slot in bits(fewest):
            stack.append((alive & ~fewest | 1 << slot, laid, open_items))
