"""Number grids as text: recognising, reading and writing them."""

import re
from itertools import islice

from solvers.core.cases import Case
from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.text import Claim, Text
from solvers.dominoes.model import Puzzle
from solvers.dominoes.number_grids.convert import is_number_grid, puzzle_of
from solvers.dominoes.number_grids.text import ids, lists, spellings
from solvers.dominoes.number_grids.text.evidence import case_of, line_by_line
from solvers.dominoes.number_grids.text.parsed_grid import (
    ParsedGrid,
    ParsedRow,
    lines_of,
    rectangle,
)
from solvers.dominoes.number_grids.text.rows import (
    LONGEST_ROW,
    is_mistyped_row,
    is_row,
    with_plain_holes,
    words,
)
from solvers.dominoes.number_grids.text.sets import may_be_a_set, spanning_set, whole_sets
from solvers.dominoes.number_grids.text.tables import read_tables
from solvers.dominoes.pieces import DoubleSet

_LINES_SAMPLED = 1000
_STRIP = re.compile(r"[01]{5}|[xX#.]{5}")
_NEARLY_STRIP = re.compile(r"[01xX#.]{4,6}")
_DIGIT = re.compile("[0-9]")
_DASHES = re.compile(r"[\s|+]*+(?:[-–—][\s|+]++)+[-–—]?")
_BRACKETS = str.maketrans("[](){}", "      ")


def claim(text: Text) -> Claim:
    try:
        content = spellings.plain(text.content)
    except PuzzleError:
        return Claim.CERTAIN  # and `read` will say what is wrong
    if lists.RECORD.match(content):
        return Claim.CERTAIN
    sample = [line.text for line in islice(lines_of(content), _LINES_SAMPLED)]
    if any(map(ids.is_id, sample)):
        return Claim.CERTAIN
    sample = [line[:LONGEST_ROW] for line in sample]
    if content.lstrip().startswith("{") or _is_strips(sample):
        return Claim.NONE
    if lists.START.search("\n".join(sample)):
        return Claim.LIKELY
    rows = [line for line in sample if is_row(line) and _DIGIT.search(line)]
    if sum(len(line.strip()) > 1 for line in rows) > 1 or any("/" in line for line in rows):
        return Claim.LIKELY
    attempt = any(len(words(line)) > 2 or len(line.strip()) > 5 for line in rows) or any(
        is_mistyped_row(line) or ids.is_cut_short(line) for line in sample
    )
    return Claim.FAINT if attempt or (rows and len(sample) > 1) else Claim.NONE


def read(text: Text) -> list[Case]:
    content = spellings.plain(text.content)
    if lists.RECORD.match(content):
        grids = lists.read_records(content)
    elif ("[" in content or "(" in content) and _holds_lists(content):
        grids = lists.read_lists(content)
    elif run := _long_run(content):
        grids = [run]
    else:
        if "|" in content:
            _refuse_drawn_seams(text)
        lines = lines_of(content)
        grids = read_tables(with_plain_holes(lines) if "#" in content else lines)
    grids = [each for parsed in grids for each in line_by_line(parsed)]
    return [case_of(parsed, text, len(grids) == 1) for parsed in grids]


def write(puzzle: Puzzle) -> str | None:
    """A game ID where one exists, or else rows; None if the puzzle has more than those can say."""
    dominoes = puzzle.set
    if not is_number_grid(puzzle) or not isinstance(dominoes, DoubleSet):
        return None
    rows = puzzle.givens
    if puzzle != puzzle_of(rows, dominoes):
        return None
    full = dominoes.lowest == 0 and not any(None in row for row in rows)
    if full and (puzzle.rows, puzzle.columns) == (dominoes.highest + 1, dominoes.highest + 2):
        return ids.write_id(rows)
    cells = [["X" if pip is None else str(pip) for pip in row] for row in rows]
    width = max(len(cell) for row in cells for cell in row)
    written = "\n".join(" ".join(cell.rjust(width) for cell in row) for row in cells)
    implied = sets.dominoes if (sets := whole_sets(rows)) else spanning_set(rows)
    return written if implied == dominoes else None


def _refuse_drawn_seams(text: Text) -> None:
    """Refuses a drawn solution: among bars that join only some cells, dashes are not holes."""
    rows = [line for line in text.lines if re.search(r"[0-9]\|[0-9]", line.text)]
    if not text.kind and any(re.search("[0-9] +[0-9]", line.text) for line in rows):
        for line in text.lines:
            if _DASHES.fullmatch(line.text[: 8 * MAX_BOARD_SIDE]):
                raise PuzzleError(
                    f"Line {line.number}: these dashes, like the bars, seem to draw a solution. "
                    "Delete the lines of dashes, or write X if they are holes."
                )


def _long_run(content: str) -> ParsedGrid | None:
    """A whole set, one number a line, that is too long to be read as a grid of one column."""
    if content.count("\n") < MAX_BOARD_SIDE or not re.fullmatch(
        r"\s*+(?:[0-9]++,?[ \t]*+\n\s*+)++[0-9]*+,?", content
    ):
        return None
    cells = re.findall("[0-9]+", content)
    if not may_be_a_set(len(cells)) or max(map(len, cells)) > 3:
        return None
    return ParsedGrid(rectangle([ParsedRow(1, cells)]), 1)


def _holds_lists(content: str) -> bool:
    """Whether a list comes before the rows, since a note below them may begin with a bracket."""
    start = lists.START.search(content)
    if start is None:
        return False
    above = (line.text for line in lines_of(content[: start.start()]))
    return not any((is_row(line) and len(words(line)) > 2) or ids.is_id(line) for line in above)


def _is_strips(sample: list[str]) -> bool:
    """Whether the rows are strips of five 0s and 1s, perhaps after a count or with one mistyped."""
    bare = (line.translate(_BRACKETS) for line in sample)
    cells = [cell for line in bare if is_row(line) for cell in words(line)]
    others = [cell for cell in cells if not _NEARLY_STRIP.fullmatch(cell)]
    strips = sum(bool(_STRIP.fullmatch(cell)) for cell in cells)
    counts = all(len(cell) <= 3 for cell in others) and len(others) <= strips
    return counts and 2 * strips > len(cells) - len(others)
