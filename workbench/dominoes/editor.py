"""The domino editor of one tab: it passes everything to whichever of its hands is at work."""

from dataclasses import replace

from PySide6.QtCore import QMimeData, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from solvers.dominoes.board import board_of
from solvers.dominoes.model import Marks, Puzzle
from solvers.dominoes.pieces import Placement
from solvers.rules.groups import Groups
from workbench.desk.mode import Mode
from workbench.dominoes.editing import tools
from workbench.dominoes.editing.arranging import Arranger, DominoDesk
from workbench.dominoes.editing.designer import Designer
from workbench.dominoes.editing.menu import PuzzleMenu
from workbench.dominoes.editing.namer import Namer
from workbench.dominoes.editing.picker import Picker
from workbench.dominoes.editing.region_choice import region_pointed
from workbench.dominoes.editing.region_picker import RegionPicker
from workbench.dominoes.editing.selection import PLACES
from workbench.dominoes.editing.selector import Selector
from workbench.dominoes.editing.tools import TOOLS
from workbench.dominoes.inspector.panel import Hands, Inspector
from workbench.dominoes.inspector.tool_bar import ToolBar
from workbench.dominoes.painting.detail import detail_of
from workbench.dominoes.painting.plan import plan_of
from workbench.dominoes.painting.scene import DominoFrame, DominoScreen, Scene
from workbench.editing import piece_editor
from workbench.editing.editor import Editor, Pointer
from workbench.painting import draw
from workbench.painting.theme import Theme

CONTROLS = (
    *piece_editor.CONTROLS,
    ("Two digits", "Take that domino from the tray"),
    ("Click, H, or a digit", "On a number grid, light every cell with that number"),
    ("Click a cell with one side left", "On a number grid, lay its domino"),
    ("Drag to a neighbour, or Shift+arrow", "On a number grid, lay that domino or take it back"),
    ("Right click on a side, or Ctrl+arrow", "Mark the side “not here”, or rub the mark out"),
    *((f"{tool.key}: {tool.name}", f"{tool.by_mouse} {tool.by_keyboard}") for tool in TOOLS),
    ("Double click on a tag, or beside a row or column", "Type its clue"),
    ("A, L, O", "Start a new region, path or ring"),
)


