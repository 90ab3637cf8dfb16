"""Squared paper on which one piece is drawn, by mouse or by keyboard."""

from itertools import product

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from solvers.board.geometry import corner_of, extent
from solvers.board.model import HOLE
from solvers.jigsaws import edits
from solvers.jigsaws.model import Piece, Placement, rows_of, squares_in
from solvers.rules.groups import Cell
from workbench.editing.piece_editor import ARROWS, CONFIRM_KEYS
from workbench.jigsaws.editing.designer import JigsawDesigner, sign_typed
from workbench.jigsaws.painting.body import Brush
from workbench.jigsaws.painting.scene import pose_of
from workbench.painting import draw
from workbench.painting.draw import CELL
from workbench.widgets import style

_HEIGHT = 156
_FEWEST_ROWS = 6


class PiecePad(QWidget):
    """The pad for drawing a piece. It remembers where the piece lies, since no margin is saved."""

    def __init__(self, designer: JigsawDesigner) -> None:
        super().__init__()
        self._designer, self._desk = designer, designer.jigsaw
        self._squares: dict[Cell, str] = {}
        self._shown: object = None  # the piece's place in the list, and its rows
        self._rows = _FEWEST_ROWS
        self._cursor: Cell = (1, 1)
        self._stroke: str | None = None  # what the drag under way paints
        self._strokes = 0
        self.setFixedHeight(_HEIGHT)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setAccessibleName("Squares of the piece")
        self.setToolTip(
            "Click or drag to draw squares, and again to rub them out. Or type digits and letters."
        )

    def follow(self) -> None:
        index = self._designer.drawn
        rows = () if index is None else self._desk.document.puzzle.pieces[index].rows
        if self._shown != (index, rows):
            self._shown = index, rows
            self._squares = {(r + 1, c + 1): sign for (r, c), sign in squares_in(rows).items()}
            self._make_room()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = style.theme()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self._scale, self._scale)
            for cell in product(range(self._rows), range(self._columns)):
                draw.rounded(painter, draw.cell_rect(cell, inset=3), 8, theme.slot)
            if self._squares:
                piece = Placement.of(self._squares.items())
                with draw.posed(painter, pose_of(piece)):
                    Brush(self._desk.document, theme).piece(painter, piece.look)
            if self.hasFocus() and self._stroke is None:
                ring = draw.pen(theme.accent, 5)
                draw.rounded(painter, draw.cell_rect(self._cursor, inset=3), 8, outline=ring)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._begin(self._cell(event.position()), event.button() == Qt.MouseButton.RightButton)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._paint(self._cell(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._end()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            down, right = ARROWS[event.key()]
            self._cursor = self._inside((self._cursor[0] + down, self._cursor[1] + right))
            self.update()
        elif event.key() in CONFIRM_KEYS:
            self._begin(self._cursor, erase=False)
            self._end()
        elif sign := sign_typed(event):
            self._designer.dip(sign, as_letter=True)
            self._stroke, self._strokes = sign, self._strokes + 1
            self._paint(self._cursor)
            self._end()
            self._cursor = self._inside((self._cursor[0], self._cursor[1] + 1))
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        """Keeps a typed letter for the pad, so that it does not choose the tool with that key."""
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and sign_typed(event):
            event.accept()
            return True
        return super().event(event)

    @property
    def _scale(self) -> float:
        return _HEIGHT / self._rows / CELL

    @property
    def _columns(self) -> int:
        return max(1, self.width() * self._rows // _HEIGHT)

    def _cell(self, pixel: QPointF) -> Cell:
        return self._inside(draw.cell_at(pixel / self._scale))

    def _inside(self, cell: Cell) -> Cell:
        return max(0, min(cell[0], self._rows - 1)), max(0, min(cell[1], self._columns - 1))

    def _begin(self, cell: Cell, erase: bool) -> None:
        square = self._designer.square
        self._stroke = HOLE if erase or self._squares.get(cell) == square else square
        self._strokes += 1
        self._paint(cell)

    def _paint(self, cell: Cell) -> None:
        document, index = self._desk.document, self._designer.drawn or 0
        self._cursor = cell
        if self._stroke is None or self._squares.get(cell, HOLE) == self._stroke:
            return
        squares = {c: s for c, s in {**self._squares, cell: self._stroke}.items() if s != HOLE}
        rows = rows_of(Placement.of(squares.items()).look.shown) if squares else ()
        pieces = document.puzzle.pieces
        piece = replace(pieces[index], rows=rows) if pieces else Piece(rows)
        self._squares, self._shown = squares, (index, rows)
        self._desk.attempt(
            "Draw Piece",
            lambda: self._designer.inked(edits.splice_pieces(document, index, piece)),
            merge=f"draw piece {self._strokes}",
        )
        self.follow()

    def _end(self) -> None:
        self._stroke = None
        self._make_room()
        self.update()

    def _make_room(self) -> None:
        """Leaves a free square below and on the right, and moves the piece off the top and left."""
        top, left = corner_of([*self._squares, (1, 1)])
        self._squares = {(r + 1 - top, c + 1 - left): s for (r, c), s in self._squares.items()}
        self._cursor = self._cursor[0] + 1 - top, self._cursor[1] + 1 - left
        high, wide = extent([*self._squares, (0, 0)])
        self._rows = max(_FEWEST_ROWS, high + 1, -(-(wide + 1) * _HEIGHT // max(self.width(), 280)))
