"""The window's export commands."""

from collections.abc import Callable
from dataclasses import replace as changed
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from solvers.core.control import Control
from solvers.core.words import few, quoted
from workbench.export.dialog.export_dialog import ExportDialog
from workbench.export.figures.pictures import Png, encode_png, png_of
from workbench.export.item import ExportItem
from workbench.export.options import MAX_FIGURES, ExportOptions, remembered
from workbench.platform import clipboard, disk
from workbench.platform.preferences import Preferences, first_folder
from workbench.widgets import dialogs
from workbench.window.files.saving import Saving
from workbench.window.lists.list_tab import ListTab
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

    def export_list(self, shown: ListTab, for_printing: bool = False) -> None:
        """Export the rows that a list shows, or those of them that are selected."""
        rows = [shown.rows.at(line) for line in range(shown.rows.rowCount())]
        by_key = {row.key: ExportItem(row.document) for row in rows if row.document}
        if not by_key:
            dialogs.tell(shown, "The list shows no puzzles to export.")
            return
        items = list(by_key.values())
        selected = [by_key[row.key] for row in shown.table.selected if row.document]
        if len(selected) == len(items):
            selected = []
        damaged = [
            f"no. {place + 1:,} {quoted(row.title)}"
            for place, row in zip(shown.rows.places, rows, strict=True)
            if row.document is None
        ]
        left_out = f"Left out as damaged: {few(damaged, 6)}." if damaged else ""
        if left_out:
            shown.warn(left_out)
        usual = remembered(self._preferences.export)
        make = partial(
            ExportDialog,
            shown,
            items,
            (selected or items)[0],
            suggested=self._saving.suggestion(shown, ""),
            selected=selected,
        )
        dialog = self._run(make, _list_options(shown, items, usual), for_printing)
        if not shown.is_text:  # One puzzle's export does not start as a booklet because of this.
            self._preferences.export |= {"format": usual.format, "show": usual.show}
        if not dialog.complete:
            dialogs.tell(shown, dialog.report, left_out)
        elif dialog.report:
            shown.confirm(dialog.report)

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
            clipboard.put_picture(picture.image, picture.file, picture.paper)
            page.desk.confirm(clipboard.DONE)

        page.desk.work.run_quietly("copy", lambda control: png_of([item], options, control), done)

    def screenshot(self, window: QWidget) -> None:
        picture = encode_png(window.grab().toImage(), Control())
        folder = first_folder(self._preferences)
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
    return replace(options, labels=document.show_labels or None).with_choices(document.figure)


def _list_options(shown: ListTab, items: list[ExportItem], usual: ExportOptions) -> ExportOptions:
    """A collection starts as a booklet, and a text of cases as one sheet."""
    options = replace(usual, heading=shown.desk.contents.title.strip())
    if shown.is_text:
        options = replace(options, sheet=len(items) <= MAX_FIGURES)
    else:
        options = replace(options, format="pdf", sheet=False, show="solution")
    hidden = shown.answers_hidden or all(each.document.hide_answers for each in items)
    return _unspoilt(options) if hidden else options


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
