"""The tools of Design mode for dominoes."""

from functools import partial

from solvers.dominoes import edits
from solvers.dominoes.model import DominoDocument
from workbench.board.editing.tools import BoardTool, Stroke
from workbench.editing.tools import GIVING


def _givens(document: DominoDocument, stroke: Stroke) -> DominoDocument:
    """Givens are typed, so a stroke can only rub them out."""
    return edits.set_givens(document, dict.fromkeys(stroke.cells)) if stroke.erase else document


def _edges(kind: edits.EdgeKind, document: DominoDocument, stroke: Stroke) -> DominoDocument:
    was = [edits.edge_kind(document.puzzle, each) for each in stroke.edges]
    clearing = stroke.erase or was[:1] == [kind]
    for each in stroke.edges:
        document = edits.set_edge(document, each, "open" if clearing else kind)
    return document


GIVENS = BoardTool(
    "Givens",
    GIVING,
    "tool-givens",
    "Click a cell and type its pip; the cursor moves on. Right-click or Delete clears.",
    "Type a pip. Space or Tab skips, Enter starts the next row, Backspace and Delete clear.",
    undo="Clear Givens",
    apply=_givens,
    typed=True,
)
WALLS = BoardTool(
    "Walls",
    "W",
    "tool-walls",
    "Click or drag along sides to build or remove walls. No domino crosses a wall.",
    "Shift+arrow builds or removes the wall on that side of the cursor.",
    undo="Walls",
    apply=partial(_edges, "wall"),
    on_edges=True,
)
JOINS = BoardTool(
    "Joins",
    "J",
    "tool-joins",
    "Drag from a cell to its neighbour to say that one domino covers both. Again removes the join.",
    "Shift+arrow makes or removes a join with the cell on that side of the cursor.",
    undo="Joins",
    apply=partial(_edges, "join"),
    on_edges=True,
    joining=True,
)
TOOLS = (GIVENS, WALLS, JOINS)
