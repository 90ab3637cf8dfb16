"""What one frame shows of a jigsaw's board and tray."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TypeAlias

from PySide6.QtCore import QRectF

from solvers.jigsaws.board import JigsawBoard, board_of
from solvers.jigsaws.checker import judge_of, shown_by
from solvers.jigsaws.model import Marks, Placement, Puzzle
from solvers.rules.judging import Reading
from workbench.board.painting.plan import BoardPlan
from workbench.board.painting.scene import BoardScene, BoardScreen, tag_style
from workbench.board.painting.tag_places import TagStyle
from workbench.jigsaws.painting import tray
from workbench.painting import draw
from workbench.painting.frame import Frame
from workbench.painting.surface import AnnotationSurface

JigsawFrame: TypeAlias = Frame[Puzzle, Placement, Marks]


@dataclass(frozen=True)
class JigsawScreen(BoardScreen):
    drawn: int | None = None  # the listed piece that is being drawn


class JigsawScene(BoardScene):
    frame: JigsawFrame

    def __init__(self, frame: JigsawFrame) -> None:
        puzzle = frame.document.puzzle
        super().__init__(frame, plan_of(puzzle, tag_style(frame, bool(board_of(puzzle).picture))))
        self.board = board_of(frame.document.puzzle)
        self.laid = frame.document.puzzle.pins + frame.document.arrangement

    @cached_property
    def surface(self) -> AnnotationSurface:
        surface = AnnotationSurface(
            self.plan.cells, covered=shown_by(self.laid), numbered=self.board.picture
        )
        surface.has_black = self.board.has_colours
        return surface

    @cached_property
    def tray(self) -> tray.JigsawTray | None:
        """The tray, if any. A figure's has no place for what is on the board from the start."""
        frame = self.frame
        gone = frame.document.puzzle.pins if frame.goal else self.laid
        left = tray.left_over(self.board, gone if frame.show.figure else ())
        shown = tuple(index for index, copies in enumerate(left) if copies)
        if not frame.show.tray or not (shown or frame.on_screen):
            return None
        return tray.lay_out(
            self.board, shown, self.around.getRect(), frame.show.figure, frame.designing
        )

    @property
    def tray_rect(self) -> QRectF:
        return self.tray.layout.rect if self.tray else QRectF()

    def judged(self) -> Sequence[Reading]:
        return judge_of(self.board, self.frame.document.arrangement).readings


def plan_of(puzzle: Puzzle, style: TagStyle | None = None) -> BoardPlan:
    return _plan(board_of(puzzle), style or TagStyle(), draw.TYPEFACE.get())


@lru_cache(maxsize=6)
def _plan(board: JigsawBoard, style: TagStyle, typeface: str) -> BoardPlan:
    return BoardPlan(board, judge_of(board, ()).readings, style.room(board), style.values)


def pose_of(placement: Placement) -> draw.Pose:
    centre = draw.cell_rect(*placement.cells).center()
    return draw.Pose(centre.x(), centre.y())
