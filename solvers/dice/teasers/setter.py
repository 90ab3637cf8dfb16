"""The clues of a dice puzzle for the shared setter: its given faces."""

from collections.abc import Collection, Iterator, Set
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import ClassVar

from solvers.core.control import Control
from solvers.core.document import Cell
from solvers.dice.model import (
    FACE_NAMES,
    Dice,
    DiceDocument,
    DicePuzzle,
    Die,
    Given,
    place_name,
    spot_of,
)
from solvers.dice.structure import structure_of
from solvers.dice.teasers.problem import DiceProblem
from solvers.rules.edits import revise
from solvers.rules.groups import Site
from solvers.search import engine
from solvers.setter.clues import Clue, Source, rule_clues
from solvers.setter.setter import Setter

_SECONDS_PER_OFFER = 60.0


@dataclass(frozen=True)
class GivenFace:
    noun: ClassVar[str] = "given face"
    given: Given

    @property
    def cells(self) -> tuple[Cell, ...]:
        return (self.given.site,)

    @property
    def words(self) -> str:
        return f"{self.given.value} {self.given.side}, {place_name(self.given.at)}"

    def taken_from(self, document: DiceDocument) -> DiceDocument:
        return revise(document, shown=tuple(g for g in document.puzzle.shown if g != self.given))

    def added_to(self, document: DiceDocument) -> DiceDocument:
        return revise(document, shown=(*document.puzzle.shown, self.given))


class DiceSetter(Setter[DicePuzzle, Die]):
    usual_clue = "a given face"

    def __init__(self, document: DiceDocument, in_sight: Set[Site], chance: Random) -> None:
        super().__init__(document)
        self._in_sight, self._chance = in_sight, chance
        self._structure = structure_of(self.puzzle)
        self.laid = tuple(map(self._structure.kit.plain, self.laid))
        self.most_clues = len(self._structure.sites)

    def problem(self, puzzle: DicePuzzle) -> DiceProblem:
        return DiceProblem(puzzle)

    def clues(self) -> list[Clue]:
        return [*map(GivenFace, self.puzzle.shown), *rule_clues(self._structure.rules)]

    def sources(self) -> list[Source[Die]]:
        structure, question = self._structure, self._structure.rules.question
        # A face that is asked about would give the answer away.
        asked = set(question.sites(structure)) if question else set()
        unasked = [site for site in structure.visible if site not in asked] or structure.visible

        def faces(where: str, sites: Collection[Site]) -> Source[Die]:
            between = partial(self._faces_between, sites)
            return Source("Show", "face", between, where, seconds=_SECONDS_PER_OFFER)

        return [
            faces("in this view", [site for site in unasked if site in self._in_sight]),
            replace(faces("on any side", unasked), offered="if fewer"),
            replace(faces("anywhere", structure.sites), offered="as a last resort"),
        ]

    def keepers(self, found: list[frozenset[Die]], control: Control) -> list[frozenset[Die]]:
        """A solution drawn by chance, so that the same shape makes a new puzzle each time."""
        problem = self.problem(self.puzzle)
        drawn = engine.sample(problem, self._chance, control)
        return found if drawn is None else [frozenset((*problem.pins, *drawn))]

    def staying(self, puzzle: DicePuzzle, kept: frozenset[Die]) -> Dice:
        """No die stays, since it would hide which of its faces are given."""
        return ()

    def _faces_between(
        self, sites: Collection[Site], kept: frozenset[Die], rival: frozenset[Die]
    ) -> Iterator[GivenFace]:
        own, other = ({die.at: self.puzzle.look(die) for die in dice} for dice in (kept, rival))
        for site in sites:
            spot, face = spot_of(site), site[0]
            if own[spot][face] != other[spot][face]:
                yield GivenFace(Given(spot, FACE_NAMES[face], own[spot][face]))
