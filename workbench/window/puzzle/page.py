"""One tab: header, canvas and player beside the inspector."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QScrollArea, QSplitter, QWidget

from solvers.core.checks import Check
from solvers.core.document import AnyDocument
from solvers.families import family_of
from solvers.titles import title_of
from workbench.desk.desk import AnyDesk, Desk
from workbench.desk.hints import Hints
from workbench.desk.notices import Tone
from workbench.desk.referee import Referee
from workbench.editing.editor import AnyEditor
from workbench.family.view import view_of
from workbench.platform.preferences import Preferences
from workbench.widgets import style
from workbench.widgets.basics import box, column
from workbench.window.annotating.annotator import Annotator
from workbench.window.annotating.bar import AnnotationBar
from workbench.window.puzzle.canvas import Canvas
from workbench.window.puzzle.header import Header
from workbench.window.puzzle.notice_bar import NoticeBar
from workbench.window.puzzle.player_bar import PlayerBar
from workbench.window.puzzle.prompt_field import PromptField
from workbench.window.puzzle.result_card import ResultCard
from workbench.window.savable import Savable
from workbench.window.tracing.bar import TracingBar
from workbench.window.tracing.tracer import Tracer

_NARROWEST_INSPECTOR = 336
_LONGEST_DESCRIPTION = 4000


class Page(QSplitter, Savable):
    saving = Signal()  # Save was chosen in this tab.

    def __init__(
        self, document: AnyDocument, preferences: Preferences, parent: QWidget | None
    ) -> None:
        super().__init__(parent)
        self.name = ""  # what its list calls it, if it is a member of one
        self.desk: AnyDesk = Desk(document, preferences, self)
        self.view = view_of(document.kind)
        self.editor = self.view.editor(self.desk)
        self.hints = Hints(self.desk)
        self.referee = Referee(self.desk)
        self.annotator = Annotator(self.desk, self.view, self.editor)
        self.tracer = Tracer(self.desk, self.view, self.editor)
        self.header = Header(self.desk, self.annotator.action, self.tracer.action)
        self.canvas = Canvas(self.desk, self.view, self.editor, self.tracer)
        self.notice = NoticeBar(self.desk, self.canvas)
        self.prompt = PromptField(self.desk, self.canvas)
        self.player_bar = PlayerBar(self.desk)
        self.result = ResultCard(self.desk, self.referee, self.view.first_step)
        self.panel = self.editor.panel()

        self._family_bar = box(column(*filter(None, [self.editor.bar()])))
        self.annotation_bar = AnnotationBar(self.annotator)
        self.annotation_bar.hide()
        self.annotator.switched.connect(self._follow_annotator)
        self.tracing_bar: TracingBar | None = None  # It is made when a picture comes.
        self.tracer.switched.connect(self._follow_tracer)
        self.tracer.changed.connect(lambda: self.header.offer_tracing(bool(self.tracer.underlay)))
        self._bare = False
        self._lay_out()
        self.setStretchFactor(0, 1)
        self.setChildrenCollapsible(False)
        self.setHandleWidth(1)
        self.setFocusProxy(self.canvas)
        self.follow_preferences()
        self.splitterMoved.connect(self._remember_width)

        self._describer = QTimer(self, singleShot=True, interval=400)
        self._describer.timeout.connect(self._describe)
        self.desk.changed.connect(self._describer.start)
        self._describer.start()

    def _lay_out(self) -> None:
        """The holders are nested while empty, since Qt restyles all that gets a new parent."""
        self.stage, beside, above, scrolled = (
            column(spacing=0),
            column(spacing=0),
            column(),
            column(),
        )
        above.setContentsMargins(14, 12, 12, 4)
        scrolled.setContentsMargins(14, 4, 2, 14)
        self.side = box(beside)
        self.addWidget(box(self.stage))
        self.addWidget(self.side)
        for widget in (self.header, self._family_bar, self.annotation_bar):
            self.stage.addWidget(widget)
        self.stage.addWidget(self.canvas, 1)
        self.stage.addWidget(self.player_bar)
        beside.addLayout(above)
        above.addWidget(self.result)
        self.inspector = QScrollArea(widgetResizable=True)
        self.inspector.setAccessibleName("Inspector")
        self.inspector.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # The scroll bar always has its room, or its coming would wrap every label anew.
        self.inspector.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.inspector.verticalScrollBar().rangeChanged.connect(self._offer_scrolling)
        self._offer_scrolling(0, 0)
        self.inspector.setWidget(box(scrolled))
        beside.addWidget(self.inspector, 1)
        scrolled.addWidget(self.panel)
        scrolled.addStretch(1)

    @property
    def title(self) -> str:
        document = self.desk.document
        if self.name:
            return self.name
        if not document.title.strip() and self.origin and self.origin.file:
            return Path(self.origin.file).name
        return title_of(document)

    @property
    def content(self) -> AnyDocument:
        return self.desk.history.document

    @property
    def modified(self) -> bool:
        return self.desk.history.modified

    @property
    def is_blank(self) -> bool:
        """Whether this is a new puzzle to which nothing has been done."""
        history = self.desk.history
        untouched = history.undo_label is None and history.redo_label is None
        new = self.origin is None and self.content == self.desk.family.new()
        return untouched and new and self.tracer.underlay is None

    def set_saved(self, saved: bool) -> None:
        history = self.desk.history
        history.saved, history.is_example = history.document if saved else None, False
        self.desk.edited.emit()

    def warn(self, text: str) -> None:
        self.desk.say(text, Tone.BAD)

    def cancel_work(self) -> None:
        self.desk.work.jobs.cancel_all()

    def end_work(self) -> None:
        self.desk.close()

    def description(self) -> str:
        return _in_words(self.desk.document, self.desk.checks)

    def finish_typing(self) -> None:
        field = self.focusWidget()
        if isinstance(field, QAbstractSpinBox):
            field.interpretText()
        elif isinstance(field, QLineEdit) and field.isModified():
            field.editingFinished.emit()

    def set_bare(self, bare: bool) -> None:
        """Hide everything but the board, for presenting, or bring it all back."""
        self._bare = bare
        if bare:
            self.annotator.switch(False)
            self.tracer.switch(False)
        self.header.setHidden(bare)
        self.player_bar.setHidden(bare)
        self._family_bar.setHidden(bare or self.canvas.editor is not self.editor)
        self.notice.set_silent(bare)
        self.canvas.fill(bare)
        self.follow_preferences()

    def follow_preferences(self) -> None:
        preferences, least = self.desk.preferences, style.sized(_NARROWEST_INSPECTOR)
        self.side.setMinimumWidth(least)
        self.side.setHidden(self._bare or preferences.inspector_folded)
        width = max(least, preferences.inspector_width)
        self.setSizes([max(1, self.width() - width), width])

    def showEvent(self, event: QShowEvent) -> None:
        self.follow_preferences()

    def _follow_annotator(self, on: bool) -> None:
        if on:
            self.tracer.switch(False)
        self._hand_over(self.annotator if on else self.editor, self.annotation_bar)

    def _follow_tracer(self, on: bool) -> None:
        if on:
            self.annotator.switch(False)
        if self.tracing_bar is None:
            self.tracing_bar = TracingBar(self.tracer)
            self.stage.insertWidget(self.stage.indexOf(self.canvas), self.tracing_bar)
        self._hand_over(self.tracer if on else self.editor, self.tracing_bar)

    def _hand_over(self, editor: AnyEditor, bar: QWidget) -> None:
        """Give the canvas to a stand-in and show its bar, or give it back to the family."""
        standing_in = editor is not self.editor
        self._family_bar.setHidden(standing_in)
        bar.setVisible(standing_in)
        self.canvas.use(editor)
        self.canvas.setFocus()

    def _offer_scrolling(self, least: int, most: int) -> None:
        self.inspector.verticalScrollBar().setEnabled(most > least)

    def _remember_width(self) -> None:
        self.desk.preferences.inspector_width = self.sizes()[1]

    def _describe(self) -> None:
        document, checks = self.desk.document, self.desk.checks
        self.desk.work.run_quietly(
            "description",
            lambda _: _in_words(document, checks)[:_LONGEST_DESCRIPTION],
            self.canvas.setAccessibleDescription,
        )


def _in_words(document: AnyDocument, checks: tuple[Check, ...]) -> str:
    board = family_of(document.kind).sketch(document.puzzle, document.arrangement)
    verdicts = (f"{c.sentence}: {c.verdict.value}. {c.detail}".strip() for c in checks)
    return "\n".join([board, "", *verdicts])
