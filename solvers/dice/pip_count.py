"""Counts faces and pips from where the dice are and how they lie. No search code is used here.

A tall tower is counted by bands: each layer of its foot and its top is a band, and so is the
stretch between them in which one layer is repeated.
"""

from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from solvers.dice.model import (
    BOTTOM,
    Dice,
    DicePuzzle,
    Die,
    Pieces,
    Spot,
    beside,
    dice_in,
    looks_on,
    upwards,
)

_SHORTEST_BAND = 4  # a shorter stretch is taken layer by layer


class Band(NamedTuple):
    z: int
    height: int


class Counted(NamedTuple):
    """One die, or the like dice that stand on each other within one band."""

    die: Die
    band: int
    showing: tuple[int, ...]  # faces
    numbers: tuple[int, ...]  # on all six faces

    @property
    def shown(self) -> list[int]:
        return sorted(self.numbers[face] for face in self.showing)

    @property
    def written(self) -> str:
        """The pips that show, written as a sum: `4 + 5 + 6 = 15`."""
        shown = self.shown
        if len(shown) < 2:
            return str(shown[0]) if shown else "all hidden"
        return f"{' + '.join(map(str, shown))} = {sum(shown)}"


@dataclass(frozen=True)
class PipCount:
    bands: tuple[Band, ...]
    each: tuple[Counted, ...]  # from the table upwards
    dice: int
    faces: int
    pips: int
    hidden_pips: int

    def layers(self) -> list[tuple[Band, list[Counted]]]:
        """The bands that hold dice."""
        found: dict[int, list[Counted]] = {}
        for counted in self.each:
            found.setdefault(counted.band, []).append(counted)
        return [(self.bands[band], members) for band, members in found.items()]


def band_edges(dice: Dice) -> list[int]:
    """The heights at which one band ends and the next begins, from 0."""
    edges = {0}
    for die in dice:
        low, high = die.at[2], die.at[2] + die.repeat
        edges |= {low, low + 1, high - 1, high}
    for low, high in pairwise(sorted(edges)):
        if high - low < _SHORTEST_BAND:
            edges.update(range(low, high))
    return sorted(edges)


def bands_of(die: Die, edges: list[int]) -> range:
    return range(bisect_left(edges, die.at[2]), bisect_left(edges, die.at[2] + die.repeat))


@lru_cache(maxsize=4)
def count_pips(puzzle: DicePuzzle, arrangement: Pieces) -> PipCount:
    """What the pinned and the loose dice show. A spot that must be filled covers a face too."""
    written = _written_in_full(puzzle, arrangement) if puzzle.values else {}
    dice = puzzle.pinned + dice_in(arrangement) + tuple(Die(spot, 1, 2) for spot in written)
    edges = band_edges(dice + tuple(Die(spot, 1, 2) for spot in puzzle.spots))
    bands = tuple(Band(low, high - low) for low, high in pairwise(edges))
    placed: dict[Spot, Die] = {
        (die.at[0], die.at[1], band): die for die in dice for band in bands_of(die, edges)
    }
    due = () if puzzle.may_be_empty else puzzle.spots
    filled = placed.keys() | {(x, y, bisect_left(edges, z)) for x, y, z in due}
    each = []
    count = faces = pips = every = 0
    for spot in sorted(placed, key=upwards):
        die, (z, height) = placed[spot], bands[spot[2]]
        on_table = puzzle.table and z == 0
        showing = tuple(
            face
            for face in range(6)
            if beside(spot, face) not in filled and not (face == BOTTOM and on_table)
        )
        numbers = written.get(die.at) or puzzle.look(die)
        if die.repeat > 1:
            die = Die((spot[0], spot[1], z), die.top, die.south, height)
        each.append(Counted(die, spot[2], showing, numbers))
        count += height
        faces += height * len(showing)
        pips += height * sum(numbers[face] for face in showing)
        every += height * sum(numbers)
    return PipCount(bands, tuple(each), count, faces, pips, every - pips)


def _written_in_full(puzzle: DicePuzzle, arrangement: Pieces) -> dict[Spot, tuple[int, ...]]:
    """Where the numbers are not known, a die counts once all its six faces have one."""
    looks = looks_on(puzzle, arrangement).items()
    filled = {spot: tuple(n for n in look if n is not None) for spot, look in looks}
    return {spot: look for spot, look in filled.items() if len(look) == 6}


def arithmetic(counts: PipCount) -> str:
    """`88 + 44 × 20 + 148 = 1,116`: a tall tower's foot, its repeated layer and its top."""
    terms: list[str] = []
    loose = 0
    for band, members in counts.layers():
        pips = sum(sum(counted.shown) for counted in members)
        if band.height == 1:
            loose += pips
        else:
            terms += [f"{loose:,}", f"{pips} × {band.height:,}"]
            loose = 0
    return f"{' + '.join([*terms, f'{loose:,}'])} = {counts.pips:,}"


def table(counts: PipCount) -> list[tuple[str | int, ...]]:
    """For a spreadsheet: headings, a row for each die or run of like dice, and the total."""
    rows: list[tuple[str | int, ...]] = [
        ("Layer", "Column", "Row", "Dice", "Sum", "Faces showing", "Visible pips", "Hidden pips")
    ]
    for each in counts.each:
        (x, y, z), dice, pips = each.die.at, each.die.repeat, sum(each.shown)
        figures = (len(each.showing), pips, sum(each.numbers) - pips)
        layer = z + 1 if dice == 1 else f"{z + 1} to {z + dice}"
        rows.append((layer, x + 1, y + 1, dice, each.written, *(dice * n for n in figures)))
    totals = (counts.faces, counts.pips, counts.hidden_pips)
    return [*rows, ("Total", "", "", counts.dice, "", *totals)]
