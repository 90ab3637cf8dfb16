"""The export dialog: options, a live preview, and writing in the background."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QProgressBar, QScrollArea, QWidget

from solvers.core.control import Control, Stopped
from solvers.core.errors import PuzzleError
from solvers.core.words import capital
from workbench.export import writing
from workbench.export.dialog.form import Form, format_name
from workbench.export.dialog.preview import Preview, Proof, idle_switches, proof
from workbench.export.figures.drawing import Problems
from workbench.export.figures.pictures import Png, png_of
from workbench.export.handouts import printing
from workbench.export.handouts.booklet import Booklet
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions
from workbench.export.soundness import doubts_about, is_checked
from workbench.platform import browser, clipboard
from workbench.platform.jobs import Job, Jobs
from workbench.widgets import dialogs, style
from workbench.widgets.basics import button, column, label, row, set_role, show_fraction

_FORM_WIDTH = 300
_MOST_NAMED = 12
_GO_ON = "Not every puzzle is known to have exactly one answer."
_CHOICES = {"Go On": dialogs.Role.AcceptRole} | dialogs.CANCEL


class ExportDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        items: Sequence[ExportItem],
        front: ExportItem,
        options: ExportOptions,
        suggested: Path,
        explainable: bool = False,
        selected: Sequence[ExportItem] | None = None,
    ) -> None:
        """`suggested` is a file name without its ending. Only a list has `selected` items."""
        super().__init__(parent)
        self.setWindowTitle("Export")
        self.written: Path | None = None
        self.report, self.complete = "", True
        self._front, self._suggested = front, suggested
        self.jobs = Jobs(self)
        self._job: Job | None = None
        self._probe: Job | None = None
        self._writing = False
        self._checking: Job | None = None
        self._doubts: dict[tuple[ExportItem, ...], list[str]] = {}  # for each batch checked
        self.form = Form(options, items, front, explainable, selected)
        controls = QScrollArea(widgetResizable=True)
        controls.setAccessibleName("Choices")
        controls.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        controls.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        controls.setWidget(self.form)
        controls.setFixedWidth(style.sized(_FORM_WIDTH) + 16)
        self.form.setFixedWidth(style.sized(_FORM_WIDTH))
        self.preview = Preview()
        self.status = label(role="muted")
        self.status.setMinimumHeight(34)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress")
        self.copy = button("Copy Image", self._copy)
        self.print = button("Print…", lambda: self._when_checked(self._print))
        self.browse = button("Open in Browser", self._browse)
        self.cancel = button("Cancel", self.reject)
        self.save = button("Export…", lambda: self._when_checked(self._save), "primary")
        self.save.setDefault(True)
        top = row(controls, spacing=0)
        top.addWidget(self.preview, 1)
        bottom = row(spacing=8)
        bottom.addLayout(column(self.status, self._bar, spacing=2), 1)
        for each in (self.copy, self.print, self.browse, self.cancel, self.save):
            bottom.addWidget(each)
        layout = column(top, bottom, spacing=10)
        layout.setStretch(0, 1)
        layout.setContentsMargins(16, 16, 16, 12)
        self.setLayout(layout)
        self.resize(
            min(1040, parent.window().width() - 60), min(680, parent.window().height() - 60)
        )
        self._settle = QTimer(self, singleShot=True, interval=80)
        self._settle.timeout.connect(self._make_preview)
        self.form.changed.connect(self._settle.start)
        self.form.changed.connect(self._follow_format)
        self._follow_format()
        self.jobs.ticked.connect(self._show_progress)
        self.finished.connect(self._settle.stop)
        self.finished.connect(self.jobs.close)
        self._make_preview()

    def prefer_printing(self) -> None:
        self.setWindowTitle("Print")
        self.form.format.hide()
        set_role(self.save, "")
        set_role(self.print, "primary")
        self.print.setDefault(True)

    def reject(self) -> None:
        """Close the dialog or, while a file is being made, stop that and stay open."""
        if self._job and self._writing:
            self._job.control.stop()
        else:
            super().reject()

    def _make_preview(self) -> None:
        items, options = self.form.items, self.form.options
        self.form.show_doubts(
            self._doubts.get(tuple(items), ()) if is_checked(items, options) else ()
        )
        self._start("Drawing", lambda control: proof(items, options, control), self._show_proof)

    def _show_proof(self, made: Proof) -> None:
        self.preview.show_images(made.images)
        self._say(made.summary)
        self.form.offer_renewal(made.outdated)
        items, options = self.form.items, self.form.options
        still = options.format not in ("gif", "html", "puzzle", "md")
        if self._unchecked:
            work = partial(doubts_about, items, most=_MOST_NAMED)
            self._checking = self.jobs.start("Checking", work, partial(self._checked, tuple(items)))
        if self.form.parts.is_unfolded and len(items) == 1 and still:
            trial = partial(idle_switches, items[0], options)
            self._probe = self.jobs.start("Trying the switches", trial, self._show_idle)
        else:
            self.form.rest(())

    def _show_idle(self, job: Job) -> None:
        self._probe = None
        if job.error and not isinstance(job.error, Stopped | PuzzleError):
            raise job.error
        self.form.rest(job.result or ())

    @property
    def _unchecked(self) -> bool:
        items = self.form.items
        return is_checked(items, self.form.options) and tuple(items) not in self._doubts

    def _checked(self, items: tuple[ExportItem, ...], job: Job) -> None:
        self._checking = None
        if job.error:
            raise job.error
        self._doubts[items] = job.result
        if items == tuple(self.form.items):
            self.form.show_doubts(job.result)

    def _when_checked(self, go_on: Callable[[], None]) -> None:
        """Go on, unless a check that was not yet done finds faults. Those are read first."""
        items = self.form.items

        def done(doubts: list[str]) -> None:
            self._doubts[tuple(items)] = doubts
            self._make_preview()
            if not doubts or dialogs.ask(self, _GO_ON, "\n".join(doubts), _CHOICES) == "Go On":
                go_on()

        if self._unchecked:
            self._start("Checking", partial(doubts_about, items, most=_MOST_NAMED), done, True)
        else:
            go_on()

    def _save(self) -> None:
        items, options = self.form.items, self.form.options
        path = dialogs.file_to_write(self, "Export", writing.suggested(self._suggested, options))
        if path is None:
            return
        paths = writing.paths_for(path, len(items), options)
        if paths != [path] and not dialogs.may_replace(self, paths):
            return

        def done(problems: Problems) -> None:
            names = paths[0].name if len(paths) == 1 else f"{paths[0].name} to {paths[-1].name}"
            self.written = path
            left_out = (f"{name}: {error}" for name, error in problems[:3])
            self.complete = not problems
            more = [f"And {len(problems) - 3:,} more."] if problems[3:] else []
            self._finish("\n".join([f"Exported {names}.", *left_out, *more]))

        self._start("Exporting", lambda c: writing.write(items, options, path, c), done, True)

    def _copy(self) -> None:
        options = replace(self.form.options, format="png")
        items = self.form.items if options.sheet else [self._front]

        def done(picture: Png) -> None:
            clipboard.put_picture(picture.image, picture.file, picture.paper)
            self._finish(clipboard.DONE)

        self._start("Copying", lambda control: png_of(items, options, control), done, True)

    def _print(self) -> None:
        items, options = self.form.items, self.form.options

        def done(booklet: Booklet) -> None:
            self._say("")
            try:
                if printing.preview(self, booklet):
                    self._finish("Sent to the printer.")
            except PuzzleError as error:
                self._say(str(error), "bad")

        self._start("Laying out", lambda control: Booklet(items, options, control), done, True)

    def _browse(self) -> None:
        items, options = self.form.items, self.form.options

        def done(page: bytes) -> None:
            try:
                path = browser.show_page(page)
                self._say(f"A trial copy was sent to your browser. If nothing opens, it is {path}")
            except PuzzleError as error:
                self._say(str(error), "bad")

        self._start("Making the page", partial(writing.file_of, items, options), done, True)

    def _finish(self, report: str) -> None:
        self.report = report
        self.accept()

    def _start(
        self,
        doing: str,
        work: Callable[[Control], Any],
        done: Callable[[Any], None],
        writes: bool = False,
    ) -> None:
        def ended(job: Job) -> None:
            self._job, self._writing = None, False
            usable = writes or job.error is None
            if not usable:
                self.form.rest(())  # Any of the switches may cure the error.
            self._enable(usable)
            if not usable:
                self.preview.show_images([])
            if isinstance(job.error, Stopped):
                self._say("Stopped. No file was written or changed.")
            elif isinstance(job.error, PuzzleError):
                self._say(str(job.error), "bad")
            elif job.error:
                raise job.error
            else:
                done(job.result)

        self._settle.stop()
        for job in filter(None, (self._job, self._probe, self._checking)):
            job.cancel()
        self._job, self._writing = self.jobs.start(doing, work, ended), writes
        self._enable(not writes)

    def _follow_format(self) -> None:
        chosen = self.form.options.format
        self.save.setText(f"Export {_titled(format_name(chosen))}…")
        self.copy.setVisible(chosen in ("png", "svg"))
        self.print.setVisible(chosen == "pdf")
        self.browse.setVisible(chosen == "html")

    def _enable(self, usable: bool) -> None:
        self.form.setEnabled(not self._writing)
        self.cancel.setText("Stop" if self._writing else "Cancel")
        for each in (self.copy, self.print, self.browse, self.save):
            each.setEnabled(usable)
        self._bar.setVisible(self._writing)

    def _say(self, text: str, role: str = "muted") -> None:
        self.status.setText(text)
        set_role(self.status, role)

    def _show_progress(self) -> None:
        if self._job and (self._writing or self._job.elapsed > 0.3):
            self._say(self._job.progress)
            show_fraction(self._bar, self._job.control.fraction)


def _titled(words: str) -> str:
    """The words as a button has them, each with a capital. `str.title` would make PNG into Png."""
    return " ".join(map(capital, words.split()))
