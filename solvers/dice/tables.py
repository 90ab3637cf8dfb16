"""Dice puzzles in rows: a table headed N and X, or a judge's input."""

import _csv
import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from solvers.core.errors import PuzzleError
from solvers.core.text import Line, Text, is_comment
from solvers.core.words import quoted

LONGEST_LINE = 500
NAMES = {"n": "N", "dice": "N", "x": "X", "target": "X", "at least": "X", "shape": "shape"}

_HEADINGS = NAMES | dict.fromkeys(["n dice", "number of dice"], "N")
# The first of these that a table has is its column of expected answers.
_EXPECTED = (
    r"expected\b.*|returns",
    r"correct\b.*",
    r"(?:most|max|maximum) pips",
    r"(?:.+ )?answer",
)
_SURE_NAMES = {*NAMES, "expected", "returns", "answer"}
_OTHER = "?"  # begins the name of a column of remarks
_WIDEST_LOOSE_TABLE = 4  # with more columns and only N known, it may be a lettered grid
_TOTAL = re.compile(r"(?:grand )?(?:totals?|sum):?", re.IGNORECASE)
_JUDGED = re.compile(r"\s*([1-9][0-9]{0,18})(?:[ \t]+([0-9]{1,21}))?\s*")


@dataclass
class Row:
    """One puzzle's settings, each with the line that it is on."""

    line: int
    settings: dict[str, Line] = field(default_factory=dict)
    remarks: list[Line] = field(default_factory=list)
    figures: list[Line] = field(default_factory=list)

    @property
    def is_total(self) -> bool:
        return any(_TOTAL.fullmatch(each.text) for each in self.remarks)


def judged(lines: Sequence[Line], cut_short: bool = False) -> list[Row] | None:
    """The number of cases, and then that many lines of `N`, or of `N X`. None for anything else."""
    count = _JUDGED.fullmatch(lines[0].text) if len(lines) > 1 else None
    if count is None or count[2] or not (cut_short or int(count[1]) == len(lines) - 1):
        return None
    rows = []
    for number, text in lines[1 : len(lines) - cut_short]:
        if (found := _JUDGED.fullmatch(text)) is None:
            return None
        values = zip("NX", found.groups(), strict=True)
        rows.append(Row(number, {name: Line(number, value) for name, value in values if value}))
    return rows if len({len(row.settings) for row in rows}) == 1 else None


def columns(line: str) -> tuple[str, list[str]] | None:
    """The separator and the names, if the line heads a table."""
    if len(line) > LONGEST_LINE or not re.search(r"\b(?:n|dice)\b", line, re.IGNORECASE):
        return None
    for separator in ",;\t| ":
        (cells,) = _reader([_trimmed(line, separator)], separator)
        cells = [cell.strip() for cell in cells]
        names = [_HEADINGS.get(cell.lower(), cell and _OTHER + cell) for cell in cells]
        for pattern in _EXPECTED:
            for place, cell in enumerate(cells):
                if "expected" not in names and re.fullmatch(pattern, cell, re.IGNORECASE):
                    names[place] = "expected"
        named = [name for name in names if name and name[0] != _OTHER]
        others = [name for name in names if name[:1] == _OTHER]
        loose = others and len(names) <= _WIDEST_LOOSE_TABLE and separator in ",;\t"
        loose = loose and all(re.fullmatch(r"\?[^\W\d]{2}[^\d=]*", name) for name in others)
        loose = loose or cells == ["N"]
        sentence = separator == " " and (others or len(names) > len(set(names)))
        if "N" in named and len(set(named)) == len(named) > (not loose) and not sentence:
            return separator, names
    return None


def is_only_a_title(line: str, below: Sequence[Line]) -> bool:
    """`Dice, round two` names a column too, so a loosely worded heading needs a row under it."""
    if (found := columns(line)) is None:
        return False
    separator, names = found
    (cells,) = _reader([_trimmed(line, separator)], separator)
    if sum(cell.strip().lower() in _SURE_NAMES for cell in cells) > 1:
        return False
    (row,) = _reader(
        [_trimmed(below[0].text[:LONGEST_LINE], separator) if below else ""], separator
    )
    return len(row) != len(names) or not re.fullmatch("[1-9][0-9,]*", row[names.index("N")].strip())


def table(text: Text, heading: Line) -> Iterator[Row]:
    found = columns(heading.text)
    assert found is not None
    separator, names = found
    lines = text.content.split("\n")[heading.number :]
    reader = _reader((_trimmed(line, separator) + "\n" for line in lines), separator)
    while (start := reader.line_num) < len(lines):
        number = heading.number + start + 1
        try:
            cells = [" ".join(cell.split()) for cell in next(reader)]
        except csv.Error:  # a cell of over a hundred thousand letters
            raise PuzzleError(f"Line {number}: it is too long for a dice puzzle.") from None
        source = "".join(lines[start : reader.line_num])
        if source.count('"') % 2 and reader.line_num > start + 1:
            raise PuzzleError(f"Line {number}: the quotation mark there is never closed.")
        if len(lines[start]) > LONGEST_LINE:
            raise PuzzleError(f"Line {number}: it is too long for a dice puzzle.")
        if source.strip(',;\t|-:`" ') and not is_comment(source.lstrip(separator)):
            yield _row(number, cells, names)


def _row(number: int, cells: list[str], names: list[str]) -> Row:
    row = Row(number)
    for index, cell in enumerate(cells):
        if cell and not (index < len(names) and names[index]):
            raise PuzzleError(f"Line {number}: {quoted(cell)} is under no heading.")
        if cell and names[index][0] == _OTHER:
            # A bare number may be an answer, which must not end up as the title.
            figure = cell.isdecimal() and index > names.index("N")
            words = f"{names[index][1:]}: {cell}" if figure else cell
            (row.figures if figure else row.remarks).append(Line(number, words))
        elif cell:
            row.settings[names[index]] = Line(number, cell)
    return row


def _reader(lines: Iterable[str], separator: str) -> "_csv.Reader":
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _trimmed(line: str, separator: str) -> str:
    return line.strip(" |" if separator == "|" else " ")
