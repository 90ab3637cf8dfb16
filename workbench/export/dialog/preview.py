"""What the export dialog shows of the file before it is written."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.core.words import counted
from solvers.titles import title_of
from workbench.export.figures import gif, pictures
from workbench.export.figures.drawing import Drawing
from workbench.export.figures.figure import Figure
from workbench.export.figures.sheet import Sheet, still_drawing
from workbench.export.figures.walkthrough import Walkthrough
from workbench.export.handouts.booklet import Booklet
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions
from workbench.export.page.web_page import WebPage
from workbench.painting import draw
from workbench.painting.theme import mixed
from workbench.widgets import style

_Page = TypeVar("_Page")

_PIXELS = 1300
_MOST_PAGES = 4
_FOR_READERS = (
    "A file that opens ready to play. It leaves out your notes, your key, the solution and "
    "any rules that are switched off."
)
_SURPRISE = " It has to hold the picture, which stays hidden until Design or Show Answers."
_WITH_A_BOX = "Its reader sees this figure, and a box for the answer."
_ONLY_SHOWN = "Its reader sees this figure. With no question, there is nothing to check."


@dataclass(frozen=True)
class Proof:
    images: list[QImage]
    summary: str
    outdated: str = ""  # what was made for an earlier answer, and is left out


def proof(items: Sequence[ExportItem], options: ExportOptions, control: Control) -> Proof:
    """The preview of an export. It raises the error that the export itself would."""
    made = _drawn(items, options, control)
    if len(items) > 1:
        seen = items if options.is_one_file else items[:1]
        named = ((each, each.outdated(options, control)) for each in seen)
        notes = [f"{title_of(each.document)}: {note}" for each, note in named if note]
        return Proof(made.images, " ".join([made.summary, *notes[:1]]))
    return Proof(made.images, made.summary, items[0].outdated(options, control))


def _drawn(items: Sequence[ExportItem], options: ExportOptions, control: Control) -> Proof:
    if options.format == "puzzle":
        page = still_drawing(items[:1], replace(options, rules=True, tray=None), control)
        files = f" This is the first of its {len(items):,} puzzles." if items[1:] else ""
        surprise = _SURPRISE if items[0].for_reader(options).hides_goal else ""
        return Proof([pictures.render(page, _PIXELS)], _FOR_READERS + surprise + files)
    if options.format == "html":
        return _web_page(items, options, control)
    if options.format == "pdf":
        booklet = Booklet(items, options, control)
        pages = range(len(booklet.pages))
        shown = _first_and_last(pages)
        troubles = (str(error) for _, error in booklet.problems[:1])
        summary = " ".join([f"{counted(len(pages), 'page')}.", *booklet.remarks, *troubles])
        return Proof([booklet.image(index, _PIXELS * 2 // 3, control) for index in shown], summary)
    pictures.refuse_oversize(options.width)
    if options.format == "md":
        return _walked_through(items, options, control)
    figure: Drawing
    drawn = items if options.sheet else items[:1]
    if options.format == "gif":
        film = gif.Film(items[0], options, control)
        figure, most = film.figure, gif.MAX_MEGAPIXELS
        beats = film.animation.beats
        images = [film.image(time, _PIXELS * 2 // 3) for time in (max(0, beats // 2 - 0.4), beats)]
    else:
        figure, most = still_drawing(drawn, options, control), pictures.MAX_MEGAPIXELS
        images = [pictures.render(figure, min(options.width, _PIXELS), options.transparent)]
    height = figure.height_at(options.width)
    pictures.refuse_oversize(options.width, height, most)
    summary = f"{options.width:,} × {height:,} pixels."
    if options.format == "gif":
        summary += " A frame from the middle, and the last."
    if isinstance(figure, Sheet):
        summary += f" {counted(figure.count, 'figure')}."
    if len(items) > len(drawn):
        summary += f" The first of {len(items):,} files."
    return Proof(images, summary)


def _web_page(items: Sequence[ExportItem], options: ExportOptions, control: Control) -> Proof:
    page = WebPage(items, options, control)
    first = page.articles[0]
    figure = Figure(first.item, first.frame, first.options, control)
    figure.crop()
    holds = "It holds hints and the solution." if options.with_hints else "It holds no solution."
    parts = [f"One file of {-(-len(page.file) // 1000):,} KB, which works offline. {holds}"]
    if items[1:]:
        parts.append(f"This is the first of its {counted(len(page.articles), 'puzzle')}.")
    elif first.item.outcome and first.item.outcome.status == "impossible":
        parts.append("The puzzle has no solution, so no reader can finish it.")
    elif not first.is_played:
        parts.append(_WITH_A_BOX if first.box else _ONLY_SHOWN)
    parts += (f"{name} is left out. {error}" for name, error in page.problems[:1])
    return Proof([pictures.render(figure, _PIXELS)], " ".join(parts))


def _walked_through(items: Sequence[ExportItem], options: ExportOptions, control: Control) -> Proof:
    made = Walkthrough(items, options, control, "")
    shown = _first_and_last(made.stills)
    summary = (
        f"A walkthrough in Markdown: {counted(made.steps, 'step')}, with "
        f"{counted(len(made.stills), 'figure')} in a folder beside it."
    )
    left_out = (f"{name} is left out. {error}" for name, error in made.problems[:1])
    return Proof([made.image(each, _PIXELS // 2) for each in shown], " ".join([summary, *left_out]))


def _first_and_last(pages: Sequence[_Page]) -> Sequence[_Page]:
    return pages if len(pages) <= _MOST_PAGES else [*pages[: _MOST_PAGES - 1], pages[-1]]


def idle_switches(item: ExportItem, options: ExportOptions, control: Control) -> set[str]:
    """The names of the switches that would change no picture of this puzzle."""

    def drawn(one: ExportOptions) -> QImage | None:
        try:
            drawing = Figure(item, item.frame(one, control), one, control)
            return pictures.render(drawing, _PIXELS * 2 // 3)
        except PuzzleError:
            return None

    idle = item.view.switches
    for show in options.shows:
        one = replace(options, show=show)
        now, resolved = drawn(one), item.resolved(one)
        flipped = {name: replace(one, **{name: not getattr(resolved, name)}) for name in idle}
        idle = {name for name, other in flipped.items() if now and drawn(other) == now}
    return idle


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.images: list[QImage] = []
        self.setMinimumSize(380, 300)
        self.setAccessibleName("Preview")

    def show_images(self, images: list[QImage]) -> None:
        self.images = images
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = style.theme()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw.rounded(painter, QRectF(self.rect()), 8, mixed(theme.panel, theme.ink, 0.13))
            ratio = self.devicePixelRatioF()
            for image, place in zip(self.images, self._places(), strict=True):
                size = QSizeF(image.size()).scaled(place.size(), Qt.AspectRatioMode.KeepAspectRatio)
                rect = QRectF(place.center() - QRectF(QPointF(), size).center(), size).toRect()
                smooth = image.scaled(
                    rect.size() * ratio, mode=Qt.TransformationMode.SmoothTransformation
                )
                # A chequerboard shows through wherever the picture is transparent.
                squares = QBrush(mixed(theme.panel, theme.ink, 0.2), Qt.BrushStyle.Dense4Pattern)
                squares.setTransform(QTransform.fromScale(8, 8))
                painter.fillRect(rect, theme.panel)
                painter.fillRect(rect, squares)
                painter.drawImage(rect, smooth)

    def _places(self) -> list[QRectF]:
        """A rectangle for each image, in the rows and columns that show them largest."""
        if not self.images:
            return []
        count, shape = len(self.images), QSizeF(self.images[0].size())

        def fitted(across: int) -> QSizeF:
            down = -(-count // across)
            room = QSizeF((self.width() - 12) / across - 12, (self.height() - 12) / down - 12)
            return shape.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)

        across = max(range(1, count + 1), key=lambda across: fitted(across).width())
        size, down = fitted(across), -(-count // across)
        wide, high = size.width() + 12, size.height() + 12
        left, top = (self.width() - across * wide + 12) / 2, (self.height() - down * high + 12) / 2
        return [
            QRectF(QPointF(left + i % across * wide, top + i // across * high), size)
            for i in range(count)
        ]
