"""The window's export commands."""

from dataclasses import replace as changed
from pathlib import Path

import msgspec
from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from solvers.core.control import Control
from workbench.export import clipboard
from workbench.export.dialog import ExportDialog
from workbench.export.pictures import Png, encode_png, png_of
from workbench.export.settings import Settings, remembered
from workbench.export.subject import Subject
from workbench.platform import disk
from workbench.platform.preferences import Preferences
from workbench.widgets import dialogs
from workbench.window.page import Page
from workbench.window.saving import Saving
from workbench.window.tabs import Tabs


class Exporter:
    def __init__(self, tabs: Tabs, saving: Saving, preferences: Preferences) -> None:
        self._tabs, self._saving, self._preferences = tabs, saving, preferences

    def export(self, page: Page, for_printing: bool = False) -> None:
        page.desk.player.pause()
        subjects = {each: subject_of(each) for each in self._tabs.pages}
        settings = before = _settings(page)
        if for_printing:
            settings = replace(settings, format="pdf", rules=True)
        suggested = self._saving.suggestion(page, ".png")
        explainable = page.desk.answers.explainable
        dialog = ExportDialog(
            page, [*subjects.values()], subjects[page], settings, suggested, explainable
        )
        if for_printing:
            dialog.prefer_printing()
        if dialogs.run(dialog):
            (page.desk.confirm if dialog.complete else page.desk.say)(dialog.report)
        chosen = dialog.form.settings
        if for_printing:  # Export goes on with the format that it had
            chosen = replace(chosen, format=before.format, rules=before.rules)
        self._preferences.export = msgspec.to_builtins(chosen)
        if dialog.written:
            self._preferences.folder = str(dialog.written.parent)

    def copy_image(self, page: Page) -> None:
        """The board as it is now, in the look last chosen in the export dialog."""
        subject, settings = subject_of(page), replace(_settings(page), format="png", show="board")

        def done(picture: Png) -> None:
            clipboard.put(picture)
            page.desk.confirm(clipboard.DONE)

        page.desk.work.run_quietly("copy", lambda control: png_of(subject, settings, control), done)

    def screenshot(self, window: QWidget) -> None:
        picture = encode_png(window.grab().toImage(), Control())
        folder = Path(self._preferences.folder or Path.cwd())
        if path := dialogs.file_to_write(window, "Screenshot", folder / "screenshot.png"):
            try:
                disk.write_atomically(path, picture)
            except OSError as error:
                dialogs.tell(window, disk.write_failure(path, error))


def _settings(page: Page) -> Settings:
    """As last time, except that hidden answers stay hidden until the user asks for them."""
    settings, document = remembered(page.desk.preferences.export), page.desk.document
    outcome = page.desk.outcome
    unsolvable = page.desk.answers.fault or (outcome and outcome.status == "impossible")
    if (document.hide_answers or unsolvable) and settings.show in ("solution", "steps"):
        chosen = "png" if settings.format == "gif" else settings.format
        settings = replace(settings, show="puzzle", format=chosen)
    return replace(settings, labels=settings.labels or document.show_labels)


def subject_of(page: Page) -> Subject:
    desk, answers = page.desk, page.desk.answers
    # From the desk, so that no gesture under way is in it.
    seen = changed(desk.frame(), lit=desk.step_cells, screen=page.canvas.frame().screen)
    return Subject(desk.document, seen, answers.outcome, answers.chosen_solution)
