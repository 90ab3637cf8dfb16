"""The ways to lay one piece as the bits of an integer, so that one `&` rules out thousands."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solvers.core.control import Control
from solvers.jigsaws.fitting import Fitting
from solvers.jigsaws.model import Placement
from solvers.rules.groups import Cell


class Option(NamedTuple):
    placement: Placement | None  # None leaves its one cell empty.
    kind: int  # Kinds of piece and cells go by their numbers.
    cells: list[int]
    excess: int  # of light cells over dark ones, on a chessboard


def cell_numbers(fitting: Fitting) -> dict[Cell, int]:
    """Cells are numbered along the short side, since filling them so finds dead ends soonest."""
    wide = fitting.board.columns > fitting.board.rows
    cells = sorted(fitting.cells, key=lambda cell: cell[::-1] if wide else cell)
    return {cell: index for index, cell in enumerate(cells)}


def options_of(fitting: Fitting, control: Control) -> list[Option]:
    number = cell_numbers(fitting)
    kinds = {kind: index for index, kind in enumerate(fitting.corners)}
    pieces = [
        Option(each, kinds[kind], [number[cell] for cell in each.cells], excess_of(each.cells))
        for kind, each in fitting.options(control)
    ]
    # An empty cell is like one more kind of piece, which is tried last.
    optional = fitting.board.optional.intersection(number) if fitting.most_empty else ()
    blanks = (cell for cell in number if cell in optional)
    return pieces + [Option(None, len(kinds), [number[at]], excess_of([at])) for at in blanks]


def excess_of(cells: Iterable[Cell]) -> int:
    """How many more light cells than dark ones there are, coloured like a chessboard."""
    return sum(1 - 2 * ((row + column) % 2) for row, column in cells)


class Masks:
    """Some options, and which of them cover each cell or lay each kind of piece."""

    def __init__(self, options: Sequence[Option], cells: int, kinds: int, control: Control) -> None:
        self.options = options
        on_cell: list[list[int]] = [[] for _ in range(cells)]
        of_kind: list[list[int]] = [[] for _ in range(kinds)]
        for bit, option in enumerate(options):
            if not bit % 1000:
                control.check()
            of_kind[option.kind].append(bit)
            for cell in option.cells:
                on_cell[cell].append(bit)
        self.on_cell = [_mask(each, control) for each in on_cell]
        self.of_kind = [_mask(each, control) for each in of_kind]
        self.light = _mask([bit for bit, each in enumerate(options) if each.excess > 0], control)
        self.dark = _mask([bit for bit, each in enumerate(options) if each.excess < 0], control)
        self.every = (1 << len(options)) - 1

    def chosen(self, mask: int) -> list[Option]:
        """The options of a mask. Its text is searched, which is quicker than taking off bits."""
        text, found = bin(mask), []
        last = at = len(text) - 1
        while (at := text.rfind("1", 2, at + 1)) >= 0:
            found.append(self.options[last - at])
            at -= 1
        return found


def _mask(numbers: list[int], control: Control) -> int:
    """A mask of these bits, built as bytes, since adding them up would take quadratic time."""
    if not numbers:
        return 0
    control.check()
    packed = bytearray(numbers[-1] // 8 + 1)
    for each in numbers:
        packed[each >> 3] |= 1 << (each & 7)
    return int.from_bytes(packed, "little")
