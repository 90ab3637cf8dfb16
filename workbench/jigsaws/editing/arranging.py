"""Arrange mode: the shared handling of pieces, with turning over."""

from functools import partial
from typing import Any, TypeAlias

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from solvers.board.geometry import corner_of, shifted
from solvers.board.motion import oriented
from solvers.core.document import Cell
from solvers.jigsaws import moves
from solvers.jigsaws.model import WAYS, JigsawDocument, Marks, Placement, Puzzle
from workbench.desk.desk import Desk
from workbench.desk.mode import Mode
from workbench.editing.piece_editor import PieceEditor
from workbench.editing.pieces import ScenePiece
from workbench.jigsaws.painting.body import Brush
from workbench.jigsaws.painting.scene import JigsawScene, pose_of
from workbench.jigsaws.painting.tray import left_over
from workbench.painting import draw
from workbench.painting.theme import Theme

JigsawDesk: TypeAlias = Desk[Puzzle, Placement, Marks]


class JigsawArranger(PieceEditor[Puzzle, Placement, Marks]):
    """The hand that lays pieces. A piece's key is its look: as it lies, or as it is listed."""

    def __init__(self, desk: JigsawDesk) -> None:
        super().__init__(desk)
        self._flip = self.add_command("Turn Piece &Over", partial(self.turn, 0, True), "F")
        self.commands.insert(1, self.commands.pop())
        self._owners: tuple[object, dict[Cell, Placement]] = (None, {})
        desk.mode_changed.connect(self._enable_flip)
        self._enable_flip()

    def board_size(self) -> tuple[int, int]:
        return self.desk.document.puzzle.rows, self.desk.document.puzzle.columns

    def shape_of(self, piece: ScenePiece) -> tuple[Cell, ...]:
        return _look(piece).cells

    def ways(self) -> list[tuple[int, bool]]:
        return WAYS[self.desk.document.puzzle.turning]

    def piece_on(self, cell: Cell) -> ScenePiece | None:
        document = self.desk.document
        pins = document.puzzle.pins
        if self._owners[0] is not document:
            laid = pins + document.arrangement
            self._owners = document, {at: each for each in laid for at in each.cells}
        there = self._owners[1].get(cell)
        if there is None:
            return None
        return ScenePiece(there.look, pose_of(there), there.cells, there, there in pins)

    def tray_pieces(self) -> list[ScenePiece]:
        scene = JigsawScene(self.desk.frame())
        tray, looks, left = scene.tray, scene.board.looks, left_over(scene.board, scene.laid)
        if tray is None:
            return []
        return [ScenePiece(looks[i], tray.pose(i)) for i in tray.places if looks[i] and left[i]]

    def piece_at(self, point: QPointF) -> ScenePiece | None:
        """The piece at a point, found without making the outline of every piece in the tray."""
        tray = JigsawScene(self.desk.frame()).tray
        if tray is None or (index := tray.index_at(point)) is None:
            return self.piece_on(draw.cell_at(point))
        return next((each for each in self.tray_pieces() if each.pose == tray.pose(index)), None)

    def paint_piece(self, painter: QPainter, key: Any, theme: Theme) -> None:
        painter.setClipping(False)  # A piece goes over the tags, which outlines keep clear of.
        brush = Brush(self.desk.document, theme)
        brush.turning = True
        brush.piece(painter, key)

    def aim(self, piece: ScenePiece, cells: tuple[Cell, ...], pointed: Cell) -> tuple[Cell, ...]:
        """The cells to land on. Over a loose piece of the same outline, they are its cells."""
        other = None if self.by_keyboard else self.piece_on(pointed)
        if other is None or other.pinned or other.placement == piece.placement:
            return cells
        turned = (shifted(oriented(cells, *way), *corner_of(other.cells)) for way in self.ways())
        return next((each for each in turned if set(each) == set(other.cells)), cells)

    def laid(self, piece: ScenePiece, cells: tuple[Cell, ...]) -> JigsawDocument:
        squares = zip(shifted(cells, 0, 0), _look(piece).squares, strict=True)
        return moves.lay(self.desk.document, Placement.of(squares), piece.placement)

    def taken_back(self, piece: ScenePiece) -> JigsawDocument:
        return moves.lift(self.desk.document, piece.placement)

    def pin_toggled(self, piece: ScenePiece) -> JigsawDocument:
        return moves.toggle_pin(self.desk.document, piece.placement)

    def tip(self) -> str:
        turning = self.desk.document.puzzle.turning
        if turning == "none":
            return "Drag pieces to the board, or use arrows and Enter. Here they may not be turned."
        return f"{super().tip()} F turns over." if turning == "flip" else super().tip()

    def _enable_flip(self) -> None:
        self._flip.setEnabled(self.desk.mode is Mode.ARRANGE)


def _look(piece: ScenePiece) -> Placement:
    assert isinstance(piece.key, Placement)
    return piece.key
