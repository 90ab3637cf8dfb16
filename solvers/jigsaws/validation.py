"""What cannot be opened at all, and what must be mended before it can be solved."""

from collections import Counter

from solvers.board.geometry import touching
from solvers.board.model import HOLE
from solvers.board.validation import validate_board
from solvers.core.errors import PuzzleError
from solvers.core.words import quoted
from solvers.jigsaws.board import board_of
from solvers.jigsaws.fitting import MAX_OPTIONS, fitting_of
from solvers.jigsaws.model import (
    ANY,
    MAX_PIECES,
    MAX_SIDE,
    PLAIN,
    SIGNS,
    JigsawDocument,
    Puzzle,
    Rows,
)
from solvers.jigsaws.reasons import plain_reason
from solvers.rules.groups import cell_name

MAX_COPIES = MAX_SIDE**2
MAX_SQUARES = 8 * MAX_SIDE**2  # of all the listed pieces


def validate(document: JigsawDocument) -> None:
    puzzle = document.puzzle
    validate_board(puzzle, MAX_SIDE)
    _validate_rows(puzzle.board, "the board")
    validate_pieces(puzzle)
    covered: Counter[tuple[int, int]] = Counter()
    for each in puzzle.pins + document.arrangement:
        place = f"The piece at {cell_name(each.cells[0])}" if each.cells else "A laid piece"
        if not 0 < len(each.cells) == len(each.squares) or list(each.cells) != sorted(each.cells):
            raise PuzzleError(f"{place} needs its cells in reading order, and a square for each.")
        if not all(map(puzzle.has, each.cells)) or set(each.squares).difference(PLAIN + SIGNS):
            raise PuzzleError(f"{place} lies off the board, or has a square that none can have.")
        covered.update(each.cells)
        if twice := [cell for cell in each.cells if covered[cell] > 1]:
            raise PuzzleError(f"Two pieces overlap at {cell_name(twice[0])}.")
    for one, other in document.marks.cuts:
        if not (one < other and touching(one, other) and puzzle.has(one) and puzzle.has(other)):
            raise PuzzleError(f"The cut at {cell_name(one)} is not between two cells that touch.")


def validate_pieces(puzzle: Puzzle) -> None:
    if len(puzzle.pieces) > MAX_PIECES:
        raise PuzzleError(
            f"A jigsaw has at most {MAX_PIECES} pieces, besides their copies, "
            f"and this one has {len(puzzle.pieces):,}."
        )
    for number, piece in enumerate(puzzle.pieces, 1):
        if max([len(piece.rows), *map(len, piece.rows)]) > MAX_SIDE:
            raise PuzzleError(f"Piece {number} is more than {MAX_SIDE} squares high or wide.")
        _validate_rows(piece.rows, f"piece {number}")
        if piece.copies != ANY and not 1 <= int(piece.copies) <= MAX_COPIES:
            raise PuzzleError(
                f"Piece {number} has {quoted(str(piece.copies))} copies: "
                f"it can have from 1 to {MAX_COPIES:,}, or “{ANY}”."
            )
    if sum(len(r) - r.count(HOLE) for piece in puzzle.pieces for r in piece.rows) > MAX_SQUARES:
        raise PuzzleError(f"The pieces can have at most {MAX_SQUARES:,} squares between them.")


def fault(puzzle: Puzzle) -> str | None:
    board = board_of(puzzle)
    if not board.cells:
        return "The board has no cells: paint some first."
    if not puzzle.pieces:
        return "There are no pieces: draw some, take a ready set, or cut the board up."
    for number, (name, look) in enumerate(zip(board.names, board.looks, strict=True), 1):
        piece = f"Piece {name} (number {number} of the list)"
        if look is None:
            return f"{piece} has no squares: draw it or delete it."
    if board.rules.fault:
        return board.rules.fault
    if fitting_of(puzzle).too_many and not plain_reason(puzzle):
        return (
            f"There are more than {MAX_OPTIONS:,} ways to lay one piece here, or their equal in "
            "large pieces: too many for the solver. Paint more of a picture, or use less board."
        )
    return None


def _validate_rows(rows: Rows, name: str) -> None:
    for row, line in enumerate(rows):
        if strays := set(line).difference(HOLE + PLAIN + SIGNS):
            column = min(map(line.index, strays))
            raise PuzzleError(
                f"{quoted(line[column])} at {cell_name((row, column))} of {name} is no square: "
                f"use “{PLAIN}”, a digit or a capital letter, or “{HOLE}” for none."
            )