class DominoEditor(Editor[Puzzle, Placement, Marks]):
    def __init__(self, desk: DominoDesk) -> None:
        super().__init__(desk)
        self.arranger = Arranger(desk)
        self.designer = Designer(desk)
        self.selector = Selector(self.designer)
        self.picker = Picker(desk)
        self.region_picker = RegionPicker(desk)
        self.namer = Namer(desk)
        self.tool_bar = ToolBar(self.designer)
        self.menu = PuzzleMenu(self.arranger, self.designer, self.selector, self.tool_bar)
        hands = Hands(self.designer, self.picker, self.region_picker, self.namer)
        self.inspector = Inspector(desk, hands, self.menu.trim)
        self.designer.clues.open_card = self.inspector.rules.open
        self.commands += self.menu.commands(self.inspector.rules.offer, self.inspector.commands)
        self.maker = self.inspector.maker
        self._mouse: QPointF | None = None
        self._scene: Scene | None = None

    @property
    def hand(self) -> Editor[Puzzle, Placement, Marks]:
        if self.picker.waiting:
            return self.picker
        if self.region_picker.waiting:
            return self.region_picker
        if self.namer.listener:
            return self.namer
        if self.desk.mode is Mode.ARRANGE:
            return self.arranger
        return self.selector if self.designer.tool is tools.SELECT else self.designer

    @property
    def scene(self) -> Scene:
        frame = self.dress(self.desk.frame())
        if self._scene is None or self._scene.frame != frame:
            self._scene = Scene(frame)
        return self._scene

    @property
    def has_selection(self) -> bool:
        return self.selector.has_selection

    def panel(self) -> QWidget:
        return self.inspector

    def bar(self) -> QWidget:
        return self.tool_bar

    def tip(self) -> str:
        if groups := self._clue_pointed():
            name = board_of(self.desk.document.puzzle).groups(groups)[0].name
            return f"Double-click to type the clue of {name}."
        crowd = plan_of(self.desk.document.puzzle).crowded
        if crowd and self._mouse is None and self.hand is self.arranger:
            return f"{len(crowd):,} regions overlap: point at the board or at a rule to see them."
        return self.hand.tip()

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.ArrowCursor if self._clue_pointed() else self.hand.cursor()

    def dress(self, frame: DominoFrame) -> DominoFrame:
        legend = self.desk.show_overlay and frame.show.answers
        if self.inspector.suggestions.cards or self.namer.listener:  # they name rows and columns
            frame = replace(frame, show=replace(frame.show, labels=True, names=True))
        elif self.desk.pointed or (self.desk.outcome and self.desk.outcome.facts.get("conflict")):
            frame = replace(frame, show=replace(frame.show, names=True))  # as those words do
        screen = DominoScreen(legend, pointed=self._one_of_crowd(), lit=self.arranger.lit_numbers)
        return self.hand.dress(replace(frame, screen=screen))

    def overlay(self, painter: QPainter, theme: Theme, focused: bool) -> None:
        puzzle = self.desk.document.puzzle
        if plan_of(puzzle).tags and detail_of(painter, puzzle).legible:
            seen, clear = draw.visible(painter), QPainterPath()
            clear.addRect(seen)
            for rect in filter(seen.intersects, (tag.rect for tag in self.scene.tags)):
                clear.addRoundedRect(rect, rect.height() / 2, rect.height() / 2)
            painter.setClipPath(clear)
        self.hand.overlay(painter, theme, focused)
        if (groups := self._clue_pointed()) and groups.is_line:
            spot = QRectF(0, 0, 34, 26)
            spot.moveCenter(self.designer.clues.place(groups))
            draw.ghost(painter, spot, theme)

    def press(self, pointer: Pointer) -> bool:
        self._mouse = pointer.at
        if self._on_tag():
            return True  # or the first click of two would draw
        if self.hand.press(pointer):
            return True
        self.namer.listen(None)  # a click beside the board ends the typing
        if self.hand in (self.designer, self.selector) and self.arranger.piece_at(pointer.at):
            # Reaching into the tray can only mean to lay a domino.
            self.desk.set_mode(Mode.ARRANGE)
            return self.arranger.press(pointer)
        return False

    def move(self, pointer: Pointer) -> None:
        self._mouse = pointer.at
        self.hand.move(pointer)

    def release(self, pointer: Pointer) -> None:
        self.hand.release(pointer)

    def double_click(self, pointer: Pointer) -> bool:
        self._mouse = pointer.at
        if pointer.button == Qt.MouseButton.LeftButton and (groups := self._clue_pointed()):
            self.cancel()
            self.designer.clues.ask(groups)
            return True
        return self.hand.double_click(pointer)

    def wheel(self, notches: int) -> bool:
        return self.hand.wheel(notches)

    def key(self, event: QKeyEvent) -> bool:
        self._mouse = None
        return self.hand.key(event)

    def escape(self) -> bool:
        return self.hand.escape()

    def copy(self) -> None:
        self.selector.selection.copy()

    def paste(self, data: QMimeData) -> bool:
        if not data.hasFormat(PLACES):
            return False
        self.designer.take_up(tools.SELECT)
        self.selector.selection.paste(data, self.designer.cell)
        return True

    def leave(self) -> None:
        self._mouse = None
        for hand in self.arranger, self.designer, self.selector, self.region_picker, self.namer:
            hand.leave()

    def cancel(self) -> bool:
        hands = self.arranger, self.designer, self.selector, self.picker, self.region_picker
        return sum(hand.cancel() for hand in hands) > 0

    def _clue_pointed(self) -> Groups | None:
        idle = (
            self.hand in (self.arranger, self.designer, self.selector) and not self.arranger.in_hand
        )
        if self._mouse is None or not idle or self.desk.in_play:
            return None
        return self.designer.clues.groups_at(self.scene, self._mouse)

    def _on_tag(self) -> bool:
        groups = None if self.hand is self.arranger else self._clue_pointed()
        return groups is not None and bool(groups.regions)

    def _one_of_crowd(self) -> str:
        """By the mouse, or else by the cursor."""
        document = self.desk.document
        if not (crowd := plan_of(document.puzzle).crowded):
            return ""
        point = self._mouse
        if point is None and self.hand is self.arranger and self.arranger.by_keyboard:
            point = draw.cell_rect(self.arranger.cell_cursor).center()
        region = None if point is None else region_pointed(document, point)
        return region.name if region and region.name in crowd else ""
