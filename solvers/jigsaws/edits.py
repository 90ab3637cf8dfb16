"""Edits to the puzzle. Each returns a new document, or raises `PuzzleError` saying why not."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from solvers.board.edits import paint, places_of, sides_left, with_carried
from solvers.board.family import NewPlaces
from solvers.board.geometry import Edge, border_edges, connected
from solvers.board.motion import Motion, way
from solvers.board.resizing import resize
from solvers.core.errors import PuzzleError
from solvers.core.figures import FigureChoices
from solvers.jigsaws.board import board_of
from solvers.jigsaws.cutting import pieces_of, squares_to_cut
from solvers.jigsaws.formulas import renumbered
from solvers.jigsaws.model import (
    WAYS,
    JigsawDocument,
    Piece,
    Placement,
    Turning,
    rows_of,
    squares_in,
)
from solvers.jigsaws.stock.alphabet import picture_of
from solvers.jigsaws.validation import validate_pieces
from solvers.rules.edits import revise
from solvers.rules.groups import Cell, cell_name


def write(document: JigsawDocument, words: str) -> JigsawDocument:
    """A board that shows the words in block letters."""
    picture = picture_of(words)
    uncut = replace(document, marks=replace(document.marks, cuts=(), letters=False))
    resized = resize(uncut, len(picture), len(picture[0]))
    return paint(resized, {at: picture[at[0]][at[1]] for at in places_of(resized.puzzle)})


def cleared(document: JigsawDocument, places: frozenset[Cell]) -> JigsawDocument:
    """On a board that is cut up, the cleared places become a piece of their own."""
    if not document.marks.cuts:
        return document
    left = sides_left(document.marks.cuts, document.puzzle, places)
    return _with_cuts(document, (*left, *border_edges(places)))


def carried(document: JigsawDocument, source: JigsawDocument, move: NewPlaces) -> JigsawDocument:
    """Adds the cuts of `source`, unless they would replace pieces that the author has drawn.

    The places are cut out too, so that their pieces do not grow into the cells beside them.
    """
    drawn = not document.marks.cuts and document.puzzle.pieces not in ((), source.puzzle.pieces)
    if drawn or not source.marks.cuts:
        return document
    cuts = with_carried(document.marks.cuts, source.marks.cuts, move)
    return _with_cuts(document, {*cuts, *border_edges(set(move.values()))})


def turn_pieces(document: JigsawDocument, motion: Motion) -> JigsawDocument:
    """Turns the listed pieces with the board, unless the player may turn them that way."""

    def turned(piece: Piece) -> Piece:
        if not (squares := squares_in(piece.rows)):
            return piece
        look = Placement.of(squares.items()).carried(motion).look
        return replace(piece, rows=rows_of(look.shown))

    if motion.turn in (way(*each) for each in WAYS[document.puzzle.turning]):
        return document
    return revise(document, pieces=tuple(map(turned, document.puzzle.pieces)))


def recut(document: JigsawDocument) -> JigsawDocument:
    """Pieces that come from cuts follow every change to the board, unless a pin would be lost."""
    if not document.marks.cuts:
        return document
    return _cut_keeping_pins(
        document, document.marks.cuts, "That would change the piece pinned at {}."
    )


def set_pieces(document: JigsawDocument, pieces: Iterable[Piece]) -> JigsawDocument:
    """Replaces the list of pieces. Any cuts go, since they no longer make these pieces."""
    changed = revise(document, pieces=tuple(pieces))
    if changed is document:
        return document
    validate_pieces(changed.puzzle)
    return _tidied(replace(changed, marks=replace(document.marks, cuts=())))


def splice_pieces(document: JigsawDocument, index: int, *new: Piece) -> JigsawDocument:
    """Puts pieces in place of the one at `index`, which may be one past the last."""
    pieces = document.puzzle.pieces
    spliced = set_pieces(document, (*pieces[:index], *new, *pieces[index + 1 :]))
    rules = (renumbered(rule, index + 1, len(new) - 1) for rule in document.puzzle.rules)
    return revise(spliced, rules=tuple(rules)) if index < len(pieces) else spliced


def set_turning(document: JigsawDocument, turning: Turning) -> JigsawDocument:
    return _tidied(recut(revise(document, turning=turning)))


def hide_picture(document: JigsawDocument, hidden: bool) -> JigsawDocument:
    """Keeps the picture a surprise for the reader, or shows it again."""
    figure = replace(document.figure or FigureChoices(), goal=False if hidden else None)
    return replace(document, figure=None if figure == FigureChoices() else figure)


def set_cuts(document: JigsawDocument, cuts: Iterable[Edge]) -> JigsawDocument:
    """Makes the pieces the parts of the board between these cuts."""
    puzzle = document.puzzle
    kept = _with_cuts(document, cuts).marks.cuts
    squares = squares_to_cut(puzzle)
    parts = [
        Placement.of((cell, squares[cell]) for cell in p) for p in connected(squares, set(kept))
    ]
    # A board in several parts is in pieces even where no side is cut.
    whole = not kept and len(parts) < 2
    # The pieces are turned and shuffled to hide the solution, always alike for the same cuts.
    cut_up = set_pieces(document, () if whole else pieces_of(parts, puzzle.turning, Random(0)))
    return _tidied(revise(_with_cuts(cut_up, kept), use_all=True, may_be_empty=False))


def cut_afresh(document: JigsawDocument, cuts: Iterable[Edge]) -> JigsawDocument:
    """Applies cuts that a search found. As in that search, alike layouts then count as one."""
    bare = revise(replace(document, arrangement=()), up_to_symmetry=True)
    return _cut_keeping_pins(bare, cuts, "The piece pinned at {} is in several parts.")


def _cut_keeping_pins(
    document: JigsawDocument, cuts: Iterable[Edge], refusal: str
) -> JigsawDocument:
    cut_up = set_cuts(document, cuts)
    if lost := [pin for pin in document.puzzle.pins if pin not in cut_up.puzzle.pins]:
        raise PuzzleError(f"{refusal.format(cell_name(lost[0].cells[0]))} Unpin it first.")
    return cut_up


def _with_cuts(document: JigsawDocument, cuts: Iterable[Edge]) -> JigsawDocument:
    between_cells = {cut for cut in cuts if all(map(document.puzzle.has, cut))}
    return replace(document, marks=replace(document.marks, cuts=tuple(sorted(between_cells))))


def _tidied(document: JigsawDocument) -> JigsawDocument:
    """Takes off each laid piece that has lost its cells, or that the tray no longer has."""
    board, used = board_of(document.puzzle), Counter[object]()

    def stays(placement: Placement) -> bool:
        used[kind := board.kind_of(placement)] += 1
        there = board.site_set.issuperset(placement.cells)
        return there and kind is not None and used[kind] <= kind.most

    pins = tuple(filter(stays, document.puzzle.pins))
    loose = tuple(filter(stays, document.arrangement))
    tidy = revise(document, pins=pins)
    return tidy if loose == document.arrangement else replace(tidy, arrangement=loose)
