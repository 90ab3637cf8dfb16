"""The tree that every rule is lowered to. A truth counts as 1 or 0, so any node can be in any.

Numbers are whole and never negative: formulas build signs and fractions out of them.
A number can be undefined. Arithmetic on it is then undefined, and the nearest test or relation is
false. Lists are no part of the tree: their lengths are known when a rule is lowered. Nor are empty
items: a site that is left empty shows 0, and a rule that cares counts the piece `On` it.
"""

from collections.abc import Hashable, Iterable, Iterator
from typing import Any, Literal, TypeAlias

import msgspec

from solvers.rules.groups import TRAY, Site
from solvers.rules.numbers import Target, TestName

RelationName = Literal["equal", "different", "increasing", "decreasing"]


class Node(msgspec.Struct, frozen=True, cache_hash=True):
    """Equal nodes are one variable in a model, and are evaluated once."""


class Constant(Node, frozen=True):
    value: int


class Shown(Node, frozen=True):
    site: Site


class PieceCount(Node, frozen=True):
    which: Hashable
    most: int | None = None  # a bound, which keeps arithmetic on it short


class On(msgspec.Struct, frozen=True):
    """A `PieceCount` of this counts the piece on a cell or place that may stay empty, or none."""

    place: tuple[int, ...]


class Laid(msgspec.Struct, frozen=True):
    """A `PieceCount` of this counts all the pieces on the board, pinned ones too."""


class Sum(Node, frozen=True):
    terms: tuple["Expression", ...]


class Product(Node, frozen=True):
    factors: tuple["Expression", ...]


class Excess(Node, frozen=True):
    """By how much one is more than the other, or 0."""

    one: "Expression"
    other: "Expression"


class Extreme(Node, frozen=True):
    values: tuple["Expression", ...]
    largest: bool


class Quotient(Node, frozen=True):
    """Division, rounded down. A divisor of 0 counts as 1."""

    value: "Expression"
    divisor: "Expression"


class Remainder(Node, frozen=True):
    value: "Expression"
    modulus: int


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
Calculation: TypeAlias = Sum | Product | Excess | Extreme | Quotient | Remainder
Expression: TypeAlias = Constant | Shown | PieceCount | Digits | Calculation | Truth


def equals(value: Expression, number: int) -> Truth:
    return Passes(value, "equal", (number,))


def parts_of(expression: Expression) -> tuple[Expression, ...]:
    match expression:
        case Sum(parts) | Product(parts) | Extreme(parts) | Related(parts) | OutOfPlace(parts):
            return parts
        case AllOf(truths) | AnyOf(truths):
            return truths
        case Excess(one, other) | Quotient(one, other):
            return one, other
        case Remainder(part) | Passes(part) | Not(part):
            return (part,)
    return ()


def nodes_in(expressions: Iterable[Expression], through: Any = Node) -> Iterator[Expression]:
    """Each node of the expressions once, looking inside only the nodes of type `through`."""
    waiting = list(dict.fromkeys(expressions))
    seen = set(waiting)
    for node in waiting:
        yield node
        for part in parts_of(node) if isinstance(node, through) else ():
            if part not in seen:
                seen.add(part)
                waiting.append(part)


def sites_in(expressions: Iterable[Expression]) -> tuple[Site, ...]:
    sites: list[Site] = []
    for node in nodes_in(expressions):
        sites += [node.site] if type(node) is Shown else node.sites if type(node) is Digits else ()
    return tuple(dict.fromkeys(sites))


def leading_sites(expressions: Iterable[Expression]) -> list[Site]:
    """The sites on which a 0 leaves one of the expressions undefined."""
    nodes = nodes_in(expressions, Calculation)
    return [site for node in nodes if type(node) is Digits for site in node.must_not_be_zero]


def only_compares(truths: Iterable[Truth], counts: tuple[type, ...]) -> bool:
    """Whether the truths only ask which cells show the same, or for piece counts of these types."""
    for node in nodes_in(truths):
        parts = parts_of(node)
        shown = [part for part in parts if type(part) is Shown]
        compared = type(node) is Related and node.relation in ("equal", "different")
        if (
            (shown and not (compared and len(shown) == len(parts)))
            or type(node) is Digits
            or (type(node) is Shown and node.site[0] == TRAY)
            or (type(node) is PieceCount and not isinstance(node.which, counts))
        ):
            return False
    return True


def single_truths(truths: Iterable[Expression]) -> list[Truth]:
    """The truths that these require, with every `AllOf` taken apart."""
    nodes = nodes_in(truths, AllOf)
    return [node for node in nodes if isinstance(node, Truth) and not isinstance(node, AllOf)]
