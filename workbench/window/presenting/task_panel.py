"""The statement, rules and question of a slide: above the board if short, or else beside it."""

from dataclasses import replace

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from workbench.export.figures.words import TextBlock, brief_words
from workbench.family.brief import Brief
from workbench.widgets import style

_MOST_ABOVE = 0.2  # Words that need more of the screen's height go beside the board.
_WIDTHS = (0.3, 0.38, 0.5)  # These shares of the screen's width are tried for them there.
_SHRINKING = (1.0, 0.9, 0.8, 0.7)
_SMALLEST = 9  # pixels


class TaskPanel(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.brief = Brief()
        self.block = TextBlock([], 1)
        self.beside = False
        self._margin = 0

    def fit(self, brief: Brief, screen: QSize, top: int, bottom: int, unit: int) -> None:
        """Lay the words out between the bands that are `top` and `bottom` high."""
        self.brief, self._margin = brief, unit
        self.block = self._set(unit, screen.width() - 4 * unit, centred=not brief.rules)
        self.beside = self.block.height > screen.height() * _MOST_ABOVE
        if not self.beside:
            self.setGeometry(QRect(0, top, screen.width(), round(self.block.height)))
        else:
            high = screen.height() - top - bottom
            ways = [(share, round(unit * scale)) for share in _WIDTHS for scale in _SHRINKING]
            ways += ((_WIDTHS[-1], size) for size in range(ways[-1][1] - 1, _SMALLEST - 1, -1))
            for share, size in ways:
                self.block = self._set(size, screen.width() * share - unit, centred=False)
                if self.block.height <= high:
                    break
            self.setGeometry(QRect(0, top, round(screen.width() * share), high))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, block = style.theme(), self.block
        left = self._margin if self.beside else (self.width() - block.used) / 2
        top = max(0, (self.height() - block.height) / 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), theme.paper)
            block.paint(painter, QRectF(left, top, block.used, 0), theme)

    def _set(self, size: int, width: float, centred: bool) -> TextBlock:
        grown = size / 16
        paragraphs = [
            replace(each, size=size, before=each.before * grown, after=each.after * grown)
            for each in brief_words(self.brief)
        ]
        return TextBlock(paragraphs, width, centred)
