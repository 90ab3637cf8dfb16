"""Backtracking for small region puzzles, which it settles before a sweep could be set up.

An option is a bit: each edge of the board has one for every domino, either way round.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate

from solvers.board.geometry import Edge
from solvers.core.bits import bits
from solvers.core.control import Control
from solvers.dominoes.board import DominoBoard, Pairs, edge_options
from solvers.dominoes.model import Arrangement
from solvers.dominoes.pieces import Placement, domino
from solvers.dominoes.region_puzzles.clues import RegionClue, clues_of
from solvers.search.listing import PAUSE_EFFORT, GaveUp, Listing

_MOST_CELLS = 40
_MOST_MOVES = 1200  # A puzzle that needs more is left to the sweep.
_MOVES_A_PAUSE = PAUSE_EFFORT // 50


def listing(board: DominoBoard, laid: Arrangement, control: Control) -> Listing[Arrangement] | None:
    """The layouts that complete `laid`; None unless the puzzle is small and all its rules clues."""
    spare = 2 * board.set_size - len(board.cells)
    fits = spare == 0 or (spare > 0 and not board.puzzle.use_all)
    clues = clues_of(board) if fits and len(board.cells) <= _MOST_CELLS else None
    return Backtracker(board, clues, board.puzzle.pins + laid, control).layouts() if clues else None


class Backtracker:
    def __init__(
        self, board: DominoBoard, clues: Sequence[RegionClue], fixed: Arrangement, control: Control
    ) -> None:
        self._control, self._fixed, self._moves = control, set(fixed), 0
        number = {cell: index for index, cell in enumerate(board.cells)}
        self._pairs = sorted({pips for piece in board.stock for pips in (piece, piece[::-1])})
        self._edges: list[tuple[Edge, int, int]] = []
        width, values = len(self._pairs), range(board.values[-1] + 1)

        @cache
        def row(pairs: Pairs) -> int:
            return sum(1 << self._pairs.index(pips) for pips in pairs)

        ends = [
            [row(tuple(pips for pips in self._pairs if pips[end] == pip)) for pip in values]
            for end in (0, 1)
        ]
        self._showing = [[0] * len(values) for _ in number]  # by cell and pip
        self._start = firsts = 0
        own = {each.cells: each.pips for each in fixed}
        for at, pairs in edge_options(board, fixed):
            shift = width * len(self._edges)
            self._edges.append((at, number[at[0]], number[at[1]]))
            allowed = tuple(pips for pips in pairs if pips == own[at]) if at in own else pairs
            self._start |= row(allowed) << shift
            firsts |= 1 << shift
            for cell, rows in zip(at, ends, strict=True):
                for pip in values:
                    self._showing[number[cell]][pip] |= rows[pip] << shift
        self._on_cell = list(map(sum, self._showing))
        self._of_piece = {p: firsts * row(tuple({p, p[::-1]})) for p in board.stock}
        self._left, self._all_needed = dict(board.stock), not board.unused
        self._halves = [0] * len(values)
        for piece in board.stock.elements():
            self._halves[piece[0]] += 1
            self._halves[piece[1]] += 1
        self._pips: list[int | None] = [None] * len(number)
        self._clues = [(clue, [number[cell] for cell in clue.cells]) for clue in clues]
        self._laid: list[Placement] = []

    def layouts(self, most_moves: int = _MOST_MOVES) -> Listing[Arrangement]:
        self._moves = most_moves
        return self._from(self._start)

    def _from(self, alive: int) -> Iterator[Arrangement | None]:
        self._control.check()
        self._moves -= 1
        if self._moves < 0:
            raise GaveUp
        if self._moves % _MOVES_A_PAUSE == 0:
            yield None
        alive = self._narrowed(alive)
        if alive < 0:
            return
        pips = self._pips
        choices = [
            mask & alive for mask, pip in zip(self._on_cell, pips, strict=True) if pip is None
        ]
        if not choices:
            yield tuple(sorted(set(self._laid) - self._fixed, key=lambda each: each.cells))
            return
        if self._all_needed:
            choices += [self._of_piece[p] & alive for p, left in self._left.items() if left == 1]
        for option in bits(min(choices, key=int.bit_count)):
            edge, pair = divmod(option, len(self._pairs))
            (at, one, other), shown = self._edges[edge], self._pairs[pair]
            piece = domino(*shown)
            pips[one], pips[other] = shown
            self._take(piece, -1)
            self._laid.append(Placement(shown, at))
            gone = self._on_cell[one] | self._on_cell[other]
            gone |= 0 if self._left[piece] else self._of_piece[piece]
            yield from self._from(alive & ~gone)
            self._laid.pop()
            self._take(piece, 1)
            pips[one] = pips[other] = None

    def _take(self, piece: tuple[int, int], change: int) -> None:
        self._left[piece] += change
        self._halves[piece[0]] += change
        self._halves[piece[1]] += change

    def _narrowed(self, alive: int) -> int:
        """The options that no clue rules out by itself; -1 if a clue is already broken."""
        pips, halves, top = self._pips, self._halves, len(self._halves) - 1
        tray = [pip for pip, count in enumerate(halves) for _ in range(count)]
        smallest, gone = [0, *accumulate(tray)], 0
        for clue, cells in self._clues:
            free, shown = [], []
            for cell in cells:
                if (pip := pips[cell]) is None:
                    free.append(cell)
                else:
                    shown.append(pip)
            if clue.kind == "sum":
                low, high, others = clue.low - sum(shown), clue.high - sum(shown), len(free) - 1
                if not free:
                    if low <= 0 <= high:
                        continue
                    return -1
                # The other free cells take at least the smallest pips, and at most the largest.
                least = max(0, low - smallest[-1] + smallest[-1 - others])
                most = min(top, high - smallest[others])
                if least > most:
                    return -1
                barred: Iterable[int] = (*range(least), *range(most + 1, top + 1))
            elif len(set(shown)) != (min(1, len(shown)) if clue.kind == "equal" else len(shown)):
                return -1
            elif clue.kind == "equal":
                few = (pip for pip, count in enumerate(halves) if count < len(free))
                barred = [*few, *(pip for pip in range(top + 1) if shown and pip != shown[0])]
            else:
                barred = shown
            for cell in free:
                showing = self._showing[cell]
                for pip in barred:
                    gone |= showing[pip]
        return alive & ~gone
