"""Grids as nested lists, in the notation of JSON, Python or NumPy."""

import json
import re
from dataclasses import dataclass, field
from itertools import groupby

from solvers.core.cases import expected_in
from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.text import COMMENT_SIGN, Line, comment_words, savable
from solvers.core.words import listed, quoted
from solvers.dominoes.number_grids.text.parsed_grid import (
    QUOTES,
    ParsedGrid,
    ParsedRow,
    lines_of,
    rectangle,
    too_large,
    unpacked,
)
from solvers.dominoes.number_grids.text.sets import MOST_CELLS, may_be_a_set

# The line on which a list of lists, or of numbers, begins, perhaps after `grid =`.
_FIRST_CELL = rf"[{QUOTES}]?(?:[0-9xX#.?-]|None|null)"
START = re.compile(
    r"^[ \t]*+(?:[A-Za-z_][\w .]{0,60}+[=:] *+)?(?:(?:np\.)?array\()?"
    rf"(?P<list>(?:[\[(]\s*+){{2,3}}+(?:{_FIRST_CELL}|[^\s,]{{1,20}}+, ?[0-9])"
    rf"|\[[\s|]*+{_FIRST_CELL}[\w.{QUOTES}-]*+[ \t]*+[, ])",
    re.MULTILINE,
)
RECORD = re.compile(r'\s*+[\[{][^\0]{0,4000}?"grid"\s*+:\s*+\[')

_TOKEN = re.compile(
    rf"[ \t|]*+(?:([\[\](),;\n])|((?!#[,\])])(?:{COMMENT_SIGN}|%)[^\n]*+)"
    rf"|([{QUOTES}][^{QUOTES}\n]*+[{QUOTES}]"
    r"|[^\s\[\](),;|]++))"
)
_CLOSING = {"[": "]", "(": ")"}
_ANSWER_KEYS = ("expected", "count")  # of layouts
_TITLE_KEYS = ("title", "name", "id")


@dataclass
class _List:
    line: int
    closing: str = ""
    cells: list[str] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)  # of each cell
    lists: list["_List"] = field(default_factory=list)


def read_lists(content: str) -> list[ParsedGrid]:
    grids: list[ParsedGrid] = []
    loose: list[_List] = []  # rows written one a line, without brackets around them all
    position, line = 0, 1
    while start := START.search(content, position):
        heading = _words(content[position : start.start()], line)
        line += content.count("\n", position, start.start("list"))
        found, position, line, comments = _parse(content, start.start("list"), line)
        if _is_row(found):
            if len(set(found.lines)) > 1:  # a grid of its own
                _close(grids, loose)
            if loose and len(set(loose[0].lines)) > 1:
                _close(grids, loose)
            if not loose:
                grids.append(ParsedGrid([], found.line))
            loose.append(found)
            if len(loose) > MAX_BOARD_SIDE:
                raise too_large(found.line, "rows")
            first = grids[-1]
        else:
            _close(grids, loose)
            nested = found.lists if found.lists and not _is_row(found.lists[0]) else [found]
            grids.extend(ParsedGrid(rectangle(_rows(grid)), grid.line) for grid in nested)
            first = grids[-len(nested)]
        first.heading += heading
        first.notes += comments
    _close(grids, loose)
    grids[-1].notes += [each.text for each in _words(content[position:], line)]
    return grids


def read_records(content: str) -> list[ParsedGrid]:
    """The grids in JSON objects with the key `grid`: one object, a list of them, or one a line."""
    grids, position, line = [], 0, 1
    decoder, space = json.JSONDecoder(), re.compile(r"[\s,\[\]]*+")
    while (gap := space.match(content, position)) and gap.end() < len(content):
        line += gap[0].count("\n")
        try:
            record, position = decoder.raw_decode(content, gap.end())
        except ValueError as error:
            line = getattr(error, "lineno", line)
            raise PuzzleError(f"Line {line}: this is not valid JSON.") from None
        grids.append(_record_grid(record, line))
        line += content.count("\n", gap.end(), position)
    return grids


