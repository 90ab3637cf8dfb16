"""Small widgets in the application's style. Whatever text they are given stays plain text."""

import html
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QTextDocument
from PySide6.QtWidgets import (
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from workbench.widgets.style import set_icon

Shortcut = str | QKeySequence.StandardKey

_MAC_KEYS = {"Ctrl": "Cmd", "Alt": "Option", "Del": "Delete"}
# macOS takes these for VoiceOver and for showing the desktop.
_MAC_INSTEAD = {"Ctrl+F5": "Ctrl+Shift+A", "F11": "Ctrl+Shift+F"}
_ARROW_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
}

_LONG_WORD = re.compile(r"\S{20,}")
_BREAK = "\u200b"


def label(text: str = "", role: str = "", wrap: bool = True) -> QLabel:
    """A label. Its roles are `title`, `answer`, `heading`, `strong`, `muted`, `good`, `bad`."""
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setProperty("role", role)
    if wrap:
        result.setWordWrap(True)
        result.setMinimumWidth(1)  # a long word must not widen its panel
    return result


def breakable(text: str) -> str:
    """The text with break points in long formulas, since a label wraps only between words."""
    return _LONG_WORD.sub(lambda word: word[0].replace("(", "(" + _BREAK), text)


def letter_at(words: QLabel, point: QPointF) -> int:
    """The place in a wrapped label's text of the letter at a point; -1 if there is none."""
    page = QTextDocument(documentMargin=0, defaultFont=words.font(), textWidth=words.width())
    page.setPlainText(words.text())
    above = max(words.height() - page.size().height(), 0) / 2
    place = page.documentLayout().hitTest(point - QPointF(0, above), Qt.HitTestAccuracy.ExactHit)
    return place - words.text().count(_BREAK, 0, max(place, 0))


def heading(text: str) -> QLabel:
    return label(text.upper(), "heading")


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def show_fraction(bar: QProgressBar, fraction: float | None) -> None:
    """Set a progress bar. None shows that work goes on, with no telling how much is left."""
    bar.setMaximum(0 if fraction is None else 100)
    bar.setValue(round((fraction or 0) * 100))


def scroll_area(widget: QWidget) -> QScrollArea | None:
    area = widget.parentWidget()
    while area is not None and not isinstance(area, QScrollArea):
        area = area.parentWidget()
    return area


def scroll_to(widget: QWidget) -> None:
    """Bring a part of the inspector into view, once it has its new size."""
    if area := scroll_area(widget):
        QTimer.singleShot(50, widget, partial(area.ensureWidgetVisible, widget, 0, 10))


def as_on_keyboard(text: str) -> str:
    """The program's own words with keys named as a Mac has them: there, Qt's Ctrl is Cmd."""
    if sys.platform != "darwin":
        return text
    return re.sub(r"\b(Ctrl|Alt|Del)\b", lambda key: _MAC_KEYS[key[0]], _with_free_keys(text))


def _with_free_keys(text: str) -> str:
    """The text with other keys in place of those that this system keeps for itself."""
    if sys.platform == "darwin":
        for taken, free in _MAC_INSTEAD.items():
            text = text.replace(taken, free)
    return text


def tooltip(text: str) -> str:
    """Plain text escaped for a tooltip, which would otherwise guess at rich text."""
    return f"<p style='white-space:pre-wrap'>{html.escape(text)}</p>" if text else ""


def caption(text: str) -> str:
    """Text escaped for a tab, menu or button, where `&` would mark a shortcut."""
    return " ".join(text.replace("&", "&&").split())


def button(text: str, run: Callable[[], object], role: str = "", tip: str = "") -> QPushButton:
    """A push button that calls `run`. Its roles are `primary` and `link`."""
    result = QPushButton(text)
    result.setProperty("role", role)
    result.setAutoDefault(False)
    result.setToolTip(tooltip(as_on_keyboard(tip)))
    result.clicked.connect(lambda: run())
    return result


def command(
    parent: QObject, text: str, run: Callable[[], object], shortcut: Shortcut = "", icon: str = ""
) -> QAction:
    """An action that calls `run`. `icon` names a file in `resources/icons`, drawn in ink.

    No shortcut may have Ctrl and Alt together: on Windows that is AltGr, which types letters.
    """
    action = QAction(text, parent)
    if isinstance(shortcut, str):
        action.setShortcuts(
            QKeySequence.listFromString(_with_free_keys(shortcut)) if shortcut else []
        )
    else:
        action.setShortcuts(shortcut)
    keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    action.setToolTip(f"{action.iconText()} ({keys})" if keys else action.iconText())
    if icon:
        set_icon(action, icon)
    action.triggered.connect(lambda: run())
    return action


