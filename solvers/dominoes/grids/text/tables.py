"""Finds the grids in lines of text, among titles, comments, game IDs and blank lines."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import takewhile

from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.text import Line, is_comment
from solvers.core.words import quoted
from solvers.dominoes.grids.text import ids
from solvers.dominoes.grids.text.headers import is_header, sheets_in, size_in
from solvers.dominoes.grids.text.rows import (
    SEPARATORS,
    is_blank,
    is_checklist,
    is_divider,
    is_mistyped_row,
    is_row,
    pips_of,
    words,
)
from solvers.dominoes.grids.text.sheet import (
    Sheet,
    is_complete,
    is_overfull,
    may_be_a_set,
    too_large,
)

_MOST_LINES = MAX_BOARD_SIDE + 1  # of one grid and its header
_FEWEST_BACK_TO_BACK = 12  # cells; smaller sets turn up by chance in any repeating table


@dataclass
class _Section:
    """Rows with no title between them: one grid, or several with blank lines between."""

    heading: list[Line] = field(default_factory=list)
    blocks: list[list[Line]] = field(default_factory=list)
    gaps: list[Line] = field(default_factory=list)  # blank lines that have separators
    notes: list[str] = field(default_factory=list)
    whole: list[Sheet] = field(default_factory=list)  # the leading blocks that are complete grids
    pending: int = 0  # lines since the last that is known to end a grid

    def add(self, line: Line, after_blank: bool) -> None:
        block = self.blocks[-1] if self.blocks else []
        if len(block) == 1 and is_header(block[0], line):
            after_blank, self.pending = False, 1
        elif size_in(line) and _has_announced_rows(block):
            after_blank, self.pending = True, 0
        if after_blank or not block or len(self.whole) == len(self.blocks):
            self._end_block()
            self.blocks.append([])
        self.blocks[-1].append(line)
        self.pending += 1
        if self.pending > _MOST_LINES:
            self._divide_block()
        if self.pending > _MOST_LINES:
            self.sheets()  # raises the more telling error, if there is one
            raise too_large(line.number, "rows")

    def is_finished(self) -> bool:
        self._end_block()
        if len(self.whole) == len(self.blocks):
            return True
        return _whole_grid([line for block in self.blocks for line in block]) is not None

    def sheets(self) -> list[Sheet]:
        if not self.blocks:
            return []
        self._end_block()
        sheets = self.whole if len(self.whole) == len(self.blocks) else self._joined()
        sheets[0].heading = self.heading
        sheets[-1].notes += self.notes
        return sheets

    def _end_block(self) -> None:
        if len(self.whole) == len(self.blocks) - 1:
            if sheet := _whole_grid(self.blocks[-1]):
                self.whole.append(sheet)
                self.pending = 0
            else:
                self._divide_block()

    def _divide_block(self) -> None:
        """Takes off the whole grids that stand back to back at the start of the last block."""
        block = self.blocks[-1]
        if len(self.whole) != len(self.blocks) - 1:
            return
        cells = words(block[0].text)
        width = len(cells) if len(cells) > 1 else len(block[0].text.strip())
        heights = (h for h in range(2, len(block) // 2 + 1) if h * width >= _FEWEST_BACK_TO_BACK)
        for height in (h for h in heights if may_be_a_set(h * width)):
            parts = [block[start : start + height] for start in range(0, len(block), height)]
            sheets = list(takewhile(bool, map(_whole_grid, parts)))
            if len(sheets) > 1:
                rest = block[height * len(sheets) :]
                self.blocks[-1:] = parts[: len(sheets)] + [rest] * bool(rest)
                self.whole += filter(None, sheets)
                self.pending = len(rest)
                return

    def _joined(self) -> list[Sheet]:
        lines = [line for block in self.blocks for line in block]
        announced = len(lines) > 1 and is_header(lines[0], lines[1])
        if announced or not (self.whole or any(map(_whole_grid, self.blocks[1:]))):
            return list(sheets_in(lines, self.gaps))
        try:
            sheets = list(sheets_in(lines, self.gaps))
            if not is_overfull(sheets[0].rows):
                return sheets
        except PuzzleError:
            pass
        # Complete grids beside a broken one must not run together into one.
        broken = self.blocks[len(self.whole)]
        list(sheets_in(broken))
        raise PuzzleError(
            f"Line {broken[0].number}: the block that starts here is not a complete grid, "
            "though another is. Complete it, or give it a title to have it read on its own."
        )


class _Reader:
    def __init__(self) -> None:
        self.sheets: list[Sheet] = []
        self.section = _Section()
        self.words: list[Line] = []  # the lines of text since the last row
        self.last = Line(0, "")  # the last row
        self.expected = 1  # the next line's number, if no blank line comes first
        self.spaced = False  # whether a blank line came after the last row

    def take(self, line: Line) -> None:
        if is_blank(line.text):
            self.section.gaps.append(line)
            self.expected += "|" in line.text  # a Markdown table's empty heading
            return
        self.spaced |= line.number > self.expected
        self.expected = line.number + 1
        if self._is_divider(line):
            return
        if self._is_checklist(line):
            self.section.notes += [each.text.strip() for each in (*self.words, line)]
            self.words = []
        elif is_row(line.text):
            self._take_row(line)
        elif ids.is_id(line.text):
            self.end_section()
            self.sheets.append(ids.read_id(line))
            self.sheets[-1].heading[:0] = self.words
            self.words = []
        else:
            if self.section.blocks and not self.words:
                _refuse_if_mistyped(line, self.last)
            self.words.append(line)

    def end_section(self) -> None:
        self.sheets += self.section.sheets()
        self.section = _Section()

    def _is_divider(self, line: Line) -> bool:
        """Dashes alone can also be a row of holes, so the rows above decide."""
        cells = words(line.text)
        block = self.section.blocks[-1] if self.section.blocks and not self.words else []
        if block and line.text.strip() == "-" * len(self.last.text.strip()):
            return len(words(self.last.text)) > 1
        if "|" in line.text and set(cells) == {"-"} and len(block) <= 1 and not self.spaced:
            return bool(block or self.words or self.section.gaps)
        return is_divider(line.text)

    def _is_checklist(self, line: Line) -> bool:
        """`1-2` can be a row with a hole, and `1|2` a row of two, so the grid above decides."""
        if not (self.section.blocks and is_checklist(line.text)) or is_checklist(self.last.text):
            return False
        return len(words(self.last.text)) > 1 or len(line.text.strip()) != len(
            self.last.text.strip()
        )

    def _take_row(self, line: Line) -> None:
        if self.words:
            self._place_words(line)
        parts = [part for part in line.text.split("/", _MOST_LINES) if not is_blank(part)]
        if len(parts) > _MOST_LINES:
            raise too_large(line.number, "rows")
        starts_block = self.spaced or len(parts) > 1
        for part in parts:
            self.last = Line(line.number, part.rstrip(" "))
            self.section.add(self.last, starts_block)
            starts_block = False
        self.spaced = len(parts) > 1

    def _place_words(self, row: Line) -> None:
        """Text above a row is a title, unless the grid before it is still going on."""
        heading, self.words, blocks = self.words, [], self.section.blocks
        _refuse_if_mistyped(heading[-1], row)
        apart = self.spaced and (not blocks or len(blocks[-1]) > 1 or "/" in row.text)
        if blocks and not apart and not self.section.is_finished():
            for line in heading:
                if not is_comment(line.text):
                    raise PuzzleError(
                        f"Line {line.number}: {quoted(line.text.strip())} is not a row, and the "
                        "grid above it is not complete. If it is a title, leave a blank line above."
                    )
            self.section.notes += [line.text.strip() for line in heading]
            return
        self.end_section()
        if _names_columns(heading[-1], row):
            self.section.notes.append(f"Columns: {' '.join(words(heading.pop().text))}")
        self.section.heading = heading


def read_tables(lines: Iterable[Line]) -> list[Sheet]:
    reader = _Reader()
    for line in lines:
        reader.take(line)
    reader.end_section()
    if reader.sheets:
        reader.sheets[-1].notes += [line.text.strip() for line in reader.words]
        return reader.sheets
    for line in reader.words:
        if ids.is_cut_short(line.text):
            ids.read_id(line)
        _refuse_if_mistyped(line, line)
    raise PuzzleError("There is no number grid here: no line is a row of numbers.")


def _has_announced_rows(block: list[Line]) -> bool:
    return len(block) > 1 and size_in(block[0])[:1] == (len(block) - 1,) and is_header(*block[:2])


def _whole_grid(lines: list[Line]) -> Sheet | None:
    try:
        sheets = list(sheets_in(lines)) if len(lines) <= _MOST_LINES else []
    except PuzzleError:
        return None
    return sheets[0] if len(sheets) == 1 and is_complete(sheets[0].rows) else None


def _refuse_if_mistyped(line: Line, neighbour: Line) -> None:
    if is_mistyped_row(line.text, neighbour.text):
        alike = any(line.text.count(s) == neighbour.text.count(s) > 0 for s in SEPARATORS)
        pips_of([line, neighbour] if alike else [line])
        raise PuzzleError(f"Line {line.number}: {quoted(line.text.strip())} is not a valid row.")


def _names_columns(line: Line, row: Line) -> bool:
    shared = any(sign in line.text.strip() and sign in row.text for sign in SEPARATORS)
    return shared and len(words(line.text)) == len(words(row.text)) > 2
