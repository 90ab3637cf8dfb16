"""Reads a grid of digits. Its lattice comes from the digits alone, so lines do not matter."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, product
from typing import NamedTuple

import numpy as np

from solvers.board.geometry import connected, corner_of, neighbours
from solvers.core.control import Control
from solvers.rules.groups import Cell
from workbench.pictures.blobs import Blobs, blobs_of, groups, most_alike, pairs
from workbench.pictures.geometry import Box, Indices, Lattice, Numbers
from workbench.pictures.grids.balancing import FEWEST_CELLS, grid_of
from workbench.pictures.grids.grid_transcript import GridTranscript, makes_a_set, may_fill_a_set
from workbench.pictures.pixels import Pixels
from workbench.pictures.recognising import (
    BLANK,
    DIGIT_HEIGHT,
    WRITING_PATCH,
    WRITINGS,
    Floats,
    among,
    as_ink,
    writing_chances,
)
from workbench.pictures.transcript import Spot
from workbench.pictures.walls import WALL_DOUBT, beside_walls

_LEVELS = (70, 120, 170, 205, 228)
_MOST_PAIRS = 6_000_000
_MOST_CELLS = 12_000
_MOST_PARTS = 30
_TRIED = 4
_SAMPLE = 24
_BLANK = WRITINGS.index(BLANK)


class _Found(NamedTuple):
    lattice: Lattice
    cells: list[Cell]  # where something was seen
    height: float  # of the digits
    width: float  # of the widest number


def read_digit_grid(pixels: Pixels, control: Control) -> GridTranscript | None:
    found: list[_Found] = []
    for ink in pixels.inks(_LEVELS, control):
        found += _lattices(_writings(blobs_of(ink)))
    # Pips and rows of letters make lattices too, so a sample of each is read.
    rated = sorted((_rated(pixels, each, control) for each in found), key=lambda each: -each[0])
    apart: list[_Found] = []
    for digits, each in rated:
        if digits >= FEWEST_CELLS / 2 and not any(_overlap(each, other) for other in apart):
            apart.append(each)
    grids = filter(None, (_read(pixels, each, control) for each in apart[:_TRIED]))
    if (grid := next(grids, None)) is None:
        return None
    walled = beside_walls(pixels, grid.lattice, grid.numbers)
    unsure = {Spot("cell", cell): WALL_DOUBT for cell in walled} | dict(grid.unsure)
    board = Box.around(map(grid.lattice.box, grid.numbers))
    has_rival = any(not board.holds(*other.lattice.middle(min(other.numbers))) for other in grids)
    return replace(grid, unsure=unsure, is_one_of_several=has_rival)


def _overlap(one: _Found, other: _Found) -> bool:
    middle = one.lattice.middle(one.cells[len(one.cells) // 2])
    return Box.around(map(other.lattice.box, other.cells)).holds(*middle)


def _writings(blobs: Blobs) -> Blobs:
    """The blobs that could be digits, with those that stand close in a row joined."""
    blobs = blobs[(blobs.height >= 3) & (blobs.width <= 2.4 * blobs.height) & (blobs.fill > 0.2)]
    one, other = _next(blobs.x, blobs.y, blobs.height, 0.25)
    close = blobs.left[other] - blobs.right[one] < 0.42 * blobs.height[one]
    writings = blobs.joined(one[close], other[close])
    return writings[writings.width <= 2.6 * writings.height]


def _next(along: Numbers, across: Numbers, size: Numbers, reach: float) -> tuple[Indices, Indices]:
    """Pairs each thing with the nearest of its size that is further along and level with it."""
    order = np.argsort(across)
    first = np.searchsorted(across[order], across - reach * size - 0.5)
    past = np.searchsorted(across[order], across + reach * size + 0.5, "right")
    one, other = pairs(first, past if (past - first).sum() < _MOST_PAIRS else first)
    other = order[other]
    fits = (along[other] > along[one]) & (abs(size[other] - size[one]) <= 0.2 * size[one] + 0.5)
    one, other = one[fits], other[fits]
    nearest = np.full(len(along), np.inf)
    np.minimum.at(nearest, one, along[other])
    is_nearest = along[other] == nearest[one]
    return one[is_nearest], other[is_nearest]


def _lattices(writings: Blobs) -> Iterator[_Found]:
    """The few lattices on which most of the writings lie."""
    x, y, height = writings.x, writings.y, writings.height
    (west, east), (north, south) = _next(x, y, height, 0.3), _next(y, x, height, 0.5)
    across, down = np.zeros(len(x)), np.zeros(len(x))
    across[west], down[north] = x[east] - x[west], y[south] - y[north]
    square = (across > 0.45 * down) & (across < 3 * down)
    untried = square & (down > 1.2 * height) & (down < 7 * height)
    for _ in range(3):
        if untried.sum() < 2:
            return
        alike = np.flatnonzero(untried)[most_alike(across[untried], 1.1)]
        alike = alike[most_alike(down[alike], 1.1)]
        in_row = abs(across[west] / np.median(across[alike]) - 1) < 0.18
        in_column = abs(down[north] / np.median(down[alike]) - 1) < 0.18
        one, other = np.r_[west[in_row], north[in_column]], np.r_[east[in_row], south[in_column]]
        group = groups(len(x), one, other)
        own = group == np.bincount(group[alike]).argmax()
        # Another grid may have the same spacing, but scraps of text are not worth a second try.
        untried[own if own.sum() >= FEWEST_CELLS else alike] = False
        widths = across[west[in_row & own[west]]]
        heights = down[north[in_column & own[north]]]
        if len(widths) and len(heights) and 4 <= own.sum() <= _MOST_CELLS:
            yield _fitted(writings[own], float(widths.mean()), float(heights.mean()))


def _fitted(writings: Blobs, width: float, height: float) -> _Found:
    x, y = writings.x, writings.y
    distance = np.hypot(x - np.median(x), y - np.median(y))
    middle = distance.argmin()
    lattice = Lattice(x[middle] - width / 2, y[middle] - height / 2, width, height)
    # The fit spreads from the middle, so that a small error cannot add up to a whole cell.
    for reach in (4, 12, np.inf):
        near = distance <= distance[middle] + reach * width
        lattice = Lattice.through(x[near], y[near], lattice)
    rows, columns = lattice.cells_at(x, y)
    cells = sorted(set(zip(rows.tolist(), columns.tolist(), strict=True)))
    return _Found(lattice, cells, float(writings.height.mean()), float(writings.width.max()))


def _rated(pixels: Pixels, found: _Found, control: Control) -> tuple[float, _Found]:
    """About how many of the cells are clearly numbers."""
    sample = found.cells[:: len(found.cells) // _SAMPLE + 1]
    clearness = writing_chances(_patches(pixels, found, sample), control)[:, :100].max(axis=1)
    return float((clearness**2).mean()) * len(found.cells), found


def _patches(pixels: Pixels, found: _Found, cells: list[Cell]) -> Floats:
    lattice, scale = found.lattice, found.height / DIGIT_HEIGHT
    size = min(0.88 * lattice.width, found.width + 1.1 * found.height), 0.84 * lattice.height
    return np.array([pixels.writing(Box.about(*lattice.middle(at), *size), scale) for at in cells])


def _is_number(chances: Floats, patch: Floats, is_in_lattice: bool) -> bool:
    """Whether a cell holds a number. Beside the grid, where headings are, that must be plain."""
    if is_in_lattice:
        return bool(chances[:100].sum() > 0.2)
    return bool(chances[:100].max() > 0.8) and _is_centred(patch)


def _is_centred(patch: Floats) -> bool:
    """Whether the ink is in the middle, unlike the board's edge or a label beside it."""
    ink = as_ink(patch[None])[0] > 0.5
    rows, columns = (np.flatnonzero(ink.any(axis=axis)) for axis in (1, 0))
    if not len(rows) or rows[0] == 0 or rows[-1] - rows[0] > 1.25 * DIGIT_HEIGHT:
        return False
    middle = np.array([rows[0] + rows[-1] + 1, columns[0] + columns[-1] + 1]) / 2
    return bool((abs(middle - np.array(WRITING_PATCH) / 2) < 3).all())


