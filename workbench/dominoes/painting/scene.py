"""What one frame shows of the regions, the readings, the tags and the tray."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, TypeAlias

from PySide6.QtCore import QPointF, QRectF

from solvers.core.checks import Verdict
from solvers.dominoes.judging import readings
from solvers.dominoes.layout import layout_of
from solvers.dominoes.model import DominoDocument, Marks, Puzzle
from solvers.dominoes.pieces import Domino, Placement
from solvers.rules.clues import regions_in
from solvers.rules.judging import Reading
from workbench.dominoes.painting.faces import Look
from workbench.dominoes.painting.plan import plan_of
from workbench.dominoes.painting.regions import Drawn
from workbench.dominoes.painting.tags import Tag, Written, written
from workbench.dominoes.painting.tray import Tray, lay_out, lay_out_bare
from workbench.painting import annotations, draw
from workbench.painting.frame import Frame, ScreenState
from workbench.painting.surface import Surface

DominoFrame: TypeAlias = Frame[Puzzle, Placement, Marks]


@dataclass(frozen=True)
class DominoScreen(ScreenState):
    legend: bool = False  # keeps room for the overlay's legend while the analysis is redone
    region: str = ""  # the one being drawn
    pointed: str = ""  # the one that is shown of a crowd
    lit: tuple[int, ...] = ()  # numbers of a grid


class Scene:
    def __init__(self, frame: DominoFrame) -> None:
        self.frame = frame
        self.plan = plan_of(frame.document.puzzle, frame.show.values)
        self.look = Look(frame.document.marks.numerals, slim=self._has_regions())

    def _has_regions(self) -> bool:
        show = self.frame.show
        return bool(self.plan.regions) and (show.regions or show.tags)

    @cached_property
    def surface(self) -> Surface:
        document = self.frame.document
        shown = layout_of(document.puzzle, document.arrangement).shown
        return Surface(self._cells, covered=shown, numbered=self.plan.board.givens)

    @cached_property
    def around(self) -> QRectF:
        """The board with all that is written on and beside it, wherever the dominoes lie."""
        return self.plan.around | annotations.bounds(self.frame, Surface(self._cells))

    @property
    def _cells(self) -> QRectF:
        return draw.grown(self.plan.rect, -draw.RIM)

    @cached_property
    def gone(self) -> Counter[Domino]:
        """The dominoes that a figure's tray has no place for."""
        frame = self.frame
        laid = (*frame.document.puzzle.pins, *(() if frame.goal else frame.document.arrangement))
        return Counter(each.domino for each in laid if frame.show.figure)

    @cached_property
    def tray(self) -> Tray | None:
        show, pieces = self.frame.show, self.frame.document.puzzle.set.pieces
        if not show.tray:
            return None
        if show.figure:
            left = tuple((Counter(pieces) - self.gone).elements())
            return lay_out_bare(left, self.plan.rect, self.around) if left else None
        if self.around == self.plan.around:
            return self.plan.tray
        return _tray_beside(pieces, self.plan.rect.getRect(), self.around.getRect())

    @cached_property
    def regions(self) -> dict[str, Drawn]:
        """A picture cannot be pointed at, and so shows a crowd in full."""
        screen = self.frame.screen_as(DominoScreen)
        crowd = self.plan.crowded - {screen.pointed} if self.frame.on_screen else frozenset()
        left_out = (crowd - {screen.region}) | self._hidden
        drawn = self.plan.regions.items() if self.frame.show.regions else ()
        return {name: each for name, each in drawn if each.region.cells and name not in left_out}

    @cached_property
    def readings(self) -> tuple[Reading, ...]:
        document, show = self.frame.document, self.frame.show

        def as_shown(reading: Reading) -> Reading:
            if not show.values:
                return Reading(reading.group, reading.measure, target=reading.target)
            if reading.verdict is Verdict.BROKEN and not show.mistakes:
                return replace(reading, verdict=Verdict.OPEN, out_of_order=False)
            return reading if show.verdicts else replace(reading, verdict=Verdict.OPEN)

        return tuple(map(as_shown, readings(document.puzzle, document.arrangement)))

    @cached_property
    def tags(self) -> list[Written]:
        names, pointed = self.frame.show.names, self.frame.screen_as(DominoScreen).pointed
        found = (
            written(tag, self.readings, names or bool(tag.region and tag.region.name == pointed))
            for tag in filter(self._is_shown, self.plan.tags)
        )
        return list(filter(None, found)) if self.frame.show.tags else []

    def tag_at(self, point: QPointF) -> Written | None:
        return next((t for t in reversed(self.tags) if draw.grown(t.rect, 1).contains(point)), None)

    def _is_shown(self, tag: Tag) -> bool:
        """A clue is part of the puzzle, and stays when its region is lost in a crowd."""
        if tag.region is None or tag.region.name in self.regions:
            return True
        has_clue = any(self.readings[index].target for index in tag.readings)
        return has_clue and tag.region.name not in self._hidden

    @cached_property
    def _hidden(self) -> set[str]:
        """A figure that lists a rule must show the regions that it names."""
        frame, hidden = self.frame, set(self.frame.document.marks.hidden_regions)
        if hidden and frame.show.names and not frame.on_screen:
            rules = (rule for rule in frame.document.puzzle.rules if rule.on and not rule.own_words)
            return hidden.difference(*map(regions_in, rules))
        return hidden


def tray_on_screen(document: DominoDocument) -> Tray:
    tray = Scene(Frame(document, on_screen=True)).tray
    assert tray is not None
    return tray


@lru_cache(maxsize=4)
def _tray_beside(pieces: tuple[Domino, ...], board: Any, around: Any) -> Tray:
    """The rectangles come as tuples, which can be hashed."""
    return lay_out(pieces, QRectF(*board), QRectF(*around))
