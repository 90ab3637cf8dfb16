"""Sweeps only a part of a symmetric board's layouts, and turns those to get the rest.

A piece that every layout has once, the anchor, is allowed in just one of each set of alike places.
That is sound only for a symmetry that carries both the board and the set of pieces onto themselves.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import product
from typing import Generic, TypeAlias

from solvers.core.control import Control
from solvers.core.document import Placement
from solvers.core.results import Catalogue
from solvers.search.cover_options import CoverOptions, NoSweep
from solvers.search.findings import Layout
from solvers.search.problem import Problem
from solvers.search.sweep.catalogues import Leaders, Swept
from solvers.search.sweep.orders import along_short_side
from solvers.search.sweep.paths import Paths
from solvers.search.sweep.race import Contender
from solvers.search.sweep.run import MOST_STEPS
from solvers.search.symmetry import Classes, Symmetry

_MOST_LOOKED_AT = 5_000_000  # layouts whose anchor is symmetric, to find their classes

_Symmetries: TypeAlias = tuple[Symmetry[Placement], ...]


class Fold(Generic[Placement]):
    """Nothing is `barred` if nothing can be gained."""

    def __init__(
        self, problem: Problem[Placement], cover: CoverOptions[Placement], control: Control
    ) -> None:
        self._problem, self._cover, self._control = problem, cover, control
        self.symmetries: _Symmetries[Placement] = ()
        self.barred: set[Placement] = set()  # the anchor's places that are not swept
        # Its other places, by the symmetries that leave them as they are.
        self._kept: defaultdict[_Symmetries[Placement], list[Placement]] = defaultdict(list)
        self._piece_of: dict[Placement, Hashable] = {}
        self._places: defaultdict[Hashable, list[Placement]] = defaultdict(list)
        for place in cover.places:
            for placement, piece in zip(place.placements, place.pieces, strict=True):
                self._piece_of[placement] = piece
                self._places[piece].append(placement)
        self._of_board = problem.symmetries()
        if singles := [piece for piece in self._places if cover.copies(piece) == (1, 1)]:
            self._choose_anchor(singles)

    @property
    def tells_classes(self) -> bool:
        """Whether no other symmetry of the board can carry one layout onto another."""

        def spoils(symmetry: Symmetry[Placement], piece: Hashable) -> bool:
            return self._piece_of.keys().isdisjoint(map(symmetry.carry, self._places[piece]))

        others = (each for each in self._of_board if each not in self.symmetries)
        return all(any(spoils(each, piece) for piece in self._cover.needed) for each in others)

    def images(self, placement: Placement) -> set[Placement]:
        return {placement, *(each.carry(placement) for each in self.symmetries)}

    def closed(self, placements: Iterable[Placement]) -> frozenset[Placement]:
        """The placements with all their images."""
        found: set[Placement] = set()
        for each in placements:
            found.update(() if each in found else self.images(each))
        return frozenset(found)

    def unfolded(self, paths: Paths[Placement]) -> "Unfolded[Placement]":
        if len(self._kept) * sum(len(layer.move) for layer in paths.layers) > 2 * MOST_STEPS:
            raise NoSweep
        parts = []
        for fixing, kept in self._kept.items():
            others = {each for places in self._kept.values() for each in places}.difference(kept)
            if (part := paths.without(others, self._control) if others else paths).count:
                # One symmetry to each other place of the anchor gives every layout once.
                leading_to = {each.carry(kept[0]): each for each in self.symmetries}
                leading_to.pop(kept[0], None)
                parts.append((Swept(part, self._problem), fixing, tuple(leading_to.values())))
        return Unfolded(parts, self._problem)

    def _choose_anchor(self, singles: list[Hashable]) -> None:
        """Takes the piece with the fewest places, of those that the most symmetries move about."""
        exchanges: dict[Symmetry[Placement], dict[Hashable, Hashable]] = {}
        for symmetry in self._of_board:
            if becomes := _composed(symmetry, exchanges) or self._exchanged(symmetry):
                exchanges[symmetry] = becomes

        def keeping(piece: Hashable) -> _Symmetries[Placement]:
            return tuple(each for each, to in exchanges.items() if to[piece] == piece)

        def merit(piece: Hashable) -> tuple[bool, int, int]:
            places = len(self._places[piece])
            return places > 1, len(keeping(piece)), -places

        anchor = max(singles, key=merit)
        self.symmetries = keeping(anchor)
        # The sooner the anchor must be laid, the fewer states the sweep carries along without it.
        cells = self._cover.cells
        turn = {cells[number]: index for index, number in enumerate(along_short_side(cells))}
        starts = {
            each: sorted(turn[cell] for cell in place.cells)
            for place in self._cover.places
            for each in place.placements
            if self._piece_of[each] == anchor
        }
        for each in sorted(starts, key=starts.__getitem__):
            if each not in self.barred:
                self.barred |= self.images(each) - {each}
                fixing = (symmetry for symmetry in self.symmetries if symmetry.carry(each) == each)
                self._kept[tuple(fixing)].append(each)

    def _exchanged(self, symmetry: Symmetry[Placement]) -> dict[Hashable, Hashable]:
        """The piece that each becomes; empty unless the image of every layout is a layout."""
        becomes: dict[Hashable, Hashable] = {}
        for placement, piece in self._piece_of.items():
            self._control.check()
            image = self._piece_of.get(symmetry.carry(placement))
            if image is None or becomes.setdefault(piece, image) != image:
                return {}
        copies = self._cover.copies
        return becomes if all(copies(each) == copies(to) for each, to in becomes.items()) else {}


def _composed(
    symmetry: Symmetry[Placement], known: dict[Symmetry[Placement], dict[Hashable, Hashable]]
) -> dict[Hashable, Hashable] | None:
    """What each piece becomes, if the symmetry is one known symmetry followed by another."""
    for first, second in product(known, repeat=2):
        if all(second.cells[first.cells[cell]] == to for cell, to in symmetry.cells.items()):
            return {piece: known[second][to] for piece, to in known[first].items()}
    return None


class Unfolded(Catalogue[Placement]):
    """All the layouts. Each part has the symmetries that fix its anchor, and some that move it."""

    def __init__(
        self,
        parts: Sequence[tuple[Swept[Placement], _Symmetries[Placement], _Symmetries[Placement]]],
        problem: Problem[Placement],
    ) -> None:
        self._parts, self._problem = parts, problem
        self.size = sum(swept.size * (1 + len(moving)) for swept, _, moving in parts)

    def at(self, number: int, control: Control) -> Layout[Placement]:
        for swept, _, moving in self._parts:
            own, image = divmod(number, 1 + len(moving))
            if own < swept.size:
                return list(self._with_images(swept.at(own, control), moving))[image]
            number -= swept.size * (1 + len(moving))
        raise IndexError(number)

    def every(self, control: Control) -> Iterator[Layout[Placement]]:
        for swept, _, moving in self._parts:
            for layout in swept.every(control):
                yield from self._with_images(layout, moving)

    def leaders(self, classes: Classes[Placement]) -> Contender[Catalogue[Placement]]:
        """One layout of each class. Only those whose anchor is symmetric can still be alike."""
        if sum(swept.size for swept, fixing, _ in self._parts if fixing) > _MOST_LOOKED_AT:
            raise NoSweep
        parts: list[Catalogue[Placement]] = []
        for swept, fixing, _ in self._parts:
            if fixing:
                leaders = Leaders(swept, Classes(fixing, self._problem.pins))
                leaders.size = yield from leaders.count()
            parts.append(leaders if fixing else swept)
        return _Joined(parts, classes)

    def _with_images(
        self, layout: Layout[Placement], symmetries: Iterable[Symmetry[Placement]]
    ) -> Iterator[Layout[Placement]]:
        yield layout
        for symmetry in symmetries:
            yield self._problem.loose(map(symmetry.carry, self._problem.pins + layout))


class _Joined(Catalogue[Placement]):
    def __init__(self, parts: Sequence[Catalogue[Placement]], classes: Classes[Placement]) -> None:
        self._parts, self._classes = parts, classes
        self.size = sum(part.size for part in parts)

    def at(self, number: int, control: Control) -> Layout[Placement]:
        for part in self._parts:
            if number < part.size:
                return part.at(number, control)
            number -= part.size
        raise IndexError(number)

    def key(self, solution: Layout[Placement]) -> Hashable:
        return self._classes.key(solution)
