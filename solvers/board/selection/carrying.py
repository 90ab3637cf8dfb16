"""Rules, restated for the place that their part has come to."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import cast

from msgspec.structs import replace

from solvers.board.clues import regions_in
from solvers.board.motion import Motion, bounds
from solvers.board.selection.following import Follower
from solvers.board.selection.gist import Gists
from solvers.board.selection.part import Part
from solvers.core.errors import PuzzleError
from solvers.dominoes.board import DominoBoard
from solvers.dominoes.cards import DominoQuestion, FlatCount, MatchingEnds, Rule
from solvers.dominoes.formulas import CROSSWISE, board_wide_words, formulas_for
from solvers.rules.cards.base import GroupCard
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.formulas import Formula, FormulaCard
from solvers.rules.cards.goals import Question
from solvers.rules.cards.measures import MeasureCard
from solvers.rules.expressions import RelationName
from solvers.rules.formulas.rewriting import respelt
from solvers.rules.groups import Groups, Rectangle, Site

_OPPOSITES: dict[RelationName, RelationName] = {
    "increasing": "decreasing",
    "decreasing": "increasing",
}


class Carrier:
    """Its methods give the rules that say what one rule said, or None if there are none."""

    def __init__(
        self,
        part: Part,
        motion: Motion,
        names: Mapping[str, str],
        board: DominoBoard,
        apart: bool = False,
    ) -> None:
        """`names` are those of the part's regions on `board`, which is the new one.

        `apart` says that the part touches no other cell, before or after. The puzzle can then stay
        the very same, so every rule follows the cells. Otherwise a row remains the board's row.
        """
        self.part, self.motion, self.names, self.board = part, motion, names, board
        self._apart, self._gists = apart, Gists()

    def carried(self, rule: Rule) -> list[Rule] | None:
        """For a rule that concerns only the part."""
        old = self.part.board
        unused = isinstance(rule, GroupCard) and rule.groups.unused
        board_wide = unused or isinstance(rule, FlatCount) or board_wide_words(rule, old)
        if board_wide and len(self.board.cells) != len(old.cells):
            return None
        if isinstance(rule, FlatCount):
            upright = len(old.cells) // 2 - rule.count
            return [replace(rule, count=upright) if self.motion.is_crosswise else rule]
        if isinstance(rule, FormulaCard):
            return self._followed([self._turned(rule)])
        return self._first_that_fits(rule, self._regrouped(rule))

    def kept(self, rule: Rule) -> list[Rule] | None:
        """For a rule without a fault that also concerns other cells of the same board."""
        old = self.part.board
        words = board_wide_words(rule, old).values()
        counts_flat = isinstance(rule, FlatCount) or not CROSSWISE.keys().isdisjoint(words)
        if counts_flat and self.motion.is_crosswise and self._apart:
            return None  # Only some of the dominoes have turned.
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

    def _turned(self, formula: FormulaCard) -> FormulaCard:
        words = board_wide_words(formula, self.part.board) if self.motion.is_crosswise else {}
        swapped = {typed: CROSSWISE[word] for typed, word in words.items() if word in CROSSWISE}
        return replace(formula, text=respelt(formula.text, {}, swapped))

    def _followed(self, formulas: Sequence[FormulaCard]) -> list[Rule] | None:
        if any(each.fault(self.part.board) for each in formulas):
            return None
        follow = self._follower.followed
        new = [replace(f, text=follow(f.text, not isinstance(f, Formula))) for f in formulas]
        return None if any(each.fault(self.board) for each in new) else cast(list[Rule], new)

    def _as_formulas(self, rule: Rule) -> list[FormulaCard] | None:
        with suppress(PuzzleError):
            return formulas_for(rule, self.part.board)
        return None

    def _first_that_fits(self, rule: Rule, regrouped: Rule) -> list[Rule] | None:
        """A card if one can say it. A formula can also read a row from right to left."""
        meant = self._gist(rule, self.part.board, self._moved)
        for card in self._variants(rule, regrouped):
            if not card.fault(self.board) and self._gist(card, self.board, tuple) == meant:
                return [card]
        if isinstance(rule, DominoQuestion):  # Its formula would count dominoes, not name them.
            return None
        formulas = self._as_formulas(rule)
        return self._followed(formulas) if formulas else None

    def _variants(self, rule: Rule, card: Rule) -> Iterator[Rule]:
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

    def _gist(self, card: Rule, board: DominoBoard, moved: Callable[[Site], Site]) -> Hashable:
        if isinstance(card, MatchingEnds):
            return frozenset(frozenset(map(moved, pair)) for pair in card.pairs(board))
        if not isinstance(card, MeasureCard):
            return frozenset(map(moved, card.sites(board)))
        asked = card.asked(board) if isinstance(card, Question) else ()
        return tuple(map(self._gists.reader(moved), (card.lower(board), *asked)))

    def _regrouped(self, rule: Rule) -> Rule:
        assert isinstance(rule, GroupCard)
        return replace(rule, groups=self._groups(rule.groups))

    def _groups(self, old: Groups) -> Groups:
        groups = replace(old, regions=tuple(self.names.get(name, name) for name in old.regions))
        if self.motion.is_crosswise:
            blocks = old.blocks and old.blocks[::-1]
            groups = replace(groups, rows=old.columns, columns=old.rows, blocks=blocks)
        if old == Groups(regions=old.regions, unused=old.unused):
            return groups
        box = old.within
        places = [self.motion(at) for at in self.part.places if box is None or box.contains(at)]
        if not places:
            return groups
        whole = Rectangle(0, 0, self.board.rows - 1, self.board.columns - 1)
        return replace(groups, within=None if bounds(places) == whole else bounds(places))
