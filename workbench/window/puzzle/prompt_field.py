"""The small field that opens on the board itself, for typing a clue."""

from PySide6.QtCore import QPoint, QSignalBlocker, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from solvers.core.errors import PuzzleError
from workbench.desk.desk import AnyDesk
from workbench.desk.notices import Prompt
from workbench.window.puzzle.canvas import Canvas

_NARROWEST = 72
_BRIEF = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)


class PromptField(QLineEdit):
    """A text field on the board. Enter or leaving it takes the text, and Esc drops it."""

    def __init__(self, desk: AnyDesk, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._desk, self._canvas = desk, canvas
        self._prompt: Prompt | None = None
        self.setProperty("role", "prompt")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hide()
        self.textChanged.connect(self._place)
        self.editingFinished.connect(self._finish)
        canvas.handled.connect(self._place)
        desk.prompted.connect(self._open)
        desk.puzzle_changed.connect(self._close)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self._take():
                self._close()
        else:
            super().keyPressEvent(event)
        event.accept()  # or the board beneath would act on it

    def focusOutEvent(self, event: QFocusEvent) -> None:
        with QSignalBlocker(self):  # Qt would finish the editing for a look at another window
            super().focusOutEvent(event)
        if event.reason() not in _BRIEF:
            self._finish()

    def _open(self, prompt: Prompt) -> None:
        self._prompt = prompt
        self.setAccessibleName(prompt.name)
        self.setText(prompt.text)
        self.setModified(prompt.begun)
        self._place()
        self.show()
        self.setFocus()
        if not prompt.begun:
            self.selectAll()
        self._desk.say(prompt.help)

    def _take(self) -> bool:
        try:
            if self._prompt:
                self._prompt.take(self.text())
        except PuzzleError as error:
            self._desk.refuse(str(error))
            return False
        return True

    def _finish(self) -> None:
        self._take()
        self._close()

    def _close(self) -> None:
        prompt, self._prompt = self._prompt, None
        if prompt:
            self._desk.withdraw(prompt.help)
        if self.hasFocus():
            self._canvas.setFocus()
        self.hide()

    def _place(self) -> None:
        if self._prompt:
            room = self._canvas.rect()
            wanted = self.fontMetrics().horizontalAdvance(self.text()) + 34
            self.resize(min(max(_NARROWEST, wanted), room.width()), self.sizeHint().height())
            corner = self._canvas.to_pixel(self._prompt.at).toPoint() - self.rect().center()
            left = max(0, min(corner.x(), room.width() - self.width()))
            self.move(QPoint(left, max(0, min(corner.y(), room.height() - self.height()))))
