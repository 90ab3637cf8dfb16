"""The names for the groups of a flat board."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from solvers.rules.formulas.arithmetic import Arithmetic
from solvers.rules.formulas.functions import FUNCTIONS, named
from solvers.rules.formulas.syntax import Mistake
from solvers.rules.formulas.values import FormulaValue, Word, cells, shown, whole_constant
from solvers.rules.groups import Cell, Groups, Site

_CELL = re.compile(r"r([0-9]{1,6})c([0-9]{1,6})", re.IGNORECASE)


def cell_named(name: str) -> Cell | None:
    found = _CELL.fullmatch(name)
    return (int(found[1]) - 1, int(found[2]) - 1) if found else None


def cell_spelt(cell: Site) -> str:
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def groups_shown(maths: Arithmetic, groups: Groups) -> list[FormulaValue]:
    if fault := maths.scope.groups_fault(groups):
        raise Mistake(fault)
    return [shown(maths, group.cells, group.faces) for group in maths.scope.groups(groups)]


def _lines(maths: Arithmetic, value: FormulaValue | None = None, *, axis: int) -> FormulaValue:
    if value is None:
        return groups_shown(maths, Groups(rows=axis == 0, columns=axis == 1))
    if isinstance(value, list) and value and all(isinstance(item, list) for item in value):
        return [_lines(maths, item, axis=axis) for item in value]
    lines: defaultdict[int, list[Site]] = defaultdict(list)
    for cell in sorted(set(cells(value))):
        lines[cell[axis]].append(cell)
    return [shown(maths, lines[place]) for place in sorted(lines)]


def _sides(maths: Arithmetic) -> FormulaValue:
    sides = groups_shown(maths, Groups(sides=True))
    return [sides[start : start + 4] for start in range(0, len(sides), 4)]


def _blocks(
    maths: Arithmetic, height: FormulaValue, width: FormulaValue, kind: str
) -> FormulaValue:
    high, wide = (whole_constant(each, "Each side of a block", least=1) for each in (height, width))
    return groups_shown(maths, replace(Groups(), **{kind: (high, wide)}))


def _kind(**kind: Any) -> Callable[[Arithmetic], list[FormulaValue]]:
    return partial(groups_shown, groups=Groups(**kind))


# fmt: off
BOARD_WORDS = FUNCTIONS | named(
    Word("board", "every cell, row by row", lambda m: groups_shown(m, Groups(board=True))[0], (0,)),
    Word("rows", "each row; rows(G) for a group’s", partial(_lines, axis=0), (0, 1)),
    Word("columns", "each column; columns(G) for a group’s", partial(_lines, axis=1), (0, 1)),
    Word("diagonals", "the two diagonals", _kind(diagonals=True), (0,)),
    Word("parts", "each connected part of the board", _kind(parts=True), (0,)),
    Word("sides", "each part’s top, right, bottom and left", _sides, (0,)),
    Word("blocks(h, w)", "the board cut into blocks", partial(_blocks, kind="blocks"), (2,)),
    Word("windows(h, w)", "every block, overlapping", partial(_blocks, kind="windows"), (2,)),
)
# fmt: on
