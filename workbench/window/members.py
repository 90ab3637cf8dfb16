"""The tabs in which a collection's members are open, kept in step with it in both directions.

A run of edits in a member's tab is one undo step of the collection. A change that the collection
makes to the member, by Undo too, is one more step in the tab. So neither history loses work.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject

from workbench.window.tabs import Tabs

if TYPE_CHECKING:
    from solvers.core.document import AnyDocument
    from workbench.window.lists.list_tab import ListTab
    from workbench.window.puzzle.page import Page


def open_member(tabs: Tabs, owner: ListTab, key: int) -> None:
    """Show the member's tab, which is made if it has none. A damaged member never has."""
    for page in tabs.members_of(owner):
        if (link := page.findChild(_Link)) and link.key == key:
            tabs.setCurrentWidget(page)
            return
    row = owner.desk.contents.row(key)
    if row is None or row.document is None:
        return
    shown = replace(row.document, hide_answers=row.document.hide_answers or owner.answers_hidden)
    page = tabs.add(shown, to_play=row.to_play and not shown.hide_answers, owner=owner)
    _Link(page, owner, key, row.document, tabs)
    if case := row.reading:
        page.header.show_reading(case)
        result = row.inquiry.result if row.inquiry else None
        if result and result.matches is False and not page.desk.document.hide_answers:
            page.editor.question(case.expected)


class _Link(QObject):
    def __init__(
        self, page: Page, owner: ListTab, key: int, member: AnyDocument, tabs: Tabs
    ) -> None:
        super().__init__(page)
        self.key, self._page, self._owner, self._tabs = key, page, owner, tabs
        self._member = member  # as the collection and the tab last agreed on it
        # Answers that were hidden only for this look at the member are not saved so.
        self._veiled = page.desk.document.hide_answers and not member.hide_answers
        page.desk.edited.connect(self._send_work)
        page.saving.connect(self._send)
        tabs.removed.connect(self._unlink)
        owner.finishing.connect(page.finish_typing)
        owner.desk.changed.connect(self._receive)
        owner.desk.edited.connect(self._locate)
        self._locate()

    def _send_work(self) -> None:
        """Send an edit. Watching the solver, or showing the answers, is not one."""
        history = self._page.desk.history
        seen = replace(history.document, hide_answers=self._member.hide_answers)
        if self._member not in (seen, replace(seen, arrangement=history.by_hand)):
            self._send()

    def _send(self) -> None:
        document = self._page.desk.history.document
        self._member = replace(document, hide_answers=False) if self._veiled else document
        self._owner.desk.edit_member(self.key, self._member)

    def _receive(self, label: str) -> None:
        row, desk = self._owner.desk.contents.row(self.key), self._page.desk
        if row is None or row.document is None:
            self._tabs.remove(self._page)
        elif row.document != self._member:
            self._member = row.document
            desk.history.offer(
                label, replace(row.document, hide_answers=desk.document.hide_answers)
            )
            desk.redo()

    def _locate(self) -> None:
        """Note what the list calls the member, and where the next start will find it."""
        page, owner = self._page, self._owner
        row, saved = owner.desk.contents.row(self.key), owner.desk.history.saved
        place = saved.place(self.key) if saved else None
        page.name = row.title if row else ""
        known = owner.origin is not None and place is not None
        page.origin = replace(owner.origin, index=place) if owner.origin and known else None
        self._tabs.retitle()

    def _unlink(self, removed: object) -> None:
        if removed is not self._page:
            return
        self._page.desk.edited.disconnect(self._send_work)
        self._owner.finishing.disconnect(self._page.finish_typing)
        self._owner.desk.changed.disconnect(self._receive)
        self._owner.desk.edited.disconnect(self._locate)
