"""The clues that only domino puzzles have: walls, joins and given pips."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from solvers.board.geometry import Cells, Edge, place_name
from solvers.core.control import Control
from solvers.dominoes import edits
from solvers.dominoes.board import DominoBoard, board_of
from solvers.dominoes.engines import engine_for
from solvers.dominoes.general.problem import DominoProblem
from solvers.dominoes.model import Arrangement, DominoDocument, Puzzle
from solvers.dominoes.number_grids.convert import is_number_grid
from solvers.dominoes.pieces import Placement, laid_name
from solvers.dominoes.reasons import plain_reason
from solvers.dominoes.setter.rearranging import by_exchanging, by_turning
from solvers.rules.edits import revise
from solvers.rules.groups import Cell
from solvers.setter.clues import Clue, Source
from solvers.setter.flat import FlatSetter
from solvers.setter.setter import Rewrite


@dataclass(frozen=True)
class Wall:
    noun: ClassVar[str] = "wall"
    cells: Edge

    @property
    def words(self) -> str:
        return f"between {place_name(self.cells[0])} and {place_name(self.cells[1])}"

    def taken_from(self, document: DominoDocument) -> DominoDocument:
        return revise(document, walls=tuple(at for at in document.puzzle.walls if at != self.cells))

    def added_to(self, document: DominoDocument) -> DominoDocument:
        return edits.set_edge(document, self.cells, "wall")


@dataclass(frozen=True)
class Join:
    noun: ClassVar[str] = "join"
    cells: Edge

    @property
    def words(self) -> str:
        return f"at {place_name(*self.cells)}"

    def taken_from(self, document: DominoDocument) -> DominoDocument:
        return revise(document, joins=tuple(at for at in document.puzzle.joins if at != self.cells))


@dataclass(frozen=True)
class GivenPip:
    noun: ClassVar[str] = "given pip"
    cell: Cell
    pip: int

    @property
    def cells(self) -> Cells:
        return (self.cell,)

    @property
    def words(self) -> str:
        return f"{self.pip} at {place_name(self.cell)}"

    def taken_from(self, document: DominoDocument) -> DominoDocument:
        return edits.set_givens(document, {self.cell: None})

    def added_to(self, document: DominoDocument) -> DominoDocument:
        return edits.set_givens(document, {self.cell: self.pip})


class DominoSetter(FlatSetter[Puzzle, Placement]):
    def problem(self, puzzle: Puzzle) -> DominoProblem:
        # The many trial puzzles would push the open ones out of the cache of `board_of`.
        return DominoProblem(board_of(puzzle) if puzzle is self.puzzle else DominoBoard(puzzle))

    def layouts(self, puzzle: Puzzle, limit: int, control: Control) -> list[Arrangement]:
        return [] if plain_reason(puzzle) else engine_for(puzzle).solutions(puzzle, limit, control)

    def pin_words(self, placement: Placement) -> str:
        return laid_name(placement)

    def given_cells(self) -> Collection[Cell]:
        return board_of(self.puzzle).givens

    def own_clues(self) -> list[Clue]:
        givens = (GivenPip(cell, pip) for cell, pip in board_of(self.puzzle).givens.items())
        return [*map(Join, self.puzzle.joins), *map(Wall, self.puzzle.walls), *givens]

    def own_sources(self) -> list[Source[Placement]]:
        return [
            Source("Add", Wall.noun, _walls_between, bluntness=2),
            Source("Add", GivenPip.noun, _pips_between, bluntness=1),
        ]

    def rewrites(self, kept: frozenset[Placement]) -> list[Rewrite[Puzzle, Placement]]:
        if not is_number_grid(self.puzzle):
            return []
        layout = self.staying(self.puzzle, kept)
        return [
            ("turning dominoes", partial(by_turning, self.puzzle, layout)),
            ("exchanging dominoes", partial(by_exchanging, self.puzzle, layout)),
        ]


def _walls_between(kept: frozenset[Placement], rival: frozenset[Placement]) -> Iterator[Wall]:
    used = {each.cells for each in kept - rival}
    return (Wall(each.cells) for each in rival - kept if each.cells not in used)


def _pips_between(kept: frozenset[Placement], rival: frozenset[Placement]) -> Iterator[GivenPip]:
    own, other = (
        {half for each in differing for half in zip(each.cells, each.pips, strict=True)}
        for differing in (kept - rival, rival - kept)
    )
    return (GivenPip(cell, pip) for cell, pip in own - other)
