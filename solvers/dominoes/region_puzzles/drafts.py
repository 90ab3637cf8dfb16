"""A solution with clues that are true of it, and the small changes that the generator tries."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from solvers.board.geometry import Edge, neighbours
from solvers.dominoes.pieces import Domino, Placement, domino
from solvers.dominoes.region_puzzles.clues import ANY, RegionClue
from solvers.rules.groups import Cell

_PIPS = range(7)
# Small regions and extreme totals tell the most: with fewer of them, large drafts seldom mend.
_SIZES = (2, 2, 2, 2, 2, 3, 3, 4)
_STYLES = ("equal",) * 5 + ("low", "high") * 5 + ("any",) + ("different",)
_ATTEMPTS = 30


@dataclass(frozen=True)
class Draft:
    tiling: Sequence[Edge]
    pips: dict[Cell, int]
    clues: tuple[RegionClue, ...]  # no two share a cell

    @property
    def dominoes(self) -> list[Domino]:
        return sorted(domino(self.pips[one], self.pips[other]) for one, other in self.tiling)

    @property
    def solution(self) -> set[Placement]:
        return {Placement((self.pips[at[0]], self.pips[at[1]]), at) for at in self.tiling}

    @property
    def giveaways(self) -> int:
        return len(self.given_away)

    @property
    def variety(self) -> int:
        """How many kinds of clue it has, of totals, bounds, “=” and “≠”."""
        return len({(clue.kind, clue.low == clue.high) for clue in self.clues})

    @property
    def given_away(self) -> list[Cell]:
        """The cells whose clues simply give their pips."""
        return [c.cells[0] for c in self.clues if len(c.cells) == 1 and c.low == c.high]

    @property
    def free(self) -> list[Cell]:
        return sorted(self.pips.keys() - {cell for clue in self.clues for cell in clue.cells})

    def swapped(self, old: Sequence[RegionClue], *new: RegionClue) -> "Draft":
        return replace(self, clues=(*(each for each in self.clues if each not in old), *new))

    def total(self, cells: Sequence[Cell]) -> RegionClue:
        total = sum(self.pips[cell] for cell in cells)
        return RegionClue("sum", tuple(sorted(cells)), total, total)

    def bound(self, cells: Sequence[Cell], slack: int = 0) -> RegionClue | None:
        """A bound on the total, from the nearer end; None if it says nothing or gives the total."""
        exact, most = self.total(cells), _PIPS[-1] * len(cells)
        low, high = (0, exact.low + slack) if 2 * exact.low < most else (exact.low - slack, ANY)
        telling = 0 < 2 * high <= most or most <= 2 * low < 2 * most
        return exact._replace(low=low, high=high) if telling else None


def fresh(tiling: Sequence[Edge], random: Random) -> Draft | None:
    cells = [cell for edge in tiling for cell in edge]
    return _redrawn(Draft(tiling, dict.fromkeys(cells, 0), ()), cells, random)


def repaired(draft: Draft, stuck: Sequence[Cell], random: Random) -> Draft | None:
    """The draft with new regions and pips round one of the cells where reasoning sticks."""
    cell = random.choice(stuck)
    near = {cell, random.choice([each for each in neighbours(cell) if each in draft.pips])}
    old = [clue for clue in draft.clues if not near.isdisjoint(clue.cells)]
    cells = near.union(*(clue.cells for clue in old))
    return _redrawn(draft.swapped(old), sorted(cells), random)


def loosened(draft: Draft, clue: RegionClue, random: Random) -> Iterator[Draft]:
    """Drafts that say less than `clue` does, in the order in which they are wanted."""
    cells, alone = clue.cells, len(clue.cells) == 1
    if 5 * (len(draft.free) + len(cells)) <= len(draft.pips) + 2 and len(cells) < 3:
        yield draft.swapped([clue])
    if clue.kind != "sum" or clue.low != clue.high:
        return
    shortest = 3 if any(each.kind == "different" for each in draft.clues) else 2
    if len({draft.pips[cell] for cell in cells}) == len(cells) >= shortest:
        yield draft.swapped([clue], RegionClue("different", cells))
    bounds = sum(each.kind == "sum" and each.low != each.high for each in draft.clues)
    if alone or 4 * bounds < len(draft.clues):
        choices = [draft.bound(cells, slack) for slack in (random.choice((1, 2)), 0)]
        yield from (draft.swapped([clue], each) for each in choices if each)
    for other in draft.clues if alone else ():
        beside = not set(neighbours(cells[0])).isdisjoint(other.cells)
        if beside and other.low == other.high and len(other.cells) < _SIZES[-1]:
            yield draft.swapped([clue, other], draft.total(cells + other.cells))


def _redrawn(draft: Draft, cells: Sequence[Cell], random: Random) -> Draft | None:
    """The draft with new regions and pips on these cells; None if a domino keeps repeating."""
    partner = {one: other for edge in draft.tiling for one, other in (edge, edge[::-1])}
    settled = draft.pips.keys() - set(cells)
    for region in _regions(cells, partner, random):
        settled.update(region)
        whole = [edge for edge in draft.tiling if settled.issuperset(edge)]
        for _ in range(_ATTEMPTS):
            style = random.choice(_STYLES)
            pips = draft.pips | dict(zip(region, _pips(style, len(region), random), strict=True))
            if len({domino(pips[one], pips[other]) for one, other in whole}) == len(whole):
                break
        else:
            return None
        draft = replace(draft, pips=pips)
        clue = draft.total(region)
        if style == "equal" and len(region) > 1:
            clue = RegionClue("equal", clue.cells)
        elif style == "different" and len(region) > 2:
            clue = RegionClue("different", clue.cells)
        draft = draft.swapped((), clue)
    return draft


def _regions(
    cells: Sequence[Cell], partner: dict[Cell, Cell], random: Random
) -> Iterator[list[Cell]]:
    """Cuts the cells into small regions. None holds a whole domino, which could be turned round."""
    left = random.sample(cells, len(cells))
    while left:
        # From the most hemmed-in cell, so that few are left by themselves.
        region = [min(left, key=lambda cell: len({*neighbours(cell)} - {partner[cell]} & {*left}))]
        left.remove(region[0])
        for _ in range(random.choice(_SIZES) - 1):
            beside = [
                other
                for cell in region
                for other in neighbours(cell)
                if other in left and partner[other] not in region
            ]
            if beside:
                region.append(random.choice(beside))
                left.remove(region[-1])
        yield region


def _pips(style: str, count: int, random: Random) -> list[int]:
    if style == "equal":
        return [random.choice(_PIPS)] * count
    if style == "different":
        return random.sample(_PIPS, count)
    return random.choices({"low": _PIPS[:3], "high": _PIPS[-3:]}.get(style, _PIPS), k=count)
