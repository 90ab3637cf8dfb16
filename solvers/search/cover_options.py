"""How a family tells the sweep what can be laid where."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple

from solvers.core.document import Cell, Placement
from solvers.rules.groups import Site


class NoSweep(Exception):
    """A rule has no running tally, or the states would take too much memory."""


class Blank(NamedTuple):
    """A cell that stays empty. The sweep lays it like a piece, and leaves it out of its layouts."""

    cell: Cell


class CoverPlace(NamedTuple, Generic[Placement]):
    """Cells that one piece can cover. The last three fields have an item for each option there."""

    cells: tuple[Cell, ...]
    sites: tuple[Site, ...]
    placements: Sequence[Placement]
    pieces: Sequence[Hashable]
    shown: Sequence[tuple[int, ...]]  # the values on the sites


@dataclass(frozen=True)
class CoverOptions(Generic[Placement]):
    """The ways to cover every cell exactly once. A pinned piece is the one option on its cells."""

    cells: Sequence[Cell]
    places: Sequence[CoverPlace[Placement]]
    stock: Mapping[Hashable, int]
    needed: Set[Hashable]  # the pieces of which every copy must be laid
    # The places that a piece count looks at, by number, and how many each option adds to it.
    counted: Callable[[Hashable], Iterable[tuple[int, tuple[int, ...]]]]
    renaming: "Renaming[Placement] | None" = None

    def copies(self, piece: Hashable) -> tuple[int, int]:
        """The fewest and the most copies of a piece that a layout can have."""
        most = self.stock[piece]
        return (most if piece in self.needed else 0), most


def with_blanks(
    options: CoverOptions[Placement], sites: Mapping[Cell, tuple[Site, ...]], most: int
) -> CoverOptions[Placement]:
    """The options in which up to `most` of these cells stay empty. Their sites then show 0."""
    blanks: list[CoverPlace[Any]] = [
        CoverPlace((cell,), own, [Blank(cell)], [Blank], [(0,) * len(own)])
        for cell, own in sites.items()
        if most > 0
    ]
    stock = {**options.stock, Blank: most} if blanks else options.stock
    return replace(options, places=[*options.places, *blanks], stock=stock, renaming=None)


class Renaming(NamedTuple, Generic[Placement]):
    """Values that every layout shows, and that can change places without breaking any rule."""

    values: Sequence[int]
    rename: Callable[[Placement, Mapping[int, int]], Placement]
