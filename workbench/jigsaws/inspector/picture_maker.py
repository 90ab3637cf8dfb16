"""Makes a jigsaw from a picture, with no tab open."""

from functools import partial
from random import randrange

from PIL.Image import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from solvers.board.model import HOLE
from solvers.core.words import counted
from solvers.jigsaws import making, validation
from solvers.jigsaws.model import MAX_SIDE, JigsawDocument, Puzzle, document_of, squares_in
from workbench.family.maker import Product
from workbench.jigsaws.inspector.maker import piece_size_field
from workbench.jigsaws.inspector.shades import square_of
from workbench.jigsaws.painting.painter import JigsawPainter
from workbench.jigsaws.painting.scene import JigsawScene
from workbench.painting.camera import Camera
from workbench.painting.draw import RIM, grown
from workbench.painting.frame import Frame, Show
from workbench.pictures import mosaic
from workbench.widgets import dialogs, style
from workbench.widgets.basics import button, column, label, row, set_role
from workbench.widgets.inputs import NumberField, Switch, word
from workbench.widgets.waiting import wait_for

_USUAL_SIDE = 16
_NOT_UNIQUE = (
    "These pieces may make the picture in more than one way, and Solve may be slow. "
    "For larger pieces, use Cut It Up in Design."
)
_TOO_LARGE = "This jigsaw can be played by hand, but it is too large for Solve."


def make(parent: QWidget, picture: Image) -> Product | None:
    dialog = PictureDialog(parent, picture)
    if not dialogs.run(dialog):
        return None
    size, seed = dialog.squares.value(), randrange(2**32)
    made = wait_for(parent, "Cutting", partial(making.cut_somehow, dialog.document, size, seed))
    if made is None:
        return None
    if validation.fault(made.document.puzzle):
        return Product(made.document, _TOO_LARGE)
    return Product(made.document, "" if made.is_unique else _NOT_UNIQUE)


class PictureDialog(QDialog):
    def __init__(self, parent: QWidget, picture: Image) -> None:
        super().__init__(parent)
        self.setWindowTitle("Make a Jigsaw from a Picture")
        self._picture = mosaic.working_copy(picture)
        self.preview = _Preview()
        self.columns = NumberField("Columns", 1, MAX_SIDE, partial(self._set_side, 0))
        self.rows = NumberField("Rows", 1, MAX_SIDE, partial(self._set_side, 1))
        self.holes = Switch("Transparent parts are &holes", lambda _: self._reduce())
        self.holes.setToolTip("Otherwise they are white")
        self.holes.setChecked(True)
        self.squares = piece_size_field()
        self._suggested = self.squares.value()
        self.squares.valueChanged.connect(self._advise)
        self.advice = label()
        self.go = button("Make Puzzle", self.accept, "primary")
        self.go.setDefault(True)
        form = QFormLayout(fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint)
        form.addRow("Size", row(self.columns, word("columns by"), self.rows, word("rows"), None))
        form.addRow("&Pieces of", self.squares)
        form.addRow("", self.holes)
        form.setRowVisible(self.holes, mosaic.has_clear_parts(self._picture))
        buttons = row(None, button("Cancel", self.reject), self.go)
        layout = column(self.preview, form, self.advice, buttons, spacing=12)
        layout.setStretch(0, 1)
        layout.setContentsMargins(18, 18, 18, 14)
        self.setLayout(layout)
        self.resize(560, 580)
        own = mosaic.own_size(self._picture, MAX_SIDE)
        self._set_size(own or mosaic.in_proportion(self._picture, _USUAL_SIDE))
        self.columns.setFocus()
        self.columns.selectAll()

    def _set_side(self, axis: int, cells: int) -> None:
        """The other side follows, as far as it can, so that the picture keeps its shape."""
        scale = cells / self._picture.size[axis]
        columns, rows = (max(1, min(round(side * scale), MAX_SIDE)) for side in self._picture.size)
        self._set_size((columns, rows))

    def _set_size(self, size: mosaic.Size) -> None:
        self.columns.put(size[0])
        self.rows.put(size[1])
        self._reduce()

    def _reduce(self) -> None:
        size, clear = (
            (self.columns.value(), self.rows.value()),
            HOLE if self.holes.isChecked() else "W",
        )
        self.document = document_of(
            Puzzle(board=mosaic.mosaic(self._picture, size, square_of, clear))
        )
        self.preview.show_document(self.document)
        if self.squares.value() == self._suggested:  # The user has not chosen another size.
            self._suggested = making.size_for(len(squares_in(self.document.puzzle.board)))
            self.squares.setValue(self._suggested)
        self._advise()

    def _advise(self) -> None:
        squares, size = squares_in(self.document.puzzle.board), self.squares.value()
        fault = making.cutting_fault(len(squares), size)
        colours = counted(len(set(squares.values())), "colour")
        pieces = counted(round(len(squares) / size), "piece")
        self.advice.setText(fault or f"{len(squares):,} cells in {colours} make about {pieces}.")
        set_role(self.advice, "bad" if fault else "muted")
        self.go.setEnabled(not fault)


class _Preview(QWidget):
    """The board as Design shows it."""

    def __init__(self) -> None:
        super().__init__()
        self._document: JigsawDocument | None = None
        self.setMinimumSize(240, 160)
        self.setAccessibleName("Preview of the jigsaw")

    def show_document(self, document: JigsawDocument) -> None:
        self._document = document
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._document is None:
            return
        frame = Frame(self._document, Show(tray=False), designing=True)
        board = grown(JigsawScene(frame).surface.rect, RIM)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(Camera.fitting(board, QRectF(self.rect())).transform)
            JigsawPainter(painter, frame, style.theme()).paint()
