"""The keyboard's cursor, and the commands of the Puzzle menu."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from solvers.dice import moves
from solvers.dice.model import EAST, NORTH, SOUTH, WEST, Shape, Spot, Turn, beside
from workbench.dice.editing.builder import Hands, Tool
from workbench.dice.editing.gestures import column_top
from workbench.dice.painting.camera import PRESETS, Display
from workbench.dice.painting.projection import Stage
from workbench.dice.painting.scene import scene_of

_ORBIT_DEGREES = 15
_COMPASS = (NORTH, EAST, SOUTH, WEST)
AWAY, RIGHT, TOWARDS, LEFT = range(4)
_ARROWS: dict[int, int] = {
    Qt.Key.Key_Up: AWAY,
    Qt.Key.Key_Right: RIGHT,
    Qt.Key.Key_Down: TOWARDS,
    Qt.Key.Key_Left: LEFT,
}
_CLIMBS: dict[int, int] = {Qt.Key.Key_PageUp: 1, Qt.Key.Key_PageDown: -1}


class Command(NamedTuple):
    text: str
    run: Callable[[], object]
    shortcut: str = ""
    icon: str = ""


def heading(hands: Hands, direction: int) -> int:
    """The point of the compass that is nearest to a direction on the screen."""
    return _COMPASS[(direction - round(hands.sight.yaw / 90)) % 4]


def commands(hands: Hands) -> list[dict[str, Command]]:
    """The menu's groups, each command under the name by which the inspector asks for it."""

    def tip(direction: int) -> Callable[[], None]:
        return lambda: hands.turn(partial(moves.tipped, towards=heading(hands, direction)))

    def turn(change: Callable[[Turn], Turn]) -> Callable[[], None]:
        return partial(hands.turn, change)

    def orbit(right: int, up: int) -> Callable[[], None]:
        return partial(hands.orbit, right * _ORBIT_DEGREES, up * _ORBIT_DEGREES)

    def lift(step: int) -> Callable[[], None]:
        return lambda: hands.lift(hands.sight.lifted + step)

    back = partial(moves.spun, clockwise=False)
    previous = partial(moves.next_turn, step=-1)
    return [
        {
            tool.value: Command(f"{tool.value} Tool", partial(hands.choose, tool), key)
            for tool, key in zip(Tool, "MBE", strict=True)
        },
        {
            "left": Command("Tip Left", tip(LEFT), "Shift+Left", "left"),
            "away": Command("Tip Away", tip(AWAY), "Shift+Up", "up"),
            "towards": Command("Tip Towards You", tip(TOWARDS), "Shift+Down", "down"),
            "right": Command("Tip Right", tip(RIGHT), "Shift+Right", "right"),
            "spin": Command("Spin Clockwise", turn(moves.spun), "R", "turn"),
            "back": Command("Spin Anticlockwise", turn(back), "Shift+R", "dice-spin-back"),
            "next": Command("Next Orientation", turn(moves.next_turn), "T"),
            "previous": Command("Previous Orientation", turn(previous), "Shift+T"),
        },
        {
            "pin": Command("Pin or Unpin Die", hands.toggle_pin, "P", "pin"),
            "remove": Command("Remove Die", hands.remove, "Del", "delete"),
            "fill": Command("Fill the Empty Places", hands.fill, "Shift+B"),
        },
        {
            name: Command(f"Look from {name}", partial(hands.look_from, *angles), str(number))
            for number, (name, angles) in enumerate(PRESETS.items(), 1)
        },
        {
            "orbit left": Command("Orbit Left", orbit(-1, 0), "A"),
            "orbit right": Command("Orbit Right", orbit(1, 0), "D"),
            "orbit up": Command("Orbit Up", orbit(0, 1), "W"),
            "orbit down": Command("Orbit Down", orbit(0, -1), "S"),
        },
        {
            "exploded": Command(
                "Exploded View", partial(hands.toggle_display, Display.EXPLODED), "X"
            ),
            "flat": Command("Flat Views", partial(hands.toggle_display, Display.FLAT), "F"),
            "lift": Command("Lift a Layer Off", lift(1), "["),
            "lower": Command("Put a Layer Back", lift(-1), "]"),
        },
    ]


def press(hands: Hands, event: QKeyEvent) -> bool:
    """False if the key means nothing here."""
    key = event.key()
    if hands.gesture is not None and not (hands.carry and not hands.carry.dragged):
        return False
    if key in _ARROWS:
        _step(hands, heading(hands, _ARROWS[key]))
    elif key in _CLIMBS:
        _climb(hands, _CLIMBS[key])
    elif key == Qt.Key.Key_Backspace:
        hands.remove()
    elif key not in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
        return False
    elif hands.carry:
        hands.drop()
    elif key == Qt.Key.Key_Space:
        spot = _start(hands)
        hands.pick_up(spot if moves.die_at(hands.document, spot) else hands.selected, False)
        _go(hands, spot)
    else:
        hands.add(free_spot(hands))
    if hands.cursor is not None:
        hands.desk.reveal(Stage(hands.frame()).around([hands.cursor]))
    return True


def _start(hands: Hands) -> Spot:
    if hands.cursor is not None:
        return hands.cursor
    document = hands.document
    return min([*document.puzzle.spots, *(d.at for d in document.arrangement)], default=(0, 0, 0))


def _hovers(hands: Hands) -> bool:
    """Whether the cursor keeps its height: in a glued shape, or among a shape's places."""
    puzzle = hands.document.puzzle
    return puzzle.glued or (puzzle.shape is Shape.GIVEN and not hands.shaping)


def _go(hands: Hands, spot: Spot) -> None:
    """To the nearest spot of that column at which something can be done."""
    frame, carry = hands.frame(), hands.carry
    scene = scene_of(frame)
    west, south, east, north, _ = hands.sight.extent or scene.extent
    x, y = min(east - 1, max(west, spot[0])), min(north - 1, max(south, spot[1]))
    top = column_top(frame.document, x, y)[2]
    if frame.document.puzzle.glued:
        z = min(scene.edges[-1], max(0 if frame.document.puzzle.table else -1, spot[2]))
    elif carry and not _hovers(hands):
        z = top
    else:
        z = max(0, min(top - 1, spot[2]))
    if carry:
        carry.pointer = None
        carry.aim((x, y, z))
    hands.select((x, y, z))


def _step(hands: Hands, face: int) -> None:
    _go(hands, _start(hands) if hands.cursor is None else beside(hands.cursor, face))


def _climb(hands: Hands, step: int) -> None:
    x, y, z = _start(hands)
    scene = scene_of(hands.frame())
    level = scene.level(z) + step
    level += step * (level in scene.breaks)
    _go(hands, (x, y, scene.height_of(level) if level >= 0 else level))


def free_spot(hands: Hands) -> Spot:
    """Where Enter adds a die: at the cursor, or else at the first free spot above it."""
    document, spot = hands.document, _start(hands)
    if not _hovers(hands):
        spot = column_top(document, *spot[:2])
    while moves.die_at(document, spot) or (hands.shaping and moves.is_taken(document, spot)):
        spot = (spot[0], spot[1], spot[2] + 1)
    return spot
