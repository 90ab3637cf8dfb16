"""What every puzzle on a flat board has, as it is saved."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, Protocol, Self, TypeAlias, TypeVar

from solvers.board.geometry import Cells
from solvers.core.document import Document
from solvers.core.values import Value
from solvers.rules.cards.base import Card
from solvers.rules.groups import Cell, RegionShape

CELL: Final = "#"
HOLE: Final = "."


class Region(Value, frozen=True):
    """Named cells. An area is read in reading order; a path or a ring in the order drawn."""

    name: str
    cells: Cells = ()
    shape: RegionShape = "area"


class FlatPlacement(Protocol):
    """One piece as it lies on the board."""

    @property
    def cells(self) -> Cells:
        """The cells that it covers, in reading order."""

    @property
    def values(self) -> tuple[int, ...]:
        """What the rules read on each of its cells."""

    def carried(self, move: Callable[[Cell], Cell]) -> Self:
        """The same piece, with each of its cells where `move` takes it."""


class FlatPuzzle(Value, frozen=True, kw_only=True):
    board: tuple[str, ...]  # Each row is a string, in which any sign but HOLE is a cell.

    if TYPE_CHECKING:
        # Each family declares these among its own fields, since their order is part of its files.
        use_all: bool
        may_be_empty: bool
        pins: tuple[FlatPlacement, ...]
        regions: tuple[Region, ...]
        rules: tuple[Card, ...]
        up_to_symmetry: bool

    @property
    def rows(self) -> int:
        return len(self.board)

    @property
    def columns(self) -> int:
        return len(self.board[0]) if self.board else 0

    def contains(self, place: Cell) -> bool:
        """Whether the place is inside the board's rectangle, as a cell or as a hole."""
        return 0 <= place[0] < self.rows and 0 <= place[1] < self.columns

    def has(self, cell: Cell) -> bool:
        return self.contains(cell) and self.board[cell[0]][cell[1]] != HOLE

    def sign(self, place: Cell) -> str:
        return self.board[place[0]][place[1]] if self.contains(place) else HOLE


class FlatMarks(Value, frozen=True):
    if TYPE_CHECKING:
        hidden_regions: tuple[str, ...]  # They are not drawn, though their rules apply.


FlatDocument: TypeAlias = Document[FlatPuzzle, FlatPlacement, FlatMarks]

# Shared code gives back the same family's puzzle, placement or document as it was given.
Puzzle = TypeVar("Puzzle", bound=FlatPuzzle)
Placement = TypeVar("Placement", bound=FlatPlacement)
Marks = TypeVar("Marks", bound=FlatMarks)
Flat = TypeVar("Flat", bound=FlatDocument)
