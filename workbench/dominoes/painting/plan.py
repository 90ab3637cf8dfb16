"""Where everything goes. It depends on the puzzle alone, so nothing shifts as dominoes move."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from PySide6.QtCore import QRectF

from solvers.dominoes.board import Board, board_of
from solvers.dominoes.judging import readings
from solvers.dominoes.model import Puzzle
from workbench.dominoes.painting import tags, tray, values
from workbench.dominoes.painting.regions import Drawn, crowded, lay_out
from workbench.dominoes.painting.tag_places import OVERHANG
from workbench.painting import draw
from workbench.painting.draw import CELL, RIM


@dataclass(frozen=True)
class Plan:
    board: Board
    rect: QRectF  # of the board with its rim
    spots: dict[int, values.Spot]
    tags: list[tags.Tag]
    around: QRectF  # the board with all that is written on and beside it

    @cached_property
    def regions(self) -> dict[str, Drawn]:
        return lay_out(self.board.puzzle.regions)

    @cached_property
    def crowded(self) -> frozenset[str]:
        return crowded(self.board.puzzle.regions)

    @cached_property
    def tray(self) -> tray.Tray:
        return tray.lay_out(self.board.puzzle.set.pieces, self.rect, self.around)


def plan_of(puzzle: Puzzle, with_values: bool = True) -> Plan:
    return _plan(board_of(puzzle), with_values, draw.TYPEFACE.get())


@lru_cache(maxsize=6)
def _plan(board: Board, with_values: bool, typeface: str) -> Plan:
    puzzle = board.puzzle
    rect = draw.grown(QRectF(0, 0, puzzle.columns * CELL, puzzle.rows * CELL), RIM)
    blank = readings(puzzle, ())
    spots = values.lay_out(board, blank)
    marks = tags.lay_out(board, blank)
    if not with_values:
        spots = {index: spot for index, spot in spots.items() if blank[index].target}
        marks = [tag for tag in marks if tag.region]
    # Room for any tag, so that the board stays still while they are added.
    around = draw.grown(rect, OVERHANG + 2 - RIM)
    placed = (tag.place.rect(tag.place.width) for tag in marks)
    for taken in (*(spot.rect for spot in spots.values()), *placed):
        around = around.united(taken)
    return Plan(board, rect, spots, marks, around)
