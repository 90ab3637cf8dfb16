"""Game IDs of Dominosa, from Simon Tatham's Portable Puzzle Collection."""

import re
from urllib.parse import unquote

from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.text import Line
from solvers.core.words import counted, quoted
from solvers.dominoes.number_grids.grid import PipRows, cells_of_set
from solvers.dominoes.number_grids.text.parsed_grid import (
    PACKED_CELL,
    QUOTES,
    ParsedGrid,
    ParsedRow,
    rectangle,
    too_large,
)
from solvers.dominoes.pieces import DoubleSet

_PARAMETERS = r"([0-9]{1,30}+)(?:d[tbhea]|a)?"
# The shortest grid has six cells, which tells an ID from the time of day in a title.
_ID = re.compile(rf"(?<![\w.]){_PARAMETERS}:(?=[0-9\[\]]{{6}})([\w\[\]]++)")
_SHORT_ID = re.compile(r"([0-9]{1,30}+)(?:d[tbhea]|a|(?<![0-9]{2})):([0-9\[\]]*+)")
_SEED = re.compile(rf"(?:^|\S[#=]|: ){_PARAMETERS}#\w++$")
_ADDRESS = re.compile(r"(?:\S{0,2000}[#=/])$")
_LONGEST = 10 * MAX_BOARD_SIDE**2  # enough for the largest grid, in brackets escaped for an address


def is_id(text: str) -> bool:
    text = _plain(text[:_LONGEST])
    return (":" in text and bool(_ID.search(text))) or ("#" in text and bool(_SEED.search(text)))


def is_cut_short(text: str) -> bool:
    """Whether the text is only the start of an ID, which counts if nothing else can be read."""
    return bool(_SHORT_ID.fullmatch(text.strip()))


def read_id(line: Line) -> ParsedGrid:
    if len(line.text) > _LONGEST:
        raise too_large(line.number, "rows or columns")
    text = _plain(line.text)
    found = _ID.search(text) or _SHORT_ID.fullmatch(text)
    if found is None:
        raise PuzzleError(
            f"Line {line.number} is a random-seed ID, which holds no grid. "
            "In Dominosa, copy the ID from Game > Specific instead."
        )
    highest, body = int(found[1]), found[2]
    width = highest + 2
    if width > MAX_BOARD_SIDE:
        raise too_large(line.number, "columns")
    cells = [cell.strip("[]") or cell for cell in PACKED_CELL.findall(body)]
    stray = next((cell for cell in cells if not cell.isdecimal()), None)
    if stray is not None:
        raise PuzzleError(
            f"Line {line.number}: the game ID has {quoted(stray)} where cell "
            f"{cells.index(stray) + 1:,} should be; cells are digits, or like [10] above 9."
        )
    if len(cells) != cells_of_set(highest):
        raise PuzzleError(
            f"Line {line.number}: the game ID has {counted(len(cells), 'cell')}, but double-"
            f"{highest} needs {cells_of_set(highest):,} ({counted(highest + 1, 'row')} of {width})."
        )
    rows = [
        ParsedRow(line.number, cells[start : start + width])
        for start in range(0, len(cells), width)
    ]
    before, after = text[: found.start()], text[found.end() :]
    if _ID.search(after):
        raise PuzzleError(f"Line {line.number} holds more than one game ID: write one a line.")
    last_word = before.rpartition(" ")[2]
    address = last_word + found[0] if _ADDRESS.match(last_word) else ""
    if address:
        before = before.removesuffix(last_word)
    words = [part.strip(" \t:,;.<>()" + QUOTES) for part in (before, after)]
    heading = [Line(line.number, part) for part in words if part]
    return ParsedGrid(rectangle(rows), line.number, heading, dominoes=DoubleSet(highest))


def write_id(rows: PipRows) -> str:
    """The game ID of a grid of n + 1 rows and n + 2 columns without holes."""
    cells = (str(pip) for row in rows for pip in row)
    return f"{len(rows) - 1}:" + "".join(cell if len(cell) == 1 else f"[{cell}]" for cell in cells)


def _plain(text: str) -> str:
    return (unquote(text) if "%" in text else text).strip()
