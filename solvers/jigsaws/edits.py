"""Edits to the puzzle. Each returns a new document, or raises `PuzzleError` saying why not."""

from collections import Counter
from collections.abc import Iterable, Mapping
from random import Random

from msgspec.structs import replace

from solvers.core.errors import PuzzleError
from solvers.core.figures import FigureChoices
from solvers.core.words import quoted
from solvers.jigsaws.alphabet import picture_of
from solvers.jigsaws.board import board_of
from solvers.jigsaws.cutting import pieces_of, squares_to_cut
from solvers.jigsaws.model import (
    PLAIN,
    JigsawDocument,
    Piece,
    Placement,
    Rows,
    Turning,
    rows_of,
    squares_in,
)
from solvers.jigsaws.validation import validate_pieces, validate_size
from solvers.rules.edits import revise
from solvers.rules.groups import Cell, Edge, cell_name, connected


def paint(document: JigsawDocument, squares: Mapping[Cell, str]) -> JigsawDocument:
    """With these cells made holes, plain, or part of the picture."""
    puzzle = document.puzzle
    size = puzzle.rows, puzzle.columns
    return _with_board(document, rows_of({**squares_in(puzzle.board), **squares}, size))


def resize(document: JigsawDocument, rows: int, columns: int) -> JigsawDocument:
    """At the bottom and on the right."""
    validate_size(rows, columns)
    lines = (*document.puzzle.board, *[""] * rows)[:rows]
    return _with_board(document, tuple(line[:columns].ljust(columns, PLAIN) for line in lines))


def write(document: JigsawDocument, words: str) -> JigsawDocument:
    """A board that shows the words in block letters."""
    picture = picture_of(words)
    validate_size(len(picture), len(picture[0]))
    marks = replace(document.marks, cuts=(), letters=False)
    return _with_board(replace(document, marks=marks), picture)


def set_pieces(document: JigsawDocument, pieces: Iterable[Piece]) -> JigsawDocument:
    """They are then no longer those of any cuts."""
    changed = revise(document, pieces=tuple(pieces))
    if changed is document:
        return document
    validate_pieces(changed.puzzle)
    return _tidied(replace(changed, marks=replace(document.marks, cuts=())))


def splice_pieces(document: JigsawDocument, index: int, *new: Piece) -> JigsawDocument:
    """In place of the piece at `index`, which may be one past the last."""
    pieces = document.puzzle.pieces
    return set_pieces(document, (*pieces[:index], *new, *pieces[index + 1 :]))


def set_turning(document: JigsawDocument, turning: Turning) -> JigsawDocument:
    return _recut(revise(document, turning=turning))


def hide_picture(document: JigsawDocument, hidden: bool) -> JigsawDocument:
    """Whether the picture is kept a surprise for the reader."""
    figure = replace(document.figure or FigureChoices(), goal=False if hidden else None)
    return replace(document, figure=None if figure == FigureChoices() else figure)


def set_cuts(document: JigsawDocument, cuts: Iterable[Edge]) -> JigsawDocument:
    """The pieces become the parts of the board between these cuts."""
    puzzle = document.puzzle
    kept = tuple(sorted({cut for cut in cuts if all(map(puzzle.has, cut))}))
    squares = squares_to_cut(puzzle)
    parts = [
        Placement.of((cell, squares[cell]) for cell in p) for p in connected(squares, set(kept))
    ]
    # A board in several parts is in pieces even where no side is cut.
    whole = not kept and len(parts) < 2
    # Turned and shuffled, or the tray would show the way; the same for the same cuts.
    cut_up = set_pieces(document, () if whole else pieces_of(parts, puzzle.turning, Random(0)))
    return _tidied(revise(replace(cut_up, marks=replace(cut_up.marks, cuts=kept)), use_all=True))


def cut_afresh(document: JigsawDocument, cuts: Iterable[Edge]) -> JigsawDocument:
    """With only the pins laid, and alike layouts counted as one, as they were for the cuts."""
    cut_up = set_cuts(revise(replace(document, arrangement=()), up_to_symmetry=True), cuts)
    if lost := [pin for pin in document.puzzle.pins if pin not in cut_up.puzzle.pins]:
        place = cell_name(lost[0].cells[0])
        raise PuzzleError(f"The piece pinned at {place} is in several parts. Unpin it first.")
    return cut_up


def _with_board(document: JigsawDocument, board: Rows) -> JigsawDocument:
    for region in document.puzzle.regions:
        if any(row >= len(board) or column >= len(board[0]) for row, column in region.cells):
            raise PuzzleError(f"That would cut off part of region {quoted(region.name)}.")
    return _recut(revise(document, board=board))


def _recut(document: JigsawDocument) -> JigsawDocument:
    return set_cuts(document, document.marks.cuts) if document.marks.cuts else _tidied(document)


def _tidied(document: JigsawDocument) -> JigsawDocument:
    """A laid piece that has lost its cells, or that the tray no longer has, is taken off."""
    board, used = board_of(document.puzzle), Counter[object]()

    def stays(placement: Placement) -> bool:
        used[kind := board.kind_of(placement)] += 1
        there = board.site_set.issuperset(placement.cells)
        return there and kind is not None and used[kind] <= kind.most

    pins = tuple(filter(stays, document.puzzle.pins))
    loose = tuple(filter(stays, document.arrangement))
    tidy = revise(document, pins=pins)
    return tidy if loose == document.arrangement else replace(tidy, arrangement=loose)
