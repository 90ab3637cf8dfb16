"""The goal and the switches of a given shape, as cards that are never saved."""

from typing import NamedTuple

from solvers.dice import model
from solvers.dice.structure import Structure
from solvers.rules.cards.base import Card
from solvers.rules.cards.goals import Goal
from solvers.rules.expressions import (
    AllOf,
    AnyOf,
    Expression,
    Not,
    Passes,
    PieceCount,
    Product,
    Related,
    Shown,
    Sum,
    Truth,
    equals,
)
from solvers.rules.groups import Groups
from solvers.rules.scope import Scope


class Mirrored(NamedTuple):
    """The count of the dice that are of the second hand."""

    kind: int = 1


def _visible_pips(scope: Scope) -> Expression:
    assert isinstance(scope, Structure)
    if not scope.may_be_empty:
        return Sum(tuple(map(Shown, scope.visible)))
    faces = scope.union(Groups(faces=("visible",)))
    return Sum(tuple(Product(each) for site in faces for each in scope.sources(site, "visible")))


class Setting(Card, frozen=True):
    def sentence(self, scope: Scope) -> str:
        return ""


class Matching(Setting, frozen=True):
    def lower(self, scope: Scope) -> Truth:
        assert isinstance(scope, Structure)
        truths: list[Truth] = []
        for pair in scope.touching:
            same = Related(tuple(map(Shown, pair)), "equal")
            apart = AnyOf(tuple(Not(scope.filled(model.spot_of(site))) for site in pair))
            truths.append(AnyOf((apart, same)) if scope.may_be_empty else same)
        return AllOf(tuple(truths))


class Resting(Setting, frozen=True):
    """Where places may stay empty, each die must still have one under it."""

    def lower(self, scope: Scope) -> Truth:
        assert isinstance(scope, Structure)
        stacked = ((spot, model.beside(spot, model.BOTTOM)) for spot in scope.spots if spot[2])
        return AllOf(tuple(AnyOf((Not(scope.filled(a)), scope.filled(b))) for a, b in stacked))


class OneHand(Setting, frozen=True):
    def lower(self, scope: Scope) -> Truth:
        mirrored = PieceCount(Mirrored())
        if scope.may_be_empty:
            return AnyOf((equals(mirrored, 0), Related((mirrored, scope.laid), "equal")))
        return Passes(mirrored, "one_of", (0, len(scope.sites) // 6))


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
    if puzzle.may_be_empty and not puzzle.glued:
        cards.append(Resting())
    if puzzle.goal is model.Goal.EXACTLY:
        cards.append(ExactPips(puzzle.target or 0))
    elif scored and puzzle.goal is not model.Goal.NONE:
        cards.append(BestPips(puzzle.goal is model.Goal.MOST))
    return cards
