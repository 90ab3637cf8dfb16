"""The dice editor: turns the canvas's events into gestures."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QAction, QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from solvers.core.errors import PuzzleError
from solvers.dice import moves
from solvers.dice.model import DiceMarks, DicePuzzle, Die, Spot, place_name
from workbench.dice.editing import keys
from workbench.dice.editing.builder import DiceDesk, Hands, Tool
from workbench.dice.editing.gestures import Carry, Grab, Orbit, Sweep, landing, objection
from workbench.dice.editing.glide import Glide
from workbench.dice.editing.overlay import Overlay
from workbench.dice.inspector.panel import Panel
from workbench.dice.painting import flat
from workbench.dice.painting.camera import Display
from workbench.dice.painting.painter import Layout
from workbench.dice.painting.projection import Hit, Stage
from workbench.dice.painting.scene import DiceFrame
from workbench.editing.editor import Editor, Pointer
from workbench.editing.piece_editor import DRAG_PIXELS
from workbench.painting.theme import Theme

_TIPS = {
    Tool.MOVE: "Drag a die to move it, the background to orbit. Click selects, right click spins.",
    Tool.ADD: "Click the table or a die to add one, or sweep a row. Drag outside it to orbit.",
    Tool.REMOVE: "Click a die to remove it; the dice above settle. Drag the background to orbit.",
}


class DiceEditor(Editor[DicePuzzle, Die, DiceMarks]):
    def __init__(self, desk: DiceDesk) -> None:
        super().__init__(desk)
        self.hands = Hands(desk)
        self.glide = Glide(self.hands)
        self.actions: dict[str, QAction] = {}
        self._hover: Hit | None = None
        self._ghost: tuple[Spot, bool] | None = None  # where Add would lay a die, and if it may
        self._over_tray = False
        self._by_keyboard = False
        for group in keys.commands(self.hands):
            if self.commands:
                self.commands.append(QAction(self))
                self.commands[-1].setSeparator(True)
            self.actions |= {name: self.add_command(*each) for name, each in group.items()}
        for signal in (desk.changed, desk.mode_changed):
            signal.connect(self.leave)

    def panel(self) -> QWidget:
        return Panel(self.hands, self.actions)

    def tip(self) -> str:
        hands = self.hands
        if carry := hands.carry:
            lay = "Release" if carry.dragged else "Press Enter"
            return f"{lay} to lay the die. R spins it, Shift+arrows tip it, Esc cancels."
        if self._by_keyboard and hands.cursor is not None:
            return self._tip_at(hands.cursor)
        if hands.sight.display is Display.FLAT:
            return "Click a face to select its die; a right click spins it. F returns to 3D."
        if hands.tool is Tool.ADD and not hands.has_spare_die:
            return "The tray is empty. Add more dice in Design mode."
        if hands.tool is Tool.MOVE and hands.has_spare_die and not hands.document.arrangement:
            return (
                "Drag a die from the tray, or press Enter to add one. Drag the background to orbit."
            )
        return _TIPS[hands.tool]

    def cursor(self) -> Qt.CursorShape:
        gesture, shapes = self.hands.gesture, Qt.CursorShape
        if gesture is not None:
            return shapes.SizeAllCursor if isinstance(gesture, Orbit) else shapes.ClosedHandCursor
        on_die = self._hover is not None and self._hover.block is not None
        if self._over_tray or (on_die and self.hands.tool is Tool.MOVE):
            return shapes.OpenHandCursor
        return shapes.PointingHandCursor if on_die or self._ghost else shapes.ArrowCursor

    def dress(self, frame: DiceFrame) -> DiceFrame:
        return self.glide.dress(self.hands.dress(frame))

    def press(self, pointer: Pointer) -> bool:
        hands = self.hands
        self.glide.end()
        self.move(pointer)
        hit = self._hover
        if pointer.button == Qt.MouseButton.RightButton:
            if hands.gesture is None and hit and hit.block:
                hands.select(hit.spot)
            elif not hands.carry:
                return False
            hands.turn(moves.spun)
        elif hands.carry:
            hands.drop()
        elif hands.sight.display is Display.FLAT:
            hands.select(hit.spot if hit else None)
            return hit is not None
        elif self._over_tray:
            hands.begin(Grab(pointer.pixel, None))
        elif self._ghost:
            self._start_sweep(self._ghost[0], pointer.at)
        elif hit and hit.block:
            hands.select(hit.spot)
            if hands.tool is Tool.REMOVE:
                hands.remove()
                hands.select(None)
            else:
                hands.begin(Grab(pointer.pixel, hit.spot))
        elif pointer.modifiers & Qt.KeyboardModifier.ShiftModifier:
            return False
        else:
            hands.begin(Orbit(pointer.pixel, hands.sight))
        return True

    def move(self, pointer: Pointer) -> None:
        hands, self._by_keyboard = self.hands, False
        if isinstance(grab := hands.gesture, Grab):
            if (pointer.pixel - grab.start).manhattanLength() < DRAG_PIXELS:
                return
            hands.pick_up(grab.source, dragged=True)
        gesture = hands.gesture
        if isinstance(gesture, Orbit):
            gesture.moved |= (pointer.pixel - gesture.start).manhattanLength() >= DRAG_PIXELS
            if gesture.moved:
                sight = gesture.sight_at(pointer.pixel, hands.document.puzzle.table)
                hands.look_from(sight.yaw, sight.pitch)
        elif isinstance(gesture, Sweep):
            gesture.extend(pointer.at)
        else:
            self._point(pointer.at)

    def release(self, pointer: Pointer) -> None:
        if pointer.button != Qt.MouseButton.LeftButton:
            return
        hands = self.hands
        self.move(pointer)
        gesture = hands.gesture
        if isinstance(gesture, Carry):
            if gesture.dragged:
                hands.drop()
            return
        hands.end()
        if isinstance(gesture, Sweep):
            self.desk.commit("Add Dice", gesture.board)
            hands.show_die(gesture.last.at)
        elif isinstance(gesture, Orbit) and not gesture.moved:
            hands.select(None)
        elif isinstance(gesture, Grab) and gesture.source is None:
            hands.pick_up(None, dragged=False)
        elif isinstance(gesture, Grab) and gesture.source is not None:
            hands.fill_place(gesture.source)
            hands.inspected.emit()
        self._point(pointer.at)

    def double_click(self, pointer: Pointer) -> bool:
        hands = self.hands
        self.move(pointer)
        hit = self._hover
        pinning = hands.tool is Tool.MOVE and pointer.button == Qt.MouseButton.LeftButton
        if not (pinning and hit and hit.block and hands.gesture is None):
            return self.press(pointer)
        hands.select(hit.spot)
        hands.toggle_pin()
        return True

    def wheel(self, notches: int) -> bool:
        if self.hands.carry and notches:
            self.hands.turn(lambda turn: moves.next_turn(turn, -notches))
        return self.hands.carry is not None

    def key(self, event: QKeyEvent) -> bool:
        self.glide.end()
        if not keys.press(self.hands, event):
            return False
        self.leave()
        self._by_keyboard = True
        return True

    def leave(self) -> None:
        self._hover, self._ghost, self._over_tray = None, None, False

    def cancel(self) -> bool:
        self.glide.end()
        return self.hands.end()

    def overlay(self, painter: QPainter, theme: Theme, focused: bool) -> None:
        hands, frame = self.hands, self.hands.frame()
        cursor = hands.cursor if self._by_keyboard and focused else hands.selected
        overlay = Overlay(painter, frame, theme)
        if hands.sight.display is Display.FLAT:
            overlay.flat_selection(cursor)
        elif carry := self.glide.carry:
            overlay.returning(carry, self.glide.currentValue())
        elif carry := hands.carry:
            if carry.spot is not None:
                overlay.ghost(carry.spot, carry.turn, carry.legal)
            if carry.pointer is not None:
                overlay.in_hand(carry.pointer, carry.turn)
        elif not isinstance(hands.gesture, Sweep):
            overlay.invitation()
            if cursor is not None:
                overlay.selection(cursor)
            if self._ghost and hands.gesture is None:
                overlay.ghost(self._ghost[0], hands.next_turn, self._ghost[1])
            elif self._hover and self._hover.block and hands.gesture is None:
                overlay.hover(self._hover.spot, hands.tool is Tool.REMOVE)

    def _tip_at(self, cursor: Spot) -> str:
        hands, document = self.hands, self.hands.document
        die = moves.die_at(document, cursor)
        if die is None:
            refusal = objection(document, keys.free_spot(hands), hands.shaping)
            return f"No die at {place_name(cursor)}. {refusal or 'Enter adds one.'}"
        words = self.desk.family.describe(document.puzzle, die).capitalize()
        try:
            moves.take(document, cursor, hands.shaping)
        except PuzzleError as error:
            return f"{words}. {error}"
        return f"{words}. Space picks it up."

    def _point(self, at: QPointF) -> None:
        hands = self.hands
        layout = Layout(hands.frame())
        document = layout.frame.document
        self._over_tray = layout.tray.contains(at)
        if layout.flat:
            square = next((s for s in flat.squares(layout.frame) if s.rect.contains(at)), None)
            self._hover = square and Hit(square.block.spot, square.block, square.face)
            self._ghost = None
            return
        before, self._hover = self._hover, None if self._over_tray else layout.stage.pick(at)
        hit = self._hover
        if carry := hands.carry:
            if hit != before or carry.pointer is None or hit is None:
                carry.aim(hit and landing(document, hit, hands.shaping))
            carry.pointer = at
        elif hit is None or hands.tool is not Tool.ADD:
            self._ghost = None
        elif hit != before or self._ghost is None:
            spot = landing(document, hit, hands.shaping)
            self._ghost = (spot, objection(document, spot, hands.shaping) is None)

    def _start_sweep(self, spot: Spot, at: QPointF) -> None:
        hands = self.hands
        first = Die(spot, *hands.next_turn)
        try:
            hands.begin(Sweep(hands.document, first, hands.shaping, Stage(hands.frame()), at))
        except PuzzleError as error:
            self.desk.refuse(str(error))
