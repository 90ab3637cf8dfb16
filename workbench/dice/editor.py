"""The dice editor: turns the canvas's events into gestures."""

from dataclasses import replace

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QAction, QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from solvers.core.errors import PuzzleError
from solvers.dice import tipping
from solvers.dice.editing import moves
from solvers.dice.model import (
    QUERY,
    DiceMarks,
    DicePuzzle,
    Piece,
    Spot,
    site_of,
    spot_of,
)
from solvers.rules.groups import Site
from workbench.dice.editing import keys, tips, tools
from workbench.dice.editing.builder import Builder, DiceDesk
from workbench.dice.editing.face_tools import FaceTools
from workbench.dice.editing.face_typing import FaceTyping
from workbench.dice.editing.gestures import Carry, Grab, Orbit, Sweep, landing, objection, roll_from
from workbench.dice.editing.glance import Glance
from workbench.dice.editing.overlay import Overlay
from workbench.dice.editing.tools import DiceTool
from workbench.dice.inspector.panel import DiceInspector
from workbench.dice.inspector.view_controls import ViewControls
from workbench.dice.painting import flat
from workbench.dice.painting.camera import PRESETS, DiceScreen, Display
from workbench.dice.painting.painter import SceneLayout
from workbench.dice.painting.projection import Hit, Projection
from workbench.dice.painting.scene import DiceFrame, scene_of
from workbench.editing import promise
from workbench.editing.click import LastClick
from workbench.editing.editor import Editor, Pointer, focus_board
from workbench.editing.glide import Glide
from workbench.editing.piece_editor import DRAG_PIXELS
from workbench.editing.tool_bar import ToolBar
from workbench.editing.tools import NEW_REGION
from workbench.painting.theme import Theme
from workbench.widgets.basics import command, separator, submenu


