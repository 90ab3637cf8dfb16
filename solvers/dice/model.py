"""Dice puzzles as saved values.

Glossary
    spot     a place for one die: (x, y, z), with x east, y north and z up from 0 on the table
    face     one of the six directions in which a die looks: top, bottom, south, ...
    side     one of a die's own six sides, named by the pips that an ordinary die has there
    turn     one of the 24 orientations of a die: its sides on top and to the south
    showing  a face shows unless it touches another die or the table
    layer    the dice at one height
    kit      the dice that a puzzle has: each is the standard die with other numbers on its sides
    look     the number on each face of a die as it lies
    given    a face whose number belongs to the puzzle
    site     one face of one spot, as rules know it: (face, x, y, z)
    piece    what is laid: a die or, where the numbers are not known, a number written on a face
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import permutations
from typing import NamedTuple, TypeAlias, get_args

from msgspec.structs import astuple, force_setattr

from solvers.core.document import Document
from solvers.core.values import Value
from solvers.core.words import counted
from solvers.dice.cards import FacesDiffer, OppositeQuestion, Views
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.formulas import Ask, Best, Formula
from solvers.rules.cards.goals import Objective, PiecesLaid, ValueQuestion
from solvers.rules.groups import SideName, Site

Spot: TypeAlias = tuple[int, int, int]
Turn: TypeAlias = tuple[int, int]
Numbers: TypeAlias = tuple[int, int, int, int, int, int]

MAX_TOWER = 10**18
MAX_DICE = 1000  # in a heap, in a given shape, or laid by hand
MAX_TARGET = 10**20
MAX_NUMBER = 99
MAX_UNKNOWN = 64  # dice whose numbers are not known
QUERY = "?"  # A region of this name marks the faces that are asked about.
REACH = 1000  # The table reaches so many places each way from its middle.

ORDINARY: Numbers = (1, 2, 3, 4, 5, 6)

# Opposite faces are neighbours in this order, so `face ^ 1` is the opposite of `face`.
TOP, BOTTOM, SOUTH, NORTH, EAST, WEST = range(6)
FACE_NAMES: tuple[SideName, ...] = ("top", "bottom", "south", "north", "east", "west")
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
    NONE = "none"  # only the rules count


class Hand(StrEnum):
    RIGHT = "right"
    LEFT = "left"
    EITHER = "either"  # all the dice are alike, of a hand that is not known


class Lie(NamedTuple):
    """Which die of the kit it is and how it is turned, without a spot."""

    turn: Turn
    which: int = 0

    def at(self, spot: Spot) -> "Die":
        return Die(spot, *self.turn, which=self.which)


class Die(Value, frozen=True):
    """A die at a spot. In a tall tower it stands for a column of `repeat` dice turned alike."""

    at: Spot
    top: int
    south: int
    repeat: int = 1
    which: int = 0  # its index in the puzzle's kit

    @property
    def lie(self) -> Lie:
        return Lie((self.top, self.south), self.which)

    @property
    def turn(self) -> Turn:
        return (self.top, self.south)

    def pips(self, numbers: Numbers = ORDINARY) -> tuple[int, ...]:
        """The number on each face."""
        return tuple(numbers[side - 1] for side in TURNS[self.top, self.south])


class Written(NamedTuple):
    """A number that is written on a face, in a puzzle whose numbers are not known."""

    at: Spot
    side: SideName
    value: int

    @property
    def site(self) -> Site:
        return site_of(self.at, FACE_NAMES.index(self.side))


class Faces(Value, frozen=True):
    top: int
    bottom: int
    south: int
    north: int
    east: int
    west: int


class OwnDie(Value, frozen=True):
    faces: Faces
    at: Spot | None = None  # if its place is fixed

    @property
    def numbers(self) -> Numbers:
        top, bottom, south, north, east, west = astuple(self.faces)
        return top, south, east, west, north, bottom


class Given(Value, frozen=True):
    at: Spot
    side: SideName
    value: int

    @property
    def site(self) -> Site:
        return site_of(self.at, FACE_NAMES.index(self.side))


class FaceRegion(Value, frozen=True):
    name: str
    faces: tuple[tuple[int, int, int, SideName], ...] = ()  # in reading order

    @property
    def sites(self) -> tuple[Site, ...]:
        return tuple((FACE_NAMES.index(side), x, y, z) for x, y, z, side in self.faces)


class _Colours(dict[str, str]):
    """A dict that can be hashed, since a puzzle must be hashable and the file has an object."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


