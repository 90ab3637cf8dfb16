"""Region clues that say more than the puzzle's own: tighter bounds, totals, and new regions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from solvers.board import region_edits
from solvers.board.clues import clues_text, set_clues
from solvers.dominoes.board import DominoBoard, board_of
from solvers.dominoes.model import Puzzle, document_of
from solvers.dominoes.number_grids.grid import place_name
from solvers.dominoes.pieces import Cell, Placement, neighbours
from solvers.dominoes.setter.clues import Addition, Source
from solvers.rules.groups import Groups, region_label


@dataclass(frozen=True)
class Retyped:
    """One region's clues, typed anew."""

    cells: tuple[Cell, ...]
    region: str = ""  # none yet, for cells that are in no region
    old: str = ""
    new: str = ""

    @property
    def words(self) -> str:
        if not self.region:
            return f"a total of {self.new} on {place_name(*self.cells)}"
        where = f"region {region_label(self.region)}"
        return f"{where}: {self.new} in place of {self.old}" if self.old else f"{where}: {self.new}"

    def added_to(self, puzzle: Puzzle) -> Puzzle:
        document = document_of(puzzle)
        if not self.region:
            document = region_edits.add_region(document, "area", self.cells)
        groups = Groups(regions=(self.region or document.puzzle.regions[-1].name,))
        return set_clues(document, board_of(document.puzzle).rules, groups, self.new).puzzle


# From the old clues and the totals of two solutions: a clue that only the first obeys, if any.
_Sharpening = Callable[[str, int, int], str | None]


def sources(puzzle: Puzzle) -> list[Source]:
    """None for a puzzle without regions, where such a clue would be a stranger."""
    board = DominoBoard(puzzle)
    regions = [
        Retyped(cells, region.name, clues_text(board.rules, Groups(regions=(region.name,))))
        for region in puzzle.regions
        if region.shape == "area" and (cells := tuple(sorted(filter(puzzle.has, region.cells))))
    ]
    if not regions:
        return []
    bounded = [each for each in regions if _is_bound(each.old)]
    open_ended = [each for each in regions if each.old in ("", "=", "≠")]
    free = board.site_set.difference(board.givens, *(each.cells for each in regions))
    singles = [Retyped(((row, column),)) for row, column in sorted(free)]

    def source(verb: str, places: Sequence[Retyped], sharper: _Sharpening) -> Source:
        return Source(verb, "clue", partial(_between, puzzle, places, sharper))

    return [
        source("Tighten", bounded, _tighter),
        source("Tighten", bounded, _total),
        source("Add", [*_paired(singles), *open_ended], _total),
        source("Add", singles, _total),
        source("Set", [*singles, *bounded, *open_ended], _total),
    ]


def _between(
    puzzle: Puzzle,
    places: Sequence[Retyped],
    sharper: _Sharpening,
    kept: frozenset[Placement],
    rival: frozenset[Placement],
) -> Iterator[Addition]:
    shown = [
        {c: pip for p in layout.union(puzzle.pins) for c, pip in zip(p.cells, p.pips, strict=True)}
        for layout in (kept, rival)
    ]
    for place in places:
        own, other = (sum(pips[cell] for cell in place.cells) for pips in shown)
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
    """Two cells give less away than one."""
    left = {each.cells[0] for each in singles}
    for cell in sorted(left):
        other = next(filter(left.__contains__, neighbours(cell)), None)
        if cell in left and other:
            left -= {cell, other}
            yield Retyped((cell, other))
