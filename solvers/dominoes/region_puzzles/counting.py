"""The medium steps: counting pips across the clues, and areas that cannot be covered."""

from collections.abc import Iterable
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from solvers.core.words import listed, spelled
from solvers.dominoes.region_puzzles.clues import ANY
from solvers.dominoes.region_puzzles.fillings import Counts, Fillings, fillings_of
from solvers.dominoes.region_puzzles.position import Contradiction, RegionDeduction, RegionPosition
from solvers.dominoes.region_puzzles.steps import changes
from solvers.dominoes.region_puzzles.wording import narrowings

Weights = tuple[int, ...]  # what each pip counts for


class _Part(NamedTuple):
    """A clue that overlaps no other part, or a cell by itself."""

    cells: list[int]
    fillings: Fillings
    low: int
    high: int


def weighings(position: RegionPosition) -> Iterable[Weights]:
    """What to count: each pip alone, the total, the highest few together, and the lowest few."""
    pips = position.ground.pips
    alone = [tuple(int(pip == each) for pip in pips) for each in pips if position.supply[each]]
    runs = [
        [tuple(int((pip >= first) == high) for pip in pips) for first in pips[2:-1]]
        for high in (True, False)
    ]
    return [*alone, tuple(pips), *runs[0], *runs[1]]


def by_count(position: RegionPosition, weights: Weights) -> RegionDeduction | None:
    parts, supply = _parts(position, weights), sum(map(mul, position.supply, weights))
    least, most = sum(part.low for part in parts), sum(part.high for part in parts)
    whole = position.ground.whole
    if least > supply or (whole and most < supply):
        how = "too few for" if least > supply else "too many for"
        raise Contradiction(lambda: f"the tray's {_counted(position, weights)} are {how} the clues")
    spare, lacking = supply - least, most - supply if whole else most
    tight = spare <= lacking
    narrowed: list[tuple[int, int]] = []
    for part in (part for part in parts if part.high - part.low > min(spare, lacking)):
        worth = _worth(part.fillings, weights)
        choices = [each for each in worth if part.high - lacking <= worth[each] <= part.low + spare]
        if not choices:
            raise Contradiction(
                lambda: f"the tray's {_counted(position, weights)} cannot be shared out"
            )
        narrowed += changes(position, part.cells, part.fillings.candidates_for(choices))
    if not narrowed:
        return None
    others = [cell for part in parts if part.low and tight for cell in part.cells]

    def tell() -> str:
        number = str if max(weights) > 1 else lambda count: f"{spelled(count)} of them"
        need = f"the clues need at least {number(least)}"
        need = need if tight else f"the open cells can take at most {number(most)}"
        lost = narrowings(position, narrowed)
        return f"The tray has {_counted(position, weights)}, and {need}. So {lost}."

    return RegionDeduction(tell, [*others, *(cell for cell, _ in narrowed)], narrowed)


def open_edges(position: RegionPosition) -> Iterable[tuple[int, int]]:
    return [edge for edge, options in position.ground.on_edge.items() if options & position.alive]


def odd_area(position: RegionPosition, edge: tuple[int, int]) -> RegionDeduction | None:
    ground = position.ground
    barred = position.alive & ground.on_edge[edge]
    left = position.open.difference(edge) if barred else set()
    for start in [other for cell in edge for other in ground.partners[cell]]:
        area = [start] if start in left else []
        left.discard(start)
        for cell in area:
            beside = [
                other
                for other, options in ground.partners[cell].items()
                if other in left and options & position.alive
            ]
            area += beside
            left.difference_update(beside)
        dark = sum(sum(ground.board.cells[cell]) % 2 for cell in area)
        if 2 * dark != len(area):
            what = f"{spelled(len(area))} {'cells' if len(area) > 1 else 'cell'}"
            why = (
                "an odd number"
                if len(area) % 2
                else "more of one chessboard colour than of the other"
            )
            words = f"A domino on {ground.name(*edge)} would cut off {what}: {why}."
            return RegionDeduction(words.__str__, area, barred=barred)
    return None


def _parts(position: RegionPosition, weights: Weights) -> list[_Part]:
    left, found = set(position.open), []
    for cells, fillings in map(position.fillings, range(len(position.clues))):
        if cells and fillings.counted and fillings.possible and left.issuperset(cells):
            left.difference_update(cells)
            found.append((cells, fillings))
    anything = (1,) * len(weights)
    found += [
        ([cell], fillings_of("different", (position.candidates[cell],), anything, 0, ANY))
        for cell in sorted(left)
    ]
    return [_Part(cells, fillings, *_range(fillings, weights)) for cells, fillings in found]


@lru_cache(maxsize=8192)
def _worth(fillings: Fillings, weights: Weights) -> dict[Counts, int]:
    return {counts: sum(map(mul, counts, weights)) for counts in fillings.ends}


@lru_cache(maxsize=32768)
def _range(fillings: Fillings, weights: Weights) -> tuple[int, int]:
    worth = _worth(fillings, weights).values()
    return min(worth, default=0), max(worth, default=0)


def _counted(position: RegionPosition, weights: Weights) -> str:
    """The tray's supply in words: `three 6s`, `four halves of 5 or 6`, `41 pips in all`."""
    supply = sum(map(mul, position.supply, weights))
    if max(weights) > 1:
        return f"{supply} pips in all"
    weighed = [pip for pip, weight in enumerate(weights) if weight]
    pips = [pip for pip in weighed if position.supply[pip]] or weighed
    if len(pips) > 1:
        return f"{spelled(supply)} halves of {listed(pips, 'or')}"
    return f"{spelled(supply)} {pips[0]}{'' if supply == 1 else 's'}"
