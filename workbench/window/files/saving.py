"""Saving and closing documents, with the questions that keep work from being lost."""

from __future__ import annotations

import hashlib
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from solvers.core.errors import PuzzleError
from solvers.core.text import decode
from solvers.core.words import counted, few, quoted
from solvers.formats import puzzle_file, reading
from solvers.formats.png import SIGNATURE
from workbench.platform import disk
from workbench.platform.preferences import Origin, Preferences, remember_file
from workbench.widgets import dialogs
from workbench.widgets.dialogs import CANCEL, Role
from workbench.window.tabs import Tabs

if TYPE_CHECKING:
    from workbench.window.puzzle.page import Page

_STILL_OPEN = "Your work is still open and unsaved."


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Saving(QObject):
    def __init__(self, tabs: Tabs, preferences: Preferences) -> None:
        super().__init__(tabs)
        self._tabs, self._preferences = tabs, preferences

    def save(self, page: Page) -> bool:
        if page.path is None:
            return self.save_as(page)
        if page.path.exists() and digest(content_of(page.path)) != page.digest:
            choices = {"Save As…": Role.AcceptRole, "Overwrite": Role.DestructiveRole} | CANCEL
            text = f"{page.path.name} was changed by something else since it was opened."
            choice = dialogs.ask(page, text, "Overwriting it loses those changes.", choices)
            if choice != "Overwrite":
                return choice == "Save As…" and self.save_as(page)
        return self._write(page, page.path)

    def save_as(self, page: Page) -> bool:
        suggested = page.path or self.suggestion(page, puzzle_file.SUFFIX)
        path = dialogs.file_to_write(page, "Save As", suggested)
        return path is not None and self._write(page, path)

    def suggestion(self, page: Page, suffix: str) -> Path:
        source = Path(page.origin.file) if page.origin and page.origin.file else None
        stem = source.stem if source else disk.file_stem(page.title)
        return Path(self._preferences.folder or Path.cwd()) / f"{stem}{suffix}"

    def may_close(self, *pages: Page) -> bool:
        for page in pages:
            page.finish_typing()
        unsaved = [page for page in pages if page.desk.history.modified]
        for done, page in enumerate(unsaved, 1):
            self._tabs.setCurrentWidget(page)
            choices = {"Save": Role.AcceptRole, "Discard": Role.DestructiveRole}
            detail = "They are lost if you discard them."
            if others := len(unsaved) - done:
                choices["Discard All"] = Role.DestructiveRole
                detail += f" Discard All also loses those to {counted(others, 'other puzzle')}."
            text = f"Save the changes to {quoted(page.title, 60)}?"
            choice = dialogs.ask(page, text, detail, choices | CANCEL)
            if choice == "Discard All":
                break
            if choice != "Discard" and not (choice == "Save" and self.save(page)):
                return False
        return True

    def close(self, page: Page) -> None:
        if self.may_close(page):
            self._tabs.remove(page)

    def close_all(self, but: object = None) -> None:
        """Close every tab except `but`, with one question for all the unsaved work."""
        pages = [page for page in self._tabs.pages if page is not but]
        for page in pages:
            page.finish_typing()
        unsaved = [page for page in pages if page.desk.history.modified]
        if unsaved[1:]:
            choices = {"Save All": Role.AcceptRole, "Discard All": Role.DestructiveRole} | CANCEL
            text = f"Save the changes to {len(unsaved):,} puzzles?"
            names = few([quoted(page.title, 40) for page in unsaved], 6)
            choice = dialogs.ask(self._tabs, text, f"They are {names}.", choices)
            going = choice == "Discard All" or (
                choice == "Save All" and all(map(self._show_and_save, unsaved))
            )
        else:
            going = self.may_close(*unsaved)
        if going:
            self._tabs.remove_all(but)

    def _show_and_save(self, page: Page) -> bool:
        self._tabs.setCurrentWidget(page)
        return self.save(page)

    def _write(self, page: Page, path: Path) -> bool:
        document = page.desk.history.document
        try:
            content = reading.file_content(document)
        except PuzzleError as error:
            text = f"{path.name} was not written, because it would not open again. {error}"
            dialogs.tell(page, text, _STILL_OPEN)
            return False
        problem = _reason_to_keep(path)
        if problem is None:
            try:
                disk.write_atomically(path, content)
            except OSError as error:
                problem = disk.write_failure(path, error)
        if problem is not None:
            choice = dialogs.ask(page, problem, _STILL_OPEN, {"Save As…": Role.AcceptRole} | CANCEL)
            return choice == "Save As…" and self.save_as(page)
        page.path, page.digest, page.origin = path, digest(content), Origin(str(path))
        page.desk.history.saved, page.desk.history.is_example = document, False
        page.desk.edited.emit()
        remember_file(self._preferences, path)
        return True


def content_of(path: Path) -> bytes:
    try:
        return reading.file_bytes(path) if disk.is_lasting(path) else b""
    except PuzzleError:
        return b""


def _text(content: bytes) -> str:
    try:
        return "" if content.startswith(SIGNATURE) else decode(content)
    except PuzzleError:
        return ""


def in_own_format(content: bytes) -> bool:
    return puzzle_file.is_puzzle_file(_text(content))


def _reason_to_keep(path: Path) -> str | None:
    content = content_of(path)
    if puzzle_file.is_newer(_text(content)):
        return f"{path.name} is from a newer Puzzle Workbench, so it is not overwritten."
    if content.strip() and not in_own_format(content):
        return f"{path.name} is in another format, so it is not overwritten."
    return None
