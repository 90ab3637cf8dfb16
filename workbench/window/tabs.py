"""The row of tabs: the gallery, then a tab for each open puzzle or collection."""

from __future__ import annotations

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTabBar, QTabWidget

from solvers.core.document import AnyDocument
from solvers.formats.collection import Collection, Saved
from workbench.platform.preferences import Origin, Preferences
from workbench.widgets import style
from workbench.widgets.basics import caption, tooltip
from workbench.window.gallery.gallery_button import GalleryButton
from workbench.window.gallery.gallery_tab import Gallery

if TYPE_CHECKING:
    from workbench.desk.contents import Contents
    from workbench.window.lists.list_tab import ListTab
    from workbench.window.puzzle.page import Page

    Tab: TypeAlias = Page | ListTab

_WIDEST_TITLE = 220


class Tabs(QTabWidget):
    added = Signal(object)
    page_added = Signal(object)
    list_added = Signal(object)
    removed = Signal(object)
    front_changed = Signal()
    retitled = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._front: Page | None = None
        self._pages: list[Page] = []  # in the order of their tabs, after the gallery
        self._lists: list[ListTab] = []
        self._owners: dict[Tab, ListTab] = {}  # of the pages that are members of a collection
        self.gallery = Gallery()
        self.setDocumentMode(True)
        self.tabBar().setDrawBase(False)
        self.setTabsClosable(True)
        self.setElideMode(Qt.TextElideMode.ElideNone)  # the row scrolls instead
        self.addTab(self.gallery, "Gallery")
        # PySide never frees a widget whose parent's wrapper has gone, so this one is kept.
        self._stack = self.gallery.parentWidget()
        self.tabBar().setAccessibleName("Open puzzles")
        for side in QTabBar.ButtonPosition:
            self.tabBar().setTabButton(0, side, None)
        self.gallery_button = GalleryButton(self)
        self.currentChanged.connect(self._follow)
        self.removed.connect(self.retitle)

    @property
    def page(self) -> Page | None:
        """The page in front; None for the gallery or a list."""
        return self._front

    @property
    def pages(self) -> list[Page]:
        return list(self._pages)

    @property
    def lists(self) -> list[ListTab]:
        return list(self._lists)

    @property
    def case_list(self) -> ListTab | None:
        """The collection or the text of cases in front, if any."""
        return next((each for each in self._lists if each is self.currentWidget()), None)

    @property
    def front(self) -> Tab | None:
        return self.page or self.case_list

    @property
    def all(self) -> list[Tab]:
        """Every tab but the gallery, in order."""
        return sorted([*self._pages, *self._lists], key=self.indexOf)

    @property
    def owners(self) -> list[Tab]:
        """The tabs that are saved, in order. A member's work is saved with its collection."""
        return [tab for tab in self.all if tab not in self._owners]

    @property
    def origins(self) -> list[Origin]:
        """The origins of the tabs that can be opened again, in tab order."""
        return [tab.origin for tab in self.all if tab.origin]

    def show_origin(self, origin: Origin | None) -> None:
        self.setCurrentWidget(
            next((t for t in self.all if origin and t.origin == origin), self.gallery)
        )

    def owner_of(self, tab: Tab) -> Tab:
        """The tab whose file holds this one's work: its collection, or else itself."""
        return self._owners.get(tab, tab)

    def members_of(self, tab: Tab) -> list[Page]:
        return [page for page in self._pages if self._owners.get(page) is tab]

    def stop_work(self) -> None:
        for tab in self.all:
            tab.cancel_work()  # all at once, so that they end side by side
        for tab in self.all:
            tab.end_work()

    def add(
        self,
        document: AnyDocument,
        origin: Origin | None = None,
        to_play: bool = False,
        owner: ListTab | None = None,
    ) -> Page:
        from workbench.window.puzzle.page import Page

        veiled = to_play and self._preferences.hide_example_answers
        shown = replace(document, hide_answers=True) if veiled else document
        # Made inside the stack of tabs, the page need not be restyled when it is added.
        page = Page(shown, self._preferences, self._stack)
        page.desk.veiled = veiled
        self._pages.append(page)
        if owner:
            self._owners[page] = owner
        page.desk.opened.connect(partial(self._add_made_in, page))
        self.page_added.emit(page)
        self._show(page, origin)
        return page

    def add_list(
        self, contents: Contents, origin: Origin | None = None, source: str = ""
    ) -> ListTab:
        from workbench.window.lists.list_tab import ListTab

        shown = ListTab(contents, source, self._preferences)
        self._lists.append(shown)
        self.list_added.emit(shown)
        self._show(shown, origin)
        return shown

    def add_collection(
        self, collection: Collection, origin: Origin | None = None, to_play: bool = False
    ) -> ListTab:
        from workbench.desk.contents import Contents, rows_of

        rows = tuple(rows_of(collection.members, to_play))
        return self.add_list(Contents(collection.title, rows), origin)

    def add_unsaved(self, made: Saved, to_play: bool = False, remark: str = "") -> Tab:
        """Add a tab for work that is nowhere on disk, so that closing it asks first."""
        tab = (
            self.add_collection(made, to_play=to_play)
            if isinstance(made, Collection)
            else self.add(made, to_play=to_play)
        )
        tab.set_saved(False)
        if remark:
            tab.warn(remark)
        return tab

    def remove(self, tab: Tab) -> None:
        """Close a tab with no question. A collection takes its members' tabs with it."""
        for member in self.members_of(tab):
            self.remove(member)
        if tab in self._owners and tab is self.currentWidget():
            self.setCurrentWidget(self._owners[tab])
        self._owners.pop(tab, None)
        self._pages = [each for each in self._pages if each is not tab]
        self._lists = [each for each in self._lists if each is not tab]
        self.removeTab(self.indexOf(tab))
        tab.end_work()
        self.removed.emit(tab)
        tab.deleteLater()

    def others(self, tab: Tab | None) -> list[Tab]:
        """The tabs that can be closed while this one stays, members first."""
        staying = (tab, self.owner_of(tab)) if tab else ()
        tabs: list[Tab] = [*self._pages, *self._lists]
        return [each for each in tabs if each not in staying]

    def remove_all(self, but: Tab | None = None) -> None:
        # The tab that stays comes to the front first, or each in turn would and be analysed.
        self.setCurrentWidget(but or self.gallery)
        for tab in self.others(but):
            self.remove(tab)

    def show_gallery(self) -> None:
        """Show the gallery from its top, where the New buttons are."""
        self.setCurrentWidget(self.gallery)
        self.gallery.verticalScrollBar().setValue(0)
        next(iter(self.gallery.new_buttons.values())).setFocus()

    def turn(self, step: int) -> None:
        self.setCurrentIndex((self.currentIndex() + step) % self.count())

    def retitle(self) -> None:
        """Refresh the tabs' titles, numbering in order any that would read alike."""
        seen: Counter[str] = Counter()
        for index, tab in enumerate(self.all, 1):
            text = self._short(tab.title)
            seen[text] += 1
            if seen[text] > 1:
                text += f" ({seen[text]})"
            if tab.modified and tab not in self._owners:
                text += " •"
            if self.tabText(index) != text:
                self.setTabText(index, text)
            self.setTabToolTip(index, tooltip(f"{tab.title[:200]}\n{self._place(tab)}".strip()))
        self.gallery_button.refresh()
        self.retitled.emit()

    def _place(self, tab: Tab) -> str:
        if tab in self._owners:
            return f"In the collection {self._owners[tab].title[:200]}"
        return str(tab.path or (tab.origin.file if tab.origin else ""))

    def _show(self, tab: Tab, origin: Origin | None) -> None:
        tab.origin = origin
        self.addTab(tab, "")
        tab.desk.edited.connect(self.retitle)
        self.retitle()
        self.added.emit(tab)
        self.setCurrentWidget(tab)

    def _add_made_in(self, page: Page, made: Saved, to_play: bool, remark: str) -> None:
        """What is made from a blank tab takes that tab's place."""
        self.add_unsaved(made, to_play, remark)
        if page.is_blank and page not in self._owners:
            self.remove(page)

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
