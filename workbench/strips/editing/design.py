"""Design mode: paint strips and the picture, and reorder strips, by mouse or by keyboard."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from solvers.strips import edits
from solvers.strips.model import (
    BLACK,
    BLANK,
    LENGTH,
    Marks,
    Picture,
    Placement,
    Puzzle,
    StripsDocument,
    transposed,
)
from workbench.desk.desk import Desk
from workbench.editing.editor import Pointer
from workbench.editing.piece_editor import ARROWS, CONFIRM_KEYS
from workbench.painting import draw
from workbench.painting.theme import Theme, faded
from workbench.strips.painting.scene import StripsScene

StripsDesk: TypeAlias = Desk[Puzzle, Placement, Marks]

_TYPED_COLOURS = {"x": True, "X": True, "#": True, "1": True, ".": False, "_": False, "0": False}
_SWEEP_STEP = 8  # scene units between the points tested, so that a quick sweep skips no square


class PaintableSquare(NamedTuple):
    """A square that can be painted."""

    in_picture: bool
    line: int  # a strip, or a column of the picture
    square: int


@dataclass
class _Sweep:
    black: bool
    last: QPointF
    targets: set[PaintableSquare] = field(default_factory=set)


class DesignTool:
    def __init__(self, desk: StripsDesk) -> None:
        self._desk = desk
        self._cursor = PaintableSquare(False, 0, 0)
        self._by_keyboard = False
        self._mouse: QPointF | None = None
        self._sweep: _Sweep | None = None
        self._reorder: tuple[int, int] | None = None  # from one place in the list to another

    @property
    def at(self) -> PaintableSquare | None:
        """The cursor, kept on a square that exists."""
        for in_picture in (self._cursor.in_picture, not self._cursor.in_picture):
            if lines := self._lines(in_picture):
                return PaintableSquare(
                    in_picture, min(self._cursor.line, len(lines) - 1), self._cursor.square
                )
        return None

    def preview(self) -> StripsDocument:
        """The document as it will be when the gesture under way ends."""
        if self._sweep:
            return _painted(self._desk.document, self._sweep.targets, self._sweep.black)
        if self._reorder:
            return edits.reorder(self._desk.document, *self._reorder)
        return self._desk.document

    def tip(self) -> str:
        if self._reorder:
            return "Release to put the strip here. Esc cancels."
        if self._by_keyboard:
            return "Arrows move, Space changes a square, X and . type colours, Ctrl+arrows reorder."
        what = "the picture or a strip" if self._lines(True) else "a strip"
        return (
            f"Click or sweep over {what} to paint it. Drag a strip's letter to reorder; + adds one."
        )

    def cursor(self) -> Qt.CursorShape:
        if self._reorder or (self._mouse is not None and self._handle_at(self._mouse) is not None):
            return Qt.CursorShape.SizeHorCursor
        if self._mouse is not None and (self._target_at(self._mouse) or self._adds(self._mouse)):
            return Qt.CursorShape.PointingHandCursor
        return Qt.CursorShape.ArrowCursor

    def overlay(self, painter: QPainter, theme: Theme, focused: bool) -> None:
        scene, at = self._scene(), self.at
        if at and not at.in_picture:
            strip = self._reorder[1] if self._reorder else at.line
            rect = draw.grown(scene.slot_rect(strip).united(scene.handle(strip)), 2)
            draw.rounded(painter, rect, 8, outline=draw.pen(theme.accent, 2.5))
        if at and self._by_keyboard and focused:
            rect = draw.grown(self._rect(at), -4)
            draw.rounded(painter, rect, 5, outline=draw.pen(theme.ivory, 6))
            draw.rounded(painter, rect, 5, outline=draw.pen(theme.accent, 3.5))
        elif self._mouse is not None and not self._reorder:
            if target := self._target_at(self._mouse):
                draw.rounded(
                    painter, draw.grown(self._rect(target), -2), 4, faded(theme.accent, 0.3)
                )
            elif self._adds(self._mouse):
                rect = scene.slot_rect(len(self._lines(False)))
                draw.rounded(painter, draw.grown(rect, -2), 5, faded(theme.accent, 0.12))

    def press(self, pointer: Pointer) -> bool:
        self.move(pointer)
        if self._sweep or self._reorder:
            return True
        if target := self._target_at(pointer.at):
            black = pointer.button == Qt.MouseButton.LeftButton and not self._is_black(target)
            self._cursor, self._sweep = target, _Sweep(black, pointer.at, {target})
        elif (strip := self._handle_at(pointer.at)) is not None:
            self._cursor, self._reorder = PaintableSquare(False, strip, 0), (strip, strip)
        elif self._adds(pointer.at):
            self.add()
        else:
            return False
        return True

    def move(self, pointer: Pointer) -> None:
        self._mouse, self._by_keyboard = pointer.at, False
        if sweep := self._sweep:
            path = QLineF(sweep.last, pointer.at)
            steps = min(math.ceil(path.length() / _SWEEP_STEP), 500) + 1
            points = (path.pointAt(step / steps) for step in range(1, steps + 1))
            sweep.targets.update(filter(None, map(self._target_at, points)))
            sweep.last = pointer.at
        elif self._reorder:
            slot = self._scene().nearest_slot(pointer.at)
            self._reorder = (self._reorder[0], max(0, min(slot, len(self._lines(False)) - 1)))

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        document, reorder = self.preview(), self._reorder
        if self.cancel():
            if reorder:
                self._cursor = PaintableSquare(False, reorder[1], 0)
            self._desk.commit("Reorder Strips" if reorder else "Paint", document)

    def key(self, event: QKeyEvent) -> bool:
        arrow, typed = ARROWS.get(event.key()), _TYPED_COLOURS.get(event.text())
        at = self.at
        if at is None or (arrow is None and typed is None and event.key() not in CONFIRM_KEYS):
            return False
        self.cancel()
        self._by_keyboard = True
        if arrow:
            self._cursor = self._stepped(at, *arrow)
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self._paint(self._cursor, self._is_black(at))
        elif typed is None:
            self._paint(at, not self._is_black(at))
        else:
            self._paint(at, typed)
            line, square = divmod(at.line * LENGTH + at.square + 1, LENGTH)
            if line < len(self._lines(at.in_picture)):
                self._cursor = PaintableSquare(at.in_picture, line, square)
        self._desk.reveal(self._rect(self._cursor))
        return True

    def leave(self) -> None:
        self._mouse = None

    def cancel(self) -> bool:
        busy = bool(self._sweep or self._reorder)
        self._sweep = self._reorder = None
        return busy

    def add(self) -> None:
        if self._desk.attempt("Add Strip", lambda: edits.add(self._desk.document, [BLANK])):
            self._cursor = PaintableSquare(False, len(self._lines(False)) - 1, 0)

    def duplicate(self) -> None:
        if (strip := self._chosen()) is not None and self._desk.attempt(
            "Duplicate Strip", lambda: edits.duplicate(self._desk.document, strip)
        ):
            self._cursor = PaintableSquare(False, strip + 1, self._cursor.square)

    def delete(self) -> None:
        if (strip := self._chosen()) is not None:
            self._desk.commit("Delete Strip", edits.delete(self._desk.document, strip))

    def shift(self, step: int) -> None:
        if (strip := self._chosen()) is None:
            return
        if 0 <= strip + step < len(self._lines(False)):
            self._cursor = PaintableSquare(False, strip + step, self._cursor.square)
            self._desk.commit(
                "Reorder Strips", edits.reorder(self._desk.document, strip, strip + step)
            )
        else:
            self._desk.refuse(f"That strip is {'first' if step < 0 else 'last'} already.")

    def _chosen(self) -> int | None:
        at = self.at
        if at is None or at.in_picture:
            self._desk.refuse("Choose a strip first: click its letter, or use the arrow keys.")
            return None
        return at.line

    def _scene(self) -> StripsScene:
        return StripsScene(self._desk.frame())

    def _lines(self, in_picture: bool) -> tuple[str, ...]:
        puzzle = self._desk.document.puzzle
        if not in_picture:
            return puzzle.strips
        return transposed(puzzle.goal.rows) if isinstance(puzzle.goal, Picture) else ()

    def _is_black(self, target: PaintableSquare) -> bool:
        return self._lines(target.in_picture)[target.line][target.square] == BLACK

    def _paint(self, target: PaintableSquare, black: bool) -> None:
        self._desk.commit("Paint", _painted(self._desk.document, {target}, black))

    def _rect(self, target: PaintableSquare) -> QRectF:
        if target.in_picture:
            return draw.cell_rect((target.square, target.line))
        return self._scene().square_rect(target.line, target.square)

    def _stepped(self, at: PaintableSquare, down: int, right: int) -> PaintableSquare:
        """The cursor after a step. It passes between the picture and the strips below it."""
        in_picture, square = at.in_picture, at.square + down
        if square == (LENGTH if in_picture else -1) and self._lines(not in_picture):
            in_picture, square = not in_picture, square % LENGTH
        line = max(0, min(at.line + right, len(self._lines(in_picture)) - 1))
        return PaintableSquare(in_picture, line, max(0, min(square, LENGTH - 1)))

    def _target_at(self, point: QPointF) -> PaintableSquare | None:
        scene, document = self._scene(), self._desk.document
        puzzle, (row, column) = document.puzzle, draw.cell_at(point)
        if 0 <= row < LENGTH and 0 <= column < puzzle.width:
            if isinstance(puzzle.goal, Picture):
                return PaintableSquare(True, column, row)
            for each in puzzle.pins + document.arrangement:
                if (row, column) in each.cells:
                    return PaintableSquare(False, each.strip, each.cells.index((row, column)))
        strip = scene.nearest_slot(point)
        slot = scene.slot_rect(strip)
        if 0 <= strip < len(puzzle.strips) and slot.contains(point):
            return PaintableSquare(
                False, strip, min(int((point.y() - slot.top()) / slot.width()), LENGTH - 1)
            )
        return None

    def _handle_at(self, point: QPointF) -> int | None:
        scene = self._scene()
        strip = scene.nearest_slot(point)
        held = 0 <= strip < len(self._lines(False)) and scene.handle(strip).contains(point)
        return strip if held else None

    def _adds(self, point: QPointF) -> bool:
        scene = self._scene()
        return scene.can_add and scene.slot_rect(len(self._lines(False))).contains(point)


def _painted(
    document: StripsDocument, targets: set[PaintableSquare], black: bool
) -> StripsDocument:
    if cells := [(each.square, each.line) for each in targets if each.in_picture]:
        document = edits.paint_picture(document, cells, black)
    squares = [(each.line, each.square) for each in targets if not each.in_picture]
    return edits.paint(document, squares, black)
