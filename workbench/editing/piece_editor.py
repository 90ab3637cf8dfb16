"""Handling pieces on a board of squares: drag, turn, swap, pin, by mouse or by keyboard."""

from dataclasses import replace

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from solvers.core.document import Cell, Marks, Placement, Puzzle
from solvers.core.errors import PuzzleError
from workbench.desk.desk import Desk
from workbench.desk.mode import Mode
from workbench.editing import pieces, snapping
from workbench.editing.click import LastClick
from workbench.editing.editor import Pointer
from workbench.editing.glide import Glide
from workbench.editing.piece_board import PieceBoard, is_legal
from workbench.editing.pieces import PieceInHand, ScenePiece
from workbench.painting import draw
from workbench.painting.draw import CELL, Pose
from workbench.painting.frame import Frame
from workbench.painting.theme import Theme, faded

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Up: (-1, 0),
}
CONFIRM_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
DRAG_PIXELS = 4
CONTROLS = (
    ("Drag", "Move a piece between tray and board; drop it on another to swap them"),
    ("Click, R, or the wheel while dragging", "Turn a piece"),
    ("P, or double click while answers show", "Pin or unpin a piece on the board"),
    ("Delete", "Put a piece back in the tray"),
    ("Arrow keys", "Move the cursor, or the piece in hand"),
    ("Enter or Space", "Pick up or lay a piece; on an empty cell, take one from the tray"),
    ("N, Shift+N", "Take the next or the previous piece from the tray"),
    ("Esc", "Put the piece in hand back where it came from"),
)


