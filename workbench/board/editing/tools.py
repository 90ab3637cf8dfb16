"""A tool of Design mode turns a stroke, by mouse or by keyboard, into a new document."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from solvers.board import region_edits
from solvers.core.document import AnyDocument
from solvers.rules.groups import Cell, Edge, Region


@dataclass(frozen=True)
class Stroke:
    """Whatever its first cell or edge was, a stroke makes all of them the opposite."""

    cells: Sequence[Cell]
    edges: Sequence[Edge] = ()
    erase: bool = False  # whatever the first was
    extend: bool = False  # the first cell is only where it starts from, and the rest follow it
    region: str | None = None  # the one that it draws; None for a new one
    adding: bool = False  # to that region, whatever the first cell was


@dataclass(frozen=True)
class Tool:
    name: str
    key: str
    undo: str
    by_mouse: str
    by_keyboard: str
    apply: Callable[[Any, Stroke], Any]
    on_edges: bool = False
    joining: bool = False  # an edge stands for its two cells, and not for the side between them
    typed: bool = False  # its cursor always shows, and stays where it is clicked


def cells_tool(paint: Callable[[Any, list[Cell], bool], Any]) -> Tool:
    """`paint` makes cells of a document, or with False holes."""

    def apply(document: AnyDocument, stroke: Stroke) -> Any:
        present = document.puzzle.has(stroke.cells[0]) == stroke.extend and not stroke.erase
        return paint(document, list(stroke.cells), present)

    return Tool(
        "Cells",
        "C",
        "Paint Cells",
        "Click or drag to make holes, or cells again. Shift+drag takes a rectangle.",
        "Space makes a hole, or a cell again. Shift+arrow carries that on to the next.",
        apply,
    )


def _region(document: AnyDocument, stroke: Stroke) -> AnyDocument:
    cells = list(filter(document.puzzle.has, stroke.cells))
    region = next((each for each in document.puzzle.regions if each.name == stroke.region), None)
    if not cells or (region is None and stroke.erase):
        return document
    if region is None:
        return region_edits.add_region(document, "area", cells)
    if region.shape == "area" or stroke.erase:
        adding = stroke.adding or stroke.extend or cells[0] not in region.cells
        present = adding and not stroke.erase
        if not present and stroke.adding and set(cells) >= set(region.cells):
            return region_edits.remove_region(document, region.name)
        return region_edits.paint_region(document, region.name, cells, present)
    if stroke.adding and len(cells) == 1 and cells[0] in region.cells:
        return document  # a click only selects it
    return region_edits.redraw_region(document, _traced(region, cells))


def _traced(line: Region, stroke: list[Cell]) -> Region:
    """A path goes on from the cell where the stroke starts, and going back along it undoes it."""
    cells = list(line.cells)
    if stroke[0] in cells:
        del cells[cells.index(stroke[0]) :]
    for cell in stroke:
        if cells[-2:-1] == [cell]:
            cells.pop()
        elif cell not in cells:
            cells.append(cell)
    return replace(line, cells=tuple(cells))


REGIONS = Tool(
    "Regions",
    "E",
    "Draw Region",
    "Drag a region and type its clue: 11, =, ! or <3. Drag from it to extend; right-drag erases.",
    "Space or Shift+arrow draws; then type the clue. Delete erases. [ and ] select a region.",
    _region,
)
