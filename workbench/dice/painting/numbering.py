"""What is on the sides of a puzzle's dice: pips, numerals or colours."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QColor

from solvers.dice.model import DiceDocument, DicePuzzle, Numbers

# A colour carries the letter of the nearest of these, for print and for the colour-blind.
_NAMED = {
    "R": "#d23c3c", "G": "#2e9e5b", "B": "#2563c9", "W": "#ffffff", "Y": "#f2c500", "O": "#f08a24",
    "V": "#8e44ad", "P": "#f3a6c8", "K": "#222222", "N": "#8a5a2b", "C": "#25b8c9", "S": "#8c929c",
}  # fmt: skip


class Numbering(NamedTuple):
    kit: tuple[Numbers, ...]
    numerals: bool
    colours: dict[int, tuple[str, str]]  # a code and its letter

    def words(self, value: int) -> str:
        return self.colours[value][1] if value in self.colours else str(value)


def numbering_of(document: DiceDocument) -> Numbering:
    return _numbering(document.puzzle, document.marks.numerals)


@lru_cache(maxsize=4)
def _numbering(puzzle: DicePuzzle, numerals: bool) -> Numbering:
    codes = {int(value): code for value, code in (puzzle.colours or {}).items()}
    letters = {
        value: min(_NAMED, key=lambda name: _apart(code, _NAMED[name]))
        for value, code in codes.items()
    }
    times = Counter(letters.values())
    colours = {
        value: (codes[value], letter if times[letter] == 1 else str(value))
        for value, letter in letters.items()
    }
    highest = max(*map(max, puzzle.kit), *(given.value for given in puzzle.shown), 0)
    return Numbering(puzzle.kit, numerals or highest > 9, colours)


def _apart(one: str, other: str) -> int:
    first, second = QColor(one), QColor(other)
    parts = (QColor.red, QColor.green, QColor.blue)
    return sum((part(first) - part(second)) ** 2 for part in parts)
