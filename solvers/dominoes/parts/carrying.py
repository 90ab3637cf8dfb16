"""Rules, restated for the place that their part has come to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from solvers.dominoes.board import Board
from solvers.dominoes.cards import FlatCount, Rule
from solvers.dominoes.parts.motion import Motion, bounds
from solvers.dominoes.parts.part import Part
from solvers.rules.cards.base import GroupCard
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.formulas import FormulaCard
from solvers.rules.formulas.grid_words import cell_named, cell_spelt
from solvers.rules.formulas.rewriting import respelt
from solvers.rules.formulas.syntax import tokens
from solvers.rules.groups import Groups, Rectangle, Site

# What these words mean depends on which way up the board is.
_BEARINGS = {"board", "rows", "columns", "diagonals", "parts", "sides", "blocks"}


@dataclass(frozen=True)
class Carrier:
    part: Part
    motion: Motion
    names: Mapping[str, str]  # of the part's regions on the new board
    board: Board  # the new one

    def carried(self, rule: Rule) -> Rule | None:
        """None if it cannot be made to speak of the same cells."""
        new: Rule | None = rule
        if isinstance(rule, FormulaCard):
            new = self._formula(rule)
        elif isinstance(rule, GroupCard):
            new = self._regrouped(rule)
        elif isinstance(rule, FlatCount) and self.motion.is_crosswise:
            new = replace(rule, count=len(self.part.cells) // 2 - rule.count)
        if new is None or frozenset(new.sites(self.board)) != self._moved(
            rule.sites(self.part.board)
        ):
            return None
        return new

    def _moved(self, sites: Iterable[Site]) -> frozenset[Site]:
        return frozenset(self.motion((row, column)) for row, column in sites)

    def _formula(self, rule: Rule) -> Rule | None:
        assert isinstance(rule, FormulaCard)
        regions = self.part.board.regions
        words = {each.word for each in tokens(rule.text) if each.kind == "name"} - regions.keys()
        shifted = self.motion == Motion(shift=self.motion.shift)
        if not (shifted or _BEARINGS.isdisjoint(map(str.lower, words))):
            return None
        cells = {word: cell_spelt(self.motion(at)) for word in words if (at := cell_named(word))}
        return replace(rule, text=respelt(rule.text, self.names, cells))

    def _regrouped(self, rule: Rule) -> Rule | None:
        assert isinstance(rule, GroupCard)
        groups = self._groups(rule.groups)
        old = [self._moved(group.cells) for group in self.part.board.groups(rule.groups)]
        new = [frozenset(group.cells) for group in self.board.groups(groups)]
        if Counter(old) != Counter(new):
            return None
        if isinstance(rule, Condition) and rule.targets and len(rule.targets) == len(old):
            aims = defaultdict(list)  # two groups can have the same cells
            for cells, target in zip(old, rule.targets, strict=False):
                aims[cells].append(target)
            targets = tuple(aims[cells].pop(0) for cells in new)
            return replace(rule, groups=groups, targets=targets)
        return replace(rule, groups=groups)

    def _groups(self, old: Groups) -> Groups:
        groups = replace(old, regions=tuple(self.names[name] for name in old.regions))
        if self.motion.is_crosswise:
            blocks = old.blocks and old.blocks[::-1]
            groups = replace(groups, rows=old.columns, columns=old.rows, blocks=blocks)
        if old == Groups(regions=old.regions):
            return groups
        box = old.within
        places = [self.motion(at) for at in self.part.places if box is None or box.contains(at)]
        whole = Rectangle(0, 0, self.board.rows - 1, self.board.columns - 1)
        return replace(groups, within=None if bounds(places) == whole else bounds(places))
