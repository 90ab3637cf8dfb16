"""What one frame shows of the regions, the readings and the tags."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from PySide6.QtCore import QPointF, QRectF

from solvers.board.model import FlatMarks, FlatPlacement, FlatPuzzle
from solvers.core.checks import Verdict
from solvers.rules.judging import Reading
from workbench.board.painting.highlights import LEGEND_HEIGHT, LEGEND_WIDTH
from workbench.board.painting.plan import BoardPlan
from workbench.board.painting.regions import Drawn
from workbench.board.painting.tag_places import TagStyle
from workbench.board.painting.tags import Tag, Written, written
from workbench.painting import annotations, draw
from workbench.painting.frame import Frame, ScreenState
from workbench.painting.surface import AnnotationSurface

FlatFrame: TypeAlias = Frame[FlatPuzzle, FlatPlacement, FlatMarks]


@dataclass(frozen=True)
class BoardScreen(ScreenState):
    legend: bool = False  # It keeps room for the overlay's legend while the analysis is redone.
    region: str = ""  # This region is being drawn.
    pointed: str = ""  # Of a crowd of overlapping regions, this one is shown.


def tag_style(frame: FlatFrame, has_givens: bool) -> TagStyle:
    document = frame.document
    filled = has_givens or document.arrangement or document.puzzle.pins or frame.goal
    return TagStyle.of(frame.show, blank=not (filled or frame.show.awaits_pieces))


class BoardScene(ABC):
    def __init__(self, frame: FlatFrame, plan: BoardPlan) -> None:
        self.frame, self.plan = frame, plan

    @property
    @abstractmethod
    def tray_rect(self) -> QRectF: ...

    @property
    @abstractmethod
    def surface(self) -> AnnotationSurface: ...

    @abstractmethod
    def judged(self) -> Sequence[Reading]:
        """The judge's readings of the frame's board."""

    @property
    def analysed(self) -> bool:
        show = self.frame.show
        return self.frame.analysis is not None and show.answers and show.highlights

    @property
    def legend_at(self) -> QPointF:
        return QPointF(-draw.RIM, self._without_legend.bottom() + 4 + LEGEND_HEIGHT / 2)

    @property
    def bounds(self) -> QRectF:
        whole = self._without_legend
        if self.analysed or self.frame.screen_as(BoardScreen).legend:
            whole = whole | QRectF(-draw.RIM, whole.bottom(), LEGEND_WIDTH, LEGEND_HEIGHT + 4)
        return draw.grown(whole, 1)

    @property
    def _without_legend(self) -> QRectF:
        whole = self.around
        if self.frame.show.labels or self.frame.on_screen:  # A hint can bring labels at any time.
            whole = whole | self.plan.rect.adjusted(-draw.LABEL_ROOM, -draw.LABEL_ROOM, 0, 0)
        return whole | self.tray_rect

    @cached_property
    def around(self) -> QRectF:
        """The board with all that is written on and beside it, wherever the pieces lie."""
        return self.plan.around | annotations.bounds(self.frame, AnnotationSurface(self.plan.cells))

    @cached_property
    def regions(self) -> dict[str, Drawn]:
        """The regions to draw. A picture cannot be pointed at, and so shows a crowd in full."""
        screen = self.frame.screen_as(BoardScreen)
        crowd = self.plan.crowded - {screen.pointed} if self.frame.on_screen else frozenset()
        left_out = (crowd - {screen.region}) | self._hidden
        drawn = self.plan.regions.items() if self.frame.show.regions else ()
        return {name: each for name, each in drawn if each.region.cells and name not in left_out}

    @cached_property
    def readings(self) -> tuple[Reading, ...]:
        show = self.frame.show

        def as_shown(reading: Reading) -> Reading:
            if not show.values:
                return Reading(reading.group, reading.measure, target=reading.target)
            if reading.verdict is Verdict.BROKEN and not show.mistakes:
                return replace(reading, verdict=Verdict.OPEN, out_of_order=False)
            return reading if show.verdicts else replace(reading, verdict=Verdict.OPEN)

        return tuple(map(as_shown, self.judged()))

    @cached_property
    def tags(self) -> list[Written]:
        names, pointed = self.frame.show.names, self.frame.screen_as(BoardScreen).pointed
        found = (
            written(tag, self.readings, names or bool(tag.region and tag.region.name == pointed))
            for tag in filter(self.is_shown, self.plan.tags)
        )
        return list(filter(None, found)) if self.frame.show.tags else []

    def tag_at(self, point: QPointF) -> Written | None:
        return next((t for t in reversed(self.tags) if draw.grown(t.rect, 1).contains(point)), None)

    def is_shown(self, tag: Tag) -> bool:
        """Whether a tag shows. A clue is part of the puzzle, so a crowd does not hide it."""
        if tag.region is None or tag.region.name in self.regions:
            return True
        has_clue = any(self.readings[index].target for index in tag.readings)
        return has_clue and tag.region.name not in self._hidden

    @cached_property
    def _hidden(self) -> frozenset[str]:
        return self.frame.show.spare_regions.union(self.frame.document.marks.hidden_regions)
