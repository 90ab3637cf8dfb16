"""An edit that the setter's tools suggest, once a search has verified it."""

from dataclasses import dataclass
from typing import Generic

from msgspec.structs import replace

from solvers.core.document import Cell, Document, Marks, Placement, Puzzle


@dataclass(frozen=True)
class Suggestion(Generic[Puzzle, Placement]):
    title: str  # For example, `Add 2 walls`.
    details: tuple[str, ...]  # There is one for each change.
    cells: tuple[Cell, ...]
    puzzle: Puzzle  # This is the puzzle after the edit.
    solution: tuple[Placement, ...]  # Loose pieces that lie as these do may stay on the board.

    def applied(
        self, document: Document[Puzzle, Placement, Marks]
    ) -> Document[Puzzle, Placement, Marks]:
        kept = tuple(filter(set(self.solution).__contains__, document.arrangement))
        return replace(document, puzzle=self.puzzle, arrangement=kept)
