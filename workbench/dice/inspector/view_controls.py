"""The choice of view, at the end of the tool bar."""

from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSlider, QToolButton, QWidget, QWidgetAction

from solvers.dice.model import Shape
from workbench.dice.editing.builder import Builder
from workbench.dice.painting.camera import PRESETS, Display
from workbench.dice.painting.scene import scene_of
from workbench.widgets.basics import Segments, box, label, row


class ViewControls(QWidget):
    def __init__(self, builder: Builder, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._builder, self._beneath = builder, actions["Beneath"]
        self.display = Segments("Display", [display.value for display in Display])
        self.display.chosen.connect(lambda index: builder.display(list(Display)[index]))
        self.lift = QSlider(Qt.Orientation.Horizontal)
        self.lift.setPageStep(1)
        self.lift.setAccessibleName("Layers lifted off")
        self.lift.valueChanged.connect(builder.lift)
        self.menu = QMenu(self)
        self.menu.addActions([actions[name] for name in PRESETS])
        self.menu.addSeparator()
        lifting, line = (
            QWidgetAction(self.menu),
            row(label("Lift layers off", wrap=False), self.lift, spacing=10),
        )
        line.setContentsMargins(14, 4, 14, 6)
        lifting.setDefaultWidget(box(line))
        self.menu.addAction(lifting)
        look = QToolButton()
        look.setText("Look")
        look.setMenu(self.menu)
        look.setProperty("role", "menu")
        look.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.setLayout(row(self.display, look, spacing=4))
        builder.changed.connect(self._refresh)
        builder.desk.changed.connect(self._refresh)
        builder.desk.mode_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        builder = self._builder
        self.display.choose(list(Display).index(builder.screen.display))
        self._beneath.setEnabled(builder.document.puzzle.shape is Shape.GIVEN)
        most = max(0, scene_of(builder.frame()).levels - 1)
        with QSignalBlocker(self.lift):
            self.lift.setMaximum(most)
            self.lift.setValue(builder.screen.lifted)
        self.lift.setEnabled(most > 0)
