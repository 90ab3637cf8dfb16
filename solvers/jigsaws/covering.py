"""The CP-SAT model that every jigsaw has: pieces cover each cell once."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence, Set

from ortools.sat.python.cp_model import IntVar
from ortools.sat.python.cp_model_helper import Literal

from solvers.core.control import Control
from solvers.jigsaws.board import PieceKind
from solvers.jigsaws.checker import shown_by
from solvers.jigsaws.fitting import Fitting
from solvers.jigsaws.formulas import Inside
from solvers.jigsaws.model import Arrangement, Placement, value_of
from solvers.rules.encoding.model import Model, total_of
from solvers.rules.encoding.totals import KnownTotal
from solvers.rules.expressions import On
from solvers.rules.groups import Site
from solvers.search.cpsat import WatchedValues


class Covering:
    def __init__(self, fitting: Fitting, control: Control) -> None:
        self._fitting, model = fitting, Model(control)
        self.model = model
        self._options: dict[Placement, IntVar] = {}
        self._ways: dict[Site, defaultdict[int, list[Literal]]] = {
            cell: defaultdict(list) for cell in fitting.cells
        }
        of_kind: defaultdict[PieceKind, list[Literal]] = defaultdict(list)
        for kind, placement in fitting.options(control):
            laid = self._options[placement] = model.flag()
            of_kind[kind].append(laid)
            for cell, square in placement.shown.items():
                self._ways[cell][value_of(square)].append(laid)
        self._empty: dict[Site, IntVar] = {
            cell: model.flag() for cell in fitting.cells if cell in fitting.board.optional
        }
        for site, empty in self._empty.items():
            self._ways[site][0].append(empty)
        for ways in self._ways.values():
            model.exactly(1, [laid for each in ways.values() for laid in each])
        # "Exactly" is far quicker than the "at most" that it would follow from.
        kinds = fitting.corners
        all_needed = sum(k.size * fitting.most(k) for k in kinds) == len(fitting.needed)
        self._copies: dict[PieceKind, int] = {}
        for kind in kinds:
            least, most = fitting.least(kind), fitting.most(kind)
            if all_needed or least == most:
                self._copies[kind] = most
                model.exactly(most, of_kind[kind])
            else:
                model.add_linear_constraint(total_of(of_kind[kind]), least, most)
        if fitting.misfit:
            model.require(~model.true)
        fixed = shown_by(fitting.fixed).items()
        self._faces: dict[Site, dict[int, Literal]] = {
            cell: {value_of(square): model.true} for cell, square in fixed
        }

    def faces(self, site: Site) -> dict[int, Literal]:
        if site not in self._faces:
            ways = sorted(self._ways[site].items())
            faces = {value: self.model.one_of(each) for value, each in ways}
            self._faces[site] = faces or {0: self.model.true}
            self.model.exactly(1, list(self._faces[site].values()))
        return self._faces[site]

    def piece_count(self, which: Hashable) -> list[Literal]:
        board, true = self._fitting.board, self.model.true
        if isinstance(which, On):
            return [~self._empty[which.place] if which.place in self._empty else true]
        pieces: dict[Placement, Literal] = {
            **self._options,
            **dict.fromkeys(self._fitting.fixed, true),
        }
        if not isinstance(which, Inside):
            return list(pieces.values())
        inside = (each for each in pieces if which.cells.issuperset(each.cells))
        return [pieces[each] for each in inside if board.kind_of(each) is board.kinds[which.kind]]

    def balance(self, apart: Set[Site], there: Mapping[int, Sequence[IntVar]]) -> None:
        if not (supply := self._supply()):
            return
        others = [self.faces(cell) for cell in self._fitting.board.cells if cell not in apart]
        for value, times in supply.items():
            showing = [faces[value] for faces in others if value in faces]
            self.model.add(total_of([*showing, *there.get(value, ())]) == times)

    def totals(self) -> Iterator[KnownTotal]:
        if supply := self._supply():
            yield self._fitting.board.cells, sum(supply.elements())

    def _supply(self) -> Counter[int]:
        """How often each value shows; empty if that depends on which pieces are chosen."""
        fitting = self._fitting
        if len(self._copies) < len(fitting.corners):
            return Counter()
        squares = [k.looks[0].squares * copies for k, copies in self._copies.items()]
        supply = Counter(map(value_of, "".join([*squares, *(f.squares for f in fitting.fixed)])))
        return supply + Counter({0: len(fitting.board.cells) - supply.total()})  # the empty cells

    def support(self, sites: Sequence[Site], rows: Mapping[tuple[int, ...], Literal]) -> None:
        """Adds nothing, since the faces tie a table of values to the pieces well enough."""

    def laid(self, placement: Placement) -> Literal:
        return self._options.get(placement, ~self.model.true)

    def placements(self) -> Iterable[Placement]:
        return self._options

    def watched(self) -> list[int]:
        return [laid.index for laid in self._options.values()]

    def layout(self, values: WatchedValues) -> Arrangement:
        return tuple(sorted(each for each, laid in self._options.items() if values[laid.index]))
