"""Reads a screenshot of the game Pips, where a tag sits on a lower right corner of its region."""

from functools import cache

import numpy as np

from solvers.board.geometry import Edge, connected, neighbours
from solvers.core.control import Control
from solvers.rules.groups import Cell
from workbench.pictures.geometry import Box, Lattice, Numbers
from workbench.pictures.pixels import Pixels, cut, difference, grey_of, has_only, usual_colour
from workbench.pictures.recognising import DIGIT_HEIGHT, WRITING_PATCH, Floats
from workbench.pictures.regions.diamonds import tag_lattices
from workbench.pictures.regions.joining import HIDDEN, MOST_CELLS, Seen, SeenCell, SeenTag

_SIDE = 40  # A cell is looked at in so many pixels each way.
_STEPS = (np.arange(_SIDE) + 0.5) / _SIDE - 0.5
_X, _Y = np.meshgrid(_STEPS, _STEPS)  # in cells, from the middle of the square that is looked at
_DIAMOND = abs(_X) + abs(_Y)
_CORE = _DIAMOND < 0.22
_CLEAR = _DIAMOND < 0.44  # of the tags on a cell's corners
# A tag's colour is taken from its top right, since it has a notch and the tray may hide its foot.
_RING = (_DIAMOND > 0.24) & (_DIAMOND < 0.34) & (_Y < -0.16) & (_X > 0)
_BESIDE = [np.hypot(_X - x, _Y - y) < 0.04 for x in (-0.29, 0.29) for y in (-0.29, 0.29)]
_TIPS = [(_DIAMOND < 0.36) & (_X * side > 0.2) & (_Y > -0.05) for side in (-1, 1)]
_WRITTEN = (abs(_X) < 0.24) & (abs(_Y) < 0.1)
_WHITE = np.full(3, 255, np.float32)
_REACH = 6  # No cell is sought further from the tags.
_FLAT = 14  # The greys of a bare cell differ by less.
_BORDER = 20.0  # Dashes are at least so much darker than their tint, gaps and all.
_COVERED = "Something lies on it. If that is a domino, clear the board and take a new picture."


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

    def outwards(self, cell: Cell, reach: float) -> list[Floats]:
        """The colours at this distance from the middle of a cell, towards each side."""
        places = ((cell[0] + reach * r, cell[1] + reach * c) for r, c in neighbours((0, 0)))
        return [usual_colour(self.square(*place)[_DIAMOND < 0.05]) for place in places]

    def is_covered(self, cell: Cell) -> bool:
        """Whether a domino may lie there: the board is on three sides, with something inside."""
        face = self.colour(cell)
        if grey_of(face) < 150 or np.ptp(face) > 60:
            return False
        if self.is_flat(cell):  # Only its dark outline tells a blank half from a hole.
            greys = grey_of(self.square(*cell))
            rays = (np.rot90(greys, turns)[1:6, 17:23].mean(axis=1) for turns in range(4))
            if sum(ray.min() < 140 for ray in rays) < 2:
                return False
        # Words beside the board are grey and wallpaper is loud, unlike the rim and the tints.
        sides = self.outwards(cell, 0.52)
        return sum(bool(10 < np.ptp(each) < 0.55 * each.max()) for each in sides) >= 3

    def is_island(self, cells: list[Cell]) -> bool:
        """Whether paper lies all round these cells."""
        around = {place for cell in cells for place in neighbours(cell)}.difference(cells)
        return all(_is_paper(self.colour(place)) for place in around)

    def has_tag(self, cell: Cell) -> bool:
        square = self.square(cell[0] + 0.5, cell[1] + 0.5)
        ring = square[_RING]
        colour = usual_colour(ring)
        is_strong = np.ptp(colour) > max(30, 0.38 * colour.max())
        is_own = difference(square, colour) < 45
        is_solid = is_own[_RING].mean() > 0.8 and all(is_own[tip].mean() > 0.25 for tip in _TIPS)
        has_writing = grey_of(square[_CORE]).max() > grey_of(colour) + 45
        stands_out = (difference(usual_colour(square[each]), colour) > 30 for each in _BESIDE)
        return bool(is_strong and is_solid and has_writing and all(stands_out))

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
        doubt = "" if self._is_clean(cell) and self._is_whole(cell) else HIDDEN
        box = Box.about(x, y, 0.62 * size, 0.5 * size)
        return SeenTag(box, _writing(self.pixels, x, y, size), doubt)

    def _is_whole(self, cell: Cell) -> bool:
        """Whether a tag is in sight as far down as its writing may reach."""
        square = self.square(cell[0] + 0.5, cell[1] + 0.5)
        foot = square[(_Y > 0.12) & (_Y < 0.15) & (abs(_X) < 0.3)]
        is_there = (difference(foot, usual_colour(square[_RING])) < 70).mean() > 0.1
        return bool(is_there) and self.pixels.box.holds(
            *self.lattice.point(cell[0] + 1.15, cell[1] + 1.25)
        )

    def _is_clean(self, cell: Cell) -> bool:
        """Whether a tag has nothing but white, its own colour and their blends."""
        square = self.square(cell[0] + 0.5, cell[1] + 0.5)
        return has_only(square[_WRITTEN], usual_colour(square[_RING]), _WHITE)


