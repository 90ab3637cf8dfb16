"""Makes a jigsaw from a word, with no tab open."""

from functools import partial
from random import randrange

from msgspec.structs import replace
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QSpinBox, QWidget

from solvers.core.errors import PuzzleError
from solvers.jigsaws import making
from solvers.jigsaws.family import FAMILY
from solvers.jigsaws.model import JigsawDocument
from workbench.family.maker import Product
from workbench.widgets import dialogs
from workbench.widgets.basics import button, column, label, row, set_role
from workbench.widgets.waiting import wait_for

_ADVICE = "It is written in block letters and cut up. A slash begins a new line."


def make(parent: QWidget) -> Product | None:
    dialog = WordDialog(parent)
    if not dialogs.run(dialog) or dialog.document is None:
        return None
    cutting = partial(making.cut_up, dialog.document, dialog.squares.value(), randrange(2**32))
    document = wait_for(parent, "Cutting", cutting)
    return Product(document) if document else None


def piece_size_field() -> QSpinBox:
    field = QSpinBox(minimum=2, maximum=making.LARGEST_SIZE, prefix="about ", suffix=" squares")
    field.setValue(making.USUAL_SIZE)
    return field


class WordDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Make a Jigsaw from a Word")
        self.document: JigsawDocument | None = None
        self.word = QLineEdit(placeholderText="A word or a number, such as HELLO", maxLength=200)
        self.squares = piece_size_field()
        self.advice = label()
        self.go = button("Make Puzzle", self.accept, "primary")
        self.go.setDefault(True)
        form = QFormLayout()
        form.addRow("&Word", self.word)
        form.addRow("&Pieces of", self.squares)
        buttons = row(None, button("Cancel", self.reject), self.go)
        layout = column(form, self.advice, None, buttons, spacing=12)
        layout.setContentsMargins(18, 18, 18, 14)
        self.setLayout(layout)
        self.resize(480, 200)
        self.word.textChanged.connect(self._retype)
        self._retype()

    def _retype(self) -> None:
        self.document, words, role = None, _ADVICE, "muted"
        try:
            if typed := self.word.text().strip():
                # The title must not give the word away.
                blank = replace(FAMILY.new(), title="Hidden word")
                self.document = making.hidden_word(blank, typed)
        except PuzzleError as error:
            words, role = str(error), "bad"
        self.advice.setText(words)
        set_role(self.advice, role)
        self.go.setEnabled(self.document is not None)
