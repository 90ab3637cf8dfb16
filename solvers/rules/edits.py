"""Edits to the cards of any document whose puzzle has `rules`."""

from typing import TypeVar

from msgspec.structs import replace

from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.rules.cards.base import Card, GroupCard
from solvers.rules.cards.formulas import FormulaCard
from solvers.rules.formulas.rewriting import renamed
from solvers.rules.groups import region_names
from solvers.rules.scope import Scope

MAX_RULES = 1000

_Ruled = TypeVar("_Ruled", bound=AnyDocument)


def validate_count(rules: int) -> None:
    if rules > MAX_RULES:
        raise PuzzleError(f"A puzzle can have at most {MAX_RULES:,} rules.")


def revise(document: _Ruled, **fields: object) -> _Ruled:
    """The document with these puzzle fields replaced. If none changes, no search starts again."""
    puzzle = replace(document.puzzle, **fields)
    return document if puzzle == document.puzzle else replace(document, puzzle=puzzle)


def add_rule(document: _Ruled, rule: Card) -> _Ruled:
    validate_count(len(document.puzzle.rules) + 1)
    return _spliced(document, len(document.puzzle.rules), rule)


def replace_rule(document: _Ruled, index: int, *rules: Card) -> _Ruled:
    validate_count(len(document.puzzle.rules) - 1 + len(rules))
    return _spliced(document, index, *rules)


def remove_rule(document: _Ruled, index: int) -> _Ruled:
    return _spliced(document, index)


def move_rule(document: _Ruled, index: int, to: int) -> _Ruled:
    rules = list(document.puzzle.rules)
    rules.insert(to, rules.pop(index))
    return revise(document, rules=tuple(rules))


def switch_rule(document: _Ruled, index: int, on: bool) -> _Ruled:
    return _spliced(document, index, replace(document.puzzle.rules[index], on=on))


def new_region_name(document: AnyDocument) -> str:
    """The first name that no region has and no rule mentions."""
    puzzle = document.puzzle
    taken = {region.name for region in puzzle.regions}
    taken.update(*(rule.groups.regions for rule in puzzle.rules if isinstance(rule, GroupCard)))
    return next(name for name in region_names() if name not in taken)


def follow_name(document: _Ruled, old: str, new: str, scope: Scope) -> _Ruled:
    """The document with a region renamed in its rules. `scope` is from before the change."""

    def follow(rule: Card) -> Card:
        if isinstance(rule, FormulaCard):
            return replace(rule, text=renamed(rule.text, old, new, scope))
        if isinstance(rule, GroupCard):
            names = tuple(new if each == old else each for each in rule.groups.regions)
            return replace(rule, groups=replace(rule.groups, regions=names))
        return rule

    rules = document.puzzle.rules if old == new else tuple(map(follow, document.puzzle.rules))
    return replace(document, puzzle=replace(document.puzzle, rules=rules))


def _spliced(document: _Ruled, index: int, *new: Card) -> _Ruled:
    rules = document.puzzle.rules
    puzzle = replace(document.puzzle, rules=(*rules[:index], *new, *rules[index + 1 :]))
    return replace(document, puzzle=puzzle)
