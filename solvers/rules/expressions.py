"""The tree that every rule is lowered to. A truth counts as 1 or 0, so any node can be in any.

A number can be undefined. Arithmetic on it is then undefined, and the nearest test or relation is
false. Lists are no part of the tree: their lengths are known when a rule is lowered.
"""

from collections.abc import Hashable
from typing import Literal, TypeAlias

import msgspec

from solvers.rules.groups import Site
from solvers.rules.numbers import Target, TestName

RelationName = Literal["equal", "different", "increasing", "decreasing"]


class Node(msgspec.Struct, frozen=True, cache_hash=True):
    """Equal nodes are one variable in a model, and are evaluated once."""


class Shown(Node, frozen=True):
    site: Site


class Tallied(Node, frozen=True):
    tally: Hashable


class Sum(Node, frozen=True):
    terms: tuple["Expression", ...]


class Product(Node, frozen=True):
    factors: tuple["Expression", ...]


class Digits(Node, frozen=True):
    """The number that some sites read as."""

    sites: tuple[Site, ...]
    leading_zero: bool  # otherwise a number of several digits that begins with 0 is undefined

    @property
    def must_not_be_zero(self) -> tuple[Site, ...]:
        return () if self.leading_zero or len(self.sites) == 1 else self.sites[:1]


class Passes(Node, frozen=True):
    value: "Expression"
    test: TestName
    target: Target = ()


class Related(Node, frozen=True):
    series: tuple["Expression", ...]
    relation: RelationName


class OutOfPlace(Node, frozen=True):
    """Exactly `count` values differ from the one that sorting upwards would put in their place."""

    series: tuple["Expression", ...]
    count: int
    among: int | None = None  # and they are all among this many...
    end: Literal["smallest", "largest"] = "smallest"  # ...at this end


class AllOf(Node, frozen=True):
    truths: tuple["Truth", ...]


class AnyOf(Node, frozen=True):
    truths: tuple["Truth", ...]


class Not(Node, frozen=True):
    truth: "Truth"


Truth: TypeAlias = Passes | Related | OutOfPlace | AllOf | AnyOf | Not
Expression: TypeAlias = Shown | Tallied | Sum | Product | Digits | Truth


def equals(value: Expression, number: int) -> Truth:
    return Passes(value, "equal", (number,))
