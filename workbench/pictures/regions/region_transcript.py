"""A region puzzle as it was read: its cells, its tags and its tray."""

import json
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple, Self

from solvers.board.clue_text import read_clues
from solvers.core.cases import Case
from solvers.core.errors import PuzzleError
from solvers.core.words import counted
from solvers.rules.cards.base import Card
from solvers.rules.edits import revise
from solvers.rules.groups import Cell, Groups
from workbench.pictures.geometry import Box
from workbench.pictures.transcript import REMOVE, Doubt, Item, Spot, Transcript

FREE = ""  # the region of a cell that is in none
UNREAD = "?"

# A key that cannot go on from what was typed starts the clue anew.
_TYPED_CLUE = re.compile(r"=|(!=?|[<>]=?|[≠≤≥x×*])?([0-9]{1,6}([-/][0-9]{0,3})*)?|[a-z]{1,12}")
_MOST_SPARE = 4


class Tag(NamedTuple):
    box: Box
    clue: str


class TrayDomino(NamedTuple):
    box: Box
    pips: tuple[int, int] | None  # None for a place that holds no domino


@dataclass(frozen=True)
class RegionTranscript(Transcript):
    regions: Mapping[Cell, str]
    tags: Mapping[str, Tag]  # by the name of the region
    tray: tuple[TrayDomino, ...]

    @property
    def cells(self) -> Collection[Cell]:
        return self.regions

    @property
    def dominoes(self) -> list[tuple[int, int]]:
        return [each.pips for each in self.tray if each.pips]

    @property
    def summary(self) -> str:
        return (
            f"a Pips puzzle of {counted(len(self.regions), 'cell')}, "
            f"{counted(len(self._names()), 'region')} and "
            f"{counted(len(self.dominoes), 'domino', 'dominoes')}"
        )

    def items(self) -> list[Item]:
        found = super().items()
        found += [Item(Spot("tag", name), *self.tags[name]) for name in self._names()]
        for place, (box, pips) in enumerate(self._places()):
            found.append(Item(Spot("domino", place), box, "{}|{}".format(*pips) if pips else "+"))
        return found

    def name(self, spot: Spot) -> str:
        own = [cell for cell, region in self.regions.items() if region == spot.key]
        start = f", from {super().name(Spot('cell', min(own)))}" if own else ""
        return super().name(spot) + start

    def advice(self, spot: Spot) -> str:
        return {
            "cell": "Type its region's letter (a new letter starts one), a full stop for no "
            "region, or press Delete for no cell.",
            "tag": "Type its clue, such as 11, <3, =, ! for ≠ or x12. Delete removes the region.",
            "domino": "Type its two numbers, such as 35, or press Delete for no domino.",
        }[spot.kind]

    def case(self) -> Case:
        names = self._names()
        if unknown := next((name for name in names if not self._cards(name, name)), None):
            raise PuzzleError(f"Region {unknown} has no clue yet.")
        case = super().case()
        opened = (region.name for region in case.document.puzzle.regions)
        rules = tuple(chain.from_iterable(map(self._cards, names, opened)))
        return replace(case, document=revise(case.document, rules=rules))

    def as_text(self) -> str:
        """The board and the tray in Pips JSON. That has few kinds of clue, so `case` adds them."""
        if not self.dominoes:
            raise PuzzleError("The tray has no dominoes yet.")
        (top, left), regions = self.corner, []
        for name in [*self._names(), FREE]:
            cells = [(r - top, c - left) for (r, c), own in self.regions.items() if own == name]
            regions.append({"indices": cells, "type": "empty" if name == FREE else "equals"})
        return json.dumps({"dominoes": self.dominoes, "regions": regions})

    def _with(self, spot: Spot, typed: str) -> Self | None:
        if isinstance(spot.key, int):
            return self._with_domino(spot.key, typed)
        if isinstance(spot.key, tuple):
            return self._with_cell(spot.key, typed)
        if typed == REMOVE:
            freed = {cell: FREE for cell, name in self.regions.items() if name == spot.key}
            return replace(self, regions={**self.regions, **freed})
        if not _TYPED_CLUE.fullmatch(typed):
            return None
        tag = self.tags[spot.key]._replace(clue=re.sub("!=?", "≠", typed).replace("x", "×"))
        return replace(self, tags={**self.tags, spot.key: tag})

    def _with_cell(self, cell: Cell, typed: str) -> Self | None:
        others = {each: name for each, name in self.regions.items() if each != cell}
        if typed == REMOVE:
            return replace(self, regions=others) if others else None
        if typed == ".":
            return replace(self, regions=others | {cell: FREE})
        name = typed.upper()
        # Two letters are a name only on a board that has run out of single ones.
        if not re.fullmatch("[A-Z]" if len(self.tags) < 26 else "[A-Z]{1,2}", name):
            return None
        changed = replace(self, regions=others | {cell: name})
        if name in self._names():
            return changed
        tag = Tag(tag_box(self.lattice.box(cell)), UNREAD)
        checked = self.checked - {Spot("tag", name)}
        return replace(changed, tags={**self.tags, name: tag}, checked=checked)

    def _with_domino(self, place: int, typed: str) -> Self | None:
        places = self._places()[: max(place + 1, len(self.tray))]
        box, pips = places[place]
        if typed == REMOVE:
            places[place] = TrayDomino(box, None)
        elif re.fullmatch("[0-9]{1,2}", typed):
            second = int(typed[1]) if typed[1:] else (pips or (0, 0))[1]
            places[place] = TrayDomino(box, (int(typed[0]), second))
        else:
            return None
        return replace(self, tray=tuple(places))

    def _misfits(self) -> Iterator[Doubt]:
        cells, dominoes = len(self.regions), len(self.dominoes)
        if cells != 2 * dominoes:
            yield Doubt(
                None,
                f"The board has {counted(cells, 'cell')}, but the tray has "
                f"{counted(dominoes, 'domino', 'dominoes')}. "
                "A cell or a domino may be missed, or cut off.",
            )
        for name in self._names():
            if not self._cards(name, name):
                yield Doubt(Spot("tag", name), "Its clue is not known.", needs_keys=True)
        for place, (_, pips) in enumerate(self._places()):
            if pips is None and cells > 2 * dominoes:
                yield Doubt(Spot("domino", place), "It is missing.", needs_keys=True)

    def _names(self) -> list[str]:
        used = set(self.regions.values())
        return [name for name in self.tags if name in used]

    def _cell_text(self, cell: Cell) -> str:
        return (self.regions[cell] or "•") if cell in self.regions else ""

    def _cards(self, name: str, opened_as: str) -> Sequence[Card]:
        """The rules of a region's clue; none if that is unread or half typed."""
        try:
            return read_clues(self.tags[name].clue, Groups(regions=(opened_as,)))
        except PuzzleError:
            return []

    def _places(self) -> list[TrayDomino]:
        """The tray, and under it empty places for the dominoes that the board has room for."""
        lacking = (len(self.regions) + 1) // 2 - len(self.dominoes)
        spare = min(lacking - sum(each.pips is None for each in self.tray), _MOST_SPARE)
        places = list(self.tray)
        board = Box.around(self.lattice.box(cell) for cell in self.regions)
        for _ in range(spare):
            places.append(TrayDomino(_next_place([each.box for each in places], board), None))
        return places


def tag_box(cell: Box) -> Box:
    """Where a tag is shown for a region that has none in the picture: clear of the corners."""
    x, y = cell.left + 0.55 * cell.width, cell.top + 0.22 * cell.height
    return Box.about(x, y, 0.36 * cell.width, 0.3 * cell.height)


def _next_place(tray: list[Box], board: Box) -> Box:
    if not tray:
        height = min(board.width, board.height) / 6
        return Box.about(board.left + height, board.bottom + 2 * height, 2 * height, height)
    last, whole = tray[-1], Box.around(tray)
    x, y = last.middle
    if x + 1.6 * last.width <= max(whole.right, board.right):
        return Box.about(x + 1.15 * last.width, y, last.width, last.height)
    return Box.about(whole.left + last.width / 2, y + 1.4 * last.height, last.width, last.height)
