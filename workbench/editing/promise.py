"""The words beside the pointer that say whether a stroke would start a region or extend one."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QPainter

from workbench.painting import draw
from workbench.painting.theme import Theme
from workbench.widgets import style

_LONGEST_NAME = 16


def is_adding() -> bool:
    """Whether Ctrl is down now, which sends a stroke to the chosen region wherever it starts."""
    return bool(QGuiApplication.queryKeyboardModifiers() & Qt.KeyboardModifier.ControlModifier)


def words_for(extended: str | None) -> str:
    return "New region" if extended is None else f"Extend {extended[:_LONGEST_NAME]}"


def paint(painter: QPainter, pointer: QPointF, extended: str | None, theme: Theme) -> None:
    """Paints the words at one size, however the board is zoomed. `extended` names a region."""
    words, size = words_for(extended), style.sized(12)
    with draw.saved(painter):
        at = painter.worldTransform().map(pointer) + QPointF(14, 16)
        painter.resetTransform()
        painter.setClipping(False)
        rect = QRectF(at.x(), at.y(), draw.text_width(words, size, True) + 14, size + 8)
        draw.rounded(painter, rect, rect.height() / 2, theme.accent)
        draw.text(painter, rect.center(), words, size, theme.on_accent, bold=True)
