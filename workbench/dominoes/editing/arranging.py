"""Arrange mode: the shared handling of pieces, and the gestures of a number grid."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from solvers.board.geometry import Edge, edge, notation
from solvers.core.checks import all_hold
from solvers.core.document import Cell as AnyCell
from solvers.core.errors import PuzzleError
from solvers.core.words import counted, few
from solvers.dominoes import moves
from solvers.dominoes.board import board_of
from solvers.dominoes.layout import layout_of
from solvers.dominoes.model import DominoDocument, Marks, Puzzle
from solvers.dominoes.pieces import Domino, Placement, domino, domino_name
from solvers.rules.groups import Cell
from workbench.board.editing import pointing
from workbench.desk.desk import Desk
from workbench.desk.mode import Mode
from workbench.dominoes.editing.lights import Lights
from workbench.dominoes.painting import faces, marks
from workbench.dominoes.painting.detail import detail_of
from workbench.dominoes.painting.scene import tray_on_screen
from workbench.editing.editor import Pointer
from workbench.editing.piece_board import is_legal
from workbench.editing.piece_editor import ARROWS, PieceEditor
from workbench.editing.pieces import ScenePiece
from workbench.painting import draw, shapes
from workbench.painting.draw import CELL
from workbench.painting.theme import Theme, faded

DominoDesk = Desk[Puzzle, Placement, Marks]

_CARRY = 1.9 * CELL  # a drag on a number grid that goes further than this carries the domino


@dataclass(frozen=True)
class _Link:
    """A drag from a given towards a neighbour."""

    start: Pointer
    cell: Cell
    other: Cell | None = None


class DominoArranger(PieceEditor[Puzzle, Placement, Marks]):
    """The hand that lays dominoes. A piece's key is its pips, in the order of its cells."""

    length = 2

    def __init__(self, desk: DominoDesk) -> None:
        super().__init__(desk)
        self._link: _Link | None = None
        self._legible = True  # Cells could be read at the zoom of the last picture.
        self._typed: int | None = None  # the first pip of a domino being asked for by name
        self.lights = Lights()
        self._places: tuple[DominoDocument, Domino, list[Edge]] | None = None
        self._rules_aside = False  # whether those places were too many to judge
        self._fitting: tuple[Cell, Cell] | None = None  # where a domino being taken must land
        self._light = self.add_command("Light This N&umber", self._light_pointed, "H")
        desk.player.moved.connect(self._make_way)
        for signal in (desk.puzzle_changed, desk.mode_changed):
            signal.connect(self._unlight)
        self._unlight()

    @property
    def document(self) -> DominoDocument:
        return self.desk.document

    @property
    def is_grid(self) -> bool:
        board = board_of(self.document.puzzle)
        return 0 < len(board.givens) == len(board.cells)

    def board_size(self) -> tuple[int, int]:
        return self.document.puzzle.rows, self.document.puzzle.columns

    def piece_on(self, cell: AnyCell) -> ScenePiece | None:
        found = moves.placement_at(self.document, (cell[0], cell[1]))
        if found is None:
            return None
        pinned = found in self.document.puzzle.pins
        return ScenePiece(found.pips, draw.pose_on(found.cells), found.cells, found, pinned)

    def tray_pieces(self) -> list[ScenePiece]:
        return self._in_tray(range(len(tray_on_screen(self.document).pieces)))

    def piece_at(self, point: QPointF) -> ScenePiece | None:
        """The domino at a point, found without searching a tray of tens of thousands."""
        place = tray_on_screen(self.document).layout.place_at(point)
        if place is None:
            return self.piece_on(draw.cell_at(point))
        return next(iter(self._in_tray([place])), None)

    def paint_piece(self, painter: QPainter, key: faces.Pips, theme: Theme) -> None:
        painter.setClipping(False)  # A piece goes over the tags, which outlines keep clear of.
        faces.body(painter, key, faces.DominoStyle(self.document.marks.numerals), theme)

    def laid(self, piece: ScenePiece, cells: tuple[AnyCell, ...]) -> DominoDocument:
        (top, left), (bottom, right) = cells
        wanted = Placement(_pips(piece), ((top, left), (bottom, right)))
        return moves.drop(self.document, wanted, piece.placement)

    def aim(
        self, piece: ScenePiece, cells: tuple[AnyCell, ...], pointed: AnyCell
    ) -> tuple[AnyCell, ...]:
        """The cells to land on. Over another domino they are its cells, however it lies."""
        if self._fitting:
            return self._fitting
        other = None if self.by_keyboard else self.piece_on(pointed)
        if other is None or other.placement == piece.placement:
            return cells
        return other.cells if cells[0] < cells[1] else other.cells[::-1]

    def taken_back(self, piece: ScenePiece) -> DominoDocument:
        return moves.lift(self.document, piece.placement)

    def pin_toggled(self, piece: ScenePiece) -> DominoDocument:
        return (moves.unpin if piece.pinned else moves.pin)(self.document, piece.placement)

    def take_from_tray(self, step: int) -> None:
        """At an empty cell of a number grid, begin with a domino that can lie there."""
        cell = pointing.clamped(self.document.puzzle, self.cell_cursor)
        if self.in_hand or not (self.is_grid and self.by_keyboard) or self.piece_on(cell):
            super().take_from_tray(step)
            return
        givens = board_of(self.document.puzzle).givens
        tray = {piece.key: piece for piece in self.tray_pieces()}
        for turns, (down, right) in enumerate(ARROWS.values()):
            other = (cell[0] + down, cell[1] + right)
            both = cell in givens and other in givens
            piece = tray.get(domino(givens[cell], givens[other])) if both else None
            if piece and edge(cell, other) in self.places(piece):
                backwards = givens[cell] < givens[other]
                self._fitting = (other, cell) if backwards else (cell, other)
                self.take(piece, (turns + 2) % 4 if backwards else turns)
                self._fitting = None
                return
        self.desk.refuse("No domino in the tray fits here.")

    def tip(self) -> str:
        if self.desk.step_cells and not self.by_keyboard:
            row, column = self.desk.step_cells[0]
            return notation((row, column))
        if self._typed is not None:
            return f"{self._typed}-…: type the other pip to take that domino from the tray."
        if self.lights.numbers and not self.in_hand:
            return self.lights.tip
        piece = None if self.in_hand else self._asked_about()
        if piece and not piece.cells:
            places = counted(len(self.places(piece)), "place")
            if self._rules_aside:
                places += ", rules aside"
            return f"{domino_name(_pips(piece))} can still go in {places}. Drag it to the board."
        if self.is_grid and not self.in_hand:
            if self.by_keyboard:
                return "Shift+arrow lays or lifts a domino. Ctrl+arrow marks a side “not here”."
            return "Drag to a neighbour to lay. Right-click a side: “not here”. Click to light."
        return super().tip()

    def places(self, piece: ScenePiece) -> list[Edge]:
        """Where a domino can still go."""
        wanted, known = domino(*_pips(piece)), self._places
        if known is None or known[0] is not self.document or known[1] != wanted:
            fitting = moves.places_for(self.document, wanted)
            lawful = moves.within_rules(self.document, fitting)
            self._rules_aside = lawful is None
            found = dict.fromkeys(each.cells for each in (fitting if lawful is None else lawful))
            known = self._places = (self.document, wanted, list(found))
        return known[2]

    def overlay(self, painter: QPainter, theme: Theme, focused: bool) -> None:
        detail, link = detail_of(painter, self.document.puzzle), self._link
        self._legible = detail.legible
        if link:
            cells = (link.cell, link.other or link.cell)
            legal = link.other is None or is_legal(partial(self._linked, *cells))
            draw.ghost(painter, draw.cell_rect(*cells, inset=1), theme, legal)
            return
        if piece := self._asked_about():
            marks.places(painter, self.places(piece), self.is_grid, detail, theme)
        elif self.is_grid and not self.by_keyboard and (side := self._open_side()):
            shapes.stroke(painter, [shapes.border(side, 36)], draw.pen(faded(theme.accent, 0.5), 3))
        super().overlay(painter, theme, focused)

    def press(self, pointer: Pointer) -> bool:
        if self._link:
            return True
        if self.in_hand:
            return super().press(pointer)
        if not self._legible:
            return False  # nobody aims at cells that cannot be read: the drag pans
        self.move(pointer)
        cell = draw.cell_at(pointer.at)
        piece = self.piece_on(cell)
        if pointer.button == Qt.MouseButton.RightButton:
            if side := self._open_side():
                self._mark(*side)
                return True
        elif self.document.puzzle.given(cell) is not None and (
            piece is None or (self.is_grid and not piece.pinned)
        ):
            self._link, self.cell_cursor = _Link(pointer, cell), cell
            return True
        return super().press(pointer)

    def move(self, pointer: Pointer) -> None:
        self._typed = None
        if link := self._link:
            if QLineF(link.start.at, pointer.at).length() > _CARRY and self.piece_on(link.cell):
                self._link = None
                super().press(link.start)
            else:
                left = draw.cell_at(pointer.at) != link.cell
                other = pointing.facing(link.cell, pointer.at) if left else None
                self._link = _Link(link.start, link.cell, other)
        super().move(pointer)

    def release(self, pointer: Pointer) -> None:
        if self._link and pointer.button == Qt.MouseButton.LeftButton:
            self.move(pointer)
            link, self._link = self._link, None
            if link and link.other:
                self._join(link.cell, link.other)
            elif link and self.is_grid:
                self._click(link.cell)
        super().release(pointer)

    def key(self, event: QKeyEvent) -> bool:
        if self._link:
            return True
        first, self._typed = self._typed, None
        if event.text().isascii() and event.text().isdigit():
            digit = int(event.text())
            self._toggle_light(digit) if self.is_grid else self._ask_for(first, digit)
            return True
        modifiers = event.modifiers()
        laying = modifiers & Qt.KeyboardModifier.ShiftModifier
        marking = modifiers & Qt.KeyboardModifier.ControlModifier
        if event.key() not in ARROWS or self.in_hand or not (laying or marking):
            return super().key(event)
        self.by_keyboard = True
        row, column = pointing.clamped(self.document.puzzle, self.cell_cursor)
        down, right = ARROWS[event.key()]
        (self._join if laying else self._mark)((row, column), (row + down, column + right))
        return True

    def escape(self) -> bool:
        return self.lights.put_out()

    def cancel(self) -> bool:
        busy = self._link is not None or self._typed is not None
        self._link = self._typed = None
        return super().cancel() or busy

    def _make_way(self) -> None:
        """Hides the cursor until the next key, or it would pass for an explanation's lit cell."""
        animation = self.desk.player.animation
        if animation and animation.steps and not self.in_hand:
            self.by_keyboard = False

    def _click(self, cell: Cell) -> None:
        if other := moves.only_partner(self.document, cell):
            self._join(cell, other)
        else:
            self._toggle_light(self.document.puzzle.given(cell))

    def _light_pointed(self) -> None:
        pointed = (
            self.cell_cursor if self.by_keyboard or not self.mouse else draw.cell_at(self.mouse)
        )
        self._toggle_light(self.document.puzzle.given(pointed))

    def _toggle_light(self, number: int | None) -> None:
        if number is None:
            self.desk.refuse("Point at a number first, with the mouse or the arrow keys.")
        else:
            self.lights.toggle(number)

    def _unlight(self) -> None:
        self.lights.put_out()
        self._light.setEnabled(self.desk.mode is Mode.ARRANGE and self.is_grid)

    def _in_tray(self, places: Iterable[int]) -> list[ScenePiece]:
        document = self.document
        tray = tray_on_screen(document)
        used = layout_of(document.puzzle, document.arrangement).used
        return [
            ScenePiece(tray.pieces[at], tray.layout.pose(at))
            for at in places
            if tray.holds(at, used)
        ]

    def _asked_about(self) -> ScenePiece | None:
        """The domino whose places are shown: in the hand, in the tray, or laid on a number grid."""
        if self.in_hand:
            return self.in_hand if self.document.puzzle.givens else None
        piece = self.pointed_piece() if self.by_keyboard or self.mouse is not None else None
        return piece if piece and (not piece.cells or (self.is_grid and self._legible)) else None

    def _open_side(self) -> Edge | None:
        """The side that the mouse is nearest, if no domino lies on either of its cells."""
        side = None if self.mouse is None else pointing.edge_at(self.document.puzzle, self.mouse)
        return None if side is None or any(map(self.piece_on, side)) else side

    def _linked(self, one: Cell, other: Cell) -> DominoDocument:
        there = moves.placement_at(self.document, one)
        if there and there.cells == edge(one, other) and there in self.document.arrangement:
            return moves.lift(self.document, there)
        return moves.lay_between(self.document, one, other)

    def _join(self, one: Cell, other: Cell) -> None:
        there = self.piece_on(one)
        if there and other in there.cells:
            self.desk.attempt("Put Back", lambda: self._linked(one, other))
        else:
            self._with_forced("Lay", lambda: self._linked(one, other), (one, other))

    def _mark(self, one: Cell, other: Cell) -> None:
        toggle = partial(moves.toggle_not_here, self.document, (one, other))
        if self.piece_on(one) or self.piece_on(other):
            self.desk.refuse("“Not here” goes between two cells that have no domino.")
        elif edge(one, other) in self.document.marks.not_here:
            self.desk.attempt("Not Here", toggle)
        else:
            self._with_forced("Not Here", toggle, (one, other))

    def _with_forced(self, label: str, edit: Callable[[], DominoDocument], around: Edge) -> None:
        """Commits an edit, and in the same undo step the dominoes that the marks then force."""
        try:
            edited = edit()
        except PuzzleError as error:
            self.desk.refuse(str(error))
            return
        document = moves.lay_forced(edited, around) if self.is_grid else edited
        self.desk.commit(label, document)
        forced = document.arrangement[len(edited.arrangement) :]
        if forced and not all_hold(self.desk.checks):
            names = few([domino_name(each.domino) for each in forced])
            self.desk.confirm(f"Your marks left only one side, so that lays {names}.")

    def _ask_for(self, first: int | None, second: int) -> None:
        if first is None:
            self._typed = second
            return
        wanted = domino(first, second)
        piece = next((each for each in self.tray_pieces() if each.key == wanted), None)
        if piece is None:
            self.desk.refuse(f"{domino_name(wanted)} is not in the tray.")
            return
        self.take(piece, 2 if first < second else 0)


def _pips(piece: ScenePiece) -> faces.Pips:
    assert isinstance(piece.key, tuple)
    return piece.key[0], piece.key[1]
