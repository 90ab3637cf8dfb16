"""A jigsaw as the shared engine sees it."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import accumulate
from typing import TYPE_CHECKING

from solvers.board.problem import FlatProblem
from solvers.core.checks import all_hold
from solvers.core.control import Control
from solvers.jigsaws.checker import judge_of
from solvers.jigsaws.filling.greedy import packings
from solvers.jigsaws.filling.listing import listing
from solvers.jigsaws.fitting import Fitting, fitting_of
from solvers.jigsaws.formulas import Inside
from solvers.jigsaws.model import Arrangement, Placement, Puzzle
from solvers.rules.groups import Cell
from solvers.rules.judging import Judge
from solvers.search.cover_options import CoverOptions, CoverPlace, NoSweep, with_blanks
from solvers.search.listing import GaveUp, Listing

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
        fitting = Fitting(self.board.puzzle, laid) if laid else self.fitting
        if not self.rules.active:
            return listing(fitting, control)
        roomy = fitting.most_empty and not self.rules.objective
        return self._packed(fitting, laid, control) if roomy else None

    def _packed(
        self, fitting: Fitting, laid: Arrangement, control: Control
    ) -> Listing[Arrangement]:
        yield from (each for each in packings(fitting, control) if self._obeys(laid + each))
        raise GaveUp

    def plainly_best(self, control: Control) -> Arrangement | None:
        """A packing of as many pieces as the board has area for, if that is what is asked."""
        objective, fitting = self.rules.objective, self.fitting
        asked = objective and objective.largest and objective.score(self.board) == self.board.laid
        if not (asked and fitting.most_empty):
            return None
        sizes = sorted(kind.size for kind in fitting.corners for _ in range(fitting.most(kind)))
        most = sum(area <= len(fitting.cells) for area in accumulate(sizes))
        fullest = (each for each in packings(fitting, control) if len(each) == most)
        return next(filter(self._obeys, fullest), None)

    def _obeys(self, layout: Arrangement) -> bool:
        return all_hold(self.judge(layout).checks())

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

        def counted(which: Hashable) -> Iterator[tuple[int, tuple[int, ...]]]:
            assert isinstance(which, Inside)
            for index, place in enumerate(places):
                if kinds[which.kind] in place.pieces and which.cells.issuperset(place.cells):
                    yield index, tuple(int(each is kinds[which.kind]) for each in place.pieces)

        options = CoverOptions(self.board.cells, places, stock, needed, counted)
        optional = {cell: (cell,) for cell in sorted(self.board.optional)}
        return with_blanks(options, optional, fitting.most_empty)
