"""Reads a screenshot of the game Pips, where a tag sits on a lower right corner of its region."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from solvers.board.geometry import Edge, connected, neighbours
from solvers.core.control import Control
from solvers.rules.groups import Cell
from workbench.pictures.diamonds import tag_lattice
from workbench.pictures.geometry import Box, Lattice
from workbench.pictures.pixels import Pixels, cut, difference, grey_of, usual_colour
from workbench.pictures.recognising import DIGIT_HEIGHT, WRITING_PATCH, Floats
from workbench.pictures.regions import MOST_CELLS, Seen, SeenCell, SeenTag

_SIDE = 40  # A cell is looked at in so many pixels each way.
_STEPS = (np.arange(_SIDE) + 0.5) / _SIDE - 0.5
_X, _Y = np.meshgrid(_STEPS, _STEPS)  # in cells, from the middle of the square that is looked at
_DIAMOND = abs(_X) + abs(_Y)
_CORE = _DIAMOND < 0.22
_CLEAR = _DIAMOND < 0.44  # of the tags on a cell's corners
_RING = (_DIAMOND > 0.26) & (_DIAMOND < 0.34) & (abs(_Y) > 0.17) & ((_X > 0) | (_Y > 0))
_REACH = 6  # No cell is sought further from the tags.
_FLAT = 14
_BORDER = 20.0


class _Screen:
    def __init__(self, pixels: Pixels, lattice: Lattice) -> None:
        self.pixels, self.lattice = pixels, lattice
        self.square = cache(lambda row, column: pixels.square(lattice, (row, column), _SIDE))
        self.tags: set[Cell] = set()

    def colour(self, cell: Cell) -> Floats:
        return usual_colour(self.square(*cell)[_CORE])

    def is_flat(self, cell: Cell) -> bool:
        greys = grey_of(self.square(*cell)[_CLEAR])
        return bool(np.percentile(abs(greys - np.median(greys)), 96) < _FLAT)

    def is_framed(self, cell: Cell) -> bool:
        """Whether the board reaches all four sides of a cell."""
        sides = [(cell[0] + row / 2, cell[1] + column / 2) for row, column in neighbours((0, 0))]
        middles = (self.square(*side)[_DIAMOND < 0.07] for side in sides)
        return not any(_is_paper(usual_colour(middle)) for middle in middles)

    def has_tag(self, cell: Cell) -> bool:
        ring = self.square(cell[0] + 0.5, cell[1] + 0.5)[_RING]
        colour = usual_colour(ring)
        is_strong = np.ptp(colour) > max(30, 0.38 * colour.max())
        stands_out = difference(colour, self.colour(cell)) > 35
        return bool(is_strong and stands_out and (difference(ring, colour) < 45).mean() > 0.8)

    def line(self, edge: Edge) -> float:
        """The strongest line along the side between two cells, where no tag hides it."""
        (top, left), (row, column) = edge
        square = self.square((top + row) / 2, (left + column) / 2)
        if row == top:  # Turned over, an upright side lies along the middle row.
            square, ends = square.swapaxes(0, 1), [(top - 1, left), (top, left)]
        else:
            ends = [(top, left - 1), (top, left)]
        first, last = (0.06 if end in self.tags else 0.32 for end in ends)
        band = square[abs(_STEPS) < 0.13][:, (-first < _STEPS) & (last > _STEPS)]
        tint = (self.colour(edge[0]) + self.colour(edge[1])) / 2
        return float(abs(grey_of(band - tint)).mean(axis=1).max()) / _BORDER

    def tag(self, cell: Cell) -> SeenTag:
        x, y = self.lattice.point(cell[0] + 1, cell[1] + 1)
        size = self.lattice.width
        return SeenTag(Box.about(x, y, 0.62 * size, 0.5 * size), _writing(self.pixels, x, y, size))


def see_screenshot(pixels: Pixels, control: Control) -> Seen | None:
    if (found := tag_lattice(pixels, control)) is None:
        return None
    lattice, diamonds = found
    screen, reach = _Screen(pixels, lattice), _REACH * lattice.width
    near = Box(*diamonds.min(axis=0), *diamonds.max(axis=0)).grown(reach)
    places = [at for at in lattice.cells_in(near) if pixels.box.holds(*lattice.middle(at))]
    if len(places) > 4 * MOST_CELLS:
        return None
    cells = {}
    for place in places:
        control.check()
        if cell := _cell(screen, place):
            cells[place] = cell
    screen.tags = {cell for cell in cells if screen.has_tag(cell)}
    board = {cell: cells[cell] for cell in _board(cells, screen.tags)}
    if sum(not cell.doubt for cell in board.values()) < max(2, len(board) / 4):
        return None
    return Seen(lattice, board, {at: screen.tag(at) for at in sorted(screen.tags)}, screen.line)


def _cell(screen: _Screen, place: Cell) -> SeenCell | None:
    colour, is_flat = screen.colour(place), screen.is_flat(place)
    if (is_flat and _is_paper(colour)) or not screen.is_framed(place):
        return None
    doubt = "" if is_flat else "Something lies on it, such as a domino that was laid."
    box = screen.lattice.box(place).grown(-0.1 * screen.lattice.width)
    if Box.around([box, screen.pixels.box]) != screen.pixels.box:
        doubt = "The picture's edge cuts it off."
    return SeenCell(colour, not _is_bare(colour), doubt)


def _board(cells: dict[Cell, SeenCell], tags: set[Cell]) -> Iterator[Cell]:
    """The cells of each part that has a tag, or that is as clean as a part of a board."""
    for part in connected(cells) if tags else ():
        is_clean = not any(cells[cell].doubt or cells[cell].tinted for cell in part)
        if not tags.isdisjoint(part) or (is_clean and len(part) > 1):
            yield from part


def _is_paper(colour: Floats) -> bool:
    grey = grey_of(colour)
    return bool(np.ptp(colour) < 30 if grey < 60 else np.ptp(colour) < 12 and grey > 222)


def _is_bare(colour: Floats) -> bool:
    """Whether this is the beige of a cell that is in no region."""
    red, green, blue = colour.tolist()
    return bool(4 < red - green < 42 and -7 < green - blue < 24)


def _writing(pixels: Pixels, x: float, y: float, size: float) -> Floats:
    """The white writing on the tag at this corner, at the size that it is best read in."""
    side = 96
    greys = pixels.patch(Box.about(x, y, 0.8 * size, 0.8 * size), (side, side))
    across, down = np.meshgrid(*[(np.arange(side) + 0.5) / side * 0.8 - 0.4] * 2)
    notch = np.hypot(across + 0.24, down + 0.24) < 0.16
    inside = (abs(across) + abs(down) < 0.37) & (abs(down) < 0.2) & (abs(across) < 0.31) & ~notch
    ground = np.percentile(greys[inside], 25)
    greys = np.where(inside, greys, ground)
    ink = greys - ground > 0.55 * (greys.max() - ground)
    rows, columns = (np.flatnonzero(ink.sum(axis=axis) > 2) for axis in (1, 0))
    if not len(rows) or not len(columns):
        return np.zeros(WRITING_PATCH, np.float32)
    box = Box(columns[0], rows[0], columns[-1] + 1, rows[-1] + 1)
    scale = max(box.height / DIGIT_HEIGHT, box.width / (WRITING_PATCH[1] - 8))
    window = Box.about(*box.middle, WRITING_PATCH[1] * scale, WRITING_PATCH[0] * scale)
    return cut(greys.astype(np.uint8), window, WRITING_PATCH)
