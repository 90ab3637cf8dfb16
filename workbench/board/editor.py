"""The editor of a flat board with rules: it passes everything to whichever hand is at work."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from solvers.rules.cards.base import Card
from solvers.rules.groups import Groups
from solvers.rules.scope import Scope
from workbench.board.editing.designer import Designer
from workbench.board.editing.namer import Namer
from workbench.board.editing.picker import Picker
from workbench.board.editing.region_choice import region_pointed
from workbench.board.editing.region_picker import RegionPicker
from workbench.board.editing.tools import REGIONS
from workbench.board.painting.scene import BoardScene, BoardScreen
from workbench.desk.mode import Mode
from workbench.editing.editor import AnyEditor, Editor, Pointer
from workbench.editing.piece_editor import PieceEditor
from workbench.editing.rule_cards.kit import RuleKit
from workbench.editing.tool_bar import ToolBar
from workbench.painting import draw
from workbench.painting.frame import AnyFrame
from workbench.painting.theme import Theme

_LEGIBLE_PIXELS = 9  # to a cell


class BoardEditor(Editor[Any, Any, Any]):
    def __init__(
        self,
        arranger: PieceEditor[Any, Any, Any],
        designer: Designer,
        scene_of: Callable[[AnyFrame], BoardScene],
    ) -> None:
        super().__init__(designer.desk)
        self.arranger, self.designer, self.scene_of = arranger, designer, scene_of
        self.picker = Picker(self.desk)
        self.region_picker = RegionPicker(self.desk, designer.plan)
        self.namer = Namer(self.desk, designer.plan)
        self.tool_bar = ToolBar(designer)
        self.hands: list[AnyEditor] = [arranger, designer, self.picker, self.region_picker]
        self.hands.append(self.namer)
        self._mouse: QPointF | None = None
        self._scene: BoardScene | None = None

    def rule_kit(
        self,
        kinds: Sequence[type[Card]],
        pin_name: Callable[[int], str],
        formulas_for: Callable[[Card, Scope], Sequence[Card]],
    ) -> RuleKit:
        designer = self.designer

        def region_in_hand() -> str | None:
            drawing = self.desk.mode is Mode.DESIGN and designer.tool is REGIONS
            return designer.region.name if drawing and designer.region else None

        return RuleKit(
            kinds=kinds,
            fields={},
            scope=lambda: designer.plan().scope,
            pin_name=pin_name,
            region_in_hand=region_in_hand,
            pick_rectangle=self.picker.ask,
            pick_regions=self.region_picker.ask,
            cancel_picking=lambda: self.picker.cancel() | self.region_picker.cancel(),
            point=self.namer.listen,
            formulas_for=formulas_for,
        )

    def bar(self) -> QWidget:
        return self.tool_bar

    @property
    def design_hand(self) -> AnyEditor:
        return self.designer

    @property
    def hand(self) -> AnyEditor:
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
            self._scene = self.scene_of(frame)
        return self._scene

    def tip(self) -> str:
        if groups := self._clue_pointed():
            name = self.designer.plan().scope.groups(groups)[0].name
            return f"Double-click to type the clue of {name}."
        crowd = self.designer.plan().crowded
        if crowd and self._mouse is None and self.hand is self.arranger:
            return f"{len(crowd):,} regions overlap: point at the board or at a rule to see them."
        return self.hand.tip()

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.ArrowCursor if self._clue_pointed() else self.hand.cursor()

    def dress(self, frame: AnyFrame) -> AnyFrame:
        legend = self.desk.show_overlay and frame.show.answers
        if self.namer.listener:  # it names rows and columns
            frame = replace(frame, show=replace(frame.show, labels=True, names=True))
        elif self.desk.pointed or (self.desk.outcome and self.desk.outcome.facts.get("conflict")):
            frame = replace(frame, show=replace(frame.show, names=True))  # as those words do
        screen = replace(frame.screen_as(BoardScreen), legend=legend, pointed=self._one_of_crowd())
        return self.hand.dress(replace(frame, screen=screen))

    def overlay(self, painter: QPainter, theme: Theme, focused: bool) -> None:
        if self.designer.plan().tags and draw.zoom(painter) * draw.CELL >= _LEGIBLE_PIXELS:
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

    def leave(self) -> None:
        self._mouse = None
        for hand in self.hands:
            hand.leave()

    def cancel(self) -> bool:
        return sum(hand.cancel() for hand in self.hands) > 0

    def _clue_pointed(self) -> Groups | None:
        idle = self.hand in (self.arranger, self.design_hand) and not self.arranger.in_hand
        if self._mouse is None or not idle or self.desk.in_play:
            return None
        return self.designer.clues.groups_at(self.scene, self._mouse)

    def _on_tag(self) -> bool:
        groups = None if self.hand is self.arranger else self._clue_pointed()
        return groups is not None and bool(groups.regions)

    def _one_of_crowd(self) -> str:
        """By the mouse, or else by the cursor."""
        document = self.desk.document
        if not (crowd := self.designer.plan().crowded):
            return ""
        point = self._mouse
        if point is None and self.hand is self.arranger and self.arranger.by_keyboard:
            point = draw.cell_rect(self.arranger.cell_cursor).center()
        region = None if point is None else region_pointed(document, self.designer.plan(), point)
        return region.name if region and region.name in crowd else ""
