"""A line of any length: its board, and the picture of a line that is laid."""

from msgspec.structs import replace

from solvers.board.edits import emptied, put_down
from solvers.board.family import NewPlaces
from solvers.board.geometry import Cells
from solvers.board.lines import as_line, ring, winding
from solvers.core.errors import PuzzleError
from solvers.dominoes.board import board_of
from solvers.dominoes.cards import MatchingLine
from solvers.dominoes.model import Arrangement, DominoDocument, Puzzle, board_with
from solvers.rules.edits import revise
from solvers.rules.groups import cell_name

MOST_DOMINOES = 1000


def ready(document: DominoDocument) -> DominoDocument:
    """The document ready for the card. A board that is no line, or too short a one, is replaced."""
    board = board_of(document.puzzle)
    document = revise(document, may_be_empty=True, use_all=False)
    long_enough = as_line(board.cells) and len(board.cells) >= 2 * board.set_size
    return document if long_enough else fitted(document)


def is_fitted(puzzle: Puzzle) -> bool:
    """Whether the board was made for the card, and so must follow the set or it would limit it."""
    has_card = any(isinstance(rule, MatchingLine) for rule in puzzle.rules)
    length = 2 * max(board_of(puzzle).set_size, 1)
    return has_card and length <= 2 * MOST_DOMINOES and puzzle.board == board_with(winding(length))


def fitted(document: DominoDocument) -> DominoDocument:
    """The document on a line with room for its whole set. What lay along the old line follows."""
    old = board_of(document.puzzle)
    if old.set_size > MOST_DOMINOES:
        raise PuzzleError(f"A line can have at most {MOST_DOMINOES:,} dominoes.")
    cells = winding(2 * max(old.set_size, 1))
    move = dict(zip(as_line(old.cells) or (), cells, strict=False))
    for what, cell in (each for each in old.contents() if each[1] not in move):
        raise PuzzleError(
            f"The line needs another board, without {what} at {cell_name(cell)}. Clear it first."
        )
    return _moved(document, board_with(cells), move)


def from_end_to_end(puzzle: Puzzle, pieces: Arrangement) -> Arrangement:
    """On a winding line reading order would jump about. On any other board the order stays."""
    places = {cell: place for place, cell in enumerate(_open_line(puzzle))}
    return tuple(sorted(pieces, key=lambda each: places.get(each.cells[0], 0)))


def cropped(document: DominoDocument) -> DominoDocument:
    """For a picture: just the laid part of a line, wound if it is long, or bent into a ring.

    Any other document stays as it is, as does one with marks that belong to the whole board.
    """
    puzzle = document.puzzle
    line = _open_line(puzzle)
    covered = {cell for each in puzzle.pins + document.arrangement for cell in each.cells}
    if not (line and covered) or puzzle.regions or document.annotations:
        return document
    places = [place for place, cell in enumerate(line) if cell in covered]
    used = line[places[0] : places[-1] + 1]
    closed = any(
        isinstance(rule, MatchingLine) and rule.on and rule.closed for rule in puzzle.rules
    )
    cells = (ring if closed and len(used) >= 4 else winding)(len(used))
    bare = revise(document, rules=())
    return _moved(bare, board_with(cells), dict(zip(used, cells, strict=True)))


def _open_line(puzzle: Puzzle) -> Cells:
    """The board from end to end if it is a line that need not be filled, and otherwise nothing."""
    return (as_line(board_of(puzzle).cells) or ()) if puzzle.may_be_empty else ()


def _moved(document: DominoDocument, board: tuple[str, ...], move: NewPlaces) -> DominoDocument:
    regions = tuple(
        replace(each, cells=tuple(move[cell] for cell in each.cells if cell in move))
        for each in document.puzzle.regions
    )
    return revise(put_down(emptied(document, board), document, move), regions=regions)
