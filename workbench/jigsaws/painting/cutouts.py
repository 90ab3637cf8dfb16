"""A jigsaw's pieces on paper, nested in blocks so that little is wasted between them."""

from functools import partial
from itertools import product

from PySide6.QtGui import QPainter

from solvers.board.geometry import extent, is_in_parts
from solvers.core.errors import PuzzleError
from solvers.jigsaws.board import board_of
from solvers.jigsaws.model import WAYS, JigsawDocument, Placement
from solvers.rules.groups import Cell
from workbench.family.view import Cutout
from workbench.jigsaws.painting.body import Brush
from workbench.jigsaws.painting.nesting import nest
from workbench.jigsaws.painting.tray import left_over
from workbench.painting import draw
from workbench.painting.theme import Theme

MOST_CUTOUTS = 1000
TRUE_SCALE = 15 / draw.CELL  # A square measures 15 mm.

_SPARES = 3
_ON_A_PAGE = (12, 16)  # squares
_BLOCK_SQUARES = 64  # A block of so many is about half a page, and can share one with its board.


def cutouts_of(document: JigsawDocument) -> list[Cutout]:
    blocks: list[list[list[Placement]]] = []
    squares = _BLOCK_SQUARES
    for looks in sorted(_pieces(document), key=lambda looks: -len(looks[0].cells)):
        squares += len(looks[0].cells)
        if squares > _BLOCK_SQUARES:
            blocks.append([])
            squares = len(looks[0].cells)
        blocks[-1].append(looks)
    return [cutout for block in blocks for cutout in _nested(document, block)]


def _pieces(document: JigsawDocument) -> list[list[Placement]]:
    """The ways to print each piece, with a limit on the copies of one that cannot all be used."""
    board, found = board_of(document.puzzle), list[list[Placement]]()
    left = left_over(board, document.puzzle.pins)
    for name, look, copies in zip(board.names, board.looks, left, strict=True):
        if look is None or not copies:
            continue
        short, long = sorted(extent(look.cells))
        if short >= _ON_A_PAGE[0] or long >= _ON_A_PAGE[1]:
            raise PuzzleError(f"Piece {name} is too large to print on one page at true size.")
        # Which way up a piece is printed matters if it may not be turned.
        ways = WAYS["none" if document.puzzle.turning == "none" else "turn"]
        looks = [look.turned(*way) for way in ways]
        fitting = max(1, len(board.cells) // len(look.cells))
        # Where room may be left, the number that fit may be the answer, so there are spares.
        found += [looks] * int(min(copies, fitting + _SPARES * document.puzzle.may_be_empty))
        if len(found) > MOST_CUTOUTS:
            raise PuzzleError(f"At most {MOST_CUTOUTS:,} pieces can be printed to cut out.")
    return found


def _nested(document: JigsawDocument, pieces: list[list[Placement]]) -> list[Cutout]:
    """One block of pieces or, if that would not go on a page, each piece by itself."""
    places = nest([list(map(_paper, looks)) for looks in pieces], _ON_A_PAGE[0])
    laid = [(looks[index], at) for looks, (index, at) in zip(pieces, places, strict=True)]
    bounds = draw.cell_rect(*((r + at[0], c + at[1]) for look, at in laid for r, c in look.cells))
    too_wide = bounds.width() > _ON_A_PAGE[0] * draw.CELL
    if pieces[1:] and (too_wide or bounds.height() >= _ON_A_PAGE[1] * draw.CELL):
        return [cutout for looks in pieces for cutout in _nested(document, [looks])]
    return [Cutout(bounds, TRUE_SCALE, partial(_paint, document, laid), len(laid))]


def _paper(look: Placement) -> tuple[Cell, ...]:
    """A piece in parts keeps the paper between them, or it would fall apart when it is cut out."""
    if not is_in_parts(look.cells):
        return look.cells
    height, width = extent(look.cells)
    return tuple(product(range(height), range(width)))


def _paint(
    document: JigsawDocument, laid: list[tuple[Placement, Cell]], painter: QPainter, theme: Theme
) -> None:
    brush = Brush(document, theme)
    for look, (row, column) in laid:
        middle = draw.cell_rect(*look.cells).center() + draw.cell_rect((row, column)).topLeft()
        with draw.posed(painter, draw.Pose(middle.x(), middle.y())):
            brush.piece(painter, look, loose=True)
