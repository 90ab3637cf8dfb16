"""The annotation tools, in the place of the family's own above the canvas."""

from PySide6.QtWidgets import QFrame

from workbench.editing.editor import focus_board
from workbench.widgets.basics import Segments, command, row, tool_button
from workbench.widgets.inputs import Choice
from workbench.window.annotating.annotator import Annotator
from workbench.window.annotating.tools import AnnotationTool

_BELONGS = {
    "both": "In both",
    "puzzle": "In puzzle",
    "solution": "In solution",
    "board": "On board",
}


class AnnotationBar(QFrame):
    def __init__(self, annotator: Annotator) -> None:
        super().__init__()
        self._annotator = annotator
        self.tool = Segments("Annotation tool", [tool.value for tool in AnnotationTool])
        self.tool.setProperty("tight", True)
        self.tool.chosen.connect(self._choose)
        for tool, each in zip(AnnotationTool, self.tool.buttons, strict=True):
            each.setToolTip(tool.tip)
        self.belongs = Choice("Where the annotation shows", _BELONGS, annotator.assign)
        self.belongs.setToolTip(
            "Whether it shows in the puzzle, the solution or both, or lies under the pieces"
        )
        self.belongs.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.belongs.activated.connect(lambda: focus_board(annotator.desk))
        self.delete = command(self, "Delete the Annotation", annotator.delete, icon="delete")
        layout = row(self.tool, None, self.belongs, tool_button(self.delete))
        layout.setContentsMargins(22, 4, 24, 2)
        self.setLayout(layout)
        self.setProperty("role", "paper")
        annotator.changed.connect(self._refresh)
        self._refresh()

    def _choose(self, index: int) -> None:
        by_keyboard = self.tool.focused
        self._annotator.choose(list(AnnotationTool)[index])
        if not by_keyboard:
            focus_board(self._annotator.desk)

    def _refresh(self) -> None:
        annotator = self._annotator
        self.tool.choose(list(AnnotationTool).index(annotator.tool))
        self.belongs.put(annotator.belongs)
        self.belongs.setEnabled(
            annotator.tool is not AnnotationTool.SELECT or bool(annotator.selected)
        )
        self.delete.setEnabled(annotator.selected is not None)
