"""Strips as a web page plays them. Their checks become patterns of black and white."""

from collections import Counter
from itertools import product
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from solvers.core.words import listed
from solvers.rules.expressions import AllOf, Constant, Not, Passes, Product, Sum, equals
from solvers.rules.groups import Cell
from solvers.strips.checker import shown_number
from solvers.strips.digits import DIGITS, GLYPHS, rows_of
from solvers.strips.model import (
    BLACK,
    LENGTH,
    PITCH,
    WHITE,
    Arrangement,
    Number,
    Picture,
    Placement,
    Rows,
    letter,
    shape,
)
from workbench.family.game import (
    Game,
    GamePiece,
    Judged,
    Measured,
    Pattern,
    Squares,
    Stocked,
    ValueLabel,
    showing,
)
from workbench.painting import draw
from workbench.painting.draw import CELL, RIM
from workbench.painting.theme import Theme
from workbench.strips.painting.painter import paint
from workbench.strips.painting.scene import StripsFrame
from workbench.strips.painting.strip import paint_flush

_DIGIT_ROOM = 36.0


class StripsGame(Game[Placement]):
    def __init__(self, frame: StripsFrame) -> None:
        super().__init__(frame)
        self._puzzle = puzzle = frame.document.puzzle
        self.rows, self.columns = LENGTH, puzzle.width
        self.cells = list(product(range(LENGTH), range(puzzle.width)))
        # Strips that look alike are copies of one piece, so that either can stand for the other.
        self._shapes = list(map(shape, puzzle.strips))
        copies = Counter(self._shapes)
        self._numbers = {each: number for number, each in enumerate(copies)}
        self.pieces = [self._piece(each, count) for each, count in copies.items()]
        self._digits = [_digit(PITCH * place) for place in range(puzzle.digits)]

    def lying(self, placement: Placement) -> tuple[int, Squares]:
        strip = self._puzzle.strips[placement.strip]
        return self._numbers[shape(strip)], dict(zip(placement.cells, strip, strict=True))

    def spoken(self, sign: str) -> str:
        return "black" if sign == BLACK else "white"

    def about(self, cell: Cell) -> list[str]:
        goal = self._puzzle.goal
        if isinstance(goal, Picture) and self.frame.show.goal:
            return [f"wants {self.spoken(goal.rows[cell[0]][cell[1]])}"]
        return []

    def judged(self) -> list[Judged]:
        goal, digits, trees = self._puzzle.goal, self._digits, [Judged(Stocked())]
        if isinstance(goal, Picture):
            return [*trees, Judged(showing(_squares(goal.rows), secret=not self.frame.show.goal))]
        trees.append(Judged(AllOf(tuple(map(_is_digit, digits)))))
        if len(digits) > 1:
            gaps = (cell for cell in self.cells if cell[1] % PITCH == PITCH - 1)
            trees.append(Judged(showing(dict.fromkeys(gaps, WHITE))))
        if isinstance(goal, Number):
            trees.append(Judged(showing(_squares(rows_of(str(goal.number))))))
        elif len(digits) > 1:
            trees.append(Judged(Not(equals(digits[0], 0)), awaits=digits[0]))
        return trees

    def score(self, best: Arrangement) -> tuple[Any, int]:
        places = enumerate(reversed(self._digits))
        number = Sum(tuple(Product((digit, Constant(10**place))) for place, digit in places))
        return number, int(shown_number(self._puzzle, best) or 0)

    def labels(self) -> list[ValueLabel]:
        top = -RIM - _DIGIT_ROOM - (draw.LABEL_ROOM if self.frame.show.labels else 0)
        return [
            ValueLabel(
                QRectF(PITCH * place * CELL, top, (PITCH - 1) * CELL, _DIGIT_ROOM),
                "digit",
                (Measured(digit),),
                f"Digit {place + 1}",
            )
            for place, digit in enumerate(self._digits)
        ]

    def paint_under(self, painter: QPainter, theme: Theme) -> None:
        # An empty cell is tinted, or it would pass for a white or a black square.
        painter.fillRect(draw.cell_rect(self.cells[0], self.cells[-1]), theme.slot)
        paint(painter, self.frame, theme)

    def paint_over(self, painter: QPainter, theme: Theme) -> None:
        """Nothing lies over the strips."""

    def paint_piece(self, painter: QPainter, squares: Squares, theme: Theme) -> None:
        paint_flush(painter, squares, theme)

    def _piece(self, kind: str, copies: int) -> GamePiece:
        places = [place for place, each in enumerate(self._shapes) if each == kind]
        squares = {(row, 0): sign for row, sign in enumerate(self._puzzle.strips[places[0]])}
        letters = list(map(letter, places))
        return GamePiece(
            f"strip {listed(letters, 'or')}", squares, copies, copies, " ".join(letters)
        )


def _squares(rows: Rows) -> Squares:
    return {(r, c): sign for r, line in enumerate(rows) for c, sign in enumerate(line)}


def _digit(left: int) -> Any:
    """The tree for the digit whose three columns begin at this one."""
    cells = tuple(product(range(LENGTH), range(left, left + PITCH - 1)))
    return Pattern(cells, tuple("".join(GLYPHS[digit]) for digit in DIGITS))


def _is_digit(digit: Any) -> Passes:
    return Passes(digit, "less", (len(DIGITS),))