def separator(parent: QObject) -> QAction:
    action = QAction(parent)
    action.setSeparator(True)
    return action


def submenu(owner: QWidget, title: str, actions: Sequence[QAction]) -> QAction:
    """An action that opens a menu. PySide forgets a menu's own when its parent is cleared."""
    menu = QMenu(title, owner)
    menu.addActions(actions)
    action = QAction(title, owner)
    action.setMenu(menu)
    return action


def tool_button(action: QAction, with_text: bool = False) -> QToolButton:
    result = QToolButton()
    result.setDefaultAction(action)
    result.setAccessibleName(action.iconText().rstrip("…"))
    if with_text:
        result.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return result


def row(*items: QWidget | QLayout | None, spacing: int = 6) -> QHBoxLayout:
    """Items side by side. None is a stretch."""
    layout = QHBoxLayout()
    _fill(layout, items, spacing)
    return layout


def column(*items: QWidget | QLayout | None, spacing: int = 8) -> QVBoxLayout:
    """Items one above the other. None is a stretch."""
    layout = QVBoxLayout()
    _fill(layout, items, spacing)
    return layout


def box(layout: QLayout, role: str = "") -> QFrame:
    """A widget around a layout, to show or hide as one. The role `card` gives it a border."""
    frame = QFrame()
    frame.setProperty("role", role)
    if role == "card":
        layout.setContentsMargins(12, 9, 12, 9)
    frame.setLayout(layout)
    return frame


def discard(widget: QWidget) -> None:
    """Hide a widget now and delete it later, as one of its own signals may have asked for this."""
    widget.hide()
    widget.deleteLater()


def _fill(
    layout: QHBoxLayout | QVBoxLayout, items: Sequence[QWidget | QLayout | None], spacing: int
) -> None:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for item in items:
        if item is None:
            layout.addStretch()
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)


class Segments(QFrame):
    """A row of buttons of which one is chosen."""

    chosen = Signal(int)  # by the user, never by `choose`

    def __init__(self, name: str, choices: Sequence[str], in_a_row: int = 99) -> None:
        super().__init__()
        self.setProperty("role", "segments")
        self.setAccessibleName(name)
        self.buttons = [QToolButton() for _ in choices]
        self._group = QButtonGroup(self)
        for index, (each, text) in enumerate(zip(self.buttons, choices, strict=True)):
            each.setText(text)
            each.setCheckable(True)
            each.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            each.installEventFilter(self)
            self._group.addButton(each, index)
        starts = range(0, len(choices), in_a_row)
        rows = (row(*self.buttons[start : start + in_a_row], spacing=2) for start in starts)
        layout = column(*rows, spacing=2)
        layout.setContentsMargins(2, 2, 2, 2)
        self.setLayout(layout)
        self._group.idClicked.connect(self.chosen)
        self._group.idToggled.connect(self._offer_focus)
        self.choose(0)

    @property
    def index(self) -> int:
        return self._group.checkedId()

    @property
    def focused(self) -> bool:
        """Whether one of the buttons has the focus, which only the keyboard can give."""
        return any(each.hasFocus() for each in self.buttons)

    def choose(self, index: int) -> None:
        self.buttons[index].setChecked(True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrow keys choose, as among radio buttons."""
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        step = _ARROW_STEPS.get(event.key()) if isinstance(event, QKeyEvent) and pressed else None
        if step is None:
            return False
        offered = [each for each in self.buttons if each.isChecked() or each.isEnabled()]
        offered[(offered.index(self.buttons[self.index]) + step) % len(offered)].click()
        self.buttons[self.index].setFocus()
        return True

    def _offer_focus(self) -> None:
        """Let Tab stop only at the chosen button; a ring on another would pass for the choice."""
        if self.focused:
            self.buttons[self.index].setFocus()
        for each in self.buttons:
            policy = Qt.FocusPolicy.TabFocus if each.isChecked() else Qt.FocusPolicy.NoFocus
            each.setFocusPolicy(policy)


class Section(QWidget):
    """A heading that folds its content away."""

    def __init__(self, title: str, content: QWidget, unfolded: bool = True) -> None:
        super().__init__()
        self._content = content
        self.toggle = QToolButton()
        self.toggle.setText(title.upper())
        self.toggle.setAccessibleName(title)
        self.toggle.setProperty("role", "heading")
        self.toggle.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.toggle.clicked.connect(lambda: self.unfold(self._content.isHidden()))
        self.setLayout(column(row(self.toggle, None), content, spacing=4))
        self.unfold(unfolded)

    @property
    def is_unfolded(self) -> bool:
        return not self._content.isHidden()

    def unfold(self, unfolded: bool = True) -> None:
        self._content.setHidden(not unfolded)
        set_icon(self.toggle, "down" if unfolded else "right")
