"""Counts a cover's solutions without listing them.

The sweep visits the cells in order and merges the partial layouts that have used the same items
among those still ahead. Walking back through the states then shows which lead to a solution.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.core.control import Control
from solvers.dominoes.number_grids.cover import Cover, SlotLayout
from solvers.dominoes.number_grids.grid import Slot
from solvers.rules.groups import Cell

MOST_ITEMS = 4000  # a state has a bit for each item, so this and the cap on states bound memory
MOST_STATES = 250_000
_CHECK_EVERY = 2048


@dataclass(frozen=True)
class _Stop:
    """What the sweep does at one cell."""

    cell: int  # its bit
    moves: list[tuple[Slot | None, int]]  # each slot that starts here, with the bits of its items
    due: int  # the required items that no later slot uses
    kept: int  # the items that still matter afterwards

    def after(self, state: int) -> Iterator[tuple[Slot | None, int]]:
        for slot, uses in [(None, 0)] if state & self.cell else self.moves:
            if not state & uses and (state | uses) & self.due == self.due:
                yield slot, (state | uses) & self.kept


@dataclass(frozen=True)
class SweptGrid:
    count: int
    possible: set[Slot]  # the slots of all solutions together


def sweep(cover: Cover, control: Control, most_states: int = MOST_STATES) -> SweptGrid | None:
    """Counts the solutions; None if there are too many states. Each required item needs a slot."""
    if cover.size > MOST_ITEMS:
        return None
    stops = _stops(cover)
    layers = _layers(stops, control, most_states)
    if layers is None:
        return None
    count = layers[-1].get(0, 0)
    useful, possible = set(layers.pop()), set()
    for stop in reversed(stops):
        control.check()
        ahead, useful = useful, set()
        for state in layers.pop():
            for slot, following in stop.after(state):
                if following in ahead:
                    useful.add(state)
                    if slot:
                        possible.add(slot)
    return SweptGrid(count, possible)


def nth(cover: Cover, number: int, control: Control) -> SlotLayout:
    """Solution `number`, from 0, of a cover that can be swept. The last cell counts for most."""
    stops = _stops(cover)
    layers = _layers(stops, control, MOST_STATES)
    assert layers is not None
    wanted, slots = 0, []
    for stop, layer in zip(reversed(stops), reversed(layers[:-1]), strict=True):
        control.check()
        steps = ((state, *step) for state in layer for step in stop.after(state))
        for state, slot, following in steps:
            if following == wanted and (number := number - layer[state]) < 0:
                wanted, number = state, number + layer[state]
                slots += [slot] if slot else []
                break
    return tuple(slots)


def _layers(stops: list[_Stop], control: Control, most_states: int) -> list[dict[int, int]] | None:
    """The number of ways to reach each state, cell by cell; None if the states are too many."""
    layers = [{0: 1}]
    states = 0
    for stop in stops:
        layer: dict[int, int] = {}
        for state, ways in layers[-1].items():
            if not states % _CHECK_EVERY:
                control.check()
            states += 1
            if states + len(layer) > most_states:
                return None
            for _, following in stop.after(state):
                layer[following] = layer.get(following, 0) + ways
        layers.append(layer)
    return layers


def _stops(cover: Cover) -> list[_Stop]:
    cells: dict[int, Cell] = {}
    for slot, (first, second, _) in zip(cover.slots, cover.items, strict=True):
        cells[first], cells[second] = slot
    rows, columns = (len({cell[axis] for cell in cells.values()}) for axis in (0, 1))
    # Crossing the board by its short side keeps the frontier short.
    order = sorted(cells, key=lambda item: cells[item][:: 1 if columns <= rows + 1 else -1])
    place = {item: number for number, item in enumerate(order)}
    moves: list[list[tuple[Slot | None, int]]] = [[] for _ in order]
    last = dict(place)
    for slot, (first, second, domino) in zip(cover.slots, cover.items, strict=True):
        moves[place[first]].append((slot, 1 << first | 1 << second | 1 << domino))
        last[domino] = max(last.get(domino, 0), place[first])
    ending = [0] * len(order)
    for item, number in last.items():
        ending[number] |= 1 << item
    required = (1 << cover.required) - 1
    return [
        _Stop(1 << item, moves[number], ending[number] & required, ~ending[number])
        for number, item in enumerate(order)
    ]
