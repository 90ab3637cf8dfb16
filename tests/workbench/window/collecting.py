"""Gestures on the collection in front, for the tests of collections."""

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import solvers
from solvers.formats.collection import Collection
from tests.workbench.user import LEFT, PLAIN
from workbench.window.lists.row_model import TITLE

CTRL = Qt.KeyboardModifier.ControlModifier


def tower(title, count=2):
    return replace(solvers.read(f"N = {count}")[0], title=title)


def open_saved(user, path, *members):
    """Open a file of these members. A string stands for a tower of dice with that title."""
    members = tuple(tower(each) if isinstance(each, str) else each for each in members)
    path.write_text(solvers.dumps(Collection("Set", members)), encoding="utf-8")
    user.window.opening.open_files([path])
    QApplication.processEvents()
    return user.window.tabs.case_list


def cells(shown, column=TITLE):
    return [shown.rows.text(line, column) for line in range(shown.rows.rowCount())]


def middle(shown, line):
    return shown.table.visualRect(shown.rows.index(line, TITLE)).center()


def click(shown, line, modifiers=PLAIN):
    QTest.mouseClick(shown.table.viewport(), LEFT, modifiers, middle(shown, line))


def open_row(user, shown, line):
    user.window.tabs.setCurrentWidget(shown)
    QTest.mouseDClick(shown.table.viewport(), LEFT, PLAIN, middle(shown, line))
    return user.page


def drag_above(shown, line, target, release=True):
    viewport, end = shown.table.viewport(), middle(shown, target) - QPoint(0, 25)
    QTest.mousePress(viewport, LEFT, PLAIN, middle(shown, line))
    QTest.mouseMove(viewport, end)
    if release:
        QTest.mouseRelease(viewport, LEFT, PLAIN, end)


def add(shown, words):
    """Choose the entry of the Add menu that has these words."""
    menu = shown.commands.add_menu
    menu.aboutToShow.emit()
    next(each for each in menu.actions() if words in each.text()).trigger()


def type_over(user, words):
    QTest.keyClicks(QApplication.focusWidget(), words)
    user.keys("Return")
