"""The tools of Design mode. Each turns a stroke, by mouse or by keyboard, into a new document."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from solvers.dominoes import edits
from solvers.dominoes.board import board_of
from solvers.dominoes.model import DominoDocument
from solvers.dominoes.pieces import Cell, Edge
from solvers.rules.groups import Region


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
    apply: Callable[[DominoDocument, Stroke], DominoDocument]
    on_edges: bool = False


def _cells(document: DominoDocument, stroke: Stroke) -> DominoDocument:
    present = document.puzzle.has(stroke.cells[0]) == stroke.extend and not stroke.erase
    return edits.paint_cells(document, stroke.cells, present)


def _givens(document: DominoDocument, stroke: Stroke) -> DominoDocument:
    """Givens are typed, so a stroke can only rub them out."""
    return edits.set_givens(document, dict.fromkeys(stroke.cells)) if stroke.erase else document


def _edges(kind: edits.EdgeKind, document: DominoDocument, stroke: Stroke) -> DominoDocument:
    was = [edits.edge_kind(document.puzzle, each) for each in stroke.edges]
    clearing = stroke.erase or was[:1] == [kind]
    for each in stroke.edges:
        document = edits.set_edge(document, each, "open" if clearing else kind)
    return document


def _region(document: DominoDocument, stroke: Stroke) -> DominoDocument:
    cells = list(filter(document.puzzle.has, stroke.cells))
    region = board_of(document.puzzle).regions.get(stroke.region or "")
    if not cells or (region is None and stroke.erase):
        return document
    if region is None:
        return edits.add_region(document, "area", cells)
    if region.shape == "area" or stroke.erase:
        adding = stroke.adding or stroke.extend or cells[0] not in region.cells
        present = adding and not stroke.erase
        if not present and stroke.adding and set(cells) >= set(region.cells):
            return edits.remove_region(document, region.name)
        return edits.paint_region(document, region.name, cells, present)
    if stroke.adding and len(cells) == 1 and cells[0] in region.cells:
        return document  # a click only selects it
    return edits.replace_region(document, region.name, _traced(region, cells))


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


CELLS = Tool(
    "Cells",
    "C",
    "Paint Cells",
    "Click or drag to make holes, or cells again. Shift+drag takes a rectangle.",
    "Space makes a hole, or a cell again. Shift+arrow carries that on to the next.",
    _cells,
)
GIVENS = Tool(
    "Givens",
    "G",
    "Clear Givens",
    "Click a cell and type its pip; the cursor moves on. Right-click or Delete clears.",
    "Type a pip. Space or Tab skips, Enter starts the next row, Backspace and Delete clear.",
    _givens,
)
WALLS = Tool(
    "Walls",
    "W",
    "Walls",
    "Click or drag along sides to build or remove walls. No domino crosses a wall.",
    "Shift+arrow builds or removes the wall on that side of the cursor.",
    partial(_edges, "wall"),
    on_edges=True,
)
JOINS = Tool(
    "Joins",
    "J",
    "Joins",
    "Drag from a cell to its neighbour to say that one domino covers both. Again removes the join.",
    "Shift+arrow makes or removes a join with the cell on that side of the cursor.",
    partial(_edges, "join"),
    on_edges=True,
)
REGIONS = Tool(
    "Regions",
    "E",
    "Draw Region",
    "Drag a region and type its clue: 11, =, ! or <3. Drag from it to extend; right-drag erases.",
    "Space or Shift+arrow draws; then type the clue. Delete erases. [ and ] select a region.",
    _region,
)
SELECT = Tool(
    "Select",
    "S",
    "",
    "Drag over a part; Shift adds. Drag or Ctrl+arrows move it. T turns, M mirrors.",
    "Shift+arrows select, Ctrl+arrows move. T turns, M mirrors, Ctrl+C copies, Delete clears.",
    lambda document, _: document,  # it makes no strokes: the `Selector` takes its place
)
TOOLS = (SELECT, CELLS, GIVENS, WALLS, JOINS, REGIONS)
