"""Where things are in the scene: the board at the origin, its reading below it, and the tray."""

from dataclasses import dataclass
from typing import TypeAlias

from PySide6.QtCore import QPointF, QRectF

from solvers.strips.model import LENGTH, MAX_STRIPS, Marks, Placement, Puzzle, Square
from workbench.painting import draw
from workbench.painting.draw import CELL, RIM, TRAY_HEAD, Pose
from workbench.painting.frame import Frame, ScreenState, Show

StripsFrame: TypeAlias = Frame[Puzzle, Placement, Marks]

_DIGITS_ROOM = 40.0
_REMARK_ROOM = 36.0
_HANDLE_ROOM = 32.0
_NARROWEST = 300.0
_WIDEST_BESIDE = 7
_PADDING = 12.0


@dataclass(frozen=True)
class StripsScreen(ScreenState):
    remark: str = ""  # on a full board
    success: bool = False
    recolour: tuple[Square, ...] = ()  # the squares that the nearest layout would change

    def exported(self, same_board: bool) -> "StripsScreen | None":
        return self if same_board and self.recolour else None


class Scene:
    def __init__(self, puzzle: Puzzle, show: Show | None = None, designing: bool = False) -> None:
        show = show or Show()
        count = len(puzzle.strips)
        self.cells = QRectF(0, 0, puzzle.width * CELL, LENGTH * CELL)
        self.board = draw.grown(self.cells, RIM)
        self.can_add = designing and count < MAX_STRIPS
        # Canvases are wider than high, so a short board has its tray beside it. A long board is
        # shown small, and leaves height to spare for larger strips and words.
        beside = max(puzzle.width, count - 1) <= _WIDEST_BESIDE
        self.text_scale = 1.1 if beside else max(1.35, puzzle.width / 12)
        self.letter_size = round(14 * min(self.text_scale, 1.9))
        self.scale = 0.74 if beside else 0.8 if designing or puzzle.width > 15 else 0.66
        self._pitch = CELL * self.scale + 8
        self._slots = count + self.can_add
        self._head = TRAY_HEAD * self.text_scale

        bottom = self.board.bottom()
        self.digits_line = bottom + _DIGITS_ROOM * self.text_scale * 0.55
        if show.values and puzzle.digits:
            bottom += _DIGITS_ROOM * self.text_scale
        remark_line = bottom + _REMARK_ROOM * self.text_scale * (0.45 if puzzle.digits else 0.6)
        if show.values:
            bottom += _REMARK_ROOM * self.text_scale

        width = max(_NARROWEST, self._slots * self._pitch + 2 * _PADDING)
        if beside:
            self.tray = QRectF(self.board.right() + 20, -RIM, width, self.board.height())
            self._head += 0 if designing or show.labels else 12
        else:
            foot = _HANDLE_ROOM * self.text_scale if designing or show.labels else 0
            height = self._head + LENGTH * CELL * self.scale + max(foot + 4, _PADDING)
            width = max(width, self.board.width())
            self.tray = QRectF(self.board.center().x() - width / 2, bottom + 6, width, height)

        room = draw.LABEL_ROOM if show.labels else 0
        self.bounds = self.board.adjusted(-room, -room, 0, bottom - self.board.bottom())
        if show.tray:
            self.bounds = self.bounds.united(self.tray)
        self.remark_at = QPointF(self.bounds.center().x(), remark_line)

    def slot(self, strip: int) -> Pose:
        """A strip's own place in the tray, where it stands upright."""
        x = self.tray.center().x() + (strip - (self._slots - 1) / 2) * self._pitch
        y = self.tray.top() + self._head + LENGTH * CELL * self.scale / 2
        return Pose(x, y, 90, self.scale)

    def slot_rect(self, strip: int) -> QRectF:
        pose, side = self.slot(strip), CELL * self.scale
        return QRectF(pose.x - side / 2, pose.y - side * LENGTH / 2, side, side * LENGTH)

    def square_rect(self, strip: int, square: int) -> QRectF:
        slot = self.slot_rect(strip)
        return QRectF(slot.left(), slot.top() + square * slot.width(), slot.width(), slot.width())

    def handle(self, strip: int) -> QRectF:
        """Below a strip: its letter, by which it is chosen and reordered."""
        slot = self.slot_rect(strip)
        height = _HANDLE_ROOM * self.text_scale - 7
        return QRectF(slot.left(), slot.bottom() + 3, slot.width(), height)

    def nearest_slot(self, point: QPointF) -> int:
        return round((point.x() - self.slot(0).x) / self._pitch)


def scene_of(frame: StripsFrame) -> Scene:
    return Scene(frame.document.puzzle, frame.show, frame.designing)
