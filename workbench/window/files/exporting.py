"""The window's export commands."""

from collections.abc import Callable
from dataclasses import replace as changed
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from solvers.core.control import Control
from workbench.export.dialog.export_dialog import ExportDialog
from workbench.export.figures import clipboard
from workbench.export.figures.pictures import Png, encode_png, png_of
from workbench.export.item import ExportItem
from workbench.export.options import MAX_FIGURES, ExportOptions, remembered
from workbench.platform import disk
from workbench.platform.preferences import Preferences
from workbench.widgets import dialogs
from workbench.window.files.saving import Saving
from workbench.window.lists.case_list import CaseList
from workbench.window.puzzle.page import Page
from workbench.window.tabs import Tabs


class Exporter:
    def __init__(self, tabs: Tabs, saving: Saving, preferences: Preferences) -> None:
        self._tabs, self._saving, self._preferences = tabs, saving, preferences

    def export(self, page: Page, for_printing: bool = False) -> None:
        desk = page.desk
        desk.player.pause()
        items = {each: item_of(each) for each in self._tabs.pages}
        front, options = items[page], _options(page)
        if front.screen and front.screen.caption:  # such as why a number cannot be made
            options = replace(options, show="board")
        stem = self._saving.suggestion(page, "")
        make = partial(
            ExportDialog,
            page,
            [*items.values()],
            front,
            suggested=stem,
            explainable=desk.answers.explainable,
        )
        dialog = self._run(make, options, for_printing)
        if dialog.report:
            written = front.document
            kept = replace(
                desk.document,
                figure=front.choices(dialog.form.options),
                key=written.key,
                key_for=written.key_for,
                annotations=written.annotations,
            )
            if kept != desk.document:
                desk.commit("Figure Choices", kept)
            (desk.confirm if dialog.complete else desk.say)(dialog.report)

    def export_list(self, shown: CaseList, for_printing: bool = False) -> None:
        """Export the rows that a list of cases shows."""
        items = [
            ExportItem(replace(shown.cases[index].document, title=shown.titles[index]))
            for index in shown.rows.shown
        ]
        if not items:
            dialogs.tell(shown, "The list shows no rows to export.")
            return
        options = replace(remembered(self._preferences.export), sheet=len(items) <= MAX_FIGURES)
        stem = Path(self._preferences.folder or Path.cwd()) / disk.file_stem(Path(shown.title).stem)
        front = items[max(0, shown.table.currentIndex().row())]
        make = partial(ExportDialog, shown, items, front, suggested=stem, of_list=True)
        options = _unspoilt(options) if shown.answers_hidden else options
        dialog = self._run(make, options, for_printing)
        if dialog.complete:
            shown.confirm(dialog.report)
        else:
            dialogs.tell(shown, dialog.report)

    def _run(
        self,
        make: Callable[[ExportOptions], ExportDialog],
        options: ExportOptions,
        for_printing: bool,
    ) -> ExportDialog:
        dialog = make(replace(options, format="pdf") if for_printing else options)
        if for_printing:
            dialog.prefer_printing()
        dialogs.run(dialog)
        chosen = dialog.form.options
        if for_printing:  # Export goes on with the format that it had
            chosen = replace(chosen, format=options.format)
        self._preferences.export = chosen.to_remember()
        if dialog.written:
            self._preferences.folder = str(dialog.written.parent)
        return dialog

    def copy_image(self, page: Page) -> None:
        """Copy the board as it is now, with the options the export dialog would start with."""
        item, options = item_of(page), replace(_options(page), format="png", show="board")

        def done(picture: Png) -> None:
            clipboard.put(picture)
            page.desk.confirm(clipboard.DONE)

        page.desk.work.run_quietly("copy", lambda control: png_of([item], options, control), done)

    def screenshot(self, window: QWidget) -> None:
        picture = encode_png(window.grab().toImage(), Control())
        folder = Path(self._preferences.folder or Path.cwd())
        if path := dialogs.file_to_write(window, "Screenshot", folder / "screenshot.png"):
            try:
                disk.write_atomically(path, picture)
            except OSError as error:
                dialogs.tell(window, disk.write_failure(path, error))


def _options(page: Page) -> ExportOptions:
    """The last export's options, except that hidden answers stay hidden until asked for."""
    options, document = remembered(page.desk.preferences.export), page.desk.document
    outcome = page.desk.outcome
    unsolvable = page.desk.answers.fault or (outcome and outcome.status == "impossible")
    if document.hide_answers or unsolvable:
        options = _unspoilt(options)
    return replace(options, labels=document.show_labels).with_choices(document.figure)


def _unspoilt(options: ExportOptions) -> ExportOptions:
    if options.show in ("puzzle", "board"):
        return options
    return replace(
        options, show="puzzle", format="png" if options.format == "gif" else options.format
    )


def item_of(page: Page) -> ExportItem:
    desk, answers = page.desk, page.desk.answers
    # From the desk, so that no gesture under way is in it.
    seen = changed(desk.frame(), lit=desk.step_cells, screen=page.canvas.frame().screen)
    return ExportItem(desk.document, seen, answers.outcome, answers.chosen_solution)
