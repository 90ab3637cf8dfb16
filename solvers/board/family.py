"""What a family on a flat board provides, so that its board can be resized, turned and copied."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import TypeAlias

from msgspec.structs import replace

from solvers.board.board import Board
from solvers.board.geometry import Cells
from solvers.board.model import FlatDocument, Marks, Placement, Puzzle
from solvers.board.motion import Motion
from solvers.core.document import Document
from solvers.families import family_of
from solvers.family import Family
from solvers.rules.cards.base import Card
from solvers.rules.cards.goals import PiecesLaid
from solvers.rules.cards.measures import MeasureCard
from solvers.rules.edits import revise
from solvers.rules.groups import Cell
from solvers.rules.in_force import asked, in_force

NewPlaces: TypeAlias = Mapping[Cell, Cell]  # It gives the new place of each place that is carried.
InTheWay: TypeAlias = Callable[[Cells], bool]  # It says whether what covers these cells must go.


class FlatFamily(Family[Puzzle, Placement, Marks]):
    """A family whose cells, pieces, regions, rules and annotations the shared edits look after.

    Whatever else a family keeps on the board, such as walls or cuts, it clears and carries itself.
    """

    longest_side: int

    @abstractmethod
    def board(self, puzzle: Puzzle) -> Board: ...

    @abstractmethod
    def cleared(
        self, document: Document[Puzzle, Placement, Marks], places: frozenset[Cell], goes: InTheWay
    ) -> Document[Puzzle, Placement, Marks]:
        """The document without the family's own things on these places, which may be new holes."""

    @abstractmethod
    def carried(
        self,
        document: Document[Puzzle, Placement, Marks],
        source: Document[Puzzle, Placement, Marks],
        move: NewPlaces,
    ) -> Document[Puzzle, Placement, Marks]:
        """The document with the family's own things from `source`, where `move` takes them."""

    def turned(
        self, document: Document[Puzzle, Placement, Marks], motion: Motion
    ) -> Document[Puzzle, Placement, Marks]:
        """The document with its tray turned too, if the player may not turn the pieces that way."""
        return document

    def settled(
        self, document: Document[Puzzle, Placement, Marks]
    ) -> Document[Puzzle, Placement, Marks]:
        """The document with what follows from its board worked out again. This ends every edit."""
        return document

    def ready_for(
        self, document: Document[Puzzle, Placement, Marks], card: Card
    ) -> Document[Puzzle, Placement, Marks]:
        """The document with the switches set without which a new card would say nothing."""
        counts_cells = isinstance(card, MeasureCard) and card.measure == "filled"
        idle_goal = isinstance(card, PiecesLaid) and self.board(document.puzzle).has_fixed_number
        if counts_cells or idle_goal:
            return revise(document, may_be_empty=True, use_all=False)
        return document

    def question(self, puzzle: Puzzle) -> object:
        return asked(puzzle)

    def for_reader(self, puzzle: Puzzle, marks: Marks) -> tuple[Puzzle, Marks]:
        puzzle, hidden = in_force(puzzle, marks.hidden_regions)
        return puzzle, replace(self.unmarked(marks), hidden_regions=hidden)

    def leaves_room(self, puzzle: Puzzle) -> bool:
        return puzzle.may_be_empty

    def seeks_best(self, puzzle: Puzzle) -> bool:
        return self.board(puzzle).rules.objective is not None

    def cells(self, puzzle: Puzzle, placement: Placement) -> Cells:
        return placement.cells


def flat_family(
    document: Document[Puzzle, Placement, Marks],
) -> FlatFamily[Puzzle, Placement, Marks]:
    family = family_of(document.kind)
    assert isinstance(family, FlatFamily)
    return family


def board_in(document: FlatDocument) -> Board:
    return flat_family(document).board(document.puzzle)
