"""Finds the board in this program's own picture of a region puzzle, in any style and theme."""

import math
from collections.abc import Iterator
from functools import partial

import numpy as np

from solvers.board.geometry import connected
from solvers.core.control import Control
from solvers.rules.groups import Cell
from workbench.pictures.blobs import blobs_of
from workbench.pictures.geometry import Box
from workbench.pictures.pixels import Pixels, difference, grey_of, usual_colour
from workbench.pictures.recognising import Floats
from workbench.pictures.regions.figure_lattice import SMALLEST_CELL, figure_lattices
from workbench.pictures.regions.figure_sheet import Sheet
from workbench.pictures.regions.joining import MOST_CELLS, Seen
from workbench.pictures.regions.tray import Loose
from workbench.pictures.walls import WALL_DOUBT, beside_walls

_PAPERS_TRIED = 3
_COLOURED_BORDER, _INKED_BORDER = 72, 130  # A border is at least so far from its region's tint.


def see_figure(pixels: Pixels, tray: list[Loose], control: Control) -> Seen | None:
    if not tray:
        return None
    # A large region may be commoner than the paper, so the board that suits the tray is taken.
    boards = (each for sheet in _sheets(pixels, tray, control) for each in _boards(*sheet, control))
    best, fewest = None, math.inf
    for seen in boards:
        faults = abs(len(seen.cells) - 2 * len(tray))
        faults += sum(bool(cell.doubt) for cell in seen.cells.values()) // 3
        if faults < min(fewest, len(seen.cells)):
            best, fewest = seen, faults
        if not faults:
            break
    return best


def _papers(pixels: Pixels) -> Iterator[Floats]:
    """The commonest colours."""
    colours = pixels.colours[::5, ::5].reshape(-1, 3)
    codes = (colours // 12).astype(np.intp) @ [1024, 32, 1]
    counts = np.bincount(codes)
    for code in np.argsort(-counts)[:_PAPERS_TRIED]:
        if counts[code] > 0.03 * len(codes):
            yield usual_colour(colours[codes == code].astype(np.float32))


def _sheets(
    pixels: Pixels, tray: list[Loose], control: Control
) -> Iterator[tuple[Sheet, list[Cell]]]:
    """Each likely paper and lattice, and the places in it where something is drawn."""
    for paper in _papers(pixels):
        control.check()
        parts = _parts(pixels, paper, tray)
        for lattice in figure_lattices(pixels, parts, tray[0].box.width)[:2] if parts else ():
            places = sorted({cell for part in parts for cell in lattice.cells_in(part)})
            if len(places) <= 2 * MOST_CELLS:
                yield Sheet(pixels, lattice, paper), places


def _boards(sheet: Sheet, places: list[Cell], control: Control) -> Iterator[Seen]:
    """The board with tags inside its cells, and the board with tags on their corners."""
    pixels, lattice = sheet.pixels, sheet.lattice
    for is_ruled in (True, False):
        control.check()
        found = {place: cell for place in places if (cell := sheet.cell(place, is_ruled))}
        cells = {at: found[at] for part in connected(found) if len(part) > 1 for at in part}
        if not (tags := sheet.inner_tags(cells) if is_ruled else sheet.corner_tags(cells)):
            continue
        for at in cells.keys() - tags.keys():
            before = tags.get((at[0], at[1] - 1))
            is_reached = before is not None and before.box.right > lattice.box(at).left
            if is_ruled and not is_reached and sheet.has_something_in_corner(at):
                cells[at] = cells[at]._replace(doubt="It may have a tag that was not read.")
        if not is_ruled:  # On screen, a bare cell is only a shade lighter than the board's rim.
            rim = sheet.rim(min(cells))
            for at, cell in cells.items():
                cells[at] = cell._replace(tinted=bool(difference(cell.colour, rim) > 21))
        is_grey = all(np.ptp(cell.colour) < 8 for cell in cells.values())
        for at in beside_walls(pixels, lattice, cells, 4.6 if is_grey else 2):
            cells[at] = cells[at]._replace(doubt=WALL_DOUBT)
        line = partial(sheet.line, border=_INKED_BORDER if is_grey else _COLOURED_BORDER)
        yield Seen(lattice, cells, tags, line, any(cells[at].tinted for at in tags))


def _parts(pixels: Pixels, paper: Floats, tray: list[Loose]) -> list[Box]:
    """The boxes of whatever is drawn large enough to be a part of the board."""
    drawn = abs(pixels.greys.astype(np.int16) - round(float(grey_of(paper)))) > 12
    blobs, least = blobs_of(drawn), SMALLEST_CELL * tray[0].box.width
    large = blobs[(np.minimum(blobs.width, blobs.height) > least)]
    return [box for box in large.boxes() if not box.holds(*tray[0].box.middle)]
