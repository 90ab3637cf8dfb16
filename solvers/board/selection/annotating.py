"""The annotations that lie on a part, and where they go with it."""

import math
from itertools import product

from msgspec.structs import replace

from solvers.board.model import FlatPuzzle
from solvers.board.motion import Motion
from solvers.board.selection.part import Part
from solvers.core.annotations import REACH, Annotation, Place, Point


def lies_on(annotation: Annotation, part: Part) -> bool:
    """Whether the annotation goes with the part. A whole board takes those beside it too."""
    return part.is_whole or all(any(_touched(place, part)) for place in annotation.at)


def followed(annotation: Annotation, part: Part, motion: Motion, new: FlatPuzzle) -> Annotation:
    """The annotation once the part has landed on `new`. An arrow from elsewhere moves its tip."""
    whole = lies_on(annotation, part)

    def moved(place: Place) -> Place:
        is_tip = annotation.kind in ("line", "arrow") and all(_touched(place, part))
        if not (isinstance(place, Point) and (whole or is_tip)):
            return place
        y, x = motion.of_point(*_from_corner(place, part.document.puzzle))
        right, below = x >= new.columns, y >= new.rows
        x, y = x - new.columns if right else x, y - new.rows if below else y
        return Point(max(-REACH, min(x, REACH)), max(-REACH, min(y, REACH)), right, below)

    return replace(annotation, at=tuple(map(moved, annotation.at)))


def _from_corner(point: Point, puzzle: FlatPuzzle) -> tuple[float, float]:
    """How far down and across a point is from the board's top left corner."""
    y = point.y + puzzle.rows if point.below else point.y
    return y, point.x + puzzle.columns if point.right else point.x


def _touched(place: Place, part: Part) -> list[bool]:
    """Whether each cell that the point is in, or on the edge of, belongs to the part."""
    if not isinstance(place, Point):
        return [False]
    spans = (
        {math.floor(at), math.ceil(at) - 1} for at in _from_corner(place, part.document.puzzle)
    )
    return [cell in part.places for cell in product(*spans)]
