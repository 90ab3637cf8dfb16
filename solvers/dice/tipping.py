"""Quarter turns of one die."""

from collections.abc import Mapping

from solvers.dice.model import BOTTOM, EAST, NORTH, SOUTH, TOP, TURNS, WEST, Numbers, Turn

# The faces whose sides come to the top and to the south when a die is tipped towards a face.
_TIPS = {NORTH: (SOUTH, BOTTOM), SOUTH: (NORTH, TOP), EAST: (WEST, SOUTH), WEST: (EAST, SOUTH)}


def tipped(turn: Turn, towards: int) -> Turn:
    top, south = _TIPS[towards]
    return TURNS[turn][top], TURNS[turn][south]


def spun(turn: Turn, clockwise: bool = True) -> Turn:
    """The turn after a quarter spin on the spot, as seen from above."""
    return turn[0], TURNS[turn][EAST if clockwise else WEST]


def wound(turn: Turn, face: int) -> Turn:
    """The turn after a quarter turn clockwise about one face, as seen from outside it."""
    if face in (TOP, BOTTOM):
        return spun(turn, clockwise=face == TOP)
    return tipped(turn, {SOUTH: EAST, EAST: NORTH, NORTH: WEST, WEST: SOUTH}[face])


def brought_up(turn: Turn, face: int) -> Turn:
    """The turn after tipping the die so that the side on that face comes to the top."""
    if face in (TOP, BOTTOM):
        return turn if face == TOP else tipped(tipped(turn, EAST), EAST)
    return tipped(turn, face ^ 1)


def next_turn(turn: Turn, step: int = 1) -> Turn:
    """Steps through all 24 turns: four spins with each side on top."""
    order = list(TURNS)
    return order[(order.index(turn) + step) % len(order)]


def rolled(turn: Turn, face: int, towards: int) -> Turn:
    """The turn after a quarter turn that carries the side on one face to a neighbouring face."""
    (axle,) = {0, 2, 4} - {face & ~1, towards & ~1}
    was = TURNS[turn]
    return next(
        t for t, now in TURNS.items() if (now[towards], now[axle]) == (was[face], was[axle])
    )


def showing(turn: Turn, numbers: Numbers, face: int, number: int, kept: Mapping[int, int]) -> Turn:
    """The turn with one of the die's numbers on a face.

    It has as many as it can of the numbers to be `kept` on other faces, and else changes least.
    """

    def matches(each: Turn, asked: Mapping[int, int]) -> int:
        return sum(numbers[TURNS[each][at] - 1] == shown for at, shown in asked.items())

    now = {at: numbers[side - 1] for at, side in enumerate(TURNS[turn])}
    fitting = (each for each in TURNS if matches(each, {face: number}))
    return max(fitting, key=lambda each: (matches(each, kept), matches(each, now)))
