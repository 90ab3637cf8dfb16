"""Shapes of glued dice, and ways to lay ordinary dice in them so that touching faces match."""

from collections.abc import Collection
from random import Random

from solvers.dice.kit import Look, looks_of
from solvers.dice.making.sight import readable
from solvers.dice.model import (
    EAST,
    NORMALS,
    NORTH,
    ORDINARY,
    SOUTH,
    TOP,
    WEST,
    Spot,
    beside,
    spot_of,
    upwards,
)

_LONGEST = (4, 5, 6)  # high, deep and wide: a larger shape is printed too small to read
_TOWARDS = (TOP, SOUTH, EAST)
_ARM_WEIGHTS = {TOP: 5, SOUTH: 5, EAST: 5, NORTH: 1, WEST: 1}


def new_shape(size: int, crossed: bool, chance: Random) -> tuple[Spot, ...]:
    """A shape in which every die can be seen: three lines `crossed` in one die, or else a path."""
    while True:
        shape = _cornered(_cross(size, chance) if crossed else _path(size, chance))
        if len(shape) == size and set(map(spot_of, readable(shape))) == shape:
            return tuple(sorted(shape, key=upwards))


def _cross(size: int, chance: Random) -> set[Spot]:
    arms = [0] * 6
    for _ in range(size - 1):
        # Reasoning runs along an arm only if its far end faces the reader, so most do.
        free = [face for face in _ARM_WEIGHTS if arms[face] + arms[face ^ 1] < _LONGEST[face // 2]]
        weights = [_ARM_WEIGHTS[face] + 4 * arms[face] * (face in _TOWARDS) for face in free]
        arms[chance.choices(free, weights)[0]] += 1
    return {
        (x * step, y * step, z * step)
        for (x, y, z), length in zip(NORMALS, arms, strict=True)
        for step in range(length + 1)
    }


def _path(size: int, chance: Random) -> set[Spot]:
    """Straight runs, each from the end of the last or now and then from another die."""
    spots = [(0, 0, 0)]
    for _ in range(4 * size):
        at, face = spots[-1] if chance.random() < 0.8 else chance.choice(spots), chance.randrange(6)
        for _ in range(chance.randint(1, 3)):
            at = beside(at, face)
            if len(spots) == size or at in spots or at[2] < 0 or not _fits([*spots, at]):
                break
            spots.append(at)
    return set(spots)


def _fits(spots: Collection[Spot]) -> bool:
    high, deep, wide = _LONGEST
    return all(x < wide and y < deep and z < high for x, y, z in _cornered(spots))


def _cornered(spots: Collection[Spot]) -> set[Spot]:
    west, south = min(spot[0] for spot in spots), min(spot[1] for spot in spots)
    return {(x - west, y - south, z) for x, y, z in spots}


def matching_looks(spots: Collection[Spot], chance: Random) -> dict[Spot, Look]:
    """A layout drawn by chance. Any shape has one, since a whole box of dice does."""
    order, looks = sorted(spots, key=upwards), dict[Spot, Look]()

    def lay(index: int) -> bool:
        if index == len(order):
            return True
        spot, every = order[index], list(looks_of(ORDINARY))
        near = [(face, looks[at]) for face in range(6) if (at := beside(spot, face)) in looks]
        for look in chance.sample(every, len(every)):
            if all(look[face] == other[face ^ 1] for face, other in near):
                looks[spot] = look
                if lay(index + 1):
                    return True
                del looks[spot]
        return False

    lay(0)
    return looks
