"""Whether rows of five squares are strips, or a drawing that happens to be five wide."""

from solvers.board.geometry import connected
from solvers.core.control import Control, Stopped
from solvers.strips.digits import GLYPHS
from solvers.strips.faults import count_fault
from solvers.strips.model import BLACK, Puzzle
from solvers.strips.search import numbers

_INK = ["".join(glyph).count(BLACK) for glyph in GLYPHS.values()]
_SECONDS = 1.0


def may_be_a_drawing(puzzle: Puzzle, in_rows: bool, drawn: bool) -> bool:
    """Whether the strips make no number, and there are other signs that they are a picture.

    `in_rows` says that they stand bare, one under another, and `drawn` that they are written with
    the signs in which people draw boards.
    """
    if not (in_rows or drawn):
        return False
    rows = enumerate(puzzle.strips)
    black = [(r, c) for r, strip in rows for c, square in enumerate(strip) if square == BLACK]
    one_shape = len(connected(black)) <= 1
    if count_fault(puzzle):  # Such strips open as an unfinished puzzle, which gets no verdict.
        return drawn or one_shape
    misshapen = not min(_INK) <= len(black) / puzzle.digits <= max(_INK)
    if not in_rows or misshapen:
        return misshapen and (in_rows or one_shape)
    # One sign alone is common in real strips, and three rows leave little room for a drawing.
    suspect = sum([one_shape, drawn, puzzle.digits > 1]) > 1
    try:
        return suspect and not numbers(puzzle, Control(_SECONDS), 1)
    except Stopped:
        return True
