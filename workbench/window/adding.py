"""A collection's Add menu: puzzles from other tabs, from files and from the families' makers."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject

from solvers.families import KINDS
from solvers.formats.collection import Collection
from workbench.desk.contents import Row, rows_of
from workbench.family.gallery_entry import gallery_entry_of
from workbench.family.maker import make
from workbench.widgets.basics import command
from workbench.window.files.opening import Opening
from workbench.window.tabs import Tabs

if TYPE_CHECKING:
    from workbench.window.lists.list_tab import ListTab
    from workbench.window.tabs import Tab


class Adding(QObject):
    def __init__(self, shown: ListTab, tabs: Tabs, opening: Opening) -> None:
        super().__init__(shown)
        self._list, self._tabs, self._opening = shown, tabs, opening
        self._menu = shown.commands.add_menu
        self._menu.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        shown, tabs = self._list, self._tabs
        self._menu.clear()
        self._offer("From &Files…", partial(self._opening.choose_and_open, shown))
        self._menu.addSeparator()
        for kind in KINDS:
            if words := gallery_entry_of(kind).maker:
                self._offer(f"{kind.title()}: {words}", partial(self._make, kind))
        self._menu.addSeparator()
        others = [tab for tab in tabs.all if tabs.owner_of(tab) is not shown]
        pages = [page for page in tabs.pages if page in others]
        if len(pages) > 1:
            self._offer(f"&All {len(pages):,} Open Puzzles", partial(self._take, *pages))
        for tab in others:
            name = tabs.tabText(tabs.indexOf(tab)).removesuffix(" •")
            self._offer(f"From the Tab “{name}”", partial(self._take, tab))
        if not others:
            self._menu.addAction("No other tab is open").setEnabled(False)

    def _offer(self, text: str, run: Callable[[], object]) -> None:
        self._menu.addAction(command(self._menu, text, run))

    def _make(self, kind: str) -> None:
        if product := make(kind, self._list):
            made = product.saved
            members = made.members if isinstance(made, Collection) else [made]
            self._list.commands.add(rows_of(members, to_play=True))
            if product.remark:
                self._list.confirm(product.remark)

    def _take(self, *tabs: Tab) -> None:
        self._list.commands.add([row for tab in tabs for row in _rows_in(tab)])


def _rows_in(tab: Tab) -> list[Row]:
    from workbench.window.lists.list_tab import ListTab

    tab.finish_typing()
    if isinstance(tab, ListTab):
        return list(tab.desk.contents.rows)
    if tab.desk.veiled:  # Its answers were hidden unasked, which is no part of the puzzle.
        return rows_of([replace(tab.content, hide_answers=False)], to_play=True)
    return rows_of([tab.content])
