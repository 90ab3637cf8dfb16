"""What follows from a puzzle alone, worked out once for each puzzle."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from solvers.board.board import Board
from solvers.board.geometry import Edge
from solvers.core.recent import RecentByIdentity
from solvers.dominoes.cards import FlatCount, MatchingEnds
from solvers.dominoes.formulas import CROSSWISE, WORDS, board_wide_words, formulas_for
from solvers.dominoes.model import Puzzle
from solvers.dominoes.pieces import Domino
from solvers.rules.cards.base import Card, GroupCard
from solvers.rules.cards.formulas import FormulaCard
from solvers.rules.formulas.rewriting import respelt
from solvers.rules.groups import Cell, Site


class DominoBoard(Board):
    puzzle: Puzzle
    words = WORDS
    piece_noun = "domino"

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

    def contents(self) -> Iterator[tuple[str, Cell]]:
        yield from (("the given pip", cell) for cell in self.givens)
        yield from (("the wall", cell) for at in self.puzzle.walls for cell in at)
        yield from (("the join", cell) for at in self.puzzle.joins for cell in at)
        yield from super().contents()

    def as_formulas(self, card: Card) -> list[FormulaCard]:
        return formulas_for(card, self)

    def is_board_wide(self, card: Card) -> bool:
        unused = isinstance(card, GroupCard) and card.groups.unused
        return unused or isinstance(card, FlatCount) or bool(board_wide_words(card, self))

    def crosswise(self, card: Card) -> Card | None:
        if isinstance(card, FlatCount):
            return replace(card, count=len(self.cells) // 2 - card.count)
        words = board_wide_words(card, self).items()
        swapped = {typed: CROSSWISE[word] for typed, word in words if word in CROSSWISE}
        if swapped and isinstance(card, FormulaCard):
            return replace(card, text=respelt(card.text, {}, swapped))
        return None

    def bunches(self, card: Card) -> list[tuple[Site, ...]]:
        return [*card.pairs(self)] if isinstance(card, MatchingEnds) else super().bunches(card)


board_of = RecentByIdentity[Puzzle, DominoBoard](DominoBoard)
