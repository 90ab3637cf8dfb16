"""Any domino puzzle as the simple reasoner sees it."""

from collections.abc import Sequence

from solvers.board.simple_reasons import MOST_LISTED, Gaps, Pieces, Stock, Way
from solvers.core.checks import Check
from solvers.dominoes import checker
from solvers.dominoes.board import edge_options
from solvers.dominoes.layout import layout_of
from solvers.dominoes.model import Arrangement, Puzzle
from solvers.dominoes.pieces import Placement, domino, domino_name


class DominoPieces(Pieces[Placement]):
    noun = "domino"

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle

    def gaps(self, laid: Arrangement) -> Gaps[Placement] | None:
        layout = layout_of(self._puzzle, laid)
        board, left = layout.board, layout.board.stock - layout.used
        if len(board.edges) > MOST_LISTED:
            return None
        names, ways = {piece: domino_name(piece) for piece in left}, list[Way[Placement]]()
        for at, pairs in edge_options(board, layout.placed):
            if layout.shown.keys().isdisjoint(at):
                loose = (pips for pips in pairs if domino(*pips) in left)
                ways += [Way(names[domino(*pips)], Placement(pips, at), at) for pips in loose]
            if len(ways) > MOST_LISTED:
                return None
        whole = board.lays_whole_set
        pieces = {names[each]: Stock(2, left[each] if whole else 0, left[each]) for each in left}
        cells = [at for at in board.cells if at not in layout.shown and at not in board.optional]
        return Gaps(cells, pieces, ways, hole_by_hole=not board.may_be_empty)

    def checks(self, laid: Arrangement) -> Sequence[Check]:
        return checker.check(self._puzzle, laid) if self._puzzle.rules else ()
