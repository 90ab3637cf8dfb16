"""Paper that is filled from the top, in quarters of a millimetre, and painted on any device."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from solvers.core.control import Control
from solvers.core.words import capital
from workbench.export.figures.drawing import Paint
from workbench.export.figures.stoppable import StoppablePainter
from workbench.export.figures.words import TextBlock, Words
from workbench.export.options import ExportOptions
from workbench.painting import draw

UNITS_PER_MM = 4.0
RULING = 9 * UNITS_PER_MM

_PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_MARGIN = 14 * UNITS_PER_MM


class Pages:
    def __init__(self, options: ExportOptions) -> None:
        self.pages: list[list[Paint]] = []
        self.options, self.theme = options, options.colours
        self.paper = QPageSize(_PAPERS[options.paper])
        self._size = self.paper.size(QPageSize.Unit.Millimeter) * UNITS_PER_MM
        self.room = self._size - QSizeF(2 * _MARGIN, 2 * _MARGIN)
        self.top = self.room.height()  # of what is still free
        self.running_title = ""  # It stands beside each page's number.

    def name_pages(self, title: str) -> None:
        self.running_title = _one_line(title, 60)

    def add_name_line(self, room: QRectF) -> None:
        self.add(partial(self._paint_name_line, QRectF(room)))

    def rule_the_rest(self) -> None:
        """Fill what is left of the page with lines for working."""
        lines = [self.top + RULING * (i + 1) for i in range(int(self.left / RULING))]
        self.add(partial(self._rule, lines))

    @property
    def left(self) -> float:
        return self.room.height() - self.top

    def turn(self) -> None:
        self.pages.append([])
        self.top = 0.0

    def make_room(self, height: float) -> None:
        if self.left < height:
            self.turn()

    def add(self, mark: Paint) -> None:
        self.pages[-1].append(mark)

    def add_text(self, paragraphs: list[Words]) -> None:
        block = TextBlock(paragraphs, self.room.width())
        start = self.top
        for index, (words, _, y, _) in enumerate(block.lines):
            if start + y + words.leading > self.room.height():
                self.turn()
                start = -y
            room, line = QRectF(0, start, self.room.width(), 0), slice(index, index + 1)
            self.add(partial(block.paint, room=room, theme=self.theme, lines=line))
        self.top = start + block.height

    def print_to(self, device: QPagedPaintDevice, control: Control, pages: Sequence[int]) -> bool:
        """Print at true size, or shrunk to fit smaller paper. False if the device refuses."""
        sheet = device.pageLayout().fullRect(QPageLayout.Unit.Millimeter).size() * UNITS_PER_MM
        fit = min(1, sheet.width() / self._size.width(), sheet.height() / self._size.height())
        scale = (1 if fit > 0.99 else fit) * device.logicalDpiX() / 25.4 / UNITS_PER_MM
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

    def _paint_name_line(self, room: QRectF, painter: QPainter) -> None:
        start = room.topLeft() + QPointF(0, 12)
        draw.text(painter, start, "Name", 14, self.theme.ink, align=draw.LEFT)
        painter.setPen(draw.pen(self.theme.muted, 0.8))
        ends = draw.text_width("Name ", 14), min(room.width(), 380)
        painter.drawLine(*(start + QPointF(x, 7) for x in ends))

    def _rule(self, lines: list[float], painter: QPainter) -> None:
        painter.setPen(draw.pen(self.theme.line, 0.7))
        for y in lines:
            painter.drawLine(QPointF(0, y), QPointF(self.room.width(), y))

    def _paint_page(self, painter: QPainter, index: int, scale: float) -> None:
        with draw.saved(painter), draw.typeface(self.options.typeface):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            if self.options.theme == "dark":
                painter.fillRect(QRectF(QPointF(), self._size), self.theme.paper)
            painter.translate(_MARGIN, _MARGIN)
            for mark in self.pages[index]:
                with draw.saved(painter):
                    mark(painter)
            if len(self.pages) > 1:
                foot = QPointF(self.room.width() / 2, self.room.height() + 18)
                words = "  ·  ".join(filter(None, (self.running_title, str(index + 1))))
                draw.text(painter, foot, words, 12, self.theme.muted)


def about(name: str, what: str) -> str:
    """A heading such as `Keyhole: pieces to cut out`, for a puzzle that may have no name."""
    return f"{_one_line(name, 44)}: {what}" if name else capital(what)


def _one_line(text: str, most: int) -> str:
    words = " ".join(text.split())
    return words if len(words) <= most else f"{words[: most - 1]}…"


def pdf_file(booklet: Pages, title: str, control: Control) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Puzzle Workbench")
    writer.setPageLayout(QPageLayout(booklet.paper, QPageLayout.Orientation.Portrait, QMarginsF()))
    booklet.print_to(writer, control, range(len(booklet.pages)))
    return bytes(buffer.data().data())
