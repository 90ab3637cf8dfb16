"""Reads this program's own picture of a region puzzle, in either style and any theme.

A figure has each tag inside its region's first cell. The screen style has it on a lower corner.
"""

import numpy as np

from solvers.board.geometry import Edge, connected
from solvers.core.control import Control
from solvers.rules.groups import Cell
from workbench.pictures.blobs import blobs_of
from workbench.pictures.geometry import Box, Lattice, Numbers
from workbench.pictures.pixels import Pixels, difference, grey_of, usual_colour
from workbench.pictures.recognising import DIGIT_HEIGHT, WRITING_PATCH, Floats
from workbench.pictures.regions import MOST_CELLS, Seen, SeenCell, SeenTag
from workbench.pictures.tray import Loose

# Lengths here are in sixtieths of a cell, as the painters have them.
_SIDE = 60
_CELL_SIZES = np.geomspace(0.72, 1.5, 500)  # in widths of a domino of the tray
_INNER_TAG_FOOT, _INNER_DIGITS, _CORNER_DIGITS = 23, 15.0, 10.2
_FLAT = 14
_TINTED, _LINED = 7, 10


class _Sheet:
    def __init__(self, pixels: Pixels, lattice: Lattice, paper: Floats) -> None:
        self.pixels, self.lattice, self.paper = pixels, lattice, paper

    def square(self, row: float, column: float) -> Floats:
        return self.pixels.square(self.lattice, (row, column), _SIDE)

    def colour(self, cell: Cell) -> Floats:
        return usual_colour(self.square(*cell)[28:46, 14:46])

    def across(self, edge: Edge) -> Floats:
        """The colours from the middle of one cell to the next, along the part that no tag hides."""
        (top, left), (row, column) = edge
        square = self.square((top + row) / 2, (left + column) / 2)
        middle = square[27:44] if row == top else square[:, 22:38].swapaxes(0, 1)
        colours: Floats = middle.mean(axis=0)
        return colours

    def line(self, edge: Edge) -> float:
        """How far the line between two cells is from their tint, against the faintest border."""
        colours = self.across(edge)[24:31]
        tint = self.colour(edge[0])
        return float(difference(colours, tint).max()) / (45 if np.ptp(tint) > 8 else 130)

    def cell(self, cell: Cell, is_ruled: bool) -> SeenCell | None:
        colour, greys = self.colour(cell), grey_of(self.square(*cell))
        is_paper = difference(colour, self.paper) < _TINTED
        is_flat = np.percentile(abs(greys[27:46, 12:48] - grey_of(colour)), 97) < _FLAT
        row, column = cell
        sides = [(cell, (row, column + 1)), (cell, (row + 1, column))]
        sides += [((row, column - 1), cell), ((row - 1, column), cell)]
        lines = (difference(self.across(side)[25:35], self.paper).max() for side in sides)
        if min(lines) < _LINED:
            return None
        if is_paper or _is_hatched(greys):
            # A single hole has lines all round too, but it is hatched or has a rim inside.
            rim = abs(greys[48:55, 20:40].mean(axis=1) - grey_of(colour)).max()
            if not is_ruled or not is_flat or rim > 60:
                return None
        doubt = "" if is_flat else "It holds a given pip or a domino, and those are not read."
        return SeenCell(colour, not is_paper, doubt)

    def inner_tag(self, cell: Cell) -> SeenTag | None:
        square, colour = self.square(*cell), self.colour(cell)
        foot = difference(square[_INNER_TAG_FOOT - 3 : _INNER_TAG_FOOT + 2], colour).max(axis=0)
        least = max(18, foot[7:15].mean() / 2)
        if foot[7:15].min() < least:
            return None
        right = 7 + int(np.argmax(np.r_[foot[7:-2] < least, True])) + 0.5
        writing = Box(3.8, 4, right - 1.8, _INNER_TAG_FOOT - 1.8)
        doubt = "It is too long to be read." if right > _SIDE - 3 else ""
        return self._tag(cell, writing, _INNER_DIGITS, doubt)

    def corner_tag(self, cell: Cell) -> SeenTag | None:
        square, colour = self.square(cell[0] + 0.5, cell[1] + 0.5), self.colour(cell)
        head = difference(square[21:24], colour).min(axis=0) > 30
        foot = difference(square[36:39], usual_colour(square[21:24, 24:30])).max(axis=0) < 40
        if not head[24:32].all() or not foot[28:32].all():
            return None
        left = 24 - int(np.argmin(np.r_[head[23::-1], False])) + _SIDE / 2
        past = min(_SIDE - left, 15)
        writing = Box(left + 3, _SIDE - 7.5, _SIDE + past - 3, _SIDE + 7.5)
        return self._tag(cell, writing, _CORNER_DIGITS, "")

    def _tag(self, cell: Cell, writing: Box, digits: float, doubt: str) -> SeenTag:
        """The tag whose writing is in this part of a cell, with digits of this height."""
        unit, corner = self.lattice.width / _SIDE, self.lattice.box(cell)
        x, y = corner.left + writing.middle[0] * unit, corner.top + writing.middle[1] * unit
        (rows, columns), scale = WRITING_PATCH, digits / DIGIT_HEIGHT
        window = Box.about(x, y, columns * scale * unit, rows * scale * unit)
        patch = self.pixels.patch(window, WRITING_PATCH).copy()
        down = abs(np.arange(rows) + 0.5 - rows / 2) * scale < writing.height / 2
        across = abs(np.arange(columns) + 0.5 - columns / 2) * scale < writing.width / 2
        own = np.outer(down, across)
        patch[~own] = np.median(patch[own])
        box = Box.about(x, y, (writing.width + 4) * unit, (writing.height + 4) * unit)
        return SeenTag(box, patch, doubt)


