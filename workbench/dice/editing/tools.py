"""The tools for dice."""

from dataclasses import dataclass

from workbench.editing.tools import DRAWING_REGIONS, GIVING, SELECTING, Tool


@dataclass(frozen=True, eq=False, kw_only=True)
class DiceTool(Tool):
    on_faces: bool = False  # It works on single faces, and so only in Design mode of My shape.


MOVE = DiceTool(
    "Move",
    SELECTING,
    "pointer",
    "Drag a die to move it, the background to orbit. Clicks turn it about that face.",
)
ADD = DiceTool(
    "Add",
    "B",
    "add",
    "Click the table or a die to add one, or sweep a row. Drag outside it to orbit.",
)
REMOVE = DiceTool(
    "Remove",
    "U",
    "remove",
    "Click a die to remove it; the dice above settle. Drag the background to orbit.",
)
FACES = DiceTool(
    "Faces",
    GIVING,
    "tool-givens",
    "Click a face and type its number. Drag the background to orbit.",
    "Arrows move on, and Delete clears.",
    on_faces=True,
)
REGIONS = DiceTool(
    "Regions",
    DRAWING_REGIONS,
    "tool-regions",
    "Sweep over faces in reading order; sweep again to erase. A starts another.",
    "Arrows and Space do the same.",
    on_faces=True,
)
TOOLS = (MOVE, ADD, REMOVE, FACES, REGIONS)
