"""The domino editor of one tab: the shared one, with its own hands, forms and commands."""

from dataclasses import replace

from solvers.board.geometry import corner_of
from solvers.dominoes import edits, moves
from solvers.dominoes.board import board_of
from solvers.dominoes.cards import RULE_KINDS
from solvers.dominoes.pieces import domino_name
from workbench.board.editor import BoardEditor, controls
from workbench.board.inspector.regions import BoardRegions
from workbench.board.painting.scene import FlatFrame
from workbench.dominoes.editing.arranging import DominoArranger, DominoDesk
from workbench.dominoes.editing.designer import DominoDesigner
from workbench.dominoes.editing.tools import TOOLS
from workbench.dominoes.inspector.design import BoardForm
from workbench.dominoes.inspector.dominoes_field import DominoesField
from workbench.dominoes.inspector.setter_panel import DominoSetterTools
from workbench.dominoes.painting.scene import DominoScene, DominoScreen
from workbench.widgets.basics import Section, box, column, command

_OWN_CONTROLS = (
    ("Two digits", "Take that domino from the tray"),
    ("Click, H, or a digit", "On a number grid, light every cell with that number"),
    ("Click a cell with one side left", "On a number grid, lay its domino"),
    ("Drag to a neighbour, or Shift+arrow", "On a number grid, lay that domino or take it back"),
    ("Right click on a side, or Ctrl+arrow", "Mark the side “not here”, or rub the mark out"),
)
CONTROLS = controls(_OWN_CONTROLS, TOOLS)


class DominoEditor(BoardEditor):
    def __init__(self, desk: DominoDesk) -> None:
        arranger, designer = DominoArranger(desk), DominoDesigner(desk)
        super().__init__(arranger, designer, DominoScene)
        self._desk, self._lights = desk, arranger.lights
        self._unmark = self.add_command("Clear “Not Here” &Marks", self._clear_marks)
        self._numerals = self.add_command("Pips as Numera&ls", self._toggle_numerals)
        self._numerals.setCheckable(True)
        self.trim = command(self, "Trim to the Regions", self._trim)
        desk.changed.connect(self._refresh)
        self._refresh()
        forms = BoardRegions(designer, self.trim), Section("Board and set", BoardForm(desk))
        kit = replace(self.rule_kit(RULE_KINDS, self._pin_name), fields={"dominoes": DominoesField})
        setter = DominoSetterTools(desk)
        self.assemble(box(column(*forms, spacing=6)), kit, setter, [self.trim])

    def dress(self, frame: FlatFrame) -> FlatFrame:
        return super().dress(replace(frame, screen=DominoScreen(lit=self._lights.numbers)))

    def _pin_name(self, index: int) -> str:
        return domino_name(self._desk.document.puzzle.pins[index].domino)

    def _refresh(self) -> None:
        document = self._desk.document
        self._unmark.setEnabled(bool(document.marks.not_here))
        self._numerals.setChecked(document.marks.numerals)
        self.trim.setEnabled(bool(document.puzzle.regions))

    def _trim(self) -> None:
        document = self._desk.document
        if self._desk.attempt("Trim Board", lambda: edits.trim(document)):
            top, left = corner_of([cell for _, cell in board_of(document.puzzle).contents()])
            self._desk.history.note_drift(-top, -left)

    def _clear_marks(self) -> None:
        self._desk.commit("Clear Marks", moves.clear_not_here(self._desk.document))

    def _toggle_numerals(self) -> None:
        document = self._desk.document
        self._desk.commit("Numerals", moves.set_numerals(document, not document.marks.numerals))
