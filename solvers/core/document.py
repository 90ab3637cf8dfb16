"""The document: everything a user can save, as one frozen value.

Glossary
    puzzle       the pieces, board, rules and pinned pieces; all that a solver looks at
    placement    one piece at one place, one way round
    arrangement  the loose (unpinned) pieces now on the board, in the order they were laid
    solution     an arrangement that, with the pinned pieces, passes every check
    marks        the user's pencil marks and display choices; editing them restarts no search
    cell         a place on the board: (row, column) from (0, 0), or (x, y, z) for dice
"""

from typing import Annotated, Any, Generic, TypeAlias, TypeVar

from msgspec import Meta

from solvers.core.annotations import Annotations
from solvers.core.figures import MAX_KEY, FigureChoices
from solvers.core.made_for import MadeFor
from solvers.core.values import Value

Puzzle = TypeVar("Puzzle")
Placement = TypeVar("Placement")
Marks = TypeVar("Marks")
# These are for frozen values, so that a domino document counts as a document of a flat board.
Puzzle_co = TypeVar("Puzzle_co", covariant=True)
Placement_co = TypeVar("Placement_co", covariant=True)
Marks_co = TypeVar("Marks_co", covariant=True)

Cell: TypeAlias = tuple[int, ...]


class Document(Value, Generic[Puzzle_co, Placement_co, Marks_co], frozen=True, kw_only=True):
    kind: str
    title: str = ""
    statement: str = ""
    credit: str = ""
    notes: str = ""
    key: Annotated[str, Meta(max_length=MAX_KEY)] = ""  # the author's sentence under the solution
    key_for: MadeFor | None = None  # None means the current puzzle.
    hide_answers: bool = False
    show_labels: bool = False
    puzzle: Puzzle_co
    arrangement: tuple[Placement_co, ...] = ()
    marks: Marks_co
    annotations: Annotations = ()
    figure: FigureChoices | None = None

    @property
    def hides_goal(self) -> bool:
        """Whether the picture to be made is kept a surprise."""
        return self.figure is not None and self.figure.goal is False


AnyDocument: TypeAlias = Document[Any, Any, Any]
