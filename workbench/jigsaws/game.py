"""Jigsaws as a web page plays them."""

from PySide6.QtGui import QPainter

from solvers.core.checks import Check
from solvers.jigsaws.board import PieceKind
from solvers.jigsaws.checker import judge_of
from solvers.jigsaws.formulas import Inside
from solvers.jigsaws.model import COLOURS, PLAIN, Arrangement, Placement, value_of
from solvers.rules.groups import Cell
from solvers.rules.judging import Judge
from workbench.board.game import BoardGame
from workbench.board.painting import regions
from workbench.family.game import GamePiece, Judged, Squares, Tally, showing
from workbench.jigsaws.painting.body import brush_for, is_coloured
from workbench.jigsaws.painting.painter import JigsawPainter
from workbench.jigsaws.painting.scene import JigsawFrame, JigsawScene, pose_of
from workbench.painting import draw
from workbench.painting.theme import Theme


class JigsawGame(BoardGame[Placement]):
    def __init__(self, frame: JigsawFrame) -> None:
        super().__init__(scene := JigsawScene(frame))
        self._board, turning = scene.board, frame.document.puzzle.turning
        self._coloured = is_coloured(frame.document)
        self.turns, self.turns_over = turning != "none", turning == "flip"
        self.pieces = list(map(_piece, scene.board.kinds))

    def lying(self, placement: Placement) -> tuple[int | None, Squares]:
        kind = self._board.kind_of(placement)
        return self._board.kinds.index(kind) if kind else None, placement.shown

    def value(self, sign: str) -> int:
        return value_of(sign)

    def spoken(self, sign: str) -> str:
        return "plain" if sign == PLAIN else COLOURS[sign] if self._coloured else sign

    def about(self, cell: Cell) -> list[str]:
        sign = self._board.picture.get(cell) if self.frame.show.goal else None
        return [*([f"wants {self.spoken(sign)}"] if sign else []), *super().about(cell)]

    def own_check(self, check: Check) -> Judged:
        if check.about_pins:
            return super().own_check(check)
        return Judged(showing(self._board.picture, secret=not self.frame.show.goal))

    def tally(self, which: object) -> Tally:
        if isinstance(which, Inside):
            cells = frozenset(cell for cell in self.cells if cell in which.cells)
            return Tally(cells, frozenset([which.kind]))
        return super().tally(which)

    def judge(self, arrangement: Arrangement) -> Judge:
        return judge_of(self._board, arrangement)

    def layers(self, painter: QPainter, theme: Theme) -> JigsawPainter:
        return JigsawPainter(painter, self.frame, theme)

    def paint_over(self, painter: QPainter, theme: Theme) -> None:
        regions.borders(painter, self._scene.regions.values(), theme)
        super().paint_over(painter, theme)

    def paint_piece(self, painter: QPainter, squares: Squares, theme: Theme) -> None:
        placement = Placement.of(squares.items())
        with draw.posed(painter, pose_of(placement)):
            brush_for(self.frame, theme).piece(painter, placement.look)


def _piece(kind: PieceKind) -> GamePiece:
    look = kind.looks[0]
    letter = kind.name if look.squares.strip(PLAIN) else ""  # A plain piece has it written on it.
    return GamePiece(f"piece {kind.name}", look.shown, kind.least, kind.most, letter)
