"""A puzzle as one CP-SAT model: the tiling, and every rule on it."""

from solvers.core.control import Control
from solvers.dominoes.board import Board
from solvers.dominoes.general.joints import pair_up
from solvers.dominoes.general.tiling import Tiling
from solvers.dominoes.model import Arrangement
from solvers.dominoes.pieces import Placement
from solvers.rules.encoding.encoder import Encoder
from solvers.rules.expressions import equals
from solvers.search.rounds import Rounds


class Problem(Rounds[Placement]):
    def __init__(
        self, board: Board, control: Control, laid: Arrangement = (), value: int | None = None
    ) -> None:
        """Layouts that include `laid` and, if there is an objective, give it `value`."""
        self.tiling = Tiling(board, board.puzzle.pins + laid, control)
        super().__init__(self.tiling.model, self.tiling)
        self.encoder = Encoder(self.model, self.tiling)
        self.encoder.require(*board.rules.truths.values())
        pair_up(self.tiling, board.rules.truths.values())
        if board.rules.objective is not None and value is not None:
            self.encoder.require(equals(board.rules.objective.score(board), value))
