"""Strip puzzles as saved values.

Glossary
    strip    five squares in a line, written as text: `X` is black and `.` is white
    board    five rows high, with one column for each strip
    upright  a strip that fills a column; otherwise it is flat
    block    five flat strips, one above another
    cut      where a board's blocks are; every other column is an upright strip
    gap      the white column between two digits
    layout   every strip on the board, pinned or loose
"""

from string import ascii_uppercase
from typing import Final, TypeAlias

from solvers.core.document import Document
from solvers.core.values import Value

KIND: Final = "strips"
LENGTH: Final = 5
BLACK: Final = "X"
WHITE: Final = "."
BLANK: Final = WHITE * LENGTH
MAX_DIGITS: Final = 12
PITCH: Final = 4  # the columns of a digit and of the gap after it
MAX_STRIPS: Final = PITCH * MAX_DIGITS - 1

Square: TypeAlias = tuple[int, int]
Rows: TypeAlias = tuple[str, ...]


class Placement(Value, frozen=True):
    strip: int  # its place in the puzzle's list, from 0
    row: int  # of its top or left end
    column: int
    upright: bool = False
    reversed: bool = False  # its first square is at the bottom or on the right

    @property
    def cells(self) -> tuple[Square, ...]:
        """The cells covered: `cells[i]` holds square `i` of the strip."""
        steps = range(LENGTH)[:: -1 if self.reversed else 1]
        if self.upright:
            return tuple((self.row + step, self.column) for step in steps)
        return tuple((self.row, self.column + step) for step in steps)


class Largest(Value, frozen=True, tag="largest"):
    pass


class Smallest(Value, frozen=True, tag="smallest"):
    pass


class Number(Value, frozen=True, tag="number"):
    number: int


class Picture(Value, frozen=True, tag="picture"):
    rows: Rows


Goal: TypeAlias = Largest | Smallest | Number | Picture
Arrangement: TypeAlias = tuple[Placement, ...]


class Puzzle(Value, frozen=True):
    strips: tuple[str, ...]
    goal: Goal = Largest()
    pins: Arrangement = ()

    @property
    def digits(self) -> int:
        """The digits that the board has room for; 0 for a picture."""
        if isinstance(self.goal, Picture):
            return 0
        if isinstance(self.goal, Number):
            return len(str(self.goal.number))
        # Rounded up, so that every strip of an unfinished set has a place.
        return len(self.strips) // PITCH + 1

    @property
    def width(self) -> int:
        if isinstance(self.goal, Picture):
            return len(self.goal.rows[0])
        return width_for(self.digits)

    def holds(self, placement: Placement) -> bool:
        """Whether the placement lies wholly on the board."""
        width = self.width
        return all(0 <= row < LENGTH and 0 <= column < width for row, column in placement.cells)


class Marks(Value, frozen=True):
    guide: str = ""  # digits laid faintly under the board
    hide_seams: bool = False


StripsDocument: TypeAlias = Document[Puzzle, Placement, Marks]


def document_of(puzzle: Puzzle, title: str = "") -> StripsDocument:
    return Document(kind=KIND, title=title, puzzle=puzzle, marks=Marks())


def width_for(digits: int) -> int:
    return PITCH * digits - 1


def letter(strip: int) -> str:
    """The name of a strip: `A` to `Z`, then `AA`, `AB` and so on."""
    lap, place = divmod(strip, len(ascii_uppercase))
    return (ascii_uppercase[lap - 1] if lap else "") + ascii_uppercase[place]


def shape(strip: str) -> str:
    """A key that is the same for a strip and for that strip turned end for end."""
    return max(strip, strip[::-1])


def blacks(lines: tuple[str, ...]) -> int:
    return sum(line.count(BLACK) for line in lines)


def black_cells(rows: Rows) -> set[Square]:
    return {
        (row, column)
        for row, line in enumerate(rows)
        for column, square in enumerate(line)
        if square == BLACK
    }


def transposed(lines: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map("".join, zip(*lines, strict=True)))
