"""A worksheet for each puzzle, pieces to cut out, then the answer key: for PDF and for printing."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.titles import title_of
from workbench.export.figure import (
    TextBlock,
    Words,
    credit_words,
    heading_words,
    paint_scene,
    result_words,
)
from workbench.export.settings import Settings
from workbench.export.stoppable import StoppablePainter
from workbench.export.subject import Subject
from workbench.family.view import AnyFrame, Cutout, view_of
from workbench.painting import draw
from workbench.painting.theme import THEMES

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}

_UNITS_PER_MM = 4.0
_MARGIN = 14 * _UNITS_PER_MM
_RULING = 9 * _UNITS_PER_MM
_LEAST_PICTURE = 300.0
_LARGEST_SCALE = 1.15
_BOARD_HEAD = 30.0
_MOST_BOARD_SHEETS = 9
_CUT_GAP = 3 * _UNITS_PER_MM

_Mark = Callable[[QPainter], None]


class Booklet:
    """Laid out once, in quarters of a millimetre, and then painted on any device."""

    def __init__(self, subjects: Sequence[Subject], settings: Settings, control: Control) -> None:
        if settings.show == "steps":
            raise PuzzleError("Explained steps are exported as a GIF.")
        self.pages: list[list[_Mark]] = []
        self.problems: list[tuple[str, PuzzleError]] = []  # each with its puzzle's name
        self._settings, self._theme = settings, THEMES[settings.theme]
        self.paper = QPageSize(PAPERS[settings.paper])
        self._size = self.paper.size(QPageSize.Unit.Millimeter) * _UNITS_PER_MM
        self._room = self._size - QSizeF(2 * _MARGIN, 2 * _MARGIN)
        self._top = 0.0
        names = [title_of(subject.document) for subject in subjects]
        if len(subjects) > 1:
            names = [f"{number}. {name}" for number, name in enumerate(names, 1)]
        for subject, name in zip(subjects, names, strict=True):
            self._add_worksheet(subject, name, control)
            if settings.cutouts:
                try:
                    self._add_cutouts(
                        view_of(subject.document.kind).cutouts(subject.document), name
                    )
                    self._add_true_board(subject, name, control)
                except PuzzleError as error:
                    self.problems.append((name, error))
        if settings.show == "solution":
            self._turn_page()
            self._add_text([Words("Answers", 27, bold=True, after=14)])
            for index, (subject, name) in enumerate(zip(subjects, names, strict=True)):
                control.report(f"answer {index + 1} of {len(names)}", index / len(names))
                self._add_answer(subject, name, control)

    def print_to(self, device: QPagedPaintDevice, control: Control, pages: Sequence[int]) -> bool:
        """At true size, or shrunk to fit a smaller paper. Whether the device took it."""
        sheet = device.pageLayout().fullRect(QPageLayout.Unit.Millimeter).size() * _UNITS_PER_MM
        fit = min(1, sheet.width() / self._size.width(), sheet.height() / self._size.height())
        scale = (1 if fit > 0.99 else fit) * device.logicalDpiX() / 25.4 / _UNITS_PER_MM
        painter = StoppablePainter(device, control)
        if not painter.isActive():
            return False
        with painter:
            for count, index in enumerate(pages):
                if count:
                    device.newPage()
                self._paint_page(painter, index, scale)
        return True

    def image(self, index: int, width: int, control: Control) -> QImage:
        scale = width / self._size.width()
        image = QImage((self._size * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.white)
        with StoppablePainter(image, control) as painter:
            self._paint_page(painter, index, scale)
        return image

    def _paint_page(self, painter: QPainter, index: int, scale: float) -> None:
        with draw.saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            if self._settings.theme == "dark":
                painter.fillRect(QRectF(QPointF(), self._size), self._theme.paper)
            painter.translate(_MARGIN, _MARGIN)
            for mark in self.pages[index]:
                with draw.saved(painter):
                    mark(painter)
            if len(self.pages) > 1:
                foot = QPointF(self._room.width() / 2, self._room.height() + 18)
                draw.text(painter, foot, str(index + 1), 12, self._theme.muted)

    def _add_worksheet(self, subject: Subject, name: str, control: Control) -> None:
        control.check()
        settings = replace(
            self._settings, show="board" if self._settings.show == "board" else "puzzle"
        )
        frame = subject.frame(settings, control)
        self._turn_page()
        self._add_text(heading_words(subject, frame, settings, name))
        self._add_text(credit_words(subject, settings))
        self._top += 16
        self._make_room(_LEAST_PICTURE)
        self._add_picture(frame, max(_LEAST_PICTURE, self._left - 4 * _RULING))
        lines = [self._top + _RULING * (i + 1) for i in range(int(self._left / _RULING))]
        self.pages[-1].append(partial(self._rule, lines))

    def _add_answer(self, subject: Subject, name: str, control: Control) -> None:
        self._make_room(_LEAST_PICTURE + 110)
        heading = Words(name, 19, bold=True, after=2)
        try:
            frame = subject.frame(replace(self._settings, tray=False), control)
        except PuzzleError as error:
            self.problems.append((name, error))
            self._add_text([heading, Words(str(error), 16, after=24)])
            return
        self._add_text([heading, *result_words(subject, frame)])
        self._make_room(_LEAST_PICTURE)
        self._add_picture(frame, _LEAST_PICTURE)

    def _add_cutouts(self, cutouts: list[Cutout], name: str) -> None:
        if not cutouts:
            return
        self._turn_page()
        advice = "Print at actual size (100%) to keep the pieces true."
        self._add_text(
            [
                Words(f"{name}: pieces to cut out", 19, bold=True),
                Words(advice, 13, muted=True, after=14),
            ]
        )
        left = tallest = 0.0
        for cutout in cutouts:
            size = cutout.bounds.size() * cutout.millimetres_per_unit * _UNITS_PER_MM
            if left and left + size.width() > self._room.width():
                self._top += tallest + _CUT_GAP
                left = tallest = 0.0
            if size.height() > self._left:
                self._turn_page()
                left = tallest = 0.0
            self.pages[-1].append(partial(self._paint_cutout, cutout, QPointF(left, self._top)))
            left += size.width() + _CUT_GAP
            tallest = max(tallest, size.height())

    def _add_true_board(self, subject: Subject, name: str, control: Control) -> None:
        """A board that the cut-out pieces fit, on its side if that takes fewer sheets."""
        view = view_of(subject.document.kind)
        if view.true_scale is None:
            return
        frame = subject.frame(replace(self._settings, show="puzzle", tray=False), control)
        scene, scale = view.bounds(frame), view.true_scale * _UNITS_PER_MM
        sheet = self._room - QSizeF(0, _BOARD_HEAD)

        def tiles(turned: bool) -> list[QPointF]:
            size = (scene.size().transposed() if turned else scene.size()) * scale
            across = range(math.ceil(size.width() / sheet.width()))
            down = range(math.ceil(size.height() / sheet.height()))
            return [QPointF(x * sheet.width(), y * sheet.height()) for y in down for x in across]

        def paint(corner: QPointF, painter: QPainter) -> None:
            painter.translate(0, _BOARD_HEAD)
            painter.setClipRect(QRectF(QPointF(), sheet))
            painter.translate(-corner)
            if turned:
                painter.translate(scene.height() * scale, 0)
                painter.rotate(90)
            paint_scene(painter, frame, scene, QRectF(QPointF(), scene.size() * scale), self._theme)

        turned = len(tiles(True)) < len(tiles(False))
        corners = tiles(turned)
        if len(corners) > _MOST_BOARD_SHEETS:
            raise PuzzleError("The board is too large to print at the size of its pieces.")
        for index, corner in enumerate(corners, 1):
            part = f", part {index} of {len(corners)}" * (len(corners) > 1)
            self._turn_page()
            self._add_text([Words(f"{name[:40]}: a board for the pieces{part}", 16, bold=True)])
            self.pages[-1].append(partial(paint, corner))

    def _add_text(self, paragraphs: list[Words]) -> None:
        block = TextBlock(paragraphs, self._room.width())
        start = self._top
        for index, (words, _, y, _) in enumerate(block.lines):
            if start + y + words.leading > self._room.height():
                self._turn_page()
                start = -y
            line = slice(index, index + 1)
            self.pages[-1].append(partial(block.paint, top=start, theme=self._theme, lines=line))
        self._top = start + block.height

    def _add_picture(self, frame: AnyFrame, tallest: float) -> None:
        scene = view_of(frame.document.kind).bounds(frame)
        scale = min(_LARGEST_SCALE, self._room.width() / max(1, scene.width()))
        room = QRectF(0, self._top, self._room.width(), min(tallest, scene.height() * scale))
        self.pages[-1].append(
            partial(paint_scene, frame=frame, scene=scene, room=room, theme=self._theme)
        )
        self._top = room.bottom() + 24

    @property
    def _left(self) -> float:
        return self._room.height() - self._top

    def _make_room(self, height: float) -> None:
        if self._left < height:
            self._turn_page()

    def _turn_page(self) -> None:
        self.pages.append([])
        self._top = 0.0

    def _rule(self, lines: list[float], painter: QPainter) -> None:
        painter.setPen(draw.pen(self._theme.line, 0.7))
        for y in lines:
            painter.drawLine(QPointF(0, y), QPointF(self._room.width(), y))

    def _paint_cutout(self, cutout: Cutout, at: QPointF, painter: QPainter) -> None:
        scale = cutout.millimetres_per_unit * _UNITS_PER_MM
        painter.translate(at)
        painter.scale(scale, scale)
        painter.translate(-cutout.bounds.topLeft())
        cutout.paint(painter, self._theme)


def pdf_file(booklet: Booklet, title: str, control: Control) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Puzzle Workbench")
    writer.setPageLayout(QPageLayout(booklet.paper, QPageLayout.Orientation.Portrait, QMarginsF()))
    booklet.print_to(writer, control, range(len(booklet.pages)))
    return bytes(buffer.data().data())
