"""The row of tabs: the gallery, then a page for each open document or list of cases."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTabBar, QTabWidget

from solvers.core.cases import Case
from solvers.core.document import AnyDocument
from workbench.platform.preferences import Origin, Preferences
from workbench.widgets import style
from workbench.widgets.basics import caption, tooltip
from workbench.window.gallery.gallery_tab import Gallery

if TYPE_CHECKING:
    from workbench.window.lists.case_list import CaseList
    from workbench.window.puzzle.page import Page

_WIDEST_TITLE = 220


class Tabs(QTabWidget):
    added = Signal(object)
    removed = Signal(object)
    front_changed = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._front: Page | None = None
        self._pages: list[Page] = []  # in the order of their tabs, after the gallery
        self._lists: list[CaseList] = []
        self._sources: dict[object, str] = {}  # the titles of the lists
        self.gallery = Gallery()
        self.setDocumentMode(True)
        self.tabBar().setDrawBase(False)
        self.setTabsClosable(True)
        self.setElideMode(Qt.TextElideMode.ElideNone)  # the row scrolls instead
        self.addTab(self.gallery, "Gallery")
        self.tabBar().setAccessibleName("Open puzzles")
        for side in QTabBar.ButtonPosition:
            self.tabBar().setTabButton(0, side, None)
        self.currentChanged.connect(self._follow)
        self.removed.connect(self.retitle)

    @property
    def page(self) -> Page | None:
        """The page in front; None for the gallery or a list of cases."""
        return self._front

    @property
    def pages(self) -> list[Page]:
        return list(self._pages)

    @property
    def case_list(self) -> CaseList | None:
        """The list of cases in front, if any."""
        return next((each for each in self._lists if each is self.currentWidget()), None)

    @property
    def all(self) -> list[Page | CaseList]:
        """Every tab but the gallery, in order."""
        return sorted([*self._pages, *self._lists], key=self.indexOf)

    @property
    def origins(self) -> list[Origin]:
        """The origins of the tabs that can be opened again, in tab order."""
        return [tab.origin for tab in self.all if tab.origin]

    def show_origin(self, origin: Origin | None) -> None:
        self.setCurrentWidget(
            next((t for t in self.all if origin and t.origin == origin), self.gallery)
        )

    def add_list(self, source: str, cases: list[Case], origin: Origin | None) -> CaseList:
        from workbench.window.lists.case_list import CaseList

        shown = CaseList(source, cases, origin, self._preferences)
        self._lists.append(shown)
        self._sources[shown] = source
        self.setTabToolTip(self.addTab(shown, ""), tooltip(origin.file if origin else source))
        self.retitle()
        self.setCurrentWidget(shown)
        return shown

    def remove_list(self, shown: CaseList) -> None:
        self._lists.remove(shown)
        del self._sources[shown]
        self.removeTab(self.indexOf(shown))
        shown.results.jobs.close()
        self.removed.emit(shown)
        shown.deleteLater()

    def close_tab(self, index: int, close_page: Callable[[Page], object]) -> None:
        tab = self.widget(index)
        if page := next((each for each in self._pages if each is tab), None):
            close_page(page)
        elif shown := next((each for each in self._lists if each is tab), None):
            self.remove_list(shown)

    def stop_work(self) -> None:
        jobs = [*(p.desk.work.jobs for p in self._pages), *(e.results.jobs for e in self._lists)]
        for each in jobs:
            each.cancel_all()  # all at once, so that they end side by side
        for page in self._pages:
            page.desk.close()
        for shown in self._lists:
            shown.results.jobs.close()

    def add(
        self, document: AnyDocument, origin: Origin | None = None, to_play: bool = False
    ) -> Page:
        from workbench.window.puzzle.page import Page

        veiled = to_play and self._preferences.hide_example_answers
        shown = replace(document, hide_answers=True) if veiled else document
        # Made inside the stack of tabs, the page need not be restyled when it is added.
        page = Page(shown, self._preferences, self.gallery.parentWidget())
        page.desk.veiled = veiled
        self._pages.append(page)
        page.origin = origin
        self.addTab(page, "")
        page.desk.edited.connect(self.retitle)
        page.desk.opened.connect(self.add_unsaved)
        self.retitle()
        self.added.emit(page)
        self.setCurrentWidget(page)
        return page

    def add_unsaved(self, document: AnyDocument, to_play: bool = False) -> Page:
        """Add a tab for a document that is nowhere on disk, so that closing it asks first."""
        page = self.add(document, to_play=to_play)
        page.desk.history.saved = None
        page.desk.edited.emit()
        return page

    def remove(self, page: Page) -> None:
        self._pages.remove(page)
        self.removeTab(self.indexOf(page))
        page.desk.close()
        self.removed.emit(page)
        page.deleteLater()

    def remove_all(self, but: object = None) -> None:
        # The tab that stays comes to the front first, or each in turn would and be analysed.
        self.setCurrentWidget(next((tab for tab in self.all if tab is but), self.gallery))
        for page in (each for each in self.pages if each is not but):
            self.remove(page)
        for shown in [each for each in self._lists if each is not but]:
            self.remove_list(shown)

    def show_gallery(self) -> None:
        """Show the gallery from its top, where the New buttons are."""
        self.setCurrentWidget(self.gallery)
        self.gallery.verticalScrollBar().setValue(0)
        next(iter(self.gallery.new_buttons.values())).setFocus()

    def turn(self, step: int) -> None:
        self.setCurrentIndex((self.currentIndex() + step) % self.count())

    def retitle(self) -> None:
        """Refresh the tabs' titles, numbering in order any that would read alike."""
        titles = self._sources | {page: page.title for page in self._pages}
        unsaved = {page for page in self._pages if page.desk.history.modified}
        seen: Counter[str] = Counter()
        for index, tab in enumerate(self.all, 1):
            text = self._short(titles[tab])
            seen[text] += 1
            if seen[text] > 1:
                text += f" ({seen[text]})"
            if tab in unsaved:
                text += " •"
            if self.tabText(index) != text:
                self.setTabText(index, text)
        for page in self._pages:
            tip = f"{page.title[:200]}\n{page.path or ''}".strip()
            self.setTabToolTip(self.indexOf(page), tooltip(tip))

    def _short(self, title: str) -> str:
        """A tab's title, cut in the middle if long, as puzzles of a series differ at the end."""
        elide, room = Qt.TextElideMode.ElideMiddle, style.sized(_WIDEST_TITLE)
        words = title if len(title) <= 200 else f"{title[:100]}…{title[-100:]}"
        return caption(self.fontMetrics().elidedText(words, elide, room))

    def _follow(self) -> None:
        for each in self._lists:
            each.set_live(each is self.currentWidget())
        if self.case_list and not self.tabBar().hasFocus():
            self.case_list.setFocus()
        front = next((page for page in self._pages if page is self.currentWidget()), None)
        if front and front is self._front:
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
