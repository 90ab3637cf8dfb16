"""The inputs of running tallies: numbers that are known as soon as one piece is laid."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from operator import sub
from typing import Generic, TypeAlias

from solvers.core.bits import bits
from solvers.core.control import Control
from solvers.core.document import Placement
from solvers.rules.expressions import Laid, On
from solvers.rules.groups import Site
from solvers.rules.running import Known, Pending, Residual, Residuals, Starts, inputs_of
from solvers.search.cover_options import Blank, CoverOptions, NoSweep
from solvers.search.symmetry import Symmetry

# By place, an input's value for each option there. It is 0 at other places.
OptionValues: TypeAlias = Mapping[int, tuple[int, ...]]
InputGroup: TypeAlias = tuple[Pending, ...]  # inputs that the same cells settle
Event: TypeAlias = tuple[Known, ...]  # all that laying one option tells one tally


class Inputs(Generic[Placement]):
    """The inputs of one puzzle's tallies. A piece on any of an input's cells settles it.

    Cells and places go by their numbers.
    """

    def __init__(self, cover_options: CoverOptions[Placement], control: Control) -> None:
        self._control = control
        self.cover_options, self.residuals = cover_options, Residuals()
        number = {cell: index for index, cell in enumerate(cover_options.cells)}
        self.covers = [[number[cell] for cell in place.cells] for place in cover_options.places]
        self.masks = [sum(1 << cell for cell in cells) for cells in self.covers]
        self.around: list[list[int]] = [[] for _ in cover_options.cells]  # the places on each cell
        self._showing: defaultdict[Site, dict[int, tuple[int, ...]]] = defaultdict(dict)
        for index, place in enumerate(cover_options.places):
            for cell in self.covers[index]:
                self.around[cell].append(index)
            for site, values in zip(place.sites, zip(*place.shown, strict=True), strict=True):
                self._showing[site][index] = values
        self.has_large_pieces = any(len(cells) > 2 for cells in self.covers)
        self._number = number
        self._values: dict[Pending, OptionValues] = {}
        self._known: defaultdict[InputGroup, dict[tuple[int, ...], Known]] = defaultdict(dict)
        self._groups: dict[Pending, dict[int, InputGroup]] = {}
        self._tellings: dict[tuple[InputGroup, int], list[Known]] = {}
        self._images: dict[Symmetry[Placement], list[list[tuple[int, int] | None]]] = {}
        self.start = Starts(
            self.residuals, cache(self._shown), cache(self._piece_count), control
        ).of

    @cached_property
    def beside(self) -> list[set[int] | None]:
        """For each cell, neighbours of which every piece on it covers one, or else None."""
        cells, found = self.cover_options.cells, list[set[int] | None]()
        for cell, places in zip(cells, self.around, strict=True):
            under = set().union(*map(self.covers.__getitem__, places))
            touching = {c for c in under if sum(map(abs, map(sub, cell, cells[c]))) == 1}
            near = [touching.intersection(self.covers[place]) for place in places]
            found.append(set().union(*near) if all(near) else None)
        return found

    def told(self, tally: Pending) -> Iterator[dict[int, list[Known]]]:
        """For each group of the tally's inputs: by place, what each option tells of them."""
        for cells, group in self._groups_of(tally).items():
            places = {place for cell in bits(cells) for place in self.around[cell]}
            yield {place: self._told(group, place) for place in places}

    def events(self, tally: Pending, place: int) -> list[Event]:
        """What laying each option of the place tells the tally."""
        mask, groups = self.masks[place], self._groups_of(tally)
        told = [self._told(group, place) for cells, group in groups.items() if cells & mask]
        return list(zip(*told, strict=True)) or [()] * len(self.cover_options.places[place].pieces)

    def image(self, residual: Residual, symmetry: Symmetry[Placement]) -> Residual:
        """The residual's value on a layout's image, provided that the image's options all exist."""
        if isinstance(residual, int):
            return residual
        images, moved = self._images_under(symmetry), {}
        source = {self._number[to]: self._number[cell] for cell, to in symmetry.cells.items()}
        for each in inputs_of(residual):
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
        return self.residuals.given(residual, Known(moved))

    def has_image(self, symmetry: Symmetry[Placement]) -> list[Residual]:
        """Truths that hold if the image of a layout can be laid with the puzzle's own pieces."""
        exists = [tuple(int(bool(to)) for to in row) for row in self._images_under(symmetry)]
        on_each_cell = [self._on(cell, exists) for cell in range(len(self.around))]
        return [*on_each_cell, *self._stock_suits_image(symmetry)]

    def is_own_image(self, symmetry: Symmetry[Placement]) -> Iterator[Residual]:
        """Truths that hold of just the layouts that the symmetry leaves as they are."""
        places, stock, numbers = self.cover_options.places, self.cover_options.stock, self._numbers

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
            yield self.residuals.passes([image], ("greater", (0,)))
            yield self.residuals.equal([image, self._on(self._number[to], numbers)])

    def _stock_suits_image(self, symmetry: Symmetry[Placement]) -> Iterator[Residual]:
        """Truths that hold if the stock has the image's pieces: a mirror turns an L into a J."""
        cover_options, places = self.cover_options, self.cover_options.places
        origins = {
            places[to[0]].pieces[to[1]]: piece
            for place, row in zip(places, self._images_under(symmetry), strict=True)
            for piece, to in zip(place.pieces, row, strict=True)
            if to
        }
        for piece in cover_options.stock:
            fewest, most = cover_options.copies(piece)
            low, high = cover_options.copies(origins[piece]) if piece in origins else (0, 0)
            if low < fewest or high > most:
                laid = low if low == high else self._copies_laid(origins[piece])
                yield self.residuals.passes([laid], ("greater", (fewest - 1,)))
                yield self.residuals.passes([laid], ("less", (most + 1,)))

    def _copies_laid(self, piece: Hashable) -> Residual:
        places = enumerate(self.cover_options.places)
        return self._total(
            (index, tuple(int(each == piece) for each in place.pieces)) for index, place in places
        )

    @cached_property
    def _numbers(self) -> list[tuple[int, ...]]:
        """By place, a number for each option, counted from 1 across all the places."""
        numbers, first = [], 1
        for place in self.cover_options.places:
            numbers.append(tuple(range(first, first := first + len(place.pieces))))
        return numbers

    def _images_under(self, symmetry: Symmetry[Placement]) -> list[list[tuple[int, int] | None]]:
        """The place and option that each option is carried to, if there is one."""
        if symmetry not in self._images:
            places = self.cover_options.places
            options = {
                placement: (index, option)
                for index, place in enumerate(places)
                for option, placement in enumerate(place.placements)
            }
            self.residuals.terms += 2 * len(options)
            self._images[symmetry] = [
                [options.get(symmetry.carry_option(each)) for each in place.placements]
                for place in places
            ]
        return self._images[symmetry]

    def _groups_of(self, tally: Pending) -> dict[int, InputGroup]:
        if tally not in self._groups:
            groups: defaultdict[int, list[Pending]] = defaultdict(list)
            for each in inputs_of(tally):
                groups[each.cells].append(each)
            self._groups[tally] = {cells: tuple(group) for cells, group in groups.items()}
        return self._groups[tally]

    def _told(self, group: InputGroup, place: int) -> list[Known]:
        if (told := self._tellings.get((group, place))) is None:
            nothing = (0,) * len(self.cover_options.places[place].pieces)
            rows = list(
                zip(*(self._values[each].get(place, nothing) for each in group), strict=True)
            )
            self.residuals.terms += len(rows) * len(group) // 8
            known = self._known[group]
            for row in set(rows).difference(known):
                known[row] = Known(dict(zip(group, row, strict=True)))
            told = self._tellings[group, place] = list(map(known.__getitem__, rows))
        return told

    def _shown(self, site: Site) -> Residual:
        if site not in self._showing:
            raise NoSweep  # it is in the tray
        values = self._showing[site]
        common = set.intersection(*(set(self.covers[place]) for place in values))
        # Of several cells that only go together, take the site's own where it is one.
        return self._input([self._number.get(site, min(common))], values)

    def _piece_count(self, tally: Hashable) -> Residual:
        if isinstance(tally, On):
            return self._piece_on(self._number[tally.place], from_there=False)
        if isinstance(tally, Laid):
            terms = [self._piece_on(cell, from_there=True) for cell in range(len(self.around))]
            return self.residuals.total(terms, [1] * len(terms))
        return self._total(self.cover_options.counted(tally))

    def _piece_on(self, cell: int, from_there: bool) -> Residual:
        """1 if a piece covers the cell, or with `from_there` if that is the piece's first cell."""
        places, covers = self.cover_options.places, self.covers
        values = {
            place: tuple(int(piece is not Blank) for piece in places[place].pieces)
            for place in self.around[cell]
            if not from_there or covers[place][0] == cell
        }
        return self._input([cell], values)

    def _total(self, counted: Iterable[tuple[int, tuple[int, ...]]]) -> Residual:
        """The residual of a sum. `counted` has places, and what each of their options adds."""
        terms = [self._input(self.covers[place], {place: adds}) for place, adds in counted]
        return self.residuals.total(terms, [1] * len(terms))

    def _on(self, cell: int, values: Sequence[tuple[int, ...]]) -> Residual:
        return self._input([cell], {place: values[place] for place in self.around[cell]})

    def _input(self, cells: Iterable[int], values: OptionValues) -> Residual:
        self._control.check()
        cells = list(cells)
        values = {place: row for place, row in values.items() if any(row)}
        everywhere = len(values) == len(self.around[cells[0]])
        low = min(map(min, values.values())) if values and everywhere else 0
        high = max(map(max, values.values()), default=0)
        self.residuals.terms += 4 + sum(map(len, values.values())) // 16
        mask = sum(1 << cell for cell in cells)
        residual = self.residuals.input(tuple(sorted(values.items())), low, high, mask)
        if isinstance(residual, Pending):
            self._values[residual] = values
        return residual
