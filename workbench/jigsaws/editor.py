"""The jigsaw editor of one tab: the shared one, with its own hands, forms and commands."""

from dataclasses import replace

from solvers.jigsaws.model import RULE_KINDS
from solvers.jigsaws.setter import JigsawSetter
from solvers.rules.groups import cell_name
from workbench.board.editor import BoardEditor, controls
from workbench.board.painting.scene import FlatFrame
from workbench.editing.setter_tools import SetterTools
from workbench.jigsaws.editing.arranging import JigsawArranger, JigsawDesk
from workbench.jigsaws.editing.designer import PIECES, TOOLS, JigsawDesigner
from workbench.jigsaws.inspector import maker
from workbench.jigsaws.inspector.forms import DesignForm
from workbench.jigsaws.painting.scene import JigsawScene, JigsawScreen

CONTROLS = controls([("F", "Turn a piece over")], TOOLS)


class JigsawEditor(BoardEditor):
    designer: JigsawDesigner

    def __init__(self, desk: JigsawDesk) -> None:
        designer = JigsawDesigner(desk)
        super().__init__(JigsawArranger(desk), designer, JigsawScene)
        kit = self.rule_kit(RULE_KINDS, self._pin_name)
        self.assemble(DesignForm(designer), kit, SetterTools(desk, JigsawSetter))
        self.add_command("Cut It &Up", designer.cut_up, "Ctrl+Shift+X")
        self.add_command("From a &Word…", self._from_word, "Ctrl+G")

    def dress(self, frame: FlatFrame) -> FlatFrame:
        drawn = self.designer.drawn if self.designer.tool is PIECES else None
        return super().dress(replace(frame, screen=JigsawScreen(drawn=drawn)))

    def _from_word(self) -> None:
        if product := maker.make(self.inspector):
            self.desk.open(product.saved)

    def _pin_name(self, index: int) -> str:
        return f"the piece at {cell_name(self.desk.document.puzzle.pins[index].cells[0])}"
