"""Edits to the regions of any flat board."""

from collections.abc import Iterable

from msgspec.structs import replace

from solvers.board.clue_text import is_typed
from solvers.board.family import board_in
from solvers.board.model import Flat, Region
from solvers.board.validation import validate_regions
from solvers.core.errors import PuzzleError
from solvers.core.words import quoted
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.edits import follow_name, new_region_name, revise
from solvers.rules.groups import Cell, Groups, RegionShape


def add_region(document: Flat, shape: RegionShape = "area", cells: Iterable[Cell] = ()) -> Flat:
    """Adds a region with the first free name, at the end of the list."""
    region = _tidy(Region(new_region_name(document), tuple(cells), shape))
    return _with_regions(document, (*document.puzzle.regions, region))


def replace_region(document: Flat, name: str, region: Region) -> Flat:
    """Change a region's cells, shape or name. The rules follow a new name."""
    region = _tidy(region)
    regions = tuple(region if each.name == name else each for each in document.puzzle.regions)
    changed = _with_regions(document, regions)
    if name in document.marks.hidden_regions:
        changed = hide_region(hide_region(changed, name, False), region.name, True)
    return follow_name(changed, name, region.name, board_in(document))


def redraw_region(document: Flat, region: Region) -> Flat:
    """Puts the region in place of the one with its name."""
    regions = (_tidy(region) if r.name == region.name else r for r in document.puzzle.regions)
    return _with_regions(document, tuple(regions))


def hide_region(document: Flat, name: str, hidden: bool) -> Flat:
    names = {*document.marks.hidden_regions, name} - (set() if hidden else {name})
    return replace(document, marks=replace(document.marks, hidden_regions=tuple(sorted(names))))


def paint_region(document: Flat, name: str, cells: Iterable[Cell], present: bool) -> Flat:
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


def remove_region(document: Flat, name: str) -> Flat:
    """Removes a region and its own clues. Other rules that name it stay and say it is missing."""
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


def _with_regions(document: Flat, regions: tuple[Region, ...]) -> Flat:
    document = revise(document, regions=regions)
    validate_regions(document.puzzle)
    return document
