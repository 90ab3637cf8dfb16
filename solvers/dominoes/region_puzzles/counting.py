"""The medium step that counts the tray's pips across the clues."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from solvers.core.words import capital, listed, spelled
from solvers.dominoes.region_puzzles.clues import ANY, RegionClue
from solvers.dominoes.region_puzzles.fillings import Counts, Fillings, fillings_of
from solvers.dominoes.region_puzzles.position import Contradiction, RegionDeduction, RegionPosition
from solvers.dominoes.region_puzzles.steps import changes
from solvers.dominoes.region_puzzles.wording import clue_name, narrowings

Weights = tuple[int, ...]  # what each pip counts for


class _Part(NamedTuple):
    """A clue that overlaps no other part, or a cell by itself."""

    clue: RegionClue | None
    cells: list[int]
    fillings: Fillings
    low: int
    high: int


def weighings(position: RegionPosition) -> Iterable[Weights]:
    """What to count: each pip alone, the total, and then the highest or the lowest few together."""
    pips = position.ground.pips
    alone = [tuple(int(pip == each) for pip in pips) for each in pips if position.supply[each]]
    runs = [
        tuple(int((pip >= first) == high) for pip in pips)
        for high in (True, False)
        for first in pips[2:-1]
    ]
    # Counting the high halves or the low ones comes to the same, and the fewer are easier.
    runs.sort(key=lambda weights: sum(map(mul, position.supply, weights)))
    return [*alone, tuple(pips), *runs]


def by_count(position: RegionPosition, weights: Weights) -> RegionDeduction | None:
    """What the other parts need, or have room for, limits what one part can take."""
    parts = _parts(position, weights)
    found = _Count(position, weights, parts, needs=True).deduction()
    if found is None and position.ground.whole:
        return _Count(position, weights, parts, needs=False).deduction()
    return found


class _Count:
    """The tray set against the least that each part `needs`, or else the most that it can take."""

    def __init__(
        self, position: RegionPosition, weights: Weights, parts: list[_Part], needs: bool
    ) -> None:
        self.position, self.weights, self.parts, self.needs = position, weights, parts, needs
        self.supply = sum(map(mul, position.supply, weights))
        total = sum(map(self._bound, parts))
        self.slack = self.supply - total if needs else total - self.supply

    def deduction(self) -> RegionDeduction | None:
        if self.slack < 0:
            ending = f"That is {'more' if self.needs else 'fewer'} than {self.supply}."
            raise Contradiction(
                lambda: f"{self._sum(self.parts)} {ending}", self._cells(), self._pips
            )
        narrowed: list[tuple[int, int]] = []
        for part in (part for part in self.parts if part.high - part.low > self.slack):
            narrowed += self._narrowed(part)
            if narrowed and self.slack:  # Each part has a sum of its own, and so a step.
                return self._deduction(narrowed, part)
        return self._deduction(narrowed, None) if narrowed else None

    def _narrowed(self, part: _Part) -> list[tuple[int, int]]:
        if changes(self.position, part.cells, part.fillings.candidates):
            return []  # What the clue shows by itself is an easier step, which must come first.
        worth, bound = _worth(part.fillings, self.weights), self._bound(part)
        choices = [each for each in worth if abs(worth[each] - bound) <= self.slack]
        return changes(self.position, part.cells, part.fillings.candidates_for(choices))

    def _deduction(self, narrowed: list[tuple[int, int]], part: _Part | None) -> RegionDeduction:
        def tell() -> str:
            lost = narrowings(self.position, narrowed)
            if part is None:
                none = "None is spare" if self.needs else "All that room is needed"
                return f"{self._sum(self.parts)} {none}, so {lost}."
            others = [each for each in self.parts if each is not part]
            taken = sum(map(self._bound, others))
            left = f"{self.supply} − {taken} = {self.supply - taken}" if taken else self.supply
            share = f"at {'most' if self.needs else 'least'} {left} for {self._name(part)}"
            return f"{self._sum(others)} That leaves {share}, so {lost}."

        cells = sorted({*self._cells(), *(cell for cell, _ in narrowed)})
        return RegionDeduction(tell, cells, narrowed, counted=self._pips)

    def _sum(self, parts: list[_Part]) -> str:
        """What is counted, each of these parts' share of it, and the sum of the shares."""
        # Beside pips such as "1s" and clues such as “1”, a count is easier to read as a word.
        number = str if max(self.weights) > 1 else spelled
        opening = f"Count the {self._noun()}: the tray has {number(self.supply)}"
        alike: defaultdict[int, list[str]] = defaultdict(list)
        for part in filter(self._bound, parts):
            alike[self._bound(part)].append(self._name(part))
        if not alike:
            return f"{opening}." if self.needs else f"{opening}, and no other cell can take any."
        shares = listed(
            f"{number(bound)} {'each ' if names[1:] else ''}in {listed(names)}"
            for bound, names in alike.items()
        )
        terms = [term for bound, names in alike.items() for term in _terms(bound, len(names))]
        total = sum(map(self._bound, parts))
        added = "" if terms == [str(total)] else f": {' + '.join(terms)} = {total}"
        limit = "there must be at least" if self.needs else "there is room for only"
        return f"{opening}. {capital(limit)} {shares}{added}."

    def _bound(self, part: _Part) -> int:
        return part.low if self.needs else part.high

    def _cells(self) -> list[int]:
        return [cell for part in self.parts if self._bound(part) for cell in part.cells]

    def _name(self, part: _Part) -> str:
        if part.clue and part.cells[1:]:
            return clue_name(part.clue, briefly=True)
        return self.position.ground.name(*part.cells)

    def _pips(self) -> tuple[int, ...]:
        weighed = tuple(pip for pip, weight in enumerate(self.weights) if weight)
        return tuple(pip for pip in weighed if self.position.supply[pip]) or weighed

    def _noun(self) -> str:
        return "pips" if max(self.weights) > 1 else listed(f"{pip}s" for pip in self._pips())


def _terms(bound: int, times: int) -> list[str]:
    return [str(bound)] * times if times <= 3 else [f"{times} × {bound}"]


def _parts(position: RegionPosition, weights: Weights) -> list[_Part]:
    left, parts = set(position.open), []
    for index, clue in enumerate(position.clues):
        cells, fillings = position.fillings(index)
        if cells and fillings.counted and fillings.possible and left.issuperset(cells):
            left.difference_update(cells)
            parts.append(_Part(clue, cells, fillings, *_range(fillings, weights)))
    anything = (1,) * len(weights)
    for cell in sorted(left):
        fillings = fillings_of("different", (position.candidates[cell],), anything, 0, ANY)
        parts.append(_Part(None, [cell], fillings, *_range(fillings, weights)))
    return parts


@lru_cache(maxsize=8192)
def _worth(fillings: Fillings, weights: Weights) -> dict[Counts, int]:
    return {counts: sum(map(mul, counts, weights)) for counts in fillings.ends}


@lru_cache(maxsize=32768)
def _range(fillings: Fillings, weights: Weights) -> tuple[int, int]:
    worth = _worth(fillings, weights).values()
    return min(worth, default=0), max(worth, default=0)
