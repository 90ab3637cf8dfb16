"""What annotations are fixed to: from saved places to the scene, and back."""

import math
from collections.abc import Container, Iterable
from itertools import product

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPolygonF

from solvers.core.annotations import REACH, Place, Point
from solvers.core.document import Cell
from workbench.painting import draw
from workbench.painting.theme import Theme


class AnnotationSurface:
    """A flat board of square cells. A family whose pieces have faces adds those."""

    has_black = False  # whether the pieces have squares as dark as ink

    def __init__(
        self,
        rect: QRectF,
        unit: float = draw.CELL,
        covered: Container[Cell] = (),
        numbered: Container[Cell] = (),
    ) -> None:
        self.rect, self.unit, self._covered, self._numbered = rect, unit, covered, numbered

    def centre(self, place: Place) -> QPointF | None:
        """The middle of a place in the scene; None if it is out of sight."""
        if not isinstance(place, Point):
            return None
        x = self.rect.right() if place.right else self.rect.left()
        y = self.rect.bottom() if place.below else self.rect.top()
        return QPointF(x + place.x * self.unit, y + place.y * self.unit)

    def corners(self, place: Place) -> QPolygonF | None:
        if (at := self.centre(place)) is None:
            return None
        return QPolygonF(draw.grown(QRectF(at, at), self.unit / 2))

    def margin_of(self, place: Place) -> QPointF | None:
        """Where a text can stand, if at the place itself it would hide what a cell shows."""
        at = self.centre(place)
        if at is None:
            return None
        x, y = (at.x() - self.rect.left()) / self.unit, (at.y() - self.rect.top()) / self.unit
        cell = (math.floor(y), math.floor(x))
        if (x % 1, y % 1) != (0.5, 0.5) or not (cell in self._covered or cell in self._numbered):
            return None
        return at - QPointF(1, 1) * self.unit * (0.41 if cell in self._covered else 0.29)

    def ink(self, place: Place, theme: Theme) -> QColor:
        """The colour for a text at this place."""
        return theme.ink

    def place_at(self, point: QPointF, whole_cells: bool = False) -> Place:
        """The nearest middle of a cell, or unless `whole_cells` also a side or a corner."""

        def snapped(at: float, start: float, end: float) -> tuple[float, bool]:
            far = at >= end - (0 if whole_cells else self.unit / 4)
            cells = max(1 - REACH, min((at - (end if far else start)) / self.unit, REACH - 1))
            # The middle of a cell is wanted most often, and gets the most room.
            middle = whole_cells or abs(cells % 1 - 0.5) < 0.3
            return math.floor(cells) + 0.5 if middle else float(round(cells)), far

        x, right = snapped(point.x(), self.rect.left(), self.rect.right())
        y, below = snapped(point.y(), self.rect.top(), self.rect.bottom())
        return Point(x, y, right, below)

    def swept(self, start: QPointF, end: QPointF, before: Iterable[Place]) -> list[Place]:
        """The places that a drag has taken in, until now `before`: here, a rectangle of cells."""
        box, unit = QRectF(start, end).normalized(), self.unit
        xs, ys = (
            [*(low + unit * step for step in range(math.ceil((high - low) / unit))), high]
            for low, high in ((box.left(), box.right()), (box.top(), box.bottom()))
        )
        return list(dict.fromkeys(self.place_at(QPointF(x, y), True) for y, x in product(ys, xs)))

    def area(self, places: Iterable[Place]) -> QPainterPath:
        """The places as one shape, with no lines between neighbours."""
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        for corners in filter(None, map(self.corners, places)):
            path.addPolygon(corners)
            path.closeSubpath()
        return path.simplified()
