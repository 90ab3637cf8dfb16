"""Shifts, quarter turns and mirror images."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from solvers.dominoes.pieces import Cell
from solvers.rules.groups import Rectangle


@dataclass(frozen=True)
class Motion:
    down: Cell = (1, 0)  # where a step down leads
    right: Cell = (0, 1)
    shift: Cell = (0, 0)

    def __call__(self, cell: Cell) -> Cell:
        row, column = cell
        return (
            row * self.down[0] + column * self.right[0] + self.shift[0],
            row * self.down[1] + column * self.right[1] + self.shift[1],
        )

    def of(self, places: Iterable[Cell]) -> frozenset[Cell]:
        return frozenset(map(self, places))

    def of_point(self, down: float, across: float) -> tuple[float, float]:
        """For any point of the board, measured in cells from its top left corner."""
        down, across = down - 0.5, across - 0.5  # The motion is of the cells' middles.
        return (
            down * self.down[0] + across * self.right[0] + self.shift[0] + 0.5,
            down * self.down[1] + across * self.right[1] + self.shift[1] + 0.5,
        )

    @property
    def is_shift(self) -> bool:
        """Whether it neither turns nor mirrors."""
        return self == Motion(shift=self.shift)

    @property
    def is_crosswise(self) -> bool:
        """Whether rows become columns."""
        return self.down[0] == 0

    def then(self, other: "Motion") -> "Motion":
        turn = Motion(other.down, other.right)
        return Motion(turn(self.down), turn(self.right), other(self.shift))

    def keeping_corner(self, places: Collection[Cell], corner: Cell | None = None) -> "Motion":
        """Shifted so that the places' top left corner stays where it is, or comes to `corner`."""
        old, new = bounds(places), bounds(self.of(places))
        top, left = corner or (old.top, old.left)
        return self.then(Motion(shift=(top - new.top, left - new.left)))


STILL = Motion()
CLOCKWISE = Motion(down=(0, -1), right=(1, 0))
LEFT_FOR_RIGHT = Motion(right=(0, -1))
TOP_FOR_BOTTOM = Motion(down=(-1, 0))


def bounds(places: Collection[Cell]) -> Rectangle:
    rows, columns = zip(*places, strict=True)
    return Rectangle(min(rows), min(columns), max(rows), max(columns))
