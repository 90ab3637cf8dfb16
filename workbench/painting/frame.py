"""One moment of one document: all that a painter is given, on screen and in every export."""

from dataclasses import dataclass, replace
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from PySide6.QtGui import QPainter

from solvers.core.checks import Check
from solvers.core.document import (
    Cell,
    Document,
    Marks_co,
    Placement_co,
    Puzzle_co,
)
from solvers.core.figures import Viewpoint
from solvers.core.results import Analysis, Notes, Step
from workbench.painting.theme import Theme


@dataclass(frozen=True)
class Show:
    labels: bool = False  # row and column numbers, strip letters
    names: bool = False  # of regions, even where no rule needs them
    values: bool = True  # what the board reads as: values beside groups, digits, running totals
    tray: bool = True
    highlights: bool = True  # lit cells, differences, overlays
    mistakes: bool = True  # marks on whatever breaks a rule
    captioned: bool = False  # the figure states the result in words, so the painter need not
    answers: bool = True  # anything that only a solver could know
    figure: bool = False  # as in a book: nothing of the editor, and no furniture
    cropped: bool = False  # a still solution, which needs no room that it leaves empty
    slide: bool = False  # on the screen, but with no inspector to tell what the pieces are like
    steps: bool = False  # It goes with hints or explained steps, and must show what they name.
    regions: bool = True
    tags: bool = True
    walls: bool = True
    joins: bool = True
    verdicts: bool = True  # ticks and crosses beside values
    outline: bool = True  # round the pieces that answer the question
    goal: bool = True  # the picture to be made
    working: bool = False  # how the answer adds up
    nets: bool = True  # beside each die's sum in the working
    chart: bool = True  # how the digits look
    annotations: bool = True
    footnote: bool = True  # A sheet explains the marks once for all its figures.
    inner_tags: bool = False  # On paper a tag lies inside its region, since colour cannot tell.
    awaits_pieces: bool = False  # A web page lays pieces on this board, so tags leave them room.
    lettering: float = 1.0  # The screen's Text Size enlarges words that are not part of a piece.
    spare_regions: frozenset[str] = frozenset()  # left out, since they only serve a formula

    def sized(self, size: int) -> int:
        """A size of type, as the Text Size has it."""
        return round(size * self.lettering)

    def shades_givens(self, theme: Theme) -> bool:
        """Whether givens are shaded, since a pin's dot in black would pass for a pip."""
        return self.figure or theme.saves_ink


@dataclass(frozen=True)
class ScreenState:
    """What an editor shows that no document holds, such as a camera. Each family subclasses it."""

    def exported(self, same_board: bool) -> "ScreenState | None":
        """The state that an export keeps: nothing about the pieces unless `same_board`."""
        return None

    @property
    def caption(self) -> str:
        """What a picture of this board must say to be understood."""
        return ""

    @property
    def question(self) -> str:
        """What this board answers, if that is not the puzzle's own question."""
        return ""

    @property
    def viewpoint(self) -> Viewpoint | None:
        """The part of this state that is saved with a figure."""
        return None


_Screen = TypeVar("_Screen", bound=ScreenState)


class Layer(Protocol):
    def paint(self, painter: QPainter) -> None: ...


@dataclass(frozen=True)
class Flight(Generic[Placement_co]):
    """A piece on its way to the board."""

    placement: Placement_co
    progress: float  # from 0 to 1, already eased


@dataclass(frozen=True)
class Frame(Generic[Puzzle_co, Placement_co, Marks_co]):
    """All that a painter is given. The canvas repaints only when it differs from the last."""

    document: Document[Puzzle_co, Placement_co, Marks_co]  # its arrangement is the pieces at rest
    show: Show = Show()
    checks: tuple[Check, ...] = ()  # of the pieces at rest
    flights: tuple[Flight[Placement_co], ...] = ()
    goal: tuple[Placement_co, ...] = ()  # where the animation ends, so that bounds can stay still
    lit: tuple[Cell, ...] = ()  # of the rule pointed at, a hint or an explained step
    barred: tuple[Placement_co, ...] = ()  # ruled out so far by an explanation
    struck: tuple[Placement_co, ...] = ()  # ruled out by the hint or the step now being told
    notes: Notes = ()  # of a hint or an explained step
    supposed: tuple[Placement_co, ...] = ()  # laid by a trial, and to be taken back
    supposition: tuple[Cell, ...] = ()  # While there are any, the notes are only supposed too.
    clash: bool = False  # The lit cells are where a trial or a wrong piece fails.
    counted: tuple[int, ...] = ()  # the values that a step counts in the tray
    changed: frozenset[Placement_co] = frozenset()  # not in the solution shown before this one
    analysis: Analysis[Placement_co] | None = None  # present only when its overlay is to be drawn
    offered: tuple[Placement_co, ...] = ()  # by a hint, and not yet laid
    on_screen: bool = False  # prompts and room to work belong only here
    designing: bool = False  # Design mode, on screen
    annotating: bool = False  # then every annotation is drawn, whatever it belongs to
    lifted: Any = None  # the `ScenePiece` in the user's hand, which the painter leaves out
    screen: ScreenState | None = None
    flights_apart: bool = False  # They have left the tray, but `paint_flights` will draw them.
    underlay: Layer | None = None  # a traced picture; only the canvas sets it, and no export

    def screen_as(self, kind: type[_Screen]) -> _Screen:
        """The family's own state, or its default where there is no editor."""
        return self.screen if isinstance(self.screen, kind) else kind()


AnyFrame: TypeAlias = Frame[Any, Any, Any]


def backdrop(frame: AnyFrame) -> AnyFrame:
    """The frame without its flying pieces. It stays the same for as long as they are in the air."""
    if not frame.flights:
        return frame
    flights = tuple(Flight(each.placement, 0) for each in frame.flights)
    return replace(frame, flights=flights, flights_apart=True)


def with_step(frame: AnyFrame, step: Step[Any]) -> AnyFrame:
    """The frame with all that a hint or an explained step draws."""
    return replace(
        frame,
        lit=step.cells,
        struck=step.barred,
        notes=step.notes,
        supposed=step.supposed,
        supposition=step.supposition,
        clash=step.clash,
        counted=step.counted,
    )
