"""What the next square is painted with: nothing, a colour, a digit or a letter."""

from functools import partial

from PySide6.QtCore import QRectF, QRegularExpression, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QToolButton, QWidget

from solvers.jigsaws.model import COLOURS, PLAIN, colour_letter
from workbench.jigsaws.editing.designer import JigsawDesigner
from workbench.jigsaws.painting.body import paint_of
from workbench.painting import draw
from workbench.painting.theme import LIGHT
from workbench.widgets.basics import row


class BrushRow(QWidget):
    def __init__(self, designer: JigsawDesigner) -> None:
        super().__init__()
        self._designer = designer
        self.swatches: dict[str, QToolButton] = {}
        for square, name in {PLAIN: "plain", **COLOURS}.items():
            swatch = self.swatches[square] = QToolButton()
            swatch.setCheckable(True)
            swatch.setIcon(_icon(square))
            swatch.setToolTip(name.title())
            swatch.setAccessibleName(f"Paint in {name}")
            swatch.setFixedSize(26, 26)
            swatch.clicked.connect(partial(self._dip, square))
        self.sign = QLineEdit(placeholderText="A, 7")
        self.sign.setAccessibleName("Paint a digit or letter")
        self.sign.setToolTip("Type a digit or a letter to paint with")
        self.sign.setValidator(
            QRegularExpressionValidator(QRegularExpression("[0-9A-Za-z]*"), self)
        )
        self.sign.textEdited.connect(lambda text: designer.dip(text[-1:].upper() or PLAIN, True))
        self.setLayout(row(*self.swatches.values(), self.sign, spacing=1))
        designer.chosen.connect(self._refresh)
        self._refresh()

    def _dip(self, square: str, _: bool = False) -> None:
        self._designer.dip(square, as_letter=False)

    def _refresh(self) -> None:
        square = self._designer.square
        typed = self._designer.as_letter and square != PLAIN
        self.sign.setText(square if typed else "")
        for each, swatch in self.swatches.items():
            swatch.setChecked(each == square and not typed)


def _icon(square: str) -> QIcon:
    pixmap, rect = QPixmap(36, 36), QRectF(2, 2, 32, 32)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fill = None if square == PLAIN else paint_of(square, LIGHT)
        draw.rounded(painter, rect, 6, fill, draw.pen(LIGHT.edge, 2))
        if square == PLAIN:
            painter.drawLine(rect.bottomLeft(), rect.topRight())
        else:
            ink = LIGHT.ivory if square == "B" else LIGHT.pip
            draw.text(painter, rect.center(), colour_letter(square), 20, ink, bold=True)
    return QIcon(pixmap)
