"""What was read from a picture: the part that number grids and region puzzles share."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self

from solvers.board.geometry import corner_of
from solvers.core.cases import Case
from solvers.core.words import capital
from solvers.formats import reading
from solvers.rules.groups import Cell, cell_name
from workbench.pictures.geometry import Box, Lattice

REMOVE = "\N{DELETE}"  # Typed as a correction, this takes the spot away.
_SEVERAL = "The picture seems to have more than one puzzle. Crop it to the one that you want."


class Spot(NamedTuple):
    kind: Literal["cell", "tag", "domino"]
    key: Cell | str | int  # a cell, the name of a tag's region, or a place in the tray


class Item(NamedTuple):
    """A spot as it is shown over the picture."""

    spot: Spot
    box: Box
    text: str


class Doubt(NamedTuple):
    spot: Spot | None  # None if it is about the whole puzzle
    reason: str
    needs_keys: bool = False  # It cannot be taken to be right as it stands.


@dataclass(frozen=True)
class Transcript(ABC):
    lattice: Lattice
    unsure: Mapping[Spot, str]  # what was hard to read, and why
    checked: frozenset[Spot]  # what the user has corrected or confirmed
    impossible: bool = field(default=False, kw_only=True)  # A finished search has shown it.
    is_one_of_several: bool = field(default=False, kw_only=True)  # in its picture

    @property
    @abstractmethod
    def cells(self) -> Collection[Cell]:
        """The cells of the board, of which there is always one."""

    @property
    @abstractmethod
    def summary(self) -> str:
        """What was read, in a few words."""

    @abstractmethod
    def advice(self, spot: Spot) -> str:
        """The keys that correct this spot."""

    @abstractmethod
    def as_text(self) -> str:
        """The puzzle in a text format, or a `PuzzleError` that says what it still lacks."""

    @abstractmethod
    def _cell_text(self, cell: Cell) -> str: ...

    @abstractmethod
    def _with(self, spot: Spot, typed: str) -> Self | None: ...

    @abstractmethod
    def _misfits(self) -> Iterable[Doubt]:
        """The doubts that come from the puzzle as a whole, however clear each spot looked."""

    @cached_property
    def doubts(self) -> list[Doubt]:
        found = [*(Doubt(*each) for each in self.unsure.items()), *self._misfits()]
        whole = [each for each in found if each.spot is None]
        if self.is_one_of_several:
            whole.append(Doubt(None, _SEVERAL))
        if self.impossible:
            whole.append(Doubt(None, "As it is read it has no solution, so a part may be misread."))
        # A spot has one doubt: the one that needs keys, or else the first that is not settled.
        left = {each.spot: each for each in found[::-1] if each.spot not in self.checked}
        left |= {each.spot: each for each in found if each.needs_keys}
        return [*whole, *(left[item.spot] for item in self.items() if item.spot in left)]

    @cached_property
    def corner(self) -> Cell:
        """The board's first row and first column, in the lattice."""
        return corner_of(self.cells)

    def items(self) -> list[Item]:
        """Every spot that has something to show, in reading order. A hole in doubt is one."""
        holes = (spot.key for spot in self.unsure if isinstance(spot.key, tuple))
        return [
            Item(Spot("cell", cell), self.lattice.box(cell), self._cell_text(cell))
            for cell in sorted({*self.cells, *holes})
        ]

    def corrected(self, spot: Spot, typed: str) -> Self | None:
        """The transcript after these keys on this spot; None if they mean nothing there."""
        changed = self._with(spot, typed)
        return changed and replace(changed, impossible=False).confirmed(spot)

    def confirmed(self, spot: Spot) -> Self:
        return replace(self, checked=self.checked | {spot})

    def name(self, spot: Spot) -> str:
        if isinstance(spot.key, int):
            return f"domino {spot.key + 1}"
        if isinstance(spot.key, str):
            return f"the tag of region {spot.key}"
        row, column = spot.key[0] - self.corner[0], spot.key[1] - self.corner[1]
        return cell_name((row, column)) if min(row, column) >= 0 else "a place beside the board"

    def sentence(self, doubt: Doubt) -> str:
        return f"{capital(self.name(doubt.spot))}: {doubt.reason}" if doubt.spot else doubt.reason

    def spot_at(self, x: float, y: float) -> Spot:
        """A tag or a domino if one is there, and else the cell, on the board or off it."""
        hit = (item.spot for item in self.items() if item.box.holds(x, y))
        cell = Spot("cell", self.lattice.cell_at(x, y))
        return next((spot for spot in hit if spot.kind != "cell"), cell)

    def box(self, spot: Spot) -> Box | None:
        if isinstance(spot.key, tuple):
            return self.lattice.box(spot.key)
        return next((item.box for item in self.items() if item.spot == spot), None)

    def case(self) -> Case:
        (case,) = reading.read_cases(self.as_text(), "dominoes")
        return replace(case, read_as=f"{case.read_as}, from a picture")
