"""The tower: any number of dice on a base of at most 2×2.

Layers of 1, 2, 3 and 4 dice show at least 4, 6, 8 and 8 faces round their edge, so the fewest
faces show when every layer is full but the last, whose dice stand side by side.
"""

from collections.abc import Iterator
from itertools import combinations, pairwise, product
from typing import TypeAlias

from solvers.dice.model import REACH, Dice, Die, Found, upwards
from solvers.dice.stacking.turning import best_turn, choices, is_best, open_faces

Heights: TypeAlias = dict[tuple[int, int], int]
Stretch: TypeAlias = tuple[int, int, tuple[int, ...]]  # from, up to, the faces that show

_MOST_ONE_BY_ONE = 48  # in a taller tower one placement stands for a column of like dice
_BASE = ((0, 1), (1, 1), (0, 0), (1, 0))  # from the back, so that a gap in the top faces the user


def best_tower(count: int) -> Found:
    dice = complete_tower(count, ())
    assert dice is not None
    return Found(dice, most_pips(count))


def most_pips(count: int) -> int:
    heights = next(_towers(count, 0, 0))
    return sum(
        (high - low) * max(choices(faces))
        for column in heights
        for low, high, faces in _stretches(heights, column)
    )


def dice_needed(pips: int) -> int:
    """The smallest tower that shows this many. Each die added shows more."""
    low, high = 1, max(1, pips)
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if most_pips(middle) >= pips else (middle + 1, high)
    return low


def complete_tower(count: int, laid: Dice) -> Dice | None:
    """A best tower that begins with the laid dice, wherever on the table they are."""
    x, y, _ = laid[0].at if laid else (0, 0, 0)
    for west, south in product((x, x - 1), (y, y - 1)):
        for heights in _towers(count, west, south):
            if _fits(heights, laid):
                rest = _rest(heights, laid, count <= _MOST_ONE_BY_ONE)
                return laid + tuple(sorted(rest, key=lambda die: upwards(die.at)))
    return None


def _towers(count: int, west: int, south: int) -> Iterator[Heights]:
    """Each way to stand on one base with the fewest faces."""
    full, spare = divmod(count, 4)
    for last in combinations(_BASE, spare):
        diagonal = spare == 2 and last[0][0] != last[1][0] and last[0][1] != last[1][1]
        heights = {(west + x, south + y): full + ((x, y) in last) for x, y in _BASE}
        heights = {column: height for column, height in heights.items() if height}
        if not diagonal and all(max(abs(x), abs(y)) <= REACH for x, y in heights):
            yield heights


def _stretches(heights: Heights, column: tuple[int, int]) -> Iterator[Stretch]:
    """The parts of a column within which every die shows the same faces. The foot is one."""
    height = heights[column]
    edges = sorted({0, 1, max(0, height - 2), height - 1, height})
    for low, high in pairwise(edges):
        near = {
            (x, y, z) for (x, y), top in heights.items() for z in range(low - 1, min(top, low + 2))
        }
        yield low, high, open_faces((*column, low), near)


def _fits(heights: Heights, laid: Dice) -> bool:
    stretches = {column: list(_stretches(heights, column)) for column in heights}
    for die in laid:
        x, y, z = die.at
        if z + die.repeat > heights.get((x, y), 0):
            return False
        for low, high, faces in stretches[x, y]:
            if low < z + die.repeat and z < high and not is_best(die.turn, faces):
                return False
    return True


def _rest(heights: Heights, laid: Dice, one_by_one: bool) -> Iterator[Die]:
    for column in heights:
        taken = sorted((d.at[2], d.at[2] + d.repeat) for d in laid if d.at[:2] == column)
        for low, high, faces in _stretches(heights, column):
            turn = best_turn(faces)
            for start, end in [*taken, (high, high)]:
                gap = min(start, high) - low
                if gap > 0 and one_by_one:
                    yield from (Die((*column, low + step), *turn) for step in range(gap))
                elif gap > 0:
                    yield Die((*column, low), *turn, gap)
                low = max(low, end)
