"""Finds heavy lines on a few sides of cells, as this program draws walls and joins.

They are only marked, since others draw the dominoes of a solution in much the same way.
"""

from collections.abc import Collection

import numpy as np

from solvers.board.geometry import Edge, inner_edges
from solvers.rules.groups import Cell
from workbench.pictures.geometry import Box, Lattice
from workbench.pictures.pixels import Pixels
from workbench.pictures.recognising import Floats

WALL_DOUBT = "A heavy line beside it may be a wall or a join. Draw that after opening."
_MOST_CELLS = 700
_MOST_HEAVY = 0.45  # Of the sides. A drawn solution has more.
_WIDEST_RULE = 2.0
_STEPS = 16  # A line is measured in sixtieths of a cell, from so many round the side.


def beside_walls(
    pixels: Pixels, lattice: Lattice, cells: Collection[Cell], widest: float | None = None
) -> list[Cell]:
    """A cell beside each heavy line. `widest` is that of a border, if there are any."""
    if len(cells) > _MOST_CELLS or not (edges := inner_edges(cells)):
        return []
    greys = np.array([_across(pixels, lattice, edge) for edge in edges])
    ground = np.median(greys[:, 0])
    ink = (ground - greys) / ground if ground > 128 else (greys - ground) / (255 - ground)
    usual = np.median(ink, axis=0)
    # Cells that each have a frame of their own, or that differ in ground, are not of our drawing.
    is_framed = widest is None and usual[4:12].max() > usual[7:9].max() + 0.05
    widths = np.clip((ink[:, 3:-3] - 0.44) / 0.5, 0, 1).sum(axis=1)
    heavy = widths > max(widest or _WIDEST_RULE, 1.5 * np.median(widths) + 0.3)
    if is_framed or heavy.mean() > _MOST_HEAVY or (ink[:, 0] > 0.72).any():
        return []
    return [edges[index][0] for index in np.flatnonzero(heavy)]


def _across(pixels: Pixels, lattice: Lattice, edge: Edge) -> Floats:
    """The greys from one cell into the next, where no tag or clasp lies."""
    (top, _), (row, _) = edge
    cell, reach = lattice.box(edge[0]), _STEPS / 120 * lattice.width
    if row == top:
        y = cell.top + 0.6 * cell.height
        box = Box(cell.right - reach, y, cell.right + reach, y + 0.15 * cell.height)
        return pixels.patch(box, (1, _STEPS)).ravel()
    x = cell.left + 0.6 * cell.width
    box = Box(x, cell.bottom - reach, x + 0.1 * cell.width, cell.bottom + reach)
    return pixels.patch(box, (_STEPS, 1)).ravel()
