"""What is on the sides of a puzzle's dice: pips, numerals or colours."""

from functools import lru_cache
from typing import NamedTuple

from solvers.core.colours import Colour
from solvers.dice.colours import colours_of
from solvers.dice.model import DiceDocument, DicePuzzle, Numbers


class Numbering(NamedTuple):
    kit: tuple[Numbers, ...]
    numerals: bool
    colours: dict[int, Colour]

    def words(self, value: int) -> str:
        return self.colours[value].letter if value in self.colours else str(value)


def numbering_of(document: DiceDocument) -> Numbering:
    return _numbering(document.puzzle, document.marks.numerals)


@lru_cache(maxsize=4)
def _numbering(puzzle: DicePuzzle, numerals: bool) -> Numbering:
    highest = max(
        *map(max, puzzle.kit), *puzzle.values, *(given.value for given in puzzle.shown), 0
    )
    return Numbering(puzzle.kit, numerals or highest > 9, colours_of(puzzle))
