"""Tells rows from other lines, and cuts rows into cells."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.text import DATE, Line, is_comment
from solvers.dominoes.number_grids.grid import PipRows
from solvers.dominoes.number_grids.text.parsed_grid import (
    HOLES,
    NUMBER,
    PACKED_CELL,
    QUOTES,
    ParsedRow,
    rectangle,
    too_large,
    unpacked,
    usual_length,
)

SEPARATORS = "|;,\t"  # where a row has several kinds, the first of these divides its cells
LONGEST_ROW = 64 * MAX_BOARD_SIDE

_GAPS = " /" + SEPARATORS + QUOTES
_UNQUOTED = str.maketrans(dict.fromkeys(QUOTES + SEPARATORS, " "))
_WORD = re.compile(f"[^{_GAPS}]+")
_ROW = re.compile(rf"(?:[0-9xX#.?–—{_GAPS}-]++|\[[0-9]++\]|(?i:none|null|nan))++")
_CHECKLIST = re.compile(r"[\s,;]*+(?:[\[(]?[0-9]{1,3}+[-–:|/][0-9]{1,3}+[\])]?(?:[\s,;]++|$))++")
_DIVIDER = re.compile(r"(?=.*?(?:---|==|\+-|[|:] ?--|:-|-:))[-=+|: \t]++")


def words(text: str) -> list[str]:
    return _WORD.findall(text[:LONGEST_ROW])


def width_of(text: str) -> int:
    """The number of cells in a row, whether they are spaced or packed."""
    cells = words(text)
    return len(PACKED_CELL.findall(cells[0])) if len(cells) == 1 else len(cells)


def is_row(text: str) -> bool:
    """Whether the text is nothing but cells and what separates them."""
    bare = text.strip(_GAPS)
    if not bare or text.lstrip().startswith("//") or DATE.fullmatch(bare):
        return False
    return bool(_ROW.fullmatch(text))


def with_plain_holes(lines: Iterable[Line]) -> Iterator[Line]:
    """The lines, with X for each # that is a hole. Any # that is left begins a comment.

    A line that begins with # is a row if it has the shape of a neighbouring row.
    """
    for shape, group in groupby(lines, lambda line: _shape(line.text)):
        alike = list(group)
        texts = "".join(line.text for line in alike)
        is_grid = shape and (len(alike) > 1 or "/" in texts) and re.search("[0-9]", texts)
        for number, text in alike:
            yield Line(number, text.replace("#", "X") if is_grid else text)


def _shape(text: str) -> tuple[bool, int] | None:
    """Whether a row is packed, and its width; None for any other line."""
    parts = text[:LONGEST_ROW].strip("/ ").split("/") if is_row(text) else []
    shapes = {(len(words(part)) == 1, width_of(part)) for part in parts}
    return shapes.pop() if len(shapes) == 1 else None


def is_checklist(text: str) -> bool:
    """Whether the text is a list of dominoes to tick off, such as `0-0 0-1 0-2`."""
    return bool(_CHECKLIST.fullmatch(text[:LONGEST_ROW]))


def is_blank(text: str) -> bool:
    """Whether the line is empty, or a spreadsheet's empty row."""
    return not text.strip(" " + SEPARATORS + QUOTES)


def is_divider(text: str) -> bool:
    """Whether the line is a ruled line of a Markdown or ASCII table, or the like."""
    return len(text) <= LONGEST_ROW and bool(_DIVIDER.fullmatch(text.strip()))


def is_mistyped_row(text: str, neighbour: str = "") -> bool:
    """Whether the line is too like a row, or like the row next to it, to be taken for a title."""
    own, others = words(text), words(neighbour)
    if is_comment(text) or not own:
        return False
    for sign in SEPARATORS:
        if 2 <= text.count(sign) == neighbour.count(sign) <= MAX_BOARD_SIDE:
            cells = [cell for part in text.split(sign) if (cell := part.strip(" " + QUOTES))]
            odd = sum(not NUMBER.fullmatch(cell) and cell.lower() not in HOLES for cell in cells)
            if odd == 1 < len(cells):
                return True
    if len(own) == 1:
        digits = sum(letter.isdecimal() for letter in own[0])
        alike = len(others) == 1 and abs(len(own[0]) - len(others[0])) <= 1
        return alike and 3 * digits >= 2 * len(own[0]) and not DATE.fullmatch(own[0])
    numbers = sum(bool(NUMBER.fullmatch(word)) for word in own)
    if len(own) == len(others):
        return numbers > 0 and 2 * (numbers + sum(word.lower() in HOLES for word in own)) > len(own)
    return numbers >= 4 and 3 * numbers > 2 * len(own)


def pips_of(lines: Sequence[Line]) -> PipRows:
    """The grid in these lines. Blank ones are rows of holes if the grid has other empty cells."""
    for line in lines:
        if len(line.text) > LONGEST_ROW:
            raise too_large(line.number, "columns")
    filled = [line for line in lines if not is_blank(line.text)]
    if len(filled) > MAX_BOARD_SIDE:
        raise too_large(filled[MAX_BOARD_SIDE].number, "rows")
    bare = [line.text.strip(" " + SEPARATORS + QUOTES) for line in filled]
    separator = next((sign for sign in SEPARATORS if any(sign in text for text in bare)), None)
    if separator is None and not any(" " in text for text in bare):
        return rectangle([unpacked(n, text) for (n, _), text in zip(filled, bare, strict=True)])
    spaced = [ParsedRow(line.number, words(line.text)) for line in filled]
    if separator is None:
        return rectangle(spaced)
    rows = _trimmed([_split(line, separator) for line in filled])
    if separator == "\t" and not _even(rows) and _even(spaced):
        return rectangle(spaced)  # the tabs only indent and align
    if len(lines) < 2 * len(filled) - 1 and any("" in row.cells for row in rows):
        gaps = [line for line in lines if is_blank(line.text) and separator in line.text]
        rows = sorted(
            [*rows, *(ParsedRow(line.number, [""] * usual_length(rows)) for line in gaps)]
        )
    return rectangle(rows)


def _split(line: Line, separator: str) -> ParsedRow:
    cells = []
    for part in line.text.split(separator):
        cells += part.translate(_UNQUOTED).split() or [""]
    return ParsedRow(line.number, cells)


def _even(rows: Sequence[ParsedRow]) -> bool:
    return len({len(row.cells) for row in rows}) == 1


def _trimmed(rows: list[ParsedRow]) -> list[ParsedRow]:
    """The rows without empty columns at either side: indentation, borders, trailing separators."""
    used = [[place for place, cell in enumerate(row.cells) if cell] for row in rows]
    start = min((places[0] for places in used if places), default=0)
    end = max((places[-1] + 1 for places in used if places), default=0)
    usual = usual_length(rows)
    trimmed = []
    for line, cells in rows:
        # A short row's trailing separator must not pass for a hole.
        short = usual > end and len(cells) < usual and not cells[-1]
        trimmed.append(ParsedRow(line, cells[start : min(end, len(cells) - short)]))
    return trimmed
