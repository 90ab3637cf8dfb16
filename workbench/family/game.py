"""A puzzle as a web page plays it: pieces, where they may lie, and each check as a tree.

The page's script knows no family. It lays pieces where a `Game` allows, and evaluates its trees.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeAlias

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from solvers.core.document import Placement
from solvers.rules.expressions import AllOf, Node, equals
from solvers.rules.groups import Cell
from solvers.rules.numbers import TestName
from workbench.painting.frame import AnyFrame
from workbench.painting.theme import Theme

Squares: TypeAlias = Mapping[Cell, str]  # It has the sign that a piece shows on each of its cells.


class Stocked(Node, frozen=True):
    """False once a piece is used too often, and true of a full board that has all it must."""


class Covered(Node, frozen=True):
    """True once these cells are covered, and unknown until then."""

    sites: tuple[Cell, ...]


class Pattern(Node, frozen=True):
    """The place, from 0, of the pattern that the cells show. It is undefined if none can fit."""

    sites: tuple[Cell, ...]
    patterns: tuple[str, ...]  # Each has one sign for each cell.


class Secret(Node, frozen=True):
    """Whether the cells show these signs, of which the page holds only a digest."""

    sites: tuple[Cell, ...]
    signs: str


def showing(squares: Squares, secret: bool = False) -> Any:
    """The truth that some cells show these signs."""
    cells, signs = tuple(squares), "".join(squares.values())
    pattern: Any = Pattern(cells, (signs,))
    return Secret(cells, signs) if secret else equals(pattern, 0)


class Tally(NamedTuple):
    """The pieces that a `PieceCount` counts: those wholly in some cells, or else the others."""

    cells: frozenset[Cell]
    pieces: frozenset[int] | None = None  # their places in `Game.pieces`; None for all
    outside: bool = False
    flat_only: bool = False
    touching: bool = False  # whether one of its cells there is enough


class Judged(NamedTuple):
    """One check as a tree. It holds only once what it `awaits` has a value too."""

    truth: Any
    awaits: Any = None


class Measured(NamedTuple):
    """A value to write down once the board gives it."""

    value: Any
    target: str = ""
    digits: int = 0  # It is filled up with zeros to this length.
    due: Any = AllOf(())  # It is written only while this truth holds.
    note: TestName | None = None  # The value gets this test's note, such as 80², if it passes.


class ValueLabel(NamedTuple):
    """A place for values. They cover what is painted there for the empty board."""

    rect: QRectF
    style: Literal["beside", "line", "tag", "side", "digit"]
    values: tuple[Measured, ...]
    name: str  # for a screen reader
    lead: str = ""


class GamePiece(NamedTuple):
    name: str
    squares: Squares  # as it lies in the tray
    least: int  # copies on a finished board, pinned ones included
    most: int
    letter: str = ""  # by which hints name it, unless its picture shows that


class Game(ABC, Generic[Placement]):
    """The game of one frame of a reader's copy, whose board is at the scene's origin."""

    rows: int
    columns: int
    cells: Sequence[Cell]
    pieces: Sequence[GamePiece]
    leaves_room = False
    turns = True
    turns_over = True
    joins_cells = False  # Whether two cells say which piece lies on them, as on a number grid.

    def __init__(self, frame: AnyFrame) -> None:
        self.frame = frame

    @abstractmethod
    def lying(self, placement: Placement) -> tuple[int | None, Squares]:
        """A placement's place in `pieces`, or None if it is not among them, and its squares."""

    def allows(self, cells: tuple[Cell, ...], signs: tuple[str, ...]) -> bool:
        """Whether a piece may lie on these free cells, which are in reading order."""
        return True

    def given(self, cell: Cell) -> int | None:
        """The value that a cell is known to have before a piece lies on it."""
        return None

    def value(self, sign: str) -> int:
        """What a sign counts as in the rules."""
        return 0

    def spoken(self, sign: str) -> str:
        return sign

    def about(self, cell: Cell) -> list[str]:
        """What the picture shows on a cell, for a screen reader."""
        return []

    @abstractmethod
    def judged(self) -> list[Judged]:
        """A tree for each of the frame's checks, in their order."""

    def tally(self, which: object) -> Tally:
        raise NotImplementedError("No rule of this family counts pieces.")

    @abstractmethod
    def score(self, best: tuple[Placement, ...]) -> tuple[Any, int]:
        """For a puzzle that seeks the best: the tree that ranks boards, and its value on `best`."""

    @abstractmethod
    def labels(self) -> list[ValueLabel]: ...

    @abstractmethod
    def paint_under(self, painter: QPainter, theme: Theme) -> None:
        """Paint what lies under the reader's pieces: the board, its givens and its pins."""

    @abstractmethod
    def paint_over(self, painter: QPainter, theme: Theme) -> None:
        """Paint what stays in sight over the reader's pieces."""

    @abstractmethod
    def paint_piece(self, painter: QPainter, squares: Squares, theme: Theme) -> None:
        """Paint one piece on its cells."""


AnyGame: TypeAlias = Game[Any]
