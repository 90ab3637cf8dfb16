"""Which faces a reader can read in a picture of a solid shape."""

import math
from collections.abc import Collection
from functools import lru_cache
from itertools import product

from solvers.core.figures import Viewpoint
from solvers.dice.model import NORMALS, Spot, site_of
from solvers.rules.groups import Site

USUAL_VIEW = Viewpoint(35.0, 28.0)

_PIP_REACH = 0.36  # of a side, from the middle of a face
_LEAST_FACING = 0.25  # A face that is turned further away is too narrow to read.
_Vector = tuple[float, float, float]


def readable(spots: Collection[Spot], view: Viewpoint = USUAL_VIEW) -> list[Site]:
    """The faces of which no die hides any place for a pip."""
    yaw, pitch = math.radians(view.yaw), math.radians(view.pitch)
    out = (math.sin(yaw) * math.cos(pitch), -math.cos(yaw) * math.cos(pitch), math.sin(pitch))
    facing = [
        face
        for face, normal in enumerate(NORMALS)
        if sum(n * way for n, way in zip(normal, out, strict=True)) >= _LEAST_FACING
    ]
    return [
        site_of((x, y, z), face)
        for (x, y, z), face in product(sorted(spots), facing)
        if not any(_hides((at[0] - x, at[1] - y, at[2] - z), face, out) for at in spots)
    ]


@lru_cache(maxsize=20_000)
def _hides(other: Spot, face: int, out: _Vector) -> bool:
    """Whether a die at `other` is between the viewer and a pip on this face of a die at 0, 0, 0."""
    places = ([0.501 * n] if n else [-_PIP_REACH, 0, _PIP_REACH] for n in NORMALS[face])
    for point in product(*places):
        # Along each axis, the line of sight is level with the other die for a stretch.
        enters, leaves = 0.0, math.inf
        for start, way, middle in zip(point, out, other, strict=True):
            along, half = (middle - start) / (way or 1e-9), 0.5 / abs(way or 1e-9)
            enters, leaves = max(enters, along - half), min(leaves, along + half)
        if enters < leaves:
            return True
    return False
