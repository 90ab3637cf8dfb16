"""A number grid part way through being solved by hand."""

from solvers.core.control import Control
from solvers.dominoes.number_grids.grid import Grid, Slot
from solvers.dominoes.pieces import Domino
from solvers.rules.groups import Cell

MOST_AREA = 2600  # rows times columns: double-49. Memory and time grow with its square.


class GridPosition:
    """Sets of slots are the bits of an integer, laid out so that shifts walk across the board.

    A cell's number is its place in the grid's rectangle, in reading order. The flat slot that
    starts there has the same number, and the upright one has `area` more. As items, the dominoes
    are numbered from `area` on.
    """

    def __init__(self, grid: Grid, control: Control) -> None:
        self.grid = grid
        self.check = control.check
        self.width = width = len(grid.rows[0])
        self.area = area = width * len(grid.rows)
        numbers = {domino: number for number, domino in enumerate(grid.dominoes, area)}
        pips, walls = grid.pips, grid.walls
        self.options = options = [0] * (area + len(numbers))
        self.items: dict[int, tuple[int, int, int]] = {}
        self.alive = 0  # the slots that are neither laid nor ruled out
        for (row, column), pip in pips.items():
            first = row * width + column
            for slot, second, partner in (
                (first, first + 1, (row, column + 1)),
                (first + area, first + width, (row + 1, column)),
            ):
                other = pips.get(partner)
                if other is None or (walls and ((row, column), partner) in walls):
                    continue
                domino = numbers.get((pip, other) if pip >= other else (other, pip))
                if domino is not None:
                    bit = 1 << slot
                    options[first] |= bit
                    options[second] |= bit
                    options[domino] |= bit
                    self.alive |= bit
                    self.items[slot] = first, second, domino
        self._cells = [row * width + column for row, column in pips]
        self._dominoes = list(numbers.values()) if grid.needs_whole_set else []

    def open_cells(self) -> list[int]:
        self._cells = self._still_open(self._cells)
        return self._cells

    def open_dominoes(self) -> list[int]:
        """The dominoes that have yet to be laid; none if any domino may stay out."""
        self._dominoes = self._still_open(self._dominoes)
        return self._dominoes

    def left(self, item: int) -> int:
        return self.options[item] & self.alive

    def overlapping(self, slot: int) -> int:
        """The slots that share a cell with `slot`, and itself."""
        first, second, _ = self.items[slot]
        return self.options[first] | self.options[second]

    def rivals(self, slot: int) -> int:
        """The slots that laying `slot` rules out."""
        first, second, domino = self.items[slot]
        return (self.options[first] | self.options[second] | self.options[domino]) ^ 1 << slot

    def lay(self, slot: int) -> None:
        self.alive &= ~(self.rivals(slot) | 1 << slot)

    def cells_under(self, slots: int) -> int:
        """The cells that some slots cover, as bits."""
        upright = slots >> self.area
        flat = slots ^ upright << self.area
        return flat | flat << 1 | upright | upright << self.width

    def cell(self, item: int) -> Cell:
        return divmod(item, self.width)

    def domino(self, item: int) -> Domino:
        return self.grid.dominoes[item - self.area]

    def slot(self, number: int) -> Slot:
        first, second, _ = self.items[number]
        return self.cell(first), self.cell(second)

    def number(self, slot: Slot) -> int:
        (row, column), (other_row, _) = slot
        return row * self.width + column + (self.area if other_row != row else 0)

    def _still_open(self, items: list[int]) -> list[int]:
        options, alive = self.options, self.alive
        return [item for item in items if options[item] & alive]


def last(mask: int) -> int:
    """The highest member of a set of bits."""
    return mask.bit_length() - 1
