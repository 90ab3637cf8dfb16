"""Dresses the application's widgets in a theme."""

import os
import re
from functools import cache
from importlib.resources import files
from string import Template

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QAction, QColor, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QApplication

from workbench.painting.theme import DARK, LIGHT, Theme, mixed

_RESOURCES = files("workbench.resources")
_theme = LIGHT
_percent = 100


def theme() -> Theme:
    """The theme of the screen."""
    return _theme


def sized(pixels: int) -> int:
    """A size of type, or of the room for it, at the user's text size."""
    return round(pixels * _percent / 100)


def choose_font() -> None:
    font = QGuiApplication.font()
    font.setFamilies(["Inter", *font.families()])
    QGuiApplication.setFont(font)


def apply(choice: str, text_percent: int = 100) -> None:
    """Apply `light`, `dark` or `system`, which follows `PUZZLE_WORKBENCH_THEME` or the desktop."""
    global _theme, _percent
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    if choice == "system":
        dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
        choice = os.environ.get("PUZZLE_WORKBENCH_THEME", "dark" if dark else "light")
    chosen = DARK if choice == "dark" else LIGHT
    if chosen is _theme and text_percent == _percent and application.styleSheet():
        return
    _theme, _percent = chosen, text_percent
    if not application.styleSheet():
        application.setStyle("Fusion")
    application.setPalette(_palette(chosen))
    application.setStyleSheet(_sheet(chosen))
    for window in application.topLevelWidgets():
        targets: list[QAction | QAbstractButton] = [*window.findChildren(QAction)]
        for target in [*targets, *window.findChildren(QAbstractButton)]:
            if name := target.property("icon_name"):
                set_icon(target, name)


def set_icon(target: QAction | QAbstractButton, name: str) -> None:
    """Set an icon that follows the theme: in ink, or light on a `primary` button."""
    colour = _theme.on_accent if target.property("role") == "primary" else _theme.ink
    target.setProperty("icon_name", name)
    target.setIcon(icon(name, colour.name()))


@cache
def icon(name: str, colour: str = "", sizes: tuple[int, ...] = (18, 36)) -> QIcon:
    drawing = (_RESOURCES / "icons" / f"{name}.svg").read_bytes()
    renderer = QSvgRenderer(QByteArray(drawing.replace(b"currentColor", colour.encode())))
    result = QIcon()
    for size in sizes:
        for mode, opacity in ((QIcon.Mode.Normal, 1.0), (QIcon.Mode.Disabled, 0.35)):
            pixmap = QPixmap(size, size)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setOpacity(opacity)
                renderer.render(painter)
            result.addPixmap(pixmap, mode)
    return result


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(theme.panel, theme.panel)
    for roles, colour in (
        ((role.Base, role.ToolTipBase), theme.panel),
        ((role.AlternateBase,), theme.paper),
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), theme.ink),
        ((role.PlaceholderText,), theme.muted),
        ((role.Highlight, role.Link, role.Accent), theme.accent),
        ((role.HighlightedText,), theme.on_accent),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, mixed(theme.panel, theme.ink, 0.4))
    return palette


def _sheet(theme: Theme) -> str:
    colours = {name: value for name, value in vars(theme).items() if isinstance(value, QColor)}
    colours |= {
        "hover": mixed(theme.panel, theme.ink, 0.07),
        "pressed": mixed(theme.panel, theme.ink, 0.14),
        "border": mixed(theme.panel, theme.ink, 0.24),
        "disabled": mixed(theme.panel, theme.ink, 0.4),
        "accent_hover": mixed(theme.accent, theme.ink, 0.18),
        "accent_wash": mixed(theme.panel, theme.accent, 0.13),
        "holds_wash": mixed(theme.panel, theme.holds, 0.11),
        "broken_wash": mixed(theme.panel, theme.broken, 0.1),
        "highlight_wash": mixed(theme.panel, theme.highlight, 0.12),
    }
    values = {name: colour.name() for name, colour in colours.items()}
    values["icons"] = str(_RESOURCES / "icons").replace("\\", "/")
    sheet = Template((_RESOURCES / "style.qss").read_text(encoding="utf-8")).substitute(values)
    return re.sub(r"(?<=font-size: )\d+", lambda size: str(sized(int(size[0]))), sheet)
