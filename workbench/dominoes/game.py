"""Dominoes as a web page plays them."""

from collections import defaultdict

from PySide6.QtGui import QPainter

from solvers.dominoes.judging import judge_of
from solvers.dominoes.layout import layout_of
from solvers.dominoes.model import Arrangement
from solvers.dominoes.number_grids.convert import is_number_grid
from solvers.dominoes.piece_counts import Inside, LyingFlat, OnEdge, Strays
from solvers.dominoes.pieces import Placement, domino_name
from solvers.rules.groups import Cell
from solvers.rules.judging import Judge
from workbench.board.game import BoardGame
from workbench.dominoes.painting import faces
from workbench.dominoes.painting.painter import DominoPainter
from workbench.dominoes.painting.scene import DominoFrame, DominoScene
from workbench.family.game import GamePiece, Squares, Tally
from workbench.painting import draw
from workbench.painting.theme import Theme


class DominoGame(BoardGame[Placement]):
    def __init__(self, frame: DominoFrame) -> None:
        super().__init__(scene := DominoScene(frame))
        board, puzzle = scene.plan.board, frame.document.puzzle
        self._board, self._look = board, scene.look
        self._numbers = {piece: number for number, piece in enumerate(board.stock)}
        self.pieces = [
            GamePiece(
                f"domino {domino_name(piece)}",
                {(0, 0): str(piece[0]), (0, 1): str(piece[1])},
                copies if puzzle.use_all else 0,
                copies,
            )
            for piece, copies in board.stock.items()
        ]
        self.joins_cells = is_number_grid(puzzle)
        self._given_signs = {cell: str(pip) for cell, pip in board.givens.items()}
        join_of = {cell: join for join in puzzle.joins for cell in join}
        self._edges = {at for at in board.edges if all(join_of.get(c, at) == at for c in at)}
        self._sides: dict[Cell, list[str]] = defaultdict(list)
        for words, edges in ("wall", puzzle.walls), ("joined to the cell", puzzle.joins):
            for one, other in edges:
                ways = ("on the right", "on the left") if one[0] == other[0] else ("below", "above")
                self._sides[one].append(f"{words} {ways[0]}")
                self._sides[other].append(f"{words} {ways[1]}")

    def lying(self, placement: Placement) -> tuple[int | None, Squares]:
        squares = dict(zip(placement.cells, map(str, placement.pips), strict=True))
        return self._numbers.get(placement.domino), squares

    def allows(self, cells: tuple[Cell, ...], signs: tuple[str, ...]) -> bool:
        (one, other), (first, second), given = cells, signs, self._given_signs.get
        return (
            given(one, first) == first and given(other, second) == second and cells in self._edges
        )

    def given(self, cell: Cell) -> int | None:
        return self._board.givens.get(cell)

    def value(self, sign: str) -> int:
        return int(sign)

    def about(self, cell: Cell) -> list[str]:
        given = [] if self.given(cell) is None else [f"given {self.given(cell)}"]
        return [*given, *super().about(cell), *self._sides[cell]]

    def tally(self, which: object) -> Tally:
        match which:
            case OnEdge(edge):
                return Tally(frozenset(edge))
            case Inside(piece, sites):
                return Tally(self._cells(sites), frozenset([self._numbers[piece]]))
            case Strays(pieces, sites):
                numbers = frozenset(self._numbers[each] for each in pieces if each in self._numbers)
                return Tally(self._cells(sites), numbers, outside=True)
            case LyingFlat():
                return Tally(frozenset(self.cells), flat_only=True)
        return super().tally(which)

    def judge(self, arrangement: Arrangement) -> Judge:
        return judge_of(layout_of(self._board.puzzle, arrangement))

    def layers(self, painter: QPainter, theme: Theme) -> DominoPainter:
        return DominoPainter(painter, self.frame, theme)

    def paint_piece(self, painter: QPainter, squares: Squares, theme: Theme) -> None:
        first, second = map(int, squares.values())
        faces.domino(painter, draw.pose_on(tuple(squares)), (first, second), self._look, theme)

    def _cells(self, sites: frozenset[tuple[int, ...]]) -> frozenset[Cell]:
        """The sites that are on the board, since the others stand for the tray."""
        return frozenset(cell for cell in self.cells if cell in sites)
