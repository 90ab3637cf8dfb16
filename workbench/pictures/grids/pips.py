"""Reads a grid of pips. Every pattern of pips balances on its cell's middle, which finds them."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from solvers.board.geometry import connected
from solvers.core.control import Control
from solvers.rules.groups import Cell
from workbench.pictures import recognising
from workbench.pictures.blobs import Blobs, blobs_of, groups, most_alike
from workbench.pictures.geometry import Box, Lattice, Numbers
from workbench.pictures.grids.balancing import grid_of
from workbench.pictures.grids.grid_transcript import GridTranscript, makes_a_set
from workbench.pictures.pixels import Pixels
from workbench.pictures.recognising import MOST_PIPS, PIPS_PATCH, Floats

_LEVELS = (70, 120, 175)
_FEWEST_DOTS, _MOST_DOTS = 5, 2500
_CELL_SIZES = 3.2, 11  # in widths of a dot
_SHIFTS = 40
_BALANCED = 0.07  # of a cell


def read_pip_grid(pixels: Pixels, control: Control) -> GridTranscript | None:
    found = []
    for ink in pixels.inks(_LEVELS, control):
        dots = _dots(blobs_of(ink, by_corners=False))
        found += [(*_fitted(dots, lattice), dots) for lattice in _lattices(dots)]
    if not found:
        return None
    balanced, lattice, dots = max(found, key=lambda each: (each[0], each[1].width))
    if balanced < max(_FEWEST_DOTS, 0.4 * len(dots)):
        return None
    return _read(pixels, lattice, Box.around(dots.boxes()), control)


def _dots(blobs: Blobs) -> Blobs:
    """The largest crowd of round blobs of one size."""
    is_round = (abs(blobs.width - blobs.height) <= 0.15 * blobs.height + 1) & (blobs.fill > 0.6)
    dots = blobs[is_round & (blobs.area >= 3)]
    if len(dots) >= _FEWEST_DOTS:
        dots = dots[most_alike(np.sqrt(dots.area) + 1, 1.15)]
    if not _FEWEST_DOTS <= len(dots) <= _MOST_DOTS:
        return dots[np.arange(0)]
    apart = np.maximum(abs(dots.x - dots.x[:, None]), abs(dots.y - dots.y[:, None]))
    crowd = groups(len(dots), *np.nonzero(apart < 16 * dots.width.mean()))
    return dots[crowd == np.bincount(crowd).argmax()]


def _lattices(dots: Blobs) -> Iterator[Lattice]:
    """Lattices at whose spacing the dots repeat, and on whose rows and columns they balance."""
    if len(dots) < _FEWEST_DOTS:
        return
    sizes = np.geomspace(*_CELL_SIZES, 500) * np.sqrt(dots.area.mean() * 4 / np.pi)
    rhythm = np.zeros(len(sizes))
    for places in (dots.x, dots.y):
        lines, counts = np.unique(places.round(1), return_counts=True)
        wave = np.exp(2j * np.pi * lines / sizes[:, None])
        rhythm += sum(abs(wave**overtone @ counts) ** 2 for overtone in range(1, 6))
    peaks = np.flatnonzero((rhythm >= np.roll(rhythm, 1)) & (rhythm > np.roll(rhythm, -1)))
    for size in sizes[peaks[np.argsort(-rhythm[peaks])[:6]]].tolist():
        for x, y in product(_starts(dots.x, size), _starts(dots.y, size)):
            yield Lattice(x, y, size, size)


def _starts(places: Numbers, size: float) -> list[float]:
    """The three starts for cells of this size at which their rows, or columns, balance best."""
    starts = np.arange(_SHIFTS) / _SHIFTS * size
    leans = []
    for start in starts:
        lines, within = np.divmod((places - start) / size + 1, 1)
        leans.append(abs(np.bincount(lines.astype(int), within - 0.5)).sum())
    lean = np.array(leans)
    dips = np.flatnonzero((lean <= np.roll(lean, 1)) & (lean < np.roll(lean, -1)))
    return [float(starts[dip]) for dip in dips[np.argsort(lean[dips])[:3]]]


def _fitted(dots: Blobs, lattice: Lattice) -> tuple[int, Lattice]:
    """How many dots balance in their cells, and the lattice through the middles of those."""
    rows, columns = lattice.cells_at(dots.x, dots.y)
    _, cell, counts = np.unique(rows * 100_000 + columns, return_inverse=True, return_counts=True)
    x, y = np.bincount(cell, dots.x) / counts, np.bincount(cell, dots.y) / counts
    balanced = (lattice.strays(x, y) < _BALANCED) & (counts <= MOST_PIPS)
    if balanced.sum() < 3:
        return 0, lattice
    return int(counts[balanced].sum()), Lattice.through(x[balanced], y[balanced], lattice)


def _read(pixels: Pixels, lattice: Lattice, dotted: Box, control: Control) -> GridTranscript | None:
    # Blanks may fill a whole row or column, so one more is looked at on every side.
    near = lattice.cells_in(dotted.grown(1.4 * lattice.width))
    places = [cell for cell in near if pixels.box.holds(*lattice.middle(cell))]
    patches = np.array([pixels.patch(lattice.box(cell), PIPS_PATCH) for cell in places])
    chances = dict(zip(places, recognising.pips_chances(patches, control), strict=True))
    within = set(lattice.cells_in(dotted.grown(0.4 * lattice.width)))
    with_pips = [
        cell for cell in sorted(within & chances.keys()) if chances[cell][1:-1].sum() > 0.5
    ]
    if not with_pips:
        return None
    likeness = _likeness(pixels, lattice, places, with_pips)
    empty = [cell for cell in places if chances[cell][0] > 0.5]
    blanks = [cell for cell in empty if likeness[cell] > 0.45]
    # Where the cells have no clear frames, only the set can tell blanks from holes.
    enclosed = [cell for cell in empty if cell in within]
    if makes_a_set([int(chances[cell][:-1].argmax()) for cell in with_pips + enclosed]):
        blanks = enclosed
    cells = sorted(at for part in connected(with_pips + blanks) if len(part) > 1 for at in part)
    unclear = dict.fromkeys(
        sorted((within & chances.keys()).union(blanks).difference(with_pips)),
        "It may be a blank, a hole or something else.",
    )
    return grid_of(lattice, cells, np.array([chances[cell][:-1] for cell in cells]), unclear)


def _likeness(
    pixels: Pixels, lattice: Lattice, places: list[Cell], with_pips: list[Cell]
) -> dict[Cell, float]:
    """How much each place is like a cell with pips, by its face and its frame: 1 if just like."""
    looks = {cell: _look(pixels.patch(lattice.box(cell).grown(1), (32, 32))) for cell in places}
    face, *frame = np.median([looks[cell] for cell in with_pips], axis=0).tolist()
    likeness = {}
    for cell, (own_face, *sides) in looks.items():
        # A blank at the end of a domino lacks one side, but a place beside the board has only one.
        lined = sorted(own / (usual + 3) for own, usual in zip(sides, frame, strict=True))[1]
        likeness[cell] = 0.0 if abs(own_face - face) > 9 else 1.0 if max(frame) < 6 else lined
    return likeness


def _look(patch: Floats) -> list[float]:
    """The grey of a cell's face, and how strong a line runs along each of its sides."""
    face = float(np.median(patch[4:-4, 4:-4]))
    sides = (np.rot90(patch, turns)[:4, 8:-8] for turns in range(4))
    return [face, *(float(np.median(abs(side - face), axis=1).max()) for side in sides)]
