"""Where everything is written. It depends on the puzzle alone, so nothing shifts as pieces move."""

from collections.abc import Sequence
from functools import cached_property

from PySide6.QtCore import QRectF

from solvers.board.board import Board
from solvers.rules.judging import Reading
from workbench.board.painting import tags, values
from workbench.board.painting.regions import Drawn, crowded, lay_out
from workbench.board.painting.tag_places import OVERHANG, Room
from workbench.painting import draw
from workbench.painting.draw import CELL, RIM


class BoardPlan:
    def __init__(
        self, board: Board, blank: Sequence[Reading], room: Room, with_values: bool
    ) -> None:
        """`blank` are the readings of the empty board."""
        self.board, self.rules = board, board.rules
        self.cells = QRectF(0, 0, board.columns * CELL, board.rows * CELL)
        self.rect = draw.grown(self.cells, RIM)
        self.spots = values.lay_out(board, tuple(blank))
        self.tags = tags.lay_out(board, board.rules, blank, room)
        if not with_values:
            self.spots = {index: spot for index, spot in self.spots.items() if blank[index].target}
            self.tags = [tag for tag in self.tags if tag.region]
        # With room for any tag, so that the board stays still while they are added.
        self.around = draw.grown(self.cells, OVERHANG + 2)
        placed = (tag.place.rect(tag.place.width) for tag in self.tags)
        for taken in (*(spot.rect for spot in self.spots.values()), *placed):
            self.around = self.around.united(taken)

    @cached_property
    def regions(self) -> dict[str, Drawn]:
        return lay_out(list(self.board.regions.values()))

    @cached_property
    def crowded(self) -> frozenset[str]:
        return crowded(list(self.board.regions.values()))
