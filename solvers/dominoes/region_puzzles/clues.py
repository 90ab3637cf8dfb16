"""A puzzle's rules as clues."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Literal, NamedTuple

from solvers.board.model import Region
from solvers.dominoes.board import DominoBoard
from solvers.dominoes.model import Puzzle, board_with
from solvers.dominoes.pieces import Domino, ListedSet
from solvers.rules.cards.base import Card
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.expressions import AllOf
from solvers.rules.groups import SHAPE_NOUNS, Cell, Group, Groups, region_names
from solvers.rules.numbers import Target

TASK = (
    "Lay the dominoes so that the pips in each region meet its clue: a total, less or more than "
    "a total, all equal (=) or all different (≠)."
)
MOST_CELLS = 80
HIGHEST_PIP = 12
ANY = 10**6  # above any total


class RegionClue(NamedTuple):
    kind: Literal["sum", "equal", "different"]
    cells: tuple[Cell, ...]
    low: int = 0  # of a sum
    high: int = ANY
    name: str = ""  # A row, say, has a name. A region is known by its clue.

    @property
    def sign(self) -> str:
        """The clue as it is typed, and as it is written on the board."""
        if self.kind != "sum":
            return "=" if self.kind == "equal" else "≠"
        if self.low == self.high:
            return str(self.low)
        if self.high == ANY:
            return f">{self.low - 1}"
        return f"{self.low}–{self.high}" if self.low else f"<{self.high + 1}"

    def holds(self, pips: list[int]) -> bool:
        if self.kind == "sum":
            return self.low <= sum(pips) <= self.high
        return len(set(pips)) == (1 if self.kind == "equal" else len(pips))

    def card(self, groups: Groups) -> Condition | Comparison:
        if self.kind != "sum":
            return Comparison(groups, "pips", self.kind)
        if self.low == self.high:
            return Condition(groups, "sum", "equal", (self.low,))
        if self.high == ANY:
            return Condition(groups, "sum", "greater", (self.low - 1,))
        if self.low:
            return Condition(groups, "sum", "between", (self.low, self.high))
        return Condition(groups, "sum", "less", (self.high + 1,))


def puzzle_of(
    cells: Collection[Cell], dominoes: Iterable[Domino], clues: Iterable[RegionClue]
) -> Puzzle:
    """A puzzle on these cells, with a region for each clue."""
    named = list(zip(region_names(), sorted(clues, key=lambda clue: clue.cells), strict=False))
    return Puzzle(
        board=board_with(cells),
        set=ListedSet(tuple(dominoes)),
        regions=tuple(Region(name, clue.cells) for name, clue in named),
        rules=tuple(clue.card(Groups(regions=(name,))) for name, clue in named),
    )


def clues_of(board: DominoBoard) -> list[RegionClue] | None:
    """The puzzle's clues; None if it has none, has other rules, or is too large to reason about."""
    if len(board.cells) > MOST_CELLS or max(board.values, default=0) > HIGHEST_PIP:
        return None
    if board.may_be_empty:
        return None
    clues: list[RegionClue] = []
    for card in board.rules.active.values():
        found = list(_clues(card, board))
        if not found and (card.role != "question" or card.lower(board) != AllOf(())):
            return None
        clues += found
    return clues or None


def _clues(card: Card, board: DominoBoard) -> Iterator[RegionClue]:
    def clue(
        kind: Literal["sum", "equal", "different"], group: Group, low: int = 0, high: int = ANY
    ) -> RegionClue:
        cells = tuple((row, column) for row, column in group.cells)
        name = "" if group.kind in SHAPE_NOUNS else group.name
        return RegionClue(kind, cells, low, high, name)

    if not isinstance(card, Comparison | Condition) or card.groups.unused:
        return
    if isinstance(card, Comparison):
        if card.gauge.single and card.relation in ("equal", "different"):
            kind: Literal["equal", "different"] = (
                "equal" if card.relation == "equal" else "different"
            )
            yield from (clue(kind, group) for group in board.groups(card.groups))
    elif card.measure == "sum" and card.exactly is None and card.test in _BOUNDS:
        yield from (clue("sum", group, *_BOUNDS[card.test](aim)) for group, aim in card.aims(board))


_BOUNDS: dict[str, Callable[[Target], tuple[int, int]]] = {
    "equal": lambda target: (target[0], target[0]),
    "less": lambda target: (0, target[0] - 1),
    "greater": lambda target: (target[0] + 1, ANY),
    "between": lambda target: (target[0], target[1]),
}
