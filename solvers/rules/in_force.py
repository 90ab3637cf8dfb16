"""The part of a puzzle's rules and regions that its reader meets."""

from collections.abc import Collection
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from solvers.rules.cards.base import Card, GroupCard
from solvers.rules.cards.formulas import FormulaCard
from solvers.rules.formulas.syntax import tokens

_Puzzle = TypeVar("_Puzzle", bound=Struct)


def in_force(puzzle: _Puzzle, hidden: Collection[str] = ()) -> tuple[_Puzzle, tuple[str, ...]]:
    """The puzzle less the rules that are off and the hidden regions that no rule needs.

    The second result names the hidden regions that are left.
    """
    ruled: Any = puzzle
    rules = tuple(rule for rule in ruled.rules if rule.on)
    spare = set(hidden).difference(*map(regions_in, rules)) if hidden else set()
    regions = tuple(region for region in ruled.regions if region.name not in spare)
    if (rules, regions) != (ruled.rules, ruled.regions):
        puzzle = replace(puzzle, rules=rules, regions=regions)
    return puzzle, tuple(name for name in hidden if name not in spare)


def asked(puzzle: Any) -> list[object]:
    """The puzzle's question and objective cards, and the regions that they name."""
    cards = [rule for rule in puzzle.rules if rule.on and rule.role]
    named = set[str]().union(*map(regions_in, cards))
    return [*cards, *(region for region in puzzle.regions if region.name in named)]


def regions_in(card: Card) -> set[str]:
    """The regions that a card names. In a formula, that is every word that could be one."""
    if isinstance(card, FormulaCard):
        return {token.word for token in tokens(card.text) if token.kind in ("name", "text")}
    return set(card.groups.regions) if isinstance(card, GroupCard) else set()
