"""The keyboard's cursor, and the commands of the Puzzle menu."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from solvers.dice import tipping
from solvers.dice.editing import moves
from solvers.dice.model import EAST, NORTH, SOUTH, WEST, Shape, Spot, Turn, beside
from workbench.dice.editing import tools
from workbench.dice.editing.builder import Builder
from workbench.dice.editing.gestures import column_top
from workbench.dice.painting.camera import PRESETS, Display
from workbench.dice.painting.projection import Projection
from workbench.dice.painting.scene import scene_of

_ORBIT_DEGREES = 15
_COMPASS = (NORTH, EAST, SOUTH, WEST)
AWAY, RIGHT, TOWARDS, LEFT = range(4)
ARROWS: dict[int, int] = {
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


def heading(builder: Builder, direction: int) -> int:
    """The point of the compass that is nearest to a direction on the screen."""
    return _COMPASS[(direction - round(builder.screen.yaw / 90)) % 4]


def commands(builder: Builder, remove: Callable[[], None]) -> dict[str, dict[str, Command]]:
    """The submenus by title, each command under the name by which the inspector asks for it."""

    def tip(direction: int) -> Callable[[], None]:
        return lambda: builder.turn(partial(tipping.tipped, towards=heading(builder, direction)))

    def turn(change: Callable[[Turn], Turn]) -> Callable[[], None]:
        return partial(builder.turn, change)

    def orbit(right: int, up: int) -> Callable[[], None]:
        return partial(builder.orbit, right * _ORBIT_DEGREES, up * _ORBIT_DEGREES)

    def lift(step: int) -> Callable[[], None]:
        return lambda: builder.lift(builder.screen.lifted + step)

    back = partial(tipping.spun, clockwise=False)
    previous = partial(tipping.next_turn, step=-1)
    choosing = {
        tool.name: Command(f"{tool.name} Tool", partial(builder.choose, tool), tool.key)
        for tool in tools.TOOLS
    }
    turning = {
        "left": Command("Tip Left", tip(LEFT), "Shift+Left", "left"),
        "away": Command("Tip Away", tip(AWAY), "Shift+Up", "up"),
        "towards": Command("Tip Towards You", tip(TOWARDS), "Shift+Down", "down"),
        "right": Command("Tip Right", tip(RIGHT), "Shift+Right", "right"),
        "spin": Command("Spin Clockwise", turn(tipping.spun), "R", "turn"),
        "back": Command("Spin Anticlockwise", turn(back), "Shift+R", "dice-spin-back"),
        "next": Command("Next Orientation", turn(tipping.next_turn), "T"),
        "previous": Command("Previous Orientation", turn(previous), "Shift+T"),
        "hand": Command("Switch Hand", builder.switch_hand, "M"),
    }
    looking = {
        name: Command(f"Look from {name}", partial(builder.look_from, *angles), str(number))
        for number, (name, angles) in enumerate(PRESETS.items(), 1)
    }
    looking |= {
        "orbit left": Command("Orbit Left", orbit(-1, 0), "Ctrl+Left"),
        "orbit right": Command("Orbit Right", orbit(1, 0), "Ctrl+Right"),
        "orbit up": Command("Orbit Up", orbit(0, 1), "Ctrl+Up"),
        "orbit down": Command("Orbit Down", orbit(0, -1), "Ctrl+Down"),
        "exploded": Command(
            "Exploded View", partial(builder.toggle_display, Display.EXPLODED), "V"
        ),
        "flat": Command("Flat Views", partial(builder.toggle_display, Display.FLAT), "Shift+V"),
        "lift": Command("Lift a Layer Off", lift(1), "Shift+PgUp"),
        "lower": Command("Put a Layer Back", lift(-1), "Shift+PgDown"),
    }
    plain = {
        "pin": Command("Pin or Unpin Die", builder.toggle_pin, "P", "pin"),
        "remove": Command("Remove Die", remove, "Del", "delete"),
        "fill": Command("Fill the Empty Places", builder.fill, "Shift+B"),
    }
    return {"T&ools": choosing, "&Turn the Die": turning, "&Look": looking, "": plain}


def press(builder: Builder, event: QKeyEvent) -> bool:
    """Acts on a key at the cursor; False if the key means nothing here."""
    key = event.key()
    if builder.gesture is not None and not (builder.carry and not builder.carry.dragged):
        return False
    if key in ARROWS:
        _step(builder, heading(builder, ARROWS[key]))
    elif key in _CLIMBS:
        _climb(builder, _CLIMBS[key])
    elif key == Qt.Key.Key_Backspace:
        builder.remove()
    elif key not in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
        return False
    elif builder.carry:
        builder.drop()
    elif key == Qt.Key.Key_Space:
        spot = _start(builder)
        builder.pick_up(spot if moves.die_at(builder.document, spot) else builder.selected, False)
        _go(builder, spot)
    else:
        builder.add(free_spot(builder))
    if builder.cursor is not None:
        builder.desk.reveal(Projection(builder.frame()).around([builder.cursor]))
    return True


def _start(builder: Builder) -> Spot:
    if builder.cursor is not None:
        return builder.cursor
    document = builder.document
    return min([*document.puzzle.spots, *(d.at for d in document.arrangement)], default=(0, 0, 0))


def _hovers(builder: Builder) -> bool:
    """Whether the cursor keeps its height: in a glued shape, or among a shape's places."""
    puzzle = builder.document.puzzle
    return puzzle.glued or (puzzle.shape is Shape.GIVEN and not builder.shaping)


def _go(builder: Builder, spot: Spot) -> None:
    """Moves the cursor to the nearest spot of that column at which something can be done."""
    frame, carry = builder.frame(), builder.carry
    scene = scene_of(frame)
    west, south, east, north, _ = builder.screen.extent or scene.extent
    x, y = min(east - 1, max(west, spot[0])), min(north - 1, max(south, spot[1]))
    top = column_top(frame.document, x, y)[2]
    if frame.document.puzzle.glued:
        z = min(scene.edges[-1], max(0 if frame.document.puzzle.table else -1, spot[2]))
    elif carry and not _hovers(builder):
        z = top
    else:
        z = max(0, min(top - 1, spot[2]))
    if carry:
        carry.pointer = None
        carry.aim((x, y, z))
    builder.select((x, y, z))


def _step(builder: Builder, face: int) -> None:
    _go(builder, _start(builder) if builder.cursor is None else beside(builder.cursor, face))


def _climb(builder: Builder, step: int) -> None:
    x, y, z = _start(builder)
    scene = scene_of(builder.frame())
    level = scene.level(z) + step
    if level in scene.breaks:
        level += step
    _go(builder, (x, y, scene.height_of(level) if level >= 0 else level))


def free_spot(builder: Builder) -> Spot:
    """Where Enter adds a die: at the cursor, or else at the first free spot above it."""
    document, spot = builder.document, _start(builder)
    if not _hovers(builder):
        spot = column_top(document, *spot[:2])
    while moves.die_at(document, spot) or (builder.shaping and moves.is_taken(document, spot)):
        spot = (spot[0], spot[1], spot[2] + 1)
    return spot
