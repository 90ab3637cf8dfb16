"""The best way to turn one die, given which of its faces show. The checker does not use this."""

from collections.abc import Container, Iterable
from functools import lru_cache

from solvers.dice.model import (
    BOTTOM,
    ORDINARY,
    TURNS,
    Dice,
    Die,
    Numbers,
    Spot,
    Turn,
    beside,
    upwards,
)


def open_faces(spot: Spot, spots: Container[Spot], table: bool = True) -> tuple[int, ...]:
    covered = BOTTOM if table and spot[2] == 0 else None
    return tuple(face for face in range(6) if face != covered and beside(spot, face) not in spots)


def worth(turn: Turn, faces: Iterable[int], numbers: Numbers = ORDINARY) -> int:
    sides = TURNS[turn]
    return sum(numbers[sides[face] - 1] for face in faces)


@lru_cache(maxsize=1024)
def choices(faces: tuple[int, ...], numbers: Numbers = ORDINARY) -> dict[int, Turn]:
    """One turn for each total that these faces can show."""
    return {worth(turn, faces, numbers): turn for turn in reversed(TURNS)}


def best_turn(faces: tuple[int, ...]) -> Turn:
    options = choices(faces)
    return options[max(options)]


def is_best(turn: Turn, faces: tuple[int, ...]) -> bool:
    return worth(turn, faces) == max(choices(faces))


def filled(spots: set[Spot], laid: Dice = ()) -> Dice:
    """The laid dice, and then an ordinary die at its best on each other spot."""
    empty = sorted(spots.difference(die.at for die in laid), key=upwards)
    return laid + tuple(Die(spot, *best_turn(open_faces(spot, spots))) for spot in empty)
