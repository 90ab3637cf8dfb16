"""Where annotations lie among the dice: on faces, or round the stack."""

from collections.abc import Iterable
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPolygonF

from solvers.core.annotations import Face, Place, Point
from solvers.dice.model import FACE_NAMES, site_of, spot_of
from solvers.dice.structure import structure_of
from solvers.rules.groups import Site
from workbench.dice.painting import flat
from workbench.dice.painting.camera import DiceScreen, Display
from workbench.dice.painting.faces import side_axes
from workbench.dice.painting.projection import Projection
from workbench.dice.painting.scene import DiceFrame
from workbench.dice.painting.sight import in_sight
from workbench.painting.surface import AnnotationSurface
from workbench.painting.theme import Theme

_CORNERS = ((-1, 1), (1, 1), (1, -1), (-1, -1))
_FLAT_UNIT = 70.0


class DiceSurface(AnnotationSurface):
    def __init__(self, frame: DiceFrame) -> None:
        self._frame, self._projection = frame, Projection(frame)
        self._flat = frame.screen_as(DiceScreen).display is Display.FLAT
        self._middles: dict[Site, QPointF | None] = {}
        projection = self._projection
        if self._flat:
            unit = next((each.width() for each in self._squares.values()), _FLAT_UNIT)
            super().__init__(flat.AREA, unit)
        else:
            table = projection.patch(*projection.rim).boundingRect()
            rect = projection.around(projection.scene.ends)
            super().__init__(table if rect.isEmpty() else rect, projection.size)
        self._look_for(at for each in frame.document.annotations for at in each.at)

    def centre(self, place: Place) -> QPointF | None:
        if isinstance(place, Point):
            return super().centre(place)
        self._look_for([place])
        return self._middles[_site(place)]

    def corners(self, place: Place) -> QPolygonF | None:
        if isinstance(place, Point) or (middle := self.centre(place)) is None:
            return super().corners(place)
        if self._flat:
            right, up = QPointF(self.unit / 2, 0), QPointF(0, -self.unit / 2)
        else:
            axes = side_axes((1, 2), _site(place)[0])
            right, up = (self._projection.camera.project(axis, self.unit / 2) for axis in axes)
        # Rounding lets neighbours share their corners exactly, so that a ring has no seams.
        exact = (middle + right * x + up * y for x, y in _CORNERS)
        return QPolygonF([QPointF(round(at.x(), 2), round(at.y(), 2)) for at in exact])

    def margin_of(self, place: Place) -> QPointF | None:
        if isinstance(place, Point) or (middle := self.centre(place)) is None:
            return None
        site, corners = _site(place), self.corners(place)
        if not corners or not (spot_of(site) in self._laid or site in self._givens):
            return None
        return middle + (corners.at(0) + corners.at(1) - middle * 2) * 0.42

    def ink(self, place: Place, theme: Theme) -> QColor:
        on_ivory = not isinstance(place, Point) and (self._frame.show.figure or self._givens)
        return theme.pip if on_ivory else theme.ink

    def place_at(self, point: QPointF, whole_cells: bool = False) -> Place:
        if self._flat:
            site = next((site for site, at in self._squares.items() if at.contains(point)), None)
        else:
            hit = self._projection.pick(point)
            site = site_of(hit.spot, hit.face) if hit and hit.block else None
        if site is None:
            return super().place_at(point, whole_cells)
        return (*spot_of(site), FACE_NAMES[site[0]])

    def swept(self, start: QPointF, end: QPointF, before: Iterable[Place]) -> list[Place]:
        """The faces that the pointer has crossed."""
        if isinstance(first := self.place_at(start, True), Point):
            return super().swept(start, end, before)
        last = self.place_at(end, True)
        crossed = [first, *before] if isinstance(last, Point) else [first, *before, last]
        return list(dict.fromkeys(crossed))

    @cached_property
    def _squares(self) -> dict[Site, QRectF]:
        return {
            site_of(each.block.spot, each.face): each.rect for each in flat.squares(self._frame)
        }

    @cached_property
    def _laid(self) -> set[tuple[int, int, int]]:
        return {block.spot for block in self._projection.blocks() if block.lie}

    @property
    def _givens(self) -> dict[Site, int]:
        puzzle = self._frame.document.puzzle
        return structure_of(puzzle).givens if puzzle.shown else {}

    def _look_for(self, places: Iterable[Place]) -> None:
        sites = {_site(each) for each in places if not isinstance(each, Point)}
        if new := sites - self._middles.keys():
            self._middles |= dict.fromkeys(new) | in_sight(self._frame, new)


def _site(face: Face) -> Site:
    x, y, z, side = face
    return site_of((x, y, z), FACE_NAMES.index(side))
