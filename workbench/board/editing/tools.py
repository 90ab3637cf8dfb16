"""A tool of Design mode turns a stroke, by mouse or by keyboard, into a new document."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from solvers.board import region_edits
from solvers.board.edits import paint_cells
from solvers.board.geometry import Edge
from solvers.board.model import FlatDocument, Region
from solvers.rules.groups import Cell
from workbench.editing.tools import DRAWING_REGIONS, SELECTING, Tool


@dataclass(frozen=True)
class Stroke:
    """One drag or key press. It makes all its cells or edges the opposite of what the first was."""

    cells: Sequence[Cell]
    edges: Sequence[Edge] = ()
    erase: bool = False  # It erases, whatever the first cell or edge was.
    extend: bool = False  # The other cells become like the first, which stays as it is.
    region: str | None = None  # This names the region that it draws; None starts a new one.


@dataclass(frozen=True, eq=False, kw_only=True)
class BoardTool(Tool):
    undo: str = ""
    # `apply` takes a document of the tool's own family. By default a stroke changes nothing.
    apply: Callable[[Any, Stroke], FlatDocument] = lambda document, stroke: document
    on_edges: bool = False
    joining: bool = False  # An edge then stands for its two cells, not for the side between them.
    typed: bool = False  # Its cursor always shows, and stays where it is clicked.


def _cells(document: FlatDocument, stroke: Stroke) -> FlatDocument:
    present = document.puzzle.has(stroke.cells[0]) == stroke.extend and not stroke.erase
    return paint_cells(document, stroke.cells, present)


def _region(document: FlatDocument, stroke: Stroke) -> FlatDocument:
    cells = list(filter(document.puzzle.has, stroke.cells))
    region = next((each for each in document.puzzle.regions if each.name == stroke.region), None)
    if not cells or (region is None and stroke.erase):
        return document
    if region is None:
        return region_edits.add_region(document, "area", cells)
    if region.shape == "area" or stroke.erase:
        if stroke.erase and set(cells) >= set(region.cells):
            return region_edits.remove_region(document, region.name)
        return region_edits.paint_region(document, region.name, cells, not stroke.erase)
    if len(cells) == 1 and cells[0] in region.cells:
        return document  # a click only selects it
    return region_edits.redraw_region(document, _traced(region, cells))


def _traced(line: Region, stroke: list[Cell]) -> Region:
    """The path after a stroke: it goes on from the stroke's first cell, and going back undoes."""
    cells = list(line.cells)
    if stroke[0] in cells:
        del cells[cells.index(stroke[0]) :]
    for cell in stroke:
        if cells[-2:-1] == [cell]:
            cells.pop()
        elif cell not in cells:
            cells.append(cell)
    return replace(line, cells=tuple(cells))


SELECT = BoardTool(
    "Select",
    SELECTING,
    "tool-select",
    "Drag over a part; Shift adds. Drag or Ctrl+arrows move it. T turns, M mirrors.",
    "Shift+arrows select, Ctrl+arrows move. T turns, M mirrors, Ctrl+C copies, Delete clears.",
)
CELLS = BoardTool(
    "Cells",
    "C",
    "tool-cells",
    "Click or drag to make holes, or cells again. Shift+drag takes a rectangle.",
    "Space makes a hole, or a cell again. Shift+arrow carries that on to the next.",
    undo="Paint Cells",
    apply=_cells,
)
REGIONS = BoardTool(
    "Regions",
    DRAWING_REGIONS,
    "tool-regions",
    "Drag a region and type its clue: 11, =, ! or <3. Ctrl adds to it; right-drag erases.",
    "Space or Shift+arrow draws; then type the clue. Delete erases. [ and ] select a region.",
    undo="Draw Region",
    apply=_region,
)
