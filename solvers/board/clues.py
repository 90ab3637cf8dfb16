"""The clues of one region, row or column of a flat board, whichever cards hold them."""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from solvers.board.board import Board
from solvers.board.clue_text import clue_text, is_typed, read_clues
from solvers.board.family import board_in
from solvers.board.model import Flat
from solvers.core.errors import PuzzleError
from solvers.rules.cards.base import Card, GroupCard
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.edits import revise, validate_count
from solvers.rules.groups import Group, Groups, Rectangle
from solvers.rules.in_force import regions_in
from solvers.rules.rulebook import Rulebook

Axis = Literal["row", "column"]

_Clue = Condition | Comparison


def line(scope: Board, axis: Axis, index: int) -> Groups:
    if axis == "row":
        return Groups(rows=True, within=Rectangle(index, 0, index, scope.columns - 1))
    return Groups(columns=True, within=Rectangle(0, index, scope.rows - 1, index))


def named_regions(rules: Rulebook) -> set[str]:
    """The regions that a reader must find by name, since a rule says more than a tag can."""
    names: set[str] = set()
    for card in (card for card in rules.cards if card.on):
        if not (isinstance(card, _Clue) and is_typed(card) and card.groups.within is None):
            names |= regions_in(card)
        elif card.own_words:
            names |= regions_in(card).intersection(re.findall(r"\w+", card.own_words))
    return names


def cards_about(rules: Rulebook, groups: Groups) -> Iterator[tuple[int, GroupCard]]:
    """The active cards that apply to this one group, whether alone or among other groups."""
    for group in rules.scope.groups(groups):
        for index, card in rules.active.items():
            if isinstance(card, GroupCard) and group in rules.scope.groups(card.groups):
                yield index, card


def clues_text(rules: Rulebook, groups: Groups) -> str:
    """The clues of one group, as they would be typed."""
    return ", ".join(dict.fromkeys(text for _, _, text in _clues(rules, groups)))


def set_clues(document: Flat, groups: Groups, text: str) -> Flat:
    """Replaces one group's clues with the typed ones. Other groups on its cards keep theirs."""
    scope = board_in(document)
    rules = scope.rules
    if fault := scope.groups_fault(groups):
        raise PuzzleError(fault)
    (group,) = scope.groups(groups)
    wanted = read_clues(text, groups)
    for card in wanted:
        if fault := card.fault(scope):
            raise PuzzleError(fault)
    cards: list[list[Card]] = [[card] for card in rules.cards]
    dropped, kept = [], set()
    for index, card, words in _clues(rules, groups):
        (same,) = read_clues(words, groups)
        kept.add(same)
        if same not in wanted:
            dropped.append((index, card))
    wanted = [card for card in wanted if card not in kept]
    for index, card in dropped:
        new, wanted = wanted[:1], wanted[1:]
        retargeted = _retargeted(card, group, new[0], scope) if new else None
        cards[index] = [retargeted] if retargeted else [*_without(card, group, scope), *new]
    changed = (*(card for each in cards for card in each), *wanted)
    validate_count(len(changed))
    return revise(document, rules=changed)


def _clues(rules: Rulebook, groups: Groups) -> Iterator[tuple[int, _Clue, str]]:
    """The group's clues, except cards in the author's words, which retyping would make false."""
    scope = rules.scope
    for index, card in cards_about(rules, groups):
        if isinstance(card, _Clue) and is_typed(card) and not card.own_words:
            aims = dict(card.aims(scope)) if isinstance(card, Condition) else {}
            yield index, card, clue_text(card, aims.get(scope.groups(groups)[0], ()))


def _retargeted(card: _Clue, group: Group, new: _Clue, scope: Board) -> Condition | None:
    """The card with a new target for one group; None if it has no others, or the tests differ."""
    if not (isinstance(card, Condition) and isinstance(new, Condition)):
        return None
    aims = card.aims(scope)
    if len(aims) == 1 or (card.measure, card.test) != (new.measure, new.test):
        return None
    targets = tuple(new.target if each == group else target for each, target in aims)
    return replace(card, target=(), targets=targets)


def _without(card: _Clue, group: Group, scope: Board) -> Iterator[_Clue]:
    """Cards that say what this card says of all its groups but the given one."""
    groups = card.groups
    box = groups.within or Rectangle(0, 0, scope.rows - 1, scope.columns - 1)
    row, column = group.cells[0]
    if group.kind == "row":
        bands = replace(box, bottom=row - 1), replace(box, top=row + 1)
        parts = [*(Groups(rows=True, within=each) for each in bands), replace(groups, rows=False)]
    elif group.kind == "column":
        bands = replace(box, right=column - 1), replace(box, left=column + 1)
        parts = [Groups(columns=True, within=each) for each in bands]
        parts.append(replace(groups, columns=False))
    else:
        others = (name for name in groups.regions if scope.region_name(name) != group.name)
        parts = [replace(groups, regions=tuple(others))]
    for part in filter(scope.groups, parts):
        if isinstance(card, Condition) and card.targets:
            aims = dict(card.aims(scope))
            yield replace(card, groups=part, targets=tuple(map(aims.get, scope.groups(part))))
        else:
            yield replace(card, groups=part)
