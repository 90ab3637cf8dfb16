"""A table of cases under a heading, as a spreadsheet saves it or Markdown draws it."""

import csv
import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field

from solvers.core.cases import Expected, expected_in
from solvers.core.errors import PuzzleError
from solvers.core.text import Line, is_comment
from solvers.core.words import quoted

LONGEST_HEADING = 500

# The headings of expected answers. Where a table has several, the earlier pattern wins.
_ANSWERS = (r"expected\b.*|returns", r"correct\b.*", r"(?:most|max|maximum) pips", r"(.+ )?answer")
# These are taken for the answers only in place of a column of yes and no.
_RESULTS = r"(?:.+ )?(?:answers?|results?|output|pips|largest|layouts|solutions?)\b.*"
_NAME_COLUMNS = ("name", "title", "pupil", "student", "label", "case", "note", "notes", "remark")


@dataclass
class Row:
    line: int
    cells: list[tuple[str, str]] = field(default_factory=list)  # (heading, cell) for the puzzle
    expected: Expected | None = None
    words: list[Line] = field(default_factory=list)  # the title, and then the notes
    figures: list[Line] = field(default_factory=list)  # notes that would make no title


@dataclass
class Heading:
    separator: str
    cells: list[str]

    @property
    def names(self) -> list[str]:
        return [cell.lower() for cell in self.cells]

    def answer_columns(self) -> list[int]:
        names = list(enumerate(self.names))
        return [place for each in _ANSWERS for place, name in names if re.fullmatch(each, name)]

    def unnamed_columns(self) -> set[str]:
        """The headings that stand for neither an answer nor the name of a case."""
        answers = {self.names[place] for place in self.answer_columns()}
        return set(self.names).difference(answers, _NAME_COLUMNS)

    def rows(self, lines: Sequence[Line], puzzle: Container[str], spread: bool) -> list[Row]:
        """The rows under this heading, whose columns named in `puzzle` hold the puzzle.

        With `spread`, a puzzle that is not in quotation marks may run over several cells.
        """
        names = self.names
        first = next(place for place, name in enumerate(names) if name in puzzle)
        table = []
        for number, cells in records(lines, self.separator):
            while len(cells) > len(names) and not cells[-1]:
                cells.pop()
            if spread and (extra := len(cells) - len(names)) > 0:
                joined = self.separator.join(cells[first : first + extra + 1])
                cells[first : first + extra + 1] = [joined]
            table.append((number, cells + [""] * (len(names) - len(cells))))
        answer = self._answer_column([cells for _, cells in table])
        rows = []
        for number, cells in table:
            row = Row(number)
            for place, cell in enumerate(cells):
                name = names[place] if place < len(names) else ""
                if name in puzzle:
                    row.cells.append((name, cell))
                elif place == answer:
                    row.expected = expected_in(cell)
                elif not cell:
                    continue
                elif not name:
                    raise PuzzleError(f"Line {number}: {quoted(cell)} is under no heading.")
                elif name in _NAME_COLUMNS or isinstance(expected_in(cell), str):
                    row.words.append(Line(number, cell))
                else:
                    row.figures.append(Line(number, f"{self.cells[place]}: {cell}"))
            rows.append(row)
        return rows

    def _answer_column(self, table: list[list[str]]) -> int | None:
        """The column of expected answers. Beside numbers, yes and no only say who was right."""
        answers = self.answer_columns()
        if not answers:
            return None
        results = [place for place, name in enumerate(self.names) if re.fullmatch(_RESULTS, name)]
        for place in answers + results:
            if any(type(expected_in(cells[place])) is int for cells in table):
                return place
        return answers[0]


def headings(line: Line, separators: str) -> Iterator[Heading]:
    """The line as a heading, divided by each of the separators in turn."""
    if len(line.text) <= LONGEST_HEADING:
        for separator in separators:
            for _, cells in records([line], separator):
                yield Heading(separator, cells)


def records(lines: Sequence[Line], separator: str) -> Iterator[tuple[int, list[str]]]:
    """The line and the cells of each row, leaving out empty rows, rules and comments."""
    border = " |" if separator == "|" else " "
    texts = [line.text.strip(border) + "\n" for line in lines]
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True)
    while (start := reader.line_num) < len(lines):
        number = lines[start].number
        try:
            cells = [" ".join(cell.split()) for cell in next(reader)]
        except csv.Error:
            raise PuzzleError(f"Line {number}: a cell is too long.") from None
        source = "".join(texts[start : reader.line_num])
        if source.count('"') % 2 and reader.line_num > start + 1:
            raise PuzzleError(f"Line {number}: the quotation mark there is never closed.")
        if source.strip(',;\t|-:`" \n') and not is_comment(source.lstrip(separator)):
            yield number, cells
