"""What the views of all flat boards share: the words that their regions and tags call for."""

from abc import abstractmethod
from typing import Any

from PySide6.QtCore import QRectF

from solvers.board.family import board_in
from solvers.core.document import Document, Marks, Placement, Puzzle
from solvers.rules.in_force import only_for_formulas
from workbench.board.painting.legend import Legend
from workbench.board.painting.scene import BoardScene
from workbench.family.view import View
from workbench.painting.frame import Frame
from workbench.painting.surface import AnnotationSurface


class BoardView(View[Puzzle, Placement, Marks]):
    @abstractmethod
    def scene(self, frame: Frame[Puzzle, Placement, Marks]) -> BoardScene: ...

    def bounds(self, frame: Frame[Puzzle, Placement, Marks]) -> QRectF:
        return self.scene(frame).bounds

    def tray_rect(self, frame: Frame[Puzzle, Placement, Marks]) -> QRectF:
        return self.scene(frame).tray_rect

    def wanted(self, document: Document[Puzzle, Placement, Marks]) -> str:
        flat: Any = document
        board = board_in(flat)
        objective = board.rules.objective
        return f"The best {objective.quantity(board)}" if objective else super().wanted(document)

    def surface(self, frame: Frame[Puzzle, Placement, Marks]) -> AnnotationSurface:
        return self.scene(frame).surface

    def spare_regions(
        self, document: Document[Puzzle, Placement, Marks], words: str
    ) -> frozenset[str]:
        return only_for_formulas(document.puzzle, words)

    def game_size(self, document: Document[Puzzle, Placement, Marks]) -> tuple[int, int, int]:
        flat: Any = document
        board = board_in(flat)
        return board.rows, board.columns, len(board.stock)

    def names_regions(self, frame: Frame[Puzzle, Placement, Marks]) -> bool:
        return Legend(self.scene(frame)).names_regions

    def rule_list(self, frame: Frame[Puzzle, Placement, Marks]) -> list[str]:
        return Legend(self.scene(frame)).rules

    def clues(self, frame: Frame[Puzzle, Placement, Marks]) -> set[int]:
        return Legend(self.scene(frame)).tagged_rules

    def legend(self, frame: Frame[Puzzle, Placement, Marks]) -> tuple[str, ...]:
        return Legend(self.scene(frame)).meanings
