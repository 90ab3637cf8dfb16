"""What is in view and how small it is, so that a large board costs no more than a screenful."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QStaticText

from solvers.board.geometry import Edge
from solvers.dominoes.board import board_of
from solvers.dominoes.model import Puzzle
from solvers.rules.groups import Cell
from workbench.painting import draw
from workbench.painting.draw import CELL, LEGIBLE_PIXELS

_MANY_CELLS = 400  # Up to so many are drawn in full however small, as in a thumbnail.
_FINE_PIXELS = 40  # From so many to a cell there are round corners, shadows and dots.
_MOST_FINE_VECTORS = 2000  # A vector picture of more cells is drawn plainly.
_MANY_NUMERALS = 150


@dataclass(frozen=True)
class Detail:
    rows: range
    columns: range
    pixels: float  # to a cell
    large: bool

    @property
    def fine(self) -> bool:
        return not self.large or self.pixels >= _FINE_PIXELS

    @property
    def legible(self) -> bool:
        return not self.large or self.pixels >= LEGIBLE_PIXELS

    def has(self, cell: Cell) -> bool:
        return cell[0] in self.rows and cell[1] in self.columns

    def edges(self, edges: Iterable[Edge]) -> list[Edge]:
        return [each for each in edges if self.has(each[0])]


def detail_of(painter: QPainter, puzzle: Puzzle) -> Detail:
    seen, cells = draw.visible(painter), len(board_of(puzzle).cells)
    return Detail(
        _span(seen.top(), seen.bottom(), puzzle.rows),
        _span(seen.left(), seen.right(), puzzle.columns),
        pixels_to_a_cell(painter, cells),
        cells > _MANY_CELLS,
    )


def pixels_to_a_cell(painter: QPainter, cells: int, scale: float = 1.0) -> float:
    """The size of a cell in pixels, which sets the detail.

    Vectors have room for any detail, but a huge board gets less, since Qt cannot be stopped
    while it packs a huge PDF page.
    """
    pixels = draw.zoom(painter) * CELL * scale
    return _FINE_PIXELS - 1 if math.isinf(pixels) and cells > _MOST_FINE_VECTORS else pixels


def numerals(
    painter: QPainter, spots: list[tuple[float, float, int]], size: int, colour: QColor
) -> None:
    """Paints numbers centred on (x, y). When they are many, each is laid out only once."""
    if len(spots) < _MANY_NUMERALS or math.isinf(draw.zoom(painter)):
        for x, y, number in spots:
            fitted = _fitted(size, number)
            draw.text(painter, QPointF(x, y), str(number), fitted, colour, bold=True)
        return
    places: dict[int, list[tuple[float, float]]] = {}
    for x, y, number in spots:
        places.setdefault(number, []).append((x, y))
    painter.setPen(colour)
    for number, points in places.items():
        fitted = _fitted(size, number)
        painter.setFont(draw.font(fitted, True))
        words = QStaticText(str(number))
        words.setTextFormat(Qt.TextFormat.PlainText)
        across = draw.text_width(str(number), fitted, True) / 2
        up = painter.fontMetrics().ascent() - fitted * 0.36
        for x, y in points:
            painter.drawStaticText(QPointF(x - across, y - up), words)


def _fitted(size: int, number: int) -> int:
    return size if number < 100 else round(size * 0.76)


def _span(start: float, end: float, count: int) -> range:
    """The rows or columns in view, and one before, where a domino that reaches in may begin."""
    return range(max(0, math.floor(start / CELL) - 1), min(count, math.ceil(end / CELL) + 1))