def _record_grid(record: object, line: int) -> ParsedGrid:
    grid = record.pop("grid", None) if isinstance(record, dict) else None
    if not (isinstance(record, dict) and isinstance(grid, list) and grid):
        raise PuzzleError(f'Line {line}: expected an object whose "grid" is a list of rows.')
    rows = []
    if not any(isinstance(each, list | str) for each in grid):  # its rows are lost
        grid, rows = [], [ParsedRow(line, list(map(str, grid[: MOST_CELLS + 1])))]
    for row in grid[: MAX_BOARD_SIDE + 1]:
        cells = map(str, row[: MAX_BOARD_SIDE + 1]) if isinstance(row, list) else None
        rows.append(ParsedRow(line, list(cells)) if cells else unpacked(line, str(row)))
    titles = [savable(str(record.pop(key))) for key in _TITLE_KEYS if key in record]
    credit = savable(str(record.pop("source", "")))
    expected = next((expected_in(record.pop(key)) for key in _ANSWER_KEYS if key in record), None)
    notes = [f"Keys that were not read: {listed(map(quoted, record))}."] if record else []
    heading = [Line(line, title) for title in titles]
    return ParsedGrid(rectangle(rows), line, heading, notes, None, credit, expected)


def _parse(content: str, position: int, line: int) -> tuple[_List, int, int, list[str]]:
    """The list that opens at `position`, the position and line after it, and its comments."""
    stack: list[_List] = []
    comments, previous = [], ""
    for token in _TOKEN.finditer(content, position):
        sign, comment, cell = token.groups()
        if sign == "\n":
            line += 1
            continue
        if comment:
            comments.append(comment_words(comment))
            continue
        if cell or (sign == "," and previous in (",", "[")):
            stack[-1].cells.append(cell or "")
            stack[-1].lines.append(line)
            if len(stack[-1].cells) > (MOST_CELLS if len(stack) == 1 else MAX_BOARD_SIDE):
                raise too_large(line, "cells in a list")
        elif sign in _CLOSING:
            stack.append(_List(line, _CLOSING[sign]))
            if len(stack) > 3:
                raise PuzzleError(f"Line {line}: lists are nested deeper than in a list of grids.")
        elif sign in "])":
            closed = stack.pop()
            if sign != closed.closing:
                raise PuzzleError(f"Line {line}: expected {closed.closing} but found {sign}.")
            if not stack:
                return closed, token.end(), line, comments
            stack[-1].lists.append(closed)
            if len(stack[-1].lists) > MAX_BOARD_SIDE and (_is_row(closed) or not closed.lists):
                raise too_large(line, "rows")
        previous = sign
    raise PuzzleError(f"Line {stack[-1].line}: the list that opens here is never closed.")


def _is_row(found: _List) -> bool:
    """Whether a list is one row. A list of longer strings is a whole grid of packed rows."""
    packed = all(cell[:1] in QUOTES and len(cell) > len('"255"') for cell in found.cells)
    return not found.lists and not (found.cells and packed)


def _rows(grid: _List) -> list[ParsedRow]:
    if not grid.lists and not _is_row(grid):
        return [unpacked(grid.line, cell.strip(QUOTES)) for cell in grid.cells]
    odd = grid if grid.cells or not grid.lists else next((r for r in grid.lists if r.lists), None)
    if odd:
        raise PuzzleError(f"Line {odd.line}: a grid is a list of rows, each a list of numbers.")
    return [
        ParsedRow(row.line, [cell.strip(QUOTES + " ") for cell in row.cells]) for row in grid.lists
    ]


def _close(grids: list[ParsedGrid], loose: list[_List]) -> None:
    if loose:
        rows = _rows(_List(loose[0].line, lists=loose))
        grids[-1].rows = rectangle(_by_line(rows[0], loose[0].lines) if len(rows) == 1 else rows)
        loose.clear()


def _by_line(flat: ParsedRow, lines: list[int]) -> list[ParsedRow]:
    """Cuts a flat list into one row a line, unless the lines are only wrapped at some length."""
    cells = groupby(zip(lines, flat.cells, strict=True), lambda each: each[0])
    rows = [ParsedRow(line, [cell for _, cell in same]) for line, same in cells]
    even = len({len(row.cells) for row in rows}) == 1
    return [flat] if may_be_a_set(len(lines)) and not even else rows


def _words(between: str, first_line: int) -> list[Line]:
    """The text around the lists. Brackets or bare numbers there are a damaged grid, not a title."""
    lines = []
    for number, text in lines_of(between):
        text = text.strip(" \t,;")
        if text in ("", ")"):
            continue
        line = Line(first_line + number - 1, text)
        if re.match(r"[\[\]][\[\]\s0-9,]|[\[\]]$|[0-9]+[\s,]++[0-9]+[\s,\]]", text):
            raise PuzzleError(f"Line {line.number}: {quoted(text)} is outside the grid's brackets.")
        lines.append(line)
    return lines
