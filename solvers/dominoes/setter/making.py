"""New puzzles as documents: from dominoes laid by hand, or from a generator."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.core.grades import Grade
from solvers.dominoes.model import DominoDocument, Puzzle, board_with, document_of
from solvers.dominoes.number_grids.generator import generate
from solvers.dominoes.number_grids.grid import TASK
from solvers.dominoes.pieces import DominoSet, DoubleSet, ListedSet
from solvers.dominoes.region_puzzles import clues, generator
from solvers.rules.groups import Cell
from solvers.setter.batches import batch


@dataclass(frozen=True)
class Order:
    """What number grids are asked for. Without a shape, they fill the set's own rectangle."""

    dominoes: DoubleSet
    grade: Grade
    seed: int
    count: int = 1
    shape: tuple[Cell, ...] | None = None

    noun = "grid"
    task = TASK

    @property
    def material(self) -> str:
        return f"the {self.dominoes.name}"

    def puzzles(self, control: Control) -> Iterator[Puzzle]:
        return generate(self.dominoes, self.grade, self.seed, control, _cornered(self.shape))


@dataclass(frozen=True)
class RegionOrder:
    """What region puzzles are asked for. Without a shape, each gets one of its own."""

    dominoes: int
    grade: Grade
    seed: int
    count: int = 1
    shape: tuple[Cell, ...] | None = None

    noun = "region puzzle"
    task = clues.TASK

    @property
    def material(self) -> str:
        return f"{self.dominoes} dominoes"

    def puzzles(self, control: Control) -> Iterator[Puzzle]:
        shape = _cornered(self.shape)
        return generator.generate(self.dominoes, self.grade, self.seed, control, shape)


def from_layout(document: DominoDocument) -> DominoDocument:
    """A number grid of the cells that dominoes now cover, with those dominoes still laid."""
    laid = (*document.puzzle.pins, *document.arrangement)
    if not laid:
        raise PuzzleError("Lay some dominoes on the board first: their pips become the grid.")
    moved = _to_corner([cell for each in laid for cell in each.cells])
    laid = tuple(each.carried(moved.__getitem__) for each in laid)
    pips = {cell: pip for each in laid for cell, pip in zip(each.cells, each.pips, strict=True)}
    rows, columns = (range(1 + max(cell[axis] for cell in pips)) for axis in (0, 1))
    givens = tuple(tuple(pips.get((row, column)) for column in columns) for row in rows)
    used = Counter(each.domino for each in laid)
    dominoes: DominoSet = document.puzzle.set
    if not used <= Counter(dominoes.pieces):
        dominoes = ListedSet(tuple(sorted(used.elements())))
    puzzle = Puzzle(
        board=board_with(pips),
        givens=givens,
        set=dominoes,
        use_all=len(laid) == len(dominoes.pieces),
    )
    statement = TASK if max(Counter(dominoes.pieces).values()) == 1 else ""
    return replace(document_of(puzzle, "Number grid"), statement=statement, arrangement=laid)


def series_title(order: Order | RegionOrder) -> str:
    """The title of a collection of these puzzles. It has no count, which editing would outdate."""
    return f"{_name(order)}s"


def documents(order: Order | RegionOrder, control: Control) -> Iterator[DominoDocument]:
    """The puzzles asked for. One alone has its seed in its title.

    Several have no number there, since they are numbered by their order, which may yet change.
    """
    notes = f"Generated for {order.material}: {order.grade.word}, seed {order.seed}"
    for number, puzzle in zip(range(1, order.count + 1), order.puzzles(control), strict=False):
        alone = order.count == 1
        document = document_of(puzzle, f"{_name(order)} {order.seed}" if alone else _name(order))
        ending = "." if alone else f", no. {number}."
        yield replace(document, statement=order.task, notes=notes + ending)


def generated(order: Order | RegionOrder, control: Control) -> list[DominoDocument]:
    return batch(documents(order, control), order.count, control)


def _name(order: Order | RegionOrder) -> str:
    return f"{order.grade.word.capitalize()} {order.noun}"


def _cornered(shape: tuple[Cell, ...] | None) -> list[Cell] | None:
    return None if shape is None else list(_to_corner(shape).values())


def _to_corner(cells: Collection[Cell]) -> dict[Cell, Cell]:
    top, left = (min((cell[axis] for cell in cells), default=0) for axis in (0, 1))
    return {(row, column): (row - top, column - left) for row, column in cells}
