"""An example or a starter as a card: its title, and a picture that gives no answer away."""

import contextlib
import zlib
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QImage, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from solvers.core.document import AnyDocument
from solvers.titles import statement_of
from workbench import __version__
from workbench.painting import draw
from workbench.platform.preferences import home
from workbench.widgets import style
from workbench.widgets.basics import tooltip

WIDTH = 138
_HEIGHT, _TITLE_HEIGHT = 142, 32
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Down: (0, 1),
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Up: (0, -1),
}


class ExampleCard(QAbstractButton):
    stepped = Signal(int, int)  # an arrow key: to the right, and down

    def __init__(
        self, name: str, title: str, text: str, load: Callable[[], AnyDocument], advice: str = ""
    ) -> None:
        """`text` is the puzzle's file. `load` is called late, since it loads the family."""
        super().__init__()
        self.name, self._title, self._text = name, title, text
        self._load, self._advice = load, advice
        self._thumbnail: QImage | None = None
        self._drawer = QTimer(self, singleShot=True, interval=0)
        self._drawer.timeout.connect(self._draw_thumbnail)
        self.setAccessibleName(self._title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setMinimumWidth(110)
        self.setFixedHeight(_HEIGHT)

    @property
    def has_thumbnail(self) -> bool:
        return self._thumbnail is not None

    def sizeHint(self) -> QSize:
        return QSize(WIDTH, _HEIGHT)

    def enterEvent(self, event: QEnterEvent) -> None:
        self._describe()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._describe()
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        elif event.key() in _ARROWS:
            self.stepped.emit(*_ARROWS[event.key()])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._thumbnail is None:
            kept = QImage(str(self._file))
            kept.setDevicePixelRatio(self.devicePixelRatioF())
            self._thumbnail = kept if kept.text("look") == self._look else None
        theme = style.theme()
        active = self.underMouse() or self.hasFocus()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            outline = draw.pen(theme.accent, 2) if active else draw.pen(theme.line)
            draw.rounded(painter, draw.grown(QRectF(self.rect()), -1.5), 10, theme.panel, outline)
            middle = QPointF(self.width() / 2, self.height() - _TITLE_HEIGHT / 2 - 3)
            size, room = style.sized(13), self.width() - 14
            draw.text(painter, middle, self._title, size, theme.ink, bold=True, most=room)
            if self._thumbnail is not None:
                painter.drawImage(0, 0, self._thumbnail)
        # After the window shows, and only for cards in view, so that the program starts quickly.
        if self._thumbnail is None or self._thumbnail.text("look") != self._look:
            self._drawer.start()

    @property
    def _file(self) -> Path:
        """The file that keeps the thumbnail, so that the next start need load no family."""
        return home() / "thumbnails" / f"{self.name}.png"

    @cached_property
    def _content(self) -> str:
        return f"{__version__} {zlib.crc32(self._text.encode())}"

    @property
    def _look(self) -> str:
        return f"{self._content} {style.theme().name} {self.width()} {self.devicePixelRatioF()}"

    def _describe(self) -> None:
        """Set the tooltip, only on demand since the statement needs the family loaded."""
        statement = self._advice or statement_of(self._load())
        self.setAccessibleDescription(statement)
        self.setToolTip(tooltip(statement))

    def _draw_thumbnail(self) -> None:
        from workbench.window.gallery.thumbnails import thumbnail

        document = self._load()
        room = QRectF(self.rect()).adjusted(10, 10, -10, -_TITLE_HEIGHT - 2)
        picture = thumbnail(document, self.size(), room, self.devicePixelRatioF()).toImage()
        picture.convertTo(QImage.Format.Format_ARGB32)  # as it will be read back
        picture.setText("look", self._look)
        self._thumbnail = picture
        self.update()
        with contextlib.suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            picture.save(str(self._file))


def nearest(cards: Iterable[ExampleCard], start: QWidget, right: int, down: int) -> QWidget:
    """The nearest card in a direction, preferring one that is in line; else `start` itself."""

    def distance(card: ExampleCard) -> tuple[int, int]:
        apart = card.geometry().center() - start.geometry().center()
        return apart.x() * right + apart.y() * down, abs(apart.x() * down + apart.y() * right)

    ahead = (card for card in cards if distance(card)[0] > start.height() // 2)
    return min(ahead, key=lambda card: distance(card)[0] + 3 * distance(card)[1], default=start)
