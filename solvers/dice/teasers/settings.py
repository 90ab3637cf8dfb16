"""The goal and the switches of a given shape, as cards that are never saved."""

from typing import NamedTuple

from solvers.dice import model
from solvers.dice.structure import Structure
from solvers.rules.cards.base import Card
from solvers.rules.cards.goals import Goal
from solvers.rules.expressions import (
    AllOf,
    Expression,
    Passes,
    PieceCount,
    Related,
    Shown,
    Sum,
    Truth,
    equals,
)
from solvers.rules.scope import Scope


class Mirrored(NamedTuple):
    """The count of the dice that are of the second hand."""

    kind: int = 1


def _visible_pips(scope: Scope) -> Expression:
    assert isinstance(scope, Structure)
    return Sum(tuple(map(Shown, scope.visible)))


class Setting(Card, frozen=True):
    def sentence(self, scope: Scope) -> str:
        return ""


class Matching(Setting, frozen=True):
    def lower(self, scope: Scope) -> Truth:
        assert isinstance(scope, Structure)
        return AllOf(tuple(Related(tuple(map(Shown, pair)), "equal") for pair in scope.touching))


class OneHand(Setting, frozen=True):
    def lower(self, scope: Scope) -> Truth:
        return Passes(PieceCount(Mirrored()), "one_of", (0, len(scope.sites) // 6))


class ExactPips(Setting, frozen=True):
    target: int

    def lower(self, scope: Scope) -> Truth:
        beyond = len(scope.sites) * scope.values[-1] + 1  # X can be too long for the solver
        return equals(_visible_pips(scope), min(self.target, beyond))


class BestPips(Setting, Goal, frozen=True):
    most: bool

    @property
    def largest(self) -> bool:
        return self.most

    def lower(self, scope: Scope) -> Truth:
        return AllOf(())

    def score(self, scope: Scope) -> Expression:
        return _visible_pips(scope)


def settings_of(puzzle: model.DicePuzzle, scored: bool = True) -> list[Card]:
    """The cards for matching and for the goal. A goal of most or fewest needs to be `scored`."""
    cards: list[Card] = [Matching()] if puzzle.matching else []
    if puzzle.goal is model.Goal.EXACTLY:
        cards.append(ExactPips(puzzle.target or 0))
    elif scored and puzzle.goal is not model.Goal.NONE:
        cards.append(BestPips(puzzle.goal is model.Goal.MOST))
    return cards
