"""The setter's tools for dice."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from solvers.core.control import Control
from solvers.core.results import Outcome
from solvers.dice.model import DicePuzzle, Shape
from solvers.dice.structure import structure_of
from solvers.dice.teasers.setter import make_unique, spare_clues
from solvers.setter.suggestions import Spare, Suggestion
from workbench.dice.editing.builder import Builder
from workbench.dice.painting.sight import in_sight
from workbench.editing.setter_tools import SetterTools


class DiceSetterTools(SetterTools):
    moves = "Turns of the whole shape"

    def __init__(self, builder: Builder) -> None:
        super().__init__(builder.desk)
        self._builder = builder
        self.forget()

    @property
    def usable(self) -> bool:
        return super().usable and self.desk.document.puzzle.shape is Shape.GIVEN

    def forget(self) -> None:
        puzzle = self.desk.document.puzzle
        self.aim = "answer" if puzzle.rules and structure_of(puzzle).rules.question else "solution"
        super().forget()

    def is_unique(self, outcome: Outcome[Any]) -> bool | None:
        if self.aim == "solution":
            return super().is_unique(outcome)
        agreed = outcome.facts.get("agreed")
        return agreed if isinstance(agreed, bool) else None

    def ways_to_unique(self) -> Callable[[Control], list[Suggestion[DicePuzzle]]]:
        document, seen = self.desk.document, set(in_sight(self._builder.frame()))
        return partial(make_unique, document.puzzle, document.arrangement, seen, Random())

    def spare_clues(self) -> Callable[[Control], Spare[DicePuzzle]]:
        return partial(spare_clues, self.desk.document.puzzle)
