"""What is wrong with a document: too broken to open, or merely not ready to solve."""

import re

from solvers.core.errors import PuzzleError
from solvers.core.words import counted, quoted
from solvers.strips.model import (
    LENGTH,
    MAX_DIGITS,
    MAX_STRIPS,
    PITCH,
    Goal,
    Number,
    Picture,
    Placement,
    Puzzle,
    Square,
    StripsDocument,
    letter,
)

_SQUARES = re.compile(r"[X.]+")
_GUIDE = re.compile(rf"[0-9]{{0,{MAX_DIGITS}}}")

TOO_MANY = f"A puzzle has at most {MAX_STRIPS} strips, which show {MAX_DIGITS} digits"


def validate(document: StripsDocument) -> None:
    puzzle = document.puzzle
    if len(puzzle.strips) > MAX_STRIPS:
        raise PuzzleError(f"{TOO_MANY}; this one has {len(puzzle.strips):,}.")
    for index, strip in enumerate(puzzle.strips):
        if len(strip) != LENGTH or not _SQUARES.fullmatch(strip):
            raise PuzzleError(
                f"Strip {letter(index)} is {quoted(strip)}, but a strip is {LENGTH} squares, "
                "each “X” or “.”."
            )
    _validate_goal(puzzle.goal)
    _validate_placements(puzzle, puzzle.pins + document.arrangement)
    if not _GUIDE.fullmatch(document.marks.guide):
        raise PuzzleError(
            f"The guide {quoted(document.marks.guide)} is not a number of up to "
            f"{MAX_DIGITS} digits."
        )


def _validate_goal(goal: Goal) -> None:
    if isinstance(goal, Number) and not 0 <= goal.number < 10**MAX_DIGITS:
        raise PuzzleError(f"The goal must be a whole number of up to {MAX_DIGITS} digits.")
    if not isinstance(goal, Picture):
        return
    if len(goal.rows) != LENGTH:
        raise PuzzleError(f"The picture has {counted(len(goal.rows), 'row')}, not {LENGTH}.")
    width = len(goal.rows[0])
    if not 1 <= width <= MAX_STRIPS:
        raise PuzzleError(f"The picture is {width:,} wide, but must be 1 to {MAX_STRIPS} wide.")
    for number, row in enumerate(goal.rows, 1):
        if len(row) != width or not _SQUARES.fullmatch(row):
            raise PuzzleError(
                f"Row {number} of the picture is {quoted(row)}, but must be "
                f"{counted(width, 'square')}, each “X” or “.”."
            )


def _validate_placements(puzzle: Puzzle, placements: tuple[Placement, ...]) -> None:
    placed: set[int] = set()
    for each in placements:
        if not 0 <= each.strip < len(puzzle.strips):
            raise PuzzleError(
                "A placement names a strip that is not in the list: there are "
                f"{len(puzzle.strips)}, numbered from 0."
            )
        if each.strip in placed:
            raise PuzzleError(f"Strip {letter(each.strip)} is on the board twice.")
        placed.add(each.strip)
        if not (abs(each.row) <= LENGTH and -LENGTH <= each.column <= MAX_STRIPS):
            raise PuzzleError(f"Strip {letter(each.strip)} lies far outside the board.")


def fault(puzzle: Puzzle) -> str | None:
    return count_fault(puzzle) or pin_fault(puzzle)


def count_fault(puzzle: Puzzle) -> str | None:
    have, need = len(puzzle.strips), puzzle.width
    if have == need:
        return None
    there = f"there {'is' if have == 1 else 'are'} {have or 'none'}"
    mend = f"add {need - have}" if have < need else f"remove {have - need}"
    if isinstance(puzzle.goal, Picture):
        return f"A picture {need} wide takes {counted(need, 'strip')}, and {there}: {mend}."
    if isinstance(puzzle.goal, Number):
        return f"The number {puzzle.goal.number} takes {need} strips, and {there}: {mend}."
    mend += f" for {counted(puzzle.digits, 'digit')}"
    if puzzle.digits > 1:
        mend += f", or remove {have - (need - PITCH)} for {counted(puzzle.digits - 1, 'digit')}"
    return f"A number takes 3, 7, 11, 15… strips, and {there}: {mend}."


def pin_fault(puzzle: Puzzle) -> str | None:
    owner: dict[Square, int] = {}
    for pin in puzzle.pins:
        if not puzzle.holds(pin):
            return (
                f"Pinned strip {letter(pin.strip)} leaves the board, which is {LENGTH} high and "
                f"{puzzle.width} wide: unpin it."
            )
        for row, column in pin.cells:
            other = owner.setdefault((row, column), pin.strip)
            if other != pin.strip:
                return (
                    f"Pinned strips {letter(other)} and {letter(pin.strip)} overlap at "
                    f"row {row + 1}, column {column + 1}: unpin one of them."
                )
    return None
