"""The numbers of rows and columns. They add and remove at the bottom and on the right."""

from PySide6.QtWidgets import QWidget

from solvers.board.family import flat_family
from solvers.board.resizing import set_size
from workbench.board.editing.hand import FlatDesk
from workbench.widgets.basics import label
from workbench.widgets.inputs import NumberField, captioned


class SizeForm(QWidget):
    def __init__(self, desk: FlatDesk) -> None:
        super().__init__()
        self._desk, longest = desk, flat_family(desk.document).longest_side
        self.rows = NumberField("Rows", 1, longest, self._resize)
        self.columns = NumberField("Columns", 1, longest, self._resize)
        across = label("Columns", "muted", wrap=False)
        across.setIndent(8)
        self.setLayout(captioned("Rows", self.rows, across, self.columns, None))
        desk.puzzle_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.rows.put(self._desk.document.puzzle.rows)
        self.columns.put(self._desk.document.puzzle.columns)

    def _resize(self, _: int) -> None:
        size = self.rows.value(), self.columns.value()
        self._desk.attempt("Resize Board", lambda: set_size(self._desk.document, *size))
        self._refresh()
