"""One piece, drawn as a thing that could be picked up."""

import math
import threading
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from solvers.board.geometry import connected, inner_edges
from solvers.jigsaws.board import JigsawBoard, board_of
from solvers.jigsaws.model import PLAIN, JigsawDocument, Placement, colour_letter
from solvers.rules.groups import Cell
from workbench.painting import draw, shapes
from workbench.painting.draw import CELL, LEGIBLE_PIXELS
from workbench.painting.frame import AnyFrame
from workbench.painting.theme import Theme, faded, mixed

_INSET = 1.6
_MOST_TRIED = 30  # squares of each part, in looking for the nearest two
_PAINTS = {
    "R": "#d8433b",
    "O": "#f0922e",
    "Y": "#f4d43f",
    "G": "#3d9b52",
    "U": "#3a76d6",
    "P": "#8a55c9",
}
_GREY = QColor("#8c8c8c")
_GOLDEN = 0.381966  # With this step round the colour circle, no tint ever comes back.
_SHADES = ((0.65, 0.74), (0.7, 0.87), (0.32, 0.63))  # saturation and lightness


class Brush:
    """How the squares of one document look."""

    def __init__(self, document: JigsawDocument, theme: Theme, named: bool = True) -> None:
        # On white paper a loose piece has a dark outline, and its white is a little grey.
        self.on_paper = theme.paper == theme.ivory
        self.turning = False  # A turning piece's signs stay upright, or a 6 would pass for a 9.
        self.board: JigsawBoard = board_of(document.puzzle)
        self.theme, self._named = theme, named
        self.coloured = is_coloured(document)

    def fill(self, square: str) -> QColor | None:
        """The colour that fills a square; None if it is not shown by a colour of its own."""
        if not self.coloured or square in (PLAIN, "W"):
            return None
        if square == "B":
            return self.theme.pip
        return None if self.theme.saves_ink else paint_of(square, self.theme)

    def sign(self, painter: QPainter, at: QPointF, square: str, ink: QColor) -> None:
        """Writes a square's digit or letter. Colours but black and white have letters too."""
        if square != PLAIN and not (self.coloured and square in "BW"):
            small = self.fill(square) is not None
            letter = colour_letter(square) if self.coloured else square
            self._write(painter, at, letter, 22 if small else 30, faded(ink, 0.7) if small else ink)

    def piece(
        self, painter: QPainter, look: Placement, shaded: bool = False, loose: bool = False
    ) -> None:
        """Paints a piece lying as in `look`, centred on the origin."""
        theme, kind = self.theme, self.board.kind_of(look)
        plain = not look.squares.strip(PLAIN)
        ground = theme.given if shaded else theme.ivory
        if plain and kind and not theme.saves_ink:
            place = kind.pieces[0]
            tint = QColor.fromHslF((0.58 + place * _GOLDEN) % 1, *_SHADES[place // 4 % 3])
            ground = mixed(tint, theme.pip, 0.22 if shaded else 0.0)
        elif self.on_paper and loose and not shaded:
            ground = mixed(ground, theme.pip, 0.07)
        outline = _outline(look.cells, threading.get_ident())
        with draw.saved(painter):
            painter.translate(-draw.cell_rect(*look.cells).center())
            painter.fillPath(outline, ground)
            for cell, square in look.shown.items():
                if (colour := self.fill(square)) is not None:
                    painter.fillRect(_square(cell, look.cells), colour)
            if draw.zoom(painter) * CELL >= LEGIBLE_PIXELS:
                self._details(painter, look, kind.name if plain and kind and self._named else "")
            # Beside black squares a dark edge would be lost.
            black = self.coloured and "B" in self.board.signs
            edge = draw.pen(mixed(theme.edge, theme.pip, 0.55), 2.2)
            if black and not (self.on_paper and loose):
                edge = draw.pen(_GREY, 1.7)
            painter.strokePath(outline, edge)
            for tie in _ties(look.cells):
                shapes.stroke(painter, [tie], draw.pen(edge.color(), 2.5))
                for end in (tie.p1(), tie.p2()):
                    painter.fillPath(_knob(end), edge.color())

    def _details(self, painter: QPainter, look: Placement, name: str) -> None:
        theme, shown = self.theme, look.shown
        inner = [shapes.border(edge, CELL - 8) for edge in inner_edges(look.cells)]
        shapes.stroke(painter, inner, draw.pen(QColor(120, 120, 120, 70), 1))
        for cell, square in shown.items():
            self.sign(painter, shapes.centre(cell), square, theme.pip)
        for part in connected(look.cells) if name else ():
            self._write(
                painter,
                shapes.centre(part[0]),
                name,
                22,
                faded(theme.pip, 0.85 if self.on_paper else 0.62),
            )

    def _write(self, painter: QPainter, at: QPointF, words: str, size: int, ink: QColor) -> None:
        with draw.saved(painter):
            if self.turning:
                place = painter.worldTransform()
                scale, at = abs(place.determinant()) ** 0.5, place.map(at)
                painter.setWorldTransform(QTransform.fromScale(scale, scale))
                at /= scale
            draw.text(painter, at, words, size, ink, bold=True, most=CELL - 14)


def is_coloured(document: JigsawDocument) -> bool:
    """Whether the squares are shown as colours, and not as the letters that they are saved as."""
    return board_of(document.puzzle).has_colours and not document.marks.letters


def brush_for(frame: AnyFrame, theme: Theme) -> Brush:
    """The brush of a frame. A figure in colour names its pieces only if there is a reason to."""
    show, board = frame.show, board_of(frame.document.puzzle)
    named = show.labels or not show.figure or theme.saves_ink or board.has_usual_names
    return Brush(frame.document, theme, named)


def paint_of(letter: str, theme: Theme) -> QColor:
    """The colour that a letter names."""
    return {"B": theme.pip, "W": theme.ivory}.get(letter) or QColor(_PAINTS[letter])


@lru_cache(maxsize=1024)
def _outline(cells: tuple[Cell, ...], thread: int) -> QPainterPath:
    """A piece's outline, cached for each thread because drawing a path changes it."""
    return shapes.outline(frozenset(cells), _INSET, 4)


@lru_cache(maxsize=1024)
def _ties(cells: tuple[Cell, ...]) -> list[QLineF]:
    """Rods that hold the parts of a piece together. They keep clear of the middles of squares."""
    (joined, *parts), ties = connected(cells), []
    for part in parts:
        pairs = ((one, other) for one in joined[-_MOST_TRIED:] for other in part[:_MOST_TRIED])
        rod = QLineF(*map(shapes.centre, min(pairs, key=lambda pair: math.dist(*pair))))
        along = (rod.p2() - rod.p1()) / rod.length()
        slanting = along.x() and along.y()
        inset = along * CELL * (0.42 if slanting else 0.3)
        aside = QPointF() if slanting else QPointF(along.y(), along.x()) * CELL * 0.33
        ties.append(QLineF(rod.p1() + inset + aside, rod.p2() - inset + aside))
        joined += part
    return ties


def _knob(at: QPointF) -> QPainterPath:
    """The end of a tie. It is square, so that it does not pass for a pip."""
    path = QPainterPath()
    path.addRect(QRectF(at - QPointF(3.5, 3.5), at + QPointF(3.5, 3.5)))
    return path


def _square(cell: Cell, cells: tuple[Cell, ...]) -> QRectF:
    """A square's rectangle, reaching a little into its piece's others so that no hairline shows."""
    row, column = cell
    sides = ((row, column - 1), (row - 1, column), (row, column + 1), (row + 1, column))
    left, top, right, bottom = (-0.3 if side in cells else _INSET for side in sides)
    return draw.cell_rect(cell).adjusted(left, top, -right, -bottom)
