"""Finds the lattice of a Pips screenshot from its tags: strong-coloured diamonds on corners."""

import numpy as np

from solvers.core.control import Control
from workbench.pictures.blobs import Blobs, blobs_of, most_alike
from workbench.pictures.geometry import Lattice, Mask, Numbers
from workbench.pictures.pixels import Pixels

_TAG_WIDTH = 0.78  # of a cell
_SIZES = 11, 44  # Tags are sought at this size in pixels, where dashes have melted away.
_STRENGTHS = (0.4, 0.5)
# These points are in halves of a tag's box, from its middle. Its top left side has a notch.
_INSIDE = np.array([(0, 0.72), (0, -0.72), (0.4, 0.48), (-0.4, 0.48), (0.4, -0.48)])
_OUTSIDE = np.array([(0.68, 0.68), (-0.68, 0.68), (0.68, -0.68), (-0.68, -0.68)])


def tag_lattice(pixels: Pixels, control: Control) -> tuple[Lattice, Numbers] | None:
    """A lattice whose corners bear the diamonds, and the x and y of each diamond."""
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
    if not len(seen):
        return None
    x, y, sizes = seen[most_alike(seen[:, 2], 1.12)].T
    lattice = _fitted(x, y, float(np.median(sizes)) / _TAG_WIDTH)
    fitting = lattice.strays(x, y) < 0.12
    if not fitting.any():
        return None
    corners = lattice._replace(x=lattice.x + lattice.width / 2, y=lattice.y + lattice.height / 2)
    return corners, np.column_stack([x, y])[fitting]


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


def _fitted(x: Numbers, y: Numbers, usual: float) -> Lattice:
    """A lattice of about the usual size that has the points in the middles of its cells."""
    factors = np.linspace(0.88, 1.12, 241)
    turns = 2j * np.pi / (usual * factors[:, None])
    across, down = np.exp(turns * x).mean(axis=1), np.exp(turns * y).mean(axis=1)
    best = (abs(across) + abs(down) - 0.3 * abs(factors - 1)).argmax()
    size = float(usual * factors[best])
    left, top = (size * (np.angle(each[best]) / (2 * np.pi) - 0.5) for each in (across, down))
    return Lattice(float(left), float(top), size, size)
