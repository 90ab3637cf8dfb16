"""Drawing and encoding that can be stopped, though no family's painter knows of a `Control`."""

import io
from collections.abc import Callable
from typing import Any

from PySide6.QtGui import QPaintDevice, QPainter

from solvers.core.control import Control


class StoppablePainter(QPainter):
    """A painter that raises `Stopped` at its next mark once its control is stopped."""

    def __init__(self, device: QPaintDevice, control: Control) -> None:
        super().__init__(device)
        self.control = control


def _checked(mark: Callable[..., None]) -> Callable[..., None]:
    def checked(painter: StoppablePainter, *arguments: Any) -> None:
        painter.control.check()
        mark(painter, *arguments)

    return checked


for _name in dir(QPainter):
    if _name.startswith(("draw", "fill", "stroke")):
        setattr(StoppablePainter, _name, _checked(getattr(QPainter, _name)))


class StoppableBuffer(io.BytesIO):
    def __init__(self, control: Control) -> None:
        super().__init__()
        self._control = control

    def write(self, data: Any, /) -> int:
        self._control.check()
        return super().write(data)
