"""A jigsaw as it is saved.

Glossary
    square   one cell's worth of a piece: plain (`#`), a digit or a capital letter
    picture  the board's cells that take only one digit or letter
    look     the cells and squares of a piece, lying one way, in the top left corner
    kind     pieces that can be turned to look the same, and so are not told apart
    cut      a side between two cells, along which the picture was cut into pieces
"""

from collections.abc import Callable, Iterable, Mapping
from string import ascii_uppercase, digits
from typing import Final, Literal, TypeAlias, get_args

from solvers.board.geometry import Edge, corner_of, extent, shifted
from solvers.board.model import CELL, HOLE, FlatMarks, FlatPuzzle, Region
from solvers.board.motion import oriented
from solvers.core.colours import LETTERS
from solvers.core.document import Document
from solvers.core.values import Value
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.formulas import Ask, Best, Formula
from solvers.rules.cards.goals import Objective, PiecesLaid, ValueQuestion
from solvers.rules.groups import Cell

KIND: Final = "jigsaws"
MAX_SIDE: Final = 64
MAX_PIECES: Final = 500
PLAIN: Final = CELL
ANY: Final = "any"
SIGNS: Final = digits + ascii_uppercase  # In rules, a sign's value is its index here.
# These letters are saved. On screen a colour has the letter that it has in every family.
COLOURS: Final = {
    "B": "black",
    "W": "white",
    "R": "red",
    "O": "orange",
    "Y": "yellow",
    "G": "green",
    "U": "blue",
    "P": "violet",
}

Rows: TypeAlias = tuple[str, ...]
Turning: TypeAlias = Literal["none", "turn", "flip"]
Rule: TypeAlias = (
    Condition | Comparison | Objective | PiecesLaid | ValueQuestion | Formula | Best | Ask
)
RULE_KINDS: tuple[type[Rule], ...] = get_args(Rule)

_TURNS = [(turns, False) for turns in (0, 1, 3, 2)]
# A way is so many quarter turns clockwise, and whether the piece is turned over first.
WAYS: Final[dict[Turning, list[tuple[int, bool]]]] = {
    "none": _TURNS[:1],
    "turn": _TURNS,
    "flip": _TURNS + [(turns, True) for turns in (0, 2, 1, 3)],
}


class Placement(Value, frozen=True, order=True):
    """A piece as it lies. It names no piece of the list, so those that look alike are equal."""

    cells: tuple[Cell, ...]  # in reading order
    squares: str  # on those cells

    @classmethod
    def of(cls, squares: Iterable[tuple[Cell, str]]) -> "Placement":
        ordered = sorted(squares)
        return cls(tuple(cell for cell, _ in ordered), "".join(sign for _, sign in ordered))

    @property
    def shown(self) -> dict[Cell, str]:
        return dict(zip(self.cells, self.squares, strict=True))

    @property
    def look(self) -> "Placement":
        top, left = corner_of(self.cells)
        return self.moved(-top, -left)

    @property
    def values(self) -> tuple[int, ...]:
        return tuple(map(value_of, self.squares))

    def carried(self, move: Callable[[Cell], Cell]) -> "Placement":
        return Placement.of(zip(map(move, self.cells), self.squares, strict=True))

    def moved(self, down: int, right: int) -> "Placement":
        return Placement(shifted(self.cells, down, right), self.squares)

    def turned(self, turns: int, flipped: bool = False) -> "Placement":
        """The look of this piece after so many quarter turns, turned over first if `flipped`."""
        return Placement.of(zip(oriented(self.cells, turns, flipped), self.squares, strict=True))


class Piece(Value, frozen=True):
    rows: Rows
    copies: int | Literal["any"] = 1


Arrangement: TypeAlias = tuple[Placement, ...]


class Puzzle(FlatPuzzle, frozen=True, kw_only=True):
    pieces: tuple[Piece, ...] = ()
    turning: Turning = "turn"
    use_all: bool = True  # otherwise pieces may stay in the tray
    may_be_empty: bool = False  # whether a cell with no picture may stay uncovered
    pins: Arrangement = ()
    regions: tuple[Region, ...] = ()
    rules: tuple[Rule, ...] = ()
    up_to_symmetry: bool = False


class Marks(FlatMarks, frozen=True):
    cuts: tuple[Edge, ...] = ()  # They are kept only while the pieces are those that they make.
    letters: bool = False  # Squares are drawn as letters, even if all of them name colours.
    hidden_regions: tuple[str, ...] = ()


JigsawDocument: TypeAlias = Document[Puzzle, Placement, Marks]


def document_of(puzzle: Puzzle, title: str = "") -> JigsawDocument:
    return Document(kind=KIND, title=title, puzzle=puzzle, marks=Marks())


def squares_in(rows: Rows) -> dict[Cell, str]:
    """The squares of a drawing by their cells, in reading order."""
    return {
        (row, column): sign
        for row, line in enumerate(rows)
        for column, sign in enumerate(line)
        if sign != HOLE
    }


def rows_of(squares: Mapping[Cell, str], size: tuple[int, int] | None = None) -> Rows:
    high, wide = size or (extent(list(squares)) if squares else (0, 0))
    return tuple("".join(squares.get((r, c), HOLE) for c in range(wide)) for r in range(high))


def value_of(square: str) -> int:
    return max(0, SIGNS.find(square))


def colour_letter(square: str) -> str:
    """The letter on a coloured square: a saved U is blue, and so shows B."""
    return LETTERS[COLOURS[square]]
