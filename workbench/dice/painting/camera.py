"""How the dice are looked at. The projection is parallel."""

import math
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, NamedTuple, TypeAlias

from PySide6.QtCore import QPointF

from solvers.core.document import AnyDocument
from solvers.core.figures import Viewpoint
from solvers.dice.editing.moves import UPRIGHT
from solvers.dice.making.sight import USUAL_VIEW
from solvers.dice.model import Lie
from workbench.painting.frame import ScreenState

Vector: TypeAlias = tuple[float, float, float]

# The corner views are off the diagonals, where near and far edges would coincide.
PRESETS = {
    "South-West": (305.0, 28.0),
    "South-East": (35.0, 28.0),
    "North-East": (125.0, 28.0),
    "North-West": (215.0, 28.0),
    "Above": (0.0, 90.0),
    "Beneath": (35.0, -32.0),
}
LOWEST_PITCH = 4.0  # A tower or a heap is never seen from lower down.

_FIRST_DIE = Lie(UPRIGHT)


class Display(Enum):
    SOLID = "Solid"
    EXPLODED = "Exploded"
    FLAT = "Flat"


class Extent(NamedTuple):
    """The part of the table that is drawn, and the levels to leave room for."""

    west: int
    south: int
    east: int  # one past the last column
    north: int
    levels: int


@dataclass(frozen=True)
class DiceScreen(ScreenState):
    yaw: float = USUAL_VIEW.yaw  # degrees: 0 looks from the south, 90 from the east
    pitch: float = USUAL_VIEW.pitch
    display: Display = Display.SOLID
    lifted: int = 0  # layers taken off the top
    next_die: Lie = _FIRST_DIE  # the dice in the tray all lie as it does
    blank: bool = False  # places without a die are drawn as blank dice, even if no face is given
    solid: bool = False  # A figure has such blank dice too, but needs no view from below for them.
    region: int | None = None  # The faces of this region are numbered.
    extent: Extent | None = None  # held during a gesture, so that the table stays still
    # While a step has turned the view, this is the user's own: its yaw, pitch and display.
    home: tuple[float, float, Display] | None = None

    @classmethod
    def of(cls, document: AnyDocument) -> "DiceScreen":
        """The screen from which the document's figure was last made, or else the default one."""
        seen = document.figure and document.figure.viewpoint
        return cls(seen.yaw, seen.pitch, Display[seen.display.upper()]) if seen else cls()

    @property
    def at_home(self) -> "DiceScreen":
        yaw, pitch, display = self.home or (self.yaw, self.pitch, self.display)
        return replace(self, yaw=yaw, pitch=pitch, display=display, home=None)

    @property
    def viewpoint(self) -> Viewpoint | None:
        own = self.at_home
        display: Any = own.display.name.lower()
        seen = Viewpoint(own.yaw % 360, own.pitch, display)
        return None if seen == USUAL_VIEW else seen

    def exported(self, same_board: bool) -> "DiceScreen":
        own, lifted = (self, self.lifted) if same_board else (self.at_home, 0)
        return replace(own, extent=None, blank=False, region=None, lifted=lifted)


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


class OrbitCamera(NamedTuple):
    """The directions in the world that are right, up and out of the picture."""

    right: Vector
    up: Vector
    out: Vector

    @classmethod
    def at(cls, yaw: float, pitch: float) -> "OrbitCamera":
        sine, cosine = math.sin(math.radians(yaw)), math.cos(math.radians(yaw))
        rise, run = math.sin(math.radians(pitch)), math.cos(math.radians(pitch))
        return cls(
            (cosine, sine, 0),
            (-sine * rise, cosine * rise, run),
            (sine * run, -cosine * run, rise),
        )

    def project(self, vector: Vector, scale: float = 1.0) -> QPointF:
        return QPointF(dot(vector, self.right) * scale, -dot(vector, self.up) * scale)

    def sees(self, normal: Vector) -> bool:
        return dot(normal, self.out) > 1e-6

    def shade(self, normal: Vector) -> float:
        """How dark a face is, from 0 in full light. The lamp is over the viewer's left shoulder."""
        (x, y, _), (nx, ny, nz) = self.right, normal
        light = 0.8 * nz - 0.35 * (nx * x + ny * y) + 0.45 * (nx * y - ny * x)
        return min(0.42, max(0.0, 0.38 * (0.8 - light)))
