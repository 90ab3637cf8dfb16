"""What a desk says over its canvas, and what it asks to have typed there."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Any

from PySide6.QtCore import QPointF

from solvers.core.document import Cell
from solvers.core.results import Step


class Tone(Enum):
    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"


@dataclass(frozen=True)
class Notice:
    text: str
    tone: Tone = Tone.PLAIN
    offer: tuple[str, Callable[[], object]] | None = None  # a button's text and what it does
    fleeting: bool = False
    lit: tuple[Cell, ...] = ()
    offered: tuple[Any, ...] = ()  # placements
    step: Step[Any] | None = None  # the step of a hint that it tells, which is drawn with it
    back: Callable[[], object] | None = None  # It returns to the step that was told before.


@dataclass(frozen=True)
class Prompt:
    """A few characters to be typed on the board itself."""

    at: QPointF  # in the scene
    name: str
    help: str
    text: str
    take: Callable[[str], object]  # raises `PuzzleError` for what it cannot read
    begun: bool = False  # whether `text` is the first key, and not what is to be replaced
