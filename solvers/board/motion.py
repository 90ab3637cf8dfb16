"""Shifts, quarter turns and mirror images, for pieces, selections and whole boards alike."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache

from solvers.board.geometry import Cells, corner_of, shifted
from solvers.rules.groups import Cell, Site


@dataclass(frozen=True)
class Motion:
    down: Cell = (1, 0)  # where a step down leads
    right: Cell = (0, 1)
    shift: Cell = (0, 0)

    def __call__(self, cell: Site) -> Cell:
        row, column = cell
        return (
            row * self.down[0] + column * self.right[0] + self.shift[0],
            row * self.down[1] + column * self.right[1] + self.shift[1],
        )

    def of(self, places: Iterable[Cell]) -> frozenset[Cell]:
        return frozenset(map(self, places))

    def of_point(self, down: float, across: float) -> tuple[float, float]:
        """Where any point of the board goes, measured in cells from the top left corner."""
        down, across = down - 0.5, across - 0.5  # The motion is of the cells' middles.
        return (
            down * self.down[0] + across * self.right[0] + self.shift[0] + 0.5,
            down * self.down[1] + across * self.right[1] + self.shift[1] + 0.5,
        )

    @property
    def is_shift(self) -> bool:
        return self.turn == STILL

    @property
    def turn(self) -> "Motion":
        """The same motion without its shift."""
        return Motion(self.down, self.right)

    @property
    def is_crosswise(self) -> bool:
        """Whether rows become columns."""
        return self.down[0] == 0

    def then(self, other: "Motion") -> "Motion":
        return Motion(other.turn(self.down), other.turn(self.right), other(self.shift))

    def keeping_corner(self, places: Collection[Cell], corner: Cell | None = None) -> "Motion":
        """This motion, shifted so that the places keep their top left corner or go to `corner`."""
        (top, left), (row, column) = corner or corner_of(places), corner_of(self.of(places))
        return self.then(Motion(shift=(top - row, left - column)))


STILL = Motion()
CLOCKWISE = Motion(down=(0, -1), right=(1, 0))
LEFT_FOR_RIGHT = Motion(right=(0, -1))
TOP_FOR_BOTTOM = Motion(down=(-1, 0))


@cache
def way(turns: int, flipped: bool = False) -> Motion:
    """Mirrors left for right if `flipped`, and then makes so many quarter turns clockwise."""
    motion = LEFT_FOR_RIGHT if flipped else STILL
    for _ in range(turns % 4):
        motion = motion.then(CLOCKWISE)
    return motion


def oriented(cells: Iterable[Site], turns: int = 0, flipped: bool = False) -> Cells:
    """The cells, turned as by `way` and put in the top left corner. They keep their order."""
    moved = list(map(way(turns % 4, flipped), cells))
    top, left = corner_of(moved)
    return shifted(moved, -top, -left)


def symmetries_of(cells: Collection[Cell]) -> list[dict[Cell, Cell]]:
    """Where the cells go in each turn or mirror image that leaves them filling the same places.

    On a single row, two motions can move the cells alike. Such a move is listed once.
    """
    found = [{cell: cell for cell in cells}]
    for turns in range(4) if cells else ():
        for flipped in (False, True):
            motion = way(turns, flipped).keeping_corner(cells)
            move = {cell: motion(cell) for cell in cells}
            if all(image in move for image in move.values()) and move not in found:
                found.append(move)
    return found[1:]
