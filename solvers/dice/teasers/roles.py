"""The part that each face and place of a given shape plays in its rules."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from functools import cache

from msgspec.structs import astuple

from solvers.dice.model import Spot, spot_of
from solvers.rules.expressions import (
    AllOf,
    AnyOf,
    Digits,
    Expression,
    Extreme,
    Node,
    Product,
    Related,
    Shown,
    Sum,
    Truth,
    nodes_in,
    parts_of,
    single_truths,
    sites_in,
)
from solvers.rules.groups import Site
from solvers.rules.rulebook import Rulebook


def requirements(rules: Rulebook) -> list[Truth]:
    """The single truths that the rules require."""
    return single_truths(rules.truths.values())


def read_by(rules: Rulebook) -> set[Site]:
    return set(sites_in([*requirements(rules), *_wanted(rules)]))


def alike_places(rules: Rulebook, settled: Mapping[Spot, Hashable]) -> list[list[Spot]]:
    """All the places, in sets whose dice can be exchanged with no effect on any rule.

    `settled` has each place, and what else it must share with another.
    """
    shapes: dict[Hashable, int] = {}

    @cache
    def spots(node: Expression) -> frozenset[Spot]:
        if isinstance(node, Shown | Digits):
            return frozenset(map(spot_of, sites_in([node])))
        return frozenset().union(*map(spots, parts_of(node)))

    @cache
    def shape(node: Node) -> int:
        """A number that is equal for statements that say the same of one die, wherever it is."""
        if isinstance(node, Shown):
            found: Hashable = node.site[0]
        elif isinstance(node, Digits):
            found = tuple(site[0] for site in node.sites), node.leading_zero
        else:
            found = shaped(astuple(node))
        return shapes.setdefault((type(node), found), len(shapes))

    def shaped(value: object) -> Hashable:
        if isinstance(value, tuple):
            return tuple(map(shaped, value))
        return ("shape", shape(value)) if isinstance(value, Node) else value

    # A place's roles are the statements about it alone, each with the node that it is part of.
    roles: defaultdict[Spot, Counter[Hashable]] = defaultdict(Counter)
    required, wanted = AllOf(tuple(requirements(rules))), _wanted(rules)
    lone = {spot for node in wanted if len(spots(node)) == 1 for spot in spots(node)}
    for node in nodes_in([required, *wanted]):
        if len(spots(node)) == 1 and node is not required:
            continue
        lone.update(spots(node) if isinstance(node, Digits) else ())
        for part in (part for part in parts_of(node) if len(spots(part)) == 1):
            (spot,) = spots(part)
            roles[spot][node if _ignores_order(node) else spot, shape(part)] += 1
    alike: defaultdict[Hashable, list[Spot]] = defaultdict(list)
    for spot, rest in settled.items():
        alike[spot if spot in lone else None, rest, frozenset(roles[spot].items())].append(spot)
    return list(alike.values())


def _wanted(rules: Rulebook) -> list[Expression]:
    asked: Iterable[Expression] = rules.question.asked(rules.scope) if rules.question else ()
    return [*asked, *([rules.objective.score(rules.scope)] if rules.objective else [])]


def _ignores_order(node: Expression) -> bool:
    if isinstance(node, Related):
        return node.relation in ("equal", "different")
    return isinstance(node, Sum | Product | Extreme | AllOf | AnyOf)
