"""The lattice of this program's own picture of a board, from its outermost edges."""

from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from workbench.pictures.geometry import Box, Lattice, Numbers
from workbench.pictures.pixels import Bytes, Pixels

SMALLEST_CELL, _LARGEST_CELL = 0.72, 1.5  # in widths of a domino of the tray
# The outermost edge is so far outside the cells: the border of a figure, or the rim on screen.
_MARGINS = 1.2 / 60, 8.4 / 60
_FAINTEST, _STRONG = 7, 40
_LINE_WIDTH = 0.045  # of a cell


def figure_lattices(pixels: Pixels, parts: list[Box], domino: float) -> list[Lattice]:
    """The lattices of square cells that span the parts. The one that has most edges is first."""
    left, top, right, bottom = (max(0, int(side)) for side in Box.around(parts).grown(4))
    greys = pixels.greys[top:bottom, left:right]
    across, down = (_long_edges(each, max(1, round(domino / 9))) for each in (greys, greys.T))
    if min(across.max(), down.max()) < _FAINTEST:
        return []
    (x, x_end), (y, y_end) = _ends(across, domino), _ends(down, domino)
    rated = []
    for size, margin in _sizes(x_end - x, y_end - y, domino):
        start = x + margin * size, y + margin * size
        fit = _fit(across, start[0], size) + _fit(down, start[1], size)
        rated.append((fit, Lattice(left + start[0], top + start[1], size, size)))
    return [lattice for _, lattice in sorted(rated, reverse=True)]


def _long_edges(greys: Bytes, stride: int) -> Numbers:
    """The upright edges before each column, along the rows. Those of tags are too short."""
    steps = abs(np.diff(greys[::stride].astype(float), axis=1, prepend=greys[::stride, :1]))
    if len(steps) < 5:
        return np.zeros_like(steps)
    edges: Numbers = sliding_window_view(steps, 5, axis=0).min(axis=2)
    return edges


def _ends(edges: Numbers, domino: float) -> tuple[float, float]:
    strengths, reach = edges.max(axis=0), max(3, round(domino / 20))

    def first(strengths: Numbers) -> float:
        # JPEG leaves faint ripples outside a strong edge.
        start = int((strengths >= _FAINTEST).argmax())
        near = strengths[start : start + reach]
        return start + float((near >= 0.5 * near.max()).argmax())

    return first(strengths), len(strengths) - 1 - first(strengths[::-1])


def _sizes(width: float, height: float, domino: float) -> Iterator[tuple[float, float]]:
    """Each size of cell and margin with which whole cells fill this width and height."""
    for margin in _MARGINS:
        for columns in range(1, int(width / domino / SMALLEST_CELL) + 1):
            rows = height / width * (columns + 2 * margin) - 2 * margin
            size = (width + height) / (columns + round(rows) + 4 * margin)
            slack = 0.04 + 2.5 / size * max(1, height / width)
            if abs(rows - round(rows)) < slack and SMALLEST_CELL < size / domino < _LARGEST_CELL:
                yield size, margin


def _fit(edges: Numbers, start: float, size: float) -> float:
    """How much of the edges lies on the lattice's lines."""
    off = ((np.arange(edges.shape[1]) - start) / size + 0.5) % 1 - 0.5
    return float(np.minimum(edges, _STRONG).sum(axis=0) @ np.exp(-((off / _LINE_WIDTH) ** 2) / 2))
