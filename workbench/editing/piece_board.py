"""Pieces on square cells: what a family says of them, and where one can be put."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath

from solvers.board.motion import oriented
from solvers.core.document import Cell, Document, Marks, Placement, Puzzle
from solvers.core.errors import PuzzleError
from workbench.editing import pieces, snapping
from workbench.editing.editor import Editor
from workbench.editing.pieces import PieceInHand, ScenePiece
from workbench.painting import draw
from workbench.painting.draw import Pose
from workbench.painting.theme import Theme


class PieceBoard(Editor[Puzzle, Placement, Marks]):
    """The board's top left corner is the scene's origin. A family supplies the missing members."""

    length: int  # This is the number of cells in a straight piece.

    def shape_of(self, piece: ScenePiece) -> tuple[Cell, ...]:
        """The piece's squares as it lies flat, counted from its top left corner."""
        return tuple((0, column) for column in range(self.length))

    def ways(self) -> list[tuple[int, bool]]:
        """Each allowed way to turn a piece, as (quarter turns, flipped), slightest first."""
        return [(turns, False) for turns in (0, 1, 3, 2)]

    def board_size(self) -> tuple[int, int]:
        """The board's numbers of rows and columns."""
        raise NotImplementedError

    def piece_on(self, cell: Cell) -> ScenePiece | None:
        """The loose or pinned piece that covers a cell of the board."""
        raise NotImplementedError

    def tray_pieces(self) -> list[ScenePiece]:
        """The pieces now in the tray, in order."""
        raise NotImplementedError

    def paint_piece(self, painter: QPainter, key: Any, theme: Theme) -> None:
        """Paint the piece lying flat at board size, centred on the origin."""
        raise NotImplementedError

    def laid(
        self, piece: ScenePiece, cells: tuple[Cell, ...]
    ) -> Document[Puzzle, Placement, Marks]:
        """The document with the piece moved or swapped to `cells`; `PuzzleError` says why not."""
        raise NotImplementedError

    def taken_back(self, piece: ScenePiece) -> Document[Puzzle, Placement, Marks]:
        raise NotImplementedError

    def pin_toggled(self, piece: ScenePiece) -> Document[Puzzle, Placement, Marks]:
        raise NotImplementedError

    def aim(self, piece: ScenePiece, cells: tuple[Cell, ...], pointed: Cell) -> tuple[Cell, ...]:
        """Where a piece held over `cells` is meant to go, given the cell under the pointer."""
        return cells

    def piece_at(self, point: QPointF) -> ScenePiece | None:
        if snapping.is_on_board(cell := draw.cell_at(point), self.board_size()):
            return self.piece_on(cell)
        tray = self.tray_pieces()
        return next((p for p in tray if self.outline(p).boundingRect().contains(point)), None)

    def outline(self, piece: ScenePiece) -> QPainterPath:
        return pieces.outline(self.shape_of(piece), piece.pose)

    def fit_by_turning(self, hand: PieceInHand) -> tuple[Cell, ...] | None:
        """The nearest place over the pointed cell for the piece turned, if only that fits."""
        pointed, size = draw.cell_at(hand.centre - hand.grip), self.board_size()
        held = hand.lying(self.shape_of(hand.piece))
        for way in self.ways():
            for cells in snapping.covering(pointed, hand.centre, oriented(held, *way), size):
                laid = partial(self.laid, hand.piece, cells)
                if self.is_free(hand.piece, cells) and is_legal(laid):
                    return cells if any(way) else None
        return None

    def is_free(self, piece: ScenePiece, cells: tuple[Cell, ...]) -> bool:
        return not any(self.piece_on(cell) for cell in set(cells) - set(piece.cells))

    def paint_lifted(self, painter: QPainter, piece: ScenePiece, pose: Pose, theme: Theme) -> None:
        below = replace(pose, x=pose.x + 3, y=pose.y + 6)
        painter.fillPath(pieces.outline(self.shape_of(piece), below, 2), theme.shadow)
        with draw.posed(painter, pose):
            self.paint_piece(painter, piece.key, theme)


def is_legal(edit: Callable[[], object]) -> bool:
    try:
        edit()
    except PuzzleError:
        return False
    return True
