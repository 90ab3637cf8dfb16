"""Whether a puzzle is fit to publish: does it have one solution, or one answer to its question?"""

from enum import Enum
from typing import Any

from solvers.core.document import AnyDocument
from solvers.core.results import Outcome
from solvers.families import family_of

LIMIT = 3  # A search for this many solutions either finds a rival or ends exhausted.


class Uniqueness(Enum):
    UNIQUE = "unique"
    BEST = "proven best"  # The puzzle asks for an optimum, which any number of layouts may reach.
    NOT_UNIQUE = "not unique"
    IMPOSSIBLE = "impossible"
    NOT_SETTLED = "not settled"

    @property
    def is_fault(self) -> bool:
        return self in (Uniqueness.NOT_UNIQUE, Uniqueness.IMPOSSIBLE)


def uniqueness_of(document: AnyDocument, outcome: Outcome[Any]) -> Uniqueness:
    """What the outcome of `solving.solve(document, limit=LIMIT)` proves, and no more."""
    if outcome.status == "impossible":
        return Uniqueness.IMPOSSIBLE
    if "agreed" in outcome.facts:  # The puzzle asks a question.
        agreed = outcome.facts["agreed"]
        if agreed is None:
            return Uniqueness.NOT_SETTLED
        return Uniqueness.UNIQUE if agreed else Uniqueness.NOT_UNIQUE
    if family_of(document.kind).seeks_best(document.puzzle):
        return Uniqueness.BEST if outcome.status == "solved" else Uniqueness.NOT_SETTLED
    known, exact = outcome.choices
    if known > 1:
        return Uniqueness.NOT_UNIQUE
    return Uniqueness.UNIQUE if known == 1 and exact else Uniqueness.NOT_SETTLED
