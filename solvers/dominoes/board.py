"""What follows from a puzzle alone, worked out once for each puzzle."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import chain

from msgspec.structs import replace

from solvers.board.board import Board
from solvers.board.geometry import Edge
from solvers.core.recent import RecentByIdentity
from solvers.dominoes.cards import FlatCount, MatchingEnds, MatchingLine
from solvers.dominoes.formulas import CROSSWISE, WORDS, formulas_for
from solvers.dominoes.model import Arrangement, Puzzle
from solvers.dominoes.piece_counts import Inside
from solvers.dominoes.pieces import Domino
from solvers.rules.cards.base import Card, GroupCard
from solvers.rules.cards.formulas import Formula, FormulaCard
from solvers.rules.expressions import Constant, Expression, Passes, PieceCount, Sum, Truth
from solvers.rules.formulas.rewriting import respelt
from solvers.rules.groups import TRAY, Cell, FacesName, Site

Pairs = tuple[tuple[int, int], ...]


class DominoBoard(Board):
    puzzle: Puzzle
    words = WORDS
    piece_noun, pieces_noun = "domino", "dominoes"
    of_the_whole_board = (*Board.of_the_whole_board, *CROSSWISE, "unused")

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
        return max(2 * self.set_size - (0 if self.may_be_empty else len(self.cells)), 0)

    @property
    def lays_whole_set(self) -> bool:
        return self.use_all if self.may_be_empty else 2 * self.set_size == len(self.cells)

    @property
    def needed(self) -> list[Cell]:
        return [*self.givens, *chain.from_iterable(self.puzzle.joins)]

    @property
    def most_pieces(self) -> int:
        return min(len(self.cells) // 2, self.set_size)

    @property
    def laid(self) -> Expression:
        return super().laid if self.may_be_empty else Constant(len(self.cells) // 2)

    def sources(self, site: Site, faces: FacesName | None) -> list[tuple[Expression, Truth]]:
        """The tray has an item for each half of the set, which is empty once that half is laid."""
        if site[0] != TRAY:
            return super().sources(site, faces)
        pip = self._halves[site[1]]
        earlier = site[1] - self._halves.index(pip)
        return [(Constant(pip), Passes(self._halves_laid[pip], "less", (earlier + 1,)))]

    @cached_property
    def _halves(self) -> list[int]:
        return sorted(chain.from_iterable(self.stock.elements()))

    @cached_property
    def _halves_laid(self) -> dict[int, Sum]:
        terms: defaultdict[int, list[Expression]] = defaultdict(list)
        for piece, copies in self.stock.items():
            for pip in piece:
                terms[pip].append(PieceCount(Inside(piece, self.site_set), copies))
        return {pip: Sum(tuple(each)) for pip, each in terms.items()}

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
        return unused or isinstance(card, FlatCount | MatchingLine) or super().is_board_wide(card)

    def crosswise(self, card: Card) -> Card | None:
        if isinstance(card, FlatCount) and self.may_be_empty:
            return Formula(f"standing_upright = {card.count}", on=card.on, wording=card.wording)
        if isinstance(card, FlatCount):
            return replace(card, count=len(self.cells) // 2 - card.count)
        words = self.board_wide_words(card).items()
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
