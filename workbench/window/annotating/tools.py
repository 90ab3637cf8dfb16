"""The annotation tools, and the gestures that they make."""

from dataclasses import dataclass, field
from enum import Enum

from msgspec.structs import replace
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPathStroker

from solvers.core.annotations import Annotation, AnnotationKind, Annotations, Belongs, Place, Point
from workbench.painting import annotations
from workbench.painting.surface import AnnotationSurface


class AnnotationTool(Enum):
    SELECT = "Select"
    TEXT = "Text"
    QUERY = "?"
    TIMES = "×"
    PLUS = "+"
    EQUALS = "="
    LINE = "Line"
    ARROW = "Arrow"
    RING = "Ring"
    TINT = "Tint"

    @property
    def is_sign(self) -> bool:
        return len(self.value) == 1

    @property
    def kind(self) -> AnnotationKind:
        return _KINDS.get(self, "text")

    @property
    def whole_cells(self) -> bool:
        return self.kind in ("ring", "tint")

    @property
    def tip(self) -> str:
        return _TIPS.get(self, f"Click on or beside the board to put {self.value} there.")


_KINDS: dict[AnnotationTool, AnnotationKind] = {
    AnnotationTool.LINE: "line",
    AnnotationTool.ARROW: "arrow",
    AnnotationTool.RING: "ring",
    AnnotationTool.TINT: "tint",
}
_TIPS = {
    AnnotationTool.SELECT: "Drag an annotation to move it, or double-click a text to change it.",
    AnnotationTool.TEXT: "Click on or beside the board, and type.",
    AnnotationTool.LINE: "Drag from one end of the line to the other.",
    AnnotationTool.ARROW: "Drag from the arrow's tail to its head.",
    AnnotationTool.RING: "Click or drag over what is to be ringed.",
    AnnotationTool.TINT: "Click or drag over what is to be tinted.",
}


@dataclass
class Sketch:
    """A line, an arrow, a ring or a tint in the making."""

    kind: AnnotationKind
    belongs: Belongs
    start: QPointF
    places: list[Place] = field(default_factory=list)

    def follow(self, point: QPointF, surface: AnnotationSurface) -> None:
        if self.kind in ("ring", "tint"):
            self.places = surface.swept(self.start, point, self.places)
        else:
            self.places = [surface.place_at(self.start), surface.place_at(point)]

    @property
    def annotation(self) -> Annotation:
        return Annotation(self.kind, tuple(self.places), belongs=self.belongs)


@dataclass
class Shift:
    """An annotation on its way to another place."""

    before: Annotation
    start: QPointF
    annotation: Annotation

    def follow(self, point: QPointF, surface: AnnotationSurface) -> None:
        """Move the annotation with the pointer, by whole or half cells to keep its shape."""
        whole = self.before.kind in ("ring", "tint")
        step, way = surface.unit / (1 if whole else 2), point - self.start
        centres = [surface.centre(place) for place in self.before.at]
        if all(isinstance(place, Point) for place in self.before.at):
            way = QPointF(round(way.x() / step), round(way.y() / step)) * step
        if way.manhattanLength() < surface.unit / 8:
            self.annotation = self.before
            return
        places = (
            place if at is None else surface.place_at(at + way, whole)
            for place, at in zip(self.before.at, centres, strict=True)
        )
        moved = tuple(dict.fromkeys(places))
        if whole or len(moved) == len(self.before.at):
            self.annotation = replace(self.before, at=moved)


def index_at(point: QPointF, among: Annotations, surface: AnnotationSurface) -> int | None:
    """The index of the uppermost annotation at a point. Rings and tints, being large, are last."""
    stroker = QPainterPathStroker()
    stroker.setWidth(surface.unit * 0.3)
    for index in sorted(range(len(among)), key=lambda i: (among[i].kind in ("ring", "tint"), -i)):
        shape = annotations.shape(among[index], surface)
        if shape.contains(point) or stroker.createStroke(shape).contains(point):
            return index
    return None
