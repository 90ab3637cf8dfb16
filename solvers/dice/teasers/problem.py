"""A given shape as the shared engine sees it."""

from collections.abc import Hashable, Iterable, Iterator
from functools import cache, cached_property, partial
from operator import mul
from typing import TYPE_CHECKING

from solvers.core.control import Control
from solvers.core.document import Cell
from solvers.dice.judging import ShownFaces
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
    upwards,
)
from solvers.dice.structure import structure_of
from solvers.dice.teasers.settings import BestPips, ExactPips, Matching, OneHand
from solvers.rules.cards.base import Card
from solvers.rules.judging import Judge
from solvers.rules.rulebook import Rulebook
from solvers.search.cover_options import CoverOptions, CoverPlace
from solvers.search.symmetry import Symmetry

if TYPE_CHECKING:
    from solvers.search.rounds import Rounds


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
        settings: list[Card] = [Matching()] if puzzle.matching else []
        if self.two_hands:
            settings.append(OneHand())
        if puzzle.goal is Goal.EXACTLY:
            settings.append(ExactPips(puzzle.target or 0))
        if best and not self._apart:
            settings.append(BestPips(puzzle.goal is Goal.MOST))
        self.rules = Rulebook((*puzzle.rules, *settings), self.structure)

    @cached_property
    def looks(self) -> dict[Spot, dict[Look, Lie]]:
        """How the die in each place can look, as far as the place alone decides."""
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
        return Judge(self.rules, ShownFaces(self.structure, layout))

    def rounds(self, control: Control, laid: Dice = ()) -> "Rounds[Die]":
        from solvers.dice.teasers.turning import DiceModel
        from solvers.rules.encoding.encoder import Encoder
        from solvers.search.rounds import Rounds

        fixed = self.pins + tuple(map(self.kit.plain, laid))
        turning = DiceModel(self.structure, self.looks, fixed, control)
        rounds = Rounds(turning.model, turning, Encoder(turning.model, turning), relaxation=2)
        # The model shares the variables of matching faces, and knows of hands itself.
        stated = (
            i for i, card in self.rules.active.items() if not isinstance(card, Matching | OneHand)
        )
        rounds.encoder.require(*map(self.rules.truths.__getitem__, stated))
        return rounds

    def listing(self, control: Control, laid: Dice = ()) -> None:
        return None

    def cover_options(self, control: Control) -> CoverOptions[Die]:
        places: list[CoverPlace[Die]] = []
        for spot, looks in self.looks.items():
            control.check()
            sites = tuple(site_of(spot, face) for face in range(6))
            dice = [lie.at(spot) for lie in looks.values()]
            place = CoverPlace((spot,), sites, dice, [die.which for die in dice], list(looks))
            if dice:
                places.append(place)

        def mirrored(_: Hashable) -> Iterator[tuple[int, tuple[int, ...]]]:
            return enumerate(tuple(die.which for die in place.placements) for place in places)

        stock = dict[Hashable, int](self.kit.stock.items())
        needed = set(stock) if len(self.puzzle.dice) == self.pieces else set()
        return CoverOptions(list(self.looks), places, stock, needed, mirrored)

    def symmetries(self) -> list[Symmetry[Die]]:
        """The turns that leave the shape filling the same spots. On a table it stays upright."""
        spots, found = list(self.structure.spots), []
        for sides in list(TURNS.values())[1:]:
            sources = [NORMALS.index(SIDE_NORMALS[side]) for side in sides]  # where faces come from
            if self.puzzle.table and sources[TOP] != TOP:
                continue
            turned = [_turned(spot, sources) for spot in spots]
            dx, dy, dz = (
                min(at[i] for at in spots) - min(at[i] for at in turned) for i in range(3)
            )
            images = [(x + dx, y + dy, z + dz) for x, y, z in turned]
            if all(image in self.structure.spots for image in images):
                move = dict[Cell, Spot](zip(spots, images, strict=True))
                found.append(Symmetry(move, partial(self._carry, move, sources)))
        return found

    def loose(self, placements: Iterable[Die]) -> Dice:
        return tuple(sorted(set(placements).difference(self.pins), key=lambda die: upwards(die.at)))

    def _carry(self, move: dict[Cell, Spot], sources: list[int], die: Die) -> Die:
        look = self.puzzle.look(die)
        return self.kit.lies[tuple(look[face] for face in sources)].at(move[die.at])


def _turned(spot: Spot, sources: list[int]) -> Spot:
    east, north, top = (NORMALS[sources[face]] for face in (EAST, NORTH, TOP))
    x, y, z = (sum(map(mul, spot, axis)) for axis in (east, north, top))
    return x, y, z
