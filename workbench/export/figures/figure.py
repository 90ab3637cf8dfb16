"""A figure: the family's picture with its words around it."""

from collections.abc import Sequence
from dataclasses import replace as changed
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from solvers.core.control import Control
from solvers.core.results import Step
from solvers.families import family_of
from workbench.export.figures.drawing import Drawing, Paint, paint_scene, scene_of
from workbench.export.figures.words import (
    TextBlock,
    Words,
    credit_words,
    lettered,
    result_words,
    task_words,
    title_words,
)
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions
from workbench.family.view import view_of
from workbench.painting.animation import Moment
from workbench.painting.frame import AnyFrame, with_step

_WIDEST, _TALLEST = 880.0, 1100.0  # larger boards are drawn smaller, so that words stay legible
_NARROWEST_TEXT, _NARROWEST_CAPTION = 520.0, 380.0
_GAP = 14.0


def frame_at(base: AnyFrame, moment: Moment) -> AnyFrame:
    """A frame as it is at one moment of an animation."""
    document = base.document
    frame = changed(
        base,
        document=replace(document, arrangement=moment.at_rest),
        checks=family_of(document.kind).check(document.puzzle, moment.at_rest),
        flights=moment.flights,
        barred=moment.barred,
    )
    return view_of(document.kind).for_step(with_step(frame, moment.step or Step("")))


class Figure(Drawing):
    def __init__(
        self,
        item: ExportItem,
        frame: AnyFrame,
        options: ExportOptions,
        control: Control,
        captions: tuple[str, ...] = (),
        others: Sequence[AnyFrame] = (),
    ) -> None:
        """`captions` and `others` are what an animation will show in turn, to make room for."""
        super().__init__(options, control)
        self.frame = frame
        with lettered(options):
            self._scene = scene_of(frame, control)
            for other in others:
                self._scene = self._scene | item.view.bounds(other)
            wide, high = max(1, self._scene.width()), max(1, self._scene.height())
            scale = min(1, _WIDEST / wide, _TALLEST / high)
            task = task_words(item, frame, options)
            centred = frame.show.figure and not task and not captions
            self._width = max(wide * scale, _NARROWEST_CAPTION if centred else _NARROWEST_TEXT)
            title = title_words(item.document.title, options, 22 if frame.show.figure else 27)
            self._above = TextBlock(title + task, self._width, centred)
            self._result = TextBlock(result_words(item, frame, options), self._width, centred)
            self._credit = TextBlock(credit_words(item, options), self._width, centred)
            self._captions = [self._caption(caption) for caption in captions]
        blocks = [self._above, self._result, self._credit, *self._captions]
        used = max(wide * scale, *(block.used for block in blocks))
        top = self._above.height + _GAP
        self._room = QRectF((used - wide * scale) / 2, top, wide * scale, high * scale)
        tallest = max(block.height for block in (self._result, *self._captions))
        self._below = QRectF(0, self._room.bottom() + _GAP, used, tallest)
        self.rect = QRectF(0, 0, used, self._below.bottom() + self._credit.height)

    def paint(self, painter: QPainter) -> None:
        self.paint_moment(self.frame, None, painter)

    def paint_moment(self, frame: AnyFrame, caption: str | None, painter: QPainter) -> None:
        """Paint one frame. A caption, even an empty one, takes the place of the result."""
        self._above.paint(painter, QRectF(0, 0, self._below.width(), 0), self.theme)
        paint_scene(painter, frame, self._scene, self._room, self.theme)
        below = self._result if caption is None else self._caption(caption)
        below.paint(painter, self._below, self.theme)
        self._credit.paint(painter, self._below.translated(0, self._below.height()), self.theme)

    def captions(self) -> list[Paint]:
        return [partial(each.paint, room=self._below, theme=self.theme) for each in self._captions]

    def _caption(self, caption: str) -> TextBlock:
        return TextBlock([Words(caption, 17)], self._width)
