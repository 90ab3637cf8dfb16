"""The groups of cells that rules speak of."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count, product
from string import ascii_uppercase
from typing import Literal, NamedTuple, TypeAlias

from solvers.core.errors import PuzzleError
from solvers.core.values import Value
from solvers.core.words import listed, quoted

Site: TypeAlias = tuple[int, ...]
Cell: TypeAlias = tuple[int, int]  # a site on a flat board: its row and column

RegionShape = Literal["area", "path", "ring"]
GroupKind = (
    Literal["row", "column", "diagonal", "board", "side", "part", "block", "window"]
    | Literal["unused", "pair"]
    | RegionShape
)
SideName = Literal["top", "bottom", "south", "north", "east", "west"]
FacesName = Literal[SideName, "visible", "hidden", "touching"]

MAX_REGIONS = 1000
MAX_NAME = 40

SHAPE_NOUNS: dict[RegionShape, str] = {"area": "region", "path": "path", "ring": "ring"}


class Rectangle(Value, frozen=True):
    """Rows and columns count from 0, and all four bounds are inside."""

    top: int
    left: int
    bottom: int
    right: int

    def contains(self, cell: Cell) -> bool:
        return self.top <= cell[0] <= self.bottom and self.left <= cell[1] <= self.right

    def words(self, rows: int, columns: int) -> str:
        """The rectangle in words, `columns 8 to 14`, less any direction that spans the board."""
        spans = [("row", self.top, self.bottom, rows), ("column", self.left, self.right, columns)]
        return ", ".join(
            _span(noun, first, last)
            for noun, first, last, size in spans
            if (first, last) != (0, size - 1)
        )


class Groups(Value, frozen=True):
    """A union of groups, in the order of these fields, each cut down to `within`."""

    rows: bool = False
    columns: bool = False
    diagonals: bool = False
    board: bool = False
    regions: tuple[str, ...] = ()
    within: Rectangle | None = None
    sides: bool = False  # the four of each connected part of the board
    parts: bool = False
    blocks: tuple[int, int] | None = None  # their height and width
    windows: tuple[int, int] | None = None  # every block of this size, overlapping
    unused: bool = False  # the pips left in the tray, smallest first
    faces: tuple[FacesName, ...] = ()  # of dice, where `rows` and `columns` cut sides into lines

    @property
    def is_line(self) -> bool:
        """Whether these groups are just one row or one column."""
        box = self.within
        if box is not None and self == Groups(rows=True, within=box):
            return box.top == box.bottom
        return (
            box is not None and self == Groups(columns=True, within=box) and box.left == box.right
        )


class Group(NamedTuple):
    """One group of a particular board. Its cells are in the order that they are read."""

    name: str  # `column 3`, `region A`
    kind: GroupKind
    cells: tuple[Site, ...]
    part: int = 0  # a side is compared only with the others of its part, counted from 1
    faces: FacesName | None = None  # of dice: which faces it has, for that depends on empty places


TRAY = -1  # the row of the sites that stand for unused pips


def region_label(name: str) -> str:
    return name if len(name) <= 2 and name.isalnum() else quoted(name)


def _span(noun: str, first: int, last: int) -> str:
    if first == last:
        return f"{noun} {first + 1}"
    if first + 1 == last:
        return f"{noun}s {listed([first + 1, last + 1])}"
    return f"{noun}s {first + 1} to {last + 1}"


def region_names() -> Iterable[str]:
    """A to Z, then AA, AB and so on."""
    return ("".join(name) for size in count(1) for name in product(ascii_uppercase, repeat=size))


def validate_region_names(names: Sequence[str]) -> None:
    if len(names) > MAX_REGIONS:
        raise PuzzleError(f"A puzzle can have at most {MAX_REGIONS:,} regions.")
    for name, times in Counter(names).items():
        if not name.strip() or len(name) > MAX_NAME:
            raise PuzzleError(
                f"A region's name has from 1 to {MAX_NAME} letters, unlike {quoted(name)}."
            )
        if times > 1:
            raise PuzzleError(f"Two regions are named {quoted(name)}.")


def cell_name(cell: Site) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"
