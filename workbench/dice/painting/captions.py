"""The words on the stage: the labels, and the caption of a tall tower's break."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from solvers.core.words import counted
from solvers.dice.tally import tally
from workbench.dice.painting.projection import BREAK_HEIGHT, Stage
from workbench.dice.painting.scene import DiceFrame
from workbench.painting import draw
from workbench.painting.theme import Theme

_LABEL_ROOM = 20.0


class Note(NamedTuple):
    """A few words beside the dice."""

    at: QPointF
    words: str
    size: int = 13
    align: float = draw.CENTRE
    strong: bool = False

    def rect(self) -> QRectF:
        wide = draw.text_width(self.words, self.size, self.strong)
        return QRectF(
            self.at.x() - wide * self.align, self.at.y() - self.size * 0.6, wide, self.size * 1.2
        )

    def paint(self, painter: QPainter, theme: Theme) -> None:
        colour = theme.ink if self.strong else theme.muted
        draw.text(
            painter, self.at, self.words, self.size, colour, bold=self.strong, align=self.align
        )


def break_corners(stage: Stage, level: int) -> list[tuple[float, float]]:
    """Of the dice that a break stands for, from left to right in the picture."""
    columns = stage.scene.columns(level) or [(stage.extent.west + 1, stage.extent.south + 1)]
    half = 0.5 / stage.step
    xs, ys = [x + 0.5 for x, _ in columns], [y + 0.5 for _, y in columns]
    corners = [
        (x, y) for x in (min(xs) - half, max(xs) + half) for y in (min(ys) - half, max(ys) + half)
    ]
    return sorted(corners, key=lambda corner: stage.point(*corner).x())


def notes_of(stage: Stage, frame: DiceFrame, to_come: bool = False) -> Iterator[Note]:
    """`to_come` includes those that appear later in the animation."""
    yield from _break_notes(stage, frame, to_come)
    if frame.show.labels:
        yield from _labels(stage)


def _break_notes(stage: Stage, frame: DiceFrame, to_come: bool) -> Iterator[Note]:
    scene, document = stage.scene, frame.document
    if not scene.breaks:
        return
    # From the animation's goal, so that the words and the bounds stay the same throughout.
    whole = tally(document.puzzle, frame.goal or document.arrangement)
    pips = {band.z: sum(sum(each.shown) for each in dice) for band, dice in whole.layers()}
    for level in scene.breaks:
        low, high = scene.edges[level : level + 2]
        if level < scene.shown and (to_come or scene.is_reached(level)):
            middle = stage.floor(level) + BREAK_HEIGHT / 2
            at = stage.point(*break_corners(stage, level)[-1], middle) + QPointF(16, -9)
            yield Note(
                at, f"{high - low:,}", 15 if high - low < 10**12 else 13, draw.LEFT, strong=True
            )
            each = (
                f", {counted(pips[low], 'pip')} each" if frame.show.values and low in pips else ""
            )
            yield Note(at + QPointF(0, 19), f"more layers{each}", 13, draw.LEFT)


def _labels(stage: Stage) -> Iterator[Note]:
    """Columns and rows along the near edges of the table, and layers at its left corner."""
    west, south, east, north, _ = stage.extent
    near_y = stage.rim[1] if stage.camera.out[1] <= 1e-6 else stage.rim[3]
    near_x = stage.rim[2] if stage.camera.out[0] > 1e-6 else stage.rim[0]
    columns, rows = range(west + 1, east - 1), range(south + 1, north - 1)
    yield from _edge(stage, "column", columns, lambda x: stage.point(x, near_y))
    yield from _edge(stage, "row", rows, lambda y: stage.point(near_x, y))
    every = math.ceil(_LABEL_ROOM / (stage.size * stage.step))
    if stage.camera.up[2] > 0.4:
        corners = [(x, y) for x in (west + 1, east - 1) for y in (south + 1, north - 1)]
        left = min(corners, key=lambda corner: stage.point(*corner).x())
        for level in range(0, stage.scene.shown, every):
            if level not in stage.scene.breaks:
                at = stage.point(*left, stage.floor(level) + 0.5) - QPointF(10, 0)
                words = f"{stage.scene.edges[level] + 1:,}" if level else "layer 1"
                yield Note(at, words, 13, draw.RIGHT)


def _edge(
    stage: Stage, name: str, squares: range, point: Callable[[float], QPointF]
) -> Iterator[Note]:
    """Numbers outside one edge of the table, and beyond them what they count."""
    square = QLineF(point(0), point(1))
    if square.length() * len(squares) < _LABEL_ROOM:  # seen end on
        return
    middle = point((squares.start + squares.stop) / 2)
    west, south, east, north = stage.rim
    out = QPointF(square.dy(), -square.dx()) / square.length()
    if QPointF.dotProduct(out, middle - stage.point((west + east) / 2, (south + north) / 2)) < 0:
        out = -out
    for each in squares[:: math.ceil(_LABEL_ROOM / square.length())]:
        yield Note(point(each + 0.5) + out * 12, str(each + 1))
    yield Note(middle + out * 28, name, 12, (1 - out.x()) / 2)
