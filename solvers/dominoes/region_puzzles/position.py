"""What is known of a region puzzle at one moment of the reasoning. Cells go by their numbers."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import lru_cache
from typing import NamedTuple

from solvers.board.geometry import place_name
from solvers.core.bits import bits
from solvers.core.control import Control
from solvers.dominoes.board import DominoBoard, Pairs, edge_options
from solvers.dominoes.pieces import Domino, Placement, domino
from solvers.dominoes.region_puzzles.clues import RegionClue
from solvers.dominoes.region_puzzles.fillings import Fillings, fillings_of, pips_of

# The options of one edge, by their first pips, their second pips and their dominoes.
_Pattern = tuple[Counter[int], Counter[int], Counter[Domino]]

Counted = Callable[[], tuple[int, ...]]  # It gives the pips that a step counts in the tray.

# The generator asks for the same few thousand placements again and again.
_placement = lru_cache(maxsize=16384)(Placement)


class Contradiction(Exception):
    def __init__(
        self, tell: Callable[[], str], cells: Sequence[int], counted: Counted = tuple
    ) -> None:
        super().__init__()
        self.tell, self.cells, self.counted = tell, cells, counted


class RegionDeduction(NamedTuple):
    tell: Callable[[], str]
    cells: Sequence[int]
    narrowed: Sequence[tuple[int, int]] = ()  # cells, and the candidates that they keep
    crossed: int = 0  # all the options of some edges, which a cross then marks
    barred: int = 0  # other options, which leave no mark on the board
    recall: Callable[[], str] = str  # It says why those are barred, for a later step to repeat.
    laid: int | None = None
    counted: Counted = tuple


class Ground:
    """What stays fixed while a puzzle is reasoned out. Options are numbered; sets are bits."""

    def __init__(self, board: DominoBoard, control: Control) -> None:
        self.board, self.control = board, control
        self.number = {cell: index for index, cell in enumerate(board.cells)}
        self.whole = 2 * board.set_size == len(board.cells)
        self.pips = range(board.values[-1] + 1)
        self.options: list[Placement] = []
        self.covers: list[tuple[int, int]] = []
        self.showing = [[0 for _ in self.pips] for _ in board.cells]
        self.on_edge: dict[tuple[int, int], int] = {}
        self.of_piece: dict[Domino, int] = dict.fromkeys(board.stock, 0)
        self.partners: list[dict[int, int]] = [{} for _ in board.cells]  # and the options there
        patterns: dict[Pairs, _Pattern] = {}
        for at, pairs in edge_options(board, board.puzzle.pins):
            one, other = self.number[at[0]], self.number[at[1]]
            first = len(self.options)
            self.options += [_placement(pips, at) for pips in pairs]
            self.covers += [(one, other)] * len(pairs)
            if pairs not in patterns:
                patterns[pairs] = _pattern(pairs)
            by_first, by_second, by_piece = patterns[pairs]
            for cell, pattern in ((one, by_first), (other, by_second)):
                for pip, options in pattern.items():
                    self.showing[cell][pip] |= options << first
            for piece, options in by_piece.items():
                self.of_piece[piece] |= options << first
            self.on_edge[one, other] = (1 << len(pairs)) - 1 << first
            self.partners[one][other] = self.partners[other][one] = self.on_edge[one, other]
        self.on_cell = list(map(sum, self.showing))

    def name(self, *cells: int) -> str:
        return place_name(*(self.board.cells[cell] for cell in sorted(cells)))


def _pattern(pairs: Pairs) -> _Pattern:
    pattern: _Pattern = Counter(), Counter(), Counter()
    for place, pips in enumerate(pairs):
        pattern[0][pips[0]] += 1 << place
        pattern[1][pips[1]] += 1 << place
        pattern[2][domino(*pips)] += 1 << place
    return pattern


class RegionPosition:
    def __init__(
        self, ground: Ground, clues: Sequence[RegionClue], laid: Sequence[Placement] = ()
    ) -> None:
        board, self.ground, self.clues = ground.board, ground, clues
        self.members = [[ground.number[cell] for cell in clue.cells] for clue in clues]
        self.alive = (1 << len(ground.options)) - 1
        self.crossed = 0
        self.tray = dict(board.stock)
        self.supply = [0 for _ in ground.pips]
        for piece in board.stock.elements():
            for pip in piece:
                self.supply[pip] += 1
        self.any_pip = sum(1 << pip for pip in board.values)
        self.candidates = [
            1 << board.givens[cell] if cell in board.givens else self.any_pip
            for cell in board.cells
        ]
        self.open = set(range(len(board.cells)))
        self._filled: dict[int, tuple[list[int], Fillings]] = {}
        self._clues_at: list[list[int]] = [[] for _ in board.cells]
        for index, members in enumerate(self.members):
            for cell in members:
                self._clues_at[cell].append(index)
        for placement in (*board.puzzle.pins, *laid):
            self._lay(ground.options.index(placement))

    def copy(self) -> "RegionPosition":
        other = copy(self)
        other.tray, other.supply = dict(self.tray), self.supply[:]
        other.candidates, other.open = self.candidates[:], set(self.open)
        other._filled = dict(self._filled)
        return other

    def take(self, deduction: RegionDeduction) -> None:
        showing = self.ground.showing
        self.alive &= ~(deduction.barred | deduction.crossed)
        self.crossed |= deduction.crossed
        for cell, kept in deduction.narrowed:
            for pip in pips_of(self.candidates[cell] & ~kept):
                self.alive &= ~showing[cell][pip]
            self.candidates[cell] &= kept
            for index in self._clues_at[cell]:
                self._filled.pop(index, None)
        if deduction.laid is not None:
            self._lay(deduction.laid)

    def fillings(self, index: int) -> tuple[list[int], Fillings]:
        """The open cells of a clue, and the ways to fill them."""
        if index not in self._filled:
            self._filled[index] = self.filled_from(index, self.supply)
        return self._filled[index]

    def placements(self, options: int) -> Iterator[Placement]:
        return (self.ground.options[each] for each in bits(options))

    def filled_from(self, index: int, supply: Sequence[int]) -> tuple[list[int], Fillings]:
        """As `fillings`, if the tray had so many of each pip."""
        clue, members = self.clues[index], self.members[index]
        cells = [cell for cell in members if cell in self.open]
        shown = [self.candidates[cell] for cell in members if cell not in self.open]
        allowed, total = -1, 0
        if clue.kind == "sum":
            total = sum(each.bit_length() - 1 for each in shown)
        for each in shown if clue.kind != "sum" else ():
            if not allowed & each:
                return cells, fillings_of("sum", (), (), 1, 0)
            allowed &= each if clue.kind == "equal" else ~each
        size = len(cells)
        return cells, fillings_of(
            clue.kind,
            tuple(self.candidates[cell] & allowed for cell in cells),
            tuple([each if each < size else size for each in supply]),
            clue.low - total,
            clue.high - total,
        )

    def _lay(self, option: int) -> None:
        ground, placement = self.ground, self.ground.options[option]
        for cell, pip in zip(ground.covers[option], placement.pips, strict=True):
            self.alive &= ~ground.on_cell[cell]
            self.candidates[cell] = 1 << pip
            self.open.discard(cell)
            self.supply[pip] -= 1
            # A clue elsewhere is unchanged while the tray could still fill it with this pip alone.
            self._filled = {
                index: filled
                for index, filled in self._filled.items()
                if len(filled[0]) <= self.supply[pip] and cell not in filled[0]
            }
        self.tray[placement.domino] -= 1
        if not self.tray[placement.domino]:
            self.alive &= ~ground.of_piece[placement.domino]
