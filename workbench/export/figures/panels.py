"""The pictures that a sheet or a key is made of, each with its words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from workbench.export.item import Subject
from workbench.export.options import Settings, Showing
from workbench.painting.frame import AnyFrame


class Panel(NamedTuple):
    subject: Subject
    frame: AnyFrame
    name: str  # among those of its puzzle: "solution 2"; empty for the only one
    error: PuzzleError | None = None  # why it has the unsolved puzzle in place of a solution

    def heading(self, title: str) -> str:
        return ": ".join(filter(None, (title, self.name))) if title else self.name.capitalize()


def panels_of(
    subject: Subject, shows: Sequence[Showing], settings: Settings, control: Control
) -> Iterator[Panel]:
    for show in shows:
        one, name = replace(settings, show=show), show if len(shows) > 1 else ""
        if show != "solution":
            yield Panel(subject, subject.frame(one, control), name)
            continue
        try:
            layouts = subject.layouts(settings.limit, control)
        except PuzzleError as error:
            yield Panel(subject, subject.frame(replace(one, show="puzzle"), control), name, error)
            continue
        for number, layout in enumerate(layouts, 1):
            numbered = f"solution {number}" if len(layouts) > 1 else name
            yield Panel(subject, subject.frame(one, control, layout), numbered)
