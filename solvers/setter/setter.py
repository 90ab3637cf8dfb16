"""What a family tells Make It Unique and Spare Clues, and what those tools count as one solution.

Here a solution is the set of all the pieces on a full board, pinned or not, since pins are among
the clues that come and go. A rival of a solution gives another answer to the puzzle's question or,
if nothing is asked, is simply another solution.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from functools import cache
from typing import Any, Generic, TypeAlias

from msgspec.structs import replace

from solvers.core.control import Control
from solvers.core.document import Document, Placement, Puzzle
from solvers.core.errors import PuzzleError, SearchFailed
from solvers.families import family_of
from solvers.rules.cards.base import Card
from solvers.rules.cards.goals import Question
from solvers.search import engine
from solvers.search.problem import Problem
from solvers.search.symmetry import Classes
from solvers.setter.clues import Clue, Source
from solvers.setter.suggestions import Suggestion

# A rewrite is a name for the progress bar, and a search for an edit that adds no clue.
Rewrite: TypeAlias = tuple[str, Callable[[Control], Suggestion[Puzzle, Placement] | None]]


class Setter(ABC, Generic[Puzzle, Placement]):
    most_clues = 40  # A suggestion that needs more is given up.
    usual_clue = "a clue"

    def __init__(self, document: Document[Puzzle, Placement, Any]) -> None:
        self.puzzle, self.laid = document.puzzle, document.arrangement
        self.document = replace(document, arrangement=())
        self.family = family_of(document.kind)

    @abstractmethod
    def problem(self, puzzle: Puzzle) -> Problem[Placement]: ...

    @abstractmethod
    def clues(self) -> list[Clue]:
        """The clues that Spare Clues may try to take away."""

    @abstractmethod
    def sources(self) -> list[Source[Placement]]:
        """The kinds of clue that Make It Unique may add, in the order in which they are tried."""

    def rewrites(self, kept: frozenset[Placement]) -> list[Rewrite[Puzzle, Placement]]:
        return []

    def layouts(self, puzzle: Puzzle, limit: int, control: Control) -> list[tuple[Placement, ...]]:
        """The loose pieces of up to `limit` solutions. Fewer means that there are no others."""
        return engine.solutions(self.problem(puzzle), limit, control)

    def keepers(
        self, found: list[frozenset[Placement]], control: Control
    ) -> list[frozenset[Placement]]:
        """The solutions that may be the one to stay, if the author has not laid one."""
        return found

    def staying(self, puzzle: Puzzle, kept: frozenset[Placement]) -> tuple[Placement, ...]:
        """The loose pieces that may stay on the board when a suggestion is applied."""
        return self.problem(puzzle).loose(kept)

    @property
    def aim(self) -> str:
        return aim_of(self.problem(self.puzzle).rules.cards)

    def solutions(self, puzzle: Puzzle, limit: int, control: Control) -> list[frozenset[Placement]]:
        """Some solutions. If none of them is a rival of another, the puzzle has no rivals."""
        control.check()
        if fault := self.family.fault(puzzle):
            raise PuzzleError(fault)
        problem = self.problem(puzzle)
        if problem.rules.question:
            found = engine.solutions_and_answers(problem, limit, control)
        else:
            found = self.layouts(puzzle, limit, control)
        return [frozenset((*problem.pins, *each)) for each in found]

    def likeness(self, puzzle: Puzzle) -> Callable[[frozenset[Placement]], Hashable]:
        """A function that gives two solutions the same key unless they are rivals."""
        problem = self.problem(puzzle)
        question, objective = problem.rules.question, problem.rules.objective
        symmetries = problem.symmetries() if problem.up_to_symmetry else ()
        classes = Classes(symmetries, (), problem.standard)

        @cache
        def key(solution: frozenset[Placement]) -> Hashable:
            if question:
                return problem.judge(problem.loose(solution)).answer(question)
            # A mirror image that is better for the objective is not the same solution.
            score = problem.judge(problem.loose(solution)).score() if objective else None
            return classes.key(solution), score

        return key

    def rivals(
        self, puzzle: Puzzle, kept: frozenset[Placement], limit: int, control: Control
    ) -> list[frozenset[Placement]]:
        """Some rivals of `kept`, which must obey the rules. An empty list means there are none."""
        found, key = self.solutions(puzzle, limit, control), self.likeness(puzzle)
        if not found:
            raise SearchFailed("The solver lost a solution that it had found.")
        return [each for each in found if key(each) != key(kept)]

    def several_solutions(
        self, limit: int, control: Control
    ) -> tuple[list[frozenset[Placement]], bool]:
        """Some solutions of the puzzle as it stands, and whether it is unique."""
        found = self.solutions(self.puzzle, limit, control)
        if not found:
            raise PuzzleError(
                f"The puzzle has no solution: take {self.usual_clue} or a rule away first."
            )
        return found, len(set(map(self.likeness(self.puzzle), found))) == 1


def aim_of(rules: Iterable[Card]) -> str:
    """What a puzzle with these rules should have just one of."""
    return "answer" if any(rule.on and isinstance(rule, Question) for rule in rules) else "solution"
