"""A domino puzzle as it is saved.

Glossary
    given  a pip that a cell must show
    wall   an edge that no domino crosses
    join   an edge on which a domino must lie, whatever its pips
"""

from collections.abc import Collection
from typing import TypeAlias

from msgspec.structs import force_setattr

from solvers.board.geometry import Edge, edge
from solvers.board.model import CELL, HOLE, FlatMarks, FlatPuzzle, Region
from solvers.core.document import Document
from solvers.core.values import Value
from solvers.dominoes.cards import Rule
from solvers.dominoes.pieces import DominoSet, Placement
from solvers.rules.groups import Cell

KIND = "dominoes"

Arrangement: TypeAlias = tuple[Placement, ...]


class Puzzle(FlatPuzzle, frozen=True, kw_only=True):
    givens: tuple[tuple[int | None, ...], ...] = ()  # the board's size, or empty if none is given
    set: DominoSet
    use_all: bool = True  # otherwise the solver picks from the set
    may_be_empty: bool = False  # whether a cell with no given may stay uncovered
    walls: tuple[Edge, ...] = ()
    joins: tuple[Edge, ...] = ()
    pins: Arrangement = ()
    regions: tuple[Region, ...] = ()
    rules: tuple[Rule, ...] = ()  # the objective and the question are among them
    up_to_symmetry: bool = False  # whether turns and mirror images of a solution are that solution

    def __post_init__(self) -> None:
        _order_edges(self, "walls")
        _order_edges(self, "joins")

    def given(self, cell: Cell) -> int | None:
        return self.givens[cell[0]][cell[1]] if self.givens and self.has(cell) else None


class Marks(FlatMarks, frozen=True):
    not_here: tuple[Edge, ...] = ()  # the user's pencil marks: no domino on these edges
    numerals: bool = False  # numerals throughout, instead of dots up to 12
    hidden_regions: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        _order_edges(self, "not_here")


DominoDocument: TypeAlias = Document[Puzzle, Placement, Marks]


def full_board(rows: int, columns: int) -> tuple[str, ...]:
    return (CELL * columns,) * rows


def board_with(cells: Collection[Cell]) -> tuple[str, ...]:
    """A board of these cells, with holes round them back to the top left corner."""
    rows, columns = (range(max(axis) + 1) for axis in zip(*cells, strict=True))
    there = set(cells)
    return tuple("".join(CELL if (r, c) in there else HOLE for c in columns) for r in rows)


def document_of(puzzle: Puzzle, title: str = "") -> DominoDocument:
    return Document(kind=KIND, title=title, puzzle=puzzle, marks=Marks())


def _order_edges(value: Value, field: str) -> None:
    """Puts the cells of each edge in reading order, since a file may name it from either end."""
    edges: tuple[Edge, ...] = getattr(value, field)
    if any(one > other for one, other in edges):
        force_setattr(value, field, tuple(edge(*each) for each in edges))
