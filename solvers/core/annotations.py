"""What an author adds to a picture. No solver or checker ever sees it."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta
from msgspec.structs import replace

from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.made_for import MadeFor
from solvers.core.values import Value

MAX_ANNOTATIONS = 500
MAX_TEXT = 200  # characters
MAX_PLACES = 1024  # in one ring or tint
REACH = 4 * MAX_BOARD_SIDE  # cells from the board's corner

AnnotationKind: TypeAlias = Literal["text", "line", "arrow", "ring", "tint"]
# What belongs to the board shows in both pictures, but a piece covers it.
Belongs: TypeAlias = Literal["both", "puzzle", "solution", "board"]
_Distance = Annotated[float, Meta(ge=-REACH, le=REACH)]


class Point(Value, frozen=True):
    """A position, in cells from the top left corner or, beyond a far edge, from that edge."""

    x: _Distance
    y: _Distance
    right: bool = False
    below: bool = False


_Side = Literal["top", "bottom", "south", "north", "east", "west"]
Face: TypeAlias = tuple[int, int, int, _Side]  # a die's spot, and the side
Place: TypeAlias = Point | Face


class Annotation(Value, frozen=True):
    kind: AnnotationKind
    at: tuple[Place, ...]  # a text's middle; the two ends of a line or arrow; or cells and faces
    text: str = ""
    belongs: Belongs = "both"
    made_for: MadeFor | None = None  # Only for a solution's; None means the current puzzle.


Annotations: TypeAlias = tuple[Annotation, ...]


def validate(annotations: Annotations) -> None:
    if len(annotations) > MAX_ANNOTATIONS:
        raise PuzzleError(f"A puzzle has at most {MAX_ANNOTATIONS} annotations.")
    for number, each in enumerate(annotations, 1):
        if fault := fault_of(each):
            raise PuzzleError(f"Annotation {number} cannot be drawn. {fault}")


def fault_of(annotation: Annotation) -> str | None:
    kind, places, text = annotation.kind, len(annotation.at), annotation.text
    if len(text) > MAX_TEXT:
        return f"A text has at most {MAX_TEXT} characters, and this has {len(text):,}."
    if (kind == "text") != bool(text.strip()):
        return "A text needs words, and no other kind has any."
    if kind == "text":
        return None if places == 1 else "A text has one place."
    if kind in ("line", "arrow"):
        return None if places == 2 else "A line or an arrow has two ends."
    return None if 0 < places <= MAX_PLACES else f"A {kind} has 1 to {MAX_PLACES:,} cells."


def shifted(annotations: Annotations, down: int, across: int) -> Annotations:
    """The annotations moved with the cells. Any outside the board keep their distance from it."""

    def along(distance: float, from_far_edge: bool, by: int) -> float:
        return distance if from_far_edge or distance <= 0 else min(distance + by, REACH)

    def moved(place: Place) -> Place:
        if not isinstance(place, Point):
            return place
        x, y = along(place.x, place.right, across), along(place.y, place.below, down)
        return replace(place, x=x, y=y)

    return tuple(replace(each, at=tuple(map(moved, each.at))) for each in annotations)
