"""The clues of a dice puzzle for the shared setter: its given faces."""

from collections.abc import Collection, Iterator, Set
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any, ClassVar

from solvers.core.control import Control
from solvers.core.document import Cell
from solvers.core.grades import Grade
from solvers.core.words import counted
from solvers.dice.making.measuring import measured
from solvers.dice.making.routes import Routes
from solvers.dice.model import (
    FACE_NAMES,
    DiceDocument,
    DicePuzzle,
    Given,
    Piece,
    Pieces,
    dice_in,
    looks_on,
    place_name,
    spot_of,
    written_in,
)
from solvers.dice.reasoning.explaining import can_follow
from solvers.dice.structure import structure_of
from solvers.dice.teasers.unknown import problem_of
from solvers.rules.edits import revise
from solvers.rules.groups import Site
from solvers.search import engine
from solvers.search.problem import Problem
from solvers.setter.clues import Clue, Source, rule_clues
from solvers.setter.setter import Rewrite, Setter
from solvers.setter.suggestions import Suggestion

_SECONDS_PER_OFFER = 60.0
_ROUTES_TRIED = 60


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


class DiceSetter(Setter[DicePuzzle, Piece]):
    usual_clue = "a given face"

    def __init__(self, document: DiceDocument, in_sight: Set[Site], chance: Random) -> None:
        super().__init__(document)
        self._in_sight, self._chance = in_sight, chance
        self._structure = structure_of(self.puzzle)
        self.laid = (*map(self._structure.kit.plain, dice_in(self.laid)), *written_in(self.laid))
        self.most_clues = len(self._structure.sites)

    def problem(self, puzzle: DicePuzzle) -> Problem[Any]:
        return problem_of(puzzle)

    def clues(self) -> list[Clue]:
        return [*map(GivenFace, self.puzzle.shown), *rule_clues(self._structure.rules)]

    def sources(self) -> list[Source[Piece]]:
        structure, question = self._structure, self._structure.rules.question
        # A face that is asked about would give the answer away.
        asked = set(question.sites(structure)) if question else set()
        unasked = [site for site in structure.visible if site not in asked] or structure.visible

        def faces(where: str, sites: Collection[Site]) -> Source[Piece]:
            between = partial(self._faces_between, sites)
            return Source("Show", "face", between, where, seconds=_SECONDS_PER_OFFER)

        return [
            faces("in this view", [site for site in unasked if site in self._in_sight]),
            replace(faces("on any side", unasked), offered="if fewer"),
            replace(faces("anywhere", structure.sites), offered="as a last resort"),
        ]

    def rewrites(self, kept: frozenset[Piece]) -> list[Rewrite[DicePuzzle, Piece]]:
        """The fewest faces lie next to the question. These others make the whole shape matter."""
        puzzle = self.puzzle
        if not (self._structure.rules.question and can_follow(puzzle)) or puzzle.values:
            return []
        return [
            (f"{grade.word} routes through the shape", partial(self._route, kept, grade))
            for grade in (Grade.EASY, Grade.MEDIUM)
        ]

    def _route(
        self, kept: frozenset[Piece], grade: Grade, control: Control
    ) -> Suggestion[DicePuzzle, Piece] | None:
        """Faces in sight that give the answer at this grade, through as many dice as possible."""
        structure, question = self._structure, self._structure.rules.question
        assert question is not None
        asked, looks = question.sites(structure), looks_on(self.puzzle, tuple(kept))
        routes = Routes(structure.spots, sorted(self._in_sight), self._chance)
        best, most_dice = None, 1
        for _ in range(_ROUTES_TRIED):
            turns = self._chance.randint(*((0, 1) if grade is Grade.EASY else (2, 5)))
            faces = [
                GivenFace(Given(spot_of(site), FACE_NAMES[site[0]], value))
                for site in sorted(routes.clues(asked, turns) or ())
                if site not in structure.givens
                and (value := looks[spot_of(site)][site[0]]) is not None
            ]
            shown = (*self.puzzle.shown, *(face.given for face in faces))
            puzzle = revise(self.document, shown=shown).puzzle
            measure = measured(puzzle, control) if faces else None
            needed = measure and measure.clues.issuperset(face.given.site for face in faces)
            if measure and needed and measure.grade is grade and measure.dice > most_dice:
                best, most_dice = (puzzle, faces), measure.dice
        if best is None or self.rivals(best[0], kept, 2, control):
            return None
        puzzle, faces = best
        return Suggestion(
            f"Show {counted(len(faces), 'face')}: {grade.word}, through {most_dice} dice",
            tuple(face.words for face in faces),
            tuple(face.given.site for face in faces),
            puzzle,
            (),
        )

    def keepers(self, found: list[frozenset[Piece]], control: Control) -> list[frozenset[Piece]]:
        """A solution drawn by chance, so that the same shape makes a new puzzle each time."""
        problem = self.problem(self.puzzle)
        drawn = engine.sample(problem, self._chance, control)
        chosen = [] if drawn is None else [frozenset((*problem.pins, *drawn))]
        # No face can keep a place empty, so a solution with room left may not serve.
        return chosen + found if self.puzzle.may_be_empty or not chosen else chosen

    def staying(self, puzzle: DicePuzzle, kept: frozenset[Piece]) -> Pieces:
        """No die stays, since it would hide which of its faces are given."""
        return ()

    def _faces_between(
        self, sites: Collection[Site], kept: frozenset[Piece], rival: frozenset[Piece]
    ) -> Iterator[GivenFace]:
        own, other = (looks_on(self.puzzle, tuple(pieces)) for pieces in (kept, rival))
        for site in sites:
            spot, face = spot_of(site), site[0]
            # A place with a given face must have a die, so that also rules out an empty one.
            value, rival_value = (it[spot][face] if spot in it else None for it in (own, other))
            if value is not None and value != rival_value:
                yield GivenFace(Given(spot, FACE_NAMES[face], value))
