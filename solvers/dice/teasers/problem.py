"""A given shape as the shared engine sees it."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache, cached_property, partial
from operator import mul
from typing import TYPE_CHECKING

from solvers.core.control import Control
from solvers.core.document import Cell
from solvers.dice.judging import values_of
from solvers.dice.kit import Look, looks_of
from solvers.dice.model import (
    EAST,
    NORMALS,
    NORTH,
    SIDE_NORMALS,
    TOP,
    TURNS,
    Dice,
    DicePuzzle,
    Die,
    Goal,
    Lie,
    Spot,
    site_of,
    sites_of,
    upwards,
)
from solvers.dice.structure import Structure, structure_of
from solvers.dice.teasers import opposites
from solvers.dice.teasers.roles import requirements
from solvers.dice.teasers.sameness import Looks, Sameness
from solvers.dice.teasers.settings import Matching, OneHand, settings_of
from solvers.rules.groups import Site
from solvers.rules.judging import Judge
from solvers.rules.rulebook import Rulebook
from solvers.search.cover_options import CoverOptions, CoverPlace, NoSweep, with_blanks
from solvers.search.listing import GaveUp, Listing
from solvers.search.symmetry import Symmetry

if TYPE_CHECKING:
    from solvers.search.rounds import Rounds


_FEWEST_FOR_OPPOSITES = 8  # The sweep solves fewer dice before CP-SAT has been loaded.


class DiceProblem:
    moves = "turns of the whole shape"

    def __init__(self, puzzle: DicePuzzle) -> None:
        self.puzzle, self.structure = puzzle, structure_of(puzzle)
        self.kit = kit = self.structure.kit
        self.pins = tuple(map(kit.plain, puzzle.pinned))
        self.pieces, self.up_to_symmetry = len(puzzle.spots), puzzle.up_to_symmetry
        self.options = kit.options
        self.two_hands = not puzzle.dice and len(kit.stock) > 1
        best = puzzle.goal in (Goal.MOST, Goal.FEWEST)
        # If no die affects another, each is turned for its own best, and no total need be kept.
        self._apart = best and not (puzzle.matching or puzzle.is_teaser)
        settings = settings_of(puzzle, scored=not self._apart)
        if self.two_hands:
            settings.insert(int(puzzle.matching), OneHand())
        self.rules = Rulebook((*puzzle.rules, *settings), self.structure)

    @cached_property
    def looks(self) -> Looks:
        """How the die in each place can look, as far as the place alone decides."""
        return self.sameness.fewest_looks if self.puzzle.ignore_unread else self._every_look

    @cached_property
    def sameness(self) -> Sameness:
        scored = self.structure.visible if self._apart else ()
        return Sameness(self.structure, self.rules, self._every_look, scored)

    @property
    def standard(self) -> Callable[[Die], Die] | None:
        return self.sameness.standard if self.puzzle.ignore_unread else None

    @property
    def rows(self) -> list[list[Spot]]:
        """Places whose dice must stand in order, so that no other order of them is counted."""
        return self.sameness.rows if self.puzzle.ignore_unread else []

    def counted_as(self, layout: Dice) -> Dice:
        """The one of the layouts that stands for this solution."""
        plain = tuple(map(self.kit.plain, layout))
        return self.loose(self.sameness.in_order(plain) if self.puzzle.ignore_unread else plain)

    @cached_property
    def _every_look(self) -> Looks:
        structure, kit, pins = self.structure, self.kit, {die.at: die for die in self.pins}
        pick = max if self.puzzle.goal is Goal.MOST else min

        @cache
        def fitting(
            kinds: tuple[int, ...], givens: tuple[int | None, ...], scored: tuple[int, ...]
        ) -> dict[Look, Lie]:
            every = (look for kind in kinds for look in looks_of(kit.dice[kind]))
            looks = [
                look
                for look in every
                if all(g in (None, n) for g, n in zip(givens, look, strict=True))
            ]
            pips = {look: sum(look[face] for face in scored) for look in looks}
            best = pick(pips.values(), default=0)
            return {look: kit.lies[look] for look in looks if pips[look] == best}

        found = {}
        for spot in structure.spots:
            sites = [site_of(spot, face) for face in range(6)]
            scored = self._apart and spot not in pins
            found[spot] = looks = fitting(
                tuple(kit.kinds_at(spot)),
                tuple(map(structure.givens.get, sites)),
                tuple(site[0] for site in sites if scored and structure.shows(site)),
            )
            if spot in pins:
                look = self.puzzle.look(pins[spot])
                found[spot] = {look: looks[look]} if look in looks else {}
        return found

    def judge(self, layout: Dice) -> Judge:
        return Judge(self.rules, *values_of(self.structure, layout))

    def rounds(self, control: Control, laid: Dice = ()) -> "Rounds[Die]":
        from solvers.dice.teasers.turning import DiceModel
        from solvers.rules.encoding.encoder import Encoder
        from solvers.search.rounds import Rounds

        fixed = self.pins + tuple(map(self.kit.plain, laid))
        turning = DiceModel(self.structure, self.looks, fixed, control)
        rounds = Rounds(turning.model, turning, Encoder(turning.model, turning), relaxation=2)
        for row in self.rows:
            turning.keep_in_order(row)
        # The model shares the variables of matching faces, and knows of hands itself.
        known = OneHand if self.puzzle.may_be_empty else Matching | OneHand
        stated = (i for i, card in self.rules.active.items() if not isinstance(card, known))
        rounds.encoder.require(*map(self.rules.truths.__getitem__, stated))
        return rounds

    def listing(self, control: Control, laid: Dice = ()) -> Listing[Dice] | None:
        puzzle = self.puzzle
        free = not (laid or self.pins or puzzle.shown) and puzzle.goal is Goal.NONE
        if not free or puzzle.may_be_empty or self.pieces < _FEWEST_FOR_OPPOSITES:
            return None
        sides = opposites.sides_of(requirements(self.rules))
        if sides is None or self.rules.objective:
            return None
        looks = self.sameness.assigned(self.looks)
        one_kind = all(len({lie.which for lie in each.values()}) == 1 for each in looks.values())
        return self._listed(opposites.layouts(sides, looks, control), looks) if one_kind else None

    def _listed(self, layouts: Listing[Dice], looks: Looks) -> Listing[Dice]:
        found = False
        for layout in layouts:
            found |= layout is not None
            yield None if layout is None else self.counted_as(layout)
        if found and looks != self.looks:
            raise GaveUp  # The dice can stand in other orders too.

    def cover_options(self, control: Control) -> CoverOptions[Die]:
        if self.rows:
            raise NoSweep
        places: list[CoverPlace[Die]] = []
        for spot, looks in self.looks.items():
            control.check()
            dice = [lie.at(spot) for lie in looks.values()]
            place = CoverPlace((spot,), sites_of(spot), dice, [d.which for d in dice], list(looks))
            if dice:
                places.append(place)

        def mirrored(_: Hashable) -> Iterator[tuple[int, tuple[int, ...]]]:
            return enumerate(tuple(die.which for die in place.placements) for place in places)

        stock = dict[Hashable, int](self.kit.stock.items())
        whole = len(self.puzzle.dice) == self.pieces and self.structure.use_all
        options = CoverOptions(
            list(self.looks), places, stock, set(stock if whole else ()), mirrored
        )
        optional = self.structure.optional
        sites: dict[Cell, tuple[Site, ...]] = {
            at: sites_of(at) for at in self.looks if at in optional
        }
        return with_blanks(options, sites, len(sites))

    def symmetries(self) -> list[Symmetry[Die]]:
        return [
            Symmetry(move, partial(self._carry, move, sources))
            for move, sources in turns_of(self.structure)
            if not self.puzzle.ignore_unread or self.sameness.is_kept_by(move, sources)
        ]

    def loose(self, placements: Iterable[Die]) -> Dice:
        return tuple(sorted(set(placements).difference(self.pins), key=lambda die: upwards(die.at)))

    def _carry(self, move: dict[Cell, Spot], sources: list[int], die: Die) -> Die:
        look = self.puzzle.look(die)
        return self.kit.lies[tuple(look[face] for face in sources)].at(move[die.at])


def turns_of(structure: Structure) -> Iterator[tuple[dict[Cell, Spot], list[int]]]:
    """The turns that leave the shape filling the same spots. On a table it stays upright.

    Each says where the spots go, and from which face each face's number comes.
    """
    spots = list(structure.spots)
    for sides in list(TURNS.values())[1:]:
        sources = [NORMALS.index(SIDE_NORMALS[side]) for side in sides]
        if structure.puzzle.table and sources[TOP] != TOP:
            continue
        turned = [_turned(spot, sources) for spot in spots]
        dx, dy, dz = (min(at[i] for at in spots) - min(at[i] for at in turned) for i in range(3))
        images = [(x + dx, y + dy, z + dz) for x, y, z in turned]
        if all(image in structure.spots for image in images):
            yield dict[Cell, Spot](zip(spots, images, strict=True)), sources


def _turned(spot: Spot, sources: list[int]) -> Spot:
    east, north, top = (NORMALS[sources[face]] for face in (EAST, NORTH, TOP))
    x, y, z = (sum(map(mul, spot, axis)) for axis in (east, north, top))
    return x, y, z