_Goal: TypeAlias = Objective | PiecesLaid | ValueQuestion | OppositeQuestion
Rule: TypeAlias = Condition | Comparison | Views | FacesDiffer | _Goal | Formula | Best | Ask
RULE_KINDS: tuple[type[Rule], ...] = get_args(Rule)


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
    may_be_empty: bool = False  # whether a place with no given face may stay without a die
    numbers: Numbers = ORDINARY  # on sides 1 to 6
    hand: Hand = Hand.RIGHT
    dice: tuple[OwnDie, ...] = ()  # in place of `numbers` and `hand`
    values: tuple[int, ...] = ()  # In place of those three: any face may have any of these.
    colours: dict[str, str] | None = None  # these numbers are drawn as colours
    shown: tuple[Given, ...] = ()
    regions: tuple[FaceRegion, ...] = ()
    rules: tuple[Rule, ...] = ()
    up_to_symmetry: bool = False  # whether a solution is the same one when the shape is turned
    ignore_unread: bool = False  # whether layouts that no rule can tell apart count as one

    def __post_init__(self) -> None:
        if self.colours is not None:
            force_setattr(self, "colours", _Colours(self.colours) or None)

    @property
    def is_teaser(self) -> bool:
        """Whether the puzzle is about more than the visible pips of like dice."""
        special = self.rules or self.shown or self.dice or self.values or self.may_be_empty
        return bool(special) or self.goal is Goal.NONE

    def numbers_of(self, which: int) -> Numbers:
        if self.dice:
            return self.dice[which].numbers
        one, two, three, four, five, six = self.numbers
        mirrored = which or self.hand is Hand.LEFT
        return (one, two, four, three, five, six) if mirrored else self.numbers

    @property
    def kit(self) -> tuple[Numbers, ...]:
        return tuple(map(self.numbers_of, range(len(self.dice) or 1 + (self.hand is Hand.EITHER))))

    def look(self, die: Die) -> tuple[int, ...]:
        return die.pips(self.numbers_of(die.which))

    @property
    def size(self) -> int:
        """How many dice a solution has, pinned ones included."""
        return len(self.spots) if self.count is None else self.count


class DiceMarks(Value, frozen=True):
    numerals: bool = False  # instead of pips


Dice: TypeAlias = tuple[Die, ...]
Piece: TypeAlias = Die | Written
Pieces: TypeAlias = tuple[Piece, ...]
PartLook: TypeAlias = tuple[int | None, ...]  # a look in which some faces may be blank
DiceDocument: TypeAlias = Document[DicePuzzle, Piece, DiceMarks]


@dataclass(frozen=True)
class Found:
    """What a search found, and the pips that it believes to show."""

    dice: Dice
    pips: int
    proven: bool = True


def document_of(puzzle: DicePuzzle) -> DiceDocument:
    return Document(kind="dice", puzzle=puzzle, marks=DiceMarks())


def dice_in(pieces: Iterable[Piece]) -> Dice:
    return tuple(piece for piece in pieces if isinstance(piece, Die))


def written_in(pieces: Iterable[Piece]) -> tuple[Written, ...]:
    return tuple(piece for piece in pieces if isinstance(piece, Written))


def written_on(site: Site, value: int) -> Written:
    return Written(spot_of(site), FACE_NAMES[site[0]], value)


def looks_on(puzzle: DicePuzzle, pieces: Pieces) -> dict[Spot, PartLook]:
    """The look of each laid die or, where the numbers are not known, what each place has so far."""
    if not puzzle.values:
        return {die.at: puzzle.look(die) for die in puzzle.pinned + dice_in(pieces)}
    known = {given.site: given.value for given in puzzle.shown}
    known |= {each.site: each.value for each in written_in(pieces)}
    return {spot: tuple(map(known.get, sites_of(spot))) for spot in puzzle.spots}


def beside(spot: Spot, face: int) -> Spot:
    dx, dy, dz = NORMALS[face]
    return (spot[0] + dx, spot[1] + dy, spot[2] + dz)


def upwards(spot: Spot) -> Spot:
    """A sort key for the order of building: layer by layer, from the back."""
    return (spot[2], -spot[1], spot[0])


def dice_count(count: int) -> str:
    return counted(count, "die", "dice")


def place_name(spot: Spot) -> str:
    """A spot in words, counted from 1 as in the window's labels."""
    return f"column {spot[0] + 1}, row {spot[1] + 1}, layer {spot[2] + 1:,}"


def site_of(spot: Spot, face: int) -> Site:
    return (face, *spot)


def sites_of(spot: Spot) -> tuple[Site, ...]:
    return tuple(site_of(spot, face) for face in range(6))


def opposite(site: Site) -> Site:
    return (site[0] ^ 1, *site[1:])


def spot_of(site: Site) -> Spot:
    return site[1], site[2], site[3]


def face_name(site: Site) -> str:
    return f"the {FACE_NAMES[site[0]]} face at {place_name(spot_of(site))}"
