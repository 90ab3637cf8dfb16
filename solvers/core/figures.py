"""How an author wants a puzzle drawn. It is saved, so that a figure can be made again."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args, get_type_hints

from msgspec import Meta

from solvers.core.values import Value

MAX_KEY = 1000  # characters


class Viewpoint(Value, frozen=True):
    """The view of a puzzle in three dimensions. Angles are in degrees."""

    yaw: Annotated[float, Meta(ge=0, le=360)]
    pitch: Annotated[float, Meta(ge=-90, le=90)]
    display: Literal["solid", "exploded", "flat"] = "solid"


@dataclass(frozen=True)
class FigurePart:
    """Marks a field of `FigureChoices` as the switch for one part of a figure."""

    label: str
    in_every_family: bool = False  # The others show for a family whose view names them.
    in_a_file: bool = False  # The copy for readers heeds it too.


class FigureChoices(Value, frozen=True, kw_only=True):
    """The author's choices for a figure. A switch that is None follows the style and puzzle."""

    style: Literal["figure", "screen"] = "figure"
    theme: Literal["light", "dark", "print"] = "light"
    transparent: bool = False
    typeface: Annotated[str, Meta(max_length=200)] = ""
    title: Annotated[bool, FigurePart("Title and credit", in_every_family=True, in_a_file=True)] = (
        True
    )
    statement: Annotated[
        bool | None, FigurePart("Statement", in_every_family=True, in_a_file=True)
    ] = None
    rules: Annotated[bool | None, FigurePart("List of rules", in_every_family=True)] = None
    result: Annotated[bool, FigurePart("Caption", in_every_family=True)] = True
    labels: Annotated[bool | None, FigurePart("Row numbers", in_every_family=True)] = None
    tray: Annotated[bool | None, FigurePart("Loose pieces", in_every_family=True)] = None
    regions: Annotated[bool | None, FigurePart("Regions")] = None
    tags: Annotated[bool | None, FigurePart("Tags")] = None
    walls: Annotated[bool, FigurePart("Walls")] = True
    joins: Annotated[bool, FigurePart("Joins")] = True
    values: Annotated[bool, FigurePart("Values", in_every_family=True)] = True
    verdicts: Annotated[bool | None, FigurePart("Verdicts")] = None
    outline: Annotated[bool | None, FigurePart("Answer's outline")] = None
    highlights: Annotated[bool, FigurePart("Highlights", in_every_family=True)] = True
    goal: Annotated[bool | None, FigurePart("Goal picture", in_a_file=True)] = None
    working: Annotated[bool, FigurePart("Each die's sum")] = False
    nets: Annotated[bool, FigurePart("With its net")] = True
    chart: Annotated[bool | None, FigurePart("Chart of digits")] = None
    annotations: Annotated[
        bool, FigurePart("Annotations", in_every_family=True, in_a_file=True)
    ] = True
    viewpoint: Viewpoint | None = None


# The dialog, the command line and the painters' `Show` all take the switches from here.
PARTS: dict[str, FigurePart] = {
    name: part
    for name, hint in get_type_hints(FigureChoices, include_extras=True).items()
    for part in get_args(hint)
    if isinstance(part, FigurePart)
}
