"""Which region the user means, by pointing or by a stroke of the Regions tool."""

from PySide6.QtCore import QLineF, QPointF

from solvers.board.model import FlatDocument, Region
from solvers.rules.groups import Cell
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


def drawn_by(
    document: FlatDocument, start: Cell, chosen: Region | None, adding: bool
) -> str | None:
    """The name of the region that a stroke extends: the one it starts in. None starts a new one.

    The chosen region gets the stroke if the user is `adding` to it, or has just made it empty.
    """
    if chosen and (adding or start in chosen.cells or not chosen.cells):
        return chosen.name
    return next((region.name for region in regions_at(document, start)), None)
