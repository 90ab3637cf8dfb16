"""A strips puzzle restated in the saved fields of a jigsaw."""

import json
from collections import Counter

from solvers import solving
from solvers.core.control import Control, Stopped
from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.core.results import Ending
from solvers.formats import puzzle_file
from solvers.strips.digits import rows_of
from solvers.strips.model import (
    BLACK,
    WHITE,
    Number,
    Picture,
    Placement,
    Rows,
    StripsDocument,
    shape,
)

_COLOURS = str.maketrans({BLACK: "B", WHITE: "W"})


def as_jigsaw(document: StripsDocument, control: Control) -> AnyDocument:
    """A jigsaw has no digits to choose from, so its picture is that of the answer."""
    puzzle = document.puzzle

    def laid(placement: Placement) -> dict[str, object]:
        squares = sorted(zip(placement.cells, puzzle.strips[placement.strip], strict=True))
        colours = "".join(square for _, square in squares).translate(_COLOURS)
        return {"cells": [cell for cell, _ in squares], "squares": colours}

    fields = {
        "format": puzzle_file.FORMAT,
        "version": puzzle_file.VERSION,
        "kind": "jigsaws",
        "title": document.title,
        "credit": document.credit,
        "notes": document.notes,
        "puzzle": {
            "board": [row.translate(_COLOURS) for row in _picture(document, control)],
            "pieces": [
                {"rows": list(strip.translate(_COLOURS)), "copies": copies}
                for strip, copies in Counter(map(shape, puzzle.strips)).items()
            ],
            "pins": list(map(laid, puzzle.pins)),
        },
        "hide_answers": document.hide_answers,
    }
    if document.hide_answers and not isinstance(puzzle.goal, Picture | Number):
        fields["figure"] = {"goal": False}  # the picture is the answer
    return puzzle_file.loads(json.dumps(fields))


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
