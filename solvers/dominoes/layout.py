"""A board with dominoes on it, indexed for the checker and the painter."""

from collections import Counter, deque
from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from operator import attrgetter

from solvers.dominoes.board import Board, board_of
from solvers.dominoes.model import Arrangement, Puzzle
from solvers.dominoes.pieces import Cell, Domino, Edge, Placement


class Layout:
    """Built with `map` and `zip`, since a large grid is laid out afresh for every frame."""

    def __init__(self, board: Board, arrangement: Arrangement) -> None:
        self.board = board
        self.arrangement = arrangement
        self.placed = board.puzzle.pins + arrangement
        self.edges: list[Edge] = list(map(attrgetter("cells"), self.placed))
        self._faces: list[tuple[int, int]] = list(map(attrgetter("pips"), self.placed))
        self.shown: dict[Cell, int] = dict(
            zip(chain.from_iterable(self.edges), chain.from_iterable(self._faces), strict=True)
        )
        self.full = len(self.shown) >= len(board.cells)

    @cached_property
    def owner(self) -> dict[Cell, Placement]:
        return {cell: placement for placement in self.placed for cell in placement.cells}

    @cached_property
    def used(self) -> Counter[Domino]:
        return Counter([pips if pips[0] >= pips[1] else pips[::-1] for pips in self._faces])

    @cached_property
    def surplus(self) -> frozenset[Domino]:
        """Dominoes that lie on the board more often than the set has them."""
        stock = self.board.stock
        return frozenset([piece for piece, count in self.used.items() if count > stock[piece]])

    def pip(self, cell: Cell) -> int | None:
        """What a cell is known to show: the domino on it, or else its given."""
        shown = self.shown.get(cell)
        return self.board.givens.get(cell) if shown is None else shown

    def known(self, cells: Iterable[Cell]) -> bool:
        return all(self.pip(cell) is not None for cell in cells)

    def span(self, cell: Cell) -> tuple[int, int]:
        shown = self.shown.get(cell)
        return self.board.span(cell) if shown is None else (shown, shown)


_recent: deque[Layout] = deque(maxlen=2)


def layout_of(puzzle: Puzzle, arrangement: Arrangement) -> Layout:
    for layout in tuple(_recent):
        if layout.board.puzzle is puzzle and layout.arrangement is arrangement:
            return layout
    layout = Layout(board_of(puzzle), arrangement)
    _recent.appendleft(layout)
    return layout
