"""The document: everything a user can save, as one frozen value.

Glossary
    puzzle       the pieces, board, rules and pinned pieces; all that a solver looks at
    placement    one piece at one place, one way round
    arrangement  the loose (unpinned) pieces now on the board, in the order they were laid
    solution     an arrangement that, with the pinned pieces, passes every check
    marks        the user's pencil marks and display choices; editing them restarts no search
    cell         a place on the board: (row, column) from (0, 0), or (x, y, z) for dice
"""

from typing import Any, Generic, TypeAlias, TypeVar

import msgspec

Puzzle = TypeVar("Puzzle")
Placement = TypeVar("Placement")
Marks = TypeVar("Marks")

Cell: TypeAlias = tuple[int, ...]


class Value(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Base of whatever is saved. Unknown fields are refused, so that none is silently lost."""


class Document(Value, Generic[Puzzle, Placement, Marks], frozen=True, kw_only=True):
    kind: str
    title: str = ""
    statement: str = ""
    credit: str = ""
    notes: str = ""
    hide_answers: bool = False
    show_labels: bool = False
    puzzle: Puzzle
    arrangement: tuple[Placement, ...] = ()
    marks: Marks


AnyDocument: TypeAlias = Document[Any, Any, Any]
