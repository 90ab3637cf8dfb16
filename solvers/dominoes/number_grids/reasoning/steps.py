"""The easy, medium and hard kinds of step: how each is found, and how it is put into words.

Every finder yields deductions that hold in every solution, reading the position afresh as it
goes, so a caller may apply each at once. The position must have a solution.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from solvers.core.bits import bits
from solvers.dominoes.number_grids.reasoning.position import GridPosition, last
from solvers.dominoes.number_grids.reasoning.wording import Telling, Wording

# The largest closed sets that a person can be asked to spot.
MOST_MIXED_CELLS = 4
MOST_LIKE_CELLS = 7  # when they all show the same number


class GridDeduction(NamedTuple):
    tell: Callable[[Wording], Telling]  # to be called before the deduction is applied
    barred: int = 0
    laid: int | None = None
    item: int | None = None  # the cell or domino that had only `laid` left


def only_place(position: GridPosition) -> Iterator[GridDeduction]:
    return _only_option(position, position.open_dominoes(), Wording.only_place)


def only_partner(position: GridPosition) -> Iterator[GridDeduction]:
    return _only_option(position, position.open_cells(), Wording.only_partner)


def _only_option(
    position: GridPosition, items: list[int], tell: Callable[..., Telling]
) -> Iterator[GridDeduction]:
    options = position.options
    for item in items:
        left = options[item] & position.alive
        if left and not left & (left - 1):
            yield GridDeduction(partial(tell, item=item), 0, last(left), item)


def one_domino(position: GridPosition) -> Iterator[GridDeduction]:
    """All of a cell's options are the same domino."""
    options, items = position.options, position.items
    for cell in position.open_cells():
        left = options[cell] & position.alive
        places = options[items[last(left)][2]] & position.alive
        if places != left and places & left == left:
            barred = places ^ left
            yield GridDeduction(partial(Wording.one_domino, cell=cell, barred=barred), barred)


def overlaps_every_place(position: GridPosition) -> Iterator[GridDeduction]:
    for domino in position.open_dominoes():
        places = position.left(domino)
        barred = position.alive ^ places
        while places and barred:
            place = last(places)
            places ^= 1 << place
            barred &= position.overlapping(place)
        if barred:
            yield GridDeduction(partial(Wording.overlaps, domino=domino, barred=barred), barred)


def forces_twice(position: GridPosition) -> Iterator[GridDeduction]:
    """A placement leaves a neighbour only its own domino, or two neighbours only the same one."""
    options, items = position.options, position.items
    for slot in bits(position.alive):
        position.check()
        near = position.overlapping(slot) & position.alive
        remaining = position.alive ^ near
        claims = {items[slot][2]: 1 << slot}
        for cell in bits(position.cells_under(near)):
            left = options[cell] & remaining
            if not left:
                continue
            domino = items[last(left)][2]
            if options[domino] & left == left and not claims.setdefault(domino, left) & left:
                places = claims[domino], left
                yield GridDeduction(partial(Wording.twice, slot=slot, places=places), 1 << slot)
                break


def odd_area(position: GridPosition) -> Iterator[GridDeduction]:
    for slot in bits(position.alive):
        position.check()
        near = position.overlapping(slot) & position.alive
        around = position.cells_under(near) ^ position.cells_under(1 << slot)
        odd = [area for area in _areas(position, near, around) if area.bit_count() % 2]
        if odd:
            smallest = min(odd, key=int.bit_count)
            yield GridDeduction(partial(Wording.odd_area, slot=slot, area=smallest), 1 << slot)


def _areas(position: GridPosition, removed: int, around: int) -> Iterator[int]:
    """The areas in which the cells `around` lie without some slots; none if they stay joined."""
    width, slots, everything = position.width, position.alive ^ removed, around
    down = slots >> position.area
    right = slots ^ down << position.area
    while around:
        area, before = around & -around, 0
        while area != before:
            before = area
            area |= (area & right) << 1 | area >> 1 & right
            area |= (area & down) << width | area >> width & down
            if area & everything == everything:
                return
        around &= ~area
        yield area


def closed_set(position: GridPosition) -> Iterator[GridDeduction]:
    """k cells, no two of which can share a domino, have only k dominoes between them."""
    choices: dict[int, int] = {}  # of each cell, its dominoes as bits
    by_pip: dict[int, dict[int, int]] = {}
    for cell in position.open_cells():
        dominoes = {position.items[slot][2] - position.area for slot in bits(position.left(cell))}
        choices[cell] = sum(1 << domino for domino in dominoes)
        by_pip.setdefault(position.grid.pips[position.cell(cell)], {})[cell] = choices[cell]
    searches = [(choices, MOST_MIXED_CELLS), *((each, MOST_LIKE_CELLS) for each in by_pip.values())]
    for among, most in searches:
        for chosen, inside in _crowded(among, most, position.check):
            cells = _apart(position, inside, chosen.bit_count())
            if cells:
                barred = sum(position.left(position.area + domino) for domino in bits(chosen))
                barred &= ~sum(position.left(cell) for cell in cells)
                if barred:
                    yield GridDeduction(
                        partial(Wording.closed_set, cells=cells, barred=barred), barred
                    )


def _crowded(
    choices: dict[int, int], most: int, check: Callable[[], None]
) -> Iterator[tuple[int, list[int]]]:
    """Sets of dominoes, smallest first, that are the only choice of at least as many cells."""
    users: dict[int, set[int]] = {}
    for cell, choice in choices.items():
        for domino in bits(choice):
            users.setdefault(domino, set()).add(cell)
    near = {
        cell: {other for domino in bits(choice) for other in users[domino]}
        for cell, choice in choices.items()
    }
    # A set grows by the choices of one cell that shares a domino with it.
    by_size: list[dict[int, set[int]]] = [{} for _ in range(most + 1)]
    for cell, choice in choices.items():
        by_size[choice.bit_count()][choice] = near[cell]
    for size, sets in enumerate(by_size):
        for chosen, cells in sets.items():
            check()
            inside = []
            for cell in cells:
                wider = chosen | choices[cell]
                if wider == chosen:
                    inside.append(cell)
                elif (count := wider.bit_count()) <= most and wider not in by_size[count]:
                    by_size[count][wider] = cells | near[cell]
            if len(inside) >= size:
                yield chosen, sorted(inside)


def _apart(position: GridPosition, cells: list[int], count: int) -> list[int] | None:
    """`count` of the cells, with no open slot between any two."""
    if count == 0:
        return []
    for place, cell in enumerate(cells[: max(0, len(cells) - count + 1)]):
        own = position.left(cell)
        others = [other for other in cells[place + 1 :] if not position.options[other] & own]
        rest = _apart(position, others, count - 1)
        if rest is not None:
            return [cell, *rest]
    return None
