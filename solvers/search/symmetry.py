"""Turns and mirror images. Two solutions are alike if a symmetry carries one onto the other."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic

from solvers.core.document import Cell, Placement
from solvers.search.cover_options import Blank


@dataclass(frozen=True, eq=False)
class Symmetry(Generic[Placement]):
    """A symmetry other than the identity. With the identity, a board's symmetries are a group."""

    cells: Mapping[Cell, Cell]
    carry: Callable[[Placement], Placement]

    def carry_option(self, option: Any) -> Any:
        """The image of a placement or of a `Blank`."""
        return Blank(self.cells[option.cell]) if isinstance(option, Blank) else self.carry(option)


class Classes(Generic[Placement]):
    """Gives alike layouts one key."""

    def __init__(
        self,
        symmetries: Sequence[Symmetry[Placement]],
        pins: tuple[Placement, ...],
        standard: Callable[[Placement], Placement] | None = None,
    ) -> None:
        """`standard` gives one placement for all those that a puzzle does not tell apart."""
        self.symmetries, self._pins, self.standard = symmetries, pins, standard
        self._numbers: defaultdict[Placement, int] = defaultdict(count().__next__)
        self._images: dict[Placement, list[int]] = {}

    def key(self, layout: Iterable[Placement]) -> tuple[int, ...]:
        images = zip(*map(self._images_of, (*self._pins, *layout)), strict=True)
        return tuple(min(map(sorted, images), default=()))

    def _images_of(self, placement: Placement) -> list[int]:
        if (numbers := self._images.get(placement)) is None:
            images = [placement, *(each.carry(placement) for each in self.symmetries)]
            images = list(map(self.standard, images)) if self.standard else images
            numbers = self._images[placement] = [self._numbers[image] for image in images]
        return numbers