class DiceEditor(Editor[DicePuzzle, Piece, DiceMarks]):
    def __init__(self, desk: DiceDesk) -> None:
        super().__init__(desk)
        self.builder = Builder(desk)
        self.glide = Glide[Carry](desk)
        self.builder.refused.connect(self.glide.begin)
        self.glance = Glance(self.builder)
        self.faces = FaceTools(self.builder)
        self._typing = FaceTyping(self.builder)
        self._mouse: QPointF | None = None
        self.actions: dict[str, QAction] = {}
        self._hover: Hit | None = None
        self._ghost: tuple[Spot, bool] | None = None  # where Add would lay a die, and if it may
        self._last_click = LastClick(desk)
        self._over_tray = False
        self._by_keyboard = False
        groups = [
            (title, [self._command(name, each) for name, each in group.items()])
            for title, group in keys.commands(self.builder, self._remove).items()
        ]
        self.inspector = DiceInspector(self.builder, self.faces, self.actions)
        self.views = ViewControls(self.builder, self.actions)
        self.tool_bar = ToolBar(tools.TOOLS, self._take_up, self.views)
        for title, actions in groups:
            self.commands += [submenu(self.tool_bar, title, actions)] if title else actions
        self.commands.append(separator(self))
        self.add_command("New Region", self.faces.add_region, NEW_REGION)
        self.add_command("Add a &Rule…", self.inspector.rules.offer, "Ctrl+R")
        self.commands += self.inspector.setter.commands
        for signal in (desk.changed, desk.mode_changed):
            signal.connect(self._forget_pointing)
        self.builder.changed.connect(self._free_digits)
        for signal in (self.builder.changed, desk.changed, desk.mode_changed):
            signal.connect(self._show_tools)
        self._show_tools()

    @property
    def steady(self) -> bool:
        """A stack built by hand must not slide under the pointer when the tray empties."""
        return self.desk.player.animation is None

    @property
    def _writes_by_click(self) -> bool:
        builder = self.builder
        return self.faces.writer.writes and builder.tool is tools.MOVE and not builder.shaping

    def panel(self) -> QWidget:
        return self.inspector

    def bar(self) -> QWidget:
        return self.tool_bar

    def tip(self) -> str:
        builder = self.builder
        if carry := builder.carry:
            lay = "Release" if carry.dragged else "Press Enter"
            return f"{lay} to lay the die. R spins it, Shift+arrows tip it, Esc cancels."
        if self.faces.active:
            return self.faces.tip()
        if self._by_keyboard and builder.cursor is not None:
            return tips.at_cursor(builder, builder.cursor)
        return tips.by_mouse(builder)

    def cursor(self) -> Qt.CursorShape:
        gesture, shapes = self.builder.gesture, Qt.CursorShape
        if gesture is not None:
            return shapes.SizeAllCursor if isinstance(gesture, Orbit) else shapes.ClosedHandCursor
        if self.faces.active:
            return shapes.PointingHandCursor if self.faces.hover else shapes.ArrowCursor
        on_die = self._hover is not None and self._hover.block is not None
        if self._over_tray or (on_die and self.builder.tool is tools.MOVE):
            return shapes.OpenHandCursor
        return shapes.PointingHandCursor if on_die or self._ghost else shapes.ArrowCursor

    def dress(self, frame: DiceFrame) -> DiceFrame:
        frame = self.builder.dress(frame)
        if carry := self.glide.piece:
            # The die is not on the table yet, but the table already has its final size.
            screen = replace(frame.screen_as(DiceScreen), extent=scene_of(frame).extent)
            frame = replace(frame, document=carry.board, checks=(), lifted=carry.lie, screen=screen)
        return self.glance.dress(self.faces.dress(frame))

    def press(self, pointer: Pointer) -> bool:
        builder = self.builder
        self._last_click.forget()
        self.glide.end()
        self.glance.end()
        if self.faces.active and self.faces.press(pointer):
            return True
        self.move(pointer)
        hit, right = self._hover, pointer.button == Qt.MouseButton.RightButton
        if self._writes_by_click and builder.gesture is None and (site := self._face_pointed()):
            builder.select(spot_of(site))
            self.faces.writer.put(site, None) if right else self.faces.writer.step(site)
        elif right:
            if builder.gesture is None and hit and hit.block:
                builder.select(hit.spot)
            elif not builder.carry:
                return False
            builder.turn(tipping.spun)
        elif builder.carry:
            builder.drop()
        elif builder.screen.display is Display.FLAT:
            builder.select(hit.spot if hit else None)
            return hit is not None
        elif self._over_tray:
            builder.begin(
                Grab(pointer.pixel, None, SceneLayout(builder.frame()).spares.nearest(pointer.at))
            )
        elif self._ghost:
            self._start_sweep(self._ghost[0], pointer.at)
        elif hit and hit.block:
            # A setter's first click only selects, so that a die can be looked at or pinned.
            turning = not builder.shaping and (self.desk.in_play or builder.selected == hit.spot)
            builder.select(hit.spot)
            if builder.tool is tools.REMOVE:
                builder.remove()
                builder.select(None)
            else:
                face, seen = hit.face if turning else None, Projection(builder.frame())
                roll = roll_from(builder.document, hit, builder.shaping, seen, pointer.at)
                builder.begin(Grab(pointer.pixel, hit.spot, face=face, roll=roll))
        else:
            return self.orbit(pointer)
        return True

    def orbit(self, pointer: Pointer) -> bool:
        flat = self.builder.screen.display is Display.FLAT
        if flat or pointer.modifiers & Qt.KeyboardModifier.ShiftModifier:
            return False
        self.builder.begin(Orbit(pointer.pixel, self.builder.screen))
        return True

    def move(self, pointer: Pointer) -> None:
        builder, self._by_keyboard, self._mouse = self.builder, False, pointer.at
        if isinstance(grab := builder.gesture, Grab):
            if (pointer.pixel - grab.start).manhattanLength() < DRAG_PIXELS:
                return
            grab.face = None  # It is no longer a click.
            if grab.roll and grab.roll.follow(pointer.at):
                return
            builder.pick_up(grab.source, dragged=True, lie=grab.lie)
        gesture = builder.gesture
        if isinstance(gesture, Orbit):
            gesture.moved |= (pointer.pixel - gesture.start).manhattanLength() >= DRAG_PIXELS
            if gesture.moved:
                screen = gesture.screen_at(pointer.pixel, builder.document.puzzle.shape)
                builder.look_from(screen.yaw, screen.pitch)
        elif isinstance(gesture, Sweep):
            gesture.extend(pointer.at)
        elif self.faces.active:
            self._forget_pointing()
            self.faces.move(pointer)
        else:
            self._point(pointer.at)

    def release(self, pointer: Pointer) -> None:
        builder = self.builder
        self.move(pointer)
        self.faces.release()
        if pointer.button != Qt.MouseButton.LeftButton:
            return
        gesture = builder.gesture
        if isinstance(gesture, Carry):
            if gesture.dragged:
                builder.drop()
            return
        builder.end()
        if isinstance(gesture, Sweep):
            builder.lay("Add Dice", gesture.board, gesture.last.at)
        elif isinstance(gesture, Orbit) and not gesture.moved:
            builder.select(None)
            self.faces.unselect()
        elif isinstance(gesture, Grab) and gesture.source is None:
            builder.pick_up(None, dragged=False, lie=gesture.lie)
        elif isinstance(gesture, Grab) and (roll := gesture.roll) and roll.turn != roll.die.turn:
            builder.turn(lambda _: roll.turn)
        elif isinstance(gesture, Grab) and gesture.source is not None:
            self._click(gesture.source, gesture.face)
        self.move(pointer)

    def double_click(self, pointer: Pointer) -> bool:
        builder = self.builder
        self.move(pointer)
        hit = self._hover
        pinning = builder.tool is tools.MOVE and pointer.button == Qt.MouseButton.LeftButton
        pinning = pinning and not builder.document.puzzle.values
        if self.desk.in_play or not (pinning and hit and hit.block and builder.gesture is None):
            return self.press(pointer)
        self._last_click.retract()
        builder.select(hit.spot)
        builder.toggle_pin()
        return True

    def wheel(self, notches: int) -> bool:
        if self.builder.carry and notches:
            self.builder.turn(lambda turn: tipping.next_turn(turn, -notches))
        return self.builder.carry is not None

    def claims(self, event: QKeyEvent) -> bool:
        """What is typed on a die goes to the die, and does not choose a view or a tool."""
        return self._face_for(event) is not None or self._turns_by(event)

    def key(self, event: QKeyEvent) -> bool:
        self.glide.end()
        if site := self._face_for(event):
            self.faces.type(event.text(), site)
            return True
        if self._turns_by(event) and (pointed := self._pointed()):
            self._typing.type(event.text(), pointed)
            self._pointed()
            return True
        if not (
            self.faces.key(event) if self.builder.tool.on_faces else keys.press(self.builder, event)
        ):
            return False
        self.leave()
        self._by_keyboard = True
        return True

    def leave(self) -> None:
        self._mouse = None
        self._forget_pointing()

    def _forget_pointing(self) -> None:
        self._hover, self._ghost, self._over_tray = None, None, False
        self.faces.hover = None

    def cancel(self) -> bool:
        self.glide.end()
        return self.builder.end() | self.faces.cancel()

    def overlay(self, painter: QPainter, theme: Theme, focused: bool) -> None:
        builder, frame = self.builder, self.dress(self.desk.frame())
        cursor = builder.cursor if self._by_keyboard and focused else builder.selected
        overlay = Overlay(painter, frame, theme)
        overlay.tentative(self.desk.checkpoint.tentative(frame.document))
        if self.faces.active:
            overlay.faces(self.faces.pointed, 0.55)
            overlay.faces(filter(None, [self.faces.cursor]))
            if self._mouse is not None and self.faces.promises:
                promise.paint(painter, self._mouse, self.faces.extended, theme)
        elif builder.screen.display is Display.FLAT:
            overlay.flat_selection(cursor)
        elif carry := self.glide.piece:
            overlay.returning(carry, self.glide.currentValue())
        elif carry := builder.carry:
            if carry.spot is not None:
                overlay.ghost(carry.spot, carry.lie, carry.legal)
            if carry.pointer is not None:
                overlay.in_hand(carry.pointer, carry.lie)
        elif not isinstance(builder.gesture, Sweep):
            overlay.invitation()
            if cursor is not None:
                overlay.selection(cursor)
            if self._ghost and builder.gesture is None:
                overlay.ghost(self._ghost[0], builder.die_for(self._ghost[0]).lie, self._ghost[1])
            elif self.faces.writer.writes and (site := self._face_pointed()):
                overlay.faces([site], 0.55)
            elif self._hover and self._hover.block and builder.gesture is None:
                overlay.hover(self._hover.spot, builder.tool is tools.REMOVE)
                if builder.tool is tools.MOVE:
                    overlay.faces([site_of(self._hover.spot, self._hover.face)], 0.55)

    def _command(self, name: str, entry: keys.Command) -> QAction:
        self.actions[name] = command(self, *entry)
        self.actions[name].triggered.connect(self.desk.repaint)
        return self.actions[name]

    def _turns_by(self, event: QKeyEvent) -> bool:
        return event.text().isdecimal() and self._typing.takes(event, self._pointed())

    def _face_for(self, event: QKeyEvent) -> Site | None:
        """The face that this key writes on, if it does."""
        if self.builder.gesture or not self.faces.writer.takes(event):
            return None
        chosen = self.faces.cursor if self.faces.typing else None
        # A question mark must not replace the number that was just typed on the chosen face.
        pointed = self._face_pointed() if chosen is None or event.text() == QUERY else None
        return pointed or chosen

    def _face_pointed(self) -> Site | None:
        return None if self._mouse is None else self.faces.face_at(self._mouse)

    def _pointed(self) -> Hit | None:
        """What is under the mouse now, which an edit may have changed since it last moved."""
        if self._mouse is None or self.builder.gesture or self.faces.active:
            return None
        # A place that may stay empty may do so for good, and must not shield the die behind it.
        self._point(self._mouse, through_glass=self.builder.document.puzzle.may_be_empty)
        return self._hover

    def _click(self, spot: Spot, face: int | None) -> None:
        document = self.builder.document
        if face is None or not moves.die_at(document, spot) or moves.is_pinned(document, spot):
            self.builder.fill_place(spot)
            return
        with self._last_click.editing():
            self.builder.turn(lambda turn: tipping.wound(turn, face))

    def _take_up(self, tool: DiceTool) -> None:
        self.builder.choose(tool)
        focus_board(self.desk)

    def _show_tools(self) -> None:
        self.tool_bar.show_choice(self.builder.tool)
        self.tool_bar.offer([t for t in tools.TOOLS if not (t.on_faces and self.desk.in_play)])

    def _remove(self) -> None:
        if self._writes_by_click and (site := self._face_pointed()):
            self.faces.writer.put(site, None)
        else:
            (self.faces.clear if self.builder.tool.on_faces else self.builder.remove)()

    def _free_digits(self) -> None:
        """While a face waits for its number, digits do not choose a view."""
        for number, name in enumerate(PRESETS, 1):
            self.actions[name].setShortcut("" if self.faces.typing else str(number))

    def _point(self, at: QPointF, through_glass: bool = False) -> None:
        builder = self.builder
        layout = SceneLayout(builder.frame())
        document = layout.frame.document
        self._over_tray = layout.tray.contains(at)
        if layout.flat:
            square = next((s for s in flat.squares(layout.frame) if s.rect.contains(at)), None)
            self._hover = square and Hit(square.block.spot, square.block, square.face)
            self._ghost = None
            return
        hit = None if self._over_tray else layout.projection.pick(at, through_glass)
        before, self._hover = self._hover, hit
        if carry := builder.carry:
            if hit != before or carry.pointer is None or hit is None:
                carry.aim(hit and landing(document, hit, builder.shaping))
            carry.pointer = at
        elif hit is None or builder.tool is not tools.ADD:
            self._ghost = None
        elif hit != before or self._ghost is None:
            spot = landing(document, hit, builder.shaping)
            self._ghost = (spot, objection(document, spot, builder.shaping) is None)

    def _start_sweep(self, spot: Spot, at: QPointF) -> None:
        builder = self.builder
        first = builder.die_for(spot)
        try:
            builder.begin(
                Sweep(builder.document, first, builder.shaping, Projection(builder.frame()), at)
            )
        except PuzzleError as error:
            self.desk.refuse(str(error))
