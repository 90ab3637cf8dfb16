"""Finds the grids in lines of text, among titles, comments, game IDs and blank lines."""

from collections.abc import Iterable

from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.text import Line, is_comment
from solvers.core.words import quoted
from solvers.dominoes.number_grids.text import ids
from solvers.dominoes.number_grids.text.blocks import grids_of, is_finished
from solvers.dominoes.number_grids.text.parsed_grid import ParsedGrid, too_large
from solvers.dominoes.number_grids.text.rows import (
    SEPARATORS,
    is_blank,
    is_checklist,
    is_divider,
    is_mistyped_row,
    is_row,
    pips_of,
    words,
)


class _Reader:
    def __init__(self) -> None:
        self.grids: list[ParsedGrid] = []
        # A section is a run of rows with no title between them. Blank lines divide it into blocks.
        self.heading: list[Line] = []
        self.blocks: list[list[Line]] = []
        self.gaps: list[Line] = []  # the section's blank lines that have separators
        self.notes: list[str] = []
        self.words: list[Line] = []  # the lines of text since the last row
        self.last = Line(0, "")  # the last row
        self.expected = 1  # the next line's number, if no blank line comes first
        self.spaced = False  # whether a blank line came after the last row

    def take(self, line: Line) -> None:
        if is_blank(line.text):
            self.gaps.append(line)
            self.expected += "|" in line.text  # a Markdown table's empty heading
            return
        self.spaced |= line.number > self.expected
        self.expected = line.number + 1
        if self._is_divider(line):
            return
        if self._is_checklist(line):
            self.notes += [each.text.strip() for each in (*self.words, line)]
            self.words = []
        elif is_row(line.text) and not is_comment(line.text):
            self._take_row(line)
        elif ids.is_id(line.text):
            self.end_section()
            self.grids.append(ids.read_id(line))
            self.grids[-1].heading[:0] = self.words
            self.words = []
        else:
            if self.blocks and not self.words:
                _refuse_if_mistyped(line, self.last)
            self.words.append(line)

    def end_section(self) -> None:
        if self.blocks:
            grids = grids_of(self.blocks, self.gaps)
            grids[0].heading = self.heading
            grids[-1].notes += self.notes
            self.grids += grids
        self.heading, self.blocks, self.gaps, self.notes = [], [], [], []

    def _is_divider(self, line: Line) -> bool:
        """Whether the line is a ruled line. Dashes can also be holes, so the rows above decide."""
        cells = words(line.text)
        block = self.blocks[-1] if self.blocks and not self.words else []
        if block and line.text.strip() == "-" * len(self.last.text.strip()):
            return len(words(self.last.text)) > 1
        if "|" in line.text and set(cells) == {"-"} and len(block) <= 1 and not self.spaced:
            return bool(block or self.words or self.gaps)
        return is_divider(line.text)

    def _is_checklist(self, line: Line) -> bool:
        """Whether the line lists dominoes. `1-2` or `1|2` may be a row: the grid above decides."""
        if not (self.blocks and is_checklist(line.text)) or is_checklist(self.last.text):
            return False
        return len(words(self.last.text)) > 1 or len(line.text.strip()) != len(
            self.last.text.strip()
        )

    def _take_row(self, line: Line) -> None:
        if self.words:
            self._place_words(line)
        parts = [part for part in line.text.split("/", MAX_BOARD_SIDE + 1) if not is_blank(part)]
        if len(parts) > MAX_BOARD_SIDE + 1:  # One more may be a header.
            raise too_large(line.number, "rows")
        if self.spaced or len(parts) > 1 or not self.blocks:
            self.blocks.append([])
        self.blocks[-1] += [Line(line.number, part.rstrip(" ")) for part in parts]
        self.last, self.spaced = self.blocks[-1][-1], len(parts) > 1

    def _place_words(self, row: Line) -> None:
        """Text above a row is a title, unless the grid before it is still going on."""
        heading, self.words, blocks = self.words, [], self.blocks
        _refuse_if_mistyped(heading[-1], row)
        apart = self.spaced and (not blocks or len(blocks[-1]) > 1 or "/" in row.text)
        if blocks and not apart and not is_finished(blocks):
            for line in heading:
                if not is_comment(line.text):
                    raise PuzzleError(
                        f"Line {line.number}: {quoted(line.text.strip())} is not a row, and the "
                        "grid above it is not complete. If it is a title, leave a blank line above."
                    )
            self.notes += [line.text.strip() for line in heading]
            return
        self.end_section()
        if _names_columns(heading[-1], row):
            self.notes.append(f"Columns: {' '.join(words(heading.pop().text))}")
        self.heading = heading


def read_tables(lines: Iterable[Line]) -> list[ParsedGrid]:
    reader = _Reader()
    for line in lines:
        reader.take(line)
    reader.end_section()
    if reader.grids:
        reader.grids[-1].notes += [line.text.strip() for line in reader.words]
        return reader.grids
    for line in reader.words:
        if ids.is_cut_short(line.text):
            ids.read_id(line)
        _refuse_if_mistyped(line, line)
    raise PuzzleError("There is no number grid here: no line is a row of numbers.")


def _refuse_if_mistyped(line: Line, neighbour: Line) -> None:
    if is_mistyped_row(line.text, neighbour.text):
        alike = any(line.text.count(s) == neighbour.text.count(s) > 0 for s in SEPARATORS)
        pips_of([line, neighbour] if alike else [line])
        raise PuzzleError(f"Line {line.number}: {quoted(line.text.strip())} is not a valid row.")


def _names_columns(line: Line, row: Line) -> bool:
    shared = any(sign in line.text.strip() and sign in row.text for sign in SEPARATORS)
    return shared and len(words(line.text)) == len(words(row.text)) > 2
