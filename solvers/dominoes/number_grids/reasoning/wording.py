"""The sentence for each kind of step."""

from collections.abc import Iterable
from typing import NamedTuple

from solvers.board.geometry import place_name
from solvers.core.bits import bits
from solvers.core.words import capital, continued, listed, spelled
from solvers.dominoes.number_grids.reasoning.position import GridPosition, last
from solvers.dominoes.pieces import domino_name


class Telling(NamedTuple):
    sentence: str
    cells: int  # to light up, as bits
    trial: tuple["Telling", ...] = ()  # what is played out before it is said
    supposed: tuple[int, ...] = ()  # in a trial, the slots that are laid so far
    clash: bool = False
    hemmed: int = 0  # the cells that it says have no other partner, as bits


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
        cells = self._position.cells_under(one | other)
        return self._failed([slot], f"That forces {result}.", cells)

    def odd_area(self, slot: int, area: int) -> Telling:
        size = area.bit_count()
        cut = f"an odd area of {size} cells" if size > 1 else self._name(last(area))
        return self._failed([slot], f"That cuts off {cut}.", area, hemmed=area)

    def closed_set(self, cells: list[int], barred: int) -> Telling:
        position = self._position
        used = {position.items[slot][2] for cell in cells for slot in bits(position.left(cell))}
        many = spelled(len(cells))
        return Telling(
            f"The cells {listed(map(self._cell, cells))} need {many} different dominoes, and "
            f"their neighbours make only {listed(map(self._name, sorted(used)))}. None of "
            f"those can lie elsewhere, which rules out {listed(map(self._placed, bits(barred)))}.",
            sum(1 << cell for cell in cells),
        )

    def contradiction(self, chain: list[int], item: int) -> Telling:
        position = self._position
        if item < position.area:
            lack = f"Now {self._name(item)} has no partner left."
            return self._failed(chain, lack, 1 << item, hemmed=1 << item)
        lack = f"Now {self._name(item)} has no place left."
        return self._failed(chain, lack, position.cells_under(position.left(item)))

    def agreement(self, item: int, chains: tuple[list[int], list[int]], barred: int) -> Telling:
        one, other = map(self._played, chains)
        choice = f"{capital(self._name(item))} has two options. {one[0].sentence}"
        instead = f"Take that back. {continued('Now', other[0].sentence)}"
        trial = (
            one[0]._replace(sentence=choice),
            *one[1:],
            other[0]._replace(sentence=instead),
            *other[1:],
        )
        used = _mask(chain[-1] for chain in chains)
        sentence = (
            f"Either way {self._domino(last(used))} lies at {self._places(used)}, "
            f"so it is not at {self._places(barred)}."
        )
        return self._about(sentence, used)._replace(trial=trial)

    def searched(self, slot: int) -> Telling:
        sentence = f"No simple step is left here; a search shows {self._placed(slot)}."
        return self._about(sentence, 1 << slot)

    def _failed(self, chain: list[int], sentence: str, cells: int, hemmed: int = 0) -> Telling:
        """The telling of a chain that ends in a contradiction on some cells."""
        trial = self._played(chain)
        if len(chain) == 1:
            sentence = f"{trial.pop().sentence} {sentence}"
        trial.append(Telling(sentence, cells, supposed=tuple(chain), clash=True, hemmed=hemmed))
        result = f"That supposition fails, so {self._placed(chain[0])} is ruled out."
        return self._about(result, 1 << chain[0])._replace(trial=tuple(trial))

    def _played(self, chain: list[int]) -> list[Telling]:
        """A supposed placement, and then each that it forces with the reason."""
        position, gone, played = self._position, 0, list[Telling]()
        for slot in chain:
            hemmed = 0
            if played:
                item = next(
                    i for i in position.items[slot] if position.left(i) & ~gone == 1 << slot
                )
                hemmed = 1 << item if item < position.area else 0
                what = "partner" if hemmed else "place"
                sentence = f"Then {self._name(item)} has one {what} left: {self._placed(slot)}."
            else:
                sentence = f"Suppose {self._domino(slot)} lies at {self._place(slot)}."
            supposed = tuple(chain[: len(played) + 1])
            played.append(
                self._about(sentence, 1 << slot)._replace(supposed=supposed, hemmed=hemmed)
            )
            gone |= position.rivals(slot)
        return played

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


def _mask(slots: Iterable[int]) -> int:
    return sum(1 << slot for slot in set(slots))
