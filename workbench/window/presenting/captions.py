"""The words above and below a presented board, in type that grows with the screen."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from solvers.core.words import capital, counted
from solvers.formats.readers_copy import readers_copy
from solvers.keys import key_sentence
from solvers.solving import attains
from workbench.desk.notices import Tone
from workbench.painting import draw
from workbench.painting.paragraphs import wrapped
from workbench.widgets import style
from workbench.widgets.basics import as_on_keyboard
from workbench.window.puzzle.page import Page

_LEADING = 1.3
_KEYS = "Space or → shows the next step, ← the one before. Esc returns to the window."


class _Band(QWidget):
    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page, self._desk = page, page.desk
        self.unit = 16  # the size of its usual type
        self._room = 100.0

    def fit(self, screen: QSize) -> None:
        self.unit = max(13, round(min(screen.height() / 36, screen.width() / 56)))
        self._room = screen.width() - 4 * self.unit
        self.setFixedHeight(round(self._height()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), style.theme().paper)
            self._paint(painter)

    def _height(self) -> float:
        raise NotImplementedError

    def _paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def _lines(self, words: str, size: int, height: float, bold: bool) -> tuple[list[str], int]:
        """The wrapped lines and their type size, made smaller if needed to show every word."""
        while True:
            most = max(1, int(height / size / _LEADING + 0.01))
            lines = wrapped(words, draw.font(size, bold), self._room, most)
            if size <= self.unit * 0.6 or not (lines and lines[-1].endswith("…")):
                return lines, size
            size -= 1

    def _write(
        self,
        painter: QPainter,
        words: str,
        area: QRectF,
        size: int,
        ink: QColor,
        bold: bool = False,
    ) -> None:
        lines, size = self._lines(words, size, area.height(), bold)
        for index, line in enumerate(lines):
            down = (index - (len(lines) - 1) / 2) * size * _LEADING
            draw.text(painter, area.center() + QPointF(0, down), line, size, ink, bold=bold)

    def _strip(self, top: float, units: float) -> QRectF:
        return QRectF(0, top * self.unit, self.width(), units * self.unit)


class Head(_Band):
    """The band above the board, with the author's title or what the board is there to answer."""

    @property
    def title(self) -> str:
        screen = self._page.canvas.frame().screen
        return (screen and screen.question) or readers_copy(self._desk.document).title.strip()

    def _height(self) -> float:
        return (2.7 if self.title else 0.7) * self.unit

    def _paint(self, painter: QPainter) -> None:
        large = round(self.unit * 1.45)
        self._write(painter, self.title, self._strip(0.6, 2), large, style.theme().ink, bold=True)


class Foot(_Band):
    """The band with the step or, at the end, the result. A fixed height keeps the board still."""

    at_result = False  # one step beyond the last piece

    @property
    def words(self) -> tuple[str, str]:
        """The headline and the sentence to show now; either may be empty."""
        desk, player = self._desk, self._desk.player
        animation, moment = player.animation, player.moment
        if notice := desk.notice:
            offer = f" Ctrl+Enter: {notice.offer[0]}." if notice.offer else ""
            return "", notice.text + as_on_keyboard(offer)
        if desk.work.job and animation is None:
            return "", f"{desk.work.job.label}…"
        if animation is None or moment is None or not player.time:
            return "", ""
        if moment.step and not self.at_result:
            return "", moment.step.sentence
        if self.at_result:
            return self._result()
        first, *others = animation.arriving(player.time)
        more = f", and {counted(len(others), 'more piece')}" if others else ""
        return "", f"{capital(desk.family.describe(desk.document.puzzle, first))}{more}."

    def _result(self) -> tuple[str, str]:
        """What the finished board shows. Only a board that gives the answer is said to."""
        document, outcome = self._desk.document, self._desk.answers.outcome
        if (screen := self._page.canvas.frame().screen) and screen.caption:
            return "", screen.caption
        if outcome is None or not attains(document, outcome):
            return "", ""
        sentence = key_sentence(document, outcome) or self._page.view.caption(document, outcome)
        headline = "Solved" if outcome.answer is None else outcome.headline
        if sentence == f"The answer is {headline}.":
            return headline, ""
        return headline, sentence.removeprefix(f"{headline} ")

    def _height(self) -> float:
        return 5.9 * self.unit

    def _paint(self, painter: QPainter) -> None:
        desk, theme, unit = self._desk, style.theme(), self.unit
        (headline, sentence), animation = self.words, desk.player.animation
        tone = desk.notice.tone if desk.notice else Tone.PLAIN
        ink = {Tone.GOOD: theme.holds, Tone.BAD: theme.broken}.get(tone, theme.ink)
        if headline:
            self._write(painter, headline, self._strip(0, 2.7), unit * 2, theme.holds, bold=True)
            self._write(painter, sentence, self._strip(2.7, 2.7), unit, ink)
            return
        self._write(painter, sentence, self._strip(0, 4.2), round(unit * 1.15), ink, bold=True)
        begun = animation and desk.player.time
        small = animation.counter(math.ceil(desk.player.time)) if animation and begun else _KEYS
        self._write(painter, small, self._strip(4.2, 1.1), round(unit * 0.7), theme.muted)
