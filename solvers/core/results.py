"""What searches are asked for, and what they return."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Generic

from solvers.core.control import Control
from solvers.core.document import Cell, Placement
from solvers.core.words import roughly


@dataclass(frozen=True)
class Request(Generic[Placement]):
    control: Control
    limit: int = 1  # return at most this many solutions
    count: bool = False  # go on counting beyond `limit`, as far as the family can
    # Takes each of the first `limit` solutions as it is found, never a mere best so far.
    found: Callable[[tuple[Placement, ...]], None] = lambda solution: None
    distinct: bool = False  # count the classes of alike solutions too


Notes = tuple[tuple[Cell, tuple[int, ...]], ...]  # cells, and the values each can still show


class Catalogue(ABC, Generic[Placement]):
    """Solutions by number, from 0, in an order of its own."""

    size: int

    @property
    def near(self) -> int:
        """How many of the first solutions can be fetched within seconds."""
        return self.size

    @abstractmethod
    def at(self, number: int, control: Control) -> tuple[Placement, ...]: ...

    def every(self, control: Control) -> Iterator[tuple[Placement, ...]]:
        """All the solutions, in any order."""
        return (self.at(number, control) for number in range(self.size))

    def key(self, solution: tuple[Placement, ...]) -> Hashable:
        """A key that is equal for solutions that this catalogue counts as one."""
        return frozenset(solution)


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
    shares: Mapping[int | str, int] = field(default_factory=dict)  # their exact counts, if known
    distinct: int | None = None  # classes of alike solutions known to exist, if they were counted
    distinct_exact: bool | None = None
    up_to_symmetry: bool = False  # then no two of `solutions`, or of the catalogue, are alike
    catalogue: Catalogue[Placement] | None = field(default=None, compare=False, repr=False)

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
        """The message to set below the headline, less that headline if it begins with it."""
        return self.message.removeprefix(f"{self.headline} ")

    @property
    def count_exact(self) -> bool | None:
        return None if self.count is None else self.ending is Ending.EXHAUSTED

    @property
    def count_in_words(self) -> str:
        """`exactly 2 layouts` or `at least 100 layouts`; empty if there is nothing to tell."""
        if not self.count:
            return ""
        how = "at least" if not self.count_exact else "exactly" if self.count < 10**15 else "about"
        noun = "layouts" if self.count > 1 else "layout"
        return f"{how} {roughly(self.count)} {noun}"

    @property
    def choices(self) -> tuple[int, bool]:
        """How many solutions the puzzle takes to be different, and whether that is exact."""
        if self.up_to_symmetry:
            return self.distinct or 0, bool(self.distinct_exact)
        return self.count or 0, bool(self.count_exact)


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
    notes: Notes = ()
    reasons: tuple["Step[Placement]", ...] = ()  # steps that lead up to a hint, in reading order
    freed: tuple[Placement, ...] = ()  # placements that the pencil marks wrongly rule out
    hard: bool = False  # It takes more than the easiest kind of reasoning.
    counted: tuple[int, ...] = ()  # the values that it counts in the tray
    # A supposition is played out in steps of its own, and taken back before this one.
    trial: tuple["Step[Placement]", ...] = ()
    supposing: bool = False  # It is part of a trial, so its crosses and notes do not last.
    supposed: tuple[Placement, ...] = ()  # the pieces that its trial has laid so far
    supposition: tuple[Cell, ...] = ()  # the cells of which its trial supposes something
    clash: bool = False  # Its cells are where the board goes wrong.
    answers: bool = False  # It answers the puzzle's question, so no hint need follow it.

    @property
    def beats(self) -> tuple["Step[Placement]", ...]:
        """What is shown of this step, one at a time."""
        return (*self.trial, self)

    @property
    def in_full(self) -> str:
        return " ".join(each.sentence for each in self.beats)


@dataclass(frozen=True)
class Explanation(Generic[Placement]):
    grade: str | None  # None unless the puzzle has exactly one solution
    message: str
    steps: tuple[Step[Placement], ...]
    summary: str = ""  # what the grade rests on
    laid: tuple[Placement, ...] = ()  # the user's pieces, from which the steps go on
    marked: bool = False  # whether they rely on the user's pencil marks too
    answer: int | str | None = None  # what the steps come to, though they may lay no solution
    # Where each thing stands that the steps call by a letter, for a reader with no picture.
    names: Mapping[str, str] = field(default_factory=dict)

    @property
    def is_finished(self) -> bool:
        return self.grade is not None or self.answer is not None
