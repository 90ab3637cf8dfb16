"""Whether a sheet of numbers is really a grid, and whether it still has its rows."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace as changed

from msgspec.structs import replace

from solvers.core.cases import Candidate, Case, Evidence, Undecided
from solvers.core.control import Control, Stopped
from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.text import Text, headed, is_comment
from solvers.core.words import counted
from solvers.dominoes.grids.convert import grid_of, is_number_grid, puzzle_of
from solvers.dominoes.grids.grid import Rows, cells_of_set
from solvers.dominoes.grids.naming import described
from solvers.dominoes.grids.search import find
from solvers.dominoes.grids.text.sheet import Sheet, inferred_set, is_whole_set
from solvers.dominoes.model import CELL, KIND, Puzzle, document_of

_LARGEST_USUAL_SET = cells_of_set(18)  # the largest that is sold
_MOST_CANDIDATES = 4
_SECONDS_A_WIDTH = 0.1
_DASHES = re.compile(r"[\s|+]*+(?:[-–—][\s|+]++)+[-–—]?")


def case_of(sheet: Sheet, text: Text, alone: bool) -> Case:
    """Raises `Undecided` rather than guess. Among others, only a line is cut into rows anew."""
    cells = [pip for row in sheet.rows for pip in row]
    in_line = 1 in (len(sheet.rows), len(sheet.rows[0]))
    if text.columns and sheet.dominoes is None and (in_line or alone):
        if len(cells) % text.columns:
            raise PuzzleError(
                f"Line {sheet.line}: {counted(len(cells), 'cell')} do not make rows of "
                f"{text.columns:,}."
            )
        return _case(changed(sheet, rows=_cut(cells, text.columns)))
    case = _case(sheet)
    whole = case.evidence is Evidence.STRONG
    if whole and in_line:
        _require_rows(sheet, cells, case)
    if not (whole or text.kind) and (doubt := _doubt(sheet, case.document.puzzle)):
        reason = f"Line {sheet.line}: {doubt}, so it is not taken for a number grid."
        raise Undecided(reason, [Candidate([case], kind=KIND)])
    return case


def line_by_line(sheet: Sheet) -> list[Sheet]:
    """Rows that are each a whole set, and together none, are grids that have lost their rows."""
    rows = sheet.rows
    if sheet.dominoes or len(rows[0]) < cells_of_set(2) or is_whole_set(rows):
        return [sheet]
    if not all(map(_is_exact_set, rows)):
        return [sheet]
    others = (Sheet([row], sheet.line + place) for place, row in enumerate(rows[1:], 1))
    return [changed(sheet, rows=rows[:1]), *others]


def _is_exact_set(row: Sequence[int | None]) -> bool:
    counts = Counter(row)
    return set(counts.values()) == {len(counts) + 1}


def refuse_drawn_seams(text: Text) -> None:
    """Dashes stand for holes, but among bars that join only some cells they are seams."""
    rows = [line for line in text.lines if re.search(r"[0-9]\|[0-9]", line.text)]
    if not text.kind and any(re.search("[0-9] +[0-9]", line.text) for line in rows):
        for line in text.lines:
            if _DASHES.fullmatch(line.text[: 8 * MAX_BOARD_SIDE]):
                raise PuzzleError(
                    f"Line {line.number}: these dashes, like the bars, seem to draw a solution. "
                    "Delete the lines of dashes, or write X if they are holes."
                )


def _case(sheet: Sheet) -> Case:
    dominoes = sheet.dominoes or inferred_set(sheet.rows)
    puzzle = puzzle_of(sheet.rows, dominoes)
    document = replace(document_of(puzzle), notes="\n".join(sheet.notes), credit=sheet.credit)
    evidence = Evidence.STRONG
    if not (sheet.dominoes or is_whole_set(sheet.rows)):
        room = cells_of_set(dominoes.highest, dominoes.lowest)
        evidence = Evidence.FAIR if 4 * _size(puzzle) >= room else Evidence.WEAK
    return Case(headed(document, sheet.heading), described(puzzle), sheet.expected, evidence)


def _doubt(sheet: Sheet, puzzle: Puzzle) -> str | None:
    """Of numbers that are no whole set."""
    words = [*(line.text for line in sheet.heading), *sheet.notes]
    strays = [line for line in words if not is_comment(line)]
    numbered = sum(bool(re.search("[0-9]", line)) for line in strays)
    if not sheet.labelled and len(strays) > 1:
        if puzzle.rows == 1:
            return "this is one line of numbers among other text"
        if numbered > 2 or len(strays) > 2 * puzzle.rows:
            return "these numbers stand among other text and make no whole set"
    dominoes = len(puzzle.set.pieces)
    if 2 * dominoes > max(_LARGEST_USUAL_SET, 10 * _size(puzzle)):
        return f"these {_size(puzzle):,} numbers would need a set of {dominoes:,} dominoes"
    return None


def _require_rows(sheet: Sheet, cells: list[int | None], as_written: Case) -> None:
    if len(cells) <= 2 or (len(cells) <= MAX_BOARD_SIDE and _divisible(as_written) is not False):
        return
    fewest = max(2, -(-len(cells) // MAX_BOARD_SIDE))
    widths = (
        w for w in range(fewest, min(len(cells) // 2, MAX_BOARD_SIDE) + 1) if not len(cells) % w
    )
    shapes = sorted(widths, key=lambda w: (abs(w - len(cells) // w), -w))[: 2 * _MOST_CANDIDATES]
    cases = {width: _case(changed(sheet, rows=_cut(cells, width))) for width in shapes}
    possible = [width for width, case in cases.items() if _divisible(case) is not False]
    raise Undecided(
        f"Line {sheet.line}: these {len(cells):,} numbers are a whole set, but its rows are lost.",
        [Candidate([cases[w]], columns=w) for w in (possible or shapes)[:_MOST_CANDIDATES]],
    )


def _divisible(case: Case) -> bool | None:
    """None if that is not quickly known."""
    puzzle = case.document.puzzle
    with suppress(Stopped):
        if is_number_grid(puzzle):
            grid = grid_of(puzzle)
            return grid is not None and bool(find(grid, 1, Control(_SECONDS_A_WIDTH)))
    return None


def _cut(cells: list[int | None], width: int) -> Rows:
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _size(puzzle: Puzzle) -> int:
    return sum(row.count(CELL) for row in puzzle.board)
