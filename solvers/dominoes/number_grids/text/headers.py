"""The lines and columns around a grid that look like part of it: its size, and its labels."""

import re
from collections.abc import Iterator, Sequence

from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.text import Line
from solvers.core.words import counted, quoted
from solvers.dominoes.number_grids.grid import PipRows
from solvers.dominoes.number_grids.text.parsed_grid import ParsedGrid, too_large
from solvers.dominoes.number_grids.text.rows import pips_of, words
from solvers.dominoes.number_grids.text.sets import whole_sets

_SIZE = re.compile(r'[\s"]*+([0-9]{1,30}+)(?:[\s,;"x]++([0-9]{1,30}+))?[\s,;"]*+')


def size_in(line: Line) -> tuple[int, ...]:
    """The rows, or the rows and columns, that a line might be announcing."""
    found = _SIZE.fullmatch(line.text)
    return tuple(int(number) for number in found.groups() if number) if found else ()


def is_header(line: Line, following: Line) -> bool:
    """Whether the line is a size that cannot be a row of the grid that follows."""
    size = size_in(line)
    packed = len(words(following.text)) == 1 and len(size) == 1
    if not size or (packed and len(line.text.strip(' \t,;"')) > len(str(MAX_BOARD_SIDE))):
        return False
    try:
        pips_of([line, following])
    except PuzzleError:
        return True
    return False


def grids_in(lines: Sequence[Line], gaps: Sequence[Line] = ()) -> Iterator[ParsedGrid]:
    """One grid, or several that each have a header. `gaps` are a spreadsheet's empty rows."""
    start = 0
    while start < len(lines) - 1 and is_header(lines[start], lines[start + 1]):
        header, size = lines[start], size_in(lines[start])
        if max(size) > MAX_BOARD_SIDE:
            limit = too_large(header.number, "rows or columns")
            raise PuzzleError(f"{limit} If that line is a title, put # before it.")
        end = start + 1 + max(size[0], 1)
        if end + 1 >= len(lines) or not is_header(lines[end], lines[end + 1]):
            end = len(lines)
        yield ParsedGrid(_as_announced(header, _pips(lines[start + 1 : end], gaps)), header.number)
        start = end
    if start < len(lines):
        yield _unannounced(lines[start:], gaps)


def _pips(lines: Sequence[Line], gaps: Sequence[Line]) -> PipRows:
    inside = (gap for gap in gaps if lines[0].number < gap.number < lines[-1].number)
    return pips_of(sorted([*lines, *inside], key=lambda line: line.number))


def _fits(header: Line, rows: PipRows) -> bool:
    return size_in(header) in ((len(rows),), (len(rows), len(rows[0])))


def _as_announced(header: Line, rows: PipRows) -> PipRows:
    if _fits(header, rows):
        return rows
    size = size_in(header)
    announced = counted(size[0], "row") + "".join(f" of {columns}" for columns in size[1:])
    raise PuzzleError(
        f"Line {header.number}: {quoted(header.text.strip())} is too short for a row, and as a "
        f"header it announces {announced}, but the grid below has "
        f"{counted(len(rows), 'row')} of {len(rows[0])}."
    )


def _unannounced(lines: Sequence[Line], gaps: Sequence[Line]) -> ParsedGrid:
    rows = _pips(lines, gaps)
    parsed = ParsedGrid(rows, lines[0].number)
    if parsed.sets or len(rows) < 2:
        return parsed
    if len(rows) > 2 and _fits(lines[0], rows[1:]):
        if whole_sets(rows[1:]):
            return ParsedGrid(rows[1:], lines[0].number)
        raise PuzzleError(
            f"Line {lines[0].number} could be the grid's size or its first row. "
            "Delete it if it is the size, or write the grid as a nested list."
        )
    top = _counts_up(rows[0]) or _counts_up(rows[0][1:])
    left = _counts_up([row[0] for row in rows[top:]])
    for down, across in (top, left), (top, False), (False, left):
        inner = [row[across:] for row in rows[down:]]
        if (down or across) and len(inner) > 1 and whole_sets(inner):
            what = "rows and columns" if down and across else "columns" if down else "rows"
            note = f"The numbering of the {what} was left out of the grid."
            return ParsedGrid(inner, lines[0].number, notes=[note])
    return parsed


def _counts_up(pips: Sequence[int | None]) -> bool:
    return len(pips) > 2 and any(
        list(pips) == list(range(first, first + len(pips))) for first in (0, 1)
    )
