"""A board with dominoes on it, indexed for the checker and the painter."""

from collections import Counter, deque
from functools import cached_property
from itertools import chain, starmap

from solvers.board.geometry import Edge, touching
from solvers.dominoes.board import DominoBoard, board_of
from solvers.dominoes.model import Arrangement, Puzzle
from solvers.dominoes.pieces import Domino, Placement, domino
from solvers.rules.groups import Cell, Site


class IndexedLayout:
    def __init__(
        self, board: DominoBoard, arrangement: Arrangement, start: "IndexedLayout | None" = None
    ) -> None:
        """Given a `start` whose arrangement this one continues, only the rest is worked through.

        An animation lays a large grid a little at a time, and is checked at every step.
        """
        self.board = board
        self.arrangement = arrangement
        self.placed = board.puzzle.pins + arrangement
        added = self.placed[len(start.placed) :] if start else self.placed
        edges = [each.cells for each in added]
        cells = list(chain.from_iterable(edges))
        pips = [pip for each in added for pip in each.pips]
        pieces = list(map(domino, pips[::2], pips[1::2]))

        self.edges: list[Edge] = start.edges + edges if start else edges
        self.shown: dict[Site, int] = start.shown.copy() if start else {}
        self.shown.update(zip(cells, pips, strict=True))
        self.used: Counter[Domino] = start.used.copy() if start else Counter()
        self.used.update(pieces)
        self.full = len(self.shown) >= len(board.cells)
        # Dominoes that lie on the board more often than the set has them.
        self.surplus: frozenset[Domino] = (start.surplus if start else frozenset()).union(
            [piece for piece in pieces if self.used[piece] > board.stock[piece]]
        )
        self.on_free_cells: bool = (
            (start is None or start.on_free_cells)
            and len(self.shown) == 2 * len(self.placed)
            and board.site_set.issuperset(cells)
            and all(starmap(touching, edges))
        )
        self.shows_givens: bool = (start is None or start.shows_givens) and (
            list(map(board.givens.get, cells, pips)) == pips
        )

    @cached_property
    def owner(self) -> dict[Cell, Placement]:
        return {cell: placement for placement in self.placed for cell in placement.cells}

    @property
    def has_room(self) -> bool:
        """Whether a domino is left, and two neighbouring cells are free."""
        is_free = self.shown.keys().isdisjoint
        return len(self.placed) < self.board.set_size and any(map(is_free, self.board.edges))

    def pip(self, cell: Site) -> int | None:
        """What a cell is known to show: the domino on it, or else its given."""
        shown = self.shown.get(cell)
        return self.board.givens.get((cell[0], cell[1])) if shown is None else shown


_recent: deque[IndexedLayout] = deque(maxlen=3)


def layout_of(puzzle: Puzzle, arrangement: Arrangement) -> IndexedLayout:
    starts = [
        layout
        for layout in tuple(_recent)  # a copy: other threads add to it
        if layout.board.puzzle is puzzle
        and layout.arrangement == arrangement[: len(layout.arrangement)]
    ]
    start = max(starts, key=lambda layout: len(layout.arrangement), default=None)
    if start is not None and len(start.arrangement) == len(arrangement):
        return start
    layout = IndexedLayout(board_of(puzzle), arrangement, start)
    _recent.appendleft(layout)
    return layout
