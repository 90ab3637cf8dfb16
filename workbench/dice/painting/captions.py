"""The words among the dice: the labels, and the caption of a tall tower's break."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from solvers.core.words import counted
from solvers.dice.pip_count import count_pips
from workbench.dice.painting.projection import BREAK_HEIGHT, Projection
from workbench.dice.painting.scene import DiceFrame
from workbench.painting import draw
from workbench.painting.theme import Theme

_LABEL_ROOM = 20.0


class Caption(NamedTuple):
    """A few words beside the dice."""

    at: QPointF
    words: str
    size: int = 14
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


def break_corners(projection: Projection, level: int) -> list[tuple[float, float]]:
    """The corners of the dice that a break stands for, from left to right in the picture."""
    columns = projection.scene.columns(level) or [
        (projection.extent.west + 1, projection.extent.south + 1)
    ]
    half = 0.5 / projection.step
    xs, ys = [x + 0.5 for x, _ in columns], [y + 0.5 for _, y in columns]
    corners = [
        (x, y) for x in (min(xs) - half, max(xs) + half) for y in (min(ys) - half, max(ys) + half)
    ]
    return sorted(corners, key=lambda corner: projection.point(*corner).x())


def captions_of(
    projection: Projection, frame: DiceFrame, to_come: bool = False
) -> Iterator[Caption]:
    """The words among the dice. `to_come` includes those that appear later in the animation."""
    show = frame.show
    labels = _labels(projection, show.lettering) if show.labels else ()
    for each in (*_break_notes(projection, frame, to_come), *labels):
        yield each._replace(size=show.sized(each.size))


def _break_notes(projection: Projection, frame: DiceFrame, to_come: bool) -> Iterator[Caption]:
    scene, document = projection.scene, frame.document
    if not scene.breaks:
        return
    # The pips are those of the animation's goal, so that the words and bounds never change.
    whole = count_pips(document.puzzle, frame.goal or document.arrangement)
    pips = {band.z: sum(sum(each.shown) for each in dice) for band, dice in whole.layers()}
    for level in scene.breaks:
        low, high = scene.edges[level : level + 2]
        if level < scene.shown and (to_come or scene.is_reached(level)):
            middle = projection.floor(level) + BREAK_HEIGHT / 2
            at = projection.point(*break_corners(projection, level)[-1], middle) + QPointF(16, -9)
            yield Caption(at, f"{high - low:,}", 15, draw.LEFT, strong=True)
            each = (
                f", {counted(pips[low], 'pip')} each" if frame.show.values and low in pips else ""
            )
            yield Caption(
                at + QPointF(0, frame.show.sized(19)), f"more layers{each}", 14, draw.LEFT
            )


def _labels(projection: Projection, grow: float) -> Iterator[Caption]:
    """Labels for columns and rows on the table's near edges, and for layers at its left corner."""
    west, south, east, north, _ = projection.extent
    near_y = projection.rim[1] if projection.camera.out[1] <= 1e-6 else projection.rim[3]
    near_x = projection.rim[2] if projection.camera.out[0] > 1e-6 else projection.rim[0]
    columns, rows = range(west + 1, east - 1), range(south + 1, north - 1)
    yield from _edge(projection, "column", columns, grow, lambda x: projection.point(x, near_y))
    yield from _edge(projection, "row", rows, grow, lambda y: projection.point(near_x, y))
    every = math.ceil(_LABEL_ROOM * grow / (projection.size * projection.step))
    if projection.camera.up[2] > 0.4:
        corners = [(x, y) for x in (west + 1, east - 1) for y in (south + 1, north - 1)]
        left = min(corners, key=lambda corner: projection.point(*corner).x())
        for level in range(0, projection.scene.shown, every):
            if level not in projection.scene.breaks:
                at = projection.point(*left, projection.floor(level) + 0.5) - QPointF(10, 0)
                words = f"{projection.scene.edges[level] + 1:,}" if level else "layer 1"
                yield Caption(at, words, 14, draw.RIGHT)


def _edge(
    projection: Projection,
    name: str,
    squares: range,
    grow: float,
    point: Callable[[float], QPointF],
) -> Iterator[Caption]:
    """Numbers outside one edge of the table, and beyond them what they count."""
    square = QLineF(point(0), point(1))
    if square.length() * len(squares) < _LABEL_ROOM:  # The edge is seen end on.
        return
    middle = point((squares.start + squares.stop) / 2)
    west, south, east, north = projection.rim
    out = QPointF(square.dy(), -square.dx()) / square.length()
    if (
        QPointF.dotProduct(out, middle - projection.point((west + east) / 2, (south + north) / 2))
        < 0
    ):
        out = -out
    for each in squares[:: math.ceil(_LABEL_ROOM * grow / square.length())]:
        yield Caption(point(each + 0.5) + out * 12 * grow, str(each + 1))
    yield Caption(middle + out * 28 * grow, name, 14, (1 - out.x()) / 2)
