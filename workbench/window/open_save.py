"""Opening, saving and closing documents, with the questions that keep work from being lost."""

from __future__ import annotations

import contextlib
import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject

from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.core.text import decode
from solvers.core.words import counted, quoted
from solvers.families import family_of
from solvers.formats import puzzle_file, reading
from solvers.formats.png import SIGNATURE
from solvers.titles import title_of
from workbench import examples
from workbench.desk.desk import Mode
from workbench.platform import disk
from workbench.platform.preferences import Origin, Preferences, store
from workbench.widgets import dialogs
from workbench.widgets.dialogs import CANCEL, Role
from workbench.window.tabs import Tabs

if TYPE_CHECKING:
    from workbench.window.page import Page

_MOST_RECENT = 10
_MOST_AT_ONCE = 50
_REOPENING_SECONDS = 2.0
_STILL_OPEN = "Your work is still open and unsaved."


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class OpenSave(QObject):
    def __init__(self, tabs: Tabs, preferences: Preferences) -> None:
        super().__init__(tabs)
        self._tabs, self._preferences = tabs, preferences

    def new(self, kind: str) -> Page:
        page = self._tabs.add(family_of(kind).new())
        page.desk.set_mode(Mode.DESIGN)
        return page

    def open_example(self, name: str) -> Page:
        origin = Origin(example=name)
        for page in self._tabs.pages:
            if page.origin == origin and not page.desk.history.modified:
                self._tabs.setCurrentWidget(page)
                return page
        return self._tabs.add(examples.example(name), origin)

    def choose_and_open(self) -> None:
        self.open_files(dialogs.files_to_open(self._tabs, self._preferences.folder))

    def open_files(self, paths: Sequence[Path]) -> None:
        problems = []
        for path in paths:
            try:
                content = reading.file_bytes(path)
                if disk.is_lasting(path):
                    self._open_file(path.absolute(), content)
                else:
                    self._open_unsaved(path.name, content)
            except PuzzleError as error:
                problems.append(f"{path.name}: {error}")
        if problems:
            dialogs.tell(self._tabs, "\n\n".join(problems[:8]))

    def open_data(self, data: QMimeData | None) -> None:
        """Whatever was pasted or dropped: files, text, or a picture that carries its puzzle."""
        data = data or QMimeData()  # an empty clipboard has none
        if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
            self.open_files(paths)
            return
        content: str | bytes = data.text() or bytes(data.data("image/png").data())
        try:
            self._open_unsaved("The text", content)
        except PuzzleError as error:
            dialogs.tell(self._tabs, str(error))

    def reopen(self, origins: Sequence[Origin]) -> None:
        """The tabs of the last run. What has gone, changed or does not answer is passed over."""
        paths = {Path(origin.file) for origin in origins if origin.file}
        contents = disk.read_promptly(paths, _content, _REOPENING_SECONDS)
        for origin in origins:
            if any(page.origin == origin for page in self._tabs.pages):
                continue
            with contextlib.suppress(PuzzleError):
                if origin.example:
                    self.open_example(origin.example)
                elif content := contents.get(Path(origin.file)):
                    self._open_file(Path(origin.file), content, origin.index)

    def save(self, page: Page) -> bool:
        if page.path is None:
            return self.save_as(page)
        if page.path.exists() and digest(_content(page.path)) != page.digest:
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

    def _open_unsaved(self, source: str, content: str | bytes) -> None:
        documents = reading.read(content)
        for index in self._choose(source, documents):
            self._tabs.add_unsaved(documents[index])

    def _open_file(self, path: Path, content: bytes, only: int | None = None) -> None:
        for page in self._tabs.pages:
            if page.path == path and page.digest == digest(content):
                self._tabs.setCurrentWidget(page)
                return
        documents = reading.read(content)
        chosen = self._choose(path.name, documents) if only is None else [only]
        for index in (index for index in chosen if 0 <= index < len(documents)):
            page = self._tabs.add(documents[index], Origin(str(path), index))
            if _in_own_format(content):
                page.path, page.digest = path, digest(content)
            page.desk.edited.emit()
        if only is None:
            self._remember(path)

    def _choose(self, source: str, documents: Sequence[AnyDocument]) -> list[int]:
        if len(documents) == 1:
            return [0]
        names = [f"{i}. {title_of(document)[:80]}" for i, document in enumerate(documents, 1)]
        text = f"{source} holds {len(documents):,} puzzles. Which do you want to open?"
        while len(chosen := dialogs.pick(self._tabs, text, names)) > _MOST_AT_ONCE:
            text = f"Choose at most {_MOST_AT_ONCE} of the {len(documents):,} puzzles at a time."
        return chosen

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
        page.desk.history.saved = document
        page.desk.edited.emit()
        self._remember(path)
        return True

    def _remember(self, path: Path) -> None:
        others = [name for name in self._preferences.recent if name != str(path)]
        self._preferences.recent = [str(path), *others][:_MOST_RECENT]
        self._preferences.folder = str(path.parent)
        store(self._preferences)  # now, in case the program never closes properly


def _content(path: Path) -> bytes:
    try:
        return reading.file_bytes(path) if disk.is_lasting(path) else b""
    except PuzzleError:
        return b""


def _text(content: bytes) -> str:
    try:
        return "" if content.startswith(SIGNATURE) else decode(content)
    except PuzzleError:
        return ""


def _in_own_format(content: bytes) -> bool:
    return puzzle_file.is_puzzle_file(_text(content))


def _reason_to_keep(path: Path) -> str | None:
    content = _content(path)
    if puzzle_file.is_newer(_text(content)):
        return f"{path.name} is from a newer Puzzle Workbench, so it is not overwritten."
    if content.strip() and not _in_own_format(content):
        return f"{path.name} is in another format, so it is not overwritten."
    return None
