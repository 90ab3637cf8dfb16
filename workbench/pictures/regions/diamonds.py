"""Finds the lattice of a Pips screenshot from its tags: strong-coloured diamonds on corners."""

from collections.abc import Iterator

import numpy as np

from solvers.core.control import Control
from solvers.rules.groups import Cell
from workbench.pictures.blobs import Blobs, blobs_of, most_alike
from workbench.pictures.geometry import Lattice, Mask, Numbers
from workbench.pictures.pixels import Pixels, difference, usual_colour

_TAG_WIDTH = 0.78  # of a cell
_TAG_REACH = 0.217  # from its middle to the middle of a side, both across and down
_MOST_TAGS = 200
_SIZES_TRIED = 3
_SIZES = 11, 44  # Tags are sought at this size in pixels, where dashes have melted away.
_STRENGTHS = (0.38, 0.5, 0.64, 0.8)
# These points are in halves of a tag's box, from its middle. Its top left side has a notch.
_INSIDE = np.array([(0, 0.72), (0, -0.72), (0.4, 0.48), (-0.4, 0.48), (0.4, -0.48)])
_OUTSIDE = np.array([(0.68, 0.68), (-0.68, 0.68), (0.68, -0.68), (-0.68, -0.68)])


def tag_lattices(pixels: Pixels, control: Control) -> Iterator[tuple[Lattice, Numbers]]:
    """Lattices whose corners bear diamonds, each with the x and y of those diamonds."""
    found = [np.zeros((0, 3))]
    for factor in (1, 2, 4, 8):
        red, green, blue = map(np.asarray, pixels.picture.reduce(factor).split())
        most = np.maximum(np.maximum(red, green), blue)
        chroma = most - np.minimum(np.minimum(red, green), blue)
        for strength in _STRENGTHS:
            control.check()
            diamonds = _diamonds((chroma > most * np.float32(strength)) & (chroma > 35))
            sizes = (diamonds.width + diamonds.height) / 2
            found.append(factor * np.column_stack([diamonds.x, diamonds.y, sizes]))
    seen = np.vstack(found)
    # Icons and wallpaper may have diamonds of other sizes.
    for _ in range(_SIZES_TRIED):
        if not len(seen):
            return
        alike = most_alike(seen[:, 2], 1.12)
        if lattice := _lattice(pixels, seen[alike]):
            yield lattice
        seen = seen[~alike]


def _lattice(pixels: Pixels, seen: Numbers) -> tuple[Lattice, Numbers] | None:
    x, y, sizes = seen.T
    lattice = _fitted(x, y, float(np.median(sizes)) / _TAG_WIDTH, trust=0.3)
    fitting = lattice.strays(x, y) < 0.12
    cells = set(zip(*lattice.cells_at(x[fitting], y[fitting]), strict=True))
    if not 0 < len(cells) <= _MOST_TAGS:
        return None
    # What was found so far is out by a few pixels, which add up across a wide board.
    x, y, sizes = np.array([_measured(pixels, lattice, cell) for cell in cells]).T
    lattice = _fitted(x, y, float(np.median(sizes)), trust=0.02)
    corners = lattice._replace(x=lattice.x + lattice.width / 2, y=lattice.y + lattice.height / 2)
    return corners, np.column_stack([x, y])


def _measured(pixels: Pixels, lattice: Lattice, cell: Cell) -> tuple[float, float, float]:
    """The middle of the diamond in this cell, and the size of cell that goes with it."""
    side = 100
    colours, middle = pixels.square(lattice, cell, side), side // 2
    own = usual_colour(colours[[middle - 27, middle + 27], middle - 3 : middle + 3])
    steps, reaches = np.arange(34, 10, -1), []
    for across, down in ((1, 1), (-1, 1), (1, -1)):  # inwards, along each slant with no notch
        ray = difference(colours[middle + down * steps, middle + across * steps], own)
        reaches.append(float(steps[(ray < ray.min() + 25).argmax()] + 1) / side)
    lower_right, lower_left, upper_right = reaches
    reach = (lower_left + upper_right) / 2
    x, y = lattice.middle(cell)
    if np.ptp(reaches) > 0.06:  # Something hides one of its sides.
        return x, y, lattice.width
    x += (lower_right - lower_left) * lattice.width
    y += (lower_right - upper_right) * lattice.width
    return x, y, reach / _TAG_REACH * lattice.width


def _diamonds(mask: Mask) -> Blobs:
    blobs = blobs_of(mask)
    sized = (blobs.height >= _SIZES[0]) & (blobs.height <= _SIZES[1])
    square = abs(blobs.width - blobs.height) <= 0.08 * blobs.height + 1
    blobs = blobs[sized & square & (blobs.fill > 0.35) & (blobs.fill < 0.7)]

    def covered(points: Numbers) -> Numbers:
        columns = blobs.x[:, None] + points[:, 0] * blobs.width[:, None] / 2
        rows = blobs.y[:, None] + points[:, 1] * blobs.height[:, None] / 2
        counts: Numbers = mask[rows.astype(int), columns.astype(int)].sum(axis=1)
        return counts

    return blobs[(covered(_INSIDE) >= len(_INSIDE) - 1) & (covered(_OUTSIDE) == 0)]


def _fitted(x: Numbers, y: Numbers, usual: float, trust: float) -> Lattice:
    """A lattice with the points in its cells' middles. `trust` pulls it to the usual size."""
    factors = np.linspace(0.88, 1.12, 241)
    turns = 2j * np.pi / (usual * factors[:, None])
    across, down = np.exp(turns * x).mean(axis=1), np.exp(turns * y).mean(axis=1)
    best = (abs(across) + abs(down) - trust * abs(factors - 1)).argmax()
    size = float(usual * factors[best])
    left, top = (size * (np.angle(each[best]) / (2 * np.pi) - 0.5) for each in (across, down))
    return Lattice(float(left), float(top), size, size)
