"""A finished sweep's layouts by number: all of them, or the first of each class."""

from bisect import bisect_right
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from itertools import pairwise, permutations
from math import factorial

import numpy as np

from solvers.core.control import Control
from solvers.core.document import Placement
from solvers.core.results import Catalogue
from solvers.search.cover_options import Renaming
from solvers.search.findings import Layout
from solvers.search.problem import Problem
from solvers.search.sweep.paths import Array, Paths
from solvers.search.sweep.race import Contender
from solvers.search.symmetry import Classes

_STEPS_AT_ONCE = 100_000
_NEAR_STEPS = 40_000_000  # so many are looked through in a few seconds


class Swept(Catalogue[Placement]):
    def __init__(self, paths: Paths[Placement], problem: Problem[Placement]) -> None:
        self.paths, self.size, self._loose = paths, paths.count, problem.loose

    def at(self, number: int, control: Control) -> Layout[Placement]:
        return self._loose(self.paths.layouts(number, number + 1)[0])

    def every(self, control: Control) -> Iterator[Layout[Placement]]:
        first = 0
        while first < self.size:
            for layout in self.paths.layouts(first, first := first + min(first + 8, 256)):
                control.check()
                yield self._loose(layout)


class Renamed(Catalogue[Placement]):
    """Each of some layouts, under every order of the values that can be renamed."""

    def __init__(self, layouts: Swept[Placement], renaming: Renaming[Placement]) -> None:
        self._layouts, self._renaming = layouts, renaming
        self.size = layouts.size * factorial(len(renaming.values))

    def at(self, number: int, control: Control) -> Layout[Placement]:
        order, number = divmod(number, self._layouts.size)
        left, names = list(self._renaming.values), {}
        for value in self._renaming.values:
            order, place = divmod(order, len(left))
            names[value] = left.pop(place)
        return self._renamed(self._layouts.at(number, control), names)

    def every(self, control: Control) -> Iterator[Layout[Placement]]:
        values = self._renaming.values
        for layout in self._layouts.every(control):
            for order in permutations(values):
                control.check()
                yield self._renamed(layout, dict(zip(values, order, strict=True)))

    def closed(self, placements: Iterable[Placement]) -> frozenset[Placement]:
        """The placements, with all that renaming the values makes of them."""
        values, rename = self._renaming
        swaps = [{one: other, other: one} for one, other in pairwise(values)]
        found = new = frozenset(placements)
        while new := frozenset(rename(each, swap) for each in new for swap in swaps) - found:
            found |= new
        return found

    def _renamed(self, layout: Layout[Placement], names: dict[int, int]) -> Layout[Placement]:
        return tuple(self._renaming.rename(each, names) for each in layout)


class Leaders(Catalogue[Placement]):
    """The layouts that come before all their images. They are found by looking at each in turn."""

    def __init__(self, layouts: Swept[Placement], classes: Classes[Placement]) -> None:
        self._layouts, self._paths, self._classes = layouts, layouts.paths, classes
        self._batch = max(_STEPS_AT_ONCE // len(self._paths.layers), 1)
        self._before = [0]  # the leaders before each batch that has been looked at
        self.size = 0

    @property
    def near(self) -> int:
        images = len(self._classes.symmetries) + 1
        looked_at = _NEAR_STEPS // len(self._paths.layers) // images
        return self.size if self._paths.count <= looked_at else min(self.size, looked_at // images)

    def count(self) -> Contender[int]:
        effort = _STEPS_AT_ONCE * len(self._classes.symmetries) / 10
        batches = -(-self._paths.count // self._batch)
        while len(self._before) <= batches:
            yield effort, effort * min(batches - len(self._before), 10**12)
            self._look_further()
        return self._before[-1]

    def at(self, number: int, control: Control) -> Layout[Placement]:
        while self._before[-1] <= number:
            control.report("Passing over alike layouts", self._before[-1] / (number + 1))
            control.check()
            self._look_further()
        batch = bisect_right(self._before, number) - 1
        place = int(self._leaders(batch)[number - self._before[batch]])
        return self._layouts.at(batch * self._batch + place, control)

    def key(self, solution: Layout[Placement]) -> Hashable:
        return self._classes.key(solution)

    def _look_further(self) -> None:
        before = self._before[:]  # A job that was dropped may still be running this too.
        self._before[len(before) : len(before) + 1] = [
            before[-1] + len(self._leaders(len(before) - 1))
        ]

    def _leaders(self, batch: int) -> Array:
        first = batch * self._batch
        moves = self._paths.moves(first, first + self._batch)
        columns = np.arange(moves.shape[1])
        leads = np.ones(len(columns), bool)
        for images in self._images:
            carried = np.zeros((len(moves) + 2, len(columns)), np.int32)
            for row, (layers, to) in zip(moves, images, strict=True):
                carried[layers[row], columns] = to[row]
            # Layouts are numbered in the order of their moves.
            differing = (carried[:-2] != moves).argmax(axis=0), columns
            earlier = np.flatnonzero(
                (carried[differing] < moves[differing]) & (carried[-1] == 0) & leads
            )
            leads[earlier[self._paths.has(carried[:-2, earlier])]] = False
        return np.flatnonzero(leads)

    @cached_property
    def _images(self) -> list[list[Array]]:
        """The layer and move that each move is carried to. Two more layers stand for passing by,
        and for a placement that no layout has.
        """
        layers = self._paths.layers
        found = {
            placement: (index, move)
            for index, layer in enumerate(layers)
            for move, placement in enumerate(layer.placements)
        }
        passing, missing = (len(layers), 0), (len(layers) + 1, 1)
        return [
            [
                np.array(
                    [
                        passing if each is None else found.get(symmetry.carry_option(each), missing)
                        for each in layer.placements
                    ]
                ).T
                for layer in layers
            ]
            for symmetry in self._classes.symmetries
        ]