class PieceEditor(PieceBoard[Puzzle, Placement, Marks]):
    """Arrange mode. A family takes over the events of its other tools."""

    def __init__(self, desk: Desk[Puzzle, Placement, Marks]) -> None:
        super().__init__(desk)
        self.cell_cursor = (0, 0)
        self.by_keyboard = False  # whether commands mean the cursor's piece or the mouse's
        self.mouse: QPointF | None = None
        self._pressed: tuple[ScenePiece, Pointer] | None = None
        self._last_click = LastClick(desk)
        self._hand: PieceInHand | None = None
        # These hold where the piece would land, whether it may, and the aim that this is for.
        self._landing: tuple[tuple[Cell, ...], bool] = ((), False)
        self._aimed: tuple[tuple[Cell, ...], Cell] | None = None
        self._glide = Glide[tuple[ScenePiece, Pose]](desk)  # It holds where the piece was let go.
        self._piece_commands = [
            self.add_command("&Turn Piece", self.turn, "R", "turn"),
            self.add_command("&Pin or Unpin Piece", self.toggle_pin, "P", "pin"),
            self.add_command("Put Piece &Back", self.take_back, "Del"),
            self.add_command("Take &Next Piece", lambda: self.take_from_tray(1), "N"),
            self.add_command("Take Pre&vious Piece", lambda: self.take_from_tray(-1), "Shift+N"),
        ]
        desk.mode_changed.connect(self._enable_piece_commands)
        self._enable_piece_commands()

    @property
    def in_hand(self) -> ScenePiece | None:
        return self._hand.piece if self._hand else None

    def pointed_piece(self) -> ScenePiece | None:
        """The piece under the mouse, or else the one at the cursor."""
        if self.by_keyboard or self.mouse is None:
            return self.piece_on(self._cursor_on_board())
        return self.piece_at(self.mouse)

    def tip(self) -> str:
        if self._hand is None:
            return "Drag pieces to the board, or use arrows and Enter. Click a laid one to turn it."
        if self._hand.dragged:
            return "Release to lay the piece. R, a right click or the wheel turns it; Esc cancels."
        return "Click or press Enter to lay the piece. R turns it, N takes the next, Esc cancels."

    def cursor(self) -> Qt.CursorShape:
        if self._hand:
            return Qt.CursorShape.ClosedHandCursor
        piece = None if self.mouse is None else self.piece_at(self.mouse)
        movable = piece is not None and not piece.pinned
        return Qt.CursorShape.OpenHandCursor if movable else Qt.CursorShape.ArrowCursor

    def dress(self, frame: Frame[Puzzle, Placement, Marks]) -> Frame[Puzzle, Placement, Marks]:
        gliding = self._glide.piece[0] if self._glide.piece else None
        lifted = self.in_hand or gliding
        return replace(frame, lifted=lifted) if lifted else frame

    def overlay(self, painter: QPainter, theme: Theme, focused: bool) -> None:
        for each in self.desk.checkpoint.tentative(self.desk.document):
            if not (self.in_hand and self.in_hand.placement == each):
                cells = self.desk.family.cells(self.desk.document.puzzle, each)
                draw.tentative(painter, pieces.around(cells, 3), theme)
        if self._glide.piece:
            piece, start = self._glide.piece
            pose = start.towards(piece.pose, self._glide.currentValue())
            self.paint_lifted(painter, piece, pose, theme)
        if hand := self._hand:
            cells, legal = self._landing
            # Lifted off its place, so that the ghost stays in sight beneath it.
            held = hand.pose
            pose = Pose(held.x + 7, held.y - 9, held.angle - 3, 0.96, held.flipped)
            if cells:
                pieces.paint_ghost(painter, cells, legal, theme)
            self.paint_lifted(painter, hand.piece, pose, theme)
        elif self.by_keyboard and focused:
            rect = draw.cell_rect(self._cursor_on_board(), inset=1)
            draw.rounded(painter, rect, 8, outline=draw.pen(theme.ivory, 6))
            draw.rounded(painter, rect, 8, outline=draw.pen(theme.accent, 3.5))
        elif self.mouse is not None and (hovered := self.piece_at(self.mouse)):
            painter.strokePath(self.outline(hovered), draw.pen(faded(theme.accent, 0.8), 2))

    def press(self, pointer: Pointer) -> bool:
        self.move(pointer)
        self._last_click.forget()
        piece = self.in_hand or self.piece_at(pointer.at)
        if piece is None:
            return False
        if pointer.button == Qt.MouseButton.RightButton:
            self.turn()
        elif self._hand:
            self._drop()
        else:
            self._pressed = (piece, pointer)
            if piece.cells:
                self.cell_cursor = draw.cell_at(pointer.at)
        return True

    def move(self, pointer: Pointer) -> None:
        self.mouse, self.by_keyboard = pointer.at, False
        if self._pressed:
            piece, start = self._pressed
            if (pointer.pixel - start.pixel).manhattanLength() >= DRAG_PIXELS:
                self._pressed = None
                self._pick_up(piece, start.at, dragged=True)
        if self._hand:
            self._hold(replace(self._hand, centre=pointer.at + self._hand.grip))

    def release(self, pointer: Pointer) -> None:
        if pointer.button == Qt.MouseButton.LeftButton:
            self.move(pointer)
            pressed, self._pressed = self._pressed, None
            if self._hand and self._hand.dragged:
                self._drop()
            elif pressed and pressed[0].cells and not pressed[0].pinned and self.ways()[1:]:
                with self._last_click.editing():
                    self._turn_in_place(pressed[0])

    def double_click(self, pointer: Pointer) -> bool:
        """Pin or unpin the piece clicked. In play, quick clicks go on turning it instead."""
        piece = None if self._hand or self.desk.in_play else self.piece_at(pointer.at)
        if piece and piece.cells and pointer.button == Qt.MouseButton.LeftButton:
            self._last_click.retract()
            self.move(pointer)
            self.toggle_pin()
            return True
        return self.press(pointer)

    def wheel(self, notches: int) -> bool:
        if self._hand and notches:
            self.turn(-notches)
        return self._hand is not None

    def key(self, event: QKeyEvent) -> bool:
        if event.key() in ARROWS:
            self._step(*ARROWS[event.key()])
        elif event.key() == Qt.Key.Key_Backspace:
            self.take_back()
        elif event.key() not in CONFIRM_KEYS:
            return False
        elif self._hand:
            self._drop()
        else:
            self.by_keyboard = True
            if piece := self.pointed_piece():
                self._pick_up(piece, QPointF(piece.pose.x, piece.pose.y), dragged=False)
            else:
                self.take_from_tray(1)
        return True

    def leave(self) -> None:
        self.mouse = None

    def cancel(self) -> bool:
        busy = self._hand is not None or self._pressed is not None
        self._hand = self._pressed = None
        self._glide.end()
        return busy

    def turn(self, quarters: int = 1, flipping: bool = False) -> None:
        """Turn the piece in hand, or the one pointed at: where it lies if there is room."""
        if (quarters % 4, flipping) not in self.ways():
            how = "turned over" if flipping else "turned"
            self.desk.refuse(f"In this puzzle, pieces may not be {how}.")
            return
        if self._hand is None:
            piece = self._movable_piece()
            if piece is None or (piece.cells and self._turn_in_place(piece, flipping)):
                return
            self._pick_up(piece, self._pointed_spot(), dragged=self._pressed is not None)
            self._pressed = None
        if hand := self._hand:
            grip = QPointF(-hand.grip.x(), hand.grip.y()) if flipping else hand.grip
            for _ in range(quarters % 4):
                grip = QPointF(-grip.y(), grip.x())
            turns = (quarters + (-hand.turns if flipping else hand.turns)) % 4
            centre, flipped = hand.centre - hand.grip + grip, hand.flipped != flipping
            self._hold(replace(hand, centre=centre, grip=grip, turns=turns, flipped=flipped))

    def toggle_pin(self) -> None:
        piece = self.pointed_piece()
        if self._hand or piece is None or not piece.cells:
            self.desk.refuse("Point at a piece on the board to pin it.")
        else:
            self.desk.attempt("Unpin" if piece.pinned else "Pin", lambda: self.pin_toggled(piece))

    def take_back(self) -> None:
        piece = self.in_hand or self._movable_piece()
        self.cancel()
        if piece and piece.cells:
            self.desk.attempt("Put Back", lambda: self.taken_back(piece))

    def take(self, piece: ScenePiece, turns: int = 0) -> None:
        """Put a piece from the tray in the hand, to be laid by a click or Enter."""
        self.cancel()
        self._hold(PieceInHand(piece, self._pointed_spot(), turns, QPointF(), dragged=False))

    def take_from_tray(self, step: int) -> None:
        tray = self.tray_pieces()
        if not tray:
            self.desk.refuse("The tray is empty.")
            return
        hand = self._hand
        if hand and hand.piece in tray:
            self._hold(replace(hand, piece=tray[(tray.index(hand.piece) + step) % len(tray)]))
        else:
            self.take(tray[min(step, 0)])

    def _enable_piece_commands(self) -> None:
        for action in self._piece_commands:
            action.setEnabled(self.desk.mode is Mode.ARRANGE)

    def _cursor_on_board(self) -> tuple[int, int]:
        rows, columns = self.board_size()
        row, column = self.cell_cursor
        return max(0, min(row, rows - 1)), max(0, min(column, columns - 1))

    def _pointed_spot(self) -> QPointF:
        if self.mouse is None or self.by_keyboard:
            self.by_keyboard = True
            return draw.cell_rect(self._cursor_on_board()).center()
        return self.mouse

    def _movable_piece(self) -> ScenePiece | None:
        piece = self.pointed_piece()
        if piece is None:
            self.desk.refuse("Point at a piece first, with the mouse or the arrow keys.")
        return piece if piece and self._may_move(piece) else None

    def _may_move(self, piece: ScenePiece) -> bool:
        if piece.pinned:
            self.desk.refuse("That piece is pinned. Press P to unpin it.")
        return not piece.pinned

    def _pick_up(self, piece: ScenePiece, at: QPointF, dragged: bool) -> None:
        if self._may_move(piece):
            self.desk.hush()
            self._glide.end()
            grip = (QPointF(piece.pose.x, piece.pose.y) - at) / piece.pose.scale
            grip = QPointF() if self.by_keyboard else grip
            self._hold(
                PieceInHand(piece, at + grip, round(piece.pose.angle / 90) % 4, grip, dragged)
            )

    def _hold(self, hand: PieceInHand) -> None:
        cells = self._snap(hand)
        if self.by_keyboard and cells:
            hand = replace(hand, centre=draw.cell_rect(*cells).center(), grip=QPointF())
            self.desk.reveal(draw.cell_rect(*cells))
        aimed = (cells, draw.cell_at(hand.centre - hand.grip))
        if self.in_hand != hand.piece or aimed != self._aimed:
            self._aimed = aimed
            legal = bool(cells) and is_legal(lambda: self.laid(hand.piece, cells))
            turned = None if legal or not cells else self.fit_by_turning(hand)
            self._landing = (turned or cells, legal or bool(turned))
        self._hand = hand

    def _snap(self, hand: PieceInHand) -> tuple[Cell, ...]:
        """The cells that the piece would land on; none if it is held away from the board."""
        pointer, size = hand.centre - hand.grip, self.board_size()
        if not snapping.is_near(pointer, size):
            return ()
        # Ties go the other way at every other turn, or turning by key would walk the piece away.
        centre = hand.centre
        if self.by_keyboard and hand.turns % 2:
            centre = centre - QPointF(0.01, 0.01)
        cells = snapping.nearest_cells(centre, hand.lying(self.shape_of(hand.piece)), size)
        return self.aim(hand.piece, cells, draw.cell_at(pointer))

    def _step(self, down: int, right: int) -> None:
        started, self.by_keyboard = self.by_keyboard, True
        if hand := self._hand:
            centre = hand.centre + QPointF(right, down) * CELL
            moved = replace(hand, centre=centre, grip=QPointF())
            if self._snap(moved):
                self._hold(moved)
            elif not self._landing[0]:
                self._hold(replace(moved, centre=self._pointed_spot()))
            return
        if started:
            row, column = self._cursor_on_board()
            self.cell_cursor = (row + down, column + right)
        self.cell_cursor = self._cursor_on_board()
        self.desk.reveal(draw.cell_rect(self.cell_cursor))

    def _drop(self) -> None:
        hand, cells = self._hand, self._landing[0]
        if hand is None:
            return
        piece = hand.piece
        if cells:
            label = "Move" if piece.cells else "Lay"
            if cells == piece.cells or self.desk.attempt(label, lambda: self.laid(piece, cells)):
                self.cell_cursor = (min(cells)[0], min(cells)[1])
                self._hand = None
                return
            if not hand.dragged:
                return
        elif piece.cells and self.desk.attempt("Put Back", lambda: self.taken_back(piece)):
            return
        self._hand = None
        self._glide.begin((piece, hand.pose))

    def _turn_in_place(self, piece: ScenePiece, flipping: bool = False) -> bool:
        """Turn a laid piece onto free cells about the pointed one, by a quarter if it can."""
        pivot = draw.cell_at(self._pointed_spot())
        for cells in snapping.turned_cells(piece.cells, pivot, self.board_size(), flipping):
            if self.is_free(piece, cells):
                try:
                    self.desk.commit("Turn Over" if flipping else "Turn", self.laid(piece, cells))
                except PuzzleError:
                    continue
                return True
        return False
