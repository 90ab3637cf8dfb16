"""What follows from a puzzle alone, worked out once for each puzzle."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from solvers.core.words import listed
from solvers.dominoes.model import CELL, Puzzle
from solvers.dominoes.pieces import Cell, Domino, Edge
from solvers.dominoes.rules import Rule
from solvers.rules.cards.measures import MAX_DIGITS
from solvers.rules.groups import (
    SHAPE_NOUNS,
    Group,
    GroupKind,
    Groups,
    Rectangle,
    Region,
    region_label,
)

MAX_RULED_CELLS = 500_000  # over all rules, counting a cell once for each group that has it

_ACROSS, _DOWN = "left to right", "downwards"


class Board:
    """Get one from `board_of`, and change nothing in it."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.regions: dict[str, Region] = {region.name: region for region in puzzle.regions}
        self._groups: dict[Groups, tuple[Group, ...]] = {}
        self._unions: dict[Groups, tuple[Cell, ...]] = {}

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(
            (row, column)
            for row, line in enumerate(self.puzzle.board)
            for column, sign in enumerate(line)
            if sign == CELL
        )

    @cached_property
    def cell_set(self) -> frozenset[Cell]:
        return frozenset(self.cells)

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

    @cached_property
    def pips(self) -> tuple[int, ...]:
        """Every pip that occurs in the set, smallest first."""
        return tuple(sorted({pip for piece in self.stock for pip in piece}))

    @cached_property
    def walls(self) -> frozenset[Edge]:
        return frozenset(self.puzzle.walls)

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        """Every pair of touching cells with no wall between, in reading order."""
        cells, walls = self.cell_set, self.walls
        return tuple(
            (cell, other)
            for cell in self.cells
            for other in ((cell[0], cell[1] + 1), (cell[0] + 1, cell[1]))
            if other in cells and not (walls and (cell, other) in walls)
        )

    def span(self, cell: Cell) -> tuple[int, int]:
        """The least and the most that a cell can show."""
        given = self.givens.get(cell)
        if given is not None:
            return given, given
        return (self.pips[0], self.pips[-1]) if self.pips else (0, 0)

    @cached_property
    def sentences(self) -> tuple[str, ...]:
        return tuple(rule.sentence(self) for rule in self.puzzle.rules)

    @cached_property
    def faults(self) -> tuple[str | None, ...]:
        """What is wrong with each rule, switched on or not."""
        faults: list[str | None] = []
        taken: set[str] = set()
        weight = 0
        for rule in self.puzzle.rules:
            weight += rule.weight(self)
            if weight > MAX_RULED_CELLS:
                faults.append(f"The rules cover more than {MAX_RULED_CELLS:,} cells between them.")
            elif rule.role in taken:
                faults.append(f"A puzzle can have only one {rule.role}: switch one off.")
            else:
                faults.append(rule.fault(self))
            if rule.on and rule.role:
                taken.add(rule.role)
        return tuple(faults)

    @cached_property
    def active(self) -> dict[int, Rule]:
        """The rules that are switched on and have no fault, by their places in the puzzle."""
        rules = enumerate(self.puzzle.rules)
        return {i: rule for i, rule in rules if rule.on and self.faults[i] is None}

    def groups(self, groups: Groups) -> tuple[Group, ...]:
        """The chosen groups that have any cells. Holes are skipped."""
        if groups not in self._groups:
            self._groups[groups] = tuple(group for group in self._resolve(groups) if group.cells)
        return self._groups[groups]

    def union(self, groups: Groups) -> tuple[Cell, ...]:
        if groups not in self._unions:
            cells = (cell for group in self.groups(groups) for cell in group.cells)
            self._unions[groups] = tuple(dict.fromkeys(cells))
        return self._unions[groups]

    def weight(self, groups: Groups) -> int:
        """An upper bound on the cells of the groups that is found without listing them."""
        box = self._box(groups)
        height, width = max(box.bottom - box.top + 1, 0), max(box.right - box.left + 1, 0)
        drawn = sum(len(self.regions[name].cells) for name in self.regions.keys() & groups.regions)
        whole = groups.rows + groups.columns + groups.board
        return whole * height * width + groups.diagonals * (height + width) + drawn

    def groups_fault(self, groups: Groups) -> str | None:
        if groups == Groups(within=groups.within):
            return "Choose the cells that this rule is about."
        box = self._box(groups)
        if groups.within not in (None, box):
            return "The rectangle reaches outside the board."
        if box.top > box.bottom or box.left > box.right:
            return "The rectangle ends before it begins."
        height, width = box.bottom - box.top + 1, box.right - box.left + 1
        if groups.diagonals and height != width:
            what = "board" if groups.within is None else "rectangle"
            return f"Diagonals need a square, and the {what} is {height} by {width}."
        found = {group.name for group in self.groups(groups)}
        for name in groups.regions:
            if name not in self.regions:
                return f"There is no region named {region_label(name)}."
            if self.region_name(name) not in found:
                where = "" if groups.within is None else " in the rectangle"
                return f"There are no cells in {self.region_name(name)}{where}."
        return None if found else "There are no cells there, only holes."

    def region_name(self, name: str) -> str:
        region = self.regions.get(name)
        return f"{SHAPE_NOUNS[region.shape if region else 'area']} {region_label(name)}"

    def phrase(self, groups: Groups, each: bool = False) -> str:
        """`the rows and columns`, or with `each`, `each row and column`."""
        place = groups.within.words(self.puzzle.rows, self.puzzle.columns) if groups.within else ""
        chosen = {"row": groups.rows, "column": groups.columns, "diagonal": groups.diagonals}
        lines = [noun if each else noun + "s" for noun, wanted in chosen.items() if wanted]
        names = list(dict.fromkeys(groups.regions))
        if groups.board and not lines and not names:
            return place or "the whole board"
        parts = [f"{'each' if each else 'the'} {listed(lines)}"] if lines else []
        parts += ["the whole board"] * groups.board
        if len(names) > 1 and all(name in self.regions for name in names):
            nouns = {SHAPE_NOUNS[self.regions[name].shape] for name in names}
            noun = nouns.pop() if len(nouns) == 1 else "group"
            parts.append(f"{'each of ' * each}{noun}s {listed(map(region_label, names))}")
        else:
            parts += map(self.region_name, names)
        return (listed(parts) or "…") + (f" within {place}" if place else "")

    def directions(self, groups: Groups) -> list[str]:
        """The ways in which the groups are read as numbers."""
        ways = [_ACROSS] * groups.rows + [_DOWN] * (groups.columns or groups.diagonals)
        if groups.board:
            box = self._box(groups)
            ways.append(_direction(((box.top, box.left), (box.bottom, box.right))))
        for name in groups.regions:
            if (region := self.regions.get(name)) and region.cells:
                cells = region.cells[: MAX_DIGITS + 1]  # a longer one is no number
                ways.append(_direction(sorted(cells) if region.shape == "area" else cells))
        return list(dict.fromkeys(ways))

    def _box(self, groups: Groups) -> Rectangle:
        last_row, last_column = self.puzzle.rows - 1, self.puzzle.columns - 1
        box = groups.within or Rectangle(0, 0, last_row, last_column)
        return Rectangle(
            max(box.top, 0),
            max(box.left, 0),
            min(box.bottom, last_row),
            min(box.right, last_column),
        )

    def _resolve(self, groups: Groups) -> Iterator[Group]:
        box = self._box(groups)
        if box.top > box.bottom or box.left > box.right:
            return
        rows, columns = range(box.top, box.bottom + 1), range(box.left, box.right + 1)

        def group(name: str, kind: GroupKind, cells: Iterable[Cell]) -> Group:
            return Group(name, kind, tuple(cell for cell in cells if cell in self.cell_set))

        if groups.rows:
            for row in rows:
                yield group(f"row {row + 1}", "row", ((row, column) for column in columns))
        if groups.columns:
            for column in columns:
                yield group(f"column {column + 1}", "column", ((row, column) for row in rows))
        if groups.diagonals and len(rows) == len(columns):
            for side, across in ("left", columns), ("right", columns[::-1]):
                name = f"the diagonal from the top {side}"
                yield group(name, "diagonal", zip(rows, across, strict=True))
        if groups.board:
            name = box.words(self.puzzle.rows, self.puzzle.columns) or "the whole board"
            yield group(name, "board", ((row, column) for row in rows for column in columns))
        for name in dict.fromkeys(groups.regions):
            if region := self.regions.get(name):
                cells = sorted(region.cells) if region.shape == "area" else region.cells
                yield group(self.region_name(name), region.shape, filter(box.contains, cells))


def _direction(cells: Sequence[Cell]) -> str:
    if list(cells) != sorted(cells):
        return "along its line"
    if len({row for row, _ in cells}) == 1:
        return _ACROSS
    return _DOWN if len({column for _, column in cells}) == 1 else "row by row"


# By identity, because hashing a large puzzle costs as much as checking it; and not kept on the
# puzzle itself, because the undo stack holds every puzzle there has been.
_recent: deque[Board] = deque(maxlen=6)


def board_of(puzzle: Puzzle) -> Board:
    for board in tuple(_recent):  # a copy: other threads add to it
        if board.puzzle is puzzle:
            return board
    board = Board(puzzle)
    _recent.appendleft(board)
    return board
