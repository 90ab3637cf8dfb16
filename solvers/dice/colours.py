"""Names and letters for colours, so that nothing rests on seeing them."""

from collections import Counter
from typing import NamedTuple

from solvers.dice.model import DicePuzzle


class Colour(NamedTuple):
    name: str
    letter: str
    code: str


PALETTE = (
    Colour("red", "R", "#d23c3c"),
    Colour("green", "G", "#2e9e5b"),
    Colour("blue", "B", "#2563c9"),
    Colour("white", "W", "#ffffff"),
    Colour("yellow", "Y", "#f2c500"),
    Colour("orange", "O", "#f08a24"),
    Colour("violet", "V", "#8e44ad"),
    Colour("pink", "P", "#f3a6c8"),
    Colour("black", "K", "#222222"),
    Colour("brown", "N", "#8a5a2b"),
    Colour("cyan", "C", "#25b8c9"),
    Colour("grey", "S", "#8c929c"),
)


def colours_of(puzzle: DicePuzzle) -> dict[int, Colour]:
    """Each is called after the nearest of the palette, or by its number if two would be alike."""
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


def _apart(one: str, other: str) -> int:
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return sum((a - b) ** 2 for a, b in pairs)
