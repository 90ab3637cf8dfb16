"""Help: each family's rules and controls, the shortcuts, the board in words, and About."""

from collections.abc import Iterable, Iterator
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QMenu,
    QPlainTextEdit,
    QTabWidget,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from solvers.families import KINDS
from workbench import __version__
from workbench.widgets import dialogs, style
from workbench.widgets.basics import as_on_keyboard

_CANVAS_CONTROLS = (
    ("Wheel, pinch, + and -", "Zoom"),
    ("Middle button, or Shift+drag the background", "Pan"),
    ("Esc", "Cancel a gesture, dismiss a notice or stop a search"),
)


def show_help(parent: QWidget, menus: Iterable[QMenu], kind: str | None) -> None:
    from workbench.family.view import view_of  # only now, so that the gallery shows sooner

    pages = QTabWidget()
    for each_kind in KINDS:
        view = view_of(each_kind)
        rules = "".join(f"<p>{escape(each)}</p>" for each in view.rules.split("\n\n"))
        names = _table("Formulas", view.formula_help) if view.formula_help else ""
        page = _browser(f"<h3>Rules</h3>{rules}{names}{_table('Controls', view.controls)}")
        pages.addTab(page, each_kind.title())
        if each_kind == kind:
            pages.setCurrentWidget(page)
    tables = [_table(menu.menuAction().iconText(), _shortcuts(menu)) for menu in menus]
    pages.addTab(_browser(_table("On the board", _CANVAS_CONTROLS) + "".join(tables)), "Shortcuts")
    _show(parent, "Rules and Shortcuts", pages)


def show_description(parent: QWidget, description: str) -> None:
    text = QPlainTextEdit(readOnly=True)
    text.setAccessibleName("The board and its checks in words")
    text.setPlainText(description)
    text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
    flags = Qt.TextInteractionFlag
    text.setTextInteractionFlags(flags.TextSelectableByKeyboard | flags.TextSelectableByMouse)
    _show(parent, "The Board in Words", text)


def show_about(parent: QWidget) -> None:
    box = dialogs.message_box(
        parent,
        f"Puzzle Workbench {__version__}",
        "Build, solve, animate and export strip, domino, dice and jigsaw puzzles.\n\n"
        "Free software under the MIT licence. It uses Qt for Python (LGPL), OR-Tools, NumPy, "
        "msgspec, Jinja, Beautiful Soup and Pillow. Each example credits its source.",
    )
    box.setIconPixmap(parent.windowIcon().pixmap(64))
    dialogs.run(box)


def _shortcuts(menu: QMenu) -> Iterator[tuple[str, str]]:
    for action in menu.actions():
        if isinstance(inner := action.menu(), QMenu):
            yield from _shortcuts(inner)
        elif keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            yield keys, action.iconText()


def _table(title: str, rows: Iterable[tuple[str, str]]) -> str:
    cells = "".join(
        f"<tr><td width='38%'><b>{_words(keys)}</b></td><td>{_words(effect)}</td></tr>"
        for keys, effect in rows
    )
    head = f"<h3 style='color:{style.theme().accent.name()}'>{escape(title)}</h3>"
    return f"{head}<table width='100%' cellpadding='3'>{cells}</table>" if cells else ""


def _words(text: str) -> str:
    return escape(as_on_keyboard(text))


def _browser(html: str) -> QTextBrowser:
    browser = QTextBrowser()
    browser.document().setDocumentMargin(14)
    browser.setHtml(html)
    return browser


def _show(parent: QWidget, title: str, content: QWidget) -> None:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    layout = QVBoxLayout(dialog)
    layout.addWidget(content)
    layout.addWidget(buttons)
    dialog.resize(700, 560)
    dialogs.run(dialog)
