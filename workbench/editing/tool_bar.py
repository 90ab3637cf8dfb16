"""The tools, above the canvas, where no open card can push them out of sight."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QToolButton, QWidget

from workbench.editing.tools import Tool
from workbench.widgets import style
from workbench.widgets.basics import as_on_keyboard, row, tooltip

_SPARE = 24

_Tool = TypeVar("_Tool", bound=Tool)


class ToolBar(QFrame, Generic[_Tool]):
    def __init__(
        self, tools: Sequence[_Tool], take_up: Callable[[_Tool], None], *at_end: QWidget
    ) -> None:
        super().__init__()
        self.buttons = {tool: _button(tool, take_up) for tool in tools}
        layout = row(*self.buttons.values(), None, *at_end, spacing=4)
        layout.setContentsMargins(18, 6, 14, 0)
        self.setLayout(layout)
        self.setProperty("role", "paper")

    def offer(self, tools: Sequence[_Tool]) -> None:
        """Shows only these of its tools."""
        if any(each.isHidden() == (tool in tools) for tool, each in self.buttons.items()):
            for tool, each in self.buttons.items():
                each.setVisible(tool in tools)
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def show_choice(self, chosen: _Tool | None) -> None:
        for tool, each in self.buttons.items():
            each.setChecked(tool is chosen)

    def _fit(self) -> None:
        """Fit the buttons to the bar's width, dropping the icons before any name is cut."""
        styles = Qt.ToolButtonStyle
        for look in (styles.ToolButtonTextBesideIcon, styles.ToolButtonTextOnly):
            for each in self.buttons.values():
                each.setToolButtonStyle(look)
            if self.sizeHint().width() + _SPARE <= self.width():
                break


def _button(tool: _Tool, take_up: Callable[[_Tool], None]) -> QToolButton:
    button = QToolButton()
    button.setText(tool.name)
    button.setAccessibleName(f"{tool.name} tool")
    button.setToolTip(tooltip(as_on_keyboard(f"{tool.by_mouse} ({tool.key})")))
    button.setCheckable(True)
    button.setIconSize(QSize(16, 16))
    style.set_icon(button, tool.icon)
    button.clicked.connect(lambda: take_up(tool))
    return button
