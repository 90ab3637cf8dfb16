"""What follows from a puzzle alone, worked out once for each puzzle."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

from msgspec.structs import replace

from solvers.board.board import Board
from solvers.board.geometry import Edge
from solvers.core.recent import RecentByIdentity
from solvers.dominoes.cards import FlatCount, MatchingEnds
from solvers.dominoes.formulas import CROSSWISE, WORDS, board_wide_words, formulas_for
from solvers.dominoes.model import Arrangement, Puzzle
from solvers.dominoes.pieces import Domino
from solvers.rules.cards.base import Card, GroupCard
from solvers.rules.cards.formulas import FormulaCard
from solvers.rules.formulas.rewriting import respelt
from solvers.rules.groups import Cell, Site

Pairs = tuple[tuple[int, int], ...]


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


def edge_options(board: DominoBoard, fixed: Arrangement) -> Iterator[tuple[Edge, Pairs]]:
    """The pips that a domino can show on each edge where one can lie."""
    known = {c: pip for each in fixed for c, pip in zip(each.cells, each.pips, strict=True)}
    known |= board.givens
    taken = {cell: at for at in (*board.puzzle.joins, *(f.cells for f in fixed)) for cell in at}
    partners: defaultdict[int, dict[int, None]] = defaultdict(dict)
    for high, low in board.stock:
        partners[high][low] = partners[low][high] = None

    def choices(pip: int | None, pips: dict[int, None] | tuple[int, ...]) -> Iterable[int]:
        if pip is None:
            return pips
        return [pip] if pip in pips else []

    @cache
    def pairs(first: int | None, second: int | None) -> Pairs:
        firsts = choices(first, board.values)
        return tuple((one, other) for one in firsts for other in choices(second, partners[one]))

    for at in board.edges:
        if taken.get(at[0], at) == at == taken.get(at[1], at) and (
            found := pairs(known.get(at[0]), known.get(at[1]))
        ):
            yield at, found
