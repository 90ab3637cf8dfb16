"""Region clues that say more than the puzzle's own: tighter bounds, totals, and new regions."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from solvers.board import region_edits
from solvers.board.board import Board
from solvers.board.clues import clues_text, set_clues
from solvers.board.geometry import neighbours, place_name
from solvers.board.model import FlatDocument, FlatPlacement
from solvers.rules.groups import Cell, Groups, region_label
from solvers.setter.clues import Addition, Source


@dataclass(frozen=True)
class Retyped:
    """One region's clues, typed anew."""

    cells: tuple[Cell, ...]
    region: str = ""  # It is empty for cells that are in no region yet.
    old: str = ""
    new: str = ""

    @property
    def words(self) -> str:
        if not self.region:
            return f"a total of {self.new} on {place_name(*self.cells)}"
        where = f"region {region_label(self.region)}"
        return f"{where}: {self.new} in place of {self.old}" if self.old else f"{where}: {self.new}"

    def added_to(self, document: FlatDocument) -> FlatDocument:
        if not self.region:
            document = region_edits.add_region(document, "area", self.cells)
        groups = Groups(regions=(self.region or document.puzzle.regions[-1].name,))
        return set_clues(document, groups, self.new)


# Given the old clues and two solutions' totals, it gives a clue that only the first obeys, if any.
_Sharpening = Callable[[str, int, int], str | None]


def sources(board: Board, given: Collection[Cell]) -> list[Source[Any]]:
    """The kinds of region clue to try. A puzzle without regions gets none: they would look odd."""
    puzzle = board.puzzle
    regions = [
        Retyped(cells, region.name, clues_text(board.rules, Groups(regions=(region.name,))))
        for region in puzzle.regions
        if region.shape == "area" and (cells := tuple(sorted(filter(puzzle.has, region.cells))))
    ]
    if not regions:
        return []
    bounded = [each for each in regions if _is_bound(each.old)]
    open_ended = [each for each in regions if each.old in ("", "=", "≠")]
    free = board.site_set.difference(given, *(each.cells for each in regions))
    singles = [Retyped(((row, column),)) for row, column in sorted(free)]

    def source(verb: str, places: Sequence[Retyped], sharper: _Sharpening) -> Source[Any]:
        return Source(verb, "clue", partial(_between, places, sharper), choices=2)

    return [
        source("Tighten", bounded, _tighter),
        source("Tighten", bounded, _total),
        source("Add", [*_paired(singles), *open_ended], _total),
        source("Add", singles, _total),
        source("Set", [*singles, *bounded, *open_ended], _total),
    ]


def _between(
    places: Sequence[Retyped],
    sharper: _Sharpening,
    kept: frozenset[FlatPlacement],
    rival: frozenset[FlatPlacement],
) -> Iterator[Addition]:
    shown = [
        {cell: value for p in layout for cell, value in zip(p.cells, p.values, strict=True)}
        for layout in (kept, rival)
    ]
    for place in places:
        own, other = (sum(values.get(cell, 0) for cell in place.cells) for values in shown)
        if new := sharper(place.old, own, other):
            yield Retyped(place.cells, place.region, place.old, new)


def _is_bound(clues: str) -> bool:
    return clues[:1] in ("<", ">") and clues[1:].isdecimal()


def _tighter(old: str, own: int, other: int) -> str | None:
    if old.startswith("<"):
        return f"<{own + 1}" if other > own else None
    return f">{own - 1}" if other < own else None


def _total(old: str, own: int, other: int) -> str | None:
    if own == other:
        return None
    return f"{old}, {own}" if old and not _is_bound(old) else str(own)


def _paired(singles: Sequence[Retyped]) -> Iterator[Retyped]:
    """Pairs up touching cells, since the total of two gives less away than one value."""
    left = {each.cells[0] for each in singles}
    for cell in sorted(left):
        other = next(filter(left.__contains__, neighbours(cell)), None)
        if cell in left and other:
            left -= {cell, other}
            yield Retyped((cell, other))
