"""What one frame shows of the regions, the readings and the tags."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from PySide6.QtCore import QPointF

from solvers.core.checks import Verdict
from solvers.dominoes.judging import readings
from solvers.dominoes.model import Marks, Puzzle
from solvers.dominoes.pieces import Placement
from solvers.rules.clues import regions_in
from solvers.rules.judging import Reading
from workbench.dominoes.painting.faces import Look
from workbench.dominoes.painting.plan import plan_of
from workbench.dominoes.painting.regions import Drawn
from workbench.dominoes.painting.tags import Tag, Written, written
from workbench.painting import draw
from workbench.painting.frame import Frame, ScreenState

DominoFrame: TypeAlias = Frame[Puzzle, Placement, Marks]


@dataclass(frozen=True)
class DominoScreen(ScreenState):
    legend: bool = False  # keeps room for the overlay's legend while the analysis is redone
    region: str = ""  # the one being drawn
    pointed: str = ""  # the one that is shown of a crowd


class Scene:
    def __init__(self, frame: DominoFrame) -> None:
        self.frame = frame
        self.plan = plan_of(frame.document.puzzle, frame.show.values)
        self.look = Look(frame.document.marks.numerals, slim=bool(self.plan.regions))

    @cached_property
    def regions(self) -> dict[str, Drawn]:
        """A picture cannot be pointed at, and so shows a crowd in full."""
        screen = self.frame.screen_as(DominoScreen)
        crowd = self.plan.crowded - {screen.pointed} if self.frame.on_screen else frozenset()
        left_out = (crowd - {screen.region}) | self._hidden
        drawn = self.plan.regions.items()
        return {name: each for name, each in drawn if each.region.cells and name not in left_out}

    @cached_property
    def readings(self) -> tuple[Reading, ...]:
        document, show = self.frame.document, self.frame.show

        def as_shown(reading: Reading) -> Reading:
            if not show.values:
                return Reading(reading.group, reading.measure, target=reading.target)
            if reading.verdict is Verdict.BROKEN and not show.mistakes:
                return replace(reading, verdict=Verdict.OPEN, out_of_order=False)
            return reading

        return tuple(map(as_shown, readings(document.puzzle, document.arrangement)))

    @cached_property
    def tags(self) -> list[Written]:
        names, pointed = self.frame.show.names, self.frame.screen_as(DominoScreen).pointed
        found = (
            written(tag, self.readings, names or bool(tag.region and tag.region.name == pointed))
            for tag in filter(self._is_shown, self.plan.tags)
        )
        return list(filter(None, found))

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
