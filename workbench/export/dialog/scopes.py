"""Which puzzles an export takes, and whether they go apart or on one sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from solvers.core.words import counted
from workbench.export.item import ExportItem

# For each format, the words for puzzles that go apart (False) and on a sheet (True).
_FOR_ONE = {"pdf": {False: "{}, as a handout", True: "{}, as a figure"}}
_FOR_SEVERAL = {
    "pdf": {False: "{}, as a booklet", True: "{}, on one sheet"},
    "gif": {False: "{}, a file each"},
    "puzzle": {False: "{}, as a collection"},
    "html": {False: "{}, on one page"},
    "md": {False: "{}, in one file"},
}
_FOR_PICTURES = {True: "{}, on one sheet", False: "{}, a file each"}


class Scope(NamedTuple):
    every: bool
    sheet: bool


class Scopes:
    def __init__(
        self,
        items: Sequence[ExportItem],
        front: ExportItem,
        selected: Sequence[ExportItem] | None,
    ) -> None:
        """The items are the open tabs or, if `selected` is not None, the rows of a list."""
        self.of_list = selected is not None
        if selected is None:
            self._groups = {False: ("This puzzle", [front])}
            if items[1:]:
                self._groups[True] = (f"All {len(items):,} open puzzles", list(items))
        else:
            whole = f"All {len(items):,} puzzles" if items[1:] else "The one puzzle"
            self._groups = {True: (whole, list(items))}
            if selected:
                some = counted(len(selected), "selected puzzle").removeprefix("1 ")
                self._groups[False] = (f"The {some}", list(selected))
        # One row is selected by any click, so only several say what is wanted.
        self.every_at_first = selected is not None and len(selected) < 2

    def items(self, every: bool) -> Sequence[ExportItem]:
        return self._groups[every][1]

    def choices(self, suffix: str) -> dict[Scope, str]:
        found: dict[Scope, str] = {}
        for every, (name, items) in self._groups.items():
            several = _FOR_SEVERAL.get(suffix, _FOR_PICTURES)
            ways = several if items[1:] else _FOR_ONE.get(suffix, {False: "{}"})
            found |= {Scope(every, sheet): words.format(name) for sheet, words in ways.items()}
        return found
