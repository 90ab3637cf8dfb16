"""A new jigsaw whose pieces make a picture, or a word that is for the reader to find."""

import math
from typing import NamedTuple

from msgspec.structs import replace

from solvers.core.control import Control, Stopped
from solvers.jigsaws import cutting, edits
from solvers.jigsaws.model import MAX_PIECES, JigsawDocument

USUAL_SIZE, LARGEST_SIZE = 5, 30  # squares in a piece
_USUAL_PIECES = 32
_SECONDS = 3  # A picture waits so long for a cut that goes together in only one way.
_MOST_PIECES = MAX_PIECES * 4 // 5  # A cut makes some pieces smaller than was asked for.


class Cut(NamedTuple):
    document: JigsawDocument
    is_unique: bool  # False if that is not known


def hidden_word(document: JigsawDocument, words: str) -> JigsawDocument:
    """The document with the words as its picture, kept a surprise and not yet cut up."""
    document = edits.hide_picture(edits.write(document, words), True)
    what = "number" if words.strip().isdecimal() else "word"
    told = f"Fit the pieces together so that they show a {what}."
    return replace(document, statement=document.statement or told)


def cut_up(document: JigsawDocument, size: int, seed: int, control: Control) -> JigsawDocument:
    """The document cut into free shapes that go together in only one way."""
    cuts = cutting.unique_cuts(document.puzzle, size, False, seed, control)
    return edits.cut_afresh(document, cuts)


def cut_somehow(document: JigsawDocument, size: int, seed: int, control: Control) -> Cut:
    """As `cut_up`, but content with any cut, since wide areas of one colour seldom allow more."""
    try:
        return Cut(cut_up(document, size, seed, control.within(_SECONDS)), True)
    except Stopped:
        control.check()
    cuts = cutting.any_cuts(document.puzzle, size, seed, control)
    return Cut(edits.cut_afresh(document, cuts), False)


def size_for(cells: int) -> int:
    """Squares in a piece for a picture. Many small ones would be too much even for the solver."""
    return max(USUAL_SIZE, min(cells // _USUAL_PIECES, LARGEST_SIZE))


def cutting_fault(cells: int, size: int) -> str:
    """Why so many cells cannot be cut into pieces of this size; empty if they can."""
    if cells < 2 * size:
        return f"There are too few cells for pieces of {size} squares."
    if cells > _MOST_PIECES * size:
        least = math.ceil(cells / _MOST_PIECES)
        return f"That makes too many pieces. Choose fewer cells, or pieces of {least} or more."
    return ""
