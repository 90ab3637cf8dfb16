"""Random ways to cover a shape with blank dominoes."""

from collections.abc import Collection
from random import Random

from solvers.board.geometry import edge, neighbours
from solvers.core.control import Control
from solvers.dominoes.number_grids.grid import Slot
from solvers.rules.groups import Cell


def random_tiling(shape: Collection[Cell], random: Random, control: Control) -> list[Slot] | None:
    """A random tiling, found by matching dark cells to light ones; None if the shape has none."""
    cells = sorted(shape)
    dark = [cell for cell in cells if sum(cell) % 2]
    if 2 * len(dark) != len(cells):
        return None
    present = set(cells)
    touching = {cell: [other for other in neighbours(cell) if other in present] for cell in dark}
    for others in touching.values():
        random.shuffle(others)
    random.shuffle(dark)
    partner: dict[Cell, Cell] = {}
    for cell in dark:
        control.check()
        if not _make_room(cell, touching, partner):
            return None
    return [edge(cell, partner[cell]) for cell in dark]


def _make_room(start: Cell, touching: dict[Cell, list[Cell]], partner: dict[Cell, Cell]) -> bool:
    """Covers a dark cell, sliding a chain of dominoes along to the nearest free light one."""
    reached_from: dict[Cell, Cell] = {}
    queue = [start]
    for dark in queue:
        for light in touching[dark]:
            if light in reached_from:
                continue
            reached_from[light] = dark
            if light in partner:
                queue.append(partner[light])
                continue
            free: Cell | None = light
            while free is not None:
                owner = reached_from[free]
                released = partner.get(owner)
                partner[owner], partner[free] = free, owner
                free = released
            return True
    return False
