"""A figure's tray: the dice to be used, with no panel round them."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from solvers.dice.model import ORDINARY, TURNS, DicePuzzle, Lie
from workbench.dice.painting import net
from workbench.dice.painting.camera import DiceScreen, OrbitCamera
from workbench.dice.painting.faces import DieBrush
from workbench.dice.painting.numbering import numbering_of
from workbench.dice.painting.scene import DiceFrame
from workbench.dice.painting.tray import count_left, own_left
from workbench.painting import draw
from workbench.painting.theme import Theme

_MOST_ALIKE = 12
_NET_SIDE = 32.0
_NOTE = 26.0
_TURNS = list(TURNS)


def needs_nets(puzzle: DicePuzzle) -> bool:
    """Whether a figure must unfold the dice. A reader knows what is on an ordinary die."""
    return bool(puzzle.dice) or puzzle.numbers != ORDINARY


class LooseDice:
    """The dice still to be used, drawn below the stack, or in its place where there is none."""

    def __init__(self, frame: DiceFrame, size: float, stack: QRectF, alone: bool) -> None:
        self._frame, self._size = frame, size
        puzzle = frame.document.puzzle
        self._nets = needs_nets(puzzle)
        self._left = count_left(frame)
        wanted = puzzle.size - len(puzzle.pinned) if frame.goal else self._left
        self._places = len(puzzle.dice) or (1 if self._nets else min(wanted, _MOST_ALIKE))
        self._noted = not puzzle.dice and wanted > self._places
        self._pitch = QPointF(4.6, 3.5) * _NET_SIDE if self._nets else QPointF(1.6, 1.6) * size
        rows = math.ceil(self._places / max(5, math.isqrt(self._places))) or 1
        self._columns = math.ceil(self._places / rows) or 1
        wide = self._columns * self._pitch.x()
        high = math.ceil(self._places / self._columns) * self._pitch.y()
        if self._noted:
            high += _NOTE
        top = stack.center().y() - high / 2 if alone else stack.bottom() + 14
        self.rect = QRectF(stack.center().x() - wide / 2, top, wide, high)

    def paint(self, painter: QPainter, theme: Theme) -> None:
        document, numbering = self._frame.document, numbering_of(self._frame.document)
        camera = OrbitCamera.at(DiceScreen.yaw, DiceScreen.pitch)
        brush = DieBrush(painter, theme, camera, self._size, numbering)
        left = own_left(self._frame) if document.puzzle.dice else range(self._left)[: self._places]
        for place in left:
            row, column = divmod(place, self._columns)
            short = max(0, (row + 1) * self._columns - self._places)
            x, y = (column + (short + 1) / 2) * self._pitch.x(), (row + 0.5) * self._pitch.y()
            at = self.rect.topLeft() + QPointF(x, y)
            if not self._nets:
                brush.die(at, Lie(_TURNS[place * 7 % len(_TURNS)]))
                continue
            with draw.saved(painter):
                painter.translate(at - QPointF(2, 1.5) * _NET_SIDE)
                net.paint_net(painter, theme, _NET_SIDE, Lie((1, 2), place), numbering)
                if any(die.at for die in document.puzzle.dice):  # The rules call it by number.
                    corner = QPointF(0.5, 0.45) * _NET_SIDE
                    draw.text(painter, corner, str(place + 1), draw.PRINTED, theme.ink)
        if self._noted and self._left > len(left):
            at = QPointF(self.rect.center().x(), self.rect.bottom() - _NOTE / 2)
            draw.text(painter, at, f"There are {self._left:,} such dice.", 15, theme.ink)
