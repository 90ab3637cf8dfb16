"""How an author wants a puzzle drawn. It is saved, so that a figure can be made again."""

from typing import Annotated, Literal

from msgspec import Meta

from solvers.core.values import Value

MAX_KEY = 1000  # characters


class Viewpoint(Value, frozen=True):
    """For a puzzle in three dimensions; angles are in degrees."""

    yaw: Annotated[float, Meta(ge=0, le=360)]
    pitch: Annotated[float, Meta(ge=-90, le=90)]
    display: Literal["solid", "exploded", "flat"] = "solid"


class FigureChoices(Value, frozen=True, kw_only=True):
    """A switch that is None is on or off as suits the style and the puzzle."""

    style: Literal["figure", "screen"] = "figure"
    theme: Literal["light", "dark", "print"] = "light"
    transparent: bool = False
    typeface: Annotated[str, Meta(max_length=200)] = ""
    title: bool = True
    statement: bool | None = None
    rules: bool | None = None
    result: bool = True
    labels: bool = False
    tray: bool | None = None
    regions: bool | None = None
    tags: bool | None = None
    walls: bool = True
    joins: bool = True
    values: bool = True
    verdicts: bool | None = None
    outline: bool | None = None
    highlights: bool = True
    goal: bool | None = None
    working: bool = False
    annotations: bool = True
    viewpoint: Viewpoint | None = None
