"""The tray: like dice in a few places, or a place for each die of one's own."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from solvers.dice.editing.moves import dice_left, laid_dice
from solvers.dice.model import Lie, Shape, dice_in
from solvers.dice.structure import structure_of
from workbench.dice.painting.camera import DiceScreen, OrbitCamera
from workbench.dice.painting.faces import DieBrush
from workbench.dice.painting.numbering import numbering_of
from workbench.dice.painting.scene import DiceFrame
from workbench.painting import draw
from workbench.painting.theme import Theme, faded
from workbench.painting.tray import Shelves, Tray

_WIDTH = 140.0
_GAP = 12.0
_COUNT_ROOM = 20.0
_MOST_ALIKE = 8
_MOST_OWN = 44  # Of a larger set, the tray shows the first dice that are left.
_COLUMNS = ((8, 2), (21, 3), (_MOST_OWN, 4))  # Each pair is the most dice, and their columns.


def count_left(frame: DiceFrame) -> int:
    """How many dice are neither laid, falling nor in hand."""
    falling = dice_in(flight.placement for flight in frame.flights)
    away = sum(die.repeat for die in falling) + bool(frame.lifted)
    return max(0, dice_left(frame.document) - away)


def own_left(frame: DiceFrame) -> list[int]:
    """Which dice are left, in a puzzle that lists its dice."""
    puzzle, falling = frame.document.puzzle, (flight.placement for flight in frame.flights)
    left = structure_of(puzzle).kit.in_tray(laid_dice(frame.document) + dice_in(falling))
    return [which for which in left if not frame.lifted or which != frame.lifted.which]


class DiceTray:
    def __init__(self, frame: DiceFrame, beside: QRectF) -> None:
        self._frame, puzzle = frame, frame.document.puzzle
        # In Design mode the tray never runs out: a further die enlarges the shape.
        self._endless = frame.designing and puzzle.shape is Shape.GIVEN and not puzzle.dice
        self.places = min(len(puzzle.dice), _MOST_OWN) or max(1, min(_MOST_ALIKE, puzzle.size))
        self.places = 2 if self._endless else self.places
        self._columns = next(columns for most, columns in _COLUMNS if self.places <= most)
        self._pitch = (116 if self._columns == 2 else 126) / self._columns
        shelves = Shelves([(self._pitch, self._pitch)] * self.places, 1, gap=0, padding=5)
        high = shelves.size(_WIDTH).height() + _COUNT_ROOM
        self.rect = QRectF(beside.right() + _GAP, beside.center().y() - high / 2, _WIDTH, high)
        self._layout = Tray(shelves, self.rect)

    def dice(self) -> dict[int, Lie]:
        """The dice that are in the tray, by their places."""
        frame, document = self._frame, self._frame.document
        next_die, own = frame.screen_as(DiceScreen).next_die, len(document.puzzle.dice)
        if own:
            left = own_left(frame)
            places = left if own <= _MOST_OWN else range(_MOST_OWN)
            return {
                place: Lie(next_die.turn, which) for place, which in zip(places, left, strict=False)
            }
        return dict.fromkeys(range(min(self._left, self.places)), next_die)

    def centre(self, place: int) -> QPointF:
        return self._layout.slot(place).center()

    def home(self, lie: Lie) -> QPointF:
        """Where a die that is in hand would go back to."""
        own = self._frame.document.puzzle.dice
        return self.centre(min(lie.which if own else self._left, self.places - 1))

    def nearest(self, point: QPointF) -> Lie | None:
        dice = self.dice()
        place = min(
            dice, key=lambda each: (self.centre(each) - point).manhattanLength(), default=None
        )
        return None if place is None else dice[place]

    def paint(self, painter: QPainter, theme: Theme) -> None:
        self._layout.paint_panel(painter, "TRAY", theme, self._frame.show)
        document, camera = self._frame.document, OrbitCamera.at(DiceScreen.yaw, DiceScreen.pitch)
        brush = DieBrush(painter, theme, camera, self._pitch * 0.586, numbering_of(document))
        dice, half, own = self.dice(), self._pitch * 0.33, document.puzzle.dice
        for place in range(self.places):
            at = self.centre(place)
            if place not in dice:
                rect = QRectF(at.x() - half, at.y() - half, 2 * half, 2 * half)
                draw.rounded(painter, rect, 7, outline=draw.pen(faded(theme.muted, 0.4), 1, True))
                continue
            brush.die(at, dice[place])
            if own and self._columns == 2:
                number = str(dice[place].which + 1)
                draw.text(painter, at - QPointF(24, 22), number, 10, theme.muted, bold=True)
        words = "as many as you like" if self._endless else f"{self._left:,} left"
        at = QPointF(self.rect.center().x(), self.rect.bottom() - 17)
        draw.text(painter, at, words, self._frame.show.sized(13), theme.muted, most=_WIDTH - 14)

    @property
    def _left(self) -> int:
        return self.places if self._endless else count_left(self._frame)
