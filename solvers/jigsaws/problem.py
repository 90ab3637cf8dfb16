"""A jigsaw as the shared engine sees it."""

from collections import defaultdict
from collections.abc import Hashable
from typing import TYPE_CHECKING

from solvers.board.problem import FlatProblem
from solvers.core.control import Control
from solvers.jigsaws.checker import judge_of
from solvers.jigsaws.filling.listing import listing
from solvers.jigsaws.fitting import Fitting, fitting_of
from solvers.jigsaws.model import Arrangement, Placement, Puzzle
from solvers.rules.groups import Cell
from solvers.rules.judging import Judge
from solvers.search.cover_options import CoverOptions, CoverPlace, NoSweep
from solvers.search.listing import Listing

if TYPE_CHECKING:
    from solvers.search.rounds import Rounds


class JigsawProblem(FlatProblem[Placement]):
    def __init__(self, puzzle: Puzzle) -> None:
        fitting = self.fitting = fitting_of(puzzle)
        super().__init__(fitting.board, puzzle.pins)
        self.board = fitting.board
        self.pieces = min(len(fitting.cells), sum(map(fitting.most, fitting.corners)))
        self.options = sum(map(fitting.count, fitting.corners))

    def judge(self, layout: Arrangement) -> Judge:
        return judge_of(self.board, layout)

    def rounds(self, control: Control, laid: Arrangement = ()) -> "Rounds[Placement]":
        from solvers.jigsaws.covering import Covering
        from solvers.rules.encoding.encoder import Encoder
        from solvers.search.rounds import Rounds

        covering = Covering(Fitting(self.board.puzzle, laid), control)
        rounds = Rounds(covering.model, covering, Encoder(covering.model, covering))
        rounds.encoder.require(*self.rules.truths.values())
        return rounds

    def listing(self, control: Control, laid: Arrangement = ()) -> Listing[Arrangement] | None:
        if self.rules.active:
            return None
        return listing(Fitting(self.board.puzzle, laid) if laid else self.fitting, control)

    def cover_options(self, control: Control) -> CoverOptions[Placement]:
        fitting, kinds = self.fitting, self.board.kinds
        if any(0 < kind.least < kind.most for kind in kinds):
            raise NoSweep  # The sweep cannot ask for at least so many copies and allow more.
        lying: defaultdict[tuple[Cell, ...], dict[Placement, Hashable]] = defaultdict(dict)
        for kind, placement in fitting.options(control):
            lying[placement.cells][placement] = kind
        for pin in self.pins:
            lying[pin.cells][pin] = self.board.kind_of(pin)
        places = [
            CoverPlace(cells, cells, list(there), list(there.values()), [p.values for p in there])
            for cells, there in lying.items()
        ]
        stock = dict[Hashable, int](self.board.stock.items())
        needed = frozenset[Hashable](kind for kind in kinds if kind.least)
        return CoverOptions(self.board.cells, places, stock, needed, lambda which: ())
