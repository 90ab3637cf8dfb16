"""The inputs of running tallies: numbers that are known as soon as one piece is laid."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from operator import sub
from typing import Generic, TypeAlias

from solvers.core.bits import bits
from solvers.core.control import Control
from solvers.core.document import Placement
from solvers.rules.groups import Site
from solvers.rules.running import Known, Open, Rest, Rests, Starts, inputs_of
from solvers.search.cover_options import Laying, NoSweep
from solvers.search.symmetry import Symmetry

Values: TypeAlias = Mapping[int, tuple[int, ...]]  # by place, for each option; 0 at other places
Group: TypeAlias = tuple[Open, ...]  # inputs that the same cells settle
Event: TypeAlias = tuple[Known, ...]  # all that laying one option tells one tally


class Inputs(Generic[Placement]):
    """Cells and places go by their numbers. A piece on any of an input's cells settles it."""

    def __init__(self, laying: Laying[Placement], control: Control) -> None:
        self._control = control
        self.laying, self.rests = laying, Rests()
        number = {cell: index for index, cell in enumerate(laying.cells)}
        self.covers = [[number[cell] for cell in place.cells] for place in laying.places]
        self.masks = [sum(1 << cell for cell in cells) for cells in self.covers]
        self.around: list[list[int]] = [[] for _ in laying.cells]  # the places on each cell
        self._showing: defaultdict[Site, dict[int, tuple[int, ...]]] = defaultdict(dict)
        for index, place in enumerate(laying.places):
            for cell in self.covers[index]:
                self.around[cell].append(index)
            for site, values in zip(place.sites, zip(*place.shown, strict=True), strict=True):
                self._showing[site][index] = values
        self.has_large_pieces = any(len(cells) > 2 for cells in self.covers)
        self._number = number
        self._values: dict[Open, Values] = {}
        self._known: defaultdict[Group, dict[tuple[int, ...], Known]] = defaultdict(dict)
        self._groups: dict[Open, dict[int, Group]] = {}
        self._tellings: dict[tuple[Group, int], list[Known]] = {}
        self._images: dict[Symmetry[Placement], list[list[tuple[int, int] | None]]] = {}
        self.start = Starts(self.rests, cache(self._shown), cache(self._tallied), control).of

    @cached_property
    def beside(self) -> list[set[int] | None]:
        """For each cell, neighbours of which any piece on it covers one; None if not."""
        cells, found = self.laying.cells, list[set[int] | None]()
        for cell, places in zip(cells, self.around, strict=True):
            near = [
                {c for c in self.covers[place] if sum(map(abs, map(sub, cell, cells[c]))) == 1}
                for place in places
            ]
            found.append(set().union(*near) if all(near) else None)
        return found

    def told(self, tally: Open) -> Iterator[dict[int, list[Known]]]:
        """For each group of its inputs: by place, what each option tells of them."""
        for cells, group in self._groups_of(tally).items():
            places = {place for cell in bits(cells) for place in self.around[cell]}
            yield {place: self._told(group, place) for place in places}

    def events(self, tally: Open, place: int) -> list[Event]:
        """For each option of the place."""
        mask, groups = self.masks[place], self._groups_of(tally)
        told = [self._told(group, place) for cells, group in groups.items() if cells & mask]
        return list(zip(*told, strict=True)) or [()] * len(self.laying.places[place].pieces)

    def image(self, rest: Rest, symmetry: Symmetry[Placement]) -> Rest:
        """Its value on the image of a layout, provided that the image's options all exist."""
        if isinstance(rest, int):
            return rest
        images, moved = self._images_under(symmetry), {}
        source = {self._number[to]: self._number[cell] for cell, to in symmetry.cells.items()}
        for each in inputs_of(rest):
            cells, values = [source[cell] for cell in bits(each.cells)], self._values[each]
            moved[each] = self._input(
                cells,
                {
                    place: tuple(
                        values[to[0]][to[1]] if to and to[0] in values else 0
                        for to in images[place]
                    )
                    for place in self.around[cells[0]]
                },
            )
        return self.rests.given(rest, Known(moved))

    def has_image(self, symmetry: Symmetry[Placement]) -> list[Rest]:
        """Truths that hold if the image of a layout can be laid with the puzzle's own pieces."""
        exists = [tuple(int(bool(to)) for to in row) for row in self._images_under(symmetry)]
        on_each_cell = [self._on(cell, exists) for cell in range(len(self.around))]
        return [*on_each_cell, *self._stock_suits_image(symmetry)]

    def is_own_image(self, symmetry: Symmetry[Placement]) -> Iterator[Rest]:
        """Truths that hold of just the layouts that the symmetry leaves as they are."""
        places, stock, numbers = self.laying.places, self.laying.stock, self._numbers

        def usable(one: tuple[int, int], other: tuple[int, int] | None) -> bool:
            if other is None or one == other:
                return other is not None
            piece = places[one[0]].pieces[one[1]]
            lacking = piece == places[other[0]].pieces[other[1]] and stock[piece] < 2
            return not lacking and not self.masks[one[0]] & self.masks[other[0]]

        images = [
            tuple(
                numbers[to[0]][to[1]] if to and usable((place, option), to) else 0
                for option, to in enumerate(row)
            )
            for place, row in enumerate(self._images_under(symmetry))
        ]
        for cell, to in symmetry.cells.items():
            image = self._on(self._number[cell], images)
            yield self.rests.passes([image], ("greater", (0,)))
            yield self.rests.equal([image, self._on(self._number[to], numbers)])

    def _stock_suits_image(self, symmetry: Symmetry[Placement]) -> Iterator[Rest]:
        """A mirror turns an L into a J, and the stock may have more of one than of the other."""
        laying, places = self.laying, self.laying.places
        origins = {
            places[to[0]].pieces[to[1]]: piece
            for place, row in zip(places, self._images_under(symmetry), strict=True)
            for piece, to in zip(place.pieces, row, strict=True)
            if to
        }
        for piece in laying.stock:
            fewest, most = laying.copies(piece)
            low, high = laying.copies(origins[piece]) if piece in origins else (0, 0)
            if low < fewest or high > most:
                laid = low if low == high else self._copies_laid(origins[piece])
                yield self.rests.passes([laid], ("greater", (fewest - 1,)))
                yield self.rests.passes([laid], ("less", (most + 1,)))

    def _copies_laid(self, piece: Hashable) -> Rest:
        places = enumerate(self.laying.places)
        return self._total(
            (index, tuple(int(each == piece) for each in place.pieces)) for index, place in places
        )

    @cached_property
    def _numbers(self) -> list[tuple[int, ...]]:
        """Of each option, from 1."""
        numbers, first = [], 1
        for place in self.laying.places:
            numbers.append(tuple(range(first, first := first + len(place.pieces))))
        return numbers

    def _images_under(self, symmetry: Symmetry[Placement]) -> list[list[tuple[int, int] | None]]:
        """The place and option that each option is carried to, if there is one."""
        if symmetry not in self._images:
            places = self.laying.places
            options = {
                placement: (index, option)
                for index, place in enumerate(places)
                for option, placement in enumerate(place.placements)
            }
            self.rests.terms += 2 * len(options)
            self._images[symmetry] = [
                [options.get(symmetry.carry(each)) for each in place.placements] for place in places
            ]
        return self._images[symmetry]

    def _groups_of(self, tally: Open) -> dict[int, Group]:
        if tally not in self._groups:
            groups: defaultdict[int, list[Open]] = defaultdict(list)
            for each in inputs_of(tally):
                groups[each.cells].append(each)
            self._groups[tally] = {cells: tuple(group) for cells, group in groups.items()}
        return self._groups[tally]

    def _told(self, group: Group, place: int) -> list[Known]:
        if (told := self._tellings.get((group, place))) is None:
            nothing = (0,) * len(self.laying.places[place].pieces)
            rows = list(
                zip(*(self._values[each].get(place, nothing) for each in group), strict=True)
            )
            self.rests.terms += len(rows) * len(group) // 8
            known = self._known[group]
            for row in set(rows).difference(known):
                known[row] = Known(dict(zip(group, row, strict=True)))
            told = self._tellings[group, place] = list(map(known.__getitem__, rows))
        return told

    def _shown(self, site: Site) -> Rest:
        if site not in self._showing:
            raise NoSweep  # it is in the tray
        values = self._showing[site]
        common = set.intersection(*(set(self.covers[place]) for place in values))
        # Of several cells that only go together, take the site's own where it is one.
        return self._input([self._number.get(site, min(common))], values)

    def _tallied(self, tally: Hashable) -> Rest:
        return self._total(self.laying.counted(tally))

    def _total(self, counted: Iterable[tuple[int, tuple[int, ...]]]) -> Rest:
        """`counted` has places, and what each of their options adds."""
        terms = [self._input(self.covers[place], {place: adds}) for place, adds in counted]
        return self.rests.total(terms, [1] * len(terms))

    def _on(self, cell: int, values: Sequence[tuple[int, ...]]) -> Rest:
        return self._input([cell], {place: values[place] for place in self.around[cell]})

    def _input(self, cells: Iterable[int], values: Values) -> Rest:
        self._control.check()
        cells = list(cells)
        values = {place: row for place, row in values.items() if any(row)}
        everywhere = len(values) == len(self.around[cells[0]])
        low = min(map(min, values.values())) if values and everywhere else 0
        high = max(map(max, values.values()), default=0)
        self.rests.terms += 4 + sum(map(len, values.values())) // 16
        mask = sum(1 << cell for cell in cells)
        rest = self.rests.input(tuple(sorted(values.items())), low, high, mask)
        if isinstance(rest, Open):
            self._values[rest] = values
        return rest
