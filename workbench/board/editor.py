"""The editor of a flat board with rules: it passes everything to whichever hand is at work."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, cast

from PySide6.QtCore import QMimeData, QPointF, QRectF, Qt
from PySide6.QtGui import QAction, QKeyEvent, QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from solvers.board.family import flat_family
from solvers.board.model import (
    FlatMarks,
    FlatPlacement,
    FlatPuzzle,
    Marks,
    Placement,
    Puzzle,
)
from solvers.core.errors import PuzzleError
from solvers.rules.cards.base import Card
from solvers.rules.cards.conditions import Condition
from solvers.rules.groups import Cell, Groups
from workbench.board.editing import pointing
from workbench.board.editing.designer import Designer
from workbench.board.editing.hand import BoardHand
from workbench.board.editing.namer import Namer
from workbench.board.editing.picker import Picker
from workbench.board.editing.region_choice import region_pointed
from workbench.board.editing.region_picker import RegionPicker
from workbench.board.editing.selector import Selector
from workbench.board.editing.tools import CELLS, REGIONS, SELECT, BoardTool
from workbench.board.inspector.panel import BoardInspector
from workbench.board.menu import BoardMenu
from workbench.board.painting.legend import Legend
from workbench.board.painting.scene import BoardScene, BoardScreen, FlatFrame
from workbench.desk.mode import Mode
from workbench.editing import piece_editor
from workbench.editing.editor import Pointer
from workbench.editing.piece_editor import PieceEditor
from workbench.editing.rule_cards.kit import RuleKit
from workbench.editing.setter_tools import SetterTools
from workbench.editing.tool_bar import ToolBar
from workbench.painting import draw
from workbench.painting.draw import LEGIBLE_PIXELS
from workbench.painting.frame import Frame
from workbench.painting.theme import Theme


def controls(
    own: Sequence[tuple[str, str]], tools: Sequence[BoardTool]
) -> tuple[tuple[str, str], ...]:
    """Help's table of controls, with a family's own rows and tools."""
    return (
        *piece_editor.CONTROLS,
        *own,
        *(tool.help for tool in (SELECT, CELLS, *tools, REGIONS)),
        ("Double click on a tag, or beside a row or column", "Type its clue"),
        ("A, L, O", "Start a new region, path or ring"),
    )


_PRESETS = {"Every block of a size": Condition(Groups(windows=(2, 2)), "filled", "greater", (0,))}


class BoardEditor(BoardHand):
    """A family's subclass makes its own forms and commands, and then calls `assemble`."""

    def __init__(
        self,
        arranger: PieceEditor[Puzzle, Placement, Marks],
        designer: Designer,
        scene_of: Callable[[Frame[Puzzle, Placement, Marks]], BoardScene],
    ) -> None:
        super().__init__(designer.desk)
        # The frames that these two are given come from the family's own desk.
        self.arranger = cast(PieceEditor[FlatPuzzle, FlatPlacement, FlatMarks], arranger)
        self._scene_of = cast(Callable[[FlatFrame], BoardScene], scene_of)
        self.designer, self.selector = designer, Selector(designer)
        self.picker = Picker(self.desk)
        self.region_picker = RegionPicker(self.desk, designer.plan)
        self.namer = Namer(self.desk, designer.plan)
        self.tool_bar = ToolBar(designer.tools, designer.take_up)
        self.commands += arranger.commands
        self._mouse: QPointF | None = None
        self._scene: BoardScene | None = None
        self._known_legend: tuple[object, Legend] | None = None
        for signal in (designer.chosen, self.desk.mode_changed, self.desk.edited):
            signal.connect(self._show_tools)
        self._show_tools()

    def assemble(
        self, design: QWidget, kit: RuleKit, setter: SetterTools, on_board: Sequence[QAction] = ()
    ) -> None:
        self.inspector = BoardInspector(design, kit, setter)
        self.designer.clues.open_card = self.inspector.rules.open
        menu = BoardMenu(self.tool_bar, self.designer, self.selector, self._cell_cursor)
        self.commands += [*menu.commands(on_board, self.inspector.rules.offer), *setter.commands]

    def rule_kit(self, kinds: Sequence[type[Card]], pin_name: Callable[[int], str]) -> RuleKit:
        designer = self.designer

        def region_in_hand() -> str | None:
            drawing = self.desk.mode is Mode.DESIGN and designer.tool is REGIONS
            return designer.region.name if drawing and designer.region else None

        return RuleKit(
            kinds=kinds,
            fields={},
            scope=lambda: designer.plan().board,
            pin_name=pin_name,
            region_in_hand=region_in_hand,
            pick_rectangle=self.picker.ask,
            pick_regions=self.region_picker.ask,
            cancel_picking=lambda: self.picker.cancel() | self.region_picker.cancel(),
            point=self.namer.listen,
            formulas_for=lambda card, _: designer.plan().board.as_formulas(card),
            clues=lambda: (self._legend().tagged_rules, self._legend().clues),
            presets=_PRESETS,
            admit=self._admit,
        )

    def _admit(self, card: Card, add: Callable[[Any], None]) -> None:
        document = self.designer.desk.document
        try:
            ready = flat_family(document).ready_for(document, card)
        except PuzzleError as error:
            self.desk.refuse(str(error))
            return
        add(ready)
        if ready.puzzle.board != document.puzzle.board:
            self.desk.say("The board is now a line with room for the whole set, which it follows.")
        elif ready is not document:
            self.desk.say("Cells may now stay empty, and pieces may stay in the tray.")

    def panel(self) -> QWidget:
        return self.inspector

    def bar(self) -> QWidget:
        return self.tool_bar

    @property
    def design_hand(self) -> BoardHand:
        return self.selector if self.designer.tool is SELECT else self.designer

    @property
    def hands(self) -> tuple[BoardHand, ...]:
        pickers = (self.picker, self.region_picker, self.namer)
        return (self.arranger, self.designer, self.selector, *pickers)

    @property
    def hand(self) -> BoardHand:
        if self.picker.waiting:
            return self.picker
        if self.region_picker.waiting:
            return self.region_picker
        if self.namer.listener:
            return self.namer
        return self.arranger if self.desk.mode is Mode.ARRANGE else self.design_hand

    @property
    def scene(self) -> BoardScene:
        frame = self.dress(self.desk.frame())
        if self._scene is None or self._scene.frame != frame:
            self._scene = self._scene_of(frame)
        return self._scene

    def tip(self) -> str:
        if groups := self._clue_pointed():
            name = self.designer.plan().board.groups(groups)[0].name
            return f"Double-click to type the clue of {name}."
        crowd = self.designer.plan().crowded
        if crowd and self._mouse is None and self.hand is self.arranger:
            return f"{len(crowd):,} regions overlap: point at the board or at a rule to see them."
        return self.hand.tip()

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.ArrowCursor if self._clue_pointed() else self.hand.cursor()

    def dress(self, frame: FlatFrame) -> FlatFrame:
        legend = self.desk.show_overlay and frame.show.answers
        if self.namer.listener or self.inspector.setter.suggestions.cards:
            # Formulas and suggested clues both name rows and columns.
            frame = replace(frame, show=replace(frame.show, labels=True, names=True))
        elif self._cards_name_regions():
            frame = replace(frame, show=replace(frame.show, names=True))
        screen = replace(frame.screen_as(BoardScreen), legend=legend, pointed=self._one_of_crowd())
        return self.hand.dress(replace(frame, screen=screen))

    def overlay(self, painter: QPainter, theme: Theme, focused: bool) -> None:
        if self.designer.plan().tags and draw.zoom(painter) * draw.CELL >= LEGIBLE_PIXELS:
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
            return True  # Otherwise the first click of a double click would draw.
        if self.hand.press(pointer):
            return True
        self.namer.listen(None)  # a click beside the board ends the typing
        if self.hand is self.design_hand and self.arranger.piece_at(pointer.at):
            # Reaching into the tray can only mean to lay a piece.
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

    def claims(self, event: QKeyEvent) -> bool:
        return self.hand.claims(event)

    def escape(self) -> bool:
        return self.hand.escape()

    @property
    def has_selection(self) -> bool:
        return self.selector.has_selection

    def copy(self) -> None:
        self.selector.selection.copy()

    def paste(self, data: QMimeData) -> bool:
        if not self.selector.selection.can_paste(data):
            return False
        self.designer.take_up(SELECT)
        self.selector.begin_paste(data, self._mouse)
        return True

    def leave(self) -> None:
        self._mouse = None
        for hand in self.hands:
            hand.leave()

    def cancel(self) -> bool:
        return sum(hand.cancel() for hand in self.hands) > 0

    def _legend(self) -> Legend:
        """What the tags say by themselves, which depends on the puzzle and its hidden regions."""
        document = self.desk.document
        key = (document.puzzle, document.marks.hidden_regions)
        if self._known_legend is None or self._known_legend[0] != key:
            frame = Frame(document, checks=self.desk.checks, on_screen=True)
            self._known_legend = key, Legend(self._scene_of(frame))
        return self._known_legend[1]

    def _cards_name_regions(self) -> bool:
        """Whether a card in view, or the result, calls a region by its letter."""
        if self.desk.in_play:
            return self._legend().names_regions
        return bool(self.desk.pointed or self.desk.conflicting)

    def _show_tools(self) -> None:
        if self.tool_bar.parent() or self.desk.in_play:  # With no parent it would become a window.
            self.tool_bar.setHidden(self.desk.in_play)
        self.tool_bar.show_choice(self.designer.tool if self.desk.mode is Mode.DESIGN else None)

    def _cell_cursor(self) -> Cell:
        hand = self.designer if self.desk.mode is Mode.DESIGN else self.arranger
        return pointing.clamped(self.desk.document.puzzle, hand.cell_cursor)

    def _clue_pointed(self) -> Groups | None:
        busy = self.arranger.in_hand or self.selector.ghost
        idle = self.hand in (self.arranger, self.design_hand) and not busy
        if self._mouse is None or not idle or self.desk.in_play:
            return None
        return self.designer.clues.groups_at(self.scene, self._mouse)

    def _on_tag(self) -> bool:
        groups = None if self.hand is self.arranger else self._clue_pointed()
        return groups is not None and bool(groups.regions)

    def _one_of_crowd(self) -> str:
        """The name of the crowded region under the mouse, or else under the cursor, if any."""
        document = self.desk.document
        if not (crowd := self.designer.plan().crowded):
            return ""
        point = self._mouse
        if point is None and self.hand is self.arranger and self.arranger.by_keyboard:
            point = draw.cell_rect(self.arranger.cell_cursor).center()
        region = None if point is None else region_pointed(document, self.designer.plan(), point)
        return region.name if region and region.name in crowd else ""
