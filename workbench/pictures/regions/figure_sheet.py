"""The cells, sides and tags of this program's own picture of a region puzzle.

A figure has each tag inside its region's first cell. The screen style has it on a lower corner.
Lengths are in sixtieths of a cell, as the painters have them.
"""

from collections.abc import Iterable
from functools import cache

import numpy as np

from solvers.board.geometry import Edge
from solvers.rules.groups import Cell
from workbench.pictures.geometry import Box, Lattice
from workbench.pictures.pixels import Pixels, cut, difference, grey_of, has_only, usual_colour
from workbench.pictures.recognising import DIGIT_HEIGHT, WRITING_PATCH, Floats
from workbench.pictures.regions.joining import HIDDEN, SeenCell, SeenTag

_SIDE = 60
_INNER_TAG_FOOT, _INNER_DIGITS, _CORNER_DIGITS = 23, 15.0, 10.2
_WIDEST_NAME, _SPACE = 32, 5
_FLAT = 14
_NOT_EMPTY = "It may hold a given pip, a join or a domino. Add that after opening."
_TINTED, _LINED = 7, 10


class Sheet:
    def __init__(self, pixels: Pixels, lattice: Lattice, paper: Floats) -> None:
        self.pixels, self.lattice, self.paper = pixels, lattice, paper
        self.square = cache(lambda row, column: pixels.square(lattice, (row, column), _SIDE))

    def rim(self, cell: Cell) -> Floats:
        """The colour just above a cell of the board's first row."""
        return usual_colour(self.square(cell[0] - 0.5, cell[1])[25:28, 20:40])

    def colour(self, cell: Cell) -> Floats:
        return usual_colour(self.square(*cell)[28:46, 14:46])

    def across(self, edge: Edge) -> Floats:
        """The colours from the middle of one cell to the next, along the part that no tag hides."""
        (top, left), (row, column) = edge
        square = self.square((top + row) / 2, (left + column) / 2)
        middle = square[27:44] if row == top else square[:, 22:38].swapaxes(0, 1)
        colours: Floats = middle.mean(axis=0)
        return colours

    def line(self, edge: Edge, border: float) -> float:
        """How far the line between two cells is from their tint, against the faintest border."""
        colours = self.across(edge)[24:31]
        tint = self.colour(edge[0])
        return float(difference(colours, tint).max()) / border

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
        has_rim = abs(greys[48:55, 20:40].mean(axis=1) - grey_of(colour)).max() > 60
        # A single hole has lines all round too, but it is hatched or has a rim inside.
        if (is_paper or _is_hatched(greys)) and (not is_ruled or not is_flat or has_rim):
            return None
        doubt = "" if is_flat and not has_rim else _NOT_EMPTY
        return SeenCell(colour, not is_paper, doubt)

    def has_something_in_corner(self, cell: Cell) -> bool:
        return bool(np.ptp(grey_of(self.square(*cell)[9:20, 9:20])) > 60)

    def inner_tags(self, cells: Iterable[Cell]) -> dict[Cell, SeenTag]:
        boxes = {cell: box for cell in cells if (box := self._inner_writing(cell))}
        for (row, column), box in list(boxes.items()):
            if box.right > _SIDE + 5:  # The end of a long tag is no tag of the next cell.
                boxes.pop((row, column + 1), None)
        # A figure names all its regions or none, and only so is a name told from a first digit.
        starts = {cell: self._past_name(cell, box) for cell, box in boxes.items()}
        if len(boxes) > 1 and all(starts.values()):
            boxes = {cell: box._replace(left=starts[cell]) for cell, box in boxes.items()}
        return {cell: self._tag(cell, box, _INNER_DIGITS) for cell, box in boxes.items()}

    def corner_tags(self, cells: Iterable[Cell]) -> dict[Cell, SeenTag]:
        boxes = {cell: box for cell in cells if (box := self._corner_writing(cell))}
        return {cell: self._tag(cell, box, _CORNER_DIGITS) for cell, box in boxes.items()}

    def _inner_writing(self, cell: Cell) -> Box | None:
        """Where the writing of a tag inside the cell is. The tag's lower edge shows its width."""
        wide = np.hstack([self.square(*cell), self.square(cell[0], cell[1] + 1)])
        rows = wide[_INNER_TAG_FOOT - 2 : _INNER_TAG_FOOT + 1]
        below = wide[_INNER_TAG_FOOT + 3 : _INNER_TAG_FOOT + 6].mean(axis=0)
        foot = difference(rows, below).max(axis=0)
        least = max(18, foot[7:15].mean() / 2)
        if foot[7:15].min() < least:
            return None
        # The side of the cell hides the edge for a moment, so only a longer gap ends it.
        gone = np.convolve(foot[7:] < least, np.ones(4), "valid") == 4
        right = 7 + int(np.argmax(np.r_[gone, True])) + 0.5
        return Box(3.8, 4, right - 1.8, _INNER_TAG_FOOT - 1.8)

    def _past_name(self, cell: Cell, writing: Box) -> float:
        """Where the clue begins, if a space parts it from a first letter; else 0."""
        greys = grey_of(self.square(*cell))[:_INNER_TAG_FOOT, 5 : int(min(writing.right, _SIDE))]
        ink = abs(greys[6:19] - np.median(greys[4])).max(axis=0)
        inked = np.flatnonzero(ink > 0.45 * ink.max()) + 5
        after = inked[1:][np.diff(inked) > _SPACE]
        return float(after[0]) - 2.5 if len(after) and after[0] < _WIDEST_NAME + _SPACE else 0

    def _corner_writing(self, cell: Cell) -> Box | None:
        """Where the writing of a tag on the lower right corner is."""
        square = self.square(cell[0] + 0.5, cell[1] + 0.5)
        colour = usual_colour(square[22:24, 24:31])
        if difference(colour, self.colour(cell)) < 25:
            return None
        if difference(usual_colour(square[36:38, 27:33]), colour) > 35:
            return None
        top = square[22:24].mean(axis=0)
        head = difference(top, colour) < difference(top, self.colour(cell))
        left = 24 - int(np.argmin(np.r_[head[23::-1], False])) + _SIDE / 2
        past = min(_SIDE - left, 15)
        return Box(left + 4, _SIDE - 6.5, _SIDE + past - 4, _SIDE + 6.5)

    def _tag(self, cell: Cell, writing: Box, digits: float) -> SeenTag:
        """The tag whose writing is in this part of a cell, with digits of this height."""
        unit, corner = self.lattice.width / _SIDE, self.lattice.box(cell)
        x, y = corner.left + writing.middle[0] * unit, corner.top + writing.middle[1] * unit
        scale = digits / DIGIT_HEIGHT
        written = Box.about(x, y, writing.width * unit, writing.height * unit)
        patch = self.pixels.writing(written, scale * unit)
        box = written.grown(2 * unit)
        if writing.width > WRITING_PATCH[1] * scale:
            return SeenTag(box, patch, "It is too long to be read.")
        colours = cut(self.pixels.colours, box.grown(-3 * unit), WRITING_PATCH).reshape(-1, 3)
        darkest, lightest = colours[np.argsort(grey_of(colours))[[20, -20]]]
        return SeenTag(box, patch, "" if has_only(colours, darkest, lightest) else HIDDEN)


def _is_hatched(greys: Floats) -> bool:
    """Whether the cell is the same all along each rising slant, and yet not flat."""
    middle = greys[8:-8, 8:-8]
    along, against = middle[3:, :-3] - middle[:-3, 3:], middle[3:, 3:] - middle[:-3, :-3]
    return bool(abs(against).mean() > 3 * abs(along).mean() + 3)
