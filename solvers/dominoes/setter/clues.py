"""The things that a setter can add to a puzzle or take from it, one at a time."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol

from msgspec.structs import replace

from solvers.dominoes import edits
from solvers.dominoes.board import board_of
from solvers.dominoes.model import Puzzle, document_of
from solvers.dominoes.number_grids.grid import place_name
from solvers.dominoes.pieces import Cell, Edge, Placement, domino_name
from solvers.rules.edits import switch_rule
from solvers.rules.judging import on_board


class Addition(Protocol):
    @property
    def cells(self) -> tuple[Cell, ...]: ...

    @property
    def words(self) -> str: ...

    def added_to(self, puzzle: Puzzle) -> Puzzle: ...


class Source(NamedTuple):
    """One way to make a puzzle say more."""

    verb: str
    noun: str
    between: Callable[[frozenset[Placement], frozenset[Placement]], Iterable[Addition]]


@dataclass(frozen=True)
class Clue(ABC):
    noun: ClassVar[str]

    @property
    @abstractmethod
    def cells(self) -> tuple[Cell, ...]: ...

    @property
    @abstractmethod
    def words(self) -> str:
        """What tells it from the others of its kind."""

    @abstractmethod
    def taken_from(self, puzzle: Puzzle) -> Puzzle: ...


@dataclass(frozen=True)
class NewClue(Clue):
    """A kind of clue that can be read off a solution."""

    @abstractmethod
    def added_to(self, puzzle: Puzzle) -> Puzzle: ...

    @classmethod
    @abstractmethod
    def between(
        cls, kept: frozenset[Placement], rival: frozenset[Placement]
    ) -> Iterator["NewClue"]:
        """The clues that one solution obeys and another breaks."""


@dataclass(frozen=True)
class EdgeClue(Clue):
    edge: Edge

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.edge

    def _without(self, edges: tuple[Edge, ...]) -> tuple[Edge, ...]:
        return tuple(each for each in edges if each != self.edge)


@dataclass(frozen=True)
class Wall(EdgeClue, NewClue):
    noun = "wall"

    @property
    def words(self) -> str:
        return f"between {place_name(self.edge[0])} and {place_name(self.edge[1])}"

    def taken_from(self, puzzle: Puzzle) -> Puzzle:
        return replace(puzzle, walls=self._without(puzzle.walls))

    def added_to(self, puzzle: Puzzle) -> Puzzle:
        return edits.set_edge(document_of(puzzle), self.edge, "wall").puzzle

    @classmethod
    def between(cls, kept: frozenset[Placement], rival: frozenset[Placement]) -> Iterator["Wall"]:
        used = {each.cells for each in kept - rival}
        return (cls(each.cells) for each in rival - kept if each.cells not in used)


@dataclass(frozen=True)
class GivenPip(NewClue):
    noun = "given pip"
    cell: Cell
    pip: int

    @property
    def cells(self) -> tuple[Cell, ...]:
        return (self.cell,)

    @property
    def words(self) -> str:
        return f"{self.pip} at {place_name(self.cell)}"

    def taken_from(self, puzzle: Puzzle) -> Puzzle:
        return edits.set_givens(document_of(puzzle), {self.cell: None}).puzzle

    def added_to(self, puzzle: Puzzle) -> Puzzle:
        return edits.set_givens(document_of(puzzle), {self.cell: self.pip}).puzzle

    @classmethod
    def between(
        cls, kept: frozenset[Placement], rival: frozenset[Placement]
    ) -> Iterator["GivenPip"]:
        own, other = (
            {half for each in differing for half in zip(each.cells, each.pips, strict=True)}
            for differing in (kept - rival, rival - kept)
        )
        return (cls(cell, pip) for cell, pip in own - other)


@dataclass(frozen=True)
class Pin(NewClue):
    noun = "pin"
    placement: Placement

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.placement.cells

    @property
    def words(self) -> str:
        return f"{domino_name(self.placement.pips)} at {place_name(*self.cells)}"

    def taken_from(self, puzzle: Puzzle) -> Puzzle:
        return replace(puzzle, pins=tuple(each for each in puzzle.pins if each != self.placement))

    def added_to(self, puzzle: Puzzle) -> Puzzle:
        return replace(puzzle, pins=(*puzzle.pins, self.placement))

    @classmethod
    def between(cls, kept: frozenset[Placement], rival: frozenset[Placement]) -> Iterator["Pin"]:
        return map(cls, kept - rival)


@dataclass(frozen=True)
class Join(EdgeClue):
    noun = "join"

    @property
    def words(self) -> str:
        return f"at {place_name(*self.edge)}"

    def taken_from(self, puzzle: Puzzle) -> Puzzle:
        return replace(puzzle, joins=self._without(puzzle.joins))


@dataclass(frozen=True)
class RuleClue(Clue):
    """Taking a rule away only switches it off, so that its card is not lost."""

    noun = "rule"
    index: int
    sentence: str
    about: tuple[Cell, ...]

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.about

    @property
    def words(self) -> str:
        return f"“{self.sentence}”"

    def taken_from(self, puzzle: Puzzle) -> Puzzle:
        return switch_rule(document_of(puzzle), self.index, False).puzzle


def clues_of(puzzle: Puzzle) -> list[Clue]:
    """The objective and the question say what is asked, and so are not clues."""
    board = board_of(puzzle)
    rules = ((index, rule) for index, rule in board.rules.active.items() if not rule.role)
    return [
        *(
            RuleClue(
                index,
                board.rules.sentences[index],
                tuple((r, c) for r, c in on_board(rule.sites(board))),
            )
            for index, rule in rules
        ),
        *map(Pin, puzzle.pins),
        *map(Join, puzzle.joins),
        *map(Wall, puzzle.walls),
        *(GivenPip(cell, pip) for cell, pip in board.givens.items()),
    ]
