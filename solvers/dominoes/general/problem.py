"""A domino puzzle as the shared engine sees it."""

from typing import TYPE_CHECKING

from solvers.board.problem import FlatProblem
from solvers.core.control import Control
from solvers.dominoes.board import DominoBoard
from solvers.dominoes.general.cover_options import cover_options_of
from solvers.dominoes.judging import DominoJudge
from solvers.dominoes.layout import IndexedLayout
from solvers.dominoes.model import Arrangement
from solvers.dominoes.pieces import Placement
from solvers.dominoes.region_puzzles import backtracking
from solvers.search.cover_options import CoverOptions
from solvers.search.listing import Listing

if TYPE_CHECKING:
    from solvers.search.rounds import Rounds


class DominoProblem(FlatProblem[Placement]):
    def __init__(self, board: DominoBoard) -> None:
        super().__init__(board, board.puzzle.pins)
        self.board, self.pieces = board, len(board.cells) // 2
        known = set(board.givens).union(*(pin.cells for pin in self.pins))
        ways = [sum(1 + (high != low) for high, low in board.stock), len(board.values), 1]
        self.options = sum(ways[(one in known) + (other in known)] for one, other in board.edges)

    def judge(self, layout: Arrangement) -> DominoJudge:
        return DominoJudge(IndexedLayout(self.board, layout))

    def rounds(self, control: Control, laid: Arrangement = ()) -> "Rounds[Placement]":
        from solvers.dominoes.general.joints import pair_up
        from solvers.dominoes.general.tiling import Tiling
        from solvers.rules.encoding.encoder import Encoder
        from solvers.search.rounds import Rounds

        tiling = Tiling(self.board, self.pins + laid, control)
        rounds = Rounds(tiling.model, tiling, Encoder(tiling.model, tiling))
        rounds.encoder.require(*self.rules.truths.values())
        pair_up(tiling, rounds.encoder, self.rules.truths.values())
        return rounds

    def listing(self, control: Control, laid: Arrangement = ()) -> Listing[Arrangement] | None:
        return backtracking.listing(self.board, laid, control)

    def cover_options(self, control: Control) -> CoverOptions[Placement]:
        return cover_options_of(self.board, control)
