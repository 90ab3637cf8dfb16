"""Chooses clues backwards from the asked face, so that reasoning must cross the shape to it.

A *line* is a straight run of touching dice. One face of a line gives all the others along it.
Two lines that cross in a die give the third, by the hand.
"""

from collections.abc import Collection, Sequence
from random import Random
from typing import TypeAlias

from solvers.dice.model import Spot, beside, spot_of
from solvers.rules.groups import Site

_Line: TypeAlias = tuple[int, tuple[Spot, ...]]  # its axis, and its dice


class Routes:
    def __init__(self, spots: Collection[Spot], readable: Sequence[Site], chance: Random) -> None:
        self._spots, self._chance = set(spots), chance
        self._ends = {self._line(spot_of(site), site[0] // 2): site for site in readable}

    def clues(self, asked: Sequence[Site], turns: int, least_dice: int = 0) -> list[Site] | None:
        """Faces to give, from which the asked ones follow by at most so many turns of a die.

        None if the route that was drawn ends at a line of which no face can be given, or passes
        through too few dice.
        """
        wanted = list(dict.fromkeys(self._line(spot_of(site), site[0] // 2) for site in asked))
        met, reached = set(wanted), {spot for _, dice in wanted for spot in dice}
        for _ in range(turns):
            # A line with no end to give must be turned to, and so those go first.
            blind = [line for line in wanted if self._end(line, asked) is None]
            crossings = [
                (line, pair)
                for line in blind or wanted
                for spot in line[1]
                if met.isdisjoint(pair := self._crossing(spot, line[0]))
            ]
            if not crossings:
                break
            gains = [len({*one[1], *two[1]} - reached) for _, (one, two) in crossings]
            (line, pair), *_ = self._chance.choices(crossings, [0.3 + gain**2 for gain in gains])
            wanted.remove(line)
            wanted += pair
            met.update(pair)
            reached.update(*(dice for _, dice in pair))
        ends = [end for line in wanted if (end := self._end(line, asked))]
        return ends if len(ends) == len(wanted) and len(reached) >= least_dice else None

    def _end(self, line: _Line, asked: Sequence[Site]) -> Site | None:
        end = self._ends.get(line)
        return None if end in asked else end

    def _crossing(self, spot: Spot, axis: int) -> list[_Line]:
        return [self._line(spot, other) for other in range(3) if other != axis]

    def _line(self, spot: Spot, axis: int) -> _Line:
        while beside(spot, 2 * axis) in self._spots:
            spot = beside(spot, 2 * axis)
        dice = [spot]
        while (spot := beside(spot, 2 * axis + 1)) in self._spots:
            dice.append(spot)
        return axis, tuple(dice)
