"""Dice and their faces in a child's words: `the top of die B`, with no columns or compass."""

from collections.abc import Iterable
from itertools import filterfalse

from solvers.core.words import listed
from solvers.dice.colours import named
from solvers.dice.kit import Look, looks_of
from solvers.dice.model import EAST, SOUTH, TOP, DicePuzzle, Spot, spot_of, upwards
from solvers.rules.groups import Site, region_names

MOST_LETTERED = 64
# The front is the south side, which the usual view looks at.
SIDE_WORDS = ("top", "bottom", "front", "back", "right", "left")
_PLACES = ("on top", "on the bottom", "at the front", "at the back", "on the right", "on the left")


def letters_of(puzzle: DicePuzzle) -> dict[Spot, str]:
    """A letter for each place of a given shape, unless it has only one or very many."""
    if not 1 < len(puzzle.spots) <= MOST_LETTERED:
        return {}
    free = filterfalse({region.name for region in puzzle.regions}.__contains__, region_names())
    return dict(zip(sorted(puzzle.spots, key=upwards), free, strict=False))


class Names:
    def __init__(self, puzzle: DicePuzzle, noun: str = "die") -> None:
        self._puzzle, self._noun, self._letters = puzzle, noun, letters_of(puzzle)

    def die(self, spot: Spot) -> str:
        if spot in self._letters:
            return f"{self._noun} {self._letters[spot]}"
        return "the die" if self._puzzle.size == 1 else "this die"

    def side(self, site: Site) -> str:
        return SIDE_WORDS[site[0]] + (" side" if site[0] >= EAST else "")

    def face(self, site: Site) -> str:
        return f"the {self.side(site)} of {self.die(spot_of(site))}"

    def value(self, value: int) -> str:
        return named(self._puzzle, value)

    def showing(self, faces: Iterable[tuple[int, int]]) -> str:
        """Faces and their numbers as `1 on top and 2 at the front`."""
        return listed(f"{self.value(value)} {_PLACES[face]}" for face, value in faces)

    def lying(self, look: Look, which: int) -> str:
        """So many faces of a die that it can lie in only this way."""
        rivals, told = list(looks_of(self._puzzle.numbers_of(which))), []
        for face in (TOP, SOUTH, EAST, TOP ^ 1, SOUTH ^ 1, EAST ^ 1):
            fitting = [each for each in rivals if each[face] == look[face]]
            if face in (TOP, SOUTH) or fitting != rivals:
                told.append((face, look[face]))
            rivals = fitting
        return self.showing(told)
