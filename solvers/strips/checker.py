"""Reads a full or partial board square by square, as a person would, and judges each rule."""

from collections import Counter
from dataclasses import dataclass

from solvers.core.checks import Check, Verdict, obvious, verdict_of
from solvers.core.words import counted, listed
from solvers.strips.digits import DIGITS, GLYPHS
from solvers.strips.model import (
    BLACK,
    LENGTH,
    PITCH,
    Arrangement,
    Number,
    Picture,
    Puzzle,
    Rows,
    Square,
    letter,
)

Colours = dict[Square, str]


@dataclass(frozen=True)
class DigitReading:
    """The three columns of one digit."""

    cells: tuple[Square, ...]
    candidates: str  # the digits that agree with every square laid so far
    full: bool
    spoilers: tuple[Square, ...]  # where it differs from the nearest digit, if there is none

    @property
    def digit(self) -> str | None:
        return self.candidates if self.full and self.candidates else None


def colours_of(puzzle: Puzzle, arrangement: Arrangement) -> Colours:
    return {
        cell: colour
        for placement in puzzle.pins + arrangement
        for cell, colour in zip(placement.cells, puzzle.strips[placement.strip], strict=True)
    }


def readings(puzzle: Puzzle, colours: Colours) -> list[DigitReading]:
    return [_read_digit(colours, PITCH * place) for place in range(puzzle.digits)]


def shown_number(puzzle: Puzzle, arrangement: Arrangement) -> str | None:
    """The digits on a full board with white gaps, even if the first is 0."""
    colours = colours_of(puzzle, arrangement)
    digits = "".join(reading.digit or "" for reading in readings(puzzle, colours))
    whole = len(digits) == puzzle.digits and _gaps(puzzle, colours).verdict is Verdict.HOLDS
    return digits if digits and whole else None


def shows_picture(puzzle: Puzzle, rows: Rows, arrangement: Arrangement) -> bool:
    return _matches("", rows, colours_of(puzzle, arrangement)).verdict is Verdict.HOLDS


def check(puzzle: Puzzle, arrangement: Arrangement) -> tuple[Check, ...]:
    colours = colours_of(puzzle, arrangement)
    checks = [obvious(_all_laid(puzzle, arrangement))]
    if isinstance(puzzle.goal, Picture):
        return (
            *checks,
            obvious(_matches("The board shows the picture", puzzle.goal.rows, colours)),
        )
    read = readings(puzzle, colours)
    checks.append(obvious(_digits(read)))
    if len(read) > 1:
        checks.append(_gaps(puzzle, colours))
    if isinstance(puzzle.goal, Number):
        number = str(puzzle.goal.number)
        rows = tuple(".".join(GLYPHS[digit][row] for digit in number) for row in range(LENGTH))
        checks.append(_matches(f"The board shows {number}", rows, colours))
    elif len(read) > 1:
        checks.append(_no_leading_zero(read[0]))
    return tuple(checks)


def _cells(left: int, width: int) -> tuple[Square, ...]:
    return tuple((row, column) for row in range(LENGTH) for column in range(left, left + width))


def _differences(rows: Rows, colours: Colours, left: int = 0) -> tuple[Square, ...]:
    return tuple(
        (row, column)
        for row, line in enumerate(rows)
        for column, wanted in enumerate(line, left)
        if colours.get((row, column), wanted) != wanted
    )


def _read_digit(colours: Colours, left: int) -> DigitReading:
    cells = _cells(left, PITCH - 1)
    wrong = {digit: _differences(GLYPHS[digit], colours, left) for digit in DIGITS}
    candidates = "".join(digit for digit in DIGITS if not wrong[digit])
    full = all(cell in colours for cell in cells)
    return DigitReading(cells, candidates, full, min(wrong.values(), key=len))


def _all_laid(puzzle: Puzzle, arrangement: Arrangement) -> Check:
    layout = puzzle.pins + arrangement
    total = len(puzzle.strips)
    sentence = "Every strip lies on the board"
    board = _cells(0, puzzle.width)
    covered = Counter(cell for placement in layout for cell in placement.cells)
    uses = Counter(placement.strip for placement in layout)
    outside = [placement for placement in layout if not puzzle.holds(placement)]
    if outside:
        detail = f"Over the edge: {listed(letter(each.strip) for each in outside)}"
        return Check(sentence, Verdict.BROKEN, detail, board, outside[0].cells)
    if twice := tuple(cell for cell, count in covered.items() if count > 1):
        detail = f"Strips overlap on {counted(len(twice), 'square')}"
        return Check(sentence, Verdict.BROKEN, detail, board, twice)
    if repeated := [letter(strip) for strip, count in uses.items() if count > 1]:
        return Check(sentence, Verdict.BROKEN, f"Laid twice: {listed(repeated)}", board)
    detail = f"{len(layout)} of {total} placed"
    if puzzle.pins:
        detail += f", {len(puzzle.pins)} pinned"
    if total != puzzle.width:
        detail += f"; the board takes {puzzle.width}"
    return Check(sentence, verdict_of(False, len(layout) == total == puzzle.width), detail, board)


def _digits(read: list[DigitReading]) -> Check:
    sentence = "The board shows a digit" if len(read) == 1 else "Each place shows a digit"
    culprits = tuple(cell for reading in read for cell in reading.spoilers)
    spoiled = [place for place, reading in enumerate(read, 1) if reading.spoilers]
    if spoiled and len(read) == 1:
        detail = "No digit looks like this"
    elif spoiled:
        places = "places" if len(spoiled) > 1 else "place"
        detail = f"No digit fits {places} {listed(spoiled)}"
    elif any(reading.digit for reading in read):
        detail = "Reads " + "".join(reading.digit or "?" for reading in read)
    else:
        detail = "No digit is finished yet"
    cells = tuple(cell for reading in read for cell in reading.cells)
    finished = all(reading.full for reading in read)
    return Check(sentence, verdict_of(culprits, finished), detail, cells, culprits)


def _gaps(puzzle: Puzzle, colours: Colours) -> Check:
    cells = tuple(cell for gap in range(PITCH - 1, puzzle.width, PITCH) for cell in _cells(gap, 1))
    culprits = tuple(cell for cell in cells if colours.get(cell) == BLACK)
    laid = sum(cell in colours for cell in cells)
    if culprits:
        detail = f"{counted(len(culprits), 'black square')} between digits"
    else:
        detail = f"{laid} of {len(cells)} squares"
    verdict = verdict_of(culprits, laid == len(cells))
    return Check("Gaps between digits are white", verdict, detail, cells, culprits)


def _no_leading_zero(first: DigitReading) -> Check:
    sentence = "The number does not begin with 0"
    if first.candidates == "0":
        detail = "It begins with 0" if first.full else "Only a 0 fits the first place"
        return Check(sentence, Verdict.BROKEN, detail, first.cells, first.cells)
    detail = f"It begins with {first.digit}" if first.digit else "The first digit is not there yet"
    return Check(sentence, verdict_of(False, first.digit is not None), detail, first.cells)


def _matches(sentence: str, rows: Rows, colours: Colours) -> Check:
    cells = _cells(0, len(rows[0]))
    culprits = _differences(rows, colours)
    laid = sum(cell in colours for cell in cells)
    if culprits:
        detail = f"{counted(len(culprits), 'square')} of the wrong colour"
    else:
        detail = f"{laid} of {len(cells)} squares match"
    return Check(sentence, verdict_of(culprits, laid == len(cells)), detail, cells, culprits)
