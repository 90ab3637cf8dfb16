"""Clicking the regions that a rule is about."""

from collections.abc import Callable
from dataclasses import replace

from msgspec import structs
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter

from solvers.board.model import FlatDocument, Region
from workbench.board.editing.hand import BoardHand, FlatDesk
from workbench.board.editing.region_choice import region_pointed
from workbench.board.painting import highlights
from workbench.board.painting.plan import BoardPlan
from workbench.board.painting.scene import FlatFrame
from workbench.editing.editor import Pointer, focus_board
from workbench.editing.piece_editor import CONFIRM_KEYS
from workbench.painting import draw, shapes
from workbench.painting.theme import Theme

_TIP = "Click each region that the rule is about; again leaves it out. Enter or Esc ends."

Names = tuple[str, ...]


class RegionPicker(BoardHand):
    def __init__(self, desk: FlatDesk, plan: Callable[[], BoardPlan]) -> None:
        super().__init__(desk)
        self._plan = plan
        self.waiting: Callable[[Names], None] | None = None
        self._names: Names = ()
        self._pointed: Region | None = None

    def ask(self, names: Names, then: Callable[[Names], None]) -> None:
        self.waiting, self._names = then, names
        self.desk.say(_TIP, offer=("Done", self.cancel))
        focus_board(self.desk)

    def tip(self) -> str:
        return _TIP

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor if self._pointed else Qt.CursorShape.ArrowCursor

    def dress(self, frame: FlatFrame) -> FlatFrame:
        show = replace(frame.show, names=True)
        return replace(frame, document=_unhidden(frame.document), show=show, lit=())

    def overlay(self, painter: QPainter, theme: Theme, focused: bool) -> None:
        regions = self._plan().board.regions
        for name in regions.keys() & self._names:
            highlights.lit(painter, frozenset(regions[name].cells), theme)
        if self._pointed:
            outline = shapes.outline(frozenset(self._pointed.cells), 5, 7)
            painter.strokePath(outline, draw.pen(theme.accent, 2, dashed=True))

    def move(self, pointer: Pointer) -> None:
        self._pointed = region_pointed(_unhidden(self.desk.document), self._plan(), pointer.at)

    def leave(self) -> None:
        self._pointed = None

    def press(self, pointer: Pointer) -> bool:
        self.move(pointer)
        then, region = self.waiting, self._pointed
        if then and region:
            others = tuple(name for name in self._names if name != region.name)
            names = others if region.name in self._names else (*others, region.name)
            then(names)
            self.ask(names, then)  # It asks again, since every edit ends a gesture.
        return region is not None

    def key(self, event: QKeyEvent) -> bool:
        return event.key() in CONFIRM_KEYS and self.cancel()

    def cancel(self) -> bool:
        busy, self.waiting = self.waiting is not None, None
        if busy:
            self.desk.withdraw(_TIP)
        return busy


def _unhidden(document: FlatDocument) -> FlatDocument:
    return structs.replace(document, marks=structs.replace(document.marks, hidden_regions=()))
