"""The row of tabs: the gallery, then a page for each open document."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTabBar, QTabWidget

from solvers.core.document import AnyDocument
from workbench.platform.preferences import Origin, Preferences
from workbench.widgets.basics import caption, tooltip
from workbench.window.gallery import Gallery

if TYPE_CHECKING:
    from workbench.window.page import Page

_WIDEST_TITLE = 200


class Tabs(QTabWidget):
    added = Signal(object)
    removed = Signal(object)
    front_changed = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._front: Page | None = None
        self._pages: list[Page] = []  # in the order of their tabs, after the gallery
        self.gallery = Gallery()
        self.setDocumentMode(True)
        self.tabBar().setDrawBase(False)
        self.setTabsClosable(True)
        self.setElideMode(Qt.TextElideMode.ElideMiddle)
        self.addTab(self.gallery, "Gallery")
        self.tabBar().setAccessibleName("Open puzzles")
        for side in QTabBar.ButtonPosition:
            self.tabBar().setTabButton(0, side, None)
        self.currentChanged.connect(self._follow)

    @property
    def page(self) -> Page | None:
        """The page in front; None for the gallery."""
        return self._front

    @property
    def pages(self) -> list[Page]:
        return list(self._pages)

    def add(self, document: AnyDocument, origin: Origin | None = None) -> Page:
        from workbench.window.page import Page  # only now, so that the gallery shows sooner

        page = Page(document, self._preferences)
        self._pages.append(page)
        page.origin = origin
        self.addTab(page, "")
        page.desk.edited.connect(self.retitle)
        page.desk.opened.connect(self.add_unsaved)
        self.retitle()
        self.added.emit(page)
        self.setCurrentWidget(page)
        return page

    def add_unsaved(self, document: AnyDocument) -> Page:
        """A document that is nowhere on disk, so that closing it asks."""
        page = self.add(document)
        page.desk.history.saved = None
        page.desk.edited.emit()
        return page

    def remove(self, page: Page) -> None:
        self._pages.remove(page)
        self.removeTab(self.indexOf(page))
        page.desk.close()
        self.removed.emit(page)
        page.deleteLater()

    def show_gallery(self) -> None:
        """From the top, where the New buttons are."""
        self.setCurrentWidget(self.gallery)
        self.gallery.verticalScrollBar().setValue(0)
        next(iter(self.gallery.new_buttons.values())).setFocus()

    def turn(self, step: int) -> None:
        self.setCurrentIndex((self.currentIndex() + step) % self.count())

    def retitle(self) -> None:
        for page in self.pages:
            index, elide = self.indexOf(page), Qt.TextElideMode.ElideRight
            title = self.fontMetrics().elidedText(page.title[:200], elide, _WIDEST_TITLE)
            text = caption(title) + (" •" if page.desk.history.modified else "")
            if self.tabText(index) != text:
                self.setTabText(index, text)
            self.setTabToolTip(index, tooltip(f"{page.title[:200]}\n{page.path or ''}".strip()))

    def _follow(self) -> None:
        front = next((page for page in self._pages if page is self.currentWidget()), None)
        if front is self._front:
            return
        if self._front:
            self._front.canvas.cancel_gesture()
            self._front.desk.player.pause()
            self._front.desk.answers.set_live(False)
        self._front = front
        if front:
            front.desk.answers.set_live(True)
            if not self.tabBar().hasFocus():
                front.canvas.setFocus()
        self.front_changed.emit()
