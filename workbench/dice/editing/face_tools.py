"""Working on single faces: giving them, drawing regions, and naming them in a formula."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from msgspec import structs
from PySide6.QtCore import QLineF, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent

from solvers.dice.editing import face_edits
from solvers.dice.formulas import face_spelt
from solvers.dice.model import DiceDocument, face_name, site_of
from solvers.dice.structure import structure_of
from solvers.rules.formulas.syntax import region_spelt
from solvers.rules.groups import Site
from workbench.dice.editing import tools
from workbench.dice.editing.builder import Builder
from workbench.dice.editing.keys import ARROWS
from workbench.dice.editing.writing import FaceWriter
from workbench.dice.painting import flat
from workbench.dice.painting.camera import Display
from workbench.dice.painting.painter import SceneLayout
from workbench.dice.painting.projection import Projection
from workbench.dice.painting.scene import DiceFrame
from workbench.dice.painting.sight import in_sight
from workbench.editing import promise
from workbench.editing.editor import Pointer

_WAYS = (QPointF(0, -1), QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0))  # in the order of `ARROWS`
_CLIPPED = 0.22  # A stroke must run this share of a side inside a face to take it.
_SAMPLING = 5.0  # scene units between the points of a quick stroke


@dataclass
class FaceStroke:
    sites: list[Site]
    present: bool
    last: QPointF
    region: int | None  # the one that it draws; None starts a new one
    # This is how far the stroke has run inside each face.
    within: defaultdict[Site, float] = field(default_factory=lambda: defaultdict(float))


class FaceTools(QObject):
    def __init__(self, builder: Builder) -> None:
        super().__init__(builder)
        self._builder, self._desk = builder, builder.desk
        self.listener: Callable[[str], None] | None = None  # a formula that is being typed
        self.cursor: Site | None = None
        self.hover: Site | None = None
        self._region = 0
        self._stroke: FaceStroke | None = None
        self.writer = FaceWriter(builder)

    @property
    def active(self) -> bool:
        return self.listener is not None or self._builder.tool.on_faces

    @property
    def typing(self) -> bool:
        return self._builder.tool is tools.FACES and self.cursor is not None

    @property
    def region(self) -> int | None:
        regions = len(self._desk.document.puzzle.regions)
        return min(self._region, regions - 1) if regions else None

    @property
    def pointed(self) -> tuple[Site, ...]:
        """The faces that a click would take."""
        if self.hover is None:
            return ()
        return self._named(self.hover)[1] if self.listener else (self.hover,)

    @property
    def promises(self) -> bool:
        """Whether the pointer is where a press would start a region or extend one."""
        drawing = self._builder.tool is tools.REGIONS and self.listener is None
        return drawing and self.hover is not None and self._stroke is None

    @property
    def extended(self) -> str | None:
        """The name of the region that such a press would extend, unless it is still empty."""
        index = self._drawn_from(self.hover, promise.is_adding()) if self.hover else None
        region = None if index is None else self._desk.document.puzzle.regions[index]
        return region.name if region and region.faces else None

    def listen(self, listener: Callable[[str], None] | None) -> None:
        if listener != self.listener:
            self.listener, self.hover = listener, None
            self._desk.repaint()

    def choose_region(self, index: int) -> None:
        self._region = index
        self._builder.choose(tools.REGIONS)

    def add_region(self) -> None:
        self._builder.choose(tools.REGIONS)
        if self._builder.tool is tools.REGIONS and self._desk.attempt(
            "Add Region", lambda: face_edits.add_region(self._desk.document)
        ):
            self.choose_region(len(self._desk.document.puzzle.regions) - 1)

    def tip(self) -> str:
        if self.listener:
            name = self.hover and self._named(self.hover)[0]
            return f"Click to put in {name}" if name else "Click a region or a face to name it."
        if self._builder.tool is tools.REGIONS:
            return tools.REGIONS.by_mouse
        if self.cursor is None:
            return tools.FACES.by_mouse
        return f"Type the number on {face_name(self.cursor)}, or ? to ask for it. Delete clears it."

    def dress(self, frame: DiceFrame) -> DiceFrame:
        """Leaves out loose dice for a face tool, since they would hide which faces are given."""
        tool = self._builder.tool
        if not tool.on_faces:
            return frame
        document = self._stroked(self._stroke) if self._stroke else frame.document
        region = self._region_of(document) if tool is tools.REGIONS else None
        screen = replace(self._builder.screen, blank=True, region=region)
        bare = structs.replace(document, arrangement=())
        return replace(frame, document=bare, screen=screen, checks=(), goal=(), flights=())

    def press(self, pointer: Pointer) -> bool:
        site = self.face_at(pointer.at)
        if site and self.listener:
            self.listener(self._named(site)[0])
            return True
        self.listen(None)
        if site is None or not self.active:
            return False
        erasing = pointer.button == Qt.MouseButton.RightButton
        self._go(site)
        if self._builder.tool is tools.REGIONS:
            adding = bool(pointer.modifiers & Qt.KeyboardModifier.ControlModifier)
            region = self._drawn_from(site, adding)
            self._region = len(self._desk.document.puzzle.regions) if region is None else region
            self._stroke = FaceStroke([site], not erasing, pointer.at, region)
        elif erasing:
            self.clear()
        return True

    def move(self, pointer: Pointer) -> None:
        self.hover = self.face_at(pointer.at)
        if stroke := self._stroke:
            line, size = QLineF(stroke.last, pointer.at), self._size()
            steps = int(line.length() / _SAMPLING) + 1
            for site in filter(
                None, (self.face_at(line.pointAt((n + 1) / steps)) for n in range(steps))
            ):
                stroke.within[site] += line.length() / steps
                # A stroke that only clips the corner of a face passes it by.
                # Between exploded dice it cannot help crossing faces that look another way.
                aside = (
                    self._builder.screen.display is Display.EXPLODED
                    and site[0] != stroke.sites[0][0]
                )
                if site not in stroke.sites and stroke.within[site] > size * _CLIPPED and not aside:
                    stroke.sites.append(site)
            stroke.last = pointer.at

    def release(self) -> None:
        if stroke := self._stroke:
            self._stroke, self.cursor = None, None
            self._desk.attempt("Draw Region", lambda: self._stroked(stroke))
            self._builder.changed.emit()

    def key(self, event: QKeyEvent) -> bool:
        key, tool = event.key(), self._builder.tool
        if not tool.on_faces:
            return False
        if key in ARROWS:
            self._step(_WAYS[ARROWS[key]])
        elif self.cursor is None:
            return False
        elif key == Qt.Key.Key_Backspace:
            self.clear()
        elif tool is tools.REGIONS and key in (
            Qt.Key.Key_Space,
            Qt.Key.Key_Return,
            Qt.Key.Key_Enter,
        ):
            self._paint(self.cursor, True)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._go(None)
        else:
            return False
        return True

    def type(self, text: str, site: Site) -> None:
        if self.typing and site != self.cursor:
            self._go(site)
        self.writer.type(text, site)

    def clear(self) -> None:
        if (site := self.cursor) is None:
            self._desk.refuse("Click a face first, or choose one with the arrow keys.")
        elif self._builder.tool is tools.REGIONS:
            self._paint(site, False)
        else:
            self.writer.put(site, None)

    def cancel(self) -> bool:
        stroke, self._stroke = self._stroke, None
        there = (
            self._builder.tool.on_faces
            and self.cursor in structure_of(self._desk.document.puzzle).site_set
        )
        if self.cursor is not None and not there:
            self._go(None)
        return stroke is not None

    def unselect(self) -> None:
        self._go(None)

    def _frame(self) -> DiceFrame:
        return self.dress(self._builder.frame())

    def _go(self, site: Site | None) -> None:
        self.cursor = site
        self.writer.forget()
        self._builder.changed.emit()

    def _paint(self, site: Site, present: bool) -> None:
        self._desk.attempt(
            "Draw Region",
            lambda: self._stroked(FaceStroke([site], present, QPointF(), self.region)),
        )

    def _region_of(self, document: DiceDocument) -> int:
        return min(self._region, len(document.puzzle.regions) - 1)

    def _stroked(self, stroke: FaceStroke) -> DiceDocument:
        document = self._desk.document
        if stroke.region is not None:
            return face_edits.paint_region(document, stroke.region, stroke.sites, stroke.present)
        if not stroke.present:
            return document
        last = len(document.puzzle.regions)
        return face_edits.paint_region(face_edits.add_region(document), last, stroke.sites, True)

    def _drawn_from(self, site: Site, adding: bool) -> int | None:
        """The region that a stroke from this face extends, by the same rule as on a flat board."""
        regions, chosen = self._desk.document.puzzle.regions, self.region
        if chosen is not None and (
            adding or site in regions[chosen].sites or not regions[chosen].faces
        ):
            return chosen
        return next((index for index, each in enumerate(regions) if site in each.sites), None)

    def _step(self, way: QPointF) -> None:
        """Moves the cursor to the nearest face in sight that lies that way."""
        sight = in_sight(self._frame())
        if self.cursor not in sight:
            self._go(
                min(sight, key=lambda site: (round(sight[site].y()), sight[site].x()), default=None)
            )
            return
        costs = {}
        for site, at in sight.items():
            offset = at - sight[self.cursor]
            ahead = QPointF.dotProduct(offset, way)
            if ahead > 1:
                costs[site] = ahead + 2 * (offset - way * ahead).manhattanLength()
        self._go(min(costs, key=costs.__getitem__, default=self.cursor))

    def _size(self) -> float:
        if self._builder.screen.display is Display.FLAT:
            return flat.squares(self._frame())[0].rect.width()
        return Projection(self._frame()).size

    def face_at(self, point: QPointF) -> Site | None:
        frame = self._frame()
        if frame.document.puzzle.values and (site := SceneLayout(frame).unfolded.site_at(point)):
            return site
        if self._builder.screen.display is Display.FLAT:
            squares = (each for each in flat.squares(frame) if each.rect.contains(point))
            return next((site_of(each.block.spot, each.face) for each in squares), None)
        hit = Projection(frame).pick(point)
        return site_of(hit.spot, hit.face) if hit and hit.block else None

    def _named(self, site: Site) -> tuple[str, tuple[Site, ...]]:
        puzzle = self._desk.document.puzzle
        having = [region for region in puzzle.regions if site in region.sites]
        if region := min(having, key=lambda each: len(each.faces), default=None):
            return region_spelt(region.name), region.sites
        return face_spelt(site, structure_of(puzzle)), (site,)
