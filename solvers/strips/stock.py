"""A multiset of strips as one integer, so that comparing two takes a subtraction and a mask.

Each field of the integer is a total over the strips: one for each shape, and some mixed ones
(black squares, for instance) that show a dead end long before any single shape runs out. The top
bit of a field is spare: set before a subtraction, it survives unless the field went negative.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import pairwise, product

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
_BITS = 9  # 47 strips of 5 black squares total 235, and one bit is spare


def _weight(line: str) -> int:
    fields = [line == each for each in SHAPES] + [total(line) for total in _MIXED]
    return sum(int(field) << (_BITS * place) for place, field in enumerate(fields))


_WEIGHTS = {line: _weight(shape(line)) for line in _LINES}
SPARE = sum(1 << (_BITS * place + _BITS - 1) for place in range(len(SHAPES) + len(_MIXED)))


def stock_of(lines: Iterable[str]) -> int:
    return sum(_WEIGHTS[line] for line in lines)


cost_of = lru_cache(maxsize=4096)(stock_of)


def covers(stock: int, cost: int) -> bool:
    return ((stock | SPARE) - cost) & SPARE == SPARE


def _where_larger(one: int, other: int) -> int:
    flags = ((one | SPARE) - other) & SPARE
    return flags - (flags >> (_BITS - 1))


def most(one: int, other: int) -> int:
    """The larger in each field."""
    return other ^ ((one ^ other) & _where_larger(one, other))


def least(one: int, other: int) -> int:
    """The smaller in each field."""
    return one ^ ((one ^ other) & _where_larger(one, other))
