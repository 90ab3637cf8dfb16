"""Cutting a board into pieces that go together in only one way, apart from symmetry."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from random import Random

from msgspec.structs import replace

from solvers.board.geometry import Edge, edge, neighbours
from solvers.core.checks import all_hold
from solvers.core.control import Control, Stopped
from solvers.core.errors import PuzzleError
from solvers.jigsaws import checker
from solvers.jigsaws.board import board_of
from solvers.jigsaws.filling.listing import fillings
from solvers.jigsaws.fitting import Fitting
from solvers.jigsaws.model import (
    MAX_PIECES,
    PLAIN,
    WAYS,
    Arrangement,
    Piece,
    Placement,
    Puzzle,
    Rows,
    Turning,
    rows_of,
    squares_in,
)
from solvers.jigsaws.problem import JigsawProblem
from solvers.rules.groups import Cell
from solvers.search.listing import GaveUp
from solvers.search.symmetry import Classes

SECONDS = 10
_EFFORT, _EFFORT_A_CELL = 100_000, 250  # This much is spent on judging one cut.
_RIVALS = 12  # So many other layouts are looked for, to tell a cut that is nearly right.
_PATIENCE = 60  # After so many changes that bring nothing, the cutting starts afresh.
_TRIES = 30  # So many tries are made at cutting one patch into whole pieces.

Parts = list[frozenset[Cell]]


def pieces_of(parts: Iterable[Placement], turning: Turning, chance: Random) -> list[Piece]:
    """A piece for each kind of part, turned at random and in an order that hides the picture."""
    kinds = Counter(min(part.turned(*way) for way in WAYS[turning]) for part in parts)

    def lying_flat(look: Placement) -> Rows:
        ways = [rows_of(look.turned(*way).shown) for way in WAYS[turning]]
        return chance.choice([rows for rows in ways if len(rows) == min(map(len, ways))])

    return [Piece(lying_flat(look), copies) for look, copies in sorted(kinds.items())]


def squares_to_cut(puzzle: Puzzle) -> dict[Cell, str]:
    """The squares of the picture. Where it is plain, a pinned piece keeps what it shows."""
    pinned = checker.shown_by(puzzle.pins)
    painted = squares_in(puzzle.board).items()
    return {cell: pinned.get(cell, sign) if sign == PLAIN else sign for cell, sign in painted}


def unique_cuts(
    puzzle: Puzzle, size: int, straight: bool, seed: int, control: Control
) -> list[Edge]:
    """Cuts for strips or free shapes of about `size`. Pinned pieces stay whole and in place."""
    cutter = _Cutter(puzzle, size, straight, Random(seed), control.within(SECONDS))
    if len(cutter.squares) < 2 * size:
        what = "What the pinned pieces leave of the board" if puzzle.pins else "The board"
        raise PuzzleError(f"{what} is too small to cut into pieces of {size} squares.")
    with suppress(Stopped):
        return _cuts_between(cutter.unique(), puzzle)
    control.check()
    raise PuzzleError(
        f"No cut that goes together in only one way was found in {SECONDS} seconds, though there "
        "may be one. Larger pieces, free shapes, less turning or a busier picture all help."
    )


def any_cuts(puzzle: Puzzle, size: int, seed: int, control: Control) -> list[Edge]:
    """Cuts for free shapes of about `size`, in however many ways they go together."""
    return _cuts_between(_Cutter(puzzle, size, False, Random(seed), control).at_random(), puzzle)


def _cuts_between(parts: Parts, puzzle: Puzzle) -> list[Edge]:
    pinned = (frozenset(pin.cells) for pin in puzzle.pins)
    owner = {cell: part for part in (*parts, *pinned) for cell in part}
    pairs = ((cell, other) for cell in owner for other in neighbours(cell) if other in owner)
    return sorted({edge(*pair) for pair in pairs if owner[pair[0]] is not owner[pair[1]]})


class _Cutter:
    """Cuts at random, and then cuts again wherever another layout differs."""

    def __init__(
        self, puzzle: Puzzle, size: int, straight: bool, chance: Random, control: Control
    ) -> None:
        self._puzzle = replace(puzzle, pieces=(), use_all=True, may_be_empty=False)
        self._size, self._straight, self._chance, self._control = size, straight, chance, control
        pinned = checker.shown_by(puzzle.pins)
        self.squares = {c: sign for c, sign in squares_in(puzzle.board).items() if c not in pinned}
        self._classes = Classes(JigsawProblem(self._puzzle).symmetries(), puzzle.pins)

    def at_random(self) -> Parts:
        return self._cut(set(self.squares), 1)

    def unique(self) -> Parts:
        self._refuse_broken_rules(self._random_cut(set(self.squares)))
        while True:
            parts, idle = self._cut(set(self.squares), _TRIES), 0
            rivals, doubtful = self._judge(parts)
            while rivals and idle < _PATIENCE:
                self._control.report(f"{min(rivals, _RIVALS) + 1} or more layouts so far")
                changed = self._changed(parts, doubtful)
                others, suspects = self._judge(changed)
                idle = 0 if (others, len(suspects)) < (rivals, len(doubtful)) else idle + 1
                if (others, len(suspects)) <= (rivals, len(doubtful) + 1):
                    parts, rivals, doubtful = changed, others, suspects
            if not rivals and len(parts) > 1:
                return parts

    def _refuse_broken_rules(self, parts: Parts) -> None:
        """Refuses a picture that breaks a rule. All cuts show the same squares, so one will do."""
        puzzle, laid = self._cut_up(parts)
        if fault := board_of(puzzle).rules.fault:
            raise PuzzleError(fault)
        for check in checker.check(puzzle, laid):
            if not all_hold([check]):
                raise PuzzleError(
                    f"The board as it is painted and pinned does not keep “{check.sentence}”, so "
                    "it was not cut. The pieces get their squares from the picture."
                )

    def _cut_up(self, parts: Parts) -> tuple[Puzzle, Arrangement]:
        """The puzzle of these parts, and the layout from which they were cut."""
        laid = tuple(Placement.of((cell, self.squares[cell]) for cell in part) for part in parts)
        pieces = pieces_of(self._puzzle.pins + laid, self._puzzle.turning, self._chance)
        return replace(self._puzzle, pieces=tuple(pieces)), laid

    def _judge(self, parts: Parts) -> tuple[int, Parts]:
        """How many other layouts there are, roughly, and the parts that they move."""
        puzzle, laid = self._cut_up(parts)
        own, seen, moved = self._classes.key(laid), set(), set[Placement]()
        try:
            for layout in self._layouts(Fitting(puzzle)):
                if (key := self._classes.key(layout)) != own:
                    seen.add(key)
                    moved.update(set(laid).difference(layout))
                if len(seen) == _RIVALS:
                    break
        except GaveUp:
            return _RIVALS + 1, parts
        return len(seen), [frozenset(each.cells) for each in sorted(moved)]

    def _layouts(self, fitting: Fitting) -> Iterator[Arrangement]:
        if fitting.too_many or len(fitting.board.looks) > MAX_PIECES:
            raise GaveUp
        effort = _EFFORT + _EFFORT_A_CELL * len(self.squares)
        for layout in fillings(fitting, effort, self._control):
            if all_hold(checker.judge_of(fitting.board, layout).checks()):
                yield layout

    def _changed(self, parts: Parts, doubtful: Parts) -> Parts:
        owner = {cell: part for part in parts for cell in part}
        patch = set(self._chance.choice(doubtful))
        for _ in range(self._chance.randint(1, self._size + 1 if self._straight else 3)):
            beside = {n for cell in patch for n in neighbours(cell) if n in owner} - patch
            patch.update(owner[self._chance.choice(sorted(beside))] if beside else ())
        old = [part for part in parts if part <= patch]
        new = self._cut(patch, _TRIES)
        better = self._oddness(new) <= self._oddness(old) + (self._chance.random() < 0.3)
        return [part for part in parts if not part <= patch] + (new if better else old)

    def _oddness(self, parts: Parts) -> int:
        return sum(abs(len(part) - self._size) for part in parts)

    def _cut(self, cells: set[Cell], tries: int) -> Parts:
        """The best of a few random cuts: the one whose pieces are nearest to the wanted size."""
        best = self._random_cut(cells)
        for _ in range(tries):
            if self._oddness(best) <= len(cells) % self._size:
                break
            best = min(best, self._random_cut(cells), key=self._oddness)
        return best

    def _random_cut(self, cells: set[Cell]) -> Parts:
        free, parts = set(cells), list[frozenset[Cell]]()
        across = self._chance.random() < 0.5
        for start in sorted(cells, key=lambda cell: cell if across else cell[::-1]):
            if start in free:
                self._control.check()
                part = (self._strip if self._straight else self._shape)(start, free)
                free -= part
                hosts = (
                    [p for p in parts if any(n in p for c in part for n in neighbours(c))]
                    if (not self._straight and 2 * len(part) <= self._size)
                    else []
                )
                if hosts:  # a crumb joins its smallest neighbour
                    parts.remove(host := min(hosts, key=len))
                    part |= host
                parts.append(part)
        return parts

    def _strip(self, start: Cell, free: set[Cell]) -> frozenset[Cell]:
        ways = [
            list(takewhile(free.__contains__, line))
            for line in (
                [
                    (start[0] + step * down, start[1] + step * (1 - down))
                    for step in range(self._size)
                ]
                for down in self._chance.sample((0, 1), 2)
            )
        ]
        longest = max(ways, key=len)
        return frozenset(longest)

    def _shape(self, start: Cell, free: set[Cell]) -> frozenset[Cell]:
        part = {start}
        while len(part) < self._size:
            if not (beside := {n for cell in part for n in neighbours(cell) if n in free} - part):
                break
            # Cells that are nearly shut in come first, or they would be left as crumbs.
            room = {c: sum(n in free and n not in part for n in neighbours(c)) for c in beside}
            part.add(min(sorted(beside), key=lambda c: room[c] + 3 * self._chance.random()))
        return frozenset(part)
