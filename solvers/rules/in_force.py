"""The part of a puzzle's rules and regions that its reader meets."""

import re
from collections.abc import Collection
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from solvers.rules.cards.base import Card, GroupCard
from solvers.rules.cards.formulas import FormulaCard
from solvers.rules.formulas.syntax import tokens

_Puzzle = TypeVar("_Puzzle", bound=Struct)

# Words like these send a reader to the picture for a region that they do not name.
_POINTING = re.compile(r"\b(marked|shaded|colou?red|tinted|outlined|regions?)\b", re.IGNORECASE)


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


def only_for_formulas(puzzle: Any, words: str) -> frozenset[str]:
    """The regions that only formulas use, and that a reader of these `words` need not see."""
    names = {region.name for region in puzzle.regions}
    spare, needed = set[str](), set[str]()
    for card in (card for card in puzzle.rules if card.on):
        used = regions_in(card) & names
        if isinstance(card, FormulaCard) and not any(mentions(words, name) for name in used):
            spare |= used
        else:
            needed |= used
    # A name such as ? is itself a mark for the reader.
    marks = {name for name in spare if not any(map(str.isalnum, name))}
    return frozenset(() if _POINTING.search(words) else spare - needed - marks)


def mentions(words: str, name: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(name)}(?!\w)", words) is not None


def regions_in(card: Card) -> set[str]:
    """The regions that a card names. In a formula, that is every word that could be one."""
    if isinstance(card, FormulaCard):
        return {token.word for token in tokens(card.text) if token.kind in ("name", "text")}
    return set(card.groups.regions) if isinstance(card, GroupCard) else set()
