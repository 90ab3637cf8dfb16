"""True, specific reasons why the strips cannot show something. None takes a long search."""

from functools import cache
from itertools import islice

from solvers.core.control import Control, Stopped
from solvers.core.words import counted, listed
from solvers.strips.digits import DIGITS, GLYPHS, rows_of
from solvers.strips.model import (
    LENGTH,
    Number,
    Picture,
    Puzzle,
    Rows,
    blacks,
    letter,
    shape,
    transposed,
    width_for,
)
from solvers.strips.steps import number_slots, squares_of
from solvers.strips.walking.lattice import Lattice

_ZERO_SECONDS = 2.0
_MOST_NAMED = 4


def impossible(puzzle: Puzzle, control: Control) -> str:
    """The sentence for a goal that a finished search has shown to be out of reach."""
    if isinstance(puzzle.goal, Picture):
        return cannot_show(puzzle, puzzle.goal.rows, "the picture")
    if isinstance(puzzle.goal, Number):
        return cannot_show(puzzle, rows_of(str(puzzle.goal.number)), str(puzzle.goal.number))
    reason = (
        _pinned_space(puzzle)
        or _blacks_of_any_number(puzzle)
        or _stray_strip(puzzle, _shapes_in_numbers(min(puzzle.digits, 3)), "number")
        or _only_leading_zeros(puzzle, control)
        or _every_layout(puzzle, "spoils a digit or a gap")
    )
    return f"No number can be made: {reason}."


def cannot_show(puzzle: Puzzle, rows: Rows, name: str) -> str:
    """The sentence for a number or picture that a finished search has shown to be out of reach."""
    reason = (
        _blacks(puzzle, rows)
        or _pinned_space(puzzle)
        or _wrong_pin(puzzle, rows)
        or _stray_strip(puzzle, _shapes_in(rows), "")
        or _every_layout(puzzle, "has some square of the wrong colour")
    )
    return f"The strips cannot show {name}: {reason}."


def _every_layout(puzzle: Puzzle, flaw: str) -> str:
    return f"every layout {'round the pinned strips ' if puzzle.pins else ''}{flaw}"


def _blacks(puzzle: Puzzle, rows: Rows) -> str | None:
    have, need = blacks(puzzle.strips), blacks(rows)
    if have == need:
        return None
    return f"it has {counted(need, 'black square')}, and the strips have {have}"


def _blacks_of_any_number(puzzle: Puzzle) -> str | None:
    have = blacks(puzzle.strips)
    if not have:
        return "every strip is still white, so paint some squares black"
    totals = {0}
    for _ in range(puzzle.digits):
        totals = {total + blacks(glyph) for total in totals for glyph in GLYPHS.values()}
    if have in totals:
        return None
    return (
        f"the strips have {counted(have, 'black square')}, and no number of "
        f"{counted(puzzle.digits, 'digit')} has that many"
    )


def _pinned_space(puzzle: Puzzle) -> str | None:
    """The reason, if two flat pins are out of line: each needs a whole block to lie in."""
    for pin in puzzle.pins:
        for other in puzzle.pins:
            if not (pin.upright or other.upright) and 0 < other.column - pin.column < LENGTH:
                return (
                    f"pinned strips {letter(pin.strip)} and {letter(other.strip)} lie flat and "
                    "out of line, which leaves a space that no strip fills"
                )
    return None


def _wrong_pin(puzzle: Puzzle, rows: Rows) -> str | None:
    for pin in puzzle.pins:
        for (row, column), colour in zip(sorted(pin.cells), squares_of(puzzle, pin), strict=True):
            if rows[row][column] != colour:
                return (
                    f"pinned strip {letter(pin.strip)} has the wrong colour at "
                    f"row {row + 1}, column {column + 1}"
                )
    return None


def _shapes_in(rows: Rows) -> frozenset[str]:
    flat = [row[left : left + LENGTH] for row in rows for left in range(len(row) - LENGTH + 1)]
    return frozenset(map(shape, (*transposed(rows), *flat)))


@cache
def _shapes_in_numbers(digits: int) -> frozenset[str]:
    """The shapes of strip that occur in numbers of this length, of which three digits show all.

    A strip crosses two digits at most, or one digit and both its gaps.
    """
    if digits == 1:
        return frozenset().union(*map(_shapes_in, GLYPHS.values()))
    numbers = ((a + b + a)[:digits] for a in DIGITS for b in DIGITS)
    return frozenset().union(*(_shapes_in(rows_of(number)) for number in numbers))


def _stray_strip(puzzle: Puzzle, shapes: frozenset[str], noun: str) -> str | None:
    for index, strip in enumerate(puzzle.strips):
        if shape(strip) not in shapes:
            where = f"any {noun} of {counted(puzzle.digits, 'digit')}" if noun else "it"
            return f"strip {letter(index)} ({strip}) fits nowhere in {where}"
    return None


def _only_leading_zeros(puzzle: Puzzle, control: Control) -> str | None:
    if puzzle.width == width_for(1):
        return None
    slots = number_slots(["0", *[DIGITS] * (puzzle.digits - 1)])
    try:
        lattice = Lattice(puzzle, slots, control.within(_ZERO_SECONDS))
        found = list(islice(lattice.numbers(), _MOST_NAMED + 1))
    except Stopped:
        return None  # the answer is proven already: only this reason for it is lost
    if not found:
        return None
    named = listed(found) if len(found) <= _MOST_NAMED else f"{found[0]} and others like it"
    return f"the strips can only make {named}, and a number of several digits may not begin with 0"
