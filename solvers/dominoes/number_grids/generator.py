"""Makes number grids of an exact grade, by repairing a random layout where reasoning sticks.

Reasoning is sound, so a grid that it finishes is unique, and no search is needed.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from random import Random

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.core.grades import Grade
from solvers.core.words import counted
from solvers.dominoes.model import Puzzle
from solvers.dominoes.number_grids.convert import puzzle_of
from solvers.dominoes.number_grids.grid import Grid, Slot, cells_of_set
from solvers.dominoes.number_grids.reasoning.grades import reason
from solvers.dominoes.number_grids.reasoning.position import MOST_AREA, GridPosition
from solvers.dominoes.number_grids.tiling import random_tiling
from solvers.dominoes.pieces import Domino, DoubleSet
from solvers.rules.groups import Cell

LOWEST_SET, HIGHEST_SET = 1, 20

_MOST_TRIES = 3000  # a count and not a time, so that a seed gives the same result on any machine
_PATIENCE = 150  # repairs without progress before starting afresh
_KNOT = 150  # open slots at the hardest point: room for a hard step, and quick to try again


@dataclass(frozen=True)
class _Layout:
    slots: list[Slot]
    pips: dict[Cell, int]


@dataclass(frozen=True)
class _Trial:
    layout: _Layout
    easier: int  # slots left open by the steps below the grade
    stuck: int  # and by the steps of the grade too
    unsolved: list[Slot]  # the layout's slots that those steps did not reach

    @property
    def badness(self) -> tuple[float, int]:
        """The share of the work left at the grade that the grade's steps cannot do."""
        return (self.stuck / self.easier if self.easier else 2.0, abs(self.easier - _KNOT))


def generate(
    dominoes: DoubleSet,
    grade: Grade,
    seed: int,
    control: Control,
    shape: Collection[Cell] | None = None,
) -> Iterator[Puzzle]:
    """Different grids without end, on `shape` or on the set's own rectangle.

    Raises `PuzzleError` if the shape does not suit, or when no further grid turns up.
    """
    numbers = dominoes.highest - dominoes.lowest + 1
    if shape is None:
        shape = [(row, column) for row in range(numbers) for column in range(numbers + 1)]
    maker = _Maker(dominoes, grade, shape, Random(f"{seed}"), control)
    while True:
        yield maker.make()


class _Maker:
    def __init__(
        self,
        dominoes: DoubleSet,
        grade: Grade,
        shape: Collection[Cell],
        random: Random,
        control: Control,
    ) -> None:
        if not LOWEST_SET <= dominoes.highest - dominoes.lowest <= HIGHEST_SET:
            raise PuzzleError(
                f"Grids are generated for sets from double-{LOWEST_SET} to double-{HIGHEST_SET}."
            )
        room = cells_of_set(dominoes.highest, dominoes.lowest)
        if not 0 < len(shape) <= room:
            raise PuzzleError(
                f"The shape has {counted(len(shape), 'cell')}, "
                f"and the {dominoes.name} covers from 2 to {room}."
            )
        self.dominoes, self.grade, self.shape = dominoes, grade, shape
        self.random, self.control = random, control
        self.pieces: tuple[Domino, ...] = dominoes.pieces
        self.rows, self.columns = (range(1 + max(cell[axis] for cell in shape)) for axis in (0, 1))
        if len(self.rows) * len(self.columns) > MOST_AREA:
            raise PuzzleError(f"The shape must fit in a rectangle of at most {MOST_AREA:,} cells.")
        self.made: set[Puzzle] = set()

    def make(self) -> Puzzle:
        best, idle = None, 0
        for tries in range(1, _MOST_TRIES + 1):
            if best is None or idle > _PATIENCE:
                best, idle = self._try(self._fresh()), 0
            else:
                trial = self._try(self._repaired(best))
                idle = 0 if trial.badness < best.badness else idle + 1
                if trial.badness <= best.badness:
                    best = trial
            self.control.report(f"Repairing the grid: try {tries:,}", 1 - min(1, best.badness[0]))
            if best.easier and not best.stuck:
                puzzle = puzzle_of(self._grid(best.layout).rows, self.dominoes)
                if puzzle not in self.made:
                    self.made.add(puzzle)
                    return puzzle
                best = None
        raise PuzzleError(
            f"No {'further ' if self.made else ''}{self.grade.word} grid of the "
            f"{self.dominoes.name} was found in {_MOST_TRIES:,} tries. "
            "A small set or a narrow shape may have none: try a larger one, or another grade."
        )

    def _grid(self, layout: _Layout) -> Grid:
        pips = layout.pips
        rows = [[pips.get((row, column)) for column in self.columns] for row in self.rows]
        return Grid(rows, self.pieces)

    def _try(self, layout: _Layout) -> _Trial:
        position = GridPosition(self._grid(layout), self.control)
        if self.grade is not Grade.EASY:
            reason(position, Grade(self.grade - 1))
        easier = position.alive.bit_count()
        reason(position, self.grade)
        unsolved = [slot for slot in layout.slots if position.alive >> position.number(slot) & 1]
        return _Trial(layout, easier, position.alive.bit_count(), unsolved)

    def _fresh(self) -> _Layout:
        slots = random_tiling(self.shape, self.random, self.control)
        if slots is None:
            raise PuzzleError("Dominoes cannot cover this shape, whatever their pips.")
        pips: dict[Cell, int] = {}
        for slot, piece in zip(slots, self.random.sample(self.pieces, len(slots)), strict=True):
            pips.update(zip(slot, self.random.sample(piece, 2), strict=True))
        return self._untangled(_Layout(slots, pips))

    def _repaired(self, trial: _Trial) -> _Layout:
        slots = trial.layout.slots
        pips = dict(trial.layout.pips)
        self._change(pips, self.random.choice(trial.unsolved or slots), slots)
        return self._untangled(_Layout(slots, pips))

    def _change(self, pips: dict[Cell, int], slot: Slot, slots: list[Slot]) -> None:
        """Turns a domino round, or exchanges it with another."""
        first, second = slot
        if pips[first] != pips[second] and self.random.random() < 0.4:
            pips[first], pips[second] = pips[second], pips[first]
            return
        for cell, other in zip(slot, self.random.sample(self.random.choice(slots), 2), strict=True):
            pips[cell], pips[other] = pips[other], pips[cell]

    def _untangled(self, layout: _Layout) -> _Layout:
        """Undoes the commonest ambiguity: a square of two dominoes with equal opposite corners."""
        pips, laid = layout.pips, set(layout.slots)
        squares = []
        for first, second in layout.slots:
            down, across = second[1] - first[1], second[0] - first[0]
            beside = (first[0] + down, first[1] + across), (second[0] + down, second[1] + across)
            if beside in laid:
                squares.append(((first, second), beside))
        for _ in range(len(squares)):
            tangled = [
                (one, other)
                for one, other in squares
                if pips[one[0]] == pips[other[1]] or pips[one[1]] == pips[other[0]]
            ]
            if not tangled:
                break
            self._change(pips, self.random.choice(self.random.choice(tangled)), layout.slots)
        return layout
