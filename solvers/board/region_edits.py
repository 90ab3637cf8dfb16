"""Edits to the regions of any flat board.

The puzzle has `rows`, `columns`, `has`, `regions` and `rules`, and the marks have `hidden_regions`.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any, TypeVar

from msgspec.structs import replace

from solvers.board.clue_text import is_typed
from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.words import quoted
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.edits import follow_name, new_region_name, revise
from solvers.rules.groups import Cell, Groups, Region, RegionShape, cell_name, validate_region_names
from solvers.rules.scope import Scope

MAX_REGION_CELLS = 4 * MAX_BOARD_SIDE**2

_Flat = TypeVar("_Flat", bound=AnyDocument)


def validate_regions(puzzle: Any) -> None:
    validate_region_names([region.name for region in puzzle.regions])
    if sum(len(region.cells) for region in puzzle.regions) > MAX_REGION_CELLS:
        raise PuzzleError(f"The regions can have at most {MAX_REGION_CELLS:,} cells between them.")
    rows, columns = puzzle.rows, puzzle.columns
    for region in puzzle.regions:
        name = quoted(region.name)
        for row, column in region.cells:
            if not (0 <= row < rows and 0 <= column < columns):
                place = cell_name((row, column))
                raise PuzzleError(f"Region {name} reaches outside the board, to {place}.")
        if twice := [cell for cell, times in Counter(region.cells).items() if times > 1]:
            raise PuzzleError(f"Region {name} has {cell_name(twice[0])} twice.")


def add_region(document: _Flat, shape: RegionShape = "area", cells: Iterable[Cell] = ()) -> _Flat:
    """The new region is the last."""
    region = _tidy(Region(new_region_name(document), tuple(cells), shape))
    return _with_regions(document, (*document.puzzle.regions, region))


def replace_region(document: _Flat, name: str, region: Region, scope: Scope) -> _Flat:
    """Change a region's cells, shape or name. The rules follow a new name."""
    region = _tidy(region)
    regions = tuple(region if each.name == name else each for each in document.puzzle.regions)
    changed = _with_regions(document, regions)
    if name in document.marks.hidden_regions:
        changed = hide_region(hide_region(changed, name, False), region.name, True)
    return follow_name(changed, name, region.name, scope)


def redraw_region(document: _Flat, region: Region) -> _Flat:
    """In place of the one with its name."""
    regions = (_tidy(region) if r.name == region.name else r for r in document.puzzle.regions)
    return _with_regions(document, tuple(regions))


def hide_region(document: _Flat, name: str, hidden: bool) -> _Flat:
    names = {*document.marks.hidden_regions, name} - (set() if hidden else {name})
    return replace(document, marks=replace(document.marks, hidden_regions=tuple(sorted(names))))


def paint_region(document: _Flat, name: str, cells: Iterable[Cell], present: bool) -> _Flat:
    """Add cells to a region (to the end of a path or ring), or take them out."""
    region = next((each for each in document.puzzle.regions if each.name == name), None)
    if region is None:
        raise PuzzleError(f"There is no region named {quoted(name)}.")
    if present:
        painted = (*region.cells, *filter(document.puzzle.has, cells))
    else:
        erased = set(cells)
        painted = tuple(cell for cell in region.cells if cell not in erased)
    return redraw_region(document, replace(region, cells=painted))


def remove_region(document: _Flat, name: str) -> _Flat:
    """Its own clues go with it. Other rules that name it are kept, and say what is missing."""
    puzzle, alone = document.puzzle, Groups(regions=(name,))
    regions = tuple(region for region in puzzle.regions if region.name != name)
    rules = tuple(
        rule
        for rule in puzzle.rules
        if not (
            isinstance(rule, Condition | Comparison) and rule.groups == alone and is_typed(rule)
        )
    )
    return hide_region(revise(document, regions=regions, rules=rules), name, False)


def _tidy(region: Region) -> Region:
    cells = dict.fromkeys(region.cells)
    ordered = sorted(cells) if region.shape == "area" else cells
    return replace(region, name=region.name.strip(), cells=tuple(ordered))


def _with_regions(document: _Flat, regions: tuple[Region, ...]) -> _Flat:
    document = revise(document, regions=regions)
    validate_regions(document.puzzle)
    return document
