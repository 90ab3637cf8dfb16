"""Depth-first search over small covers, with the open slots as the bits of one integer."""

from collections.abc import Iterator

from solvers.core.bits import bits
from solvers.core.control import Control
from solvers.dominoes.number_grids.cover import Cover, SlotLayout

MOST_SLOTS = 1500  # above this, dead ends are found too late and the masks grow quadratically
_EFFORT = 120_000  # branches times slots that may pass without a solution


class Lost(Exception):
    """The search met too many dead ends in a row: an engine that learns will do better."""


def layouts(cover: Cover, control: Control) -> Iterator[SlotLayout]:
    """Every solution once. Raises `Lost` after too many branches without one."""
    options = [0] * cover.size
    bit = 1
    for first, second, domino in cover.items:
        options[first] |= bit
        options[second] |= bit
        options[domino] |= bit
        bit <<= 1
    items, slots, required = cover.items, cover.slots, cover.required
    choices = options[:required][::-1]  # dominoes first, since they have the fewest options
    # A laid slot stays alive, as the one option of its items, so an item without options always
    # means a dead end. Only the items that have just lost a slot are looked at again.
    stack = [(bit - 1, 0, list(range(required)))]
    branches, patience = 0, _EFFORT // (len(slots) + 1)
    while stack:
        control.check()
        branches += 1
        if branches > patience:
            raise Lost
        alive, laid, pending = stack.pop()
        for item in pending:
            left = options[item] & alive
            if left.bit_count() > 1 or left & laid or item >= required:
                continue
            if not left:
                break
            first, second, domino = items[left.bit_length() - 1]
            gone = ((options[first] | options[second] | options[domino]) & alive) ^ left
            alive ^= gone
            laid |= left
            while gone:
                slot = gone.bit_length() - 1
                gone ^= 1 << slot
                pending.extend(items[slot])
        else:
            fewest = _fewest(choices, alive, laid)
            if not fewest:
                branches = 0
                yield tuple([slots[slot] for slot in bits(laid)])
            touched = [item for slot in bits(fewest) for item in items[slot]]
            for slot in bits(fewest):
                stack.append((alive & ~fewest | 1 << slot, laid, touched.copy()))


def _fewest(choices: list[int], alive: int, laid: int) -> int:
    """The options of the open item that has the fewest; 0 if none is open."""
    fewest = 0
    for options in choices:
        if not options & laid:
            left = options & alive
            if left.bit_count() == 2:
                return left
            if not fewest or left.bit_count() < fewest.bit_count():
                fewest = left
    return fewest
