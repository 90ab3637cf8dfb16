"""The cards of one puzzle: their words, their faults and their meanings, each worked out once."""

from collections.abc import Sequence
from functools import cached_property

from solvers.rules.cards.base import Card
from solvers.rules.cards.goals import Goal, PiecesLaid, Question
from solvers.rules.expressions import Truth
from solvers.rules.formulas.syntax import Mistake
from solvers.rules.scope import Scope

MAX_RULED_SITES = 500_000  # over all rules, counting a site once for each group that has it


class Rulebook:
    def __init__(self, cards: Sequence[Card], scope: Scope) -> None:
        self.cards, self.scope = cards, scope

    @cached_property
    def sentences(self) -> tuple[str, ...]:
        return tuple(
            card.own_words or (card.title if late else card.sentence(self.scope))
            for card, late in zip(self.cards, self.too_many, strict=True)
        )

    @cached_property
    def too_many(self) -> list[bool]:
        """Whether each card is past the limit. Formulas beyond it are not even read."""
        late, weight = [], 0
        for card in self.cards:
            weight += card.weight(self.scope) if weight <= MAX_RULED_SITES else 0
            late.append(weight > MAX_RULED_SITES)
        return late

    @cached_property
    def faults(self) -> tuple[str | None, ...]:
        """What is wrong with each card, switched on or not."""
        faults: list[str | None] = []
        taken: set[str] = set()
        for card, late in zip(self.cards, self.too_many, strict=True):
            if late:
                faults.append(f"The rules cover more than {MAX_RULED_SITES:,} cells between them.")
            elif card.role in taken:
                faults.append(f"A puzzle can have only one {card.role}: switch one off.")
            else:
                faults.append(card.fault(self.scope) or self._too_long(card))
            if card.on and card.role:
                taken.add(card.role)
        return tuple(faults)

    def _too_long(self, card: Card) -> str | None:
        """Where cells may stay empty a card is worked out as a formula, and has its limits."""
        try:
            if self.scope.may_be_empty:
                card.lower(self.scope)
        except Mistake as mistake:
            return mistake.reason
        return None

    @property
    def fault(self) -> str | None:
        """The first fault that keeps the puzzle from being solved, as a sentence."""
        for index, (card, fault) in enumerate(zip(self.cards, self.faults, strict=True)):
            if card.on and fault:
                return f"The rule “{self.sentences[index]}” is not ready. {fault}"
        return None

    @cached_property
    def active(self) -> dict[int, Card]:
        """The cards that are switched on and have no fault, by their places in the puzzle."""
        cards = enumerate(self.cards)
        return {i: card for i, card in cards if card.on and self.faults[i] is None}

    @cached_property
    def truths(self) -> dict[int, Truth]:
        """What each active card requires."""
        return {index: card.lower(self.scope) for index, card in self.active.items()}

    @cached_property
    def objective(self) -> Goal | None:
        return next((each for each in self.active.values() if isinstance(each, Goal)), None)

    @cached_property
    def question(self) -> Question | None:
        return next((each for each in self.active.values() if isinstance(each, Question)), None)

    @property
    def implied_questions(self) -> tuple[str, ...]:
        """The answer to a puzzle of the most pieces is a number, so its reader is asked for one."""
        if isinstance(self.objective, PiecesLaid) and not self.question:
            return (self.objective.question(self.scope),)
        return ()
