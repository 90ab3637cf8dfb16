"""The dice of a frame as blocks on levels: a level is a layer, or the break in a tall tower."""

import math
from bisect import bisect_right
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from solvers.dice.model import (
    BOTTOM,
    REACH,
    Dice,
    DiceMarks,
    DicePuzzle,
    Die,
    Lie,
    Piece,
    Shape,
    Spot,
    beside,
    dice_in,
)
from solvers.dice.pip_count import band_edges, bands_of
from workbench.dice.painting.camera import DiceScreen, Extent
from workbench.painting.frame import Frame

DiceFrame: TypeAlias = Frame[DicePuzzle, Piece, DiceMarks]


class Block(NamedTuple):
    spot: Spot
    level: int
    lie: Lie | None  # None for a place of the given shape that has no die yet
    pinned: bool
    hidden: frozenset[int]  # the faces that touch a die or the table
    bare: frozenset[int]  # the faces that no drawn block covers


def ends_of(die: Die) -> tuple[Spot, Spot]:
    """The spots of the lowest and the highest of the like dice that a repeated die stands for."""
    x, y, z = die.at
    return die.at, (x, y, z + die.repeat - 1)


class DiceScene:
    def __init__(
        self, puzzle: DicePuzzle, arrangement: Dice, goal: Dice, lifted: int, tight: bool
    ) -> None:
        self.puzzle = puzzle
        dice = puzzle.pinned + arrangement
        self._every = every = dice + goal + tuple(Die(spot, 1, 2) for spot in puzzle.spots)
        self.edges = band_edges(every)
        self.levels = len(self.edges) - 1
        self.shown = self.levels - min(lifted, max(0, self.levels - 1))
        self.breaks = [i for i, (low, high) in enumerate(pairwise(self.edges)) if high - low > 1]
        self.ends = [spot for die in every for spot in set(ends_of(die))]
        self.extent = _extent(puzzle, self.ends, self.levels, tight and bool(every))
        turns: dict[Spot, Lie | None] = {(x, y, self.level(z)): None for x, y, z in puzzle.spots}
        for die in dice:
            turns |= {(*die.at[:2], level): die.lie for level in bands_of(die, self.edges)}
        self._turns = turns
        skipped, pins = set(self.breaks), {die.at for die in puzzle.pinned}
        drawn = {at: t for at, t in turns.items() if at[2] < self.shown and at[2] not in skipped}
        self.blocks = [self._block(at, drawn, pins) for at in drawn]
        self.outer = [block for block in self.blocks if block.bare]

    def level(self, z: int) -> int:
        """The level of any height, even one above the dice or below the table."""
        if z < 0 or z >= self.edges[-1]:
            return z if z < 0 else self.levels + z - self.edges[-1]
        return bisect_right(self.edges, z) - 1

    def height_of(self, level: int) -> int:
        """The lowest z of a level."""
        return self.edges[level] if level < self.levels else self.edges[-1] + level - self.levels

    def columns(self, level: int) -> list[tuple[int, int]]:
        """The columns of dice that reach a level by the end of the animation."""
        return [die.at[:2] for die in self._every if level in bands_of(die, self.edges)]

    def is_reached(self, level: int) -> bool:
        return any(each == level for _, _, each in self._turns)

    def _block(self, at: Spot, drawn: dict[Spot, Lie | None], pins: set[Spot]) -> Block:
        turn, spot = drawn[at], (at[0], at[1], self.edges[at[2]])
        on_table = self.puzzle.table and spot[2] == 0
        hidden, bare = [], []
        for face in range(6):
            other = beside(at, face)
            if face == BOTTOM and on_table:
                hidden.append(face)
                if self.puzzle.shape is Shape.GIVEN:  # Only a given shape is seen from beneath.
                    bare.append(face)
                continue
            if self._turns.get(other) if self.puzzle.may_be_empty else other in self._turns:
                hidden.append(face)
            # An empty place is glass: a die can be seen through it.
            if other not in drawn or (turn is not None and drawn[other] is None):
                bare.append(face)
        return Block(spot, at[2], turn, spot in pins, frozenset(hidden), frozenset(bare))


def _extent(puzzle: DicePuzzle, spots: list[Spot], levels: int, tight: bool) -> Extent:
    """The table to draw: the dice, a free square round them and unless `tight` a likely stack."""
    if tight:
        side, high = 0, 1
    elif puzzle.shape is Shape.TOWER:
        side, high = 2, math.ceil(puzzle.size / 4) if puzzle.size <= 24 else 6
    elif puzzle.shape is Shape.FREE:
        side = min(13, max(2, round((2 * puzzle.size) ** (1 / 3))))
        high = math.ceil(side / 2)
    else:
        side, high = 0 if spots else 3, 2
    xs, ys = [spot[0] for spot in spots], [spot[1] for spot in spots]
    if side and all(-1 <= each <= side for each in xs + ys):
        xs, ys = [0, side - 1, *xs], [0, side - 1, *ys]
    if puzzle.values and not tight:
        xs.append(max(xs) + 1)  # A further view needs a gap before it.
    return Extent(
        max(-REACH, min(xs) - 1),
        max(-REACH, min(ys) - 1),
        min(REACH, max(xs) + 1) + 1,
        min(REACH, max(ys) + 1) + 1,
        max(high, levels),
    )


_scene = lru_cache(maxsize=4)(DiceScene)


def scene_of(frame: DiceFrame) -> DiceScene:
    document = frame.document
    goal = dice_in(frame.goal or (flight.placement for flight in frame.flights))
    lifted = frame.screen_as(DiceScreen).lifted
    puzzle, dice = document.puzzle, dice_in(document.arrangement)
    if frame.show.cropped and puzzle.may_be_empty and (dice or puzzle.pinned):
        puzzle = replace(puzzle, spots=tuple(die.at for die in puzzle.pinned + dice))
    return _scene(puzzle, dice, goal, lifted, frame.show.figure)
