"""Edits to the cards of any document whose puzzle has `rules`."""

from typing import TypeVar

from msgspec.structs import replace

from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.rules.cards.base import Card

MAX_RULES = 1000

_Ruled = TypeVar("_Ruled", bound=AnyDocument)


def validate_count(rules: int) -> None:
    if rules > MAX_RULES:
        raise PuzzleError(f"A puzzle can have at most {MAX_RULES:,} rules.")


def add_rule(document: _Ruled, rule: Card) -> _Ruled:
    validate_count(len(document.puzzle.rules) + 1)
    return _spliced(document, len(document.puzzle.rules), rule)


def replace_rule(document: _Ruled, index: int, *rules: Card) -> _Ruled:
    validate_count(len(document.puzzle.rules) - 1 + len(rules))
    return _spliced(document, index, *rules)


def remove_rule(document: _Ruled, index: int) -> _Ruled:
    return _spliced(document, index)


def switch_rule(document: _Ruled, index: int, on: bool) -> _Ruled:
    return _spliced(document, index, replace(document.puzzle.rules[index], on=on))


def _spliced(document: _Ruled, index: int, *new: Card) -> _Ruled:
    rules = document.puzzle.rules
    puzzle = replace(document.puzzle, rules=(*rules[:index], *new, *rules[index + 1 :]))
    return replace(document, puzzle=puzzle)
