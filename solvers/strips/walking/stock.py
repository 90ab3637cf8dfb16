"""A multiset of strips as one integer, so that comparing two takes a subtraction and a mask.

Each field of the integer is a total over the strips: one for each shape, and some mixed ones
(black squares, for instance) that show a dead end long before any single shape runs out. The top
bit of a field is spare: set before a subtraction, it survives unless the field went negative.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import TypeAlias

from solvers.strips.digits import GLYPHS
from solvers.strips.model import BLACK, BLANK, LENGTH, WHITE, shape, transposed

_LINES = tuple(map("".join, product(BLACK + WHITE, repeat=LENGTH)))
SHAPES = tuple(sorted({shape(line) for line in _LINES}))
_UPRIGHT = {shape(line) for glyph in GLYPHS.values() for line in transposed(glyph)} | {BLANK}

_MIXED: tuple[Callable[[str], int], ...] = (
    lambda line: line.count(BLACK),
    lambda line: line not in _UPRIGHT,
    lambda line: line[::4].count(BLACK),
    lambda line: line[1::2].count(BLACK),
    lambda line: line[2] == BLACK,
    lambda line: sum(a != b for a, b in pairwise(line)),
    # Shapes that the digits trade against each other: the pairs that ruled out the most states
    # on random sets of twelve digits. Any total is sound; these are merely useful.
    lambda line: line in ("XXX.X", "XXXXX"),
    lambda line: line in (".....", ".X..."),
    lambda line: line in ("X.X.X", "XX.XX"),
    lambda line: line in ("X.X.X", "XXXXX"),
    lambda line: (line == ".X...") + (line != "XX.XX"),
    lambda line: (line == ".X.X.") + (line != "XX.XX"),
    lambda line: (line == ".X...") + (line != ".XXX."),
)
# 47 strips weigh under 2,048 at the heaviest, which leaves one bit of each field spare.
HEAVIEST, _BITS = 40, 12

Counts: TypeAlias = Sequence[int]  # of each shape

_PLACE = {line: SHAPES.index(shape(line)) for line in _LINES}
_USUAL = [[int(line == each) for line in SHAPES] for each in SHAPES]
_USUAL += [[int(total(line)) for line in SHAPES] for total in _MIXED]


class Scales:
    """Weighs strips by the usual totals and any further ones. Each gives every shape a weight."""

    def __init__(self, further: Sequence[Sequence[int]] = ()) -> None:
        fields = [*_USUAL, *further]
        self._weights = [
            sum(weights[place] << _BITS * field for field, weights in enumerate(fields))
            for place in range(len(SHAPES))
        ]
        self.spare = sum(1 << _BITS * field + _BITS - 1 for field in range(len(fields)))

    def weighed(self, counts: Counts) -> int:
        return sum(count * each for count, each in zip(counts, self._weights, strict=True) if count)

    def stock_of(self, lines: Iterable[str]) -> int:
        return sum(self._weights[_PLACE[line]] for line in lines)

    def counts(self, stock: int) -> Counts:
        return [stock >> _BITS * place & (1 << _BITS) - 1 for place in range(len(SHAPES))]

    def covers(self, stock: int, cost: int) -> bool:
        return ((stock | self.spare) - cost) & self.spare == self.spare

    def most(self, one: int, other: int) -> int:
        """The larger in each field."""
        return other ^ ((one ^ other) & self._where_larger(one, other))

    def least(self, one: int, other: int) -> int:
        """The smaller in each field."""
        return one ^ ((one ^ other) & self._where_larger(one, other))

    def _where_larger(self, one: int, other: int) -> int:
        flags = ((one | self.spare) - other) & self.spare
        return flags - (flags >> (_BITS - 1))


SCALES = Scales()
SPARE = SCALES.spare
cost_of = lru_cache(maxsize=4096)(SCALES.stock_of)
