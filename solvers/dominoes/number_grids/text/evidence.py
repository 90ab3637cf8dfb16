"""Whether a parsed grid is really a grid of dominoes, and whether it still has its rows."""

from collections import Counter
from dataclasses import replace as changed

from msgspec.structs import replace

from solvers.board.geometry import connected
from solvers.core.cases import Candidate, Case, Undecided
from solvers.core.control import Control, Stopped
from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.text import Text, headed, left_out
from solvers.core.words import counted, spelled
from solvers.dominoes.model import Puzzle, document_of
from solvers.dominoes.number_grids.convert import grid_of, is_number_grid, puzzle_of
from solvers.dominoes.number_grids.grid import Grid, PipRows, cells_of_set
from solvers.dominoes.number_grids.naming import described
from solvers.dominoes.number_grids.search import find
from solvers.dominoes.number_grids.text.parsed_grid import ParsedGrid
from solvers.dominoes.number_grids.text.sets import WholeSets, spanning_set, whole_sets
from solvers.dominoes.pieces import ListedSet
from solvers.dominoes.reasons import plain_reason

_SMALLEST_SURE_SET = cells_of_set(3)  # Smaller sets turn up by chance in all kinds of numbers.
_NEARLY_WHOLE = 0.6  # of a set
_MOST_CANDIDATES = 4
_SECONDS_TO_DIVIDE = 0.1


def case_of(parsed: ParsedGrid, text: Text, alone: bool) -> Case:
    """The grid, with any doubt that it is one. Among others, only a line is cut into rows anew."""
    if parsed.dominoes:  # A game ID states its set and its rows.
        return _case(parsed, WholeSets(parsed.dominoes, 1, 0))
    cells = [pip for row in parsed.rows for pip in row]
    in_line = 1 in (len(parsed.rows), len(parsed.rows[0]))
    sets = parsed.sets
    if text.columns and (in_line or alone):
        if len(cells) % text.columns:
            raise PuzzleError(
                f"Line {parsed.line}: {counted(len(cells), 'cell')} do not make rows of "
                f"{text.columns:,}."
            )
        return _case(changed(parsed, rows=_cut(cells, text.columns)), sets)
    case = _case(parsed, sets)
    puzzle = case.document.puzzle
    if sets and in_line and (len(cells) > MAX_BOARD_SIDE or _is_indivisible(puzzle)):
        _ask_for_rows(parsed, cells, sets)
    return case if text.kind else changed(case, doubt=_doubt(parsed, puzzle, sets))


def line_by_line(parsed: ParsedGrid) -> list[ParsedGrid]:
    """Splits a grid whose rows are each a whole set: they are grids that have lost their rows."""
    rows = parsed.rows
    if parsed.dominoes or len(rows[0]) < cells_of_set(2):
        return [parsed]
    if not all((sets := whole_sets([row])) and sets.copies == 1 and not sets.typos for row in rows):
        return [parsed]
    others = (ParsedGrid([row], parsed.line + place) for place, row in enumerate(rows[1:], 1))
    return [changed(parsed, rows=rows[:1]), *others]


def is_a_set_by_chance(parsed: ParsedGrid) -> bool:
    """Whether a grid has the numbers of a small set, as half a larger one may, but no layout."""
    small = sum(map(len, parsed.rows)) <= _SMALLEST_SURE_SET
    return small and _is_indivisible(_case(parsed, parsed.sets).document.puzzle)


def _case(parsed: ParsedGrid, sets: WholeSets | None) -> Case:
    dominoes = sets.dominoes if sets else spanning_set(parsed.rows)
    puzzle, set_name = puzzle_of(parsed.rows, dominoes), f"the {dominoes.name}"
    if sets and sets.copies > 1:
        puzzle = replace(puzzle, set=ListedSet(dominoes.pieces * sets.copies))
        set_name = f"{spelled(sets.copies)} copies of {set_name}"
    document = replace(document_of(puzzle), notes="\n".join(parsed.notes), credit=parsed.credit)
    return Case(headed(document, parsed.heading), described(puzzle, set_name), parsed.expected)


def _doubt(parsed: ParsedGrid, puzzle: Puzzle, sets: WholeSets | None) -> str:
    """Why the numbers may be something other than dominoes; empty if they surely are."""
    place = f"Line {parsed.line}: these numbers"
    words = [*(line.text for line in parsed.heading), *parsed.notes]
    rows = [[pip for pip in row if pip is not None] for row in parsed.rows]
    cells = sum(map(len, rows))
    small = sets is None or cells < sets.copies * _SMALLEST_SURE_SET
    if small and (doubt := left_out(words)):
        return doubt
    if any("domino" in line.lower() for line in words) and not plain_reason(puzzle):
        return ""
    if sets is None and cells < max(_SMALLEST_SURE_SET, _NEARLY_WHOLE * 2 * len(puzzle.set.pieces)):
        return f"{place} make no whole set of dominoes."
    if len(rows[0]) > 3 and len({frozenset(Counter(row).items()) for row in rows}) == 1 < len(rows):
        return f"{place} are the same in every row, like those of a sudoku or the faces of dice."
    if _draws_shapes(parsed.rows) and (not parsed.is_exact or _is_indivisible(puzzle)):
        return f"{place} lie in patches, like a drawing of a board or of its pieces."
    if sets is None or (sets.typos and sets.copies > 1):
        return f"{place} make no whole set of dominoes." if _is_indivisible(puzzle) else ""
    has_holes = cells < puzzle.rows * puzzle.columns
    if (small and _is_indivisible(puzzle)) or (
        has_holes and not sets.typos and plain_reason(puzzle)
    ):
        doubt = f"{place} cannot be divided into dominoes, and may be something else."
        return f"{doubt} {plain_reason(puzzle) or ''}".rstrip()
    return ""


def _draws_shapes(rows: PipRows) -> bool:
    """Whether each number fills one patch. The lowest may be the background, and lie anywhere."""
    pips = Grid(rows, ()).pips
    drawn = sorted(set(pips.values()))[1:]
    patches = (connected(cell for cell in pips if pips[cell] == pip) for pip in drawn)
    return all(len(each) == 1 for each in patches)


def _ask_for_rows(parsed: ParsedGrid, cells: list[int | None], sets: WholeSets) -> None:
    count = len(cells)
    widths = [
        width
        for width in range(2, MAX_BOARD_SIDE + 1)
        if count % width == 0 and 2 <= count // width <= MAX_BOARD_SIDE
    ]
    widths.sort(key=lambda width: (abs(width - count // width), -width))  # The squarest lead.
    candidates = [
        Candidate([_case(changed(parsed, rows=_cut(cells, width)), sets)], columns=width)
        for width in widths[: 2 * _MOST_CANDIDATES]
    ]
    possible = [each for each in candidates if not _is_indivisible(each.cases[0].document.puzzle)]
    if candidates:
        raise Undecided(
            f"Line {parsed.line}: these {count:,} numbers are a whole set, but its rows are lost.",
            (possible or candidates)[:_MOST_CANDIDATES],
        )


def _is_indivisible(puzzle: Puzzle) -> bool:
    """Whether the grid is quickly shown to have no layout."""
    if plain_reason(puzzle):
        return True
    if not is_number_grid(puzzle):
        return False
    try:
        grid = grid_of(puzzle)
        return grid is None or not find(grid, 1, Control(_SECONDS_TO_DIVIDE))
    except Stopped:
        return False


def _cut(cells: list[int | None], width: int) -> PipRows:
    return [cells[start : start + width] for start in range(0, len(cells), width)]
