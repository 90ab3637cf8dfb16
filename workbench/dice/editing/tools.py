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
    "Point at a face and type a number, or drag across the die, to turn it. Drag further to move.",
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
    "Click a face and type its number, or ? to ask for it. Drag the background to orbit.",
    "Arrows move on, and Delete clears.",
    on_faces=True,
)
REGIONS = DiceTool(
    "Regions",
    DRAWING_REGIONS,
    "tool-regions",
    "Sweep over faces in reading order. Ctrl adds to the region; right-drag erases.",
    "Arrows move, and Space adds a face to the chosen region. A starts another.",
    on_faces=True,
)
TOOLS = (MOVE, ADD, REMOVE, FACES, REGIONS)
