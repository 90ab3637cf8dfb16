"""The inspector in Design mode: the board's size and the set."""

from PySide6.QtWidgets import QFormLayout, QWidget

from solvers.dominoes import edits
from solvers.dominoes.board import board_of
from solvers.dominoes.pieces import MAX_PIP, DominoSet, DoubleSet, ListedSet
from workbench.board.editing.hand import as_flat
from workbench.board.inspector.empty_switch import EmptySwitch
from workbench.board.inspector.size_form import SizeForm
from workbench.dominoes.editing.arranging import DominoDesk
from workbench.dominoes.inspector.palette import Palette
from workbench.widgets.basics import box, column, tooltip
from workbench.widgets.inputs import Choice, Entry, NumberField, Switch, captioned, word

_HIGHEST_PICKED = 12


class BoardForm(QWidget):
    def __init__(self, desk: DominoDesk) -> None:
        super().__init__()
        self._desk = desk
        kinds = {DoubleSet: "One of each domino", ListedSet: "A list of dominoes"}
        self._kind = Choice("Set", kinds, self._choose_kind)
        self._lowest = NumberField("Lowest pip", 0, MAX_PIP, self._choose_range)
        self._highest = NumberField("Highest pip", 0, MAX_PIP, self._choose_range)
        self._range = box(captioned("Pips", self._lowest, word("to"), self._highest, None))
        self._list = Entry("Dominoes of the set", self._type_list, "6-4 5-5 5-5 3-0")
        self._palette = Palette(
            "Pick the set", lambda pieces: self._choose_set(ListedSet(pieces)), repeats=True
        )
        self._use_all = Switch("Use every domino", self._choose_use_all)
        self._use_all.setToolTip(tooltip("Otherwise the solver picks from the set."))
        size = SizeForm(as_flat(desk))
        lines = (size, captioned("Set", self._kind, self._palette), self._range, self._list)
        # The switches share a line if the font allows it, which leaves more room for the rules.
        switches = QFormLayout(rowWrapPolicy=QFormLayout.RowWrapPolicy.WrapLongRows)
        switches.setHorizontalSpacing(0)
        first = box(column(self._use_all))
        first.setContentsMargins(0, 0, 12, 0)  # Qt ignores the spacing when it decides to wrap.
        switches.addRow(first, EmptySwitch(as_flat(desk)))
        self.setLayout(column(*lines, switches, spacing=5))
        desk.puzzle_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        puzzle = self._desk.document.puzzle
        self._kind.put(type(puzzle.set))
        self._use_all.setChecked(puzzle.use_all)
        self._range.setHidden(not isinstance(puzzle.set, DoubleSet))
        self._list.setHidden(isinstance(puzzle.set, DoubleSet))
        pieces = () if isinstance(puzzle.set, DoubleSet) else puzzle.set.pieces
        highest = min(max((6, *board_of(puzzle).values[-1:])), _HIGHEST_PICKED)
        self._palette.put(DoubleSet(highest).pieces, pieces)
        if isinstance(puzzle.set, DoubleSet):
            self._lowest.put(puzzle.set.lowest)
            self._highest.put(puzzle.set.highest)
        else:
            self._list.put(edits.dominoes_text(puzzle.set.dominoes))

    def _choose_kind(self, kind: type[DominoSet]) -> None:
        old = self._desk.document.puzzle.set
        if isinstance(old, kind):
            return
        highest = max((high for high, _ in old.pieces), default=6)
        self._choose_set(ListedSet(old.pieces) if kind is ListedSet else DoubleSet(highest))
        if kind is ListedSet:
            self._list.line.setFocus()
            self._list.line.selectAll()

    def _choose_range(self, _: int) -> None:
        self._choose_set(DoubleSet(self._highest.value(), self._lowest.value()))

    def _choose_set(self, dominoes: DominoSet) -> None:
        self._desk.attempt("Change Set", lambda: edits.choose_set(self._desk.document, dominoes))
        self._refresh()

    def _type_list(self, text: str) -> None:
        document = edits.choose_set(self._desk.document, ListedSet(edits.parse_dominoes(text)))
        self._desk.commit("Change Set", document, merge="list the set")

    def _choose_use_all(self, use_all: bool) -> None:
        self._desk.commit("Change Set", edits.set_use_all(self._desk.document, use_all))
