"""A hand is one way to work on a flat board: designing, selecting, or picking for a rule."""

from typing import TypeAlias, cast

from solvers.board.model import FlatMarks, FlatPlacement, FlatPuzzle, Marks, Placement, Puzzle
from workbench.desk.desk import Desk
from workbench.editing.editor import Editor

FlatDesk: TypeAlias = Desk[FlatPuzzle, FlatPlacement, FlatMarks]
BoardHand: TypeAlias = Editor[FlatPuzzle, FlatPlacement, FlatMarks]


def as_flat(desk: Desk[Puzzle, Placement, Marks]) -> FlatDesk:
    """Retypes a family's desk for shared code, which only commits edits of its own document."""
    return cast(FlatDesk, desk)
