"""The things that a setter can add to a puzzle or take from it, one at a time."""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, Literal, Protocol

from solvers.core.document import AnyDocument, Cell, Placement
from solvers.rules.edits import switch_rule
from solvers.rules.judging import on_board
from solvers.rules.rulebook import Rulebook


class Described(Protocol):
    @property
    def cells(self) -> tuple[Cell, ...]:
        """The cells to light up for this clue."""

    @property
    def words(self) -> str:
        """The words that tell this clue from others of its kind, such as `3 at r1c2`."""


class Clue(Described, Protocol):
    """A clue that the puzzle has."""

    noun: ClassVar[str]

    def taken_from(self, document: AnyDocument) -> AnyDocument: ...


class Addition(Described, Protocol):
    """A clue that the puzzle could be given."""

    def added_to(self, document: AnyDocument) -> AnyDocument: ...


@dataclass(frozen=True)
class Source(Generic[Placement]):
    """One kind of clue that can be read off a solution."""

    verb: str
    noun: str
    # It gives the clues that the first solution obeys and the second breaks.
    between: Callable[[frozenset[Placement], frozenset[Placement]], Iterable[Addition]]
    where: str = ""  # This ends the title of a suggestion, as in `Show 2 faces in this view`.
    offered: Literal["always", "if fewer", "as a last resort"] = "always"
    choices: int = 1  # Each further suggestion does without the clues of those before it.
    bluntness: int = 0  # Of two suggestions of one size, the blunter is listed later.
    seconds: float = 10.0

    def without(self, unwanted: Callable[[Addition], bool]) -> "Source[Placement]":
        def between(kept: frozenset[Placement], rival: frozenset[Placement]) -> list[Addition]:
            return [clue for clue in self.between(kept, rival) if not unwanted(clue)]

        return replace(self, between=between)

    def avoiding(self, cells: Set[Cell]) -> "Source[Placement]":
        return self.without(lambda clue: not cells.isdisjoint(clue.cells))


@dataclass(frozen=True)
class RuleClue:
    """A rule as a clue. Taking it away only switches it off, so that its card is not lost."""

    noun: ClassVar[str] = "rule"
    index: int
    words: str
    cells: tuple[Cell, ...]

    def taken_from(self, document: AnyDocument) -> AnyDocument:
        return switch_rule(document, self.index, False)


def rule_clues(rules: Rulebook) -> list[Clue]:
    """The active rules as clues, except the objective and the question, which say what is asked."""
    return [
        RuleClue(index, f"“{rules.sentences[index]}”", tuple(on_board(card.sites(rules.scope))))
        for index, card in rules.active.items()
        if not card.role
    ]
