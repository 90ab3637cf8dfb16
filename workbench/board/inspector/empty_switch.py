"""The switch that lets cells stay empty."""

from solvers.rules.edits import revise
from workbench.board.editing.hand import FlatDesk
from workbench.widgets.basics import tooltip
from workbench.widgets.inputs import Switch


class EmptySwitch(Switch):
    def __init__(self, desk: FlatDesk) -> None:
        super().__init__("Cells may stay empty", self._choose)
        self._desk = desk
        self.setToolTip(tooltip("A cell with something given on it must still be covered."))
        desk.puzzle_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.setChecked(self._desk.document.puzzle.may_be_empty)

    def _choose(self, wanted: bool) -> None:
        self._desk.commit("Empty Cells", revise(self._desk.document, may_be_empty=wanted))
