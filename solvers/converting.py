"""Restates a puzzle in another family. This is the one module that knows two of them."""

from collections import Counter

from msgspec.structs import replace

from solvers import solving
from solvers.core.control import Control, Stopped
from solvers.core.errors import PuzzleError
from solvers.core.results import Ending
from solvers.jigsaws import model as jigsaw
from solvers.jigsaws.edits import hide_picture
from solvers.jigsaws.validation import validate
from solvers.strips.digits import rows_of
from solvers.strips.model import (
    BLACK,
    WHITE,
    Number,
    Picture,
    Rows,
    StripsDocument,
    shape,
)

_COLOURS = str.maketrans({BLACK: "B", WHITE: "W"})


def as_jigsaw(document: StripsDocument, control: Control) -> jigsaw.JigsawDocument:
    """The strips as a jigsaw. It has no digits to choose from, so its picture is the answer's."""
    puzzle = document.puzzle
    pieces = (
        jigsaw.Piece(tuple(strip.translate(_COLOURS)), copies)
        for strip, copies in Counter(map(shape, puzzle.strips)).items()
    )
    pins = (
        jigsaw.Placement.of(
            zip(pin.cells, puzzle.strips[pin.strip].translate(_COLOURS), strict=True)
        )
        for pin in puzzle.pins
    )
    board = tuple(row.translate(_COLOURS) for row in _picture(document, control))
    picture_is_answer = not isinstance(puzzle.goal, Picture | Number)
    converted = replace(
        jigsaw.document_of(jigsaw.Puzzle(board=board, pieces=tuple(pieces), pins=tuple(pins))),
        title=document.title,
        credit=document.credit,
        notes=document.notes,
        hide_answers=document.hide_answers,
    )
    validate(converted)
    return hide_picture(converted, document.hide_answers and picture_is_answer)


def _picture(document: StripsDocument, control: Control) -> Rows:
    goal = document.puzzle.goal
    if isinstance(goal, Picture | Number):
        return goal.rows if isinstance(goal, Picture) else rows_of(str(goal.number))
    outcome = solving.solve(document, control=control)
    if outcome.ending is Ending.STOPPED:
        raise Stopped
    if not outcome.solutions:
        raise PuzzleError("A jigsaw needs a picture, and these strips show no number: set a goal.")
    return rows_of(str(outcome.answer))
