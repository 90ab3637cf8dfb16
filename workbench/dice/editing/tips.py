"""What the status bar says can be done with the dice."""

from solvers.core.errors import PuzzleError
from solvers.dice.editing import moves
from solvers.dice.model import Spot, place_name
from workbench.dice.editing import keys, tools
from workbench.dice.editing.builder import Builder
from workbench.dice.editing.gestures import objection
from workbench.dice.painting.camera import Display


def by_mouse(builder: Builder) -> str:
    if builder.document.puzzle.values and builder.tool is tools.MOVE:
        if builder.shaping:
            return "Point at a face, on a die or on its net, and type what is given there, or ?."
        return "Point at a face, on a die or on its net, and type or click. A right click rubs out."
    if builder.screen.display is Display.FLAT:
        return "Click a face to select its die; a right click spins it. Shift+V returns to 3D."
    if builder.tool is tools.ADD and not builder.has_spare_die:
        return "The tray is empty. Add more dice in Design mode."
    if builder.tool is tools.MOVE and builder.has_spare_die and not builder.document.arrangement:
        return "Drag a die from the tray, or press Enter to add one. Drag the background to orbit."
    return builder.tool.by_mouse


def at_cursor(builder: Builder, cursor: Spot) -> str:
    document = builder.document
    if document.puzzle.values and cursor in document.puzzle.spots:
        return f"The die at {place_name(cursor)}. Tab leads to its net, where you can type."
    die = moves.die_at(document, cursor)
    if die is None:
        refusal = objection(document, keys.free_spot(builder), builder.shaping)
        where = "here" if min(cursor) < 0 else f"at {place_name(cursor)}"
        return f"No die {where}. {refusal or 'Enter adds one.'}"
    words = builder.desk.family.describe(document.puzzle, die).capitalize()
    try:
        moves.take(document, cursor, builder.shaping)
    except PuzzleError as error:
        return f"{words}. {error}"
    return f"{words}. Space picks it up."
