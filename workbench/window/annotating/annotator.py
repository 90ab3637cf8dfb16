"""Stands in for the family's editor while the author annotates."""

from dataclasses import replace as changed
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from solvers.core.annotations import (
    MAX_TEXT,
    Annotation,
    Annotations,
    Belongs,
    Place,
    fault_of,
    validate,
)
from solvers.core.errors import PuzzleError
from workbench.desk.desk import AnyDesk
from workbench.desk.notices import Prompt
from workbench.editing.editor import AnyEditor, Editor, Pointer
from workbench.editing.piece_editor import ARROWS, CONFIRM_KEYS
from workbench.family.view import AnyView
from workbench.painting import annotations, draw
from workbench.painting.frame import AnyFrame
from workbench.painting.surface import AnnotationSurface
from workbench.painting.theme import Theme, faded
from workbench.widgets.basics import command
from workbench.window.annotating.tools import AnnotationTool, Shift, Sketch, index_at

Key = Qt.Key

_DELETES = (Key.Key_Delete, Key.Key_Backspace)
_COMMANDING = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)
_ALT_GR = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier  # on Windows
_TEXT_HELP = f"Type up to {MAX_TEXT} characters, then press Enter. An empty text is removed."


class Annotator(Editor[Any, Any, Any]):
    switched = Signal(bool)
    changed = Signal()  # the tool or the selection

    def __init__(self, desk: AnyDesk, view: AnyView, family_editor: AnyEditor) -> None:
        super().__init__(desk)
        self._view, self._beneath = view, family_editor
        self.on, self.tool = False, AnnotationTool.TEXT
        self.action = command(self, "Annotate", lambda: self.switch(not self.on), icon="annotate")
        self.action.setCheckable(True)
        self.action.setToolTip("Add text, signs, lines, arrows, rings and tints (Ctrl+T)")
        self._belongs: dict[AnnotationTool, Belongs] = {}  # as the author chose for each tool
        self._selected: Annotation | None = None
        self._gesture: Sketch | Shift | None = None
        self._point: QPointF | None = None
        self._by_keyboard = self._orbiting = False
        self._surface_of: tuple[AnyFrame, AnnotationSurface] | None = None
        desk.mode_changed.connect(partial(self.switch, False))
        desk.changed.connect(self.changed)
        self.changed.connect(desk.repaint)

    @property
    def steady(self) -> bool:
        return True

    @property
    def selected(self) -> Annotation | None:
        return self._selected if self._selected in self._all else None

    @property
    def belongs(self) -> Belongs:
        if self.selected or self.tool in self._belongs:
            return self.selected.belongs if self.selected else self._belongs[self.tool]
        if self.desk.document.arrangement and not self._view.has_board(self.desk.document):
            return "solution"
        return "puzzle" if self.tool is AnnotationTool.QUERY else "both"

    def switch(self, on: bool) -> None:
        if on != self.on:
            self.on, self._selected = on, None
            self.switched.emit(on)
            self.changed.emit()
        self.action.setChecked(on)

    def choose(self, tool: AnnotationTool) -> None:
        self.cancel()
        self.tool, self._selected = tool, None
        self.changed.emit()

    def assign(self, belongs: Belongs) -> None:
        """Set which picture the selected annotation, and this tool's later ones, belong to."""
        self._belongs[self.tool] = belongs
        if old := self.selected:
            self._exchange("Change Annotation", old, replace(old, belongs=belongs))
        self.changed.emit()

    def delete(self) -> None:
        if self.selected:
            self._exchange("Delete Annotation", self.selected, None)

    def tip(self) -> str:
        if self._by_keyboard:
            ending = "Enter ends it" if self._gesture else "Enter is a click, typing starts a text"
            return f"Arrow keys move the cursor. {ending}, and Esc cancels."
        return f"{self.tool.tip} A right click removes one."

    def cursor(self) -> Qt.CursorShape:
        if self.tool is not AnnotationTool.SELECT:
            return Qt.CursorShape.CrossCursor
        return Qt.CursorShape.OpenHandCursor if self._under(self._point) else super().cursor()

    def dress(self, frame: AnyFrame) -> AnyFrame:
        """The frame to paint, without the tray, which would have to dodge each new annotation."""
        frame = self._beneath.dress(frame)
        frame = changed(frame, annotating=True, show=changed(frame.show, tray=False))
        if isinstance(shift := self._gesture, Shift):
            moved = _exchanged(frame.document.annotations, shift.before, shift.annotation)
            return changed(frame, document=replace(frame.document, annotations=moved))
        return frame

    def overlay(self, painter: QPainter, theme: Theme, focused: bool) -> None:
        surface, gesture = self._surface, self._gesture
        if isinstance(gesture, Sketch):
            annotations.paint_one(painter, gesture.annotation, surface, theme)
        if chosen := gesture.annotation if isinstance(gesture, Shift) else self.selected:
            shape = annotations.shape(chosen, surface)
            around = draw.grown(shape.boundingRect(), surface.unit * 0.09)
            if not shape.isEmpty():
                draw.rounded(painter, around, 5, None, draw.pen(theme.accent, 1.5, dashed=True))
        keyboard = self._by_keyboard and focused
        if self._point is None or (self.tool is AnnotationTool.SELECT and not keyboard):
            return
        place = surface.place_at(self._point, self.tool.whole_cells)
        if self.tool.whole_cells:
            painter.strokePath(surface.area([place]), draw.pen(theme.accent, 1.5, dashed=True))
        elif (at := surface.centre(place)) is not None:
            ring = draw.pen(theme.accent, 1.8)
            draw.disc(painter, at, surface.unit * 0.11, faded(theme.accent, 0.3), ring)

    def press(self, pointer: Pointer) -> bool:
        self._point, self._by_keyboard = pointer.at, False
        if pointer.button == Qt.MouseButton.RightButton:
            if not self.cancel() and (under := self._under(pointer.at)):
                self._exchange("Delete Annotation", under, None)
            return True
        if self._begin(pointer.at):
            return True
        self._orbiting = self._beneath.orbit(pointer)
        return self._orbiting

    def double_click(self, pointer: Pointer) -> bool:
        under = self._under(pointer.at)
        if self.tool is AnnotationTool.SELECT and under and under.kind == "text":
            self._ask(under.at[0])
        return True

    def move(self, pointer: Pointer) -> None:
        self._point, self._by_keyboard = pointer.at, False
        if self._orbiting:
            self._beneath.move(pointer)
        elif self._gesture:
            self._gesture.follow(pointer.at, self._surface)

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        if self._orbiting:
            self._orbiting = False
            self._beneath.release(pointer)
            self._beneath.leave()
        self._end()

    def claims(self, event: QKeyEvent) -> bool:
        named = event.key() in (*ARROWS, *CONFIRM_KEYS, *_DELETES)
        typed = bool(event.text()) and event.text().isprintable()
        held = event.modifiers() & _COMMANDING
        return (named and not held) or (typed and (not held or held == _ALT_GR))

    def key(self, event: QKeyEvent) -> bool:
        if not self.claims(event):
            return False
        surface, key = self._surface, event.key()
        first = surface.rect.topLeft() + QPointF(0.5, 0.5) * surface.unit
        point = first if self._point is None else self._point
        if not self._by_keyboard:
            point = surface.centre(surface.place_at(point, self.tool.whole_cells)) or point
        if key in ARROWS and self._point is not None:
            down, across = ARROWS[key]
            point = point + QPointF(across, down) * surface.unit / (
                1 if self.tool.whole_cells else 2
            )
        self._point, self._by_keyboard = point, True
        self.desk.reveal(draw.grown(QRectF(point, point), surface.unit))
        if self._gesture:
            self._gesture.follow(point, surface)
            if key in CONFIRM_KEYS:
                self._end()
        elif key in CONFIRM_KEYS:
            self._begin(point)
        elif key in _DELETES:
            self._selected = self.selected or self._under(point)
            self.delete()
        elif key not in ARROWS:
            self._ask(surface.place_at(point), event.text())
        return True

    def escape(self) -> bool:
        if self.selected:
            self._select(None)
        else:
            self.switch(False)
        return True

    def leave(self) -> None:
        if not self._by_keyboard:
            self._point = None

    def cancel(self) -> bool:
        gesture, self._gesture, self._orbiting = self._gesture, None, False
        return self._beneath.cancel() or gesture is not None

    @property
    def _all(self) -> Annotations:
        return self.desk.document.annotations

    @property
    def _surface(self) -> AnnotationSurface:
        frame = self._beneath.dress(self.desk.frame())
        if self._surface_of is None or self._surface_of[0] != frame:
            self._surface_of = frame, self._view.surface(frame)
        return self._surface_of[1]

    def _under(self, point: QPointF | None) -> Annotation | None:
        index = None if point is None else index_at(point, self._all, self._surface)
        return None if index is None else self._all[index]

    def _select(self, annotation: Annotation | None) -> None:
        self._selected = annotation
        self.changed.emit()

    def _begin(self, point: QPointF) -> bool:
        """Start the tool's work at a point. False if the Select tool finds nothing there."""
        tool, place = self.tool, self._surface.place_at(point)
        self._select(self._under(point) if tool is AnnotationTool.SELECT else None)
        if tool is AnnotationTool.SELECT:
            self._gesture = Shift(self.selected, point, self.selected) if self.selected else None
            return self._gesture is not None
        if tool is AnnotationTool.TEXT:
            under = self._under(point)
            self._ask(under.at[0] if under and under.kind == "text" else place)
        elif tool.is_sign:
            old = self._text_at(place)
            sign = Annotation("text", (place,), tool.value, self.belongs)
            again = old == self._drawn_before(sign)
            self._attempt(f"Add {tool.value}", old, None if old and again else sign)
        else:
            self._gesture = Sketch(tool.kind, self.belongs, point)
            self._gesture.follow(point, self._surface)
        return True

    def _end(self) -> None:
        gesture, self._gesture = self._gesture, None
        if isinstance(gesture, Shift):
            self._attempt("Move Annotation", gesture.before, gesture.annotation)
        elif gesture and not self.tool.whole_cells and len(set(gesture.places)) < 2:
            self.desk.refuse(self.tool.tip)
        elif gesture:
            new = gesture.annotation
            old = self._drawn_before(new)  # Drawing it once more takes it away.
            self._attempt(f"Add {self.tool.value}", old, None if old else new)

    def _drawn_before(self, new: Annotation) -> Annotation | None:
        return next((each for each in self._all if replace(each, made_for=None) == new), None)

    def _text_at(self, place: Place) -> Annotation | None:
        """The text at a place. The puzzle and the solution may each have their own there."""
        here = (each for each in self._all if each.kind == "text" and each.at == (place,))
        apart = {"puzzle", "solution"}
        return next((each for each in here if {each.belongs, self.belongs} != apart), None)

    def _ask(self, place: Place, begun: str = "") -> None:
        old = self._text_at(place)
        belongs = old.belongs if old else self.belongs

        def take(text: str) -> None:
            new = Annotation("text", (place,), text.strip(), belongs) if text.strip() else None
            self._exchange("Write Text", old, new)

        if (at := self._surface.centre(place)) is not None:
            text = begun or (old.text if old else "")
            self.desk.prompted.emit(Prompt(at, "Annotation", _TEXT_HELP, text, take, bool(begun)))

    def _attempt(self, label: str, old: Annotation | None, new: Annotation | None) -> None:
        try:
            self._exchange(label, old, new)
        except PuzzleError as error:
            self.desk.refuse(str(error))

    def _exchange(self, label: str, old: Annotation | None, new: Annotation | None) -> None:
        if new and (fault := fault_of(new)):
            raise PuzzleError(fault)
        if new and new != old:  # Whatever the author changes is meant for the puzzle as it is.
            new = replace(new, made_for=None)
        every = _exchanged(self._all, old, new)
        validate(every)
        if every != self._all:
            label = "Delete Annotation" if new is None else label
            self.desk.commit(label, replace(self.desk.document, annotations=every))
        self._select(new)


def _exchanged(every: Annotations, old: Annotation | None, new: Annotation | None) -> Annotations:
    index = every.index(old) if old in every else len(every)
    return (*every[:index], *filter(None, [new]), *every[index + 1 :])