def see_figure(pixels: Pixels, tray: list[Loose], control: Control) -> Seen | None:
    if not tray:
        return None
    paper = _paper(pixels, tray)
    if not (parts := _parts(pixels, paper, tray)):
        return None
    lattice = _lattice(pixels, parts, tray[0].box.width)
    places = sorted({cell for part in parts for cell in lattice.cells_in(part)})
    if len(places) > 2 * MOST_CELLS:
        return None
    sheet = _Sheet(pixels, lattice, paper)
    for is_ruled, find_tag in ((True, sheet.inner_tag), (False, sheet.corner_tag)):
        control.check()
        found = {place: cell for place in places if (cell := sheet.cell(place, is_ruled))}
        cells = {at: found[at] for part in connected(found) if len(part) > 1 for at in part}
        tags = {at: tag for at in cells if (tag := find_tag(at))}
        if tags and sum(bool(cell.doubt) for cell in cells.values()) <= len(cells) / 2:
            return Seen(lattice, _with_tints(cells, paper, is_ruled), tags, sheet.line)
    return None


def _paper(pixels: Pixels, tray: list[Loose]) -> Floats:
    """The colour a little way round the tray, which is past the panel that it may lie on."""
    whole = Box.around(each.box for each in tray)
    around = pixels.picture.crop(whole.grown(tray[0].box.width / 2))
    colours = np.asarray(around, np.float32)
    outermost = np.vstack([colours[0], colours[-1], colours[:, 0], colours[:, -1]])
    return usual_colour(outermost[outermost.any(axis=1)] if outermost.any() else outermost)


def _parts(pixels: Pixels, paper: Floats, tray: list[Loose]) -> list[Box]:
    """The boxes of whatever is drawn large enough to be a part of the board."""
    drawn = abs(pixels.greys.astype(np.int16) - round(float(grey_of(paper)))) > 12
    blobs, least = blobs_of(drawn), _CELL_SIZES[0] * tray[0].box.width
    large = blobs[(np.minimum(blobs.width, blobs.height) > least)]
    return [box for box in large.boxes() if not box.holds(*tray[0].box.middle)]


def _lattice(pixels: Pixels, parts: list[Box], domino: float) -> Lattice:
    """The lattice on whose lines most of the parts' edges lie."""
    across, down = np.zeros(pixels.greys.shape[1]), np.zeros(pixels.greys.shape[0])
    for part in parts:
        left, top, right, bottom = (max(0, int(side)) for side in part.grown(2))
        greys = pixels.greys[top:bottom, left:right].astype(np.int16)
        for axis, start, edges in ((1, left, across), (0, top, down)):
            steps = np.minimum(abs(np.diff(greys, axis=axis)), 30).sum(axis=1 - axis)
            edges[start + 1 : start + 1 + len(steps)] += steps
    sizes = _CELL_SIZES * domino
    fits = [_fit(edges, sizes) for edges in (across, down)]
    best = (fits[0].max(axis=1) + fits[1].max(axis=1)).argmax()
    x, y = (float(each[best].argmax() / each.shape[1] * sizes[best]) for each in fits)
    return Lattice(x, y, float(sizes[best]), float(sizes[best]))


def _fit(edges: Numbers, sizes: Numbers) -> Numbers:
    """For each size of cell and each shift, how much of the edges lies near the lattice's lines."""
    places, shifts = np.flatnonzero(edges), np.arange(4 * _SIDE) / (4 * _SIDE)
    wave = np.exp(2j * np.pi * places / sizes[:, None])
    fit = np.zeros((len(sizes), len(shifts)))
    for overtone in (1, 2, 3, 4):
        strength = wave**overtone @ edges[places]
        fit += np.outer(strength, np.exp(-2j * np.pi * overtone * shifts)).real
    return fit


def _is_hatched(greys: Floats) -> bool:
    """Whether the cell is the same all along each rising slant, and yet not flat."""
    middle = greys[8:-8, 8:-8]
    along, against = middle[3:, :-3] - middle[:-3, 3:], middle[3:, 3:] - middle[:-3, :-3]
    return bool(abs(against).mean() > 3 * abs(along).mean() + 3)


def _with_tints(cells: dict[Cell, SeenCell], paper: Floats, is_ruled: bool) -> dict[Cell, SeenCell]:
    """Say which cells can be in a region. On screen a bare cell is a shade off the paper."""
    if is_ruled:
        return cells
    hue = paper - paper.mean()
    return {
        at: cell._replace(tinted=bool(difference(cell.colour - cell.colour.mean(), hue) > 9))
        for at, cell in cells.items()
    }
