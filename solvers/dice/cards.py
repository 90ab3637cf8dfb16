"""The cards that only dice have. They serve puzzles whose numbers are not known."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Protocol, Self, cast

from solvers.rules.cards.base import Card
from solvers.rules.cards.goals import Answer, Question, Reply
from solvers.rules.expressions import (
    AllOf,
    AnyOf,
    Expression,
    Product,
    Related,
    Shown,
    Sum,
    Truth,
    equals,
)
from solvers.rules.groups import Site
from solvers.rules.scope import Scope

_NEEDS_ALL = "This card needs a die in every place, and here places may stay empty."
# For a quarter spin and for a tip: the face from which each face's number comes.
_QUARTER_TURNS = ((0, 1, 4, 5, 3, 2), (2, 3, 1, 0, 4, 5))


def _rotations() -> list[tuple[int, ...]]:
    found = [tuple(range(6))]
    for rotation in found:
        turned = (tuple(rotation[face] for face in quarter) for quarter in _QUARTER_TURNS)
        found += [each for each in turned if each not in found]
    return found


ROTATIONS = _rotations()  # all 24


class DiceScope(Protocol):
    """What these cards must know of a shape, besides what every scope tells."""

    @property
    def dice_sites(self) -> Sequence[tuple[Site, ...]]:
        """The six faces of each die, in the order of building."""

    @property
    def colour_names(self) -> Mapping[int, str]: ...

    @property
    def first_die(self) -> str:
        """Words such as ` on the die at…`; empty if it does not matter which die is meant."""


def _of_dice(scope: Scope) -> DiceScope:
    return cast(DiceScope, scope)


def turns_onto(one: Sequence[Site], other: Sequence[Site]) -> Truth:
    """The truth that a turn, and never a mirror, carries the second die onto the first."""

    def after(rotation: tuple[int, ...]) -> Truth:
        pairs = ((one[face], other[source]) for face, source in enumerate(rotation))
        return AllOf(tuple(Related(tuple(map(Shown, pair)), "equal") for pair in pairs))

    return AnyOf(tuple(map(after, ROTATIONS)))


def all_differ(die: Sequence[Site]) -> Related:
    return Related(tuple(map(Shown, die)), "different")


class Views(Card, frozen=True, tag="views"):
    title: ClassVar[str] = "These are views of one die"

    @classmethod
    def starter(cls) -> Self:
        return cls()

    def sentence(self, scope: Scope) -> str:
        return self.title

    def fault(self, scope: Scope) -> str | None:
        if scope.may_be_empty:
            return _NEEDS_ALL
        return None if _of_dice(scope).dice_sites[1:] else "Add a die for each further view."

    def weight(self, scope: Scope) -> int:
        return 2 * len(ROTATIONS) * len(scope.sites)

    def lower(self, scope: Scope) -> Truth:
        first, *others = _of_dice(scope).dice_sites
        return AllOf(tuple(turns_onto(first, other) for other in others))


class FacesDiffer(Card, frozen=True, tag="faces_differ"):
    title: ClassVar[str] = "All faces of a die differ"

    @classmethod
    def starter(cls) -> Self:
        return cls()

    def sentence(self, scope: Scope) -> str:
        return self.title

    def fault(self, scope: Scope) -> str | None:
        return _NEEDS_ALL if scope.may_be_empty else None

    def weight(self, scope: Scope) -> int:
        return len(scope.sites)

    def lower(self, scope: Scope) -> Truth:
        return AllOf(tuple(map(all_differ, _of_dice(scope).dice_sites)))


class OppositeQuestion(Question, frozen=True, kw_only=True, tag="what_opposite"):
    """It asks about the first die, and takes for granted that this has the value just once."""

    title: ClassVar[str] = "Question: what is opposite…?"
    about: ClassVar[str] = "what is opposite a face"
    opposite: int

    @classmethod
    def starter(cls) -> Self:
        return cls(opposite=1)

    def sentence(self, scope: Scope) -> str:
        noun = "colour" if _of_dice(scope).colour_names else "number"
        return f"Which {noun} is {self._subject(scope)}?"

    def fault(self, scope: Scope) -> str | None:
        if scope.may_be_empty:
            return _NEEDS_ALL
        if not scope.sites:
            return "The shape has no dice yet."
        return None if self.opposite in scope.values else f"No face can be {self.opposite}."

    def sites(self, scope: Scope) -> tuple[Site, ...]:
        return _of_dice(scope).dice_sites[0]

    def lower(self, scope: Scope) -> Truth:
        return equals(Sum(self._having(scope)), 1)

    def asked(self, scope: Scope) -> tuple[Expression, ...]:
        die, having = self.sites(scope), self._having(scope)
        return (Sum(tuple(Product((having[face], Shown(die[face ^ 1]))) for face in range(6))),)

    def reply(self, scope: Scope, answer: Answer) -> Reply:
        name = _of_dice(scope).colour_names.get(int(answer), str(answer))
        return Reply(name.capitalize(), f"is {self._subject(scope)}")

    def _having(self, scope: Scope) -> tuple[Truth, ...]:
        return tuple(equals(Shown(site), self.opposite) for site in self.sites(scope))

    def _subject(self, scope: Scope) -> str:
        dice = _of_dice(scope)
        return f"opposite {dice.colour_names.get(self.opposite, self.opposite)}{dice.first_die}"
