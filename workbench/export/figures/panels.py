"""The pictures that a sheet or a key is made of, each with its words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions, Showing
from workbench.painting.frame import AnyFrame


class Panel(NamedTuple):
    item: ExportItem
    frame: AnyFrame
    name: str  # among those of its puzzle: "solution 2"; empty for the only one
    error: PuzzleError | None = None  # why it has the unsolved puzzle in place of a solution

    def heading(self, title: str) -> str:
        return ": ".join(filter(None, (title, self.name))) if title else self.name.capitalize()


def panels_of(
    item: ExportItem, shows: Sequence[Showing], options: ExportOptions, control: Control
) -> Iterator[Panel]:
    for show in shows:
        one, name = replace(options, show=show), show if len(shows) > 1 else ""
        if show != "solution":
            yield Panel(item, item.frame(one, control), name)
            continue
        try:
            layouts = item.layouts(options.limit, control)
        except PuzzleError as error:
            yield Panel(item, item.frame(replace(one, show="puzzle"), control), name, error)
            continue
        for number, layout in enumerate(layouts, 1):
            numbered = f"solution {number}" if len(layouts) > 1 else name
            yield Panel(item, item.frame(one, control, layout), numbered)
