"""The jigsaw family's face in the application."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from solvers.core.errors import PuzzleError
from solvers.jigsaws.board import board_of
from solvers.jigsaws.model import JigsawDocument, Marks, Placement, Puzzle
from solvers.rules.formulas.board_words import BOARD_WORDS
from workbench.family.view import FORMULA_BASICS, Cutout, View
from workbench.jigsaws.painting.body import Brush
from workbench.jigsaws.painting.painter import JigsawPainter
from workbench.jigsaws.painting.scene import JigsawFrame, JigsawScene
from workbench.jigsaws.painting.tray import left_over
from workbench.painting import draw
from workbench.painting.frame import Frame, Show
from workbench.painting.surface import AnnotationSurface
from workbench.painting.theme import Theme

if TYPE_CHECKING:
    from workbench.desk.desk import Desk
    from workbench.editing.editor import AnyEditor

MOST_CUTOUTS = 1000
_SQUARE_MILLIMETRES = 15
_ON_A_PAGE = (12, 16)  # squares

_RULES = """\
Fill the board with the pieces, with no gap and no overlap. The puzzle says whether pieces may be \
turned or turned over, and whether all of them must be used.

A square of a piece is plain, or has a colour, a digit or a letter. Where the board has a picture, \
only a square like it may lie. A pinned piece is part of the puzzle; the solver ignores loose ones.

Rule cards and formulas speak of rows, columns and regions, as for dominoes. In them a digit \
counts as itself, A to Z as 10 to 35, and a plain square as 0."""


class JigsawView(View[Puzzle, Placement, Marks]):
    rules = _RULES
    formula_help = (
        ("r2c5", "the value in row 2, column 5"),
        *FORMULA_BASICS,
        *((word.usage, word.help) for word in BOARD_WORDS.values()),
    )
    has_overlay = True
    marks = ("regions", "tags", "verdicts", "goal")
    true_scale: float = _SQUARE_MILLIMETRES / draw.CELL

    @property
    def controls(self) -> tuple[tuple[str, str], ...]:  # type: ignore[override]
        from workbench.jigsaws.editor import CONTROLS

        return CONTROLS

    def bounds(self, frame: JigsawFrame) -> QRectF:
        return JigsawScene(frame).bounds

    def paint(self, painter: QPainter, frame: JigsawFrame, theme: Theme) -> None:
        JigsawPainter(painter, frame, theme).paint()

    def surface(self, frame: JigsawFrame) -> AnnotationSurface:
        return JigsawScene(frame).surface

    def rule_list(self, frame: JigsawFrame) -> list[str]:
        """The rules to list. The first, on the pieces, is omitted if it is the statement."""
        return super().rule_list(frame)[0 if frame.document.statement.strip() else 1 :]

    def editor(self, desk: "Desk[Puzzle, Placement, Marks]") -> "AnyEditor":
        from workbench.jigsaws.editor import JigsawEditor

        return JigsawEditor(desk)

    def cutouts(self, document: JigsawDocument) -> list[Cutout]:
        """The pieces to cut out, with no more copies of one than could lie on the board."""
        board, found = board_of(document.puzzle), list[Cutout]()
        left = left_over(board, document.puzzle.pins)
        for name, look, copies in zip(board.names, board.looks, left, strict=True):
            if look is None or not copies:
                continue
            rect = draw.cell_rect(*look.cells)
            short, long = sorted((rect.width() / draw.CELL, rect.height() / draw.CELL))
            if short >= _ON_A_PAGE[0] or long >= _ON_A_PAGE[1]:
                raise PuzzleError(f"Piece {name} is too large to print on one page at true size.")
            room = draw.grown(rect.translated(-rect.center()), 1)
            cutout = Cutout(room, self.true_scale, partial(_cutout, document, look))
            found += [cutout] * int(min(copies, max(1, len(board.cells) // len(look.cells))))
            if len(found) > MOST_CUTOUTS:
                raise PuzzleError(f"At most {MOST_CUTOUTS:,} pieces can be printed to cut out.")
        return found

    def cover(self, document: JigsawDocument) -> JigsawFrame:
        show = Show(values=False, answers=False, mistakes=False)
        return Frame(replace(document, arrangement=()), show)


def _cutout(document: JigsawDocument, look: Placement, painter: QPainter, theme: Theme) -> None:
    Brush(document, theme).piece(painter, look)


VIEW = JigsawView()
