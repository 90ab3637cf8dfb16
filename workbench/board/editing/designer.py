"""Design mode: gives the mouse and the keyboard to the chosen tool."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from solvers.board import region_edits
from solvers.board.geometry import edge
from solvers.board.model import FlatDocument, Region
from solvers.core.errors import PuzzleError
from solvers.rules.groups import SHAPE_NOUNS, Cell, Groups, RegionShape
from workbench.board.editing import pointing
from workbench.board.editing.clue_writer import FIRST_KEYS, ClueWriter
from workbench.board.editing.hand import BoardHand, FlatDesk
from workbench.board.editing.region_choice import drawn_by
from workbench.board.editing.tools import CELLS, REGIONS, SELECT, BoardTool, Stroke
from workbench.board.painting.plan import BoardPlan
from workbench.board.painting.scene import BoardScreen, FlatFrame
from workbench.board.painting.tag_places import TagStyle
from workbench.desk.mode import Mode
from workbench.editing import promise
from workbench.editing.editor import Pointer, focus_board
from workbench.editing.piece_editor import ARROWS, CONFIRM_KEYS
from workbench.painting import draw, shapes
from workbench.painting.frame import Show
from workbench.painting.theme import Theme, faded

_SHIFT, _CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
_BRACKETS = {"[": -1, "]": 1}


@dataclass
class _Drag:
    start: Pointer
    trail: list[QPointF]
    stroke: Stroke | None = None
    preview: FlatDocument | None = None


class Designer(BoardHand):
    chosen = Signal()  # Another tool or region was chosen.

    def __init__(
        self,
        desk: FlatDesk,
        plan_in: Callable[[TagStyle], BoardPlan],
        tools: Sequence[BoardTool],
        first: BoardTool,
    ) -> None:
        """`tools` are the family's own, which the tool bar shows between the shared ones."""
        super().__init__(desk)
        self._plan_in, self.tool = plan_in, first
        self.tools = (SELECT, CELLS, *tools, REGIONS)
        self.cell_cursor: Cell = (0, 0)
        self.clues = ClueWriter(desk, self.plan)
        self._selected = ""
        self._by_keyboard = False
        self._mouse: QPointF | None = None
        self._drag: _Drag | None = None

    def typed(self, event: QKeyEvent, cell: Cell) -> Cell | None:
        """Takes a key that writes on the board, and says where the cursor goes next."""
        return None

    def stroked(self, stroke: Stroke) -> FlatDocument:
        return self.tool.apply(self.desk.document, stroke)

    def end_typing(self) -> None:
        """Ends the number being typed, so that the next key starts afresh."""

    def plan(self) -> BoardPlan:
        """The board's plan, with its tags where they are at the present Text Size."""
        show = Show(lettering=self.desk.preferences.text_percent / 100)
        return self._plan_in(TagStyle.of(show, blank=False))

    @property
    def region(self) -> Region | None:
        """The region that a clue is typed for: the last, until another is selected."""
        puzzle = self.desk.document.puzzle
        last = puzzle.regions[-1] if puzzle.regions else None
        return self.plan().board.regions.get(self._selected, last)

    @property
    def cell(self) -> Cell:
        """The cell of the cursor, kept within the board as it now is."""
        return pointing.clamped(self.desk.document.puzzle, self.cell_cursor)

    def choose(self, tool: BoardTool, region: str | None = None) -> None:
        self.cancel()
        self.tool, self._selected = tool, self._selected if region is None else region
        self.desk.set_mode(Mode.DESIGN)
        self.chosen.emit()
        self.desk.repaint()

    def take_up(self, tool: BoardTool, region: str | None = None) -> None:
        """Choose a tool, and send the keys to the board so that it can be used at once."""
        self.choose(tool, region)
        focus_board(self.desk)

    def add_region(self, shape: RegionShape) -> None:
        label = f"New {SHAPE_NOUNS[shape].title()}"
        if self.desk.attempt(label, lambda: region_edits.add_region(self.desk.document, shape)):
            self.take_up(REGIONS, self.desk.document.puzzle.regions[-1].name)

    def tip(self) -> str:
        return (self.tool.by_keyboard if self._by_keyboard else "") or self.tool.by_mouse

    def cursor(self) -> Qt.CursorShape:
        if self._hovered() is None:
            return Qt.CursorShape.ArrowCursor
        if (region := self._extended()) and region.cells:
            return Qt.CursorShape.PointingHandCursor
        typing = self.tool.typed
        return Qt.CursorShape.IBeamCursor if typing else Qt.CursorShape.CrossCursor

    def dress(self, frame: FlatFrame) -> FlatFrame:
        preview = self._drag.preview if self._drag else None
        if self.tool is REGIONS:
            name = self.region.name if self.region else ""
            if self._drag and self._drag.stroke:
                name = self._drag.stroke.region or ""
            screen = replace(frame.screen_as(BoardScreen), region=name)
            frame = replace(frame, screen=screen, show=replace(frame.show, names=True))
        return replace(frame, document=preview) if preview else frame

    def overlay(self, painter: QPainter, theme: Theme, focused: bool) -> None:
        puzzle = self.desk.document.puzzle
        hover = faded(theme.accent, 0.6)
        if self._mouse is not None and not self._by_keyboard and (cell := self._hovered()):
            if not self.tool.on_edges:
                draw.rounded(painter, draw.cell_rect(cell, inset=2), 7, None, draw.pen(hover, 2))
            elif (side := pointing.edge_at(puzzle, self._mouse)) and not self.tool.joining:
                shapes.stroke(painter, [shapes.border(side, 52)], draw.pen(hover, 5.5))
            elif side and not self._drag:
                draw.rounded(painter, draw.cell_rect(*side, inset=3), 7, None, draw.pen(hover, 2))
        if self.tool is REGIONS and not (self._drag or self._by_keyboard) and self._hovered():
            self._paint_promise(painter, theme)
        if focused and (self._by_keyboard or self.tool.typed):
            rect = draw.cell_rect(self.cell, inset=1)
            draw.rounded(painter, rect, 8, outline=draw.pen(theme.ivory, 6))
            draw.rounded(painter, rect, 8, outline=draw.pen(theme.accent, 3.5))

    def press(self, pointer: Pointer) -> bool:
        if self._drag:
            return True
        self.move(pointer)
        cell = self._hovered()
        if cell is None and self.tool.on_edges:  # A cut often begins on the board's rim.
            cell = pointing.cell_near(self.desk.document.puzzle, pointer.at)
        if cell is None:
            return False
        self.end_typing()
        self.cell_cursor, self._drag = cell, _Drag(pointer, [])
        self.move(pointer)
        return True

    def move(self, pointer: Pointer) -> None:
        self._mouse, self._by_keyboard = pointer.at, False
        if drag := self._drag:
            drag.trail.append(pointer.at)
            stroke = self._stroke(drag)
            if stroke != drag.stroke:
                drag.stroke = stroke
                try:
                    drag.preview = self.stroked(stroke)
                except PuzzleError:
                    drag.preview = None  # the release will say why

    def release(self, pointer: Pointer) -> None:
        if self._drag and pointer.button == self._drag.start.button:
            self.move(pointer)
            stroke, self._drag = self._drag.stroke, None
            if not self.tool.typed:
                self.cell_cursor = self._hovered() or self.cell_cursor
            if stroke:
                self._apply(stroke)

    def key(self, event: QKeyEvent) -> bool:
        if self._drag:
            return True
        key, text, cell = event.key(), event.text(), self.cell
        if self.tool is REGIONS and text in FIRST_KEYS:
            if self.region:
                self._mouse = None  # The words beside the pointer would cover the new tag.
                self.clues.ask(Groups(regions=(self.region.name,)), text)
            else:
                self.desk.refuse("Draw a region first, and then type its clue.")
            return True
        if goal := self.typed(event, cell):
            self._go(goal)
        elif key in ARROWS:
            self._step(ARROWS[key], bool(event.modifiers() & _SHIFT))
        elif text in _BRACKETS and self.region:
            names = [region.name for region in self.desk.document.puzzle.regions]
            index = names.index(self.region.name) + _BRACKETS[text]
            self.choose(REGIONS, names[index % len(names)])
        elif key in (*CONFIRM_KEYS, Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._go(cell)
            if self.tool.on_edges:
                self.desk.refuse(self.tool.by_keyboard)
            else:
                stroke = Stroke([cell], erase=key not in CONFIRM_KEYS)
                self._apply(self._aimed(stroke, bool(event.modifiers() & (_CONTROL | _SHIFT))))
        else:
            return False
        return True

    def leave(self) -> None:
        self._mouse = None

    def cancel(self) -> bool:
        busy, self._drag = self._drag is not None, None
        self.end_typing()
        return busy

    def _hovered(self) -> Cell | None:
        cell = None if self._mouse is None else draw.cell_at(self._mouse)
        return cell if cell and self.desk.document.puzzle.contains(cell) else None

    def _extended(self) -> Region | None:
        """The region that a stroke from the pointer would draw."""
        if self.tool is not REGIONS or (cell := self._hovered()) is None:
            return None
        name = drawn_by(self.desk.document, cell, self.region, promise.is_adding())
        return None if name is None else self.plan().board.regions.get(name)

    def _paint_promise(self, painter: QPainter, theme: Theme) -> None:
        """Says beside the pointer whether a stroke would start a region or extend one."""
        region = self._extended()
        if region and region.cells:
            outline = shapes.outline(frozenset(region.cells), 2, 7)
            painter.strokePath(outline, draw.pen(faded(theme.accent, 0.6), 2))
        if self._mouse is not None:
            extended = region.name if region and region.cells else None
            promise.paint(painter, self._mouse, extended, theme)

    def _stroke(self, drag: _Drag) -> Stroke:
        puzzle, start = self.desk.document.puzzle, drag.start
        stroke = Stroke((), erase=start.button == Qt.MouseButton.RightButton)
        if self.tool.on_edges:
            find = pointing.edges_crossed if self.tool.joining else pointing.edges_along
            return replace(stroke, edges=find(puzzle, drag.trail))
        if start.modifiers & _SHIFT:
            corner = pointing.clamped(puzzle, draw.cell_at(drag.trail[-1]))
            cells = pointing.block(draw.cell_at(start.at), corner)
        else:
            cells = pointing.cells_along(drag.trail)
        return self._aimed(replace(stroke, cells=cells), bool(start.modifiers & _CONTROL))

    def _aimed(self, stroke: Stroke, adding: bool = False) -> Stroke:
        if self.tool is not REGIONS:
            return stroke
        name = drawn_by(self.desk.document, stroke.cells[0], self.region, adding)
        return replace(stroke, region=name)

    def _apply(self, stroke: Stroke) -> None:
        self.desk.attempt(self.tool.undo, lambda: self.stroked(stroke))
        if self.tool is REGIONS:
            self._selected = stroke.region or ""
            self.chosen.emit()

    def _go(self, cell: Cell) -> None:
        self.cell_cursor, self._by_keyboard = cell, True
        self.desk.reveal(draw.cell_rect(cell))

    def _step(self, step: tuple[int, int], drawing: bool) -> None:
        puzzle, here = self.desk.document.puzzle, self.cell
        there = (here[0] + step[0], here[1] + step[1])
        if drawing and self.tool.on_edges:
            self._go(here)
            self._apply(Stroke((), [edge(here, there)]))
            return
        shown = self._by_keyboard or drawing or self.tool.typed
        self._go(pointing.clamped(puzzle, there) if shown else here)
        if drawing and puzzle.contains(there):
            self._apply(self._aimed(Stroke([here, there], extend=True)))
