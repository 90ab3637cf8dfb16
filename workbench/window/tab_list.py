"""The list of all tabs, at the end of their row, and the commands that close many."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QToolButton

from workbench.widgets.basics import command
from workbench.widgets.style import set_icon
from workbench.window.files.saving import Saving
from workbench.window.tabs import Tabs


class TabList(QToolButton):
    def __init__(self, tabs: Tabs, saving: Saving) -> None:
        super().__init__()
        self._tabs = tabs
        self.close_others = command(self, "Close O&thers", lambda: saving.close_all(but=tabs.front))
        self.close_all = command(self, "Close A&ll", saving.close_all, "Ctrl+Shift+F4")
        self._list, self._closing = QMenu(self), QMenu(self)
        self._list.aboutToShow.connect(self._fill)
        self._closing.addActions([self.close_others, self.close_all])
        self.setMenu(self._list)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.setAccessibleName("All tabs")
        self.setToolTip("All tabs")
        set_icon(self, "down")
        tabs.setCornerWidget(self)
        tabs.tabBar().setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        tabs.tabBar().customContextMenuRequested.connect(self._offer_closing)
        tabs.front_changed.connect(self._refresh)
        tabs.removed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        tabs = self._tabs
        self.close_all.setEnabled(tabs.count() > 1)
        self.close_others.setEnabled(bool(tabs.others(tabs.front)))
        self.setEnabled(tabs.count() > 1)

    def _fill(self) -> None:
        tabs = self._tabs
        self._list.clear()
        for index in range(tabs.count()):
            action = command(self._list, tabs.tabText(index), partial(tabs.setCurrentIndex, index))
            action.setCheckable(True)
            action.setChecked(index == tabs.currentIndex())
            self._list.addAction(action)
        self._list.addSeparator()
        self._list.addActions([self.close_others, self.close_all])

    def _offer_closing(self, at: QPoint) -> None:
        bar = self._tabs.tabBar()
        if bar.tabAt(at) >= 0:
            self._tabs.setCurrentIndex(bar.tabAt(at))
            self._closing.popup(bar.mapToGlobal(at))
