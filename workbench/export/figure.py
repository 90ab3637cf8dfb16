"""A figure: the family's picture with its words around it, in units that fit any output."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.titles import statement_of
from workbench.export.settings import Settings
from workbench.export.stoppable import StoppablePainter
from workbench.export.subject import Subject
from workbench.family.view import AnyFrame, view_of
from workbench.painting import draw
from workbench.painting.camera import Camera
from workbench.painting.paragraphs import wrapped
from workbench.painting.theme import THEMES, Theme

_WIDEST, _TALLEST = 880.0, 1100.0  # larger boards are drawn smaller, so that words stay legible
_NARROWEST_TEXT = 520.0
_GAP = 20.0
_MARGIN_SHARE = 0.035
_PROBE_PIXELS = 1400


@dataclass(frozen=True)
class Words:
    """A paragraph."""

    text: str
    size: int
    bold: bool = False
    muted: bool = False
    bullet: bool = False
    after: float = 6.0

    def lines(self, width: float) -> list[str]:
        return wrapped(self.text, draw.font(self.size, self.bold), width - self.indent)

    @property
    def indent(self) -> float:
        return self.size * 1.1 if self.bullet else 0

    @property
    def leading(self) -> float:
        return self.size * 1.38


def heading_words(
    subject: Subject, frame: AnyFrame, settings: Settings, title: str = ""
) -> list[Words]:
    document, words = subject.document, []
    if settings.title:
        words.append(Words(title or document.title, 27, bold=True, after=2))
    if settings.rules:
        words.append(Words(statement_of(document), 16, after=8))
        words += [Words(rule, 15, bullet=True, after=1) for rule in subject.rules(frame)]
    return words


def result_words(subject: Subject, frame: AnyFrame) -> list[Words]:
    headline, message = subject.result(frame)
    return [Words(headline, 34, bold=True, after=0), Words(message, 16)]


def credit_words(subject: Subject, settings: Settings) -> list[Words]:
    return [Words(subject.document.credit, 12, muted=True)] if settings.title else []


class TextBlock:
    """Paragraphs one below the other, from the origin downwards."""

    def __init__(self, paragraphs: list[Words], width: float) -> None:
        self.lines: list[tuple[Words, str, float, bool]] = []  # with its top, and if it is first
        self.height = 0.0
        for words in paragraphs:
            lines = words.lines(width)
            for index, line in enumerate(lines):
                self.lines.append((words, line, self.height, index == 0))
                self.height += words.leading
            self.height += words.after if lines else 0

    def paint(
        self, painter: QPainter, top: float, theme: Theme, lines: slice = slice(None)
    ) -> None:
        for words, line, y, first in self.lines[lines]:
            colour = theme.muted if words.muted else theme.ink
            at = QPointF(words.indent, top + y + words.leading / 2)
            if words.bullet and first:
                draw.disc(painter, QPointF(words.size * 0.3, at.y()), words.size * 0.14, colour)
            draw.text(painter, at, line, words.size, colour, bold=words.bold, align=draw.LEFT)


def paint_scene(
    painter: QPainter, frame: AnyFrame, scene: QRectF, room: QRectF, theme: Theme
) -> None:
    """The family's picture, with `scene` scaled into `room` and centred there."""
    scale = min(room.width() / max(1, scene.width()), room.height() / max(1, scene.height()))
    origin = room.center() - scene.center() * scale
    with draw.saved(painter):
        painter.setTransform(Camera(scale, origin.x(), origin.y()).transform, combine=True)
        view_of(frame.document.kind).paint(painter, frame, theme)


class Figure:
    def __init__(
        self,
        subject: Subject,
        frame: AnyFrame,
        settings: Settings,
        control: Control,
        captions: tuple[str, ...] = (),
    ) -> None:
        """`captions` are the sentences that an animation will show in turn, to make room for."""
        self.frame, self.theme, self.control = frame, THEMES[settings.theme], control
        self._scene = view_of(frame.document.kind).bounds(frame)
        wide, high = max(1, self._scene.width()), max(1, self._scene.height())
        scale = min(1, _WIDEST / wide, _TALLEST / high)
        self._width = max(wide * scale, _NARROWEST_TEXT)
        self._above = TextBlock(heading_words(subject, frame, settings), self._width)
        self._result = TextBlock(result_words(subject, frame), self._width)
        self._credit = TextBlock(credit_words(subject, settings), self._width)
        self._captions = [self._caption(caption) for caption in captions]
        blocks = [self._above, self._result, self._credit, *self._captions]
        widths = (
            words.indent + draw.text_width(line, words.size, words.bold)
            for block in blocks
            for words, line, _, _ in block.lines
        )
        used = max(wide * scale, max(widths, default=0))
        top = self._above.height + _GAP * 0.7
        self._room = QRectF((used - wide * scale) / 2, top, wide * scale, high * scale)
        self._result_top = self._room.bottom() + _GAP * 0.7
        self._credit_top = self._result_top + max(b.height for b in (self._result, *self._captions))
        self.rect = QRectF(0, 0, used, self._credit_top + self._credit.height)

    def crop(self, *others: tuple[AnyFrame, str | None]) -> None:
        """Shrink `rect` to what is really drawn, in this frame or `others`, plus an even margin."""
        probed = draw.grown(self.rect, 40)
        scale = _PROBE_PIXELS / max(probed.width(), probed.height())
        image = QImage((probed.size() * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with StoppablePainter(image, self.control) as painter:
            painter.scale(scale, scale)
            painter.translate(-probed.topLeft())
            for frame, caption in ((self.frame, None), *others):
                self.paint(painter, frame, caption)
            for block in self._captions:
                block.paint(painter, self._result_top, self.theme)
        inked = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1) >> 24 > 8
        rows, columns = np.flatnonzero(inked.any(axis=1)), np.flatnonzero(inked.any(axis=0))
        if rows.size:
            first = QPointF(int(columns[0]), int(rows[0]))
            last = QPointF(int(columns[-1]) + 1, int(rows[-1]) + 1)
            self.rect = QRectF(first / scale, last / scale).translated(probed.topLeft())
        self.rect = draw.grown(
            self.rect, _MARGIN_SHARE * max(self.rect.width(), self.rect.height())
        )

    def height_at(self, width: int) -> int:
        return max(1, round(width * self.rect.height() / self.rect.width()))

    def paint_at(
        self,
        painter: QPainter,
        width: int,
        frame: AnyFrame | None = None,
        caption: str | None = None,
    ) -> None:
        painter.scale(width / self.rect.width(), width / self.rect.width())
        painter.translate(-self.rect.topLeft())
        self.paint(painter, frame or self.frame, caption)

    def paint(self, painter: QPainter, frame: AnyFrame, caption: str | None) -> None:
        """A caption, even an empty one, takes the place of the result."""
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing
        )
        self._above.paint(painter, 0, self.theme)
        paint_scene(painter, frame, self._scene, self._room, self.theme)
        below = self._result if caption is None else self._caption(caption)
        below.paint(painter, self._result_top, self.theme)
        self._credit.paint(painter, self._credit_top, self.theme)

    def _caption(self, caption: str) -> TextBlock:
        return TextBlock([Words(caption, 17)], self._width)


def still_figure(subject: Subject, settings: Settings, control: Control) -> Figure:
    if settings.show == "steps":
        raise PuzzleError("Explained steps are exported as a GIF.")
    figure = Figure(subject, subject.frame(settings, control), settings, control)
    figure.crop()
    return figure
