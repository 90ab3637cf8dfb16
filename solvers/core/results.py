"""What searches return."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Generic

from solvers.core.document import Cell, Placement
from solvers.core.words import counted


class Ending(Enum):
    EXHAUSTED = "exhausted"  # everything was searched: the count is exact
    CAPPED = "capped"  # the answer is proven, but there may be more solutions than were counted
    STOPPED = "stopped"  # cut short: solutions are only the best so far
    FAILED = "failed"  # a fault in the program: nothing is claimed


@dataclass(frozen=True)
class Outcome(Generic[Placement]):
    ending: Ending
    message: str  # the result or the reason, as a sentence that stands alone
    solutions: tuple[tuple[Placement, ...], ...] = ()  # loose pieces, in the order to animate
    count: int | None = None  # solutions known to exist; None where they are not counted
    answer: int | str | None = None
    headline: str = ""  # the answer in a few characters, for the largest text in view
    facts: Mapping[str, object] = field(default_factory=dict)  # the family's extra JSON keys
    # Where solutions differ on the question: one for each answer, in rising order.
    examples: Mapping[int | str, tuple[Placement, ...]] = field(default_factory=dict)

    @property
    def status(self) -> str:
        """`solved`, `impossible`, `stopped` or `error`."""
        if self.ending is Ending.FAILED:
            return "error"
        if self.ending is Ending.STOPPED:
            return "stopped"
        return "solved" if self.solutions else "impossible"

    @property
    def caption(self) -> str:
        """The message to set below the headline: it reads on from it where it began with it."""
        return self.message.removeprefix(f"{self.headline} ")

    @property
    def count_exact(self) -> bool | None:
        return None if self.count is None else self.ending is Ending.EXHAUSTED

    @property
    def tally(self) -> str:
        """`exactly 2 layouts` or `at least 100 layouts`; empty if there is nothing to tell."""
        if not self.count:
            return ""
        if self.count >= 10**15:
            return f"at least 10^{len(str(self.count)) - 1} layouts"
        return f"{'exactly' if self.count_exact else 'at least'} {counted(self.count, 'layout')}"


@dataclass(frozen=True)
class Analysis(Generic[Placement]):
    """What is worked out in the background after an edit."""

    outcome: Outcome[Placement]
    always: frozenset[Placement] = frozenset()  # proven to be in every solution
    sometimes: frozenset[Placement] = frozenset()  # in some solution, and not in `always`
    complete: bool = False  # whether every other placement is proven to be in none


@dataclass(frozen=True)
class Step(Generic[Placement]):
    """One deduction or hint."""

    sentence: str
    cells: tuple[Cell, ...] = ()  # to light up
    placed: tuple[Placement, ...] = ()
    barred: tuple[Placement, ...] = ()


@dataclass(frozen=True)
class Explanation(Generic[Placement]):
    grade: str | None  # None unless the puzzle has exactly one solution
    message: str
    steps: tuple[Step[Placement], ...]
    summary: str = ""  # what the grade rests on
