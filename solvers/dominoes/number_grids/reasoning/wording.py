"""The sentence for each kind of step."""

from collections.abc import Iterable
from typing import NamedTuple

from solvers.board.geometry import place_name
from solvers.core.bits import bits
from solvers.core.words import capital, listed, spelled
from solvers.dominoes.number_grids.reasoning.position import GridPosition, last
from solvers.dominoes.pieces import domino_name


class Telling(NamedTuple):
    sentence: str
    cells: int  # to light up, as bits


class Wording:
    def __init__(self, position: GridPosition) -> None:
        self._position = position

    def only_place(self, item: int) -> Telling:
        place = self._position.left(item)
        return self._about(f"{self._name(item)} has one place left: {self._places(place)}.", place)

    def only_partner(self, item: int) -> Telling:
        left = self._position.left(item)
        sentence = f"{capital(self._name(item))} has one partner left, which makes "
        return self._about(f"{sentence}{self._placed(last(left))}.", left)

    def one_domino(self, cell: int, barred: int) -> Telling:
        left = self._position.left(cell)
        domino = self._domino(last(left))
        return self._about(
            f"Every option of {self._name(cell)} makes {domino}, "
            f"so {domino} is not at {self._places(barred)}.",
            left,
        )

    def overlaps(self, domino: int, barred: int) -> Telling:
        places = self._position.left(domino)
        return self._about(
            f"{self._name(domino)} lies at {self._places(places)}, "
            f"so nothing lies at {self._places(barred)}, which would block "
            f"{'both' if places.bit_count() == 2 else 'them all'}.",
            places,
        )

    def twice(self, slot: int, places: tuple[int, int]) -> Telling:
        one, other = places
        domino = self._domino(last(other))
        if one == 1 << slot:
            result = f"a second {domino} at {self._places(other)}"
        else:
            result = f"{domino} twice: at {self._places(one)}, and at {self._places(other)}"
        return self._about(
            f"{self._placed(slot)} would force {result}, so it is ruled out.",
            one | other | 1 << slot,
        )

    def odd_area(self, slot: int, area: int) -> Telling:
        size = area.bit_count()
        cut = f"an odd area of {size} cells" if size > 1 else self._name(last(area))
        return Telling(f"{self._placed(slot)} would cut off {cut}, so it is ruled out.", area)

    def closed_set(self, cells: list[int], barred: int) -> Telling:
        position = self._position
        used = {position.items[slot][2] for cell in cells for slot in bits(position.left(cell))}
        return Telling(
            f"The {spelled(len(cells))} cells {listed(map(self._cell, cells))} can use only "
            f"{listed(map(self._name, sorted(used)))}, one each. That rules out "
            f"{listed(map(self._placed, bits(barred)))}.",
            sum(1 << cell for cell in cells),
        )

    def contradiction(self, chain: list[int], item: int) -> Telling:
        is_cell = item < self._position.area
        lack = f"{self._name(item)} with no {'partner' if is_cell else 'place'}"
        forcing = f"force {self._sequence(chain[1:])}, leaving" if chain[1:] else "leave"
        lit = _mask(chain) | (0 if is_cell else self._position.left(item))
        return Telling(
            f"{self._placed(chain[0])} would {forcing} {lack}, so it is ruled out.",
            self._position.cells_under(lit) | is_cell << item,
        )

    def agreement(self, item: int, chains: tuple[list[int], list[int]], barred: int) -> Telling:
        ways = [
            self._placed(chain[0])
            + (f", which forces {self._sequence(chain[1:])}" if chain[1:] else "")
            for chain in chains
        ]
        return self._about(
            f"{capital(self._name(item))} has two options: {ways[0]}; or {ways[1]}. Either way "
            f"{self._domino(chains[0][-1])} is used, so it is not at {self._places(barred)}.",
            _mask([*chains[0], *chains[1]]),
        )

    def searched(self, slot: int) -> Telling:
        sentence = f"No simple step is left here; a search shows {self._placed(slot)}."
        return self._about(sentence, 1 << slot)

    def _about(self, sentence: str, slots: int) -> Telling:
        return Telling(sentence, self._position.cells_under(slots))

    def _name(self, item: int) -> str:
        position = self._position
        if item >= position.area:
            return domino_name(position.domino(item))
        return f"the {position.grid.pips[position.cell(item)]} at {self._cell(item)}"

    def _cell(self, item: int) -> str:
        return place_name(self._position.cell(item))

    def _domino(self, slot: int) -> str:
        return self._name(self._position.items[slot][2])

    def _place(self, slot: int) -> str:
        return place_name(*self._position.slot(slot))

    def _places(self, slots: int) -> str:
        return listed(map(self._place, sorted(bits(slots), key=self._position.slot)), "or")

    def _placed(self, slot: int) -> str:
        return f"{self._domino(slot)} at {self._place(slot)}"

    def _sequence(self, slots: list[int]) -> str:
        return ", then ".join(map(self._placed, slots))


def _mask(slots: Iterable[int]) -> int:
    return sum(1 << slot for slot in set(slots))
