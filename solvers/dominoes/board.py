"""What follows from a puzzle alone, worked out once for each puzzle."""

from collections import Counter
from functools import cached_property

from solvers.board.scope import Board
from solvers.core.recent import RecentByIdentity
from solvers.dominoes.formulas import WORDS
from solvers.dominoes.model import CELL, Puzzle
from solvers.dominoes.pieces import Cell, Domino, Edge
from solvers.rules.groups import Site
from solvers.rules.rulebook import Rulebook


class DominoBoard(Board):
    """Get one from `board_of`, and change nothing in it."""

    words = WORDS

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle.rows, puzzle.columns, puzzle.regions)
        self.puzzle, self.use_all = puzzle, puzzle.use_all
        self.rules = Rulebook(puzzle.rules, self)

    @property
    def sites(self) -> tuple[Site, ...]:
        return self.cells

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(
            (row, column)
            for row, line in enumerate(self.puzzle.board)
            for column, sign in enumerate(line)
            if sign == CELL
        )

    @cached_property
    def givens(self) -> dict[Cell, int]:
        rows = self.puzzle.givens
        if not rows:
            return {}
        return {cell: pip for cell in self.cells if (pip := rows[cell[0]][cell[1]]) is not None}

    @cached_property
    def given_cells(self) -> tuple[Cell, ...]:
        return tuple(self.givens)

    @cached_property
    def stock(self) -> Counter[Domino]:
        """How many of each domino the set has."""
        return Counter(self.puzzle.set.pieces)

    @cached_property
    def set_size(self) -> int:
        return self.stock.total()

    @property
    def unused(self) -> int:
        return max(2 * self.set_size - len(self.cells), 0)

    @cached_property
    def values(self) -> tuple[int, ...]:
        """Every pip that occurs in the set, smallest first."""
        return tuple(sorted({pip for piece in self.stock for pip in piece}))

    @cached_property
    def walls(self) -> frozenset[Edge]:
        return frozenset(self.puzzle.walls)

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        """Every pair of touching cells with no wall between, in reading order."""
        cells, walls = self.site_set, self.walls
        return tuple(
            (cell, other)
            for cell in self.cells
            for other in ((cell[0], cell[1] + 1), (cell[0] + 1, cell[1]))
            if other in cells and not (walls and (cell, other) in walls)
        )

    def highest(self, site: Site) -> int:
        return self.givens.get((site[0], site[1]), self.values[-1] if self.values else 0)


board_of = RecentByIdentity(DominoBoard)
