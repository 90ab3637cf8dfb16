"""Hints, explanations and grades for a given shape whose faces can be reasoned out."""

import math
from collections.abc import Iterator
from dataclasses import replace

from solvers.core.control import Control
from solvers.core.errors import SearchFailed
from solvers.core.grades import Grade, Taken, graded, steps_of
from solvers.core.results import Explanation, Notes, Outcome, Step
from solvers.core.words import counted
from solvers.dice.letters import MOST_LETTERED, letters_of
from solvers.dice.model import (
    DicePuzzle,
    Goal,
    Piece,
    Pieces,
    Shape,
    Written,
    dice_in,
    place_name,
)
from solvers.dice.reasoning.facts import Clash, Conclusion, Fact, Known, Way
from solvers.dice.reasoning.reasoner import Reasoner
from solvers.dice.reasoning.telling import Teller
from solvers.dice.reasoning.trials import reason
from solvers.dice.structure import structure_of
from solvers.rules.cards.goals import Answer, brief


def has_a_start(puzzle: DicePuzzle) -> bool:
    """Whether a puzzle gives faces to reason from, and asks for no best value."""
    return bool(puzzle.shown or puzzle.pinned) and can_follow(puzzle)


def can_follow(puzzle: DicePuzzle) -> bool:
    if puzzle.may_be_empty:
        return False
    small = puzzle.shape is Shape.GIVEN and puzzle.size <= MOST_LETTERED
    no_best = puzzle.goal in (Goal.NONE, Goal.EXACTLY)
    return small and no_best and structure_of(puzzle).rules.objective is None


class Reasoning:
    """The steps on from some laid pieces and earlier hints, which must allow a solution."""

    def __init__(
        self, puzzle: DicePuzzle, control: Control, laid: Pieces = (), notes: Notes = ()
    ) -> None:
        self._reasoner, self._laid, self._notes = Reasoner(puzzle, control), laid, notes
        self._start = {site: Fact(site, values[0], Way.GIVEN) for site, values in notes}
        self._start |= self._reasoner.start(laid)

    def to_the_answer(
        self, most_trials: float = math.inf
    ) -> tuple[list[Taken[Piece]], Answer] | None:
        """Only the steps that the question needs; None if there is none, or they get stuck."""
        reasoner, known = self._reasoner, dict(self._start)
        if reasoner.structure.rules.question is None:
            return None
        by_trial = reason(reasoner, known, lambda: reasoner.conclusion(known), most_trials)
        conclusion = by_trial or reasoner.conclusion(known)
        if not isinstance(conclusion, Conclusion):
            return None
        teller = self._teller(known)
        steps = [*teller.steps_to(conclusion.because), teller.conclusion(conclusion)]
        return steps, conclusion.answer

    def to_a_layout(self) -> Iterator[Taken[Piece]]:
        """The steps that lay each die or fill each face, and then whatever else they find."""
        reasoner, known = self._reasoner, dict(self._start)
        reason(reasoner, known)
        teller, die = self._teller(known), reasoner.die
        filled = {each.at for each in reasoner.puzzle.pinned + dice_in(self._laid)}
        order = {site: place for place, site in enumerate(known)}
        fixed = [
            (max(map(order.__getitem__, fixing[1]), default=0), spot, *fixing)
            for spot in reasoner.structure.spots
            if die and spot not in filled and (fixing := die.fixing(spot, known))
        ]
        for _, spot, look, because in sorted(fixed):
            yield from teller.steps_to(because)
            yield teller.laying(spot, look, because)
        yield from teller.steps_to(known)

    def hint(self) -> Step[Piece] | None:
        if answered := self.to_the_answer():
            first, *rest = (each.step for each in answered[0])
            if len(rest) == 1 and not rest[0].trial:
                # The answer comes with the last face, or the next hint could not tell it is due.
                return replace(first, sentence=f"{first.sentence} {rest[0].sentence}", answers=True)
            if rest or first.trial or not (self._laid or self._notes):
                return first
        return next((each.step for each in self.to_a_layout()), None)

    def refutation(self) -> tuple[Step[Piece], ...]:
        """Here the laid pieces allow no solution. These steps show it, if plain ones can."""
        known = dict(self._start)
        clash = self._reasoner.spread(known, known)
        return self._teller(known).dead_end(clash) if isinstance(clash, Clash) else ()

    def _teller(self, known: Known) -> Teller:
        return Teller(self._reasoner.structure, known, self._notes)


def steps_after(puzzle: DicePuzzle, laid: Pieces, control: Control) -> tuple[Step[Piece], ...]:
    reasoning = Reasoning(puzzle, control, laid)
    answered = reasoning.to_the_answer()
    return steps_of(answered[0] if answered else list(reasoning.to_a_layout()))


def explain(puzzle: DicePuzzle, outcome: Outcome[Piece], control: Control) -> Explanation[Piece]:
    """`outcome` is that of a finished search for two solutions, which says if there is a grade."""
    if not outcome.solutions:
        return Explanation(None, "The puzzle has no solution, so there is nothing to explain.", ())
    structure, reasoning = structure_of(puzzle), Reasoning(puzzle, control)
    names = {f"Die {letter}": place_name(spot) for spot, letter in letters_of(puzzle).items()}
    asks = structure.rules.question is not None
    answered = reasoning.to_the_answer()
    if answered and answered[1] != outcome.answer:
        raise SearchFailed("The reasoning and the search differ on the answer.")
    taken = answered[0] if answered else list(reasoning.to_a_layout())
    if not (outcome.facts.get("agreed") if asks else outcome.choices == (1, True)):
        several = (
            f"The puzzle has several {'answers' if asks else 'solutions'}, so it has no grade."
        )
        message = f"{several} Reasoning takes {counted(len(taken), 'step')}."
        return Explanation(None, message, steps_of(taken), names=names)
    answer = structure.answer_name(outcome.answer) or brief(outcome.answer or 0)
    if not answered:
        taken += _by_search(taken, outcome.solutions[0], answer if asks else "")
    explanation = graded(taken)
    opening = f"The answer is {answer}. " if asks else ""
    message = opening + explanation.message
    return replace(explanation, message=message, names=names, answer=outcome.answer)


def _by_search(taken: list[Taken[Piece]], solution: Pieces, answer: str) -> list[Taken[Piece]]:
    """The step that lays what reasoning could not, if there is any such piece."""

    def place(piece: Piece) -> tuple[int, ...]:
        return piece.site if isinstance(piece, Written) else piece.at

    filled = {place(piece) for each in taken for piece in each.step.placed}
    if not (rest := tuple(piece for piece in solution if place(piece) not in filled)):
        return []
    sentence = "Simple steps get no further, and a search finds the rest."
    if answer:
        sentence = f"Simple steps get no further. A search shows that every layout gives {answer}."
    return [Taken(Grade.SEARCH, Step(sentence, placed=rest, answers=bool(answer)))]
