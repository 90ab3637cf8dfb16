"""What the hand is doing: orbiting, rolling or carrying a die, or sweeping a row."""

from contextlib import suppress
from dataclasses import dataclass, replace

from PySide6.QtCore import QLineF, QPointF

from solvers.core.errors import PuzzleError
from solvers.dice import tipping
from solvers.dice.editing import moves
from solvers.dice.model import NORMALS, DiceDocument, Die, Lie, Shape, Spot, beside, dice_in
from workbench.dice.painting.camera import LOWEST_PITCH, DiceScreen
from workbench.dice.painting.projection import Hit, Projection

_DEGREES_A_PIXEL = 0.45
_LONGEST_SWEEP = 40
_ROLL_SHARE = 0.22  # A drag rolls a die once it has gone this share of a side.
_ROLL_REACH = 0.9  # It is a drag across the die within so many sides of its centre.


def orbited(screen: DiceScreen, right: float, up: float, shape: Shape) -> DiceScreen:
    """The screen after the viewer moves by these degrees. Only a given shape is seen from below."""
    lowest = -90.0 if shape is Shape.GIVEN else LOWEST_PITCH
    pitch = min(90.0, max(lowest, max(lowest, screen.pitch) + up))
    return replace(screen, yaw=(screen.yaw + right) % 360, pitch=pitch)


def column_top(document: DiceDocument, x: int, y: int) -> Spot:
    """The spot above the highest die or place of a column."""
    puzzle = document.puzzle
    tops = [d.at[2] + d.repeat for d in dice_in(document.arrangement) if d.at[:2] == (x, y)]
    tops += [spot[2] + 1 for spot in puzzle.spots if spot[:2] == (x, y)]
    return (x, y, max(tops, default=0))


def objection(
    document: DiceDocument, spot: Spot, shaping: bool, lie: Lie | None = None
) -> str | None:
    """Why the die `lie`, or without it any die, cannot be added at a spot; None if it can."""
    any_die = Lie(moves.UPRIGHT)
    try:
        moves.add(
            document, (lie or moves.spare_for(document, spot, any_die) or any_die).at(spot), shaping
        )
    except PuzzleError as error:
        return str(error)
    return None


def landing(document: DiceDocument, hit: Hit, shaping: bool) -> Spot:
    """Where a die goes that is put against a face: beside it if it may, and else on top."""
    puzzle = document.puzzle
    filling = puzzle.shape is Shape.GIVEN and not shaping
    if hit.block is None:
        return hit.spot if filling or puzzle.glued else column_top(document, *hit.spot[:2])
    if filling and hit.block.lie is None:
        return hit.spot
    near = beside(hit.spot, hit.face)
    if filling or puzzle.glued:
        return near
    near, on_top = column_top(document, *near[:2]), column_top(document, *hit.spot[:2])
    return on_top if puzzle.shape is Shape.TOWER and objection(document, near, True) else near


@dataclass
class Orbit:
    start: QPointF  # in pixels
    screen: DiceScreen
    moved: bool = False

    def screen_at(self, pixel: QPointF, shape: Shape) -> DiceScreen:
        turn = (pixel - self.start) * _DEGREES_A_PIXEL
        return orbited(self.screen, -turn.x(), turn.y(), shape)


@dataclass
class Grab:
    """A press on a die or on the tray, which becomes a `Carry` once the pointer leaves it."""

    start: QPointF  # in pixels
    source: Spot | None
    lie: Lie | None = None  # This is the die taken from the tray.
    face: int | None = None  # A mere click turns the die about this face.
    roll: "Roll | None" = None


