"""Turns facts into the steps that are shown, each with all that has been found before it."""

from collections.abc import Iterable, Iterator

from solvers.core.grades import Grade, Taken
from solvers.core.results import Notes, Step
from solvers.dice.kit import Look
from solvers.dice.model import Piece, Spot, sites_of, spot_of, written_on
from solvers.dice.reasoning.facts import (
    Branch,
    Clash,
    Conclusion,
    Fact,
    Known,
    Trial,
    Way,
    leading_to,
)
from solvers.dice.reasoning.wording import Wording
from solvers.dice.structure import Structure
from solvers.rules.groups import Site

_TURNING = (Way.HAND, Way.SAME_CORNER)


class Teller:
    def __init__(self, structure: Structure, known: Known, notes: Notes = ()) -> None:
        self._structure, self._known = structure, known
        self._wording, self._notes = Wording(structure), dict(notes)
        self._told = {site for site, fact in known.items() if fact.way is Way.GIVEN}
        self._has_turned = False

    def steps_to(self, sites: Iterable[Site]) -> Iterator[Taken[Piece]]:
        """The steps that these faces need, less those that have been told."""
        for fact in leading_to(self._known, sites):
            if fact.site not in self._told:
                yield self._step(fact)

    def conclusion(self, conclusion: Conclusion) -> Taken[Piece]:
        trial, sentence = conclusion.trial, self._wording.conclusion(conclusion, self._known)
        beats = tuple(self._beats(trial)) if trial else ()
        lit = _lit_by(conclusion) if not trial else (trial.site,)
        step = Step(sentence, lit, notes=self._noted(), trial=beats, answers=True)
        return Taken(Grade.HARD if trial else Grade.EASY, step)

    def laying(self, spot: Spot, look: Look, because: tuple[Site, ...]) -> Taken[Piece]:
        """The step that lays a die, once its faces leave it one look."""
        sentence = self._wording.lies(because, self._wording.names.die(spot), self._known)
        self._told.update(sites_of(spot))
        self._notes = {site: n for site, n in self._notes.items() if spot_of(site) != spot}
        die = self._structure.kit.lies[look].at(spot)
        return Taken(Grade.EASY, Step(sentence, because or (spot,), (die,), notes=self._noted()))

    def dead_end(self, clash: Clash) -> tuple[Step[Piece], ...]:
        """The steps from what is laid to a clash. They are all only supposed."""
        facts = leading_to(self._known, clash.because)
        branch = Branch(tuple(fact for fact in facts if fact.site not in self._told), clash)
        return tuple(self._followed(branch, clash.because, ""))

    def _step(self, fact: Fact) -> Taken[Piece]:
        beats = tuple(self._beats(fact.trial)) if fact.trial else ()
        self._told.add(fact.site)
        placed: tuple[Piece, ...] = ()
        if self._structure.puzzle.values:
            placed = (written_on(fact.site, fact.value),)
        else:
            self._notes[fact.site] = (fact.value,)
        lit = (fact.site,) if fact.trial else (fact.site, *fact.because)
        sentence = self._wording.fact(fact, self._known)
        step = Step(sentence, lit, placed, notes=self._noted(), trial=beats)
        return Taken(self._grade(fact), step)

    def _grade(self, fact: Fact) -> Grade:
        if fact.way in _TURNING:  # An easy puzzle turns a die once at most.
            again, self._has_turned = self._has_turned, True
            return Grade.MEDIUM if again else Grade.EASY
        if fact.clue and not fact.clue.is_joint:
            return Grade.MEDIUM
        return Grade.HARD if fact.trial else Grade.EASY

    def _beats(self, trial: Trial) -> Iterator[Step[Piece]]:
        for branch in trial.branches:
            value, is_first = branch.facts[0].value, branch is trial.branches[0]
            opening = self._wording.supposition(trial, value, is_first, self._known)
            yield from self._followed(branch, (trial.site, *trial.because), opening)

    def _followed(
        self, branch: Branch, about: tuple[Site, ...], opening: str
    ) -> Iterator[Step[Piece]]:
        known, wording = self._known | {fact.site: fact for fact in branch.facts}, self._wording
        supposed: list[Piece] = []

        def beat(sentence: str, lit: tuple[Site, ...], clash: bool = False) -> Step[Piece]:
            return Step(
                sentence,
                lit,
                notes=self._noted(),
                supposing=True,
                supposed=tuple(supposed),
                supposition=about[:1],
                clash=clash,
            )

        for fact in branch.facts:
            supposed.append(written_on(fact.site, fact.value))
            if fact.way is Way.SUPPOSED:
                yield beat(opening, about)
            else:
                yield beat(wording.fact(fact, known), (fact.site, *fact.because))
        if isinstance(branch.end, Clash):
            cited = {site: known[site] for site in branch.end.because}
            yield beat(wording.clash(branch.end, cited), branch.end.because, clash=True)
        else:
            yield beat(wording.conclusion(branch.end, known), _lit_by(branch.end))

    def _noted(self) -> Notes:
        return tuple(self._notes.items())


def _lit_by(conclusion: Conclusion) -> tuple[Site, ...]:
    return conclusion.because + (conclusion.addition.paired if conclusion.addition else ())
