"""Layouts that no rule can tell apart: they differ in unread faces, or in the order of the dice."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from typing import TypeAlias

from solvers.core.document import Cell
from solvers.dice.kit import Look, looks_of
from solvers.dice.model import Dice, Die, Lie, Spot, site_of, spot_of
from solvers.dice.structure import Structure
from solvers.dice.teasers.roles import alike_places, read_by
from solvers.rules.groups import Site
from solvers.rules.rulebook import Rulebook

Looks: TypeAlias = dict[Spot, dict[Look, Lie]]


class Sameness:
    def __init__(
        self, structure: Structure, rules: Rulebook, looks: Looks, scored: Iterable[Site]
    ) -> None:
        """`looks` has all that each place can show. The goal reads the `scored` faces."""
        self._structure, self._looks = structure, looks
        puzzle, pinned = structure.puzzle, {die.at for die in structure.puzzle.pinned}
        self._read = read_by(rules).union(structure.givens, scored)
        self._faces = {
            spot: tuple(face for face in range(6) if site_of(spot, face) in self._read)
            for spot in looks
        }
        # Alike places allow the same looks, which takes in their given faces and their own dice.
        settled = {
            spot: spot if spot in pinned else (self._faces[spot], frozenset(looks[spot]))
            for spot in looks
        }
        self._places = alike_places(rules, settled)
        self._first = {spot: alike[0] for alike in self._places for spot in alike}
        free = [spot for spot in looks if spot not in structure.kit.fixed]
        # If any die may stand anywhere and none is spare, each may as well be given its place.
        anywhere = free in self._places and len(puzzle.dice) == len(looks)
        kinds = sorted(structure.kit.free.elements())
        self._kinds = dict(zip(free, kinds, strict=True)) if anywhere else {}

    def assigned(self, looks: Looks) -> Looks:
        """The looks that are left once the dice have been given their places, if they can be."""
        return {
            spot: {
                look: lie
                for look, lie in each.items()
                if self._kinds.get(spot, lie.which) == lie.which
            }
            for spot, each in looks.items()
        }

    @cached_property
    def fewest_looks(self) -> Looks:
        """One look for each die and all that its read faces can show."""
        lies = self._structure.kit.lies
        looks = {
            spot: {look: lies[look] for look in sorted(standing.values())}
            for spot, standing in self._standing.items()
        }
        return self.assigned(looks)

    @cached_property
    def rows(self) -> list[list[Spot]]:
        """Sets of alike places whose dice could still be exchanged."""
        runs = (run for alike in self._places for _, run in groupby(alike, self._kinds.get))
        return [row for row in map(list, runs) if len(row) > 1]

    def standard(self, die: Die) -> Die:
        """The die in the first of its alike places, and in the first turn that reads the same."""
        kit, wanted = self._structure.kit, self._reading(die.at, self._structure.puzzle.look(die))
        looks = looks_of(kit.dice[die.which])
        first = min(look for look in looks if self._reading(die.at, look) == wanted)
        return kit.lies[first].at(self._first[die.at])

    def in_order(self, dice: Dice) -> Dice:
        """The layout that is counted for a solution. Pinned dice may be left out."""
        lies = {die.at: self._lie_for(die) for die in dice}
        places = (alike for alike in self._places if alike[0] in lies)
        return tuple(
            lie.at(spot)
            for alike in places
            for spot, lie in zip(alike, sorted(map(lies.__getitem__, alike), key=rank), strict=True)
        )

    def is_kept_by(self, move: Mapping[Cell, Spot], sources: Sequence[int]) -> bool:
        """Whether a turn of the shape takes read faces to read ones, and alike places to alike."""
        read = {site_of(move[spot_of(site)], sources.index(site[0])) for site in self._read}
        places = {frozenset(move[spot] for spot in alike) for alike in self._places}
        return read == self._read and places == set(map(frozenset, self._places))

    @cached_property
    def _standing(self) -> dict[Spot, dict[tuple[int, ...], Look]]:
        """For each place, the look that stands for a kind of die and the values that are read."""
        return {
            spot: {self._reading(spot, look): look for look in sorted(looks, reverse=True)}
            for spot, looks in self._looks.items()
        }

    def _reading(self, spot: Spot, look: Look) -> tuple[int, ...]:
        return self._structure.kit.lies[look].which, *(look[face] for face in self._faces[spot])

    def _lie_for(self, die: Die) -> Lie:
        look, kit = self._structure.puzzle.look(die), self._structure.kit
        return kit.lies[self._standing[die.at][self._reading(die.at, look)]]


def rank(lie: Lie) -> tuple[int, tuple[int, int]]:
    """The order in which dice stand in alike places."""
    return lie.which, lie.turn
