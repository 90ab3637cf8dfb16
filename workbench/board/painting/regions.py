"""Painted regions, paths and rings. Each has a colour, but its tag and border tell it too."""

import threading
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from solvers.board.geometry import border_edges, inner_edges, neighbours, touching
from solvers.board.model import Region
from solvers.rules.groups import MAX_REGIONS, Cell
from workbench.painting import draw, shapes
from workbench.painting.theme import REGION_HUES, Theme, faded, mixed, region_colour

_LAYERS = 4
_DASHES = ([2.5, 2.5], [0.3, 2.2], [6.0, 2.5], [5.0, 2.5, 0.3, 2.5])
_LANES = (0.0, 9.0, -9.0, 18.0)
_GREYS = (0.1, 0.22, 0.16, 0.28)
_MOST_OVERLAPPING = 8
_MOST_RULED = 100  # A region of more cells has no lines between them.


class Drawn(NamedTuple):
    region: Region
    hue: int  # It differs from the hues of its neighbours, if it can.
    layer: int  # Regions that overlap get different layers, so that none hides another.


def lay_out(regions: Sequence[Region]) -> dict[str, Drawn]:
    layers: defaultdict[tuple[Cell, bool], set[int]] = defaultdict(set)
    hues: defaultdict[Cell, set[int]] = defaultdict(set)
    drawn = {}
    for index, region in enumerate(regions):
        used = [layers[cell, region.shape == "area"] for cell in region.cells]
        layer = min(set(range(_LAYERS)).difference(*used), default=index % _LAYERS)
        near = set[int]().union(*(hues.get(at, ()) for c in region.cells for at in neighbours(c)))
        turn = [(index + step) % REGION_HUES for step in range(REGION_HUES)]
        hue = next((each for each in turn if each not in near), turn[0])
        for cell, taken in zip(region.cells, used, strict=True):
            taken.add(layer)
            hues[cell].add(hue)
        drawn[region.name] = Drawn(region, hue, layer)
    return drawn


def crowded(regions: Sequence[Region]) -> frozenset[str]:
    """The names of the regions that overlap, if they are too many to be told apart."""
    depths = Counter(cell for region in regions for cell in region.cells)
    shared = {cell for cell, depth in depths.items() if depth > 1}
    names = frozenset(region.name for region in regions if not shared.isdisjoint(region.cells))
    tangled = len(names) > _MOST_OVERLAPPING or max(depths.values(), default=0) >= _LAYERS
    return names if tangled else frozenset()


def under_pieces(painter: QPainter, shown: Iterable[Drawn], theme: Theme, figure: bool) -> None:
    """Paints the regions' tints and lines, under the pieces so that those stay whole and clear."""
    for region, hue, layer in sorted(shown, key=lambda each: each.region.shape != "area"):
        colour = region_colour(hue, theme)
        if region.shape == "area":
            if theme.saves_ink:  # Neighbours differ by their grey, and `inked_borders` follows.
                if figure:
                    grey = faded(colour, _GREYS[hue % len(_GREYS)])
                    painter.fillPath(shapes.outline(frozenset(region.cells), 0, 0), grey)
                continue
            border = draw.pen(colour, 1.5)
            if layer:
                border.setDashPattern(_DASHES[layer])
            painter.setPen(border)
            painter.setBrush(faded(colour, 0.33))
            painter.drawPath(_border(region.cells, layer, threading.get_ident()))
            if not layer:  # Lines let its cells be counted.
                shapes.stroke(
                    painter, _inner_sides(region.cells), draw.pen(faded(colour, 0.3), 1.2)
                )
            continue
        ink = mixed(theme.slot, colour, 0.25 if theme.saves_ink else 0.42)
        lane = QPointF(_LANES[layer], _LANES[layer])
        points = [shapes.centre(cell) + lane for cell in region.cells]
        painter.setPen(draw.pen(ink, 5))
        painter.drawPolyline(QPolygonF([*points, points[0]] if _closes(region) else points))
        if region.shape == "ring" and not _closes(region):
            painter.setPen(draw.pen(ink, 2, dashed=True))
            painter.drawLine(points[-1], points[0])
        draw.disc(painter, points[0], 9 if layer == 0 else 6, ink)


