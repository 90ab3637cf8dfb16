"""The state of one tab's dice editor, and what can be done whether by mouse, key or button."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from PySide6.QtCore import QObject, Signal

from solvers.core.errors import PuzzleError
from solvers.dice.editing import edits, kit_edits, moves
from solvers.dice.editing.renumbering import renumbered
from solvers.dice.model import (
    DiceDocument,
    DiceMarks,
    DicePuzzle,
    Die,
    Lie,
    Piece,
    Shape,
    Spot,
    Turn,
)
from workbench.desk.desk import Desk
from workbench.desk.mode import Mode
from workbench.dice.editing import tools
from workbench.dice.editing.gestures import Carry, Grab, Orbit, Sweep, orbited
from workbench.dice.editing.tools import DiceTool
from workbench.dice.painting.camera import DiceScreen, Display
from workbench.dice.painting.scene import DiceFrame, scene_of

DiceDesk: TypeAlias = Desk[DicePuzzle, Piece, DiceMarks]


class Builder(QObject):
    changed = Signal()  # The tool, the screen, the selection or the gesture has changed.
    refused = Signal(object)  # the `Carry` of a die that was let go where it may not lie

    def __init__(self, desk: DiceDesk) -> None:
        super().__init__(desk)
        self.desk = desk
        self.tool = tools.MOVE
        self.screen = DiceScreen.of(desk.document)
        self.cursor: Spot | None = None  # the die there is the selected one
        self.gesture: Orbit | Grab | Carry | Sweep | None = None
        self._numbered = False
        self.changed.connect(desk.repaint)
        desk.player.moved.connect(self._watch)
        desk.changed.connect(self._follow)
        desk.mode_changed.connect(self._follow)

    @property
    def next_die(self) -> Lie:
        """The die that the tray offers next."""
        document, wanted = self.document, self.screen.next_die
        if not document.puzzle.dice:
            return moves.spare_for(document, (0, 0, 0), wanted) or wanted
        left = moves.in_tray(document)
        return Lie(wanted.turn, wanted.which if wanted.which in left else min(left, default=0))

    def die_for(self, spot: Spot) -> Die:
        return (moves.spare_for(self.document, spot, self.next_die) or self.next_die).at(spot)

    @property
    def document(self) -> DiceDocument:
        return self.desk.document

    @property
    def shaping(self) -> bool:
        return self.desk.mode is Mode.DESIGN

    @property
    def has_spare_die(self) -> bool:
        return self.shaping or moves.dice_left(self.document) > 0

    @property
    def carry(self) -> Carry | None:
        return self.gesture if isinstance(self.gesture, Carry) else None

    @property
    def selected(self) -> Spot | None:
        """The cursor, if it is on a die or on a place of the shape."""
        if self.cursor is None or self.carry or not moves.is_taken(self.document, self.cursor):
            return None
        return self.cursor

    def dress(self, frame: DiceFrame) -> DiceFrame:
        # The inspector and the status bar name dice by column, row and layer.
        labels = frame.show.labels or self._numbered or self.cursor is not None
        screen = replace(self.screen, next_die=self.next_die)
        frame = replace(frame, screen=screen, show=replace(frame.show, labels=labels))
        if isinstance(self.gesture, Grab) and (roll := self.gesture.roll):
            turned = moves.turn_die(frame.document, roll.die.at, roll.turn, self.shaping)
            return replace(frame, document=turned) if roll.turn != roll.die.turn else frame
        if isinstance(self.gesture, Carry | Sweep):
            board = self.gesture.board
            return replace(
                frame, document=board, checks=(), lit=(), lifted=self.carry and self.carry.lie
            )
        return frame

    def frame(self) -> DiceFrame:
        return self.dress(self.desk.frame())

    def begin(self, gesture: Orbit | Grab | Carry | Sweep) -> None:
        self.screen = replace(
            self.screen, extent=self.screen.extent or scene_of(self.frame()).extent
        )
        self.gesture = gesture
        self.changed.emit()

    def end(self) -> bool:
        """Ends the gesture, and says whether there was one."""
        if self.gesture is None:
            return False
        self.gesture = None
        self.look(replace(self.screen, extent=None))
        return True

    def choose(self, tool: DiceTool) -> None:
        self.end()
        if tool.on_faces and self.document.puzzle.shape is not Shape.GIVEN:
            words = (
                "Faces are given and regions drawn in My shape, where the dice keep their places."
            )
            self.offer_my_shape(words, lambda document: self._take_up(tool, document))
        elif tool.on_faces:
            self.desk.set_mode(Mode.DESIGN)
            self.tool, self.cursor = tool, None
        else:
            self.tool = tool
        self.changed.emit()

    def offer_my_shape(self, words: str, then: Callable[[DiceDocument], object]) -> None:
        def change() -> None:
            try:
                document = edits.set_shape(self.document, Shape.GIVEN)
            except PuzzleError as error:
                self.desk.refuse(str(error))
            else:
                self.desk.set_mode(Mode.DESIGN)
                then(document)

        self.desk.say(words, offer=("Change to My Shape", change))

    def _take_up(self, tool: DiceTool, document: DiceDocument) -> None:
        self.desk.commit("Shape", document)
        self.choose(tool if document.puzzle.spots else tools.ADD)

    def select(self, spot: Spot | None) -> None:
        self.cursor = spot
        self.changed.emit()

    def number_places(self, numbered: bool) -> None:
        self._numbered = numbered
        self.changed.emit()

    def look(self, screen: DiceScreen) -> None:
        self.screen = screen
        self.changed.emit()

    def look_from(self, yaw: float, pitch: float) -> None:
        self.look(replace(self._in_depth(), yaw=yaw, pitch=pitch))

    def orbit(self, right: float, up: float) -> None:
        self.look(orbited(self._in_depth(), right, up, self.document.puzzle.shape))

    def display(self, display: Display) -> None:
        self.end()
        self.look(replace(self.screen, display=display, home=None))

    def toggle_display(self, display: Display) -> None:
        self.display(Display.SOLID if self.screen.display is display else display)

    def lift(self, layers: int) -> None:
        most = max(0, scene_of(self.frame()).levels - 1)
        self.look(replace(self.screen, lifted=min(most, max(0, layers))))

    def turn(self, change: Callable[[Turn], Turn]) -> None:
        """Turns the die in hand, or else the selected die, or else the next one from the tray."""
        spot = self.selected
        if self.carry:
            self.carry.lie = self.carry.lie._replace(turn=change(self.carry.lie.turn))
        elif spot is None and not self.has_spare_die:
            self._chosen("turn")
        elif spot is None:
            self.screen = replace(
                self.screen, next_die=self.next_die._replace(turn=change(self.next_die.turn))
            )
        else:
            die = moves.die_at(self.document, spot)
            turn = change(die.turn if die else self.next_die.turn)
            self.desk.attempt(
                "Turn Die", lambda: moves.turn_die(self.document, spot, turn, self.shaping)
            )
        self.changed.emit()

    def add(self, spot: Spot) -> None:
        try:
            added = moves.add(self.document, self.die_for(spot), self.shaping)
        except PuzzleError as error:
            self.desk.refuse(str(error))
        else:
            self.lay("Add Die", added, moves.landed(self.document, added))

    def lay(self, label: str, document: DiceDocument, spot: Spot) -> None:
        """Commits an edit that has put a die at a spot, and selects that die."""
        if self.shaping or document.puzzle.shape is not Shape.GIVEN:
            document, spot = renumbered(document, spot)
        self.desk.commit(label, document)
        self.show_die(spot)

    def show_die(self, spot: Spot) -> None:
        """Selects a die, and puts its layer back if that was lifted off."""
        scene = scene_of(self.frame())
        self.lift(min(self.screen.lifted, scene.levels - 1 - scene.level(spot[2])))
        self.select(spot)

    def remove(self) -> None:
        if carry := self.carry:
            carry.aim(None)
            self.drop()
        elif (spot := self._chosen("remove")) is not None:
            self.desk.attempt("Remove Die", lambda: moves.take(self.document, spot, self.shaping))
            if self.selected is None and spot[2] > 0:
                self.select((spot[0], spot[1], spot[2] - 1))

    def fill_place(self, spot: Spot) -> None:
        if (
            not (self.shaping or self.document.puzzle.values)
            and moves.die_at(self.document, spot) is None
        ):
            self.add(spot)

    def fill(self) -> None:
        self.desk.attempt("Fill Shape", lambda: moves.fill(self.document, self.next_die))

    def switch_hand(self) -> None:
        other = self.next_die._replace(which=1 - self.next_die.which)
        self.desk.attempt("Switch Hand", lambda: kit_edits.switch_hand(self.document))
        self.look(replace(self.screen, next_die=other))

    def toggle_pin(self) -> None:
        spot = self._chosen("pin")
        if spot is None:
            return
        if self.document.puzzle.shape is Shape.GIVEN:
            label = "Unpin" if moves.is_pinned(self.document, spot) else "Pin"
            self.desk.attempt(label, lambda: moves.toggle_pin(self.document, spot))
            return

        def pinned() -> DiceDocument:
            return moves.toggle_pin(edits.set_shape(self.document, Shape.GIVEN), spot)

        self.desk.say(
            "Dice are pinned in My shape, where they keep their places and are only turned.",
            offer=("Change to My Shape", lambda: self.desk.attempt("Pin in My Shape", pinned)),
        )

    def pick_up(self, source: Spot | None, dragged: bool, lie: Lie | None = None) -> None:
        """Takes a die in hand from a spot, or from the tray if `source` is None."""
        document, lie = self.document, lie or self.next_die
        try:
            if source is None:
                moves.require_spare_die(document, self.shaping)
            else:
                if die := moves.die_at(document, source):
                    lie = die.lie
                elif not self.shaping:
                    raise PuzzleError("That place has no die yet. Move it in Design mode.")
                document = moves.take(document, source, self.shaping)
        except PuzzleError as error:
            self.end()
            self.desk.refuse(str(error))
            return
        self.desk.hush()
        self.begin(Carry(document, source, lie, self.shaping, dragged))

    def drop(self) -> None:
        carry = self.carry
        if carry is None:
            return
        try:
            label, document = carry.dropped(self.document)
        except PuzzleError as error:
            self.desk.refuse(str(error))
            if carry.dragged:
                self.end()
                self.refused.emit(carry)
            return
        self.end()
        if carry.spot is None:
            self.desk.commit(label, document)
            self.select(None)
        else:
            # A die glued underneath lifts the shape, and so ends up at the bottom.
            self.lay(label, document, (carry.spot[0], carry.spot[1], max(0, carry.spot[2])))

    def _watch(self) -> None:
        """Drops the selection while an animation plays, so that it is not in the way."""
        if self.desk.player.playing and self.cursor is not None:
            self.select(None)

    def _follow(self) -> None:
        if self.tool.on_faces and not (self.shaping and self.document.puzzle.shape is Shape.GIVEN):
            self.choose(tools.MOVE)

    def _chosen(self, verb: str) -> Spot | None:
        if self.selected is None:
            self.desk.refuse(f"Select the die to {verb} first, by a click or with the arrow keys.")
        return self.selected

    def _in_depth(self) -> DiceScreen:
        flat = self.screen.display is Display.FLAT
        return replace(self.screen, display=Display.SOLID) if flat else self.screen
