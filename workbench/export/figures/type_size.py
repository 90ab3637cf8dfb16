"""Measures the smallest type in a picture, so that it is never printed too small to read."""

import math
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPicture

from solvers.core.control import Control
from workbench.export.figures.drawing import Paint
from workbench.painting import draw


class _Ruler(QPainter):
    """A painter that draws nothing, and notes the size of each text."""

    def __init__(self, device: QPicture, control: Control) -> None:
        super().__init__(device)
        self.smallest, self.control = math.inf, control

    def drawText(self, start: object, words: str) -> None:  # type: ignore[override]
        if words.strip():
            scale = math.sqrt(abs(self.worldTransform().determinant()))
            self.smallest = min(self.smallest, self.font().pixelSize() * scale)


def _skip(ruler: _Ruler, *arguments: Any) -> None:
    ruler.control.check()


for _name in dir(QPainter):
    if _name.startswith(("draw", "fill", "stroke")) and _name != "drawText":
        setattr(_Ruler, _name, _skip)


def smallest_type(paint: Paint, rect: QRectF, control: Control) -> float:
    """The size of the smallest text that `paint` writes in `rect`; infinite if there is none."""
    device = QPicture()  # It is a vector device, on which painters leave out no detail.
    ruler = _Ruler(device, control)
    with ruler:
        whole = draw.grown(rect, draw.CELL).toAlignedRect()
        ruler.setWindow(whole)
        ruler.setViewport(whole)
        paint(ruler)
    return ruler.smallest