def _read(pixels: Pixels, found: _Found, control: Control) -> GridTranscript | None:
    """Read the cells that were seen, and go on outwards as long as there are numbers."""
    seen: dict[Cell, Floats] = {}
    numbers: set[Cell] = set()
    fresh, sure = found.cells, _with_enclosed(found.cells)
    while fresh and len(seen) < 2 * _MOST_CELLS:
        patches = _patches(pixels, found, fresh)
        seen.update(zip(fresh, writing_chances(patches, control), strict=True))
        added = {
            cell
            for cell, patch in zip(fresh, patches, strict=True)
            if _is_number(seen[cell], patch, cell in sure)
        }
        numbers |= added
        # Two steps reach across a hole, or a gap between two parts of a board.
        near = {far for cell in added for by in neighbours(cell) for far in (by, *neighbours(by))}
        fresh = [at for at in near - seen.keys() if pixels.box.holds(*found.lattice.middle(at))]
    # A number on its own can hold no domino, so it is a caption or a mark of some kind.
    parts = sorted((part for part in connected(numbers) if len(part) > 1), key=len, reverse=True)
    if not parts:
        return None
    # Other numbers may stand near, so the board ends with the part that makes its set whole.
    boards = list(accumulate(parts[:_MOST_PARTS]))
    wholes = (
        it
        for it in [*boards, *_trimmed(boards[0])]
        if makes_a_set([int(seen[at][:100].argmax()) for at in it])
    )
    cells = max(wholes, key=len, default=boards[0] if may_fill_a_set(len(parts[0])) else boards[-1])
    whole = Box.around(map(found.lattice.box, cells))
    unclear = {
        cell: "Something is there that is no clear number."
        for cell in sorted(set(seen).difference(cells))
        if seen[cell][_BLANK] < 0.9 and whole.holds(*found.lattice.middle(cell))
    }
    if not may_fill_a_set(len(cells)) and may_fill_a_set(len(cells) + len(unclear)):
        cells += unclear
    cells.sort()
    chances = among(np.array([seen[cell] for cell in cells]), 100, others=0.1)
    return grid_of(found.lattice, cells, chances, unclear)


def _with_enclosed(cells: list[Cell]) -> set[Cell]:
    """The cells, and the places that have two or more of them for neighbours."""
    beside = Counter(place for cell in cells for place in neighbours(cell))
    return {*cells, *(place for place, count in beside.items() if count > 1)}


def _trimmed(cells: list[Cell]) -> Iterator[list[Cell]]:
    """The cells with and without their first row and column, which may be a table's headings."""
    top, left = corner_of(cells)
    for rows, columns in product((0, 1), repeat=2):
        yield [cell for cell in cells if cell[0] >= top + rows and cell[1] >= left + columns]
