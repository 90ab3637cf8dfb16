"""The words round a picture, and how they are set."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontDatabase, QPainter

from solvers.core.errors import PuzzleError
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions
from workbench.family.brief import Brief
from workbench.painting import draw
from workbench.painting.frame import AnyFrame
from workbench.painting.paragraphs import wrapped
from workbench.painting.theme import Theme


@dataclass(frozen=True)
class Words:
    """A paragraph."""

    text: str
    size: int
    bold: bool = False
    muted: bool = False
    bullet: bool = False
    after: float = 6.0
    before: float = 0.0

    def lines(self, width: float) -> list[str]:
        return wrapped(self.text, draw.font(self.size, self.bold), width - self.indent)

    def even_lines(self, width: float) -> list[str]:
        """The same number of lines as `lines` gives, evened so no word is alone on the last."""
        lines = self.lines(width)
        for share in (0.9, 0.8, 0.7, 0.6) if 1 < len(lines) < 6 else ():
            narrower = self.lines(width * share)
            if len(narrower) > len(lines) or "".join(narrower).count(" ") != "".join(lines).count(
                " "
            ):
                break
            lines = narrower
        return lines

    @property
    def indent(self) -> float:
        return self.size * 1.1 if self.bullet else 0

    @property
    def leading(self) -> float:
        return self.size * 1.38


@contextmanager
def lettered(options: ExportOptions) -> Iterator[None]:
    """Use the chosen typeface inside. A missing one is refused, or Qt would silently swap it."""
    name = options.typeface
    # `hasFamily` denies general names such as Serif, which are listed and work.
    if name and not (QFontDatabase.hasFamily(name) or name in QFontDatabase.families()):
        raise PuzzleError(f"The typeface “{name}” is not installed. Choose another.")
    with draw.typeface(name):
        yield


def brief_words(brief: Brief) -> list[Words]:
    """A brief's paragraphs. The question stands apart, last and in bold."""
    rules = [Words(rule, 15, bullet=True, after=1) for rule in brief.rules]
    legend = " ".join(f"{each}." for each in brief.legend)
    paragraphs = [Words(brief.statement, 16, after=8), *rules, Words(legend, 15, before=4, after=1)]
    paragraphs.append(Words(brief.question, 16, bold=True, before=7))
    return [each for each in paragraphs if each.text.strip()]


def task_words(item: ExportItem, frame: AnyFrame, options: ExportOptions) -> list[Words]:
    return brief_words(item.brief(frame, options))


def title_words(title: str, options: ExportOptions, size: int = 27) -> list[Words]:
    return [Words(title, size, bold=True, after=2)] if options.title else []


def result_words(item: ExportItem, frame: AnyFrame, options: ExportOptions) -> list[Words]:
    headline, message = item.result(frame) if options.result else ("", "")
    return [Words(headline, 34, bold=True, after=0), Words(message, 16)]


def credit_words(item: ExportItem, options: ExportOptions) -> list[Words]:
    # A sheet is shrunk to fit its page, and so starts with larger type.
    size = draw.PRINTED if options.format == "pdf" and options.sheet else 12
    return [Words(item.document.credit, size, muted=True)] if options.title else []


class TextBlock:
    """Paragraphs one below the other, from the origin downwards."""

    def __init__(self, paragraphs: list[Words], width: float, centred: bool = False) -> None:
        self.lines: list[tuple[Words, str, float, bool]] = []  # with its top, and if it is first
        self.height = self.used = 0.0
        self._centred = centred
        for words in paragraphs:
            lines = words.even_lines(width) if centred else words.lines(width)
            self.height += words.before if lines and self.lines else 0
            for index, line in enumerate(lines):
                self.lines.append((words, line, self.height, index == 0))
                self.height += words.leading
                self.used = max(
                    self.used, words.indent + draw.text_width(line, words.size, words.bold)
                )
            self.height += words.after if lines else 0

    def paint(
        self, painter: QPainter, room: QRectF, theme: Theme, lines: slice = slice(None)
    ) -> None:
        """Paint the lines downwards from the top of `room`."""
        for words, line, y, first in self.lines[lines]:
            colour = theme.muted if words.muted else theme.ink
            at = room.topLeft() + QPointF(words.indent, y + words.leading / 2)
            if words.bullet and first:
                draw.disc(painter, at - QPointF(words.size * 0.8, 0), words.size * 0.14, colour)
            if self._centred:
                at.setX(room.center().x())
            align = draw.CENTRE if self._centred else draw.LEFT
            draw.text(painter, at, line, words.size, colour, bold=words.bold, align=align)
