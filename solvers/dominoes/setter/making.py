"""New number grids as documents: from dominoes laid by hand, or from the generator."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from msgspec.structs import replace

from solvers.core.control import Control, Stopped
from solvers.core.errors import PuzzleError
from solvers.dominoes.grids.generator import generate
from solvers.dominoes.grids.grid import TASK
from solvers.dominoes.grids.reasoning.grades import Grade
from solvers.dominoes.model import CELL, HOLE, DominoDocument, Puzzle, document_of
from solvers.dominoes.pieces import Cell, DominoSet, DoubleSet, ListedSet, Placement


@dataclass(frozen=True)
class Order:
    """What the generator is asked for. Without a shape, it fills the set's own rectangle."""

    dominoes: DoubleSet
    grade: Grade
    seed: int
    count: int = 1
    shape: tuple[Cell, ...] | None = None


def from_layout(document: DominoDocument) -> DominoDocument:
    """A number grid of the cells that dominoes now cover, with those dominoes still laid."""
    laid = (*document.puzzle.pins, *document.arrangement)
    if not laid:
        raise PuzzleError("Lay some dominoes on the board first: their pips become the grid.")
    moved = _to_corner([cell for each in laid for cell in each.cells])
    laid = tuple(
        Placement(each.pips, (moved[each.cells[0]], moved[each.cells[1]])) for each in laid
    )
    pips = {cell: pip for each in laid for cell, pip in zip(each.cells, each.pips, strict=True)}
    rows, columns = (range(1 + max(cell[axis] for cell in pips)) for axis in (0, 1))
    givens = tuple(tuple(pips.get((row, column)) for column in columns) for row in rows)
    used = Counter(each.domino for each in laid)
    dominoes: DominoSet = document.puzzle.set
    if not used <= Counter(dominoes.pieces):
        dominoes = ListedSet(tuple(sorted(used.elements())))
    puzzle = Puzzle(
        board=tuple("".join(HOLE if pip is None else CELL for pip in row) for row in givens),
        givens=givens,
        set=dominoes,
        use_all=len(laid) == len(dominoes.pieces),
    )
    statement = TASK if max(Counter(dominoes.pieces).values()) == 1 else ""
    return replace(document_of(puzzle, "Number grid"), statement=statement, arrangement=laid)


def generated(order: Order, control: Control) -> list[DominoDocument]:
    """When stopped or out of grids after the first, returns those that were made."""
    shape = None if order.shape is None else list(_to_corner(order.shape).values())
    puzzles = generate(order.dominoes, order.grade, order.seed, control, shape)
    made = [next(puzzles)]
    with suppress(Stopped, PuzzleError):
        while len(made) < order.count:
            made.append(next(puzzles))
    name = f"{order.grade.word.capitalize()} grid {order.seed}"
    notes = f"Generated for the {order.dominoes.name}: {order.grade.word}, seed {order.seed}."
    return [
        replace(
            document_of(puzzle, name + (f", no. {number}" if order.count > 1 else "")),
            statement=TASK,
            notes=notes,
        )
        for number, puzzle in enumerate(made, 1)
    ]


def _to_corner(cells: Collection[Cell]) -> dict[Cell, Cell]:
    top, left = (min((cell[axis] for cell in cells), default=0) for axis in (0, 1))
    return {(row, column): (row - top, column - left) for row, column in cells}
