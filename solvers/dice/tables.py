"""Dice puzzles in rows: a table headed N and X, or a judge's input."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from solvers.core.cases import Expected
from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.tables import Heading, headings, records
from solvers.core.text import Line

NAMES = {"n": "N", "dice": "N", "x": "X", "target": "X", "at least": "X", "shape": "shape"}

_COLUMNS = NAMES | dict.fromkeys(["n dice", "number of dice"], "N")
_SURE_NAMES = {*NAMES, "expected", "returns", "answer"}
_WIDEST_LOOSE_TABLE = 4  # With more columns and only N known, it may be a lettered grid.
_TOTAL = re.compile(r"(?:grand )?(?:totals?|sum):?", re.IGNORECASE)
_JUDGED = re.compile(r"\s*([1-9][0-9]{0,18})(?:[ \t]+([0-9]{1,21}))?\s*")
_FEWEST_PIPS = 15  # A single die shows this many, with its 6 on the table.


@dataclass
class SettingsRow:
    """One puzzle's settings, each with the line that it is on."""

    line: int
    settings: dict[str, Line] = field(default_factory=dict)
    remarks: list[Line] = field(default_factory=list)
    figures: list[Line] = field(default_factory=list)
    expected: Expected | None = None

    @property
    def is_total(self) -> bool:
        return any(_TOTAL.fullmatch(each.text) for each in self.remarks)


def judged(lines: Sequence[Line], cut_short: bool = False) -> list[SettingsRow] | None:
    """Reads a judge's input: a count, then that many lines of `N` or `N X`. None if it is not."""
    count = _JUDGED.fullmatch(lines[0].text) if len(lines) > 1 else None
    if count is None or count[2] or not (cut_short or int(count[1]) == len(lines) - 1):
        return None
    rows = []
    for number, text in lines[1 : len(lines) - cut_short]:
        if (found := _JUDGED.fullmatch(text)) is None:
            return None
        values = zip("NX", found.groups(), strict=True)
        rows.append(
            SettingsRow(number, {name: Line(number, value) for name, value in values if value})
        )
    return rows if len({len(row.settings) for row in rows}) == 1 else None


def judged_doubt(rows: Sequence[SettingsRow]) -> str:
    """Why the rows of a judge's input may be something else; empty if they look like dice."""
    place = f"Line {rows[0].line}: these numbers"
    if "X" in rows[0].settings:
        if all(int(row.settings["X"].text) < _FEWEST_PIPS for row in rows):
            return f"{place} may be coordinates, since as targets they are too low for any dice."
        return ""
    counts = [row.settings["N"].text for row in rows]
    digits = "".join(counts)
    in_block = 1 < len(rows) <= MAX_BOARD_SIDE and len(set(map(len, counts))) == 1
    if in_block and len(counts[0]) > 1 and len(digits) >= 2 * len(set(digits)):
        return f"{place} are equally long, and may be the rows of a board or a grid."
    return ""


def heading_of(line: Line, below: Sequence[Line]) -> Heading | None:
    """The heading of a table of dice, if the line is one. `below` holds the line under it."""
    if not re.search(r"\b(?:n|dice)\b", line.text, re.IGNORECASE):
        return None
    heading = next(filter(_names_dice, headings(line, ",;\t| ")), None)
    if heading is None or len(_SURE_NAMES.intersection(heading.names)) > 1:
        return heading
    # The title `Dice, round two` names a column too, so a loose heading needs a row under it.
    place = [_COLUMNS.get(name) for name in heading.names].index("N")
    for _, cells in records(below, heading.separator):
        if len(cells) == len(heading.cells) and re.fullmatch("[1-9][0-9,]*", cells[place]):
            return heading
    return None


def _names_dice(heading: Heading) -> bool:
    settings = [_COLUMNS[name] for name in heading.names if name in _COLUMNS]
    if "N" not in settings or len(set(settings)) < len(settings):
        return False
    others = heading.unnamed_columns().difference(_COLUMNS, [""])
    if heading.separator == " " and others:
        return False  # It is a sentence.
    if len(settings) > 1 or heading.answer_columns() or heading.cells == ["N"]:
        return True
    worded = all(re.fullmatch(r"[^\W\d]{2}[^\d=]*", name) for name in others)
    return worded and heading.separator in ",;\t" and 1 < len(heading.cells) <= _WIDEST_LOOSE_TABLE


def table(heading: Heading, lines: Sequence[Line]) -> Iterator[SettingsRow]:
    for row in heading.rows(lines, _COLUMNS, spread=False):
        settings = {_COLUMNS[name]: Line(row.line, cell) for name, cell in row.cells if cell}
        yield SettingsRow(row.line, settings, row.words, row.figures, row.expected)
