"""One tab of strips: Arrange mode, the family's commands, and handing Design mode to its tool."""

import dataclasses
import sys
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QPainter

from solvers.converting import as_jigsaw
from solvers.core.document import Cell
from solvers.core.errors import PuzzleError
from solvers.formats import reading
from solvers.strips import edits, moves
from solvers.strips.model import KIND, LENGTH, Marks, Placement, Puzzle, StripsDocument
from solvers.strips.remarks import remark
from workbench.desk.mode import Mode
from workbench.editing.editor import Pointer
from workbench.editing.piece_editor import PieceEditor
from workbench.editing.pieces import ScenePiece
from workbench.painting import draw
from workbench.painting.theme import Theme
from workbench.strips.editing.design import DesignTool, StripsDesk
from workbench.strips.editing.reasons import Reasons
from workbench.strips.inspector.make_dialog import MakeDialog
from workbench.strips.inspector.panel import StripCommands, StripsInspector
from workbench.strips.painting.scene import StripsFrame, StripsScene, StripsScreen
from workbench.strips.painting.strip import paint_strip


class StripsEditor(PieceEditor[Puzzle, Placement, Marks]):
    length = LENGTH

    def __init__(self, desk: StripsDesk) -> None:
        super().__init__(desk)
        self.design = design = DesignTool(desk)
        self.reasons = Reasons(desk)
        self._panel: StripsInspector | None = None
        add = self.add_command
        make_keys = "Ctrl+G" if sys.platform == "darwin" else "Ctrl+G; Ctrl+M"  # Cmd+M minimises
        self.actions = StripCommands(
            unpin_all=add("&Unpin All", self._unpin_all),
            seams=add("Hide &Seams", self._toggle_seams, "Shift+S"),
            add=add("&Add Strip", design.add, "Ins; B", "add"),
            duplicate=add("&Duplicate Strip", design.duplicate, "Ctrl+D", "copy"),
            delete=add("D&elete Strip", design.delete, "Del; Backspace", "delete"),
            earlier=add("Move Strip &Left", partial(design.shift, -1), "Ctrl+Left", "left"),
            later=add("Move Strip &Right", partial(design.shift, 1), "Ctrl+Right", "right"),
            paste=add("Paste Str&ips", self._paste, "Ctrl+Shift+V"),
            make=add("&Make a Puzzle…", self._make, make_keys),
            numbers=add("List the Num&bers", lambda: self.panel().numbers.turn_to(0), "Shift+L"),
            why_not=add("&Why Not…", lambda: self.panel().why_not.begin(), "Y"),
        )
        add("Open as a &Jigsaw", self._open_as_jigsaw)
        for action in (self.actions.numbers, self.actions.why_not):
            action.triggered.connect(desk.inspector_wanted)
        self.actions.seams.setCheckable(True)
        desk.changed.connect(self._enable_commands)
        desk.mode_changed.connect(self._enable_commands)
        self._enable_commands()

    @property
    def _designing(self) -> bool:
        return self.desk.mode is Mode.DESIGN

    def panel(self) -> StripsInspector:
        if self._panel is None:
            self._panel = StripsInspector(self.desk, self.actions, self.reasons)
        return self._panel

    def board_size(self) -> tuple[int, int]:
        return LENGTH, self.desk.document.puzzle.width

    def piece_on(self, cell: Cell) -> ScenePiece | None:
        document = self.desk.document
        for each in reversed(document.puzzle.pins + document.arrangement):
            if cell in each.cells:
                pinned = each in document.puzzle.pins
                return ScenePiece(each.strip, draw.pose_on(each.cells), each.cells, each, pinned)
        return None

    def tray_pieces(self) -> list[ScenePiece]:
        document, scene = self.desk.document, StripsScene(self.desk.frame())
        laid = {each.strip for each in document.puzzle.pins + document.arrangement}
        return [
            ScenePiece(i, scene.slot(i))
            for i in range(len(document.puzzle.strips))
            if i not in laid
        ]

    def paint_piece(self, painter: QPainter, key: Any, theme: Theme) -> None:
        paint_strip(painter, self.desk.document.puzzle.strips[key], theme)

    def aim(self, piece: ScenePiece, cells: tuple[Cell, ...], pointed: Cell) -> tuple[Cell, ...]:
        """The cells to land on. Over a loose strip they are its cells, whichever way it lies."""
        other = self.piece_on(pointed)
        if other is None or other.key == piece.key or other.pinned or self.by_keyboard:
            return cells
        return tuple(sorted(other.cells, reverse=cells[0] > cells[-1]))

    def take(self, piece: ScenePiece, turns: int = 1) -> None:
        """Takes a strip in hand upright, as it stands in the tray."""
        super().take(piece, turns)

    def laid(self, piece: ScenePiece, cells: tuple[Cell, ...]) -> StripsDocument:
        return moves.lay(self.desk.document, moves.placement_on(_strip(piece), cells))

    def taken_back(self, piece: ScenePiece) -> StripsDocument:
        return moves.take_back(self.desk.document, _strip(piece))

    def pin_toggled(self, piece: ScenePiece) -> StripsDocument:
        return moves.toggle_pin(self.desk.document, _strip(piece))

    def dress(self, frame: StripsFrame) -> StripsFrame:
        if self._designing:
            document = self.design.preview()
            if document is not frame.document:
                return dataclasses.replace(frame, document=document, checks=())
        words, success = remark(frame.document, self.desk.outcome)
        look = StripsScreen(words, success, self.reasons.marked)
        if look.recolour:
            words = "A small square shows the colour wanted there."
            reason = f"{self.reasons.reason} {words}"
            look = StripsScreen(words, False, look.recolour, reason, self.reasons.wanted)
        return dataclasses.replace(super().dress(frame), screen=look)

    def tip(self) -> str:
        return self.design.tip() if self._designing else super().tip()

    def cursor(self) -> Qt.CursorShape:
        return self.design.cursor() if self._designing else super().cursor()

    def overlay(self, painter: QPainter, theme: Theme, focused: bool) -> None:
        (self.design.overlay if self._designing else super().overlay)(painter, theme, focused)

    def press(self, pointer: Pointer) -> bool:
        return self.design.press(pointer) if self._designing else super().press(pointer)

    def double_click(self, pointer: Pointer) -> bool:
        return self.design.press(pointer) if self._designing else super().double_click(pointer)

    def move(self, pointer: Pointer) -> None:
        (self.design.move if self._designing else super().move)(pointer)

    def release(self, pointer: Pointer) -> None:
        (self.design.release if self._designing else super().release)(pointer)

    def key(self, event: QKeyEvent) -> bool:
        return self.design.key(event) if self._designing else super().key(event)

    def question(self, expected: object) -> None:
        if type(expected) is int and expected >= 0 and self.reasons.askable:
            self.panel().why_not.ask_about(str(expected))

    def leave(self) -> None:
        self.design.leave()
        super().leave()

    def cancel(self) -> bool:
        return self.design.cancel() | super().cancel()

    def _enable_commands(self) -> None:
        document, actions = self.desk.document, self.actions
        actions.seams.setChecked(document.marks.hide_seams)
        actions.unpin_all.setEnabled(bool(document.puzzle.pins))
        for action in (actions.add, *actions.on_a_strip):
            action.setEnabled(
                self._designing and (action is actions.add or bool(document.puzzle.strips))
            )
        for action in (actions.numbers, actions.why_not):
            action.setEnabled(self.reasons.askable)

    def _unpin_all(self) -> None:
        self.desk.commit("Unpin All", moves.unpin_all(self.desk.document))

    def _toggle_seams(self) -> None:
        document = self.desk.document
        marks = replace(document.marks, hide_seams=not document.marks.hide_seams)
        self.desk.commit(
            "Hide Seams" if marks.hide_seams else "Show Seams", replace(document, marks=marks)
        )

    def _paste(self) -> None:
        if self.desk.attempt("Paste Strips", lambda: edits.paste(self.desk.document, _copied())):
            self.desk.set_mode(Mode.DESIGN)

    def _open_as_jigsaw(self) -> None:
        work = partial(as_jigsaw, self.desk.document)
        self.desk.work.run("Finding the picture", work, partial(self.desk.open, to_play=False))

    def _make(self) -> None:
        dialog = MakeDialog(self.panel(), self.desk.work.jobs)
        dialog.finished.connect(dialog.deleteLater)
        dialog.made.connect(self.desk.open)
        dialog.open()


def _strip(piece: ScenePiece) -> int:
    assert isinstance(piece.key, int)
    return piece.key


def _copied() -> list[str]:
    text = QGuiApplication.clipboard().text()
    if not text.strip():
        raise PuzzleError("Copy a list of strips first, such as XXX.X XXX.X X.X.X.")
    documents = reading.read(text, kind=KIND)
    if any(document.kind != KIND for document in documents):
        raise PuzzleError("The copied text is another kind of puzzle, not a list of strips.")
    return [strip for document in documents for strip in document.puzzle.strips]
