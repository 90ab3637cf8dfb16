"""Asks which way a text is to be read, with a picture of each."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QWidget

from solvers.core.cases import Candidate, Undecided
from solvers.core.words import capital
from workbench.widgets import dialogs
from workbench.widgets.basics import box, button, column, label, row

_PICTURE = QSize(176, 160)


def choose_reading(parent: QWidget, source: str, doubt: Undecided) -> Candidate | None:
    dialog = ReadingsDialog(parent, source, doubt)
    return dialog.chosen if dialogs.run(dialog) else None


class ReadingsDialog(QDialog):
    def __init__(self, parent: QWidget, source: str, doubt: Undecided) -> None:
        super().__init__(parent)
        self.setWindowTitle("Choose a Reading")
        self.chosen: Candidate | None = None
        several = len(doubt.candidates) > 1
        advice = "Click the one that you meant." if several else "Click it to open it as shown."
        choices = row(None, *map(self._choice, doubt.candidates), None, spacing=12)
        layout = column(
            label(source, "strong"),
            label(f"{doubt.reason} {advice}"),
            choices,
            row(None, button("Cancel", self.reject)),
            spacing=10,
        )
        layout.setContentsMargins(16, 14, 16, 12)
        self.setLayout(layout)
        self.setMinimumWidth(440)

    def _choice(self, candidate: Candidate) -> QWidget:
        room = QRectF(0, 0, _PICTURE.width(), _PICTURE.height()).adjusted(4, 4, -4, -4)
        from workbench.window.gallery.thumbnails import thumbnail

        picture = thumbnail(candidate.cases[0].document, _PICTURE, room, self.devicePixelRatioF())
        choose = button("", partial(self._choose, candidate))
        choose.setIcon(QIcon(picture))
        choose.setIconSize(_PICTURE)
        choose.setAutoDefault(True)  # so that Enter presses it
        choose.setAccessibleName(capital(candidate.words))
        words = label(capital(candidate.words), "muted")
        words.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        card = box(column(choose, words, None, spacing=5))
        card.setFixedWidth(choose.sizeHint().width())
        return card

    def _choose(self, candidate: Candidate) -> None:
        self.chosen = candidate
        self.accept()