def see_screenshot(pixels: Pixels, control: Control) -> Seen | None:
    boards = (_seen(pixels, *found, control) for found in tag_lattices(pixels, control))
    return next(filter(None, boards), None)


def _seen(pixels: Pixels, lattice: Lattice, diamonds: Numbers, control: Control) -> Seen | None:
    screen, reach = _Screen(pixels, lattice), _REACH * lattice.width
    near = Box(*diamonds.min(axis=0), *diamonds.max(axis=0)).grown(reach)
    places = [at for at in lattice.cells_in(near) if pixels.box.holds(*lattice.middle(at))]
    if len(places) > 4 * MOST_CELLS:
        return None
    cells = {}
    for place in places:
        control.check()
        if screen.has_tag(place):
            screen.tags.add(place)
        if cell := _cell(screen, place):
            cells[place] = cell
    screen.tags &= cells.keys()
    board = {cell: cells[cell] for cell in _board(screen, cells)}
    if sum(not cell.doubt for cell in board.values()) < max(2, len(board) / 4):
        return None
    return Seen(lattice, board, {at: screen.tag(at) for at in sorted(screen.tags)}, screen.line)


def _cell(screen: _Screen, place: Cell) -> SeenCell | None:
    colour, doubt = screen.colour(place), ""
    if _is_paper(colour) or not screen.is_flat(place):
        if not (place in screen.tags or screen.is_covered(place)):
            return None
        doubt = _COVERED
    elif any(map(_is_paper, screen.outwards(place, 0.38) + screen.outwards(place, 0.45))):
        return None
    box = screen.lattice.box(place).grown(-0.1 * screen.lattice.width)
    if not screen.pixels.box.contains(box):
        doubt = "The picture's edge cuts it off."
    return SeenCell(colour, not _is_bare(colour), doubt)


def _board(screen: _Screen, cells: dict[Cell, SeenCell]) -> list[Cell]:
    """The cells of the board, without what lies beyond the paper, such as a desktop."""
    board: set[Cell] = set()
    flat = {cell for cell in cells if cell in screen.tags or cells[cell].doubt != _COVERED}
    for part in connected(flat) if screen.tags else ():
        is_bare = len(part) > 1 and not any(cells[cell].tinted for cell in part)
        if not screen.tags.isdisjoint(part) or (is_bare and screen.is_island(part)):
            board.update(part)
    beyond = flat - board
    covered = {cell for cell in cells.keys() - flat if beyond.isdisjoint(neighbours(cell))}
    return [at for part in connected(board | covered) if not board.isdisjoint(part) for at in part]


def _is_paper(colour: Floats) -> bool:
    grey = grey_of(colour)
    return bool(np.ptp(colour) < 30 if grey < 60 else np.ptp(colour) < 12 and grey > 222)


def _is_bare(colour: Floats) -> bool:
    """Whether this is the beige of a cell that is in no region."""
    red, green, blue = colour.tolist()
    return bool(
        4 < red - green < 42 and -7 < green - blue < min(24, red - green + 8) and red - blue > 10
    )


def _writing(pixels: Pixels, x: float, y: float, size: float) -> Floats:
    """The white writing on the tag at this corner, at the size that it is best read in."""
    side = 96
    greys = pixels.patch(Box.about(x, y, 0.8 * size, 0.8 * size), (side, side))
    across, down = np.meshgrid(*[(np.arange(side) + 0.5) / side * 0.8 - 0.4] * 2)
    notch = np.hypot(across + 0.24, down + 0.24) < 0.16
    inside = (abs(across) + abs(down) < 0.37) & (abs(down) < 0.2) & (abs(across) < 0.31) & ~notch
    ground = np.percentile(greys[inside & (down < 0)], 25)
    inside &= (inside & (abs(greys - ground) < 35)).any(axis=1, keepdims=True)  # not under the tray
    greys = np.where(inside, greys, ground)
    ink = greys - ground > 0.55 * (greys.max() - ground)
    # The notch is on the left, so the right tells how high the writing is.
    rows = np.flatnonzero((ink & (across > -0.03)).any(axis=1))
    if not len(rows):
        return np.zeros(WRITING_PATCH, np.float32)
    columns = np.flatnonzero(ink[rows].any(axis=0))
    box = Box(columns[0], rows[0], columns[-1] + 1, rows[-1] + 1)
    greys[: max(0, rows[0] - 3)] = ground
    scale = max(box.height / DIGIT_HEIGHT, box.width / (WRITING_PATCH[1] - 8))
    window = Box.about(*box.middle, WRITING_PATCH[1] * scale, WRITING_PATCH[0] * scale)
    return cut(greys.astype(np.uint8), window, WRITING_PATCH)
