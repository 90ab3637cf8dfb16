"""Saving and closing tabs, with the questions that keep work from being lost."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_FILE_BYTES
from solvers.core.text import decode
from solvers.core.words import counted, few, listed, quoted
from solvers.formats import puzzle_file, reading
from solvers.formats.collection import Collection, Saved
from solvers.formats.png import SIGNATURE
from workbench.platform import disk
from workbench.platform.preferences import Preferences, first_folder, remember_file
from workbench.widgets import dialogs
from workbench.widgets.dialogs import CANCEL, Role
from workbench.window.tabs import Tabs

if TYPE_CHECKING:
    from workbench.window.tabs import Tab

_STILL_OPEN = "Your work is still open and unsaved."


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Saving(QObject):
    def __init__(self, tabs: Tabs, preferences: Preferences) -> None:
        super().__init__(tabs)
        self._tabs, self._preferences = tabs, preferences

    def save(self, tab: Tab) -> bool:
        tab = self._gathered(tab)
        if tab.path is None:
            return self.save_as(tab)
        try:
            changed = tab.path.exists() and digest(_replaced(tab.path)) != tab.digest
        except OSError as error:
            return self._offer_save_as(tab, disk.write_failure(tab.path, error))
        if changed:
            choices = {"Save As…": Role.AcceptRole, "Overwrite": Role.DestructiveRole} | CANCEL
            text = f"{tab.path.name} was changed by something else since it was opened."
            choice = dialogs.ask(self._tabs, text, "Overwriting it loses those changes.", choices)
            if choice != "Overwrite":
                return choice == "Save As…" and self.save_as(tab)
        return self._write(tab, tab.path)

    def save_as(self, tab: Tab) -> bool:
        tab = self._gathered(tab)
        suggested = tab.path or self.suggestion(tab, puzzle_file.SUFFIX)
        path = dialogs.file_to_write(self._tabs, "Save As", suggested)
        return path is not None and self._write(tab, path)

    def suggestion(self, tab: Tab, suffix: str) -> Path:
        own_file = tab.origin.file if tab.origin and self._tabs.owner_of(tab) is tab else ""
        stem = Path(own_file).stem if own_file else disk.file_stem(tab.title)
        return first_folder(self._preferences) / f"{stem}{suffix}"

    def may_close(self, *tabs: Tab) -> bool:
        unsaved = self._unsaved(tabs)
        for done, tab in enumerate(unsaved, 1):
            self._tabs.setCurrentWidget(tab)
            choices = {"Save": Role.AcceptRole, "Discard": Role.DestructiveRole}
            detail = "They are lost if you discard them."
            if others := unsaved[done:]:
                choices["Discard All"] = Role.DestructiveRole
                detail += f" Discard All also loses those to {_counted(others, 'other ')}."
            text = f"Save the changes to {quoted(tab.title, 60)}?"
            choice = dialogs.ask(self._tabs, text, detail, choices | CANCEL)
            if choice == "Discard All":
                break
            if choice != "Discard" and not (choice == "Save" and self.save(tab)):
                return False
        return True

    def close(self, tab: Tab) -> None:
        if self.may_close(tab):
            self._tabs.remove(tab)

    def close_all(self, but: Tab | None = None) -> None:
        """Close every tab except `but`, with one question for all the unsaved work."""
        unsaved = self._unsaved(self._tabs.others(but))
        if unsaved[1:]:
            choices = {"Save All": Role.AcceptRole, "Discard All": Role.DestructiveRole} | CANCEL
            text = f"Save the changes to {_counted(unsaved)}?"
            names = few([quoted(tab.title, 40) for tab in unsaved], 6)
            choice = dialogs.ask(self._tabs, text, f"They are {names}.", choices)
            going = choice == "Discard All" or (
                choice == "Save All" and all(map(self._show_and_save, unsaved))
            )
        else:
            going = self.may_close(*unsaved)
        if going:
            self._tabs.remove_all(but)

    def _gathered(self, tab: Tab) -> Tab:
        """The tab that is saved for this one, once it has all that this one shows."""
        owner, page = self._tabs.owner_of(tab), self._tabs.page
        owner.finish_typing()
        if page is tab and page is not None:
            page.saving.emit()
        return owner

    def _unsaved(self, tabs: Sequence[Tab]) -> list[Tab]:
        for tab in tabs:
            tab.finish_typing()
        return [tab for tab in self._tabs.owners if tab in tabs and tab.modified]

    def _show_and_save(self, tab: Tab) -> bool:
        self._tabs.setCurrentWidget(tab)
        return self.save(tab)

    def _write(self, tab: Tab, path: Path) -> bool:
        try:
            content = reading.file_content(tab.content)
        except PuzzleError as error:
            text = f"{path.name} was not written, because it would not open again. {error}"
            dialogs.tell(self._tabs, text, _STILL_OPEN)
            return False
        try:
            problem = _reason_to_keep(path)
            if problem is None:
                disk.write_atomically(path, content)
        except OSError as error:
            problem = disk.write_failure(path, error)
        if problem is not None:
            return self._offer_save_as(tab, problem)
        tab.attach(path, digest(content))
        tab.set_saved(True)
        remember_file(self._preferences, path)
        return True

    def _offer_save_as(self, tab: Tab, problem: str) -> bool:
        choices = {"Save As…": Role.AcceptRole} | CANCEL
        choice = dialogs.ask(self._tabs, problem, _STILL_OPEN, choices)
        return choice == "Save As…" and self.save_as(tab)


def _counted(tabs: Sequence[Tab], other: str = "") -> str:
    return contents_in_words([tab.content for tab in tabs], other)


def contents_in_words(contents: Sequence[Saved], other: str = "") -> str:
    """`2 puzzles and 1 collection`, with `other` before each noun."""
    kinds = Counter("collection" if isinstance(each, Collection) else "puzzle" for each in contents)
    return listed(counted(count, other + noun) for noun, count in kinds.items())


def _replaced(path: Path) -> bytes:
    return disk.content_to_replace(path, MAX_FILE_BYTES + 1)


def _text(content: bytes) -> str:
    try:
        return "" if content.startswith(SIGNATURE) else decode(content)
    except PuzzleError:
        return ""


def in_own_format(content: bytes) -> bool:
    return puzzle_file.is_puzzle_file(_text(content))


def _reason_to_keep(path: Path) -> str | None:
    content = _replaced(path)
    if puzzle_file.is_newer(_text(content)):
        return f"{path.name} is from a newer Puzzle Workbench, so it is not overwritten."
    if content.strip() and not in_own_format(content):
        return f"{path.name} is in another format, so it is not overwritten."
    return None
