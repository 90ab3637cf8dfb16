"""What one frame shows of a domino board and its tray."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, TypeAlias

from PySide6.QtCore import QRectF

from solvers.dominoes.board import DominoBoard, board_of
from solvers.dominoes.judging import readings
from solvers.dominoes.layout import layout_of
from solvers.dominoes.model import DominoDocument, Marks, Puzzle
from solvers.dominoes.pieces import Domino, Placement
from solvers.rules.judging import Reading
from workbench.board.painting.plan import BoardPlan
from workbench.board.painting.scene import BoardScene, BoardScreen, tag_style
from workbench.board.painting.tag_places import TagStyle
from workbench.dominoes.painting import faces
from workbench.dominoes.painting.faces import DominoStyle
from workbench.dominoes.painting.tray import DominoTray, lay_out, lay_out_bare
from workbench.painting import draw, shapes
from workbench.painting.frame import Frame
from workbench.painting.surface import AnnotationSurface

DominoFrame: TypeAlias = Frame[Puzzle, Placement, Marks]


class DominoPlan(BoardPlan):
    board: DominoBoard

    def __init__(self, board: DominoBoard, style: TagStyle) -> None:
        puzzle, room = board.puzzle, style.room(board)
        for pin in puzzle.pins:
            room.block(shapes.border(pin.cells).p1(), 13, 2)
        for edges, reach in (puzzle.walls, 14), (puzzle.joins, 8):
            for edge in (each for each in edges if each[0][1] == each[1][1]):
                room.block(shapes.middle(edge), reach, 1)
        super().__init__(board, readings(puzzle, ()), room, style.values)

    @cached_property
    def tray(self) -> DominoTray:
        return lay_out(self.board.puzzle.set.pieces, self.rect, self.around)


def plan_of(puzzle: Puzzle, style: TagStyle | None = None) -> DominoPlan:
    return _plan(board_of(puzzle), style or TagStyle(), draw.TYPEFACE.get())


@lru_cache(maxsize=6)
def _plan(board: DominoBoard, style: TagStyle, typeface: str) -> DominoPlan:
    return DominoPlan(board, style)


@dataclass(frozen=True)
class DominoScreen(BoardScreen):
    lit: tuple[int, ...] = ()  # These numbers of a number grid are lit.


class DominoScene(BoardScene):
    frame: DominoFrame
    plan: DominoPlan

    def __init__(self, frame: DominoFrame) -> None:
        puzzle = frame.document.puzzle
        super().__init__(frame, plan_of(puzzle, tag_style(frame, bool(board_of(puzzle).givens))))
        self.look = DominoStyle(frame.document.marks.numerals, self._gap())

    def _gap(self) -> float:
        """The gap round a domino, which is wider where regions and tags must show beside it."""
        show = self.frame.show
        if not show.inner_tags:
            return faces.SLIM if self.plan.regions and (show.regions or show.tags) else faces.FULL
        tagged = show.tags and any(tag.place.inner and self.is_shown(tag) for tag in self.plan.tags)
        return faces.SLIMMEST if tagged else faces.SLIM if self.regions else faces.FULL

    @cached_property
    def surface(self) -> AnnotationSurface:
        document = self.frame.document
        shown = layout_of(document.puzzle, document.arrangement).shown
        return AnnotationSurface(self.plan.cells, covered=shown, numbered=self.plan.board.givens)

    @cached_property
    def gone(self) -> Counter[Domino]:
        """The dominoes that a figure's tray has no place for."""
        frame = self.frame
        laid = (*frame.document.puzzle.pins, *(() if frame.goal else frame.document.arrangement))
        return Counter(each.domino for each in laid if frame.show.figure)

    @cached_property
    def tray(self) -> DominoTray | None:
        show, pieces = self.frame.show, self.frame.document.puzzle.set.pieces
        if not show.tray:
            return None
        if show.figure:
            left = tuple((Counter(pieces) - self.gone).elements())
            return lay_out_bare(left, self.plan.rect, self.around) if left else None
        if self.around == self.plan.around:
            return self.plan.tray
        return _tray_beside(pieces, self.plan.rect.getRect(), self.around.getRect())

    @property
    def tray_rect(self) -> QRectF:
        return self.tray.layout.rect if self.tray else QRectF()

    def judged(self) -> tuple[Reading, ...]:
        return readings(self.frame.document.puzzle, self.frame.document.arrangement)


def tray_on_screen(document: DominoDocument) -> DominoTray:
    tray = DominoScene(Frame(document, on_screen=True)).tray
    assert tray is not None
    return tray


@lru_cache(maxsize=4)
def _tray_beside(pieces: tuple[Domino, ...], board: Any, around: Any) -> DominoTray:
    """A cached layout of the tray. The rectangles come as tuples, which can be hashed."""
    return lay_out(pieces, QRectF(*board), QRectF(*around))
