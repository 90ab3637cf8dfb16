"""The jigsaw editor of one tab: the shared one, with its own hands and forms."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from solvers.jigsaws.model import RULE_KINDS
from solvers.rules.cards.as_formulas import measure_as_formulas
from solvers.rules.groups import cell_name
from workbench.board.editor import BoardEditor
from workbench.board.menu import BoardMenu
from workbench.desk.mode import Mode
from workbench.editing.rule_cards.rule_list import RuleList
from workbench.jigsaws.editing.arranging import JigsawArranger, JigsawDesk
from workbench.jigsaws.editing.designer import PIECES, JigsawDesigner
from workbench.jigsaws.inspector.forms import DesignForm
from workbench.jigsaws.painting.scene import JigsawFrame, JigsawScene, JigsawScreen
from workbench.widgets.anchor import Anchor
from workbench.widgets.basics import column, heading


class JigsawEditor(BoardEditor):
    designer: JigsawDesigner

    def __init__(self, desk: JigsawDesk) -> None:
        designer = JigsawDesigner(desk)
        super().__init__(JigsawArranger(desk), designer, JigsawScene)
        self.inspector, self.form = QWidget(), DesignForm(designer)
        kit = self.rule_kit(RULE_KINDS, self._pin_name, measure_as_formulas)
        self.rules = RuleList(desk, kit, Anchor(self.inspector))
        self.inspector.setLayout(
            column(self.form, heading("Rules, checked on the board"), self.rules)
        )
        designer.clues.open_card = self.rules.open
        self.menu = BoardMenu(self)
        self.commands += [*self.arranger.commands, self.menu.tools()]
        self.commands += self.menu.rules(self.rules.offer)
        self.add_command("&Write a Word…", designer.ask_word)
        self.add_command("Cut It &Up", designer.cut_up, "Ctrl+Alt+X")
        self.maker = self.add_command(
            "&Make from a Word…", partial(designer.ask_word, True), "Ctrl+G"
        )
        desk.mode_changed.connect(self._follow_mode)
        self._follow_mode()

    def panel(self) -> QWidget:
        return self.inspector

    def dress(self, frame: JigsawFrame) -> JigsawFrame:
        drawn = self.designer.drawn if self.designer.tool is PIECES else None
        return super().dress(replace(frame, screen=JigsawScreen(drawn=drawn)))

    def _pin_name(self, index: int) -> str:
        return f"the piece at {cell_name(self.desk.document.puzzle.pins[index].cells[0])}"

    def _follow_mode(self) -> None:
        self.form.setHidden(self.desk.mode is not Mode.DESIGN)
