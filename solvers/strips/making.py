"""Makes a puzzle from its answer, by cutting a number into strips."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from msgspec.structs import replace

from solvers.core.control import Control, Stopped
from solvers.core.words import counted
from solvers.strips.digits import rows_of
from solvers.strips.model import (
    LENGTH,
    Number,
    Puzzle,
    Rows,
    StripsDocument,
    document_of,
    shape,
    transposed,
    width_for,
)
from solvers.strips.steps import any_number_slots
from solvers.strips.walking.lattice import Lattice

SECONDS = 10.0  # to look for a cut, after which none has been found
_MORE_SECONDS = 1.5  # to look for further cuts, once there is one
_REMARK_SECONDS = 1.0  # to learn what else a cut makes

Cut: TypeAlias = tuple[int, ...]  # the left column of each block, in order


@dataclass(frozen=True)
class Offer:
    """One cut of a number, and what is known about its strips."""

    number: str
    cut: Cut
    rival: str | None = None  # a larger number that they make; None if there is none
    other: str | None = None  # failing that, a smaller one
    only: bool = False  # proven to make no other number

    @property
    def remark(self) -> str:
        if self.rival is not None:
            return f"These strips also make {self.rival}, which beats {self.number}."
        if self.only:
            return f"{self.number} is the only number that these strips make."
        largest = f"{self.number} is the largest number that these strips make"
        if self.other is not None:
            return f"{largest}, but not the only one: they also make {self.other}."
        return f"{largest}. The search for smaller ones was cut short."


@dataclass(frozen=True)
class Offers:
    """Cuts whose largest number is the one wanted or, failing any, one cut that is beaten."""

    offers: tuple[Offer, ...]
    tried: int
    total: int

    @property
    def beaten(self) -> bool:
        return self.offers[0].rival is not None

    @property
    def gave_up(self) -> bool:
        return self.beaten and self.tried < self.total

    @property
    def summary(self) -> str:
        number = self.offers[0].number
        if not self.beaten:
            return f"{counted(len(self.offers), 'cut')} for which {number} is the largest."
        if self.gave_up:
            return (
                f"None found: {number} is beaten under each of the {self.tried:,} cuts tried, out "
                f"of {self.total:,}. The goal is therefore “make this number”."
            )
        cuts = "its only cut" if self.total == 1 else f"every one of its {self.total:,} cuts"
        return f"{number} is beaten under {cuts}, so the goal is “make this number”."


@cache
def cut_count(width: int) -> int:
    return 1 if width < LENGTH else cut_count(width - 1) + cut_count(width - LENGTH)


def nth_cut(width: int, index: int) -> Cut:
    """The cut with this number, so that cuts can be drawn at random without listing them all."""
    blocks, column = [], 0
    while index:
        upright = cut_count(width - column - 1)
        if index < upright:
            column += 1
        else:
            blocks.append(column)
            column, index = column + LENGTH, index - upright
    return tuple(blocks)


def toggled(cut: Cut, width: int, column: int) -> Cut:
    """The cut without the block over `column`, or else with one that starts there."""
    if any(left <= column < left + LENGTH for left in cut):
        return tuple(left for left in cut if not left <= column < left + LENGTH)
    start = min(column, width - LENGTH)
    if start < 0:
        return cut
    return tuple(sorted([start, *(left for left in cut if abs(left - start) >= LENGTH)]))


def strips_of(rows: Rows, cut: Cut) -> tuple[str, ...]:
    """The strips that a cut makes: from left to right, and from top to bottom within a block."""
    strips: list[str] = []
    columns = transposed(rows)
    while (left := len(strips)) < len(columns):
        strips += [row[left : left + LENGTH] for row in rows] if left in cut else [columns[left]]
    return tuple(strips)


def shuffled(strips: tuple[str, ...], seed: int) -> tuple[str, ...]:
    chance = random.Random(seed)
    return tuple(strip[:: chance.choice((1, -1))] for strip in chance.sample(strips, len(strips)))


def puzzle_of(offer: Offer, seed: int) -> StripsDocument:
    puzzle = Puzzle(shuffled(strips_of(rows_of(offer.number), offer.cut), seed))
    if offer.rival is None:
        return document_of(puzzle, "Largest number")
    puzzle = replace(puzzle, goal=Number(int(offer.number)))
    return document_of(puzzle, f"Make {offer.number}")


def judge(number: str, cut: Cut, control: Control) -> Offer:
    lattice = _lattice(number, cut, control)
    return _offer(number, cut, lattice.any_above(number), control)


def find_cuts(
    number: str, seed: int, control: Control, most: int = 1, seconds: float = SECONDS
) -> Offers:
    """Up to `most` cuts with different strips, tried in an order that the seed fixes."""
    width = width_for(len(number))
    stage = control.within(seconds)
    offers: list[Offer] = []
    beaten: tuple[Cut, str] | None = None
    seen: set[tuple[str, ...]] = set()
    tried = 0
    try:
        for cut in _cuts_at_random(width, seed):
            stage.check()
            stage.report(f"Tried {tried:,} of {cut_count(width):,} cuts", tried / cut_count(width))
            shapes = tuple(sorted(map(shape, strips_of(rows_of(number), cut))))
            if shapes not in seen:
                seen.add(shapes)
                if rival := _lattice(number, cut, stage).any_above(number):
                    beaten = beaten or (cut, rival)
                else:
                    offers.append(_offer(number, cut, None, control))
                    stage = stage.within(_MORE_SECONDS)
            tried += 1
            if len(offers) == most:
                break
    except Stopped:
        if not (offers or beaten):
            raise Stopped(f"None found: no cut of {number} was settled in time.") from None
    if beaten and not offers:
        offers = [_offer(number, *beaten, control)]
    return Offers(tuple(offers), tried, cut_count(width))


def _cuts_at_random(width: int, seed: int) -> Iterator[Cut]:
    """Every cut, shuffled as it is needed. The all-upright cut, which is no puzzle, comes last."""
    chance = random.Random(seed)
    moved: dict[int, int] = {}
    for top in range(cut_count(width) - 1, 0, -1):
        pick = chance.randint(1, top)
        yield nth_cut(width, moved.get(pick, pick))
        moved[pick] = moved.get(top, top)
    yield ()


def _lattice(number: str, cut: Cut, control: Control) -> Lattice:
    puzzle = Puzzle(strips_of(rows_of(number), cut))
    return Lattice(puzzle, any_number_slots(len(number)), control)


def _offer(number: str, cut: Cut, rival: str | None, control: Control) -> Offer:
    """The offer of a cut. It names the largest rival, or the next number down, if that is quick."""
    try:
        lattice = _lattice(number, cut, control.within(_REMARK_SECONDS))
        other = next(lattice.numbers(beyond="" if rival else number), None)
    except Stopped:
        return Offer(number, cut, rival)
    return Offer(number, cut, other) if rival else Offer(number, cut, None, other, other is None)
