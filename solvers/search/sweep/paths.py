"""A finished sweep: layers of states, in which every path is one layout."""

from collections.abc import Container, Sequence
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeAlias, TypeGuard

import numpy as np
from numpy.typing import NDArray

from solvers.core.control import Control
from solvers.core.document import Placement
from solvers.search.cover_options import Blank

Array: TypeAlias = NDArray[Any]

_SAFE = 2**62  # beyond it, counts are Python's own integers


class CellSteps(NamedTuple, Generic[Placement]):
    """The steps taken at one cell, in the order of their sources."""

    source: Array
    move: Array
    target: Array
    targets: int
    placements: Sequence[Placement | None]  # of each move; None where the cell was covered


class Paths(Generic[Placement]):
    def __init__(
        self,
        layers: Sequence[CellSteps[Placement]],
        ends: Sequence[tuple[int, ...]],
        control: Control,
    ) -> None:
        """`ends` has the values that were kept for each last state."""
        self.layers, self._ends = layers, ends
        self.keep(range(len(ends)), control)

    def keep(self, ends: Sequence[int], control: Control) -> None:
        """Keeps only the paths to the ends with these indices, dropping steps that lead nowhere."""
        chosen = np.zeros(len(self._ends), bool)
        chosen[list(ends)] = True
        self._ends = [self._ends[end] for end in np.flatnonzero(chosen).tolist()]
        ways = np.ones(len(self._ends), np.int64)
        layers: list[CellSteps[Placement]] = []
        self._through: list[Array] = []  # the paths that go on from each step, added up
        for index, layer in reversed(list(enumerate(self.layers))):
            control.check()
            useful = np.flatnonzero(chosen[layer.target])
            target = (chosen.cumsum(dtype=np.int32) - 1)[layer.target[useful]]
            source = layer.source[useful]
            chosen = np.zeros(self.layers[index - 1].targets if index else 1, bool)
            chosen[source] = True
            source = (chosen.cumsum(dtype=np.int32) - 1)[source]
            layers.append(
                CellSteps(source, layer.move[useful], target, len(ways), layer.placements)
            )
            if ways.dtype != object and int(ways.max(initial=0)) * len(target) >= _SAFE:
                ways = ways.astype(object)
            self._through.append(np.concatenate([np.zeros(1, ways.dtype), ways[target].cumsum()]))
            starts = source.searchsorted(np.arange(np.count_nonzero(chosen) + 1, dtype=np.int32))
            ways = np.diff(self._through[-1][starts])
        self.layers, self.count = layers[::-1], int(ways.sum())
        self._through.reverse()

    def without(self, placements: Container[Placement], control: Control) -> "Paths[Placement]":
        """The paths that have none of these. Some of its steps may be out of reach."""
        layers = []
        for layer in self.layers:
            allowed = [each is None or each not in placements for each in layer.placements]
            kept = np.array(allowed)[layer.move]
            steps = (layer.source[kept], layer.move[kept], layer.target[kept])
            layers.append(CellSteps(*steps, layer.targets, layer.placements))
        return Paths(layers, self._ends, control)

    @property
    def ends(self) -> Sequence[tuple[int, ...]]:
        return self._ends

    def moves(self, first: int, stop: int) -> Array:
        """The moves of layouts `first` up to `stop`, numbered from 0, with a row for each layer."""
        numbers = range(first, min(stop, self.count))
        left = np.array(numbers, np.int64 if self.count < _SAFE else object)
        state = np.zeros(len(left), np.int32)
        moves = []
        for layer, through in zip(self.layers, self._through, strict=True):
            place = through[layer.source.searchsorted(state)] + left.astype(through.dtype)
            step = through.searchsorted(place, "right") - 1
            left, state = place - through[step], layer.target[step]
            moves.append(layer.move[step])
        return np.array(moves)

    def layouts(self, first: int, stop: int) -> list[list[Placement]]:
        return self._placements(self.moves(first, stop))

    def has(self, moves: Array) -> Array:
        """Whether each column of moves is a path."""
        state, found = np.zeros(moves.shape[1], np.int64), np.ones(moves.shape[1], bool)
        for layer, keys, row in zip(self.layers, self._keys, moves, strict=True):
            wanted = state * len(layer.placements) + row
            step = np.minimum(keys.searchsorted(wanted), len(keys) - 1)
            found &= keys[step] == wanted
            state = layer.target[step].astype(np.int64)
        return found

    def ways_to_ends(self, control: Control) -> list[int]:
        ways = np.ones(1, np.int64 if self.count < _SAFE else object)
        for layer in self.layers:
            control.check()
            ways, before = np.zeros(layer.targets, ways.dtype), ways
            np.add.at(ways, layer.target, before[layer.source])
        return [int(each) for each in ways]

    def one_to_each(self, ends: int) -> list[list[Placement]]:
        """One layout that leads to each of the first `ends` ends."""
        state, moves = np.arange(ends), []
        for layer in reversed(self.layers):
            arriving = np.zeros(layer.targets, np.int32)
            arriving[layer.target] = np.arange(len(layer.target))
            step = arriving[state]
            state = layer.source[step]
            moves.append(layer.move[step])
        return self._placements(np.array(moves[::-1]))

    @property
    def used(self) -> frozenset[Placement]:
        """The placements of all the layouts together."""
        return frozenset(each for taken in self._taken for each in taken if _is_piece(each))

    @property
    def common(self) -> frozenset[Placement]:
        only = (taken[0] for taken in self._taken if len(taken) == 1)
        return frozenset(each for each in only if _is_piece(each))

    @cached_property
    def _taken(self) -> list[list[Placement | None]]:
        return [
            [layer.placements[move] for move in np.bincount(layer.move).nonzero()[0].tolist()]
            for layer in self.layers
        ]

    @cached_property
    def _keys(self) -> list[Array]:
        """For each layer, a key for each step from its source and move, in rising order."""
        return [
            each.source.astype(np.int64) * len(each.placements) + each.move for each in self.layers
        ]

    def _placements(self, moves: Array) -> list[list[Placement]]:
        options = [layer.placements for layer in self.layers]
        paths = (
            [of[move] for of, move in zip(options, path, strict=True)] for path in moves.T.tolist()
        )
        return [[each for each in path if _is_piece(each)] for path in paths]


def _is_piece(option: Placement | None) -> TypeGuard[Placement]:
    return option is not None and type(option) is not Blank
