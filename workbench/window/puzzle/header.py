"""A puzzle's title, statement, credit and notes: shown above the canvas, edited in a dialog."""

from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QAction, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QFrame,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from solvers.core.cases import Case, in_words
from solvers.core.document import AnyDocument
from solvers.core.figures import MAX_KEY
from solvers.families import family_of
from solvers.keys import ANSWER_FIELD, is_key_outdated
from solvers.titles import statement_of, title_of
from workbench.desk.desk import AnyDesk
from workbench.painting.paragraphs import wrapped
from workbench.widgets import dialogs
from workbench.widgets.basics import column, command, label, row, tool_button, tooltip

_MARGIN = 24
_STATEMENT_LINES = 4


class Header(QFrame):
    def __init__(self, desk: AnyDesk, annotate: QAction, tracing: QAction) -> None:
        super().__init__()
        self._desk = desk
        self.title = label(role="title", wrap=False)
        self.statement = label(role="statement", wrap=False)
        self.credit = label(role="muted", wrap=False)
        edit = tool_button(command(self, "Edit Title and Statement", self.edit, icon="edit"))
        self.annotate = tool_button(annotate, with_text=True)
        self.tracing = tool_button(tracing, with_text=True)
        top = row(self.title, edit, None, self.tracing, self.annotate)
        layout = column(top, self.statement, self.credit, spacing=3)
        layout.setContentsMargins(_MARGIN, 12, _MARGIN, 0)
        for text in (self.title, self.statement, self.credit):
            text.setMinimumWidth(1)
        self.setLayout(layout)
        self.setProperty("role", "paper")
        self._case: Case | None = None
        desk.edited.connect(self._refresh)
        self.offer_tracing(False)

    def offer_tracing(self, offered: bool) -> None:
        """Show or hide the button of a picture that is being traced."""
        self.tracing.setVisible(offered)
        self._refresh()

    def show_reading(self, case: Case) -> None:
        """Show how an import was read, for as long as the puzzle is the one that was read."""
        self._case = case
        self._refresh()

    def edit(self) -> None:
        dialog = DetailsDialog(self._desk.document, self)
        dialog.offer_renewal(is_key_outdated(self._desk.document, self._desk.answers.outcome))
        if dialogs.run(dialog):
            self._desk.commit("Edit Details", dialog.applied_to(self._desk.document))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.edit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            QTimer.singleShot(0, self, self._refresh)  # once the labels have theirs too

    def _reading(self) -> str:
        case, document = self._case, self._desk.document
        if case is None or case.document.puzzle != document.puzzle:
            return ""
        if case.expected is None or document.hide_answers:
            return f"Read as {case.read_as}"
        return f"Read as {case.read_as}, expected to give {in_words(case.expected)}"

    def _refresh(self) -> None:
        document, width = self._desk.document, max(100, self.width() - 2 * _MARGIN)
        buttons = (each for each in (self.tracing, self.annotate) if not each.isHidden())
        beside = 38 + sum(each.sizeHint().width() + 6 for each in buttons)
        for widget, words, most, room in (
            (self.title, title_of(document), 1, width - beside),
            (self.statement, statement_of(document), _STATEMENT_LINES, width),
            (self.credit, "  ·  ".join(filter(None, [self._reading(), document.credit])), 1, width),
        ):
            widget.ensurePolished()
            shown = "\n".join(wrapped(words, widget.font(), room, most))
            widget.setText(shown)
            widget.setHidden(not words)
            widget.setToolTip(tooltip(words[:2000]) if shown.endswith("…") else "")


class DetailsDialog(QDialog):
    def __init__(self, document: AnyDocument, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Title and Statement")
        self.title, self.credit = QLineEdit(), QLineEdit()
        self.statement, self.notes = QPlainTextEdit(), QPlainTextEdit()
        self.title.setText(document.title)
        self.credit.setText(document.credit)
        self.statement.setPlainText(document.statement)
        self.notes.setPlainText(document.notes)
        self.credit.setPlaceholderText("Who set the puzzle, and where")
        task = family_of(document.kind).task(document.puzzle)
        self.statement.setPlaceholderText(task or "The puzzle as a solver will read it")
        self.notes.setPlaceholderText("For yourself: saved, but never printed")
        self.key = QLineEdit(document.key, maxLength=MAX_KEY)
        self.key.setPlaceholderText(f"Your caption for the solution. {ANSWER_FIELD} is the answer")
        self.renew = QCheckBox("Written for an earlier answer. Tick if it still &holds")
        self._untouched = self._fields()
        form = self._form = QFormLayout(self)
        form.setLabelAlignment(Qt.AlignmentFlag.AlignRight)
        form.addRow("&Title", self.title)
        form.addRow("&Statement", self.statement)
        form.addRow("&Key", self.key)
        form.addRow("", self.renew)
        form.setRowVisible(self.renew, False)
        form.addRow("C&redit", self.credit)
        form.addRow("&Notes", self.notes)
        for text in (self.statement, self.notes):
            text.setTabChangesFocus(True)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        form.addRow(buttons)
        self.resize(540, 380)
        self.title.selectAll()

    def offer_renewal(self, outdated: bool) -> None:
        self._form.setRowVisible(self.renew, outdated)

    def applied_to(self, document: AnyDocument) -> AnyDocument:
        """The document with only the edited fields, as a text box may alter what it is given."""
        fields = self._fields().items()
        if self.renew.isChecked():
            document = replace(document, key_for=None)
        return replace(document, **{k: v for k, v in fields if v != self._untouched[k]})

    def _fields(self) -> dict[str, str]:
        return {
            "title": self.title.text(),
            "statement": self.statement.toPlainText(),
            "key": self.key.text(),
            "credit": self.credit.text(),
            "notes": self.notes.toPlainText(),
        }
