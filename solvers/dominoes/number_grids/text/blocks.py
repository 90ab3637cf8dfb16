"""Whether rows with no title between them are one grid or several."""

from collections.abc import Sequence
from itertools import chain

from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.text import Line
from solvers.dominoes.number_grids.text.evidence import is_a_set_by_chance
from solvers.dominoes.number_grids.text.headers import grids_in, is_header
from solvers.dominoes.number_grids.text.parsed_grid import ParsedGrid
from solvers.dominoes.number_grids.text.rows import width_of
from solvers.dominoes.number_grids.text.sets import may_be_a_set

_FEWEST_BACK_TO_BACK = 12  # cells; smaller sets turn up by chance in any repeating table


def grids_of(blocks: list[list[Line]], gaps: Sequence[Line]) -> list[ParsedGrid]:
    """The grids in blocks of rows. Blank lines divide blocks; `gaps` are those with separators."""
    lines = list(chain(*blocks))
    apart = [_back_to_back(block) or _whole_grids(block, gaps) for block in blocks]
    grids = list(chain(*apart))
    if all(apart) and all(parsed.is_exact for parsed in grids):
        return grids
    # A part of a grid, above all of one with two sets, can be nearly a whole set by chance.
    together = _whole_grids(lines, gaps) if grids else []
    if together and (together[0].is_exact or not all(apart)):
        return together
    if all(apart):
        return grids
    if not grids or is_header(lines[0], lines[1]):
        return list(grids_in(lines, gaps))
    # Complete grids beside a broken one must not run together into one.
    broken = blocks[apart.index([])]
    list(grids_in(broken))  # This raises the more telling error, if there is one.
    raise PuzzleError(
        f"Line {broken[0].number}: the block that starts here is not a complete grid, "
        "though another is. Complete it, or give it a title to have it read on its own."
    )


def is_finished(blocks: list[list[Line]]) -> bool:
    """Whether the rows so far make complete grids."""
    try:
        return all(parsed.sets for parsed in grids_of(blocks, ()))
    except PuzzleError:
        return False


def _whole_grids(lines: list[Line], gaps: Sequence[Line] = ()) -> list[ParsedGrid]:
    """The grids in the lines, if all of them are complete."""
    try:
        grids = list(grids_in(lines, gaps)) if len(lines) > 1 else []
    except PuzzleError:
        return []
    return grids if all(parsed.sets for parsed in grids) else []


def _back_to_back(block: list[Line]) -> list[ParsedGrid]:
    """The grids of one size and of one set each that the block consists of, if it does."""
    width = width_of(block[0].text)
    for height in range(2, min(len(block) // 2, MAX_BOARD_SIDE) + 1):
        cells = height * width
        if len(block) % height or cells < _FEWEST_BACK_TO_BACK or not may_be_a_set(cells):
            continue
        grids: list[ParsedGrid] = []
        for start in range(0, len(block), height):
            found = _whole_grids(block[start : start + height])
            if not (found and found[0].sets and found[0].sets.copies == 1):
                break
            grids += found
        else:
            one_grid = any(each.is_exact for each in _whole_grids(block))
            return [] if one_grid and any(map(is_a_set_by_chance, grids)) else grids
    return []
