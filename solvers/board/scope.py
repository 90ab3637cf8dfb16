"""The groups of a flat board: its rows, columns and diagonals, and the regions drawn on it."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import product

from msgspec.structs import replace

from solvers.board.geometry import Cells, connected
from solvers.board.model import HOLE, FlatPuzzle
from solvers.core.words import listed
from solvers.rules.formulas.board_words import BOARD_WORDS
from solvers.rules.groups import (
    SHAPE_NOUNS,
    TRAY,
    Cell,
    Group,
    GroupKind,
    Groups,
    Rectangle,
    Site,
    cell_name,
    region_label,
)
from solvers.rules.numbers import MAX_DIGITS
from solvers.rules.scope import Scope

MAX_UNUSED = 2000

_LABELLED = ("rows", "columns", "diagonals", "sides", "parts")
_ACROSS, _DOWN = "left to right", "downwards"
_SIDES = (("top", 0, min), ("right", 1, max), ("bottom", 0, max), ("left", 1, min))


class BoardScope(Scope):
    words = BOARD_WORDS

    def __init__(self, puzzle: FlatPuzzle) -> None:
        super().__init__()
        self.puzzle, self.use_all = puzzle, puzzle.use_all
        self.may_be_empty = puzzle.may_be_empty
        self.rows, self.columns = puzzle.rows, puzzle.columns
        self.regions = {region.name: region for region in puzzle.regions}

    @cached_property
    def cells(self) -> Cells:
        return tuple(
            (row, column)
            for row, line in enumerate(self.puzzle.board)
            for column, sign in enumerate(line)
            if sign != HOLE
        )

    @property
    def sites(self) -> tuple[Site, ...]:
        return self.cells

    @cached_property
    def optional(self) -> frozenset[Site]:
        if not self.may_be_empty:
            return frozenset()
        return self.site_set.difference(self.needed, *(pin.cells for pin in self.puzzle.pins))

    @property
    @abstractmethod
    def needed(self) -> Iterable[Cell]:
        """The cells that must be covered even if others may stay empty."""

    @property
    def region_names(self) -> Collection[str]:
        return self.regions.keys()

    @property
    def unused(self) -> int:
        """How many values stay in the tray."""
        return 0

    @cached_property
    def parts(self) -> list[list[Cell]]:
        """Each connected part's cells, in reading order."""
        return connected(self.cells)

    def site_name(self, site: Site) -> str:
        return f"unused pip {site[1] + 1}" if site[0] == TRAY else cell_name(site)

    def weight(self, groups: Groups) -> int:
        box = self._box(groups)
        height, width = max(box.bottom - box.top + 1, 0), max(box.right - box.left + 1, 0)
        drawn = sum(len(self.regions[name].cells) for name in self.regions.keys() & groups.regions)
        whole = groups.rows + groups.columns + groups.board + groups.parts + bool(groups.blocks)
        if groups.sides:
            whole += 4
        if groups.windows:
            whole += min(groups.windows[0], height) * min(groups.windows[1], width)
        if groups.unused:
            drawn += self.unused
        diagonals = height + width if groups.diagonals else 0
        return whole * height * width + diagonals + drawn

    def groups_fault(self, groups: Groups) -> str | None:
        if groups == Groups(within=groups.within):
            return "Choose the cells that this rule is about."
        if groups.faces:
            return "Only dice have faces."
        box = self._box(groups)
        if groups.within not in (None, box):
            return "The rectangle reaches outside the board."
        if box.top > box.bottom or box.left > box.right:
            return "The rectangle ends before it begins."
        height, width = box.bottom - box.top + 1, box.right - box.left + 1
        if groups.diagonals and height != width:
            what = "board" if groups.within is None else "rectangle"
            return f"Diagonals need a square, and the {what} is {height} by {width}."
        if min((*(groups.blocks or ()), *(groups.windows or ()), 1)) < 1:
            return "A block is at least one cell high and wide."
        if groups.unused and not self.unused:
            return "Nothing is left unused: the set is no larger than the board."
        if groups.unused and self.unused > MAX_UNUSED:
            return f"More than {MAX_UNUSED:,} pips are left unused, too many for the solver."
        found = {group.name for group in self.groups(groups)}
        for name in groups.regions:
            if name not in self.regions:
                return f"There is no region named {region_label(name)}."
            if self.region_name(name) not in found:
                where = "" if groups.within is None else " in the rectangle"
                return f"There are no cells in {self.region_name(name)}{where}."
        if groups.windows and not any(each.kind == "window" for each in self.groups(groups)):
            return "No block of {}×{} cells fits there.".format(*groups.windows)
        return None if found else "There are no cells there, only holes."

    def region_name(self, name: str) -> str:
        region = self.regions.get(name)
        return f"{SHAPE_NOUNS[region.shape if region else 'area']} {region_label(name)}"

    def phrase(self, groups: Groups, each: bool = False) -> str:
        place = groups.within.words(self.rows, self.columns) if groups.within else ""
        if place and groups.is_line:
            return place
        chosen = {"row": groups.rows, "column": groups.columns, "diagonal": groups.diagonals}
        lines = [noun if each else noun + "s" for noun, wanted in chosen.items() if wanted]
        names = list(dict.fromkeys(groups.regions))
        others = []
        if groups.sides:
            others.append("each side of each part" if each else "the sides of each part")
        if groups.parts:
            others.append("each part" if each else "the parts")
        if groups.blocks:
            block = "{}×{} block".format(*groups.blocks)
            others.append(f"each {block}" if each else f"the {block}s")
        if groups.windows:
            block = "{}×{} block".format(*groups.windows)
            others.append(f"every {block}" if each else f"all the {block}s")
        if groups.unused:
            others.append("the unused dominoes")
        if groups.board and not (lines or names or others):
            return place or "the whole board"
        parts = [f"{'each' if each else 'the'} {listed(lines)}"] if lines else []
        if groups.board:
            parts.append("the whole board")
        if len(names) > 1 and all(name in self.regions for name in names):
            nouns = {SHAPE_NOUNS[self.regions[name].shape] for name in names}
            noun = nouns.pop() if len(nouns) == 1 else "group"
            several = f"{noun}s {listed(map(region_label, names))}"
            parts.append(f"each of {several}" if each else several)
        else:
            parts += map(self.region_name, names)
        return (listed(parts + others) or "…") + (f" within {place}" if place else "")

    def directions(self, groups: Groups) -> list[str]:
        ways = [_ACROSS] if groups.rows else []
        if groups.columns or groups.diagonals:
            ways.append(_DOWN)
        if groups.board:
            box = self._box(groups)
            ways.append(_direction(((box.top, box.left), (box.bottom, box.right))))
        for name in groups.regions:
            if (region := self.regions.get(name)) and region.cells:
                cells = region.cells[: MAX_DIGITS + 1]  # A longer region cannot be a number.
                ways.append(_direction(sorted(cells) if region.shape == "area" else cells))
        if groups.sides:
            ways += [_ACROSS, _DOWN]
        if groups.unused:
            ways.append("smallest first")
        if groups.parts or groups.blocks or groups.windows:
            ways.append("row by row")
        return list(dict.fromkeys(ways))

    def labelled(self, names: Sequence[str], lines: str) -> Groups | None:
        if lines or len(names) != 1:
            return None
        if names[0] in self.regions:
            return Groups(regions=(names[0],))
        name = names[0].lower()
        return replace(Groups(), **{name: True}) if name in _LABELLED else None

    def _box(self, groups: Groups) -> Rectangle:
        last_row, last_column = self.rows - 1, self.columns - 1
        box = groups.within or Rectangle(0, 0, last_row, last_column)
        return Rectangle(
            max(box.top, 0),
            max(box.left, 0),
            min(box.bottom, last_row),
            min(box.right, last_column),
        )

    def _resolve(self, groups: Groups) -> Iterator[Group]:
        box = self._box(groups)
        if box.top > box.bottom or box.left > box.right:
            return
        rows, columns = range(box.top, box.bottom + 1), range(box.left, box.right + 1)

        def group(name: str, kind: GroupKind, cells: Iterable[Cell]) -> Group:
            return Group(name, kind, tuple(cell for cell in cells if cell in self.site_set))

        if groups.rows:
            for row in rows:
                yield group(f"row {row + 1}", "row", ((row, column) for column in columns))
        if groups.columns:
            for column in columns:
                yield group(f"column {column + 1}", "column", ((row, column) for row in rows))
        if groups.diagonals and len(rows) == len(columns):
            for side, across in ("left", columns), ("right", columns[::-1]):
                name = f"the diagonal from the top {side}"
                yield group(name, "diagonal", zip(rows, across, strict=True))
        if groups.board:
            name = box.words(self.rows, self.columns) or "the whole board"
            yield group(name, "board", ((row, column) for row in rows for column in columns))
        for name in dict.fromkeys(groups.regions):
            if region := self.regions.get(name):
                cells = sorted(region.cells) if region.shape == "area" else region.cells
                yield group(self.region_name(name), region.shape, filter(box.contains, cells))
        for number, part in enumerate(self.parts if groups.sides else (), 1):
            for side, axis, end in _SIDES:
                line = end(cell[axis] for cell in part)
                edge = (cell for cell in part if cell[axis] == line and box.contains(cell))
                yield Group(f"the {side} of part {number}", "side", tuple(edge), number)
        for number, part in enumerate(self.parts if groups.parts else (), 1):
            yield group(f"part {number}", "part", filter(box.contains, part))
        if groups.blocks and min(groups.blocks) > 0:
            high, wide = groups.blocks
            for top, left in product(range(0, len(rows), high), range(0, len(columns), wide)):
                name = f"the block at {cell_name((rows[top], columns[left]))}"
                block = product(rows[top : top + high], columns[left : left + wide])
                yield group(name, "block", block)
        if groups.windows and min(groups.windows) > 0:
            yield from self._windows(rows, columns, *groups.windows)
        if groups.unused:
            sites = tuple((TRAY, place) for place in range(self.unused))
            yield Group("the unused dominoes", "unused", sites)

    def _windows(self, rows: range, columns: range, high: int, wide: int) -> Iterator[Group]:
        for top, left in product(range(len(rows) - high + 1), range(len(columns) - wide + 1)):
            cells = tuple(product(rows[top : top + high], columns[left : left + wide]))
            if self.site_set.issuperset(cells):
                yield Group(f"the {high}×{wide} block at {cell_name(cells[0])}", "window", cells)


def _direction(cells: Sequence[Cell]) -> str:
    if list(cells) != sorted(cells):
        return "along its line"
    if len({row for row, _ in cells}) == 1:
        return _ACROSS
    return _DOWN if len({column for _, column in cells}) == 1 else "row by row"
