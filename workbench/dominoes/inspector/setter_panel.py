"""The setter's tools for dominoes: the shared ones, and new puzzles."""

from functools import partial

from solvers.core.errors import PuzzleError
from solvers.dominoes.setter.clues import DominoSetter
from solvers.dominoes.setter.making import Order, RegionOrder, from_layout
from workbench.dominoes.editing.arranging import DominoDesk
from workbench.dominoes.inspector.generate_dialog import GenerateDialog
from workbench.dominoes.inspector.maker import product_of
from workbench.editing.setter_tools import SetterTools
from workbench.family.maker import open_in
from workbench.widgets import dialogs


class DominoSetterTools(SetterTools):
    def __init__(self, desk: DominoDesk) -> None:
        self._order: Order | RegionOrder | None = None
        super().__init__(desk, DominoSetter)
        self.add_tool(
            "From This Layout",
            self._from_layout,
            "Ctrl+Shift+N",
            "Turn the dominoes now on the board into a number grid, in a new tab",
        )
        self.add_tool(
            "Generate…",
            self._generate,
            "Ctrl+G",
            "Make number grids or region puzzles of a chosen grade",
        )

    def _from_layout(self) -> None:
        self.desk.player.land()
        try:
            self.desk.open(from_layout(self.desk.document), to_play=False)
        except PuzzleError as error:
            self.desk.refuse(str(error))

    def _generate(self) -> None:
        dialog = GenerateDialog(self.window(), self.desk.document.puzzle, self._order)
        if dialogs.run(dialog):
            self._order = dialog.order
            work = partial(product_of, self._order)
            self.desk.work.run("Generating", work, partial(open_in, self.desk), outlives_edits=True)
