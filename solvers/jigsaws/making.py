"""A new jigsaw whose pieces make a word, which is for the reader to find."""

from msgspec.structs import replace

from solvers.core.control import Control
from solvers.jigsaws import cutting, edits
from solvers.jigsaws.model import JigsawDocument

USUAL_SIZE = 5  # squares in a piece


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
