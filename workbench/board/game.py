"""What the games of all flat boards share: their rules, their values and their two layers."""

from abc import abstractmethod
from collections import defaultdict
from functools import cached_property
from typing import Any

from PySide6.QtGui import QPainter

from solvers.core.checks import Check, Verdict
from solvers.core.document import Placement
from solvers.core.words import capital
from solvers.rules.cards import with_gaps
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.formulas import Best
from solvers.rules.cards.goals import Question
from solvers.rules.cards.measures import MEASURES
from solvers.rules.expressions import AllOf, AnyOf, Laid, On
from solvers.rules.formulas.values import number, split
from solvers.rules.groups import Cell, Group
from solvers.rules.judging import Judge, Reading
from solvers.rules.numbers import TestName
from workbench.board.painting import tags
from workbench.board.painting.painter import BoardPainter
from workbench.board.painting.scene import BoardScene
from workbench.family.game import Covered, Game, Judged, Measured, Stocked, Tally, ValueLabel
from workbench.painting.theme import Theme


class BoardGame(Game[Placement]):
    def __init__(self, scene: BoardScene) -> None:
        super().__init__(scene.frame)
        self._scene, self._rules, board = scene, scene.plan.rules, scene.plan.board
        self.rows, self.columns, self.cells = board.rows, board.columns, board.cells
        self.leaves_room = board.may_be_empty

    @abstractmethod
    def layers(self, painter: QPainter, theme: Theme) -> BoardPainter: ...

    @abstractmethod
    def judge(self, arrangement: tuple[Placement, ...]) -> Judge: ...

    def own_check(self, check: Check) -> Judged:
        """A check of the family's own, which `allows` keeps unless the pins have broken it."""
        if check.verdict is Verdict.BROKEN:
            return Judged(AnyOf(()))
        if check.verdict is Verdict.HOLDS and self.leaves_room:
            return Judged(AllOf(()))
        return Judged(AllOf(()), Covered(tuple((at[0], at[1]) for at in check.cells)))

    def judged(self) -> list[Judged]:
        """The trees of the checks, of which the first is always about the set of pieces."""
        others = self.frame.checks[1:]
        trees = (self.own_check(c) if c.rule is None else self._rule(c.rule) for c in others)
        return [Judged(Stocked()), *trees]

    def tally(self, which: object) -> Tally:
        if isinstance(which, On):
            return Tally(frozenset([(which.place[0], which.place[1])]), touching=True)
        return Tally(frozenset(self.cells)) if isinstance(which, Laid) else super().tally(which)

    def score(self, best: tuple[Placement, ...]) -> tuple[Any, int]:
        objective, score = self._rules.objective, self.judge(best).score()
        assert objective is not None and score is not None
        return objective.score(self._rules.scope), score

    def about(self, cell: Cell) -> list[str]:
        return self._regions_at[cell]

    def labels(self) -> list[ValueLabel]:
        scene, readings, found = self._scene, self._scene.readings, []
        for index, spot in scene.plan.spots.items():
            if (reading := readings[index]).measure != "pips":
                style: Any = "line" if spot.one_line else "beside"
                lead = f"{spot.lead}: " if spot.one_line else spot.lead
                alone = (self._measured(reading),)
                found.append(ValueLabel(spot.rect, style, alone, _name(reading), lead))
        written = {each.tag: each.name for each in scene.tags}
        for tag in filter(scene.is_shown, scene.plan.tags):
            own = [readings[index] for index in tag.readings]
            if shown := [each for each in own if tags.tells_value(each) or tag.region is None]:
                rect, name = tag.place.rect(tag.place.width), written.get(tag, "")
                measured = tuple(map(self._measured, shown))
                found.append(
                    ValueLabel(
                        rect,
                        "tag" if tag.region else "side",
                        measured,
                        _name(shown[0]),
                        name and f"{name} ",
                    )
                )
        return found

    def paint_under(self, painter: QPainter, theme: Theme) -> None:
        self.layers(painter, theme).paint_pieces()

    def paint_over(self, painter: QPainter, theme: Theme) -> None:
        self.layers(painter, theme).paint_marks()

    def _rule(self, index: int) -> Judged:
        asks = isinstance(self._rules.cards[index], Question | Best) and not self.leaves_room
        return Judged(self._rules.truths[index], Covered(tuple(self.cells)) if asks else None)

    def _measured(self, reading: Reading) -> Measured:
        cells, is_number = reading.group.cells, reading.measure == "number"
        measure: Any = "digits" if is_number else reading.measure
        note = self._tests.get((reading.group, reading.measure))
        if self.leaves_room:
            scope = self._rules.scope
            value = number(split(with_gaps.measured(scope, measure, reading.group)[0])[0]).plus
            return Measured(value, reading.target, 0, AnyOf(tuple(map(scope.filled, cells))), note)
        value = MEASURES[measure].of(cells)
        return Measured(value, reading.target, len(cells) if is_number else 0, note=note)

    @cached_property
    def _tests(self) -> dict[tuple[Group, str], TestName]:
        """The test without a target, such as being a square, that each measure is put to."""
        return {
            (group, "number" if card.gauge.digits else card.measure): card.test
            for card in self._rules.active.values()
            if isinstance(card, Condition)
            for group, target in card.aims(self._rules.scope)
            if not target
        }

    @cached_property
    def _regions_at(self) -> dict[Cell, list[str]]:
        found: dict[Cell, list[str]] = defaultdict(list)
        for name, drawn in self._scene.regions.items():
            for cell in drawn.region.cells:
                found[cell].append(self._scene.plan.board.region_name(name))
        return found


def _name(reading: Reading) -> str:
    return capital(f"{reading.measure} of {reading.group.name}")
