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
class Part:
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
    title: Annotated[bool, Part("Title and credit", in_every_family=True, in_a_file=True)] = True
    statement: Annotated[bool | None, Part("Statement", in_every_family=True, in_a_file=True)] = (
        None
    )
    rules: Annotated[bool | None, Part("List of rules", in_every_family=True)] = None
    result: Annotated[bool, Part("Caption", in_every_family=True)] = True
    labels: Annotated[bool, Part("Row numbers", in_every_family=True)] = False
    tray: Annotated[bool | None, Part("Loose pieces", in_every_family=True)] = None
    regions: Annotated[bool | None, Part("Regions")] = None
    tags: Annotated[bool | None, Part("Tags")] = None
    walls: Annotated[bool, Part("Walls")] = True
    joins: Annotated[bool, Part("Joins")] = True
    values: Annotated[bool, Part("Values", in_every_family=True)] = True
    verdicts: Annotated[bool | None, Part("Verdicts")] = None
    outline: Annotated[bool | None, Part("Answer's outline")] = None
    highlights: Annotated[bool, Part("Highlights", in_every_family=True)] = True
    goal: Annotated[bool | None, Part("Goal picture", in_a_file=True)] = None
    working: Annotated[bool, Part("Each die's sum and net")] = False
    annotations: Annotated[bool, Part("Annotations", in_every_family=True, in_a_file=True)] = True
    viewpoint: Viewpoint | None = None


# The dialog, the command line and the painters' `Show` all take the switches from here.
PARTS: dict[str, Part] = {
    name: part
    for name, hint in get_type_hints(FigureChoices, include_extras=True).items()
    for part in get_args(hint)
    if isinstance(part, Part)
}
