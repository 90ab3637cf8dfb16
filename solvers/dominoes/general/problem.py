"""A domino puzzle as the shared engine sees it."""

from collections.abc import Iterable
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING

from solvers.core.control import Control
from solvers.core.document import Cell as AnyCell
from solvers.dominoes.board import DominoBoard
from solvers.dominoes.general.cover_options import cover_options_of
from solvers.dominoes.judging import DominoJudge
from solvers.dominoes.layout import IndexedLayout
from solvers.dominoes.model import Arrangement
from solvers.dominoes.pieces import Cell, Placement
from solvers.search.cover_options import CoverOptions
from solvers.search.symmetry import Symmetry, flat_symmetries

if TYPE_CHECKING:
    from solvers.search.rounds import Rounds


class DominoProblem:
    moves = "turns and mirror images"

    def __init__(self, board: DominoBoard) -> None:
        self.board, self.rules, self.pins = board, board.rules, board.puzzle.pins
        self.pieces, self.up_to_symmetry = len(board.cells) // 2, board.puzzle.up_to_symmetry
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

    def cover_options(self, control: Control) -> CoverOptions[Placement]:
        return cover_options_of(self.board, control)

    def symmetries(self) -> list[Symmetry[Placement]]:
        return [Symmetry(move, partial(_carry, move)) for move in flat_symmetries(self.board.cells)]

    def loose(self, placements: Iterable[Placement]) -> Arrangement:
        return tuple(sorted(set(placements).difference(self.pins), key=attrgetter("cells")))


def _carry(move: dict[AnyCell, Cell], placement: Placement) -> Placement:
    return Placement(placement.pips, (move[placement.cells[0]], move[placement.cells[1]]))
