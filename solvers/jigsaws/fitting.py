"""Where each piece fits, found for all cells at once. The checker does not use this."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property

from solvers.core.bits import bits
from solvers.core.control import Control
from solvers.core.recent import RecentByIdentity
from solvers.jigsaws.board import PieceKind, board_of
from solvers.jigsaws.model import PLAIN, Arrangement, Placement, Puzzle
from solvers.rules.groups import Cell

MAX_OPTIONS = 100_000
_MOST_KEPT = 10_000  # Each search needs the options, but a longer list is not worth its memory.
_SQUARES_AN_OPTION = 10  # A piece with more squares counts as more than one option.


class Fitting:
    """Where each look fits. Cells are bits, with room beside each row so that no piece wraps."""

    def __init__(self, puzzle: Puzzle, laid: Arrangement = ()) -> None:
        board = self.board = board_of(puzzle)
        self.fixed = puzzle.pins + laid
        self._options: list[tuple[PieceKind, Placement]] | None = None
        self.pitch = 2 * puzzle.columns
        covered = {cell for each in self.fixed for cell in each.cells}
        self.cells = [cell for cell in board.cells if cell not in covered]
        self.needed = [cell for cell in self.cells if cell not in board.optional]
        self.used = Counter(map(board.kind_of, self.fixed))
        taking: defaultdict[str, int] = defaultdict(int)
        for cell in self.cells:
            taking[board.picture.get(cell, PLAIN)] |= 1 << self.bit(cell)
        self.corners: dict[PieceKind, dict[Placement, int]] = {}  # where each look's corner can be
        for kind in (kind for kind in board.kinds if self.used[kind] < kind.most):
            self.corners[kind] = {}
            for look in kind.looks:
                corners = (1 << self.pitch * puzzle.rows) - 1
                for cell, square in zip(look.cells, look.squares, strict=True):
                    corners &= (taking[square] | taking[PLAIN]) >> self.bit(cell)
                    if not corners or cell[1] >= puzzle.columns:
                        break
                else:
                    self.corners[kind][look] = corners & self._inside

    @cached_property
    def _inside(self) -> int:
        row = (1 << self.board.columns) - 1
        return sum(row << self.pitch * index for index in range(self.board.rows))

    def bit(self, cell: Cell) -> int:
        return cell[0] * self.pitch + cell[1]

    def least(self, kind: PieceKind) -> int:
        """The fewest copies of this kind that must still be laid."""
        return max(0, kind.least - self.used[kind])

    def most(self, kind: PieceKind) -> int:
        return min(kind.most - self.used[kind], max(self.least(kind), len(self.cells) // kind.size))

    @property
    def most_empty(self) -> int:
        """An upper bound on the cells that stay empty."""
        area = sum(kind.size * self.least(kind) for kind in self.corners)
        return max(len(self.cells) - max(area, len(self.needed)), 0)

    def count(self, kind: PieceKind) -> int:
        return sum(corners.bit_count() for corners in self.corners[kind].values())

    @property
    def too_many(self) -> bool:
        weights = (self.count(k) * max(1, k.size / _SQUARES_AN_OPTION) for k in self.corners)
        return sum(weights) > MAX_OPTIONS

    @property
    def misfit(self) -> Placement | None:
        """One of the fixed pieces that no layout can have."""
        for each in self.fixed:
            kind, picture = self.board.kind_of(each), self.board.picture
            wrong = any(picture.get(cell, sign) != sign for cell, sign in each.shown.items())
            if wrong or kind is None or self.used[kind] > kind.most:
                return each
        return None

    def options(self, control: Control) -> Iterator[tuple[PieceKind, Placement]]:
        if self._options is None and sum(map(self.count, self.corners)) <= _MOST_KEPT:
            self._options = list(self._placed(control))
        return self._placed(control) if self._options is None else iter(self._options)

    def _placed(self, control: Control) -> Iterator[tuple[PieceKind, Placement]]:
        for kind, looks in self.corners.items():
            for look, corners in looks.items():
                for corner in bits(corners):
                    control.check()
                    yield kind, look.moved(*divmod(corner, self.pitch))


fitting_of = RecentByIdentity(Fitting)
