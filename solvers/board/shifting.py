"""Keeps a formula speaking of the same cells when the board is resized."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from solvers.core.errors import PuzzleError
from solvers.core.words import quoted
from solvers.rules.formulas.board_words import cell_named, cell_spelt
from solvers.rules.formulas.functions import place_in
from solvers.rules.formulas.lowering import Lowering
from solvers.rules.formulas.rewriting import Change, changed_text
from solvers.rules.formulas.syntax import Mistake, Term, parse, tokens
from solvers.rules.formulas.values import FormulaValue, sites_behind, whole_constant
from solvers.rules.groups import TRAY, Cell, Site
from solvers.rules.scope import Scope

Moved = Callable[[Cell], Cell | None]


def shifted_formula(text: str, before: Scope, after: Scope, moved: Moved) -> str:
    """Rewrites cell names, indexes and slices to follow their cells. Indexes from the end stay."""
    shift = _Shift(text, before, after, moved)
    names = (each for each in tokens(text) if each.kind == "name")
    changes = [(*each[2:], new) for each in names if (new := shift.name(each.word)) != each.word]
    with suppress(Mistake):
        term = parse(text)
        shift.old.value(term)
        shift.follow(term)
    within = [(start, end) for start, end, _ in shift.changes]
    apart = [each for each in changes if not any(a <= each[0] < b for a, b in within)]
    return changed_text(text, apart + shift.changes)


class _Shift:
    def __init__(self, text: str, before: Scope, after: Scope, moved: Moved) -> None:
        self.old, self._new = Lowering(before), Lowering(after)
        self._text, self._moved = text, moved
        self.changes: list[Change] = []

    def name(self, name: str) -> str:
        cell = None if name in self.old.scope.region_names else cell_named(name)
        if cell is None or cell not in self.old.scope.site_set:
            return name
        if (there := self._moved(cell)) is None:
            raise _cut_off(name)
        return name if there == cell else cell_spelt(there)

    def follow(self, term: Term) -> Term:
        """The term as it must be on the new board."""
        if term.kind == "name":
            return replace(term, word=self.name(term.word))
        parts = list(map(self.follow, term.parts))
        if term.kind == "index" or (term.kind, term.word.lower()) == ("call", "slice"):
            old, new = self.old.values[term.parts[0]], self._new.value(parts[0])
            while term.kind == "call" and (first := _first_list(old)) is not None:
                old, new = first, self._counterpart(first, new, term)[1]
            parts[1:] = (self._index(each, old, new, term) for each in term.parts[1:])
        return replace(term, parts=tuple(parts))

    def _index(self, index: Term, old: FormulaValue, new: FormulaValue, whole: Term) -> Term:
        was = whole_constant(self.old.values[index], "An index")
        if was < 0 or not isinstance(old, list) or not self._cells(item := old[was - 1]):
            return index
        now = self._counterpart(item, new, whole)[0]
        if now == was:
            return index
        self.changes.append((index.start, index.end, str(now)))
        return Term("number", index.start, index.end, str(now))

    def _counterpart(
        self, item: FormulaValue, new: FormulaValue, whole: Term
    ) -> tuple[int, FormulaValue]:
        """The item of the new list that is most like `item`, after its place counted from 1."""
        wanted = {self._moved((row, column)) for row, column in self._cells(item)} - {None}
        items = new if isinstance(new, list) else [new]
        having = [set(self._cells(each)) for each in items]
        places = [place for place, cells in enumerate(having) if not wanted.isdisjoint(cells)]
        if self._cells(item) and not places:
            raise _cut_off(self._text[whole.start : whole.end])
        best = min(places, key=lambda place: len(wanted ^ having[place]), default=0)
        return best + 1, items[place_in(len(items), best + 1)]

    def _cells(self, value: FormulaValue) -> list[Site]:
        return [site for site in sites_behind(value) if site[0] != TRAY]


def _first_list(value: FormulaValue) -> FormulaValue | None:
    return value[0] if isinstance(value, list) and value and isinstance(value[0], list) else None


def _cut_off(name: str) -> PuzzleError:
    return PuzzleError(
        f"That would cut off {quoted(name)}, which a formula names. Change it first."
    )
