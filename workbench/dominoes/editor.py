"""The domino editor of one tab: the shared one, with a tool that selects parts of the board."""

from dataclasses import replace

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QWidget

from solvers.dominoes.cards import RULE_KINDS
from solvers.dominoes.formulas import formulas_for
from solvers.dominoes.pieces import domino_name
from workbench.board.editing.selection import PLACES
from workbench.board.editing.selector import Selector
from workbench.board.editor import BoardEditor
from workbench.dominoes.editing import tools
from workbench.dominoes.editing.arranging import DominoArranger, DominoDesk
from workbench.dominoes.editing.designer import DominoDesigner
from workbench.dominoes.editing.menu import PuzzleMenu
from workbench.dominoes.editing.tools import TOOLS
from workbench.dominoes.inspector.dominoes_field import DominoesField
from workbench.dominoes.inspector.panel import Inspector
from workbench.dominoes.painting.scene import DominoFrame, DominoScene, DominoScreen
from workbench.editing import piece_editor
from workbench.editing.editor import AnyEditor

CONTROLS = (
    *piece_editor.CONTROLS,
    ("Two digits", "Take that domino from the tray"),
    ("Click, H, or a digit", "On a number grid, light every cell with that number"),
    ("Click a cell with one side left", "On a number grid, lay its domino"),
    ("Drag to a neighbour, or Shift+arrow", "On a number grid, lay that domino or take it back"),
    ("Right click on a side, or Ctrl+arrow", "Mark the side “not here”, or rub the mark out"),
    *((f"{tool.key}: {tool.name}", f"{tool.by_mouse} {tool.by_keyboard}") for tool in TOOLS),
    ("Double click on a tag, or beside a row or column", "Type its clue"),
    ("A, L, O", "Start a new region, path or ring"),
)


class DominoEditor(BoardEditor):
    arranger: DominoArranger

    def __init__(self, desk: DominoDesk) -> None:
        designer = DominoDesigner(desk)
        super().__init__(DominoArranger(desk), designer, DominoScene)
        self.selector = Selector(designer)
        self.hands.append(self.selector)
        self.menu = PuzzleMenu(self, self.selector)
        kit = self.rule_kit(
            RULE_KINDS, lambda pin: domino_name(desk.document.puzzle.pins[pin].domino), formulas_for
        )
        kit = replace(kit, fields={"dominoes": DominoesField})
        self.inspector = Inspector(designer, kit, self.menu.trim)
        designer.clues.open_card = self.inspector.rules.open
        self.commands += self.menu.commands(self.inspector.rules.offer, self.inspector.commands)
        self.maker = self.inspector.maker

    @property
    def design_hand(self) -> AnyEditor:
        return self.selector if self.designer.tool is tools.SELECT else self.designer

    @property
    def has_selection(self) -> bool:
        return self.selector.has_selection

    def panel(self) -> QWidget:
        return self.inspector

    def dress(self, frame: DominoFrame) -> DominoFrame:
        if self.inspector.suggestions.cards:  # they name rows and columns
            frame = replace(frame, show=replace(frame.show, labels=True, names=True))
        return super().dress(replace(frame, screen=DominoScreen(lit=self.arranger.lights.numbers)))

    def copy(self) -> None:
        self.selector.selection.copy()

    def paste(self, data: QMimeData) -> bool:
        if not data.hasFormat(PLACES):
            return False
        self.designer.take_up(tools.SELECT)
        self.selector.selection.paste(data, self.designer.cell)
        return True
