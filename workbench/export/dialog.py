"""The export dialog: settings, a live preview, and writing in the background."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from solvers.core.control import Control, Stopped
from solvers.core.errors import PuzzleError
from workbench.export import clipboard, printing, writing
from workbench.export.booklet import Booklet
from workbench.export.form import Form
from workbench.export.pictures import Png, png_of
from workbench.export.preview import Preview, Proof, proof
from workbench.export.settings import Settings
from workbench.export.subject import Subject
from workbench.platform.jobs import Job, Jobs
from workbench.widgets import dialogs
from workbench.widgets.basics import button, column, label, row, set_role, show_fraction


class ExportDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        subjects: Sequence[Subject],
        front: Subject,
        settings: Settings,
        suggested: Path,
        explainable: bool,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Export")
        self.written: Path | None = None
        self.report, self.complete = "", True
        self._all, self._front, self._suggested = subjects, front, suggested
        self.jobs = Jobs(self)
        self._job: Job | None = None
        self._writing = False
        self.form = Form(settings, len(subjects), explainable)
        self.preview = Preview()
        self.status = label(role="muted")
        self.status.setMinimumHeight(34)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress")
        self.copy = button("Copy Image", self._copy)
        self.print = button("Print…", self._print)
        self.cancel = button("Cancel", self.reject)
        self.save = button("Export…", self._save, "primary")
        self.save.setDefault(True)
        top = row(self.form, spacing=16)
        top.addWidget(self.preview, 1)
        bottom = row(spacing=8)
        bottom.addLayout(column(self.status, self._bar, spacing=2), 1)
        for each in (self.copy, self.print, self.cancel, self.save):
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
        self.jobs.ticked.connect(self._show_progress)
        self.finished.connect(self._settle.stop)
        self.finished.connect(self.jobs.close)
        self._make_preview()

    @property
    def subjects(self) -> Sequence[Subject]:
        return self._all if self.form.all_tabs.isChecked() else [self._front]

    def prefer_printing(self) -> None:
        self.setWindowTitle("Print")
        self.form.format.hide()
        set_role(self.save, "")
        set_role(self.print, "primary")
        self.print.setDefault(True)

    def reject(self) -> None:
        """While a file is being made this is Stop, and the dialog stays."""
        if self._job and self._writing:
            self._job.control.stop()
        else:
            super().reject()

    def _make_preview(self) -> None:
        subjects, settings = self.subjects, self.form.settings
        self._start("Drawing", lambda control: proof(subjects, settings, control), self._show_proof)

    def _show_proof(self, made: Proof) -> None:
        self.preview.show_images(made.images)
        self._say(made.summary)

    def _save(self) -> None:
        subjects, settings = self.subjects, self.form.settings
        suggested = self._suggested.with_suffix(f".{settings.format}")
        path = dialogs.file_to_write(self, "Export", suggested)
        if path is None:
            return
        paths = writing.paths_for(path, len(subjects), settings)
        if paths != [path] and not dialogs.may_replace(self, paths):
            return

        def done(problems: writing.Problems) -> None:
            names = paths[0].name if len(paths) == 1 else f"{paths[0].name} to {paths[-1].name}"
            self.written = path
            left_out = (f"{name}: {error}" for name, error in problems[:3])
            self.complete = not problems
            self._finish(" ".join([f"Exported {names}.", *left_out]))

        self._start("Exporting", lambda c: writing.write(subjects, settings, path, c), done, True)

    def _copy(self) -> None:
        settings = replace(self.form.settings, format="png")

        def done(picture: Png) -> None:
            clipboard.put(picture)
            self._finish(clipboard.DONE)

        self._start("Copying", lambda control: png_of(self._front, settings, control), done, True)

    def _print(self) -> None:
        subjects, settings = self.subjects, self.form.settings

        def done(booklet: Booklet) -> None:
            self._say("")
            try:
                if printing.preview(self, booklet):
                    self._finish("Sent to the printer.")
            except PuzzleError as error:
                self._say(str(error), "bad")

        self._start("Laying out", lambda control: Booklet(subjects, settings, control), done, True)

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
        if self._job:
            self._job.cancel()
        self._job, self._writing = self.jobs.start(doing, work, ended), writes
        self._enable(not writes)

    def _enable(self, usable: bool) -> None:
        chosen = self.form.settings.format
        self.form.setEnabled(not self._writing)
        self.cancel.setText("Stop" if self._writing else "Cancel")
        self.copy.setVisible(chosen in ("png", "svg"))
        self.print.setVisible(chosen == "pdf")
        for each in (self.copy, self.print, self.save):
            each.setEnabled(usable)
        self._bar.setVisible(self._writing)

    def _say(self, text: str, role: str = "muted") -> None:
        self.status.setText(text)
        set_role(self.status, role)

    def _show_progress(self) -> None:
        if self._job and (self._writing or self._job.elapsed > 0.3):
            self._say(self._job.progress)
            show_fraction(self._bar, self._job.control.fraction)
