"""Where everything goes on a domino board, with its tags clear of pins, walls and joins."""

from functools import cached_property, lru_cache

from solvers.dominoes.board import DominoBoard, board_of
from solvers.dominoes.judging import readings
from solvers.dominoes.model import Puzzle
from workbench.board.painting.plan import BoardPlan
from workbench.board.painting.tag_places import Room
from workbench.dominoes.painting import tray
from workbench.painting import draw, shapes


class DominoPlan(BoardPlan):
    board: DominoBoard

    def __init__(self, board: DominoBoard, with_values: bool) -> None:
        puzzle, room = board.puzzle, Room(board)
        for pin in puzzle.pins:
            room.block(shapes.border(pin.cells).p1(), 13, 2)
        for edges, reach in (puzzle.walls, 14), (puzzle.joins, 8):
            for edge in (each for each in edges if each[0][1] == each[1][1]):
                room.block(shapes.middle(edge), reach, 1)
        super().__init__(board, readings(puzzle, ()), room, with_values)

    @cached_property
    def tray(self) -> tray.DominoTray:
        return tray.lay_out(self.board.puzzle.set.pieces, self.rect, self.around)


def plan_of(puzzle: Puzzle, with_values: bool = True) -> DominoPlan:
    return _plan(board_of(puzzle), with_values, draw.TYPEFACE.get())


@lru_cache(maxsize=6)
def _plan(board: DominoBoard, with_values: bool, typeface: str) -> DominoPlan:
    return DominoPlan(board, with_values)
