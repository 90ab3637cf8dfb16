"""A jigsaw as the simple reasoner sees it."""

from collections.abc import Sequence

from solvers.board.geometry import is_in_parts
from solvers.board.simple_reasons import MOST_LISTED, Gaps, Pieces, Stock, Way
from solvers.core.checks import Check
from solvers.core.control import Control
from solvers.jigsaws import checker
from solvers.jigsaws.board import board_of
from solvers.jigsaws.fitting import Fitting
from solvers.jigsaws.model import Arrangement, Placement, Puzzle


class JigsawPieces(Pieces[Placement]):
    noun = "piece"

    def __init__(self, puzzle: Puzzle, control: Control) -> None:
        self._puzzle, self._control = puzzle, control
        self.proviso = " with the right squares" if board_of(puzzle).picture else ""

    def gaps(self, laid: Arrangement) -> Gaps[Placement] | None:
        fitting = Fitting(self._puzzle, laid)
        if sum(map(fitting.count, fitting.corners)) > MOST_LISTED:
            return None
        pieces = {
            f"piece {kind.name}": Stock(kind.size, fitting.least(kind), fitting.most(kind))
            for kind in fitting.corners
        }
        options = fitting.options(self._control)
        ways = [Way(f"piece {kind.name}", each, each.cells) for kind, each in options]
        board = fitting.board
        in_one_part = not any(is_in_parts(kind.looks[0].cells) for kind in fitting.corners)
        return Gaps(fitting.needed, pieces, ways, in_one_part and not board.may_be_empty)

    def checks(self, laid: Arrangement) -> Sequence[Check]:
        return checker.check(self._puzzle, laid) if self._puzzle.rules else ()
