"""What a family provides to the application: its one painter, and an editor for each tab."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, TypeAlias

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from solvers.board.geometry import place_name
from solvers.core.document import Cell, Document, Marks, Placement, Puzzle
from solvers.core.figures import PARTS
from solvers.core.results import Outcome, Step
from solvers.core.words import listed
from workbench.family.game import Game
from workbench.painting.frame import AnyFrame, Frame, ScreenState, Show
from workbench.painting.surface import AnnotationSurface
from workbench.painting.theme import Theme

if TYPE_CHECKING:
    from workbench.desk.desk import Desk
    from workbench.editing.editor import AnyEditor

FORMULA_BASICS = (
    ("A", "a region is the list of what it shows"),
    ("sum(A), sum([A, B])", "a function works on the innermost lists: a number, and a list"),
    ("sum([A, B]) = 10", "signs go item by item, and a rule holds when all its truths do"),
    ("+ - * / % ^", "exact arithmetic: / gives a fraction"),
    ("= != < <= > >= in", "comparisons, which and, or and not can join"),
    ("[1, 2, 3], L[2], L[-1]", "a list, its second item, and its last"),
)


@dataclass(frozen=True)
class Cutout:
    """A piece at true size, or a block of several, to be printed and cut out."""

    bounds: QRectF  # in the units that `paint` draws in
    millimetres_per_unit: float  # the result must fit in 180 by 240 mm
    paint: Callable[[QPainter, Theme], None]
    pieces: int = 1


class View(ABC, Generic[Puzzle, Placement, Marks]):
    """A family's `view.VIEW`. The gallery loads it, so `editor` imports its modules late."""

    rules: str  # its rules as paragraphs of plain text, for Help
    controls: tuple[tuple[str, str], ...]  # (gesture or key, what it does), for Help
    first_step = ""  # how to begin a new puzzle; empty if that is a whole puzzle as it comes
    formula_help: tuple[tuple[str, str], ...] = ()  # each name of the language, and its meaning
    # Millimetres to a scene unit at which the board fits its cut-outs; None if there is no board.
    true_scale: float | None = None
    has_overlay = False  # whether `paint` draws `Frame.analysis`
    marks: tuple[str, ...] = ()  # the switches of `Show` that only this family heeds

    @property
    def switches(self) -> set[str]:
        """The parts of a figure that can be switched on and off in this family."""
        return {name for name, part in PARTS.items() if part.in_every_family}.union(self.marks)

    @abstractmethod
    def bounds(self, frame: Frame[Puzzle, Placement, Marks]) -> QRectF:
        """The bounds of all that `paint` draws, with no margin, fixed during an animation."""

    @abstractmethod
    def paint(
        self, painter: QPainter, frame: Frame[Puzzle, Placement, Marks], theme: Theme
    ) -> None:
        """Paint the board, tray and annotations, with no background, title or selection.

        Text goes through `draw.text`. No clipping and no images, so that SVG and PDF stay true.
        It may be called on a background thread. A family that offers tracing paints the
        frame's `underlay`, which is an image, but only ever on the screen.
        """

    @abstractmethod
    def paint_flights(
        self, painter: QPainter, frame: Frame[Puzzle, Placement, Marks], theme: Theme
    ) -> None:
        """Paint the flying pieces over a picture of the frame's `backdrop`."""

    @abstractmethod
    def surface(self, frame: Frame[Puzzle, Placement, Marks]) -> AnnotationSurface:
        """The surface that annotations go on. Its unit also gives a sheet's figures one scale."""

    def tray_rect(self, frame: Frame[Puzzle, Placement, Marks]) -> QRectF:
        """Where the tray is, in a family where a drag that begins on it could miss every piece."""
        return QRectF()

    def spares(
        self, document: Document[Puzzle, Placement, Marks], solved: bool, listed: bool
    ) -> set[str]:
        """The switches that a figure does better without; `listed` says if it has the rules."""
        return {"tray"} if solved else set()

    def has_board(self, document: Document[Puzzle, Placement, Marks]) -> bool:
        """Whether the unsolved puzzle has the places that its solution has."""
        return True

    def spare_regions(
        self, document: Document[Puzzle, Placement, Marks], words: str
    ) -> frozenset[str]:
        """The regions that a figure with these words does better without."""
        return frozenset()

    def names_regions(self, frame: Frame[Puzzle, Placement, Marks]) -> bool:
        """Whether `rule_list` calls regions by their letters."""
        return False

    def rule_list(self, frame: Frame[Puzzle, Placement, Marks]) -> list[str]:
        """The rules that a reader of this picture must be told, less the question."""
        return [each.sentence for each in frame.checks if each.worth_saying and not each.asks]

    def legend(self, frame: Frame[Puzzle, Placement, Marks]) -> tuple[str, ...]:
        """What this picture's tags and other marks mean, where they stand for rules."""
        return ()

    def clues(self, frame: Frame[Puzzle, Placement, Marks]) -> set[int]:
        """The places of the rules that this picture's tags state, and `rule_list` leaves out."""
        return set()

    def footnote(self, frame: Frame[Puzzle, Placement, Marks]) -> str:
        """The sentence that `paint` leaves out when `Show.footnote` is off."""
        return ""

    def has_chart(self, frame: Frame[Puzzle, Placement, Marks]) -> bool:
        """Whether this picture has the chart that `Show.chart` switches."""
        return False

    def label(self, document: Document[Puzzle, Placement, Marks]) -> str:
        """What tells an untitled figure from the others on a sheet, if a few words can."""
        return ""

    def caption(
        self, document: Document[Puzzle, Placement, Marks], outcome: Outcome[Placement]
    ) -> str:
        """The answer as a sentence for the reader; empty if the picture is the whole answer."""
        if outcome.answer is not None:
            return f"The answer is {outcome.answer}."
        if not outcome.examples:
            return ""
        answers = listed(f"({each})" if " " in str(each) else each for each in outcome.examples)
        whole = outcome.facts.get("answers_complete")
        return f"The possible answers {'are' if whole else 'include'} {answers}."

    def answer_name(self, document: Document[Puzzle, Placement, Marks], answer: object) -> str:
        """The word by which a reader knows an answer, such as a colour; empty for a number."""
        return ""

    def for_step(self, frame: Frame[Puzzle, Placement, Marks]) -> Frame[Puzzle, Placement, Marks]:
        """The frame of an exported step, seen so that what it lights is in sight."""
        return frame

    def about_steps(
        self, document: Document[Puzzle, Placement, Marks], steps: Sequence[Step[Placement]]
    ) -> list[str]:
        """Paragraphs on how explained steps name things, and what their figures show."""
        return []

    def place_name(self, document: Document[Puzzle, Placement, Marks], cell: Cell) -> str:
        """A lit cell, as explained steps call it."""
        return place_name(cell)

    def game(self, frame: Frame[Puzzle, Placement, Marks]) -> Game[Placement] | None:
        """How a web page plays this picture of a reader's copy; None if it can only show it."""
        return None

    def game_size(
        self, document: Document[Puzzle, Placement, Marks]
    ) -> tuple[int, int, int] | None:
        """The `game`'s rows, columns and different pieces, found without laying anything out."""
        return None

    def in_words(self, frame: Frame[Puzzle, Placement, Marks]) -> list[str]:
        """What only the picture tells, such as the pieces, for a reader who cannot see it."""
        return []

    def wanted(self, document: Document[Puzzle, Placement, Marks]) -> str:
        """What the answer is called, in a puzzle that seeks the best and has no question card."""
        return "The best value"

    def screen(self, document: Document[Puzzle, Placement, Marks]) -> ScreenState | None:
        """The screen state, such as a camera, with which the document's figure was last made."""
        return None

    @abstractmethod
    def editor(self, desk: "Desk[Puzzle, Placement, Marks]") -> "AnyEditor":
        """The tools and inspector panel of one tab."""

    @abstractmethod
    def cutouts(self, document: Document[Puzzle, Placement, Marks]) -> list[Cutout]:
        """The loose pieces on paper. Raises `PuzzleError` if they are too many to print."""

    def cover(
        self, document: Document[Puzzle, Placement, Marks]
    ) -> Frame[Puzzle, Placement, Marks]:
        """The gallery's thumbnail: quick, inviting, and giving no answer away."""
        return Frame(document, Show(answers=False, mistakes=False))


def about_pins(frame: AnyFrame) -> str:
    """The legend's line on pinned pieces, as this picture marks them."""
    return f"{'Shaded' if frame.show.figure else 'Pinned'} pieces are in place already, and stay"


AnyView: TypeAlias = View[Any, Any, Any]


def view_of(kind: str) -> AnyView:
    view: AnyView = import_module(f"workbench.{kind}.view").VIEW
    return view
