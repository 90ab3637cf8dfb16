"""The CP-SAT model of a given shape.

Each die has a Boolean for each way it can look, and each face one for each number.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence, Set
from itertools import pairwise

from ortools.sat.python.cp_model import IntVar
from ortools.sat.python.cp_model_helper import Literal

from solvers.core.control import Control
from solvers.dice.kit import Look
from solvers.dice.model import EAST, NORTH, TOP, Dice, Die, Lie, Spot, beside, site_of, spot_of
from solvers.dice.structure import Structure
from solvers.dice.teasers.sameness import rank
from solvers.rules.encoding.model import Model, total_of
from solvers.rules.encoding.totals import KnownTotal
from solvers.rules.expressions import On
from solvers.rules.groups import Site
from solvers.search.cpsat import WatchedValues


class DiceModel:
    def __init__(
        self,
        structure: Structure,
        looks: Mapping[Spot, Mapping[Look, Lie]],
        fixed: Dice,
        control: Control,
    ) -> None:
        """The `fixed` dice lie as they are, and are left out of the layouts that are read back."""
        self._structure, self._looks = structure, looks
        self.model = model = Model(control)
        self._ways = {spot: {look: model.flag() for look in each} for spot, each in looks.items()}
        self._dice = {
            looks[spot][look].at(spot): way
            for spot, ways in self._ways.items()
            for look, way in ways.items()
        }
        self._fixed = {die.at for die in fixed}
        self._faces: dict[Site, dict[int, Literal]] = {}
        self._empty: dict[Site, Literal] = {
            at: model.flag() for at in looks if at in structure.optional
        }
        for spot, ways in self._ways.items():
            model.exactly(1, [*ways.values(), *self._if_empty(spot)])
        for die in fixed:
            model.require(self.laid(die))
        self._draw_from_kit()
        if structure.puzzle.matching and not structure.may_be_empty:
            self._match()

    def keep_in_order(self, row: Sequence[Spot]) -> None:
        """Lets alike places, which all allow the same looks, hold their dice in only one order."""
        looks = self._looks[row[0]]
        ranked = list(enumerate(sorted(looks, key=lambda look: rank(looks[look]))))
        numbers = (total_of([n * self._ways[spot][look] for n, look in ranked]) for spot in row)
        for one, other in pairwise(numbers):
            self.model.control.check()
            self.model.add(one <= other)

    def faces(self, site: Site) -> dict[int, Literal]:
        if site not in self._faces:
            having = self._having(site)
            shows = {value: self.model.one_of(having[value]) for value in sorted(having)}
            self._faces[site] = shows or {0: self.model.true}
            self.model.exactly(1, list(self._faces[site].values()))
        return self._faces[site]

    def piece_count(self, which: Hashable) -> list[Literal]:
        spots = [which.place] if isinstance(which, On) else self._ways
        return [~self._empty[spot] if spot in self._empty else self.model.true for spot in spots]

    def _if_empty(self, spot: Spot) -> list[Literal]:
        return [self._empty[spot]] if spot in self._empty else []

    def balance(self, apart: Set[Site], there: Mapping[int, Sequence[IntVar]]) -> None:
        """Adds nothing: dice are turned, not shared out, so no count of their values follows."""

    def totals(self) -> Iterator[KnownTotal]:
        """Those of opposite faces, of a die or of them all: the first that the dice agree on."""
        if self._empty:
            return
        dice, spots = self._structure.kit.dice, self._ways
        across = {one + other for die in dice for one, other in zip(die, die[::-1], strict=True)}
        whole = set(map(sum, dice))
        if len(across) == 1:
            pairs = ((spot, face) for spot in spots for face in (TOP, NORTH, EAST))
            yield from (([site_of(at, f), site_of(at, f ^ 1)], min(across)) for at, f in pairs)
        elif len(whole) == 1:
            yield from (([site_of(at, face) for face in range(6)], min(whole)) for at in spots)
        elif len(self._structure.puzzle.dice) == len(spots):
            yield list(self._structure.sites), sum(map(sum, dice))

    def support(self, sites: Sequence[Site], rows: Mapping[tuple[int, ...], Literal]) -> None:
        """Adds nothing, since a table of values seldom has two faces of one die."""

    def laid(self, placement: Die) -> Literal:
        return self._dice.get(placement, ~self.model.true)

    def placements(self) -> Iterator[Die]:
        return (die for die in self._dice if die.at not in self._fixed)

    def watched(self) -> list[int]:
        return [self._dice[die].index for die in self.placements()]

    def layout(self, values: WatchedValues) -> Dice:
        return tuple(die for die in self.placements() if values[self._dice[die].index])

    def _having(self, site: Site) -> dict[int, list[Literal]]:
        having: defaultdict[int, list[Literal]] = defaultdict(list)
        for look, way in self._ways[spot_of(site)].items():
            having[look[site[0]]].append(way)
        if empty := self._if_empty(spot_of(site)):
            having[0] += empty
        return having

    def _draw_from_kit(self) -> None:
        model, kit, structure = self.model, self._structure.kit, self._structure
        of_kind: defaultdict[int, defaultdict[Spot, list[Literal]]] = defaultdict(
            lambda: defaultdict(list)
        )
        for die, way in self._dice.items():
            of_kind[die.which][die.at].append(way)
        if not structure.puzzle.dice:
            if len(kit.stock) > 1:
                self._keep_one_hand(of_kind[0], of_kind[1])
            return
        for kind, copies in kit.stock.items():
            there = [model.one_of(ways) for ways in of_kind[kind].values()]
            if structure.use_all:
                model.exactly(copies, there)
            else:
                model.add(total_of(there) <= copies)

    def _keep_one_hand(self, *hands: Mapping[Spot, list[Literal]]) -> None:
        model = self.model
        if not self._empty:
            right = model.flag()
            for spot in self._ways:
                model.exactly(1, [*hands[1][spot], right])
            return
        used = (model.any_of([way for ways in hand.values() for way in ways]) for hand in hands)
        model.add_at_most_one(list(used))

    def _match(self) -> None:
        """Makes touching faces match, by giving them the same variables."""
        model, kit = self.model, self._structure.kit
        pairs = {pair for each in kit.dice for pair in zip(each, reversed(each), strict=True)}
        # If a number decides the one opposite, one face decides its whole line of dice.
        opposite = dict(pairs) if len(pairs) == len(kit.values) else None

        def fresh() -> dict[int, Literal]:
            return {value: model.flag() for value in kit.values}

        for spot in sorted(self._ways):
            for face in (TOP, NORTH, EAST):
                back = self._faces.get(site_of(beside(spot, face ^ 1), face)) or fresh()
                front = {value: back[opposite[value]] for value in back} if opposite else fresh()
                self._faces[site_of(spot, face ^ 1)], self._faces[site_of(spot, face)] = back, front
        for site, shows in self._faces.items():
            having = self._having(site)
            for value, shown in shows.items():
                model.exactly(1, [~shown, *having.get(value, ())])
