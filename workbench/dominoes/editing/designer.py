"""Design mode for dominoes: the shared one, in which digits are typed as givens."""

from PySide6.QtGui import QKeyEvent

from solvers.rules.groups import Cell
from workbench.board.editing.designer import Designer
from workbench.board.editing.hand import as_flat
from workbench.board.editing.tools import CELLS
from workbench.dominoes.editing import tools
from workbench.dominoes.editing.arranging import DominoDesk
from workbench.dominoes.editing.typist import Typist
from workbench.dominoes.painting.plan import plan_of


class DominoDesigner(Designer):
    def __init__(self, desk: DominoDesk) -> None:
        first = tools.GIVENS if desk.document.puzzle.givens else CELLS
        super().__init__(as_flat(desk), lambda: plan_of(desk.document.puzzle), tools.TOOLS, first)
        self._typist = Typist(desk)

    def typed(self, event: QKeyEvent, cell: Cell) -> Cell | None:
        if event.text().isascii() and event.text().isdigit() and self.tool is not tools.GIVENS:
            self.choose(tools.GIVENS)
        return self._typist.key(event, cell) if self.tool is tools.GIVENS else None

    def end_typing(self) -> None:
        self._typist.reset()
