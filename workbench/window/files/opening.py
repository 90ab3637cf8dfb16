"""From files, examples and the clipboard to tabs."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QObject

from solvers.core.cases import Case, Undecided
from solvers.core.errors import PuzzleError
from solvers.families import family_of
from solvers.formats import reading
from solvers.titles import titles_of
from workbench import examples
from workbench.desk.mode import Mode
from workbench.platform import disk
from workbench.platform.preferences import ALL_CASES, Origin, Preferences, remember_file
from workbench.widgets import dialogs
from workbench.window.files.readings_dialog import choose_reading
from workbench.window.files.saving import content_of, digest, in_own_format
from workbench.window.tabs import Tabs

if TYPE_CHECKING:
    from workbench.window.lists.case_list import CaseList
    from workbench.window.puzzle.page import Page

_REOPENING_SECONDS = 2.0


class Opening(QObject):
    def __init__(self, tabs: Tabs, preferences: Preferences) -> None:
        super().__init__(tabs)
        self._tabs, self._preferences = tabs, preferences
        self._case_pages: dict[tuple[CaseList, int], Page] = {}
        tabs.removed.connect(self._forget)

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
        page = self._tabs.add(examples.example(name), origin, to_play=True)
        page.desk.history.is_example = True
        return page

    def choose_and_open(self) -> None:
        self.open_files(dialogs.files_to_open(self._tabs, self._preferences.folder))

    def open_files(self, paths: Sequence[Path]) -> None:
        problems = []
        for path in paths:
            try:
                content = reading.file_bytes(path)
                lasting = disk.is_lasting(path)
                self._open(path.name, content, Origin(str(path.absolute())) if lasting else None)
                if lasting:
                    remember_file(self._preferences, path.absolute())
            except PuzzleError as error:
                problems.append(f"{path.name}: {error}")
        if problems:
            dialogs.tell(self._tabs, "\n\n".join(problems[:8]))

    def open_data(self, data: QMimeData | None) -> None:
        """Open what was pasted or dropped: files, text, or a picture that carries its puzzle."""
        data = data or QMimeData()  # an empty clipboard has none
        if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
            self.open_files(paths)
            return
        try:
            self._open("Pasted text", data.text() or bytes(data.data("image/png").data()), None)
        except PuzzleError as error:
            dialogs.tell(self._tabs, str(error))

    def reopen(self, origins: Sequence[Origin]) -> None:
        """Reopen the last run's tabs, skipping what has gone, changed or does not answer."""
        paths = {Path(origin.file) for origin in origins if origin.file}
        contents = disk.read_promptly(paths, content_of, _REOPENING_SECONDS)
        read = cache(reading.read_cases)
        for origin in origins:
            if origin in self._tabs.origins:
                continue
            with contextlib.suppress(ValueError):
                if origin.example:
                    self.open_example(origin.example)
                elif content := contents.get(path := Path(origin.file)):
                    cases = read(content, origin.kind, origin.columns)
                    if origin.index == ALL_CASES or len(cases) == 1:
                        self._show(path.name, content, cases, origin)
                    elif 0 <= origin.index < len(cases):
                        self._add(cases[origin.index], origin, titles_of(cases)[origin.index])

    def _open(self, source: str, content: str | bytes, origin: Origin | None) -> None:
        kind = columns = None
        while True:
            try:
                cases = reading.read_cases(content, kind, columns)
                break
            except Undecided as doubt:
                if (chosen := choose_reading(self._tabs, source, doubt)) is None:
                    return
                kind, columns = chosen.kind or kind, chosen.columns or columns
        self._show(source, content, cases, origin and replace(origin, kind=kind, columns=columns))

    def _show(
        self, source: str, content: str | bytes, cases: list[Case], origin: Origin | None
    ) -> None:
        if len(cases) > 1:
            shown = self._tabs.add_list(source, cases, origin and replace(origin, index=ALL_CASES))
            shown.chosen.connect(partial(self._open_case, shown))
        elif origin is None:
            self._tabs.add_unsaved(cases[0].document).header.show_reading(cases[0])
        elif isinstance(content, bytes) and in_own_format(content):
            self._open_saved(cases[0], content, origin)
        else:
            self._add(cases[0], replace(origin, index=0))

    def _open_saved(self, case: Case, content: bytes, origin: Origin) -> None:
        file = Path(origin.file), digest(content)
        page = next((each for each in self._tabs.pages if (each.path, each.digest) == file), None)
        page = page or self._tabs.add(case.document, origin)
        page.path, page.digest = file
        self._tabs.setCurrentWidget(page)
        page.desk.edited.emit()

    def _add(self, case: Case, origin: Origin | None, title: str = "", hide: bool = False) -> Page:
        document = replace(case.document, title=title or case.document.title)
        page = self._tabs.add(replace(document, hide_answers=hide or document.hide_answers), origin)
        page.header.show_reading(case)
        return page

    def _open_case(self, cases: CaseList, index: int) -> None:
        if page := self._case_pages.get((cases, index)):
            self._tabs.setCurrentWidget(page)
            return
        case, result = cases.cases[index], cases.results.known[index]
        origin = cases.origin and replace(cases.origin, index=index)
        page = self._add(case, origin, cases.titles[index], cases.answers_hidden)
        self._case_pages[cases, index] = page
        if result and result.matches is False and not cases.answers_hidden:
            page.editor.question(case.expected)

    def _forget(self, tab: object) -> None:
        pages = self._case_pages.items()
        self._case_pages = {key: page for key, page in pages if tab not in (key[0], page)}
