"""The part of a `Problem` for the shared engine that is the same on every flat board."""

from collections.abc import Iterable
from operator import attrgetter, methodcaller
from typing import Generic

from solvers.board.board import Board
from solvers.board.model import Placement
from solvers.board.motion import symmetries_of
from solvers.core.document import Cell
from solvers.search.symmetry import Symmetry


class FlatProblem(Generic[Placement]):
    moves = "turns and mirror images"
    standard = None

    def __init__(self, board: Board, pins: tuple[Placement, ...]) -> None:
        self.rules, self.pins, self._cells = board.rules, pins, board.cells
        self.up_to_symmetry = board.puzzle.up_to_symmetry

    def symmetries(self) -> list[Symmetry[Placement]]:
        return [
            Symmetry(dict[Cell, Cell](move.items()), methodcaller("carried", move.__getitem__))
            for move in symmetries_of(self._cells)
        ]

    def loose(self, placements: Iterable[Placement]) -> tuple[Placement, ...]:
        return tuple(sorted(set(placements).difference(self.pins), key=attrgetter("cells")))
