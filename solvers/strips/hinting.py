"""Reasons for hints about strips. They tell no more of the best number than they need."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, product

from solvers.board.simple_reasons import Gaps, Pieces, SimpleReasoner, Stock, Way
from solvers.core.checks import Check
from solvers.core.control import Control
from solvers.core.results import Step
from solvers.core.words import listed
from solvers.strips import checker
from solvers.strips.digits import GLYPHS, rows_of
from solvers.strips.model import (
    LENGTH,
    PITCH,
    WHITE,
    Arrangement,
    Largest,
    Number,
    Picture,
    Placement,
    Puzzle,
    Square,
    letter,
    shape,
)


def hint(puzzle: Puzzle, laid: Arrangement, best: str, control: Control) -> Step[Placement] | None:
    """A forced strip. If none is, the best number's first digits may force one, but never all."""
    step = SimpleReasoner(_Strips(puzzle), control).hint(laid)
    if step or isinstance(puzzle.goal, Number | Picture):
        return step
    readings = checker.readings(puzzle, checker.colours_of(puzzle, laid))
    unsettled = [place for place, each in enumerate(readings) if each.candidates[1:]]
    for start in (best[: place + 1] for place in unsettled[:-1][:2]):
        if step := SimpleReasoner(_Strips(puzzle, start), control).hint(laid):
            first, *rest = step.beats
            told = f"{_the_best(puzzle)} begins with {start}. {first.sentence}"
            *trial, last = replace(first, sentence=told), *rest
            return replace(last, trial=tuple(trial))
    return None


def refutation(
    puzzle: Puzzle, laid: Arrangement, wrong: Arrangement, best: str, control: Control
) -> tuple[Step[Placement], ...]:
    steps = SimpleReasoner(_Strips(puzzle), control).refutation(laid, wrong[-1].cells)
    if steps or isinstance(puzzle.goal, Number | Picture):
        return steps
    readings = checker.readings(puzzle, checker.colours_of(puzzle, laid))
    for place, (reading, digit) in enumerate(zip(readings, best, strict=True), 1):
        if digit not in reading.candidates:
            which = f"Digit {place}" if readings[1:] else "The digit"
            can = f"{which} can only be {listed(reading.candidates, 'or')}."
            sentence = f"{can} {_the_best(puzzle)} has another there."
            return (Step(sentence, reading.cells, supposing=True, clash=True),)
    return ()


def _the_best(puzzle: Puzzle) -> str:
    return f"The {'largest' if isinstance(puzzle.goal, Largest) else 'smallest'} number"


class _Strips(Pieces[Placement]):
    noun = "strip"

    def __init__(self, puzzle: Puzzle, start: str = "") -> None:
        """`start` has the digits that the number is known to begin with."""
        self._puzzle, self._start = puzzle, start
        is_drawn = isinstance(puzzle.goal, Number | Picture)
        self.proviso = (
            " with the right colours" if is_drawn else " without spoiling a digit or a gap"
        )

    def checks(self, laid: Arrangement) -> Sequence[Check]:
        return checker.check(self._puzzle, laid)

    def gaps(self, laid: Arrangement) -> Gaps[Placement]:
        puzzle, colours = self._puzzle, checker.colours_of(self._puzzle, laid)
        gone, loose = {each.strip for each in puzzle.pins + laid}, dict[str, list[int]]()
        for index in (index for index in range(len(puzzle.strips)) if index not in gone):
            loose.setdefault(shape(puzzle.strips[index]), []).append(index)
        names = {
            line: f"{'a strip like' if alike[1:] else 'strip'} {letter(alike[0])}"
            for line, alike in loose.items()
        }
        digits, ways = self._digits(colours), []
        for place in (each for each in self._places() if colours.keys().isdisjoint(each.cells)):
            for line in sorted(self._lines(place.cells, digits)):
                if strips := loose.get(shape(line)):
                    turned = puzzle.strips[strips[0]] != line
                    laying = Placement(strips[0], place.row, place.column, place.upright, turned)
                    ways.append(Way(names[shape(line)], laying, place.cells))
        cells = [(row, column) for column in range(puzzle.width) for row in range(LENGTH)]
        pieces = {names[line]: Stock(LENGTH, len(each), len(each)) for line, each in loose.items()}
        return Gaps([cell for cell in cells if cell not in colours], pieces, ways)

    def _places(self) -> Iterator[Placement]:
        width = self._puzzle.width
        yield from (Placement(0, 0, column, upright=True) for column in range(width))
        for column, row in product(range(width - LENGTH + 1), range(LENGTH)):
            yield Placement(0, row, column)

    def _digits(self, colours: checker.Colours) -> list[str]:
        """The digits that each place of the number can still show."""
        digits = [each.candidates for each in checker.readings(self._puzzle, colours)]
        for place, known in enumerate(self._start):
            digits[place] = known if known in digits[place] else ""
        return [digits[0].replace("0", ""), *digits[1:]] if digits[1:] else digits

    def _lines(self, cells: Sequence[Square], digits: list[str]) -> set[str]:
        """The colours that a strip on these cells may have."""
        goal = self._puzzle.goal
        if isinstance(goal, Picture | Number):
            rows = goal.rows if isinstance(goal, Picture) else rows_of(str(goal.number))
            return {"".join(rows[row][column] for row, column in cells)}
        parts = []
        for place, within in groupby(cells, lambda cell: cell[1] // PITCH):
            squares = [(row, column % PITCH) for row, column in within]
            glyphs = ([line + WHITE for line in GLYPHS[digit]] for digit in digits[place])
            parts.append({"".join(rows[row][column] for row, column in squares) for rows in glyphs})
        return set(map("".join, product(*parts)))
