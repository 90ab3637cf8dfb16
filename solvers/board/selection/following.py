"""Rewrites a formula on a flat board for cells that have moved, turned or been mirrored.

Each term that stands for cells gets a spelling for just those cells, in the same order, in their
new places. Where a plainer spelling leaves the formula's meaning as it is, that one is taken.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple, TypeAlias

from solvers.board.selection.gist import Gists
from solvers.rules.formulas.arithmetic import Rational
from solvers.rules.formulas.board_words import cell_named, cell_spelt
from solvers.rules.formulas.lowering import Lowering
from solvers.rules.formulas.rewriting import changed_text, respelt
from solvers.rules.formulas.syntax import Mistake, Term, parse, region_spelt, tokens
from solvers.rules.formulas.values import FormulaValue, singles, site_of, split
from solvers.rules.groups import TRAY, Site
from solvers.rules.scope import Scope

# The cells that a term stands for are nested as its lists are.
NestedCells: TypeAlias = Site | list["NestedCells"]

_NAMED_GROUPS = ("rows", "columns", "board", "diagonals", "parts", "sides")
_FINDING = ("region", "rows", "columns", "blocks", "windows")  # These look at the board.
_REARRANGING = ("reverse", "slice", "chunks", "rotate", "flatten")
_MOST_SIMPLIFIED = 12  # Only so many terms are simplified, as each try lowers the whole formula.


class _Slot(NamedTuple):
    term: Term
    spellings: list[str]  # The plainest is first, and the last is always right.


class Follower:
    def __init__(
        self,
        before: Scope,
        after: Scope,
        moved: Callable[[Site], Site],
        follows: Callable[[Sequence[Site]], bool],
        names: Mapping[str, str],
    ) -> None:
        """`follows` picks the cells whose terms are rewritten. `names` renames moved regions."""
        self._before, self._after, self._names = before, after, names
        self._moved, self._follows = moved, follows

    def followed(self, text: str, in_order: bool) -> str:
        """Rewrites a formula that has no mistake. With `in_order`, its items keep their order."""
        term, lowering = parse(text), Lowering(self._before)
        lowering.value(term)
        slots = list(self._slots(text, term, lowering.values))
        chosen = [slot.spellings[-1] for slot in slots]

        def written(spellings: Sequence[str]) -> str:
            places = zip(slots, spellings, strict=True)
            return changed_text(text, ((s.term.start, s.term.end, new) for s, new in places))

        open_slots = [place for place, slot in enumerate(slots) if len(slot.spellings) > 1]
        if not open_slots:
            return written(chosen)
        gists = Gists()
        meant = self._gist(written(chosen), in_order, gists)

        def keeps_meaning(spellings: Sequence[str]) -> bool:
            return meant is not None and self._gist(written(spellings), in_order, gists) == meant

        if keeps_meaning(plainest := [slot.spellings[0] for slot in slots]):
            return written(plainest)
        for place in open_slots[:_MOST_SIMPLIFIED]:
            tries = (
                [*chosen[:place], s, *chosen[place + 1 :]] for s in slots[place].spellings[:-1]
            )
            chosen = next(filter(keeps_meaning, tries), chosen)
        return written(chosen)

    def _slots(self, text: str, term: Term, values: Mapping[Term, FormulaValue]) -> Iterator[_Slot]:
        word = term.word.lower() if term.kind == "call" else ""
        old = None
        if term.kind in ("name", "index") or word in (*_FINDING, *_REARRANGING):
            old = _cells_in(values[term])
        if old is not None and self._follows(_flat(old)):
            wanted, plain = self._there(old), self._plain(text[term.start : term.end])
            if self._cells_of(plain) == wanted:
                yield _Slot(term, [plain])
                return
            exact = self._exact(wanted) or self._indexed(text, term, wanted)
            if exact or word not in _REARRANGING:
                exact = exact or self._listed(wanted)
                spellings = list(dict.fromkeys([plain, *self._alike(wanted), exact]))
                yield _Slot(term, spellings[: spellings.index(exact) + 1])
                return
        for part in term.parts if word != "region" else ():
            yield from self._slots(text, part, values)

    def _there(self, cells: NestedCells) -> NestedCells:
        return list(map(self._there, cells)) if isinstance(cells, list) else self._moved(cells)

    def _plain(self, text: str) -> str:
        """The text with nothing changed but the names of regions and of cells."""
        words = {each.word for each in tokens(text)}.difference(self._before.region_names)
        named = {word: cell_named(word) for word in words}
        cells = {word: cell_spelt(self._moved(at)) for word, at in named.items() if at}
        return respelt(text, self._names, cells)

    def _indexed(self, text: str, term: Term, wanted: NestedCells) -> str | None:
        """An indexed term with its new index, if one fits: `A[1]` is `A[3]` once A is mirrored."""
        if term.kind != "index":
            return None
        whole = self._plain(text[term.parts[0].start : term.parts[0].end])
        items = self._cells_of(whole)
        if isinstance(items, list) and wanted in items:
            return f"{whole}[{items.index(wanted) + 1}]"
        return None

    @cached_property
    def _known(self) -> dict[str, NestedCells]:
        """The groups of the new board that have names."""
        regions = list(map(region_spelt, self._names.values()))
        lines = [f"{axis}({name})" for name in regions for axis in ("rows", "columns")]
        words = [name for name in _NAMED_GROUPS if name not in self._after.region_names]
        named = {name: self._cells_of(name) for name in (*regions, *words, *lines)}
        known = {name: cells for name, cells in named.items() if cells is not None}
        for name in words:
            for place, item in enumerate(known.get(name, ()), 1):
                if isinstance(item, list):
                    known[f"{name}[{place}]"] = item
        return known

    def _exact(self, wanted: NestedCells) -> str | None:
        if not isinstance(wanted, list):
            return None
        for pattern, cells in ("{}", wanted), ("reverse({})", _backwards(wanted)):
            for name, known in self._known.items():
                if known == cells:
                    return pattern.format(name)
        return None

    def _alike(self, wanted: NestedCells) -> Iterator[str]:
        """The names of a group that has the wanted cells in any order, forwards and reversed."""
        unordered = _unordered(wanted)
        for name, known in self._known.items() if isinstance(wanted, list) else ():
            if len(known) == len(wanted) and _unordered(known) == unordered:
                yield from (name, f"reverse({name})")
                return

    def _listed(self, wanted: NestedCells) -> str:
        if not isinstance(wanted, list):
            return cell_spelt(wanted)
        return f"[{', '.join(self._exact(each) or self._listed(each) for each in wanted)}]"

    def _cells_of(self, text: str) -> NestedCells | None:
        with suppress(Mistake):
            return _cells_in(Lowering(self._after).value(parse(text)))
        return None

    def _gist(self, text: str, in_order: bool, gists: Gists) -> Hashable:
        """A key that is equal for formulas that say the same, or None if the text has a mistake."""
        gist = gists.reader()
        with suppress(Mistake):
            items = [
                (*map(gist, (there, *each[:3])), *sorted(map(gist, each.defined)))
                if isinstance(each, Rational)
                else (gist(there), gist(each))
                for each, there in map(split, singles(Lowering(self._after).value(parse(text))))
            ]
            return tuple(items if in_order else sorted(items))
        return None


def _cells_in(value: FormulaValue) -> NestedCells | None:
    """The cells behind a value, or None unless all of it is what cells of the board show."""
    if not isinstance(value, list):
        site = site_of(value)
        return None if site is None or site[0] == TRAY else site
    items = [each for item in value if (each := _cells_in(item)) is not None]
    return items if items and len(items) == len(value) else None


def _flat(cells: NestedCells) -> list[Site]:
    return [site for each in cells for site in _flat(each)] if isinstance(cells, list) else [cells]


def _backwards(cells: NestedCells) -> NestedCells:
    """The cells with each innermost list turned round, as a formula's `reverse` does."""
    if not isinstance(cells, list):
        return cells
    return list(map(_backwards, cells)) if isinstance(cells[0], list) else cells[::-1]


def _unordered(cells: NestedCells) -> Hashable:
    return frozenset(map(_unordered, cells)) if isinstance(cells, list) else cells
