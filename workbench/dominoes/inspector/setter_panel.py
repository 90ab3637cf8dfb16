"""The setter's tools for dominoes: the shared ones, the grade, and new puzzles."""

from functools import partial

from solvers.core.errors import PuzzleError
from solvers.core.results import Explanation
from solvers.dominoes.pieces import Placement
from solvers.dominoes.setter.clues import DominoSetter
from solvers.dominoes.setter.making import Order, RegionOrder, from_layout
from workbench.dominoes.editing.arranging import DominoDesk
from workbench.dominoes.inspector.generate_dialog import GenerateDialog
from workbench.dominoes.inspector.maker import product_of
from workbench.editing.setter_tools import SetterTools
from workbench.family.maker import Product
from workbench.widgets import dialogs
from workbench.widgets.basics import label

_GRADING = "grading"


class DominoSetterTools(SetterTools):
    def __init__(self, desk: DominoDesk) -> None:
        self._graded = False  # It is true from the moment that grading begins.
        self._order: Order | RegionOrder | None = None
        self.grade = label(role="strong")
        super().__init__(desk, DominoSetter)
        self.verdict.insertWidget(0, self.grade)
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

    def forget(self) -> None:
        self._ungrade()
        super().forget()

    def advise(self, unique: bool | None) -> None:
        desk = self.desk
        if not (unique and desk.answers.explainable and desk.outcome and desk.outcome.count == 1):
            self._ungrade()
            super().advise(unique)
        elif not self._graded:
            self._graded = True
            self.advice.setText("Grading…")
            explain = partial(desk.family.explain, desk.document.puzzle)
            desk.work.run_quietly(_GRADING, explain, self._show_grade)

    def _ungrade(self) -> None:
        self._graded = False
        self.desk.work.cancel_quiet(_GRADING)
        self.grade.hide()

    def _show_grade(self, explanation: Explanation[Placement] | None) -> None:
        if explanation is not None and explanation.grade:
            self.grade.setText(f"Graded {explanation.grade}")
            self.grade.show()
            self.advice.setText(explanation.summary)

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
            self.desk.work.run("Generating", work, self._open, outlives_edits=True)

    def _open(self, product: Product) -> None:
        self.desk.open(product.saved, remark=product.remark)