class Roll:
    """A drag across a die, which turns it a quarter in that direction."""

    def __init__(self, die: Die, face: int, projection: Projection, at: QPointF) -> None:
        self.die, self.turn = die, die.turn
        self._face, self._projection, self._pressed = face, projection, at

    def follow(self, at: QPointF) -> bool:
        """Takes the pointer's new place. False if it has left the die, and so carries it off."""
        projection, way = self._projection, at - self._pressed
        reach = QLineF(projection.centre(self.die.at), at).length()
        if reach > _ROLL_REACH * projection.size:
            return False

        def agreement(face: int) -> float:
            seen = projection.camera.project(NORMALS[face])
            return QPointF.dotProduct(seen, way) / max(0.2, QLineF(QPointF(), seen).length())

        self.turn = self.die.turn
        if QLineF(self._pressed, at).length() >= _ROLL_SHARE * projection.size:
            around = (face for face in range(6) if face // 2 != self._face // 2)
            self.turn = tipping.rolled(self.die.turn, self._face, max(around, key=agreement))
        return True


@dataclass
class Carry:
    board: DiceDocument  # This is the document without the die, after the others have settled.
    source: Spot | None  # None for the tray
    lie: Lie
    shaping: bool
    dragged: bool  # laid when the button is released, rather than by a click or a key
    pointer: QPointF | None = None
    spot: Spot | None = None  # None while it is held away from the table
    legal: bool = False

    def aim(self, spot: Spot | None) -> None:
        if spot != self.spot:
            self.spot = spot
            self.legal = (
                spot is not None and objection(self.board, spot, self.shaping, self.lie) is None
            )

    def dropped(self, document: DiceDocument) -> tuple[str, DiceDocument]:
        """The name of the edit, and its result."""
        if self.spot is None:
            return "Put Back", self.board
        die = self.lie.at(self.spot)
        if self.source is None:
            return "Add Die", moves.add(document, die, self.shaping)
        if die == moves.die_at(document, self.source):
            return "Move Die", document
        return "Move Die", moves.move(document, self.source, die, self.shaping)


class Sweep:
    """A straight row of dice from where the button went down to where the pointer is."""

    def __init__(
        self, document: DiceDocument, first: Die, shaping: bool, projection: Projection, at: QPointF
    ) -> None:
        self._single = self.board = moves.add(document, first, shaping)
        self._first = self.last = first.lie.at(moves.landed(document, self.board))
        self._shaping, self._projection = shaping, projection
        self._height = projection.floor(max(0, projection.scene.level(first.at[2])))
        self._anchor = projection.on_plane(at, self._height)
        self._pressed = at
        self._reach = (0, 0)

    def extend(self, at: QPointF) -> None:
        square = self._projection.on_plane(at, self._height)
        # A click that slips over the edge of a square is still a click.
        slipped = (at - self._pressed).manhattanLength() < self._projection.size * 0.35
        if square is None or self._anchor is None:
            return
        dx, dy = square[0] - self._anchor[0], square[1] - self._anchor[1]
        reach = (0, 0) if slipped else (dx, 0) if abs(dx) >= abs(dy) else (0, dy)
        if reach != self._reach:
            self._reach = reach
            self._lay_row(*reach)

    def _lay_row(self, dx: int, dy: int) -> None:
        """Lays the row out to this offset, passing over squares where no die can go."""
        self.board, self.last = self._single, self._first
        x, y, z = self._first.at
        length = abs(dx + dy)
        for step in range(1, min(length, _LONGEST_SWEEP) + 1):
            spot = (x + step * dx // length, y + step * dy // length, z)
            die = (moves.spare_for(self.board, spot, self._first.lie) or self._first.lie).at(spot)
            with suppress(PuzzleError):
                self.board, self.last = moves.add(self.board, die, self._shaping), die


def roll_from(
    document: DiceDocument, hit: Hit, shaping: bool, projection: Projection, at: QPointF
) -> Roll | None:
    """The roll that a drag from here would make, if that die may be turned."""
    die = moves.die_at(document, hit.spot)
    if die is None or (moves.is_pinned(document, hit.spot) and not shaping):
        return None
    return Roll(die, hit.face, projection, at)
