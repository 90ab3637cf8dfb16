"""From files, examples and the clipboard to tabs, or to the rows of a collection."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QObject

from solvers.core.cases import Case, Undecided
from solvers.core.errors import PuzzleError
from solvers.formats import png, reading
from solvers.formats.collection import Collection
from workbench import examples
from workbench.desk.contents import Contents, Row, rows_of, rows_read
from workbench.desk.mode import Mode
from workbench.family.maker import make
from workbench.platform import clipboard, disk
from workbench.platform.preferences import (
    ALL_CASES,
    Origin,
    Preferences,
    first_folder,
    remember_file,
)
from workbench.starters import Starter, starters
from workbench.widgets import dialogs
from workbench.window.files.readings_dialog import choose_reading
from workbench.window.files.saving import digest, in_own_format
from workbench.window.members import open_member
from workbench.window.tabs import Tabs

if TYPE_CHECKING:
    from workbench.window.lists.list_tab import ListTab
    from workbench.window.puzzle.page import Page

_Found: TypeAlias = list[Case] | Collection

_REOPENING_SECONDS = 2.0


class Opening(QObject):
    def __init__(self, tabs: Tabs, preferences: Preferences) -> None:
        super().__init__(tabs)
        self._tabs, self._preferences = tabs, preferences

    def new(self, kind: str) -> Page:
        return self.start(starters(kind)[0])

    def start(self, starter: Starter) -> Page:
        page = self._tabs.add(starter.document)
        page.desk.starter = page.content.puzzle
        page.desk.set_mode(Mode.DESIGN)
        if starter.advice:
            page.desk.say(starter.advice)
        return page

    def new_collection(self) -> ListTab:
        return self._tabs.add_collection(Collection("", ()))

    def make(self, kind: str) -> None:
        if product := make(kind, self._tabs):
            self._tabs.add_unsaved(product.saved, to_play=True, remark=product.remark)

    def open_example(self, name: str) -> Page:
        origin = Origin(example=name)
        for page in self._tabs.pages:
            if page.origin == origin and not page.desk.history.modified:
                self._tabs.setCurrentWidget(page)
                return page
        page = self._tabs.add(examples.example(name), origin, to_play=True)
        page.desk.history.is_example = True
        return page

    def choose_and_open(self, into: ListTab | None = None) -> None:
        self.open_files(dialogs.files_to_open(self._tabs, first_folder(self._preferences)), into)

    def open_files(self, paths: Sequence[Path], into: ListTab | None = None) -> None:
        """Give each file a tab, or else add their puzzles to a collection as one undo step."""
        problems, rows = [], []
        for path in paths:
            try:
                content = reading.file_bytes(path)
                if into:
                    rows += self._rows(path.name, content)
                    continue
                lasting = disk.is_lasting(path)
                self._open(path.name, content, Origin(str(path.absolute())) if lasting else None)
                if lasting:
                    remember_file(self._preferences, path.absolute())
            except PuzzleError as error:
                problems.append(f"{path.name}: {error}")
        if into:
            into.commands.add(rows)
        if problems:
            dialogs.tell(self._tabs, "\n\n".join(problems[:8]))

    def open_data(self, data: QMimeData | None, into: ListTab | None = None) -> None:
        """Open what was pasted or dropped: files, text or a picture."""
        data = data or QMimeData()  # an empty clipboard has none
        if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
            self.open_files(paths, into)
            return
        content = clipboard.content_of(data)
        source = "Pasted picture" if isinstance(content, bytes) and content else "Pasted text"
        try:
            if into:
                into.commands.add(self._rows(source, content))
            else:
                self._open(source, content, None)
        except PuzzleError as error:
            dialogs.tell(self._tabs, str(error))

    def reopen(self, origins: Sequence[Origin]) -> None:
        """Reopen the last run's tabs, skipping what has gone, changed or does not answer."""
        paths = {Path(origin.file) for origin in origins if origin.file}
        contents = disk.read_promptly(paths, _content_of, _REOPENING_SECONDS)
        read = cache(reading.read_content)
        for origin in origins:
            if origin in self._tabs.origins:
                continue
            with contextlib.suppress(ValueError):
                if origin.example:
                    self.open_example(origin.example)
                elif content := contents.get(Path(origin.file)):
                    self._reopen(content, read(content, origin.kind, origin.columns), origin)

    def _reopen(self, content: bytes, found: _Found, origin: Origin) -> None:
        whole = replace(origin, index=ALL_CASES)
        if whole not in self._tabs.origins:
            self._show(Path(origin.file).name, content, found, origin)
        for shown in self._tabs.lists:
            saved = shown.desk.history.saved
            if shown.origin == whole and saved and 0 <= origin.index < len(saved.rows):
                open_member(self._tabs, shown, saved.rows[origin.index].key)
                return

    def _read(self, source: str, content: str | bytes) -> tuple[_Found, Origin] | None:
        """What the content holds and how it was read; None if the user chose no reading."""
        if isinstance(content, bytes) and png.is_bare_picture(content):
            from workbench.window.pictures.review_dialog import review  # It loads Pillow.

            case = review(self._tabs, source, content)
            return ([case], Origin()) if case else None
        kind = columns = None
        while True:
            try:
                found = reading.read_content(content, kind, columns)
                return found, Origin(kind=kind, columns=columns)
            except Undecided as doubt:
                if (chosen := choose_reading(self._tabs, source, doubt)) is None:
                    return None
                kind, columns = chosen.kind or kind, chosen.columns or columns

    def _rows(self, source: str, content: str | bytes) -> list[Row]:
        if (read := self._read(source, content)) is None:
            return []
        found = read[0]
        if isinstance(found, Collection):
            return rows_of(found.members)
        if len(found) == 1 and found[0].expected is None:
            return rows_of([found[0].document])
        return rows_read(found)

    def _open(self, source: str, content: str | bytes, origin: Origin | None) -> None:
        if read := self._read(source, content):
            found, how = read
            if png.is_bare_picture(content):  # The corrections are in no file.
                origin = None
            self._show(source, content, found, origin and replace(how, file=origin.file))

    def _show(
        self, source: str, content: str | bytes, found: _Found, origin: Origin | None
    ) -> None:
        if origin and isinstance(content, bytes) and in_own_format(content):
            self._open_saved(found, content, Path(origin.file))
        elif isinstance(found, Collection):
            self._tabs.add_unsaved(found)
        elif len(found) > 1:
            whole = origin and replace(origin, index=ALL_CASES)
            self._tabs.add_list(Contents("", tuple(rows_read(found))), whole, source)
        else:
            page = self._tabs.add(found[0].document, origin and replace(origin, index=0))
            page.header.show_reading(found[0])
            if page.desk.answers.fault:  # Such as a jigsaw's board with no pieces yet.
                page.desk.set_mode(Mode.DESIGN)
            if origin is None:
                page.set_saved(False)

    def _open_saved(self, found: _Found, content: bytes, path: Path) -> None:
        tabs, file = self._tabs, (path, digest(content))
        tab = next((each for each in tabs.all if (each.path, each.digest) == file), None)
        if tab is None:
            if isinstance(found, Collection):
                tab = tabs.add_collection(found)
            else:
                tab = tabs.add(found[0].document)
            tab.attach(*file)
        tabs.setCurrentWidget(tab)
        tab.desk.edited.emit()


def _content_of(path: Path) -> bytes:
    try:
        return reading.file_bytes(path) if disk.is_lasting(path) else b""
    except PuzzleError:
        return b""
