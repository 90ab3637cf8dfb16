"""Stands in for the Gallery's tab while the row of tabs scrolls, and so is always in sight."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QTabWidget, QToolButton

_CORNER = 40  # the room for the list of tabs, at the other end of the row


class GalleryButton(QToolButton):
    def __init__(self, tabs: QTabWidget) -> None:
        super().__init__()
        self._tabs = tabs
        self.setText(tabs.tabText(0))
        self.setProperty("role", "tab")
        self.setCheckable(True)
        self.clicked.connect(self._show_gallery)
        tabs.setCornerWidget(self, Qt.Corner.TopLeftCorner)
        tabs.currentChanged.connect(self.refresh)
        tabs.installEventFilter(self)
        self.refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.refresh()
        return False

    def refresh(self) -> None:
        tabs, bar = self._tabs, self._tabs.tabBar()
        others = sum(bar.tabRect(index).width() for index in range(1, tabs.count()))
        scrolls = others > 0 and others + self.sizeHint().width() + _CORNER > tabs.width()
        if scrolls == bar.isTabVisible(0):
            front = tabs.currentIndex()
            bar.setTabVisible(0, not scrolls)
            tabs.setCurrentIndex(front)  # Qt leaves a tab that is hidden.
        self.setVisible(scrolls)
        self.setChecked(tabs.currentIndex() == 0)

    def _show_gallery(self) -> None:
        self._tabs.setCurrentIndex(0)
        self.setChecked(True)
