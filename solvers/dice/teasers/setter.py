"""Faces to show until a puzzle has one answer, and the given faces that it can do without."""

from collections import Counter
from collections.abc import Collection, Iterable, Set
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from msgspec.structs import replace

from solvers.core.checks import all_hold
from solvers.core.control import Control, Stopped
from solvers.core.document import Cell
from solvers.core.errors import PuzzleError
from solvers.core.words import counted
from solvers.dice import checker, validation
from solvers.dice.model import FACE_NAMES, Dice, DicePuzzle, Given, place_name, spot_of
from solvers.dice.teasers.problem import DiceProblem
from solvers.rules.groups import Site
from solvers.search import engine
from solvers.setter.suggestions import Clue, Spare, Suggestion

_RIVALS = 24  # solutions looked at before each choice of faces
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

    def taken_from(self, puzzle: DicePuzzle) -> DicePuzzle:
        return replace(puzzle, shown=tuple(each for each in puzzle.shown if each != self.given))


@dataclass(frozen=True)
class RuleInForce:
    noun: ClassVar[str] = "rule"
    index: int
    words: str
    cells: tuple[Cell, ...]

    def taken_from(self, puzzle: DicePuzzle) -> DicePuzzle:
        rules = list(puzzle.rules)
        rules[self.index] = replace(rules[self.index], on=False)
        return replace(puzzle, rules=tuple(rules))


def make_unique(
    puzzle: DicePuzzle, laid: Dice, in_sight: Set[Site], chance: Random, control: Control
) -> list[Suggestion[DicePuzzle]]:
    """If `laid` is a solution, it is one that stays. When stopped, returns those found so far."""
    problem = _subject(puzzle)
    kept = _sample(problem, chance, control)
    as_good = problem.judge(laid).score() == problem.judge(kept).score()
    if all_hold(checker.check(puzzle, laid)) and as_good:
        kept = problem.loose(map(problem.kit.plain, laid))
    if not engine.rivals(problem, kept, _RIVALS, control):
        raise PuzzleError(f"The puzzle already has exactly one {_aim(problem)}.")
    structure, question = problem.structure, problem.rules.question
    # A face that is asked about would give the answer away.
    asked = set(question.sites(structure)) if question else set()
    unasked = [site for site in structure.visible if site not in asked] or structure.visible
    choices = {
        "in this view": [site for site in unasked if site in in_sight],
        "on any side": unasked,
        "anywhere": structure.sites,
    }
    found: list[Suggestion[DicePuzzle]] = []
    with suppress(Stopped):
        for where, sites in choices.items():
            if found and where == "anywhere":
                break
            control.report(f"Trying faces {where}")
            givens = _faces_to_show(puzzle, kept, sites, control.within(_SECONDS_PER_OFFER))
            if givens and all(len(givens) < len(each.details) for each in found):
                title = f"Show {counted(len(givens), 'face')} {where}"
                details = tuple(GivenFace(each).words for each in givens)
                cells = tuple(each.site for each in givens)
                found.append(Suggestion(title, details, cells, _showing(puzzle, givens)))
    if not found:
        control.check()
    return found


def spare_clues(puzzle: DicePuzzle, control: Control) -> Spare[DicePuzzle]:
    problem = _subject(puzzle)
    kept = _sample(problem, Random(0), control)
    if engine.rivals(problem, kept, 1, control):
        raise PuzzleError(
            f"The puzzle has more than one {_aim(problem)}, so there is no uniqueness to keep."
        )
    book = problem.structure.rules
    clues: list[Clue] = list(map(GivenFace, puzzle.shown))
    clues += (
        RuleInForce(index, f"“{book.sentences[index]}”", card.sites(book.scope))
        for index, card in book.active.items()
        if not card.role
    )
    spare = Spare(puzzle, clues)
    spare.sift(lambda lighter, trial: not engine.rivals(_subject(lighter), kept, 1, trial), control)
    return spare


def _subject(puzzle: DicePuzzle) -> DiceProblem:
    if fault := validation.fault(puzzle):
        raise PuzzleError(fault)
    return DiceProblem(puzzle)


def _sample(problem: DiceProblem, chance: Random, control: Control) -> Dice:
    if (layout := engine.sample(problem, chance, control)) is None:
        raise PuzzleError("The puzzle has no solution: take a given face or a rule away first.")
    return layout


def _aim(problem: DiceProblem) -> str:
    return "answer" if problem.rules.question else "solution"


def _showing(puzzle: DicePuzzle, givens: Iterable[Given]) -> DicePuzzle:
    return replace(puzzle, shown=(*puzzle.shown, *givens))


def _faces_to_show(
    puzzle: DicePuzzle, kept: Dice, sites: Collection[Site], control: Control
) -> list[Given] | None:
    """Few of these sites, as `kept` has them, that rule out its rivals; None if all would not."""

    def shown(layout: Dice) -> list[int]:
        looks = {die.at: puzzle.look(die) for die in puzzle.pinned + layout}
        return [looks[spot_of(site)][site[0]] for site in sites]

    def rivals(givens: list[Given], most: int) -> list[Dice]:
        return engine.rivals(DiceProblem(_showing(puzzle, givens)), kept, most, control)

    every = [
        Given(spot_of(site), FACE_NAMES[site[0]], value)
        for site, value in zip(sites, shown(kept), strict=True)
    ]
    givens: list[Given] = []
    while others := rivals(givens, _RIVALS):
        against = [
            {
                given
                for given, value in zip(every, shown(other), strict=True)
                if given.value != value
            }
            for other in others
        ]
        if not all(against):
            return None
        while against:
            votes = Counter(given for each in against for given in each)
            givens.append(max(every, key=votes.__getitem__))
            against = [each for each in against if givens[-1] not in each]
    for given in givens[:-1]:
        fewer = [each for each in givens if each != given]
        givens = givens if rivals(fewer, 1) else fewer
    return sorted(givens, key=every.index)
