"""The jigsaw family's face in the application."""

from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtGui import QPainter

from solvers.core.words import listed
from solvers.jigsaws.board import board_of
from solvers.jigsaws.model import COLOURS, JigsawDocument, Marks, Placement, Puzzle, colour_letter
from solvers.rules.formulas.board_words import BOARD_WORDS
from workbench.board.view import BoardView
from workbench.family.view import FORMULA_BASICS, Cutout
from workbench.jigsaws.game import JigsawGame
from workbench.jigsaws.painting.body import is_coloured
from workbench.jigsaws.painting.cutouts import TRUE_SCALE, cutouts_of
from workbench.jigsaws.painting.painter import JigsawPainter
from workbench.jigsaws.painting.scene import JigsawFrame, JigsawScene
from workbench.painting.frame import Frame, Show
from workbench.painting.theme import Theme

if TYPE_CHECKING:
    from workbench.desk.desk import Desk
    from workbench.editing.editor import AnyEditor

_RULES = """\
Fill the board with the pieces, with no gap and no overlap. The puzzle says whether pieces may be \
turned or turned over, and whether all of them must be used.

A square of a piece is plain, or has a colour, a digit or a letter. Where the board has a picture, \
only a square like it may lie. A pinned piece is part of the puzzle; the solver ignores loose ones.

Rule cards and formulas speak of rows, columns and regions, as for dominoes. In them a digit \
counts as itself, A to Z as 10 to 35, and a plain square as 0."""


class JigsawView(BoardView[Puzzle, Placement, Marks]):
    rules = _RULES
    formula_help = (
        ("r2c5", "the value in row 2, column 5"),
        *FORMULA_BASICS,
        *((word.usage, word.help) for word in BOARD_WORDS.values()),
    )
    first_step = "Shape the board. Then draw the pieces, or paint a picture and cut it up."
    has_overlay = True
    marks = ("regions", "tags", "verdicts", "goal")
    true_scale: float = TRUE_SCALE

    @property
    def controls(self) -> tuple[tuple[str, str], ...]:  # type: ignore[override]
        from workbench.jigsaws.editor import CONTROLS

        return CONTROLS

    def scene(self, frame: JigsawFrame) -> JigsawScene:
        return JigsawScene(frame)

    def paint(self, painter: QPainter, frame: JigsawFrame, theme: Theme) -> None:
        JigsawPainter(painter, frame, theme).paint()

    def paint_flights(self, painter: QPainter, frame: JigsawFrame, theme: Theme) -> None:
        JigsawPainter(painter, frame, theme).flights()

    def legend(self, frame: JigsawFrame) -> tuple[str, ...]:
        board, found = board_of(frame.document.puzzle), super().legend(frame)
        lettered = sorted(board.signs - {"B", "W"})  # Black and white squares have no letter.
        if not (lettered and is_coloured(frame.document)):
            return found
        return *found, listed(f"{colour_letter(each)} means {COLOURS[each]}" for each in lettered)

    def game(self, frame: JigsawFrame) -> JigsawGame:
        return JigsawGame(frame)

    def editor(self, desk: "Desk[Puzzle, Placement, Marks]") -> "AnyEditor":
        from workbench.jigsaws.editor import JigsawEditor

        return JigsawEditor(desk)

    def cutouts(self, document: JigsawDocument) -> list[Cutout]:
        return cutouts_of(document)

    def cover(self, document: JigsawDocument) -> JigsawFrame:
        show = Show(values=False, answers=False, mistakes=False)
        return Frame(replace(document, arrangement=()), show)


VIEW = JigsawView()
