"""The Select tool: the mouse and the keys that choose a part of the board and move it."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from solvers.board.edits import places_of
from solvers.board.family import board_in
from solvers.board.geometry import bounds
from solvers.board.model import FlatDocument
from solvers.board.motion import CLOCKWISE, STILL, Motion
from solvers.core.errors import PuzzleError
from solvers.rules.groups import Cell
from workbench.board.editing import pointing
from workbench.board.editing.designer import Designer
from workbench.board.editing.ghost import Ghost
from workbench.board.editing.hand import BoardHand
from workbench.board.editing.region_choice import regions_at
from workbench.board.editing.selection import Selection
from workbench.board.editing.tools import SELECT
from workbench.board.painting.scene import FlatFrame
from workbench.desk.mode import Mode
from workbench.editing.editor import Pointer
from workbench.editing.piece_editor import ARROWS, CONFIRM_KEYS
from workbench.painting import draw, shapes
from workbench.painting.theme import Theme, faded

_SHIFT, _CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
_PASTING = "Click to put the copy down, or move it with the arrows and press Enter. Esc cancels."
_MOST_PREVIEWED = 2500  # On a board with more places, a move is not previewed.


@dataclass
class _Drag:
    start: Cell
    kept: frozenset[Cell] | None  # A new rectangle is added to these; None while carrying.
    step: Motion = STILL
    preview: FlatDocument | None = None


class Selector(BoardHand):
    """The hand of the Select tool. It shares the designer's cursor."""

    def __init__(self, designer: Designer) -> None:
        super().__init__(designer.desk)
        self._designer = designer
        self.selection = Selection(designer.desk)
        self._drag: _Drag | None = None
        self.ghost: Ghost | None = None
        self._anchor: Cell | None = None  # Shift+arrows select from this cell.
        self._mouse: QPointF | None = None
        self._by_keyboard = False

    @property
    def has_selection(self) -> bool:
        in_use = self.desk.mode is Mode.DESIGN and self._designer.tool is SELECT
        return in_use and bool(self.selection.places)

    def select_all(self) -> None:
        self._designer.take_up(SELECT)
        self.selection.choose(places_of(self.desk.document.puzzle))

    def begin_paste(self, data: QMimeData, pointer: QPointF | None) -> None:
        """Takes the copied part in hand: at the pointer, or else at the cursor."""
        try:
            self.ghost = Ghost(self.selection.copied(data), self._designer.cell)
        except PuzzleError as error:
            self.desk.refuse(str(error))
            return
        if pointer is not None:
            self.ghost.centre_on(pointer)
        self.selection.choose(())
        self.desk.say(_PASTING)

    def tip(self) -> str:
        if self.ghost:
            return _PASTING
        return SELECT.by_keyboard if self._by_keyboard else SELECT.by_mouse

    def cursor(self) -> Qt.CursorShape:
        cell = None if self._mouse is None else draw.cell_at(self._mouse)
        if self.ghost or (self._drag and self._drag.kept is None):
            return Qt.CursorShape.ClosedHandCursor
        if cell in self.selection.places and not self._drag:
            return Qt.CursorShape.OpenHandCursor
        inside = cell and self.desk.document.puzzle.contains(cell)
        return Qt.CursorShape.CrossCursor if inside else Qt.CursorShape.ArrowCursor

    def dress(self, frame: FlatFrame) -> FlatFrame:
        preview = self._drag.preview if self._drag else None
        return replace(frame, document=preview) if preview else frame

    def overlay(self, painter: QPainter, theme: Theme, focused: bool) -> None:
        if self.ghost:
            self.ghost.paint(painter, theme)
            return
        down, right = self._drag.step.shift if self._drag else (0, 0)
        outline = shapes.outline(self.selection.places, 0, 7)
        outline.translate(right * draw.CELL, down * draw.CELL)
        painter.fillPath(outline, faded(theme.accent, 0.14))
        painter.strokePath(outline, draw.pen(theme.paper, 4.5))
        painter.strokePath(outline, draw.pen(theme.accent, 2.5, dashed=True))
        if focused and self._by_keyboard:
            draw.rounded(
                painter,
                draw.cell_rect(self._designer.cell, inset=5),
                6,
                None,
                draw.pen(theme.accent, 2.5),
            )

    def press(self, pointer: Pointer) -> bool:
        if self._drag or pointer.button != Qt.MouseButton.LeftButton:
            return self._drag is not None
        if self.ghost:
            self.move(pointer)
            self._put_down(self.ghost)
            return True
        puzzle, cell, places = (
            self.desk.document.puzzle,
            draw.cell_at(pointer.at),
            self.selection.places,
        )
        adding = bool(pointer.modifiers & (_SHIFT | _CONTROL))
        if not puzzle.contains(cell):
            self.selection.choose(())
            return False
        carried = cell in places and not adding
        self._drag = _Drag(cell, None if carried else places if adding else frozenset())
        self._designer.cell_cursor, self._anchor = cell, None
        self.move(pointer)
        return True

    def double_click(self, pointer: Pointer) -> bool:
        """Selects the region under the pointer, or else all the cells connected to that one."""
        if self.ghost:
            return self.press(pointer)
        document, cell = self.desk.document, draw.cell_at(pointer.at)
        patches = (patch for patch in board_in(document).parts if cell in patch)
        found = [*(region.cells for region in regions_at(document, cell)), *patches]
        if found:
            self.selection.choose(found[0])
        return bool(found)

    def move(self, pointer: Pointer) -> None:
        self._mouse, self._by_keyboard = pointer.at, False
        if self.ghost:
            self.ghost.centre_on(pointer.at)
        drag, puzzle, cell = self._drag, self.desk.document.puzzle, draw.cell_at(pointer.at)
        if drag and drag.kept is not None:
            self.selection.choose(
                drag.kept.union(pointing.block(drag.start, pointing.clamped(puzzle, cell)))
            )
        elif (
            drag
            and (step := Motion(shift=(cell[0] - drag.start[0], cell[1] - drag.start[1])))
            != drag.step
        ):
            drag.step, drag.preview = step, self._preview(step)

    def release(self, pointer: Pointer) -> None:
        if self._drag and pointer.button == Qt.MouseButton.LeftButton:
            self.move(pointer)
            drag, self._drag = self._drag, None
            if drag.step != STILL:
                self._move(drag.step)
            elif drag.kept is None:
                self.selection.choose([drag.start])

    def key(self, event: QKeyEvent) -> bool:
        key, places = event.key(), self.selection.places
        if self._drag:
            return True
        if self.ghost and key in ARROWS:
            self.ghost.step(*ARROWS[key])
        elif self.ghost and key in CONFIRM_KEYS:
            self._put_down(self.ghost)
        elif key in ARROWS:
            self._step(ARROWS[key], event.modifiers())
        elif key in CONFIRM_KEYS:
            self._by_keyboard, self._anchor = True, None
            self.selection.choose(places ^ {self._designer.cell})
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and places:
            self.selection.clear()
        elif key == Qt.Key.Key_R and places:  # R also turns a piece.
            self.selection.move("Turn Selection", CLOCKWISE)
        else:
            return False
        return True

    def escape(self) -> bool:
        selected = self.has_selection
        self.selection.choose(())
        return selected

    def leave(self) -> None:
        self._mouse = None

    def cancel(self) -> bool:
        busy = self._drag is not None or self.ghost is not None
        self._drag = self._anchor = self.ghost = None
        self.desk.withdraw(_PASTING)
        return busy

    def _put_down(self, ghost: Ghost) -> None:
        self.cancel()
        self.selection.paste(ghost.part, ghost.corner)

    def _preview(self, step: Motion) -> FlatDocument | None:
        """The document after a move; None if the board would slide away or be slow to draw."""
        puzzle = self.desk.document.puzzle
        if step == STILL or puzzle.rows * puzzle.columns > _MOST_PREVIEWED:
            return None
        try:
            landed = self.selection.tried(step)
        except PuzzleError:
            return None  # the release will say why
        return landed.document if landed.places == step.of(self.selection.places) else None

    def _move(self, step: Motion) -> None:
        self.selection.move("Move Selection", step)
        box = bounds(self.selection.places)
        self._designer.cell_cursor = (box.top, box.left)
        self.desk.reveal(draw.cell_rect((box.top, box.left)))

    def _step(self, step: Cell, modifiers: Qt.KeyboardModifier) -> None:
        here, shown, self._by_keyboard = self._designer.cell, self._by_keyboard, True
        if modifiers & _CONTROL:
            if self.selection.places:
                self._move(Motion(shift=step))
            return
        there = pointing.clamped(self.desk.document.puzzle, (here[0] + step[0], here[1] + step[1]))
        if modifiers & _SHIFT:
            self._anchor = self._anchor or here
            self.selection.choose(pointing.block(self._anchor, there))
        else:
            self._anchor, there = None, there if shown else here
        self._designer.cell_cursor = there
        self.desk.reveal(draw.cell_rect(there))
