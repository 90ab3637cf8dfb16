"""Restates rules for the place that their part has moved to."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property

from msgspec.structs import replace

from solvers.board.board import Board
from solvers.board.geometry import bounds
from solvers.board.motion import Motion
from solvers.board.selection.following import Follower
from solvers.board.selection.gist import Gists
from solvers.board.selection.part import Part
from solvers.core.errors import PuzzleError
from solvers.rules.cards.base import Card, GroupCard
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.formulas import Formula, FormulaCard
from solvers.rules.cards.goals import Question
from solvers.rules.cards.measures import MeasureCard
from solvers.rules.expressions import RelationName
from solvers.rules.groups import Groups, Rectangle, Site
from solvers.rules.in_force import regions_in

_OPPOSITES: dict[RelationName, RelationName] = {
    "increasing": "decreasing",
    "decreasing": "increasing",
}


class Carrier:
    """Restates one rule at a time, as rules that say the same, or as None if none can."""

    def __init__(
        self,
        part: Part,
        motion: Motion,
        names: Mapping[str, str],
        board: Board,
        apart: bool = False,
    ) -> None:
        """`board` is the new board, and `names` gives the name there of each region of the part.

        `apart` says that the part touches no other cell, before or after. The puzzle can then stay
        the very same, so every rule follows the cells. Otherwise a row remains the board's row.
        """
        self.part, self.motion, self.names, self.board = part, motion, names, board
        self._apart, self._gists = apart, Gists()

    def carried(self, rule: Card) -> list[Card] | None:
        """Restates a rule that concerns only the part."""
        old = self.part.board
        if old.is_board_wide(rule) and len(self.board.cells) != len(old.cells):
            return None
        turned = (old.crosswise(rule) if self.motion.is_crosswise else None) or rule
        if isinstance(turned, FormulaCard):
            return self._followed([turned])
        if isinstance(rule, GroupCard):
            return self._first_that_fits(rule, replace(rule, groups=self._groups(rule.groups)))
        return [turned]

    def kept(self, rule: Card) -> list[Card] | None:
        """Restates a rule that also concerns cells outside the part. It must have no fault."""
        if self.motion.is_crosswise and self._apart and self.part.board.crosswise(rule):
            return None  # Only some of the pieces have turned.
        if isinstance(rule, FormulaCard):
            return self._followed([rule])
        if self._apart and isinstance(rule, GroupCard):
            return self._first_that_fits(rule, rule)
        turned = not self.motion.is_shift
        if turned and isinstance(rule, MeasureCard) and regions_in(rule) & self.names.keys():
            formulas = self._as_formulas(rule)
            if (followed := formulas and self._followed(formulas)) != formulas:
                return followed or None
        return None if rule.fault(self.board) else [rule]

    def _moved(self, site: Site) -> Site:
        return self.motion((site[0], site[1])) if site in self.part.cells else site

    @cached_property
    def _follower(self) -> Follower:
        def follows(sites: Sequence[Site]) -> bool:
            return self._apart or self.part.cells.issuperset(sites)

        return Follower(self.part.board, self.board, self._moved, follows, self.names)

    def _followed(self, formulas: Sequence[FormulaCard]) -> list[Card] | None:
        if any(each.fault(self.part.board) for each in formulas):
            return None
        follow = self._follower.followed
        new = [replace(f, text=follow(f.text, not isinstance(f, Formula))) for f in formulas]
        return None if any(each.fault(self.board) for each in new) else [*new]

    def _as_formulas(self, rule: Card) -> list[FormulaCard] | None:
        with suppress(PuzzleError):
            return self.part.board.as_formulas(rule)
        return None

    def _first_that_fits(self, rule: Card, regrouped: Card) -> list[Card] | None:
        """The rule as one card if any fits, or else as formulas, which can read a row backwards."""
        meant = self._gist(rule, self.part.board, self._moved)
        for card in self._variants(rule, regrouped):
            if not card.fault(self.board) and self._gist(card, self.board, tuple) == meant:
                return [card]
        if isinstance(rule, Question) and not isinstance(rule, MeasureCard):
            return None  # Its formula would count pieces, and not name them.
        formulas = self._as_formulas(rule)
        return self._followed(formulas) if formulas else None

    def _variants(self, rule: Card, card: Card) -> Iterator[Card]:
        yield card
        if isinstance(card, GroupCard) and card.groups.within:
            yield replace(card, groups=replace(card.groups, within=None))
        if isinstance(card, Comparison) and card.relation in _OPPOSITES:
            yield replace(card, relation=_OPPOSITES[card.relation])
        if isinstance(rule, Condition) and isinstance(card, Condition) and rule.targets:
            aims = defaultdict(list)  # Two groups can have the same cells.
            for group, target in rule.aims(self.part.board):
                aims[frozenset(map(self._moved, group.cells))].append(target)
            found = [aims[frozenset(group.cells)] for group in self.board.groups(card.groups)]
            yield replace(card, targets=tuple(each.pop(0) for each in found if each))

    def _gist(self, card: Card, board: Board, moved: Callable[[Site], Site]) -> Hashable:
        if not isinstance(card, MeasureCard):
            return frozenset(frozenset(map(moved, bunch)) for bunch in board.bunches(card))
        asked = card.asked(board) if isinstance(card, Question) else ()
        return tuple(map(self._gists.reader(moved), (card.lower(board), *asked)))

    def _groups(self, old: Groups) -> Groups:
        groups = replace(old, regions=tuple(self.names.get(name, name) for name in old.regions))
        if self.motion.is_crosswise:
            blocks, windows = (size and size[::-1] for size in (old.blocks, old.windows))
            groups = replace(groups, rows=old.columns, columns=old.rows)
            groups = replace(groups, blocks=blocks, windows=windows)
        if old == Groups(regions=old.regions, unused=old.unused):
            return groups
        box = old.within
        places = [self.motion(at) for at in self.part.places if box is None or box.contains(at)]
        if not places:
            return groups
        whole = Rectangle(0, 0, self.board.rows - 1, self.board.columns - 1)
        return replace(groups, within=None if bounds(places) == whole else bounds(places))
