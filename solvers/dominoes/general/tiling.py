"""The part of the model that every puzzle has: dominoes from the set cover the board.

Every variable, here and in the encoder, is determined by the placements, so that CP-SAT
enumerates layouts as they look.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence, Set
from functools import cache, cached_property
from itertools import pairwise

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model_helper import Literal

from solvers.board.geometry import Edge
from solvers.core.control import Control
from solvers.dominoes.board import DominoBoard, edge_options
from solvers.dominoes.model import Arrangement
from solvers.dominoes.piece_counts import Inside, LyingFlat, OnEdge, Strays
from solvers.dominoes.pieces import Domino, Placement, domino
from solvers.rules.encoding.model import Model, total_of
from solvers.rules.encoding.totals import KnownTotal
from solvers.rules.expressions import Laid, On
from solvers.rules.groups import TRAY, Cell, Site
from solvers.search.cpsat import WatchedValues


class Tiling:
    def __init__(self, board: DominoBoard, fixed: Arrangement, control: Control) -> None:
        """The `fixed` dominoes stay put, and are left out of the layouts that are read back."""
        self.board = board
        self.control = control
        self.model = Model(control)
        self.options: dict[Edge, dict[tuple[int, int], Literal]] = {}
        self._fixed_edges = {each.cells for each in fixed}
        self._by_domino: defaultdict[Domino, list[tuple[Edge, Literal]]] = defaultdict(list)
        self._covered: dict[Edge, Literal] = {}
        self._empty: dict[Site, Literal] = {}
        self._shows: dict[Site, dict[int, Literal]] = {}
        self.supply: defaultdict[int, list[cp_model.IntVar | int]] = defaultdict(list)
        self._placement = cache(Placement)  # thousands of layouts share a few placements
        self._add_options(fixed)
        self._cover_cells()
        self._draw_from_set()
        for each in fixed:
            self.model.add_bool_or([self.laid(each)])
        for at in board.puzzle.joins:
            self.model.add_bool_or([self.covered(at)])

    def faces(self, site: Site) -> dict[int, Literal]:
        return self._tray[site[1]] if site[0] == TRAY else self._shows[site]

    def piece_count(self, which: Hashable) -> list[Literal]:
        match which:
            case On(cell):
                return [~self._empty[cell]]
            case Laid():
                return list(self._covered.values())
            case OnEdge(at):
                return [self.covered(at)]
            case Inside(piece, cells):
                return [laid for at, laid in self._by_domino[piece] if cells.issuperset(at)]
            case Strays(pieces, cells):
                options = (each for piece in pieces for each in self._by_domino[piece])
                return [laid for at, laid in options if not cells.issuperset(at)]
        assert isinstance(which, LyingFlat)
        return [covered for at, covered in self._covered.items() if at[0][0] == at[1][0]]

    def half(self, cell: Cell, pip: int) -> Literal:
        """Whether a half with this pip lies on the cell. An empty cell shows 0 too."""
        shown = self._shows[cell].get(pip, ~self.model.true)
        empty = self._empty.get(cell) if pip == 0 else None
        return shown if empty is None else self.model.all_of([shown, ~empty])

    def covered(self, at: Edge) -> Literal:
        return self._covered.get(at, ~self.model.true)

    def laid(self, placement: Placement) -> Literal:
        return self.options.get(placement.cells, {}).get(placement.pips, ~self.model.true)

    def placements(self) -> Iterator[Placement]:
        """Every loose placement that the model can choose."""
        for at, options in self.options.items():
            if at not in self._fixed_edges:
                yield from (Placement(pips, at) for pips in options)

    def watched(self) -> list[int]:
        """The variables from which `layout` reads."""
        shown = (literal for faces in self._shows.values() for literal in faces.values())
        return sorted({literal.index for literal in (*self._covered.values(), *shown)})

    def layout(self, values: WatchedValues) -> Arrangement:
        """The loose dominoes of a solution, in reading order."""

        def pip(cell: Cell) -> int:
            return next(pip for pip, shown in self._shows[cell].items() if values[shown.index])

        return tuple(
            self._placement((pip(at[0]), pip(at[1])), at)
            for at, covered in self._covered.items()
            if values[covered.index] and at not in self._fixed_edges
        )

    def balance(self, apart: Set[Site], there: Mapping[int, Sequence[cp_model.IntVar]]) -> None:
        if any(site[0] == TRAY for site in apart):
            return
        showing: defaultdict[int, list[Literal]] = defaultdict(list)
        for cell in (cell for cell in self.board.cells if cell not in apart):
            for pip, shown in self._shows[cell].items():
                showing[pip].append(shown)
        for pip, halves in self.supply.items():
            self.control.check()
            if pip == 0 and self._empty:
                continue  # Empty cells show 0 too.
            self.model.add(total_of([*showing[pip], *there.get(pip, ())]) == total_of(halves))

    def totals(self) -> Iterator[KnownTotal]:
        board = self.board
        if board.may_be_empty and not board.use_all:
            return
        tray = [(TRAY, half) for half in range(0 if board.may_be_empty else board.unused)]
        yield [*board.cells, *tray], sum(sum(piece) * n for piece, n in board.stock.items())

    def support(self, sites: Sequence[Site], rows: Mapping[tuple[int, ...], Literal]) -> None:
        model = self.model
        for at, options in self.options.items():
            if at[0] in sites and at[1] in sites:
                having: defaultdict[tuple[int, int], list[Literal]] = defaultdict(list)
                first, second = map(sites.index, at)
                for row, chosen in rows.items():
                    having[row[first], row[second]].append(chosen)
                for pips, laid in options.items():
                    shown = model.one_of(having[pips])
                    model.add_implication(laid, shown)
                    model.add_bool_or([~shown, ~self._covered[at], laid])

    @cached_property
    def _tray(self) -> list[dict[int, Literal]]:
        """What each unused half shows, smallest first."""
        model, board = self.model, self.board
        tray = [{pip: model.flag() for pip in board.values} for _ in range(board.unused)]
        halves = Counter(pip for piece in board.stock.elements() for pip in piece)
        for pip in board.values:
            left = total_of([faces[pip] for faces in tray])
            model.add(left + total_of(self.supply.get(pip, [])) == halves[pip])
        for faces in tray:
            model.exactly(1, list(faces.values()))
        totals = [total_of([pip * shown for pip, shown in faces.items()]) for faces in tray]
        for one, other in pairwise(totals):
            model.add(one <= other)
        return [dict[int, Literal](faces) for faces in tray]

    def _add_options(self, fixed: Arrangement) -> None:
        for at, pairs in edge_options(self.board, fixed):
            self.control.check()
            self.options[at] = {pips: self.model.new_bool_var("") for pips in pairs}
            self._covered[at] = self.model.one_of(list(self.options[at].values()))

    def _cover_cells(self) -> None:
        ways: dict[Cell, defaultdict[int, list[Literal]]] = {
            cell: defaultdict(list) for cell in self.board.cells
        }
        edges: defaultdict[Cell, list[Literal]] = defaultdict(list)
        for at, options in self.options.items():
            self.control.check()
            first, second = ways[at[0]], ways[at[1]]
            for (one, other), laid in options.items():
                first[one].append(laid)
                second[other].append(laid)
                self._by_domino[domino(one, other)].append((at, laid))
            for cell in at:
                edges[cell].append(self._covered[at])
        for cell, by_pip in ways.items():
            if cell in self.board.optional:
                self._empty[cell] = empty = self.model.flag()
                edges[cell].append(empty)
                by_pip[0].append(empty)
            self.model.exactly(1, edges[cell])
            if len(by_pip) <= 1:
                self._shows[cell] = {next(iter(by_pip), 0): self.model.true}
                continue
            self._shows[cell] = {pip: self.model.one_of(by_pip[pip]) for pip in sorted(by_pip)}
            self.model.exactly(1, list(self._shows[cell].values()))

    def _draw_from_set(self) -> None:
        board = self.board
        # "Exactly once" is far quicker than the "at most once" that it would follow from.
        whole = board.use_all or board.lays_whole_set
        for piece, copies in board.stock.items():
            options = [laid for _, laid in self._by_domino[piece]]
            used: cp_model.IntVar | int = copies
            if whole:
                self.model.exactly(copies, options)
            elif options:
                self.control.check()
                used = self.model.new_int_var(0, copies, "")
                self.model.add(total_of(options) == used)
            else:
                continue
            for pip in piece:
                self.supply[pip].append(used)
        if len(board.givens) < len(board.cells):
            self.balance(set(), {})
        if board.may_be_empty:
            halves = total_of([each for copies in self.supply.values() for each in copies])
            self.model.add(2 * total_of(list(self._covered.values())) == halves)