def inked_borders(painter: QPainter, shown: Iterable[Drawn], theme: Theme) -> None:
    """Paints each area's border in black, for paper on which no colour tells regions apart."""
    for region, _, layer in (each for each in shown if each.region.shape == "area"):
        border = draw.pen(theme.ink, 2 if layer else 3)
        if layer:
            border.setDashPattern(_DASHES[layer])
        painter.strokePath(shapes.outline(frozenset(region.cells), 3 * layer, 0), border)


def dotted_borders(painter: QPainter, shown: Iterable[Drawn], theme: Theme) -> None:
    """Carries the inked borders across the pieces, lightly, so that each piece stays whole."""
    dots = draw.pen(theme.ink, 2.2)
    dots.setDashPattern([0.01, 2.3])
    areas = (frozenset(each.region.cells) for each in shown if each.region.shape == "area")
    sides = {side for cells in areas for side in border_edges(cells)}
    shapes.stroke(painter, [shapes.border(side) for side in sorted(sides)], dots)


def over_pieces(
    painter: QPainter, shown: Iterable[Drawn], covered: Mapping[Cell, Any], theme: Theme
) -> None:
    """Paints arrowheads between the pieces, to show the way along each path and ring."""
    for region, hue, layer in (each for each in shown if each.region.shape != "area"):
        painter.setPen(draw.pen(region_colour(hue, theme), 2.4))
        cells = (*region.cells, region.cells[0]) if _closes(region) else region.cells
        for here, there in pairwise(cells):
            inside = here in covered and there in covered[here].cells
            if touching(here, there) and not inside:
                _arrowhead(painter, here, there, _LANES[layer])


def borders(painter: QPainter, shown: Iterable[Drawn], theme: Theme) -> None:
    """Paints each area's border over pieces that leave no gap through which it could be seen."""
    for region, hue, layer in (each for each in shown if each.region.shape == "area"):
        outline = shapes.outline(frozenset(region.cells), 6 + 3 * layer, 7)
        painter.strokePath(outline, draw.pen(region_colour(hue, theme), 2, dashed=True))


def selection(painter: QPainter, drawn: Drawn, theme: Theme) -> None:
    """A heavy border for the region that is being drawn."""
    painter.setPen(draw.pen(region_colour(drawn.hue, theme), 3.6))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPath(shapes.outline(frozenset(drawn.region.cells), 1.8, 9))


@lru_cache(maxsize=2 * MAX_REGIONS)
def _border(cells: tuple[Cell, ...], layer: int, thread: int) -> QPainterPath:
    """An area's outline, cached for each thread because drawing a path changes it."""
    return shapes.outline(frozenset(cells), 1.8 + 2 * layer, 9)


@lru_cache(maxsize=2 * MAX_REGIONS)
def _inner_sides(cells: tuple[Cell, ...]) -> list[QLineF]:
    edges = inner_edges(cells) if len(cells) <= _MOST_RULED else []
    return [shapes.border(edge, 44) for edge in edges]


def _closes(region: Region) -> bool:
    cells = region.cells
    return region.shape == "ring" and len(cells) > 2 and touching(cells[0], cells[-1])


def _arrowhead(painter: QPainter, here: Cell, there: Cell, lane: float) -> None:
    ahead = QPointF(there[1] - here[1], there[0] - here[0])
    aside = QPointF(ahead.y(), ahead.x())
    tip = (shapes.centre(here) + shapes.centre(there)) / 2 + ahead * 2.5
    tip += QPointF(abs(aside.x()), abs(aside.y())) * lane
    painter.drawPolyline(QPolygonF([tip - (ahead + aside) * 4.5, tip, tip - (ahead - aside) * 4.5]))
