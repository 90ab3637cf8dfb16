"""The domino family's face in the application."""

import dataclasses
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from solvers.board.geometry import notation
from solvers.core.errors import PuzzleError
from solvers.core.results import Step
from solvers.core.words import few
from solvers.dominoes.board import board_of
from solvers.dominoes.formulas import WORDS
from solvers.dominoes.lines import line
from solvers.dominoes.model import DominoDocument, Marks, Puzzle
from solvers.dominoes.pieces import DoubleSet, Placement, domino_name
from solvers.dominoes.region_puzzles import clues
from solvers.rules.cards.base import GroupCard
from workbench.board.painting.legend import Legend
from workbench.board.view import BoardView
from workbench.dominoes.game import DominoGame
from workbench.dominoes.painting import faces
from workbench.dominoes.painting.painter import DominoPainter
from workbench.dominoes.painting.scene import DominoFrame, DominoScene, plan_of
from workbench.family.view import FORMULA_BASICS, Cutout
from workbench.painting import draw
from workbench.painting.frame import Frame, Show
from workbench.painting.theme import Theme

if TYPE_CHECKING:
    from workbench.desk.desk import Desk
    from workbench.editing.editor import AnyEditor

MOST_CUTOUTS = 1000
_MOST_TOLD = 100  # dominoes in the words for a picture
_MILLIMETRES = 40.0  # the length of a travel domino: a double-six set fits on one page

_RULES = """\
Cover the board with dominoes from the set, each on two cells that touch. Either the whole set is \
used, or the solver picks from it. A switch lets cells stay empty.

A number in a cell is a given: the domino on it must show that pip. No domino crosses a wall, and \
one lies on each join. A pinned domino is part of the puzzle; the solver ignores loose ones.

Each rule card speaks of groups of cells: rows, columns, diagonals, the whole board, or regions, \
paths and rings that you draw. It sets a condition on their sum, their product, the number they \
read as or their single pips, or compares them. A card can also confine dominoes, make touching \
ends match, set an objective or ask a question. What no card says can be typed as a formula.

In a number grid every cell has a given, and the task is to find where each domino lies."""


class DominoView(BoardView[Puzzle, Placement, Marks]):
    rules = _RULES
    formula_help = (
        ("r2c5", "the pip in row 2, column 5"),
        *FORMULA_BASICS,
        *((word.usage, word.help) for word in WORDS.values()),
    )
    first_step = (
        "Give the board its size and its set below. "
        "Then draw regions and type their clues, or add rules."
    )
    has_overlay = True
    marks = ("regions", "tags", "walls", "joins", "verdicts", "outline")
    true_scale: float = _MILLIMETRES / (2 * draw.CELL)

    @property
    def controls(self) -> tuple[tuple[str, str], ...]:  # type: ignore[override]
        from workbench.dominoes.editor import CONTROLS

        return CONTROLS

    def scene(self, frame: DominoFrame) -> DominoScene:
        return DominoScene(frame)

    def paint(self, painter: QPainter, frame: DominoFrame, theme: Theme) -> None:
        DominoPainter(painter, _as_drawn(frame), theme).paint()

    def bounds(self, frame: DominoFrame) -> QRectF:
        return super().bounds(_as_drawn(frame))

    def paint_flights(self, painter: QPainter, frame: DominoFrame, theme: Theme) -> None:
        DominoPainter(painter, frame, theme).flights()

    def game(self, frame: DominoFrame) -> DominoGame:
        return DominoGame(frame)

    def in_words(self, frame: DominoFrame) -> list[str]:
        pieces = frame.document.puzzle.set
        names = few([domino_name(each) for each in pieces.pieces], _MOST_TOLD)
        return [] if isinstance(pieces, DoubleSet) else [f"The dominoes are {names}"]

    def spares(self, document: DominoDocument, solved: bool, listed: bool) -> set[str]:
        """What a figure can omit, such as a standard set, or regions too many to tell apart."""
        puzzle = document.puzzle
        plan, question = plan_of(puzzle), board_of(puzzle).rules.question
        left_over = isinstance(question, GroupCard) and question.groups.unused
        # Readers know the set from the shop, and a number grid shows which pips it has.
        known = isinstance(puzzle.set, DoubleSet) and (puzzle.set.highest >= 6 or puzzle.givens)
        needed = left_over if solved else not known
        spared = set() if needed else {"tray"}
        if plan.regions and plan.crowded == plan.regions.keys() and not listed:
            spared |= {"regions", "tags"}
        return spared

    def legend(self, frame: DominoFrame) -> tuple[str, ...]:
        """What the tags mean, unless the statement of a generated puzzle says so already."""
        legend = Legend(self.scene(frame))
        told = legend.clues if clues.TASK in frame.document.statement else ()
        return tuple(each for each in legend.meanings if each not in told or "×" in each)

    def about_steps(self, document: DominoDocument, steps: Sequence[Step[Placement]]) -> list[str]:
        marks = ["Each figure highlights the cells of its step."]
        if any(step.barred for step in steps):
            marks.append("A cross between two cells means that no domino joins them.")
        if any(step.notes for step in steps):
            marks.append("Small numbers in a cell are the pips that it can still take.")
        if any(step.trial for step in steps):
            marks.append("A pale domino is only supposed, and is taken back at the step's end.")
        return [f"A cell is named by its row and column: {notation((1, 2))}", " ".join(marks)]

    def editor(self, desk: "Desk[Puzzle, Placement, Marks]") -> "AnyEditor":
        from workbench.dominoes.editor import DominoEditor

        return DominoEditor(desk)

    def cutouts(self, document: DominoDocument) -> list[Cutout]:
        loose = list(document.puzzle.set.pieces)
        if len(loose) > MOST_CUTOUTS:
            raise PuzzleError(
                f"The set has {len(loose):,} dominoes, and at most {MOST_CUTOUTS:,} can be "
                "printed to cut out."
            )
        for pin in document.puzzle.pins:
            if pin.domino in loose:
                loose.remove(pin.domino)
        look = faces.DominoStyle(document.marks.numerals)
        room = draw.grown(look.body, 1)
        return [Cutout(room, self.true_scale, partial(_cutout, piece, look)) for piece in loose]

    def cover(self, document: DominoDocument) -> DominoFrame:
        """The cover picture: a board half full of givens stands alone; any other needs its tray."""
        givens = sum(pip is not None for row in document.puzzle.givens for pip in row)
        tray = 2 * givens < document.puzzle.rows * document.puzzle.columns
        show = Show(tray=tray, values=False, answers=False, mistakes=False)
        return Frame(replace(document, arrangement=()), show)


def _as_drawn(frame: DominoFrame) -> DominoFrame:
    document = line.cropped(frame.document) if frame.show.cropped else frame.document
    if document is frame.document:
        return frame
    return dataclasses.replace(frame, document=document, checks=(), lit=())


def _cutout(piece: faces.Pips, look: faces.DominoStyle, painter: QPainter, theme: Theme) -> None:
    faces.body(painter, piece, look, theme)


VIEW = DominoView()
