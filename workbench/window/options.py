"""The commands that set a preference. Each holds for every tab, and for the next run."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup

from workbench.platform.preferences import Preferences
from workbench.widgets import style
from workbench.widgets.basics import command
from workbench.window.tabs import Tabs

_TEXT_SIZES = {"&Normal": 100, "&Large": 120, "La&rger": 140}


class PreferenceCommands(QObject):
    restyled = Signal()

    def __init__(self, tabs: Tabs, preferences: Preferences) -> None:
        super().__init__(tabs)
        self._tabs, self._preferences = tabs, preferences
        self.mistakes = self._switch("Mark &Mistakes", "mark_mistakes", "Ctrl+Shift+M")
        self.animate = self._switch("Anima&te", "animate")
        self.examples = self._switch("Open E&xamples with Answers Hidden", "hide_example_answers")
        self.fold = self._switch("Fold the Inspe&ctor Away", "inspector_folded", "Ctrl+I", "fold")
        self.themes = self._choice(
            "theme", {f"&{t.title()}": t for t in ("system", "light", "dark")}
        )
        self.text_sizes = self._choice("text_percent", _TEXT_SIZES)

    def restyle(self) -> None:
        style.apply(self._preferences.theme, self._preferences.text_percent)
        self.restyled.emit()

    def unfold(self) -> None:
        if self.fold.isChecked():
            self.fold.trigger()

    def _switch(self, text: str, field: str, shortcut: str = "", icon: str = "") -> QAction:
        action = command(self, text, lambda: self._set(field, action.isChecked()), shortcut, icon)
        action.setIconVisibleInMenu(False)
        action.setCheckable(True)
        action.setChecked(getattr(self._preferences, field))
        return action

    def _choice(self, field: str, choices: Mapping[str, object]) -> QActionGroup:
        group = QActionGroup(self)
        for text, value in choices.items():
            action = command(group, text, partial(self._set, field, value))
            action.setCheckable(True)
            action.setChecked(value == getattr(self._preferences, field))
        return group

    def _set(self, field: str, value: object) -> None:
        setattr(self._preferences, field, value)
        self.restyle()
        for page in self._tabs.pages:
            page.follow_preferences()
            page.desk.changed.emit()
            page.desk.repaint()
