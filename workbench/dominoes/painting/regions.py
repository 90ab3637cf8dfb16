"""Painted regions, paths and rings. Each has a colour, but its name and border tell it too."""

import threading
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from solvers.dominoes.model import Puzzle
from solvers.dominoes.pieces import Cell, Placement, touching
from solvers.rules.groups import MAX_REGIONS, Region
from workbench.dominoes.painting import faces, shapes
from workbench.painting import draw
from workbench.painting.theme import Theme, faded, mixed, region_colour

_LAYERS = 4
_DASHES = ([2.5, 2.5], [0.3, 2.2], [6.0, 2.5], [5.0, 2.5, 0.3, 2.5])
_LANES = (0.0, 9.0, -9.0, 18.0)


def under_pieces(painter: QPainter, puzzle: Puzzle, theme: Theme) -> None:
    """The line of each path and ring, which dominoes cover so that their pips stay clear."""
    for index, region, layer in _layered(puzzle.regions):
        if region.shape == "area":
            continue
        ink = mixed(theme.slot, region_colour(index, theme), 0.25 if theme.saves_ink else 0.42)
        lane = QPointF(_LANES[layer], _LANES[layer])
        points = [shapes.centre(cell) + lane for cell in region.cells]
        painter.setPen(draw.pen(ink, 5))
        painter.drawPolyline(QPolygonF(points + points[:1] * _closes(region)))
        if region.shape == "ring" and not _closes(region):
            painter.setPen(draw.pen(ink, 2, dashed=True))
            painter.drawLine(points[-1], points[0])
        draw.disc(painter, points[0], 9 if layer == 0 else 6, ink)


def over_pieces(
    painter: QPainter, puzzle: Puzzle, covered: dict[Cell, Placement], theme: Theme
) -> None:
    for index, region, layer in _layered(puzzle.regions):
        ink = region_colour(index, theme)
        if region.shape == "area":
            border = draw.pen(ink, 1.5)
            border.setDashPattern(_DASHES[layer])
            painter.setPen(border)
            painter.setBrush(Qt.BrushStyle.NoBrush if theme.saves_ink else faded(ink, 0.15))
            painter.drawPath(_border(region.cells, layer, threading.get_ident()))
            continue
        painter.setPen(draw.pen(ink, 2.4))
        for here, there in pairwise(region.cells + region.cells[:1] * _closes(region)):
            inside = here in covered and there in covered[here].cells
            if touching(here, there) and not inside:
                _arrowhead(painter, here, there, _LANES[layer])
    if puzzle.regions:
        # Firmer, or the seams between dominoes would be lost among the borders of regions.
        seam = draw.pen(mixed(theme.edge, theme.pip, 0.55), 2.2 if theme.saves_ink else 1.7)
        for cell, placement in covered.items():
            if cell == placement.cells[0]:
                rect = draw.cell_rect(*placement.cells, inset=faces.GAP)
                draw.rounded(painter, rect, faces.RADIUS, None, seam)


def selection(painter: QPainter, puzzle: Puzzle, name: str, theme: Theme) -> None:
    """A solid border for the region that is being drawn."""
    for index, region, _ in _layered(puzzle.regions):
        if region.name == name:
            painter.setPen(draw.pen(faded(region_colour(index, theme), 0.8), 2.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawPath(shapes.outline(frozenset(region.cells), 1, 9))


@lru_cache(maxsize=2 * MAX_REGIONS)
def _border(cells: tuple[Cell, ...], layer: int, thread: int) -> QPainterPath:
    """One for each thread, because drawing a path changes it."""
    return shapes.outline(frozenset(cells), 5.5 + 3 * layer, 8)


def _closes(region: Region) -> bool:
    cells = region.cells
    return region.shape == "ring" and len(cells) > 2 and touching(cells[0], cells[-1])


def _arrowhead(painter: QPainter, here: Cell, there: Cell, lane: float) -> None:
    ahead = QPointF(there[1] - here[1], there[0] - here[0])
    aside = QPointF(ahead.y(), ahead.x())
    tip = (shapes.centre(here) + shapes.centre(there)) / 2 + ahead * 2.5
    tip += QPointF(abs(aside.x()), abs(aside.y())) * lane
    painter.drawPolyline(QPolygonF([tip - (ahead + aside) * 4.5, tip, tip - (ahead - aside) * 4.5]))


@lru_cache(maxsize=16)
def _layered(regions: tuple[Region, ...]) -> list[tuple[int, Region, int]]:
    return list(_layers(regions))


def _layers(regions: tuple[Region, ...]) -> Iterator[tuple[int, Region, int]]:
    """Regions that overlap get different layers, so that none hides another."""
    taken: dict[tuple[Cell, bool], set[int]] = {}
    for index, region in enumerate(regions):
        if region.cells:
            used = [taken.setdefault((c, region.shape == "area"), set()) for c in region.cells]
            free = set(range(_LAYERS)).difference(*used)
            layer = min(free, default=index % _LAYERS)
            for layers in used:
                layers.add(layer)
            yield index, region, layer
