"""Inputs for a panel where the wheel scrolls and letters are shortcuts.

Those that take a function call it for the user's changes only.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QLayout, QLineEdit, QSpinBox, QWidget

from solvers.core.errors import PuzzleError
from workbench.painting import draw
from workbench.widgets import style
from workbench.widgets.basics import column, label, row

_LONGEST_TEXT = 1_000_000
_NUMBER_WIDTH = 60
_CAPTION_WIDTH = 58


class Menu(QComboBox):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def event(self, event: QEvent) -> bool:
        # A letter picks the entry that begins with it, rather than the tool that has that key.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            plain = event.modifiers() == Qt.KeyboardModifier.NoModifier
            if plain and event.text().isalpha():
                event.accept()
                return True
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Spin(QSpinBox):
    def __init__(self, name: str, least: int, most: int) -> None:
        super().__init__(minimum=least, maximum=most)
        self.setKeyboardTracking(False)  # typing 12 must not pass through 1 and lose pieces
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Choice(Menu):
    def __init__(
        self, name: str, words: Mapping[Any, str], chosen: Callable[[Any], object]
    ) -> None:
        super().__init__(name)
        self._values = list(words)
        self.addItems(list(words.values()))
        self.setMaxVisibleItems(20)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.activated.connect(lambda index: chosen(self._values[index]))

    def put(self, value: object) -> None:
        self.setCurrentIndex(self._values.index(value))


class NumberField(Spin):
    def __init__(self, name: str, least: int, most: int, chosen: Callable[[int], object]) -> None:
        super().__init__(name, least, most)
        self._range = least, most
        self.setFixedWidth(style.sized(_NUMBER_WIDTH))
        self.valueChanged.connect(lambda value: chosen(value))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self.setFixedWidth(style.sized(_NUMBER_WIDTH))
        super().changeEvent(event)

    def put(self, value: int) -> None:
        with QSignalBlocker(self):
            self.setValue(max(self._range[0], min(value, self._range[1])))


class Switch(QCheckBox):
    def __init__(self, text: str, chosen: Callable[[bool], object]) -> None:
        super().__init__(text)
        self.clicked.connect(lambda: chosen(self.isChecked()))


class Toggle(Switch):
    """A switch drawn as a slider, so that a rule that is on does not look like one that holds."""

    def __init__(self, chosen: Callable[[bool], object]) -> None:
        super().__init__("", chosen)
        self.setFixedSize(26, 18)

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, on = style.theme(), self.isChecked()
        track = QRectF(2.5, 3, 21, 12)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                draw.rounded(painter, draw.grown(track, 2), 8, None, draw.pen(theme.accent, 1))
            line = theme.accent if on else theme.muted
            draw.rounded(painter, track, 6, theme.accent if on else None, draw.pen(line, 1))
            knob = track.center() + QPointF(4.5 if on else -4.5, 0)
            draw.disc(painter, knob, 4.2, theme.on_accent if on else theme.muted)


class Entry(QWidget):
    """Text that takes effect as it is typed. What cannot be read stays, with the reason."""

    refused = Signal(str)  # the reason, or nothing once the text can be read

    def __init__(self, name: str, typed: Callable[[str], object], example: str = "") -> None:
        super().__init__()
        self._typed = typed
        self._typing = False
        self.inline = True  # otherwise whoever hears `refused` shows the reason
        self.line = QLineEdit()
        self.line.setAccessibleName(name)
        self.line.setPlaceholderText(example)
        self.line.setMaxLength(_LONGEST_TEXT)
        self.line.textEdited.connect(self._edited)
        self.problem = label(role="bad")
        self.problem.hide()
        self.setLayout(column(self.line, self.problem, spacing=2))

    def put(self, text: str) -> None:
        if not self._typing:
            self._complain("")
            if text != self.line.text():
                self.line.setText(text)
                self.line.setCursorPosition(0)

    def _edited(self, text: str) -> None:
        self._typing = True
        try:
            self._typed(text)
        except PuzzleError as error:
            self._complain(str(error))
        else:
            self._complain("")
        finally:
            self._typing = False

    def _complain(self, reason: str) -> None:
        if reason != self.problem.text():
            self.problem.setText(reason)
            self.problem.setHidden(not (reason and self.inline))
            self.refused.emit(reason)


class Caption(QLabel):
    """The name of a form's line. It lines up with the others, unless its words need more room."""

    def __init__(self, text: str, role: str = "") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", role)

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(style.sized(_CAPTION_WIDTH), 0))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


def word(text: str) -> QWidget:
    """A word or two between inputs."""
    return label(text, wrap=False)


def captioned(caption: str, *items: QWidget | None) -> QLayout:
    """A line of a form; the first item takes the spare room unless a stretch does."""
    line = row(Caption(caption, "muted"), *items)
    line.setStretch(1, 0 if None in items else 1)
    return line


def order_tabs(panel: QWidget) -> None:
    """Make Tab follow the layout. Qt puts a widget made later last, wherever it stands."""
    for one, other in pairwise(_focusable(panel)):
        QWidget.setTabOrder(one, other)


def _focusable(holder: QWidget | QLayout) -> Iterator[QWidget]:
    """The Tab stops in layout order. It avoids `itemAt`, whose wrappers outlive their items."""
    layout = holder if isinstance(holder, QLayout) else holder.layout()
    owner = layout.parentWidget() if layout else None
    if layout is None or owner is None:
        return
    parts = [
        each
        for each in (*owner.children(), *layout.children())
        if isinstance(each, QWidget | QLayout)
    ]
    for part in sorted((each for each in parts if layout.indexOf(each) >= 0), key=layout.indexOf):
        if isinstance(part, QWidget) and part.focusPolicy().value & Qt.FocusPolicy.TabFocus.value:
            yield part
        yield from _focusable(part)
