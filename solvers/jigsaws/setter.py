"""The clues of a jigsaw for the shared setter: besides pins, the squares of a partial picture."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import ClassVar

from solvers.board.edits import paint
from solvers.board.geometry import Cells, place_name
from solvers.core.control import Control
from solvers.jigsaws import search
from solvers.jigsaws.board import board_of
from solvers.jigsaws.checker import shown_by
from solvers.jigsaws.model import PLAIN, Arrangement, JigsawDocument, Placement, Puzzle
from solvers.jigsaws.problem import JigsawProblem
from solvers.rules.groups import Cell
from solvers.setter.clues import Clue, Source
from solvers.setter.flat import FlatSetter


@dataclass(frozen=True)
class GivenSquare:
    noun: ClassVar[str] = "given square"
    cell: Cell
    sign: str
    name: str

    @property
    def cells(self) -> Cells:
        return (self.cell,)

    @property
    def words(self) -> str:
        return f"{self.name} at {place_name(self.cell)}"

    def taken_from(self, document: JigsawDocument) -> JigsawDocument:
        return paint(document, {self.cell: PLAIN})

    def added_to(self, document: JigsawDocument) -> JigsawDocument:
        return paint(document, {self.cell: self.sign})


class JigsawSetter(FlatSetter[Puzzle, Placement]):
    def problem(self, puzzle: Puzzle) -> JigsawProblem:
        return JigsawProblem(puzzle)

    def layouts(self, puzzle: Puzzle, limit: int, control: Control) -> list[Arrangement]:
        return search.solutions(puzzle, limit, control)

    def pin_words(self, placement: Placement) -> str:
        kind = board_of(self.puzzle).kind_of(placement)
        return f"{f'piece {kind.name}' if kind else 'a piece'} at {place_name(placement.cells[0])}"

    def given_cells(self) -> Collection[Cell]:
        return board_of(self.puzzle).picture

    def own_clues(self) -> list[Clue]:
        picture = board_of(self.puzzle).picture if self._squares_are_clues else {}
        return [self._square(cell, sign) for cell, sign in picture.items()]

    def own_sources(self) -> list[Source[Placement]]:
        def between(
            kept: frozenset[Placement], rival: frozenset[Placement]
        ) -> Iterator[GivenSquare]:
            other = shown_by(rival - kept)
            for cell, sign in shown_by(kept - rival).items():
                if sign not in (PLAIN, other.get(cell)):
                    yield self._square(cell, sign)

        return [Source("Add", GivenSquare.noun, between)] if self._squares_are_clues else []

    @property
    def _squares_are_clues(self) -> bool:
        """The picture's squares are clues unless they are hidden, or the pieces are cut from it."""
        return not (self.document.hides_goal or self.document.marks.cuts)

    def _square(self, cell: Cell, sign: str) -> GivenSquare:
        return GivenSquare(cell, sign, board_of(self.puzzle).square_name(sign))
