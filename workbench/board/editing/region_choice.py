"""Which region the user means, by pointing or by a stroke of the Regions tool."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF

from solvers.board.geometry import neighbours
from solvers.board.model import FlatDocument, Region
from solvers.rules.groups import Cell
from solvers.rules.in_force import regions_in
from workbench.board.painting.plan import BoardPlan
from workbench.board.painting.tag_places import HEIGHT
from workbench.painting import draw


def regions_at(document: FlatDocument, cell: Cell) -> list[Region]:
    """The regions that have this cell and are not hidden, the smallest first."""
    there = (region for region in document.puzzle.regions if cell in region.cells)
    shown = (region for region in there if region.name not in document.marks.hidden_regions)
    return sorted(shown, key=lambda region: len(region.cells))


def region_pointed(document: FlatDocument, plan: BoardPlan, point: QPointF) -> Region | None:
    """The region whose tag is at a point, or else the cell's region whose middle is nearest."""
    hidden = document.marks.hidden_regions
    for tag in plan.tags:
        on_it = tag.place.rect(HEIGHT + 6).contains(point)
        if on_it and tag.region and tag.region.name not in hidden:
            return tag.region

    def distance(region: Region) -> float:
        return QLineF(draw.cell_rect(*region.cells).center(), point).length()

    return min(regions_at(document, draw.cell_at(point)), key=distance, default=None)


def drawn_by(document: FlatDocument, cells: Sequence[Cell], current: Region | None) -> str | None:
    """The name of the region that a stroke draws: the one it starts in, or None for a new one.

    The current region also takes any stroke while it is empty, and a click beside it while no
    rule names it.
    """
    if current and (cells[0] in current.cells or not current.cells):
        return current.name
    if under := regions_at(document, cells[0]):
        return under[0].name
    beside = current and len(cells) == 1 and not {*neighbours(cells[0])}.isdisjoint(current.cells)
    rules = document.puzzle.rules
    if current and beside and not any(current.name in regions_in(card) for card in rules):
        return current.name
    return None
