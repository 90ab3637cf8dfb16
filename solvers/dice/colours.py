"""What the colours of a puzzle's dice are called."""

from collections import Counter

from solvers.core.colours import PALETTE, Colour
from solvers.core.words import listed
from solvers.dice.model import DicePuzzle


def colours_of(puzzle: DicePuzzle) -> dict[int, Colour]:
    """Each value's colour, named after the nearest in the palette, or by number if two share it."""
    codes = {int(value): code for value, code in (puzzle.colours or {}).items()}
    nearest = {
        value: min(PALETTE, key=lambda each: _apart(code, each.code))
        for value, code in codes.items()
    }
    times = Counter(nearest.values())
    return {
        value: like._replace(code=codes[value])
        if times[like] == 1
        else Colour(str(value), str(value), codes[value])
        for value, like in nearest.items()
    }


def named(puzzle: DicePuzzle, value: int) -> str:
    colour = colours_of(puzzle).get(value)
    return colour.name if colour else str(value)


def values_in_words(puzzle: DicePuzzle) -> str:
    """What a face may have where the numbers are not known: `a number from 1 to 6`."""
    values = sorted(puzzle.values)
    if puzzle.colours:
        return f"one of the colours {listed(named(puzzle, value) for value in values)}"
    if len(values) > 2 and values[-1] - values[0] == len(values) - 1:
        return f"a number from {values[0]} to {values[-1]}"
    return f"one of the numbers {listed(values)}" if values[1:] else f"the number {values[0]}"


def _apart(one: str, other: str) -> int:
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return sum((a - b) ** 2 for a, b in pairs)
