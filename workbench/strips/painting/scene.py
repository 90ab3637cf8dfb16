"""Where things are in the scene: the board at the origin, its reading below it, and the tray."""

from dataclasses import dataclass
from typing import TypeAlias

from PySide6.QtCore import QPointF, QRectF

from solvers.strips.model import LENGTH, MAX_STRIPS, Marks, Picture, Placement, Puzzle, Square
from workbench.painting import annotations, draw
from workbench.painting.draw import CELL, RIM, TRAY_HEAD, Pose
from workbench.painting.frame import Frame, ScreenState
from workbench.painting.surface import AnnotationSurface
from workbench.painting.tray import Shelves, Tray

StripsFrame: TypeAlias = Frame[Puzzle, Placement, Marks]

CHART_SQUARE = 5.4
CHART_WIDTH = 54 * CHART_SQUARE

_DIGITS_ROOM = 40.0
_REMARK_ROOM = 36.0
_HANDLE_ROOM = 32.0
_NARROWEST = 300.0
_WIDEST_BESIDE = 7
_PADDING = 12.0


@dataclass(frozen=True)
class StripsScreen(ScreenState):
    remark: str = ""  # It is written under a full board.
    success: bool = False
    recolour: tuple[Square, ...] = ()  # the squares that the nearest layout would change
    reason: str = ""  # why no layout shows what was asked for
    wanted: str = ""  # the number that was asked for

    @property
    def caption(self) -> str:
        return self.reason

    @property
    def question(self) -> str:
        return f"Why not {self.wanted}?" if self.wanted else ""

    def exported(self, same_board: bool) -> "StripsScreen | None":
        return self if same_board and self.recolour else None


class StripsScene:
    def __init__(self, frame: StripsFrame) -> None:
        puzzle, show, designing = frame.document.puzzle, frame.show, frame.designing
        count = len(puzzle.strips)
        # On the screen the labels always have their room, since a hint brings them at any moment.
        labelled = show.labels or frame.on_screen
        self.cells = QRectF(0, 0, puzzle.width * CELL, LENGTH * CELL)
        self.board = draw.grown(self.cells, RIM)
        added = annotations.bounds(frame, AnnotationSurface(self.cells))
        laid = puzzle.pins + (() if frame.goal else frame.document.arrangement)
        # A figure keeps no place for a strip that is on the board from the start.
        gone = {each.strip for each in laid if show.figure}
        self._places = {strip: i for i, strip in enumerate(sorted(set(range(count)) - gone))}
        self.has_tray = show.tray and bool(self._places or not show.figure)
        self.can_add = designing and count < MAX_STRIPS
        # Canvases are wider than high, so a short board has its tray beside it. A long board is
        # shown small, and leaves height to spare for larger strips and words.
        beside = max(puzzle.width, count - 1) <= _WIDEST_BESIDE
        self.text_scale = 1.1 if beside else max(1.35, puzzle.width / 12)
        self.text_scale *= show.lettering
        self.letter_size = round(14 * min(self.text_scale, 1.9))
        self.scale = 0.74 if beside else 0.8 if designing or puzzle.width > 15 else 0.66
        self._pitch = CELL * self.scale + 8
        self._slots = max(1, len(self._places) + self.can_add)
        self._head = TRAY_HEAD * self.text_scale
        if show.figure:  # Strips are at the board's scale, as they would lie on the table.
            self.scale, self._pitch, self._head = 1, CELL + 12, RIM

        bottom = (self.board | added).bottom()
        self.digits_line = bottom + _DIGITS_ROOM * self.text_scale * 0.55
        self.has_digits = show.values and bool(puzzle.digits) and not show.figure
        if self.has_digits:
            bottom += _DIGITS_ROOM * self.text_scale
        self.has_chart = show.chart and bool(puzzle.digits) and not isinstance(puzzle.goal, Picture)
        # For a reader the chart is large enough to have its squares counted.
        self.chart_scale = self.text_scale * (1.7 if show.figure or show.slide else 1)
        remark_room = _REMARK_ROOM * (self.chart_scale if self.has_chart else self.text_scale)
        remark_line = bottom + remark_room * (0.55 if show.figure or not puzzle.digits else 0.45)
        if self.has_chart or (show.values and not show.figure):
            bottom += remark_room * (1.1 if show.figure else 1)

        width = max(0 if show.figure else _NARROWEST, self._slots * self._pitch + 2 * _PADDING)
        left = (self.board | added).right() + 20
        if beside and show.figure:
            foot = _HANDLE_ROOM * self.text_scale if show.labels else 0
            self.tray = QRectF(left, -RIM, width, self.board.height() + foot)
            remark_line, bottom = remark_line + foot + 6, bottom + foot + 6
        elif beside:
            self.tray = QRectF(left, -RIM, width, self.board.height())
            self._head += 0 if designing or labelled else 12
        else:
            foot = _HANDLE_ROOM * self.text_scale if designing or labelled else 0
            height = self._head + LENGTH * CELL * self.scale + max(foot + 4, _PADDING)
            width = max(width, self.board.width())
            self.tray = QRectF(self.board.center().x() - width / 2, bottom + 6, width, height)

        gap = self._pitch - CELL * self.scale
        shelves = Shelves([(CELL, LENGTH * CELL)] * self._slots, self.scale, gap, self._head)
        self._layout = Tray(shelves, self.tray)
        room = draw.LABEL_ROOM if labelled else 0
        self.bounds = self.board.adjusted(-room, -room, 0, bottom - self.board.bottom())
        if self.has_tray:
            self.bounds = self.bounds.united(self.tray)
        self.remark_at = QPointF(self.bounds.center().x(), remark_line)
        self.bounds |= added
        if self.has_chart:
            reach = CHART_WIDTH * self.chart_scale / 2
            self.bounds |= QRectF(self.remark_at.x() - reach, remark_line, 2 * reach, 1)

    def slot(self, strip: int) -> Pose:
        """A strip's own place in the tray, where it stands upright."""
        return self._layout.pose(self._places.get(strip, self._slots - 1), 90)

    def slot_rect(self, strip: int) -> QRectF:
        return self._layout.slot(self._places.get(strip, self._slots - 1))

    def square_rect(self, strip: int, square: int) -> QRectF:
        slot = self.slot_rect(strip)
        return QRectF(slot.left(), slot.top() + square * slot.width(), slot.width(), slot.width())

    def handle(self, strip: int) -> QRectF:
        """The rectangle of a strip's letter, below it, by which it is chosen and reordered."""
        slot = self.slot_rect(strip)
        height = _HANDLE_ROOM * self.text_scale - 7
        return QRectF(slot.left(), slot.bottom() + 3, slot.width(), height)

    def nearest_slot(self, point: QPointF) -> int:
        return round((point.x() - self.slot(0).x) / self._pitch)


def surface_of(frame: StripsFrame) -> AnnotationSurface:
    puzzle = frame.document.puzzle
    taken = {cell for each in puzzle.pins + frame.document.arrangement for cell in each.cells}
    surface = AnnotationSurface(
        draw.cell_rect((0, 0), (LENGTH - 1, puzzle.width - 1)), covered=taken
    )
    surface.has_black = True
    return surface
