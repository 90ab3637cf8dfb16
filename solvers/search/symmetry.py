"""Turns and mirror images. Two solutions are alike if one of them carries one onto the other."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, product
from typing import Generic

from solvers.core.document import Cell, Placement


@dataclass(frozen=True, eq=False)
class Symmetry(Generic[Placement]):
    """One that changes something. With the one that does not, a board's symmetries are a group."""

    cells: Mapping[Cell, Cell]
    carry: Callable[[Placement], Placement]


class Classes(Generic[Placement]):
    """Gives alike layouts one key."""

    def __init__(
        self, symmetries: Sequence[Symmetry[Placement]], pins: tuple[Placement, ...]
    ) -> None:
        self.symmetries, self._pins = symmetries, pins
        self._numbers: defaultdict[Placement, int] = defaultdict(count().__next__)
        self._images: dict[Placement, list[int]] = {}

    def key(self, layout: Iterable[Placement]) -> tuple[int, ...]:
        images = zip(*map(self._images_of, (*self._pins, *layout)), strict=True)
        return tuple(min(map(sorted, images), default=()))

    def _images_of(self, placement: Placement) -> list[int]:
        if (numbers := self._images.get(placement)) is None:
            images = placement, *(each.carry(placement) for each in self.symmetries)
            numbers = self._images[placement] = [self._numbers[image] for image in images]
        return numbers


def flat_symmetries(cells: Collection[tuple[int, int]]) -> list[dict[Cell, tuple[int, int]]]:
    """Where each turn or mirror image of a flat board takes its cells, each such move once."""
    found: list[dict[Cell, tuple[int, int]]] = [{cell: cell for cell in cells}]
    top, left = (min((cell[axis] for cell in cells), default=0) for axis in (0, 1))
    for swap, down, across in product((False, True), (1, -1), (1, -1)):
        turned = [(cell[swap] * down, cell[not swap] * across) for cell in cells]
        first, leftmost = (min((cell[axis] for cell in turned), default=0) for axis in (0, 1))
        images = [(row - first + top, column - leftmost + left) for row, column in turned]
        move = dict[Cell, tuple[int, int]](zip(cells, images, strict=True))
        if all(image in move for image in images) and move not in found:
            found.append(move)
    return found[1:]
