"""Dice puzzles as saved values.

Glossary
    spot     a place for one die: (x, y, z), with x east, y north and z up from 0 on the table
    face     one of the six directions in which a die looks: top, bottom, south, ...
    side     one of a die's own six sides, named by the pips that an ordinary die has there
    turn     one of the 24 orientations of a die: its sides on top and to the south
    showing  a face shows unless it touches another die or the table
    layer    the dice at one height
"""

from dataclasses import dataclass
from enum import StrEnum
from itertools import permutations
from typing import TypeAlias

from solvers.core.document import Document, Value
from solvers.core.words import counted

Spot: TypeAlias = tuple[int, int, int]
Turn: TypeAlias = tuple[int, int]
Numbers: TypeAlias = tuple[int, int, int, int, int, int]

MAX_TOWER = 10**18
MAX_DICE = 1000  # in a heap, in a given shape, or laid by hand
MAX_TARGET = 10**20
MAX_NUMBER = 99
REACH = 1000  # of the table, from its middle

ORDINARY: Numbers = (1, 2, 3, 4, 5, 6)

# Opposite faces are neighbours in this order, so `face ^ 1` is the opposite of `face`.
TOP, BOTTOM, SOUTH, NORTH, EAST, WEST = range(6)
FACE_NAMES = ("top", "bottom", "south", "north", "east", "west")
NORMALS: tuple[Spot, ...] = ((0, 0, 1), (0, 0, -1), (0, -1, 0), (0, 1, 0), (1, 0, 0), (-1, 0, 0))
# Where each side of the standard right-handed die looks before it is turned.
SIDE_NORMALS = dict(zip((1, 6, 2, 5, 3, 4), NORMALS, strict=True))


def cross(a: Spot, b: Spot) -> Spot:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def _turns() -> dict[Turn, tuple[int, ...]]:
    # East is top × south however the die lies, which is what rules out its mirror image.
    side_of = {normal: side for side, normal in SIDE_NORMALS.items()}
    turns: dict[Turn, tuple[int, ...]] = {}
    for top, south in permutations(ORDINARY, 2):
        if top + south != 7:
            east = side_of[cross(SIDE_NORMALS[top], SIDE_NORMALS[south])]
            turns[top, south] = (top, 7 - top, south, 7 - south, east, 7 - east)
    return turns


TURNS = _turns()  # the side on each face


class Shape(StrEnum):
    TOWER = "tower"
    FREE = "free"
    GIVEN = "given"  # "My shape" in the window


class Goal(StrEnum):
    MOST = "most"
    FEWEST = "fewest"
    EXACTLY = "exactly"


class Die(Value, frozen=True):
    """A die at a spot. In a tall tower it stands for a column of `repeat` dice turned alike."""

    at: Spot
    top: int
    south: int
    repeat: int = 1

    @property
    def turn(self) -> Turn:
        return (self.top, self.south)

    def pips(self, numbers: Numbers = ORDINARY) -> tuple[int, ...]:
        """The number on each face."""
        return tuple(numbers[side - 1] for side in TURNS[self.top, self.south])


class DicePuzzle(Value, frozen=True, kw_only=True):
    shape: Shape
    count: int | None = None  # N, for a tower or a free heap
    target: int | None = None  # X
    # The rest belongs to a given shape.
    spots: tuple[Spot, ...] = ()
    pinned: tuple[Die, ...] = ()
    glued: bool = False
    table: bool = True
    goal: Goal = Goal.MOST
    matching: bool = False
    numbers: Numbers = ORDINARY  # on sides 1 to 6

    @property
    def size(self) -> int:
        """How many dice a solution has, pinned ones included."""
        return len(self.spots) if self.count is None else self.count


class DiceMarks(Value, frozen=True):
    """Dice take no pencil marks."""


Dice: TypeAlias = tuple[Die, ...]
DiceDocument: TypeAlias = Document[DicePuzzle, Die, DiceMarks]


@dataclass(frozen=True)
class Found:
    """What a search found, and the pips that it believes to show."""

    dice: Dice
    pips: int
    proven: bool = True


def document_of(puzzle: DicePuzzle) -> DiceDocument:
    return Document(kind="dice", puzzle=puzzle, marks=DiceMarks())


def beside(spot: Spot, face: int) -> Spot:
    dx, dy, dz = NORMALS[face]
    return (spot[0] + dx, spot[1] + dy, spot[2] + dz)


def upwards(spot: Spot) -> Spot:
    """A sort key for the order of building: layer by layer, from the back."""
    return (spot[2], -spot[1], spot[0])


def dice_count(count: int) -> str:
    return counted(count, "die", "dice")


def place_name(spot: Spot) -> str:
    """As the window's labels have it: everything is counted from 1."""
    return f"column {spot[0] + 1}, row {spot[1] + 1}, layer {spot[2] + 1:,}"
