"""The tools, above the canvas, where no open card can push them out of sight."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QToolButton

from workbench.board.editing.designer import Designer
from workbench.board.editing.tools import Tool
from workbench.desk.mode import Mode
from workbench.widgets import style
from workbench.widgets.basics import as_on_keyboard, row, tooltip


class ToolBar(QFrame):
    def __init__(self, designer: Designer) -> None:
        super().__init__()
        self._designer = designer
        self.buttons = {tool: QToolButton() for tool in designer.tools}
        for tool, each in self.buttons.items():
            each.setText(tool.name)
            each.setAccessibleName(f"{tool.name} tool")
            each.setToolTip(tooltip(as_on_keyboard(f"{tool.by_mouse} ({tool.key})")))
            each.setCheckable(True)
            each.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            each.setIconSize(QSize(16, 16))
            style.set_icon(each, f"tool-{tool.name.lower()}")
            each.clicked.connect(partial(self._take_up, tool))
        layout = row(*self.buttons.values(), None, spacing=6)
        layout.setContentsMargins(18, 6, 8, 0)
        self.setLayout(layout)
        self.setProperty("role", "paper")
        designer.chosen.connect(self._refresh)
        designer.desk.mode_changed.connect(self._refresh)
        designer.desk.edited.connect(self._refresh)
        self._refresh()

    def _take_up(self, tool: Tool, _: bool = False) -> None:
        self._designer.take_up(tool)

    def _refresh(self) -> None:
        designing = self._designer.desk.mode is Mode.DESIGN
        if self.parent() or self._designer.desk.in_play:  # or it would be a window
            self.setHidden(self._designer.desk.in_play)
        for tool, each in self.buttons.items():
            each.setChecked(designing and tool is self._designer.tool)
