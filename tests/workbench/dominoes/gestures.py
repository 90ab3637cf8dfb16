"""What a person does in the domino editor, on top of `tests.workbench.user`."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from solvers.dominoes.model import Puzzle, document_of, full_board
from solvers.dominoes.pieces import DoubleSet
from workbench.painting import shapes

# Offscreen, Qt says this of every menu and drop-down list that opens.
POPUPS = pytest.mark.qt_log_ignore("This plugin does not support (raise|grabbing)", extend=True)
SHIFT = Qt.KeyboardModifier.ShiftModifier
RIGHT = Qt.MouseButton.RightButton
GRID = ((1, 1, 2, 2), (0, 0, 1, 0), (0, 2, 2, 1))


def small(**fields):
    """Three rows by four, with the double-two set."""
    return document_of(Puzzle(**{"board": full_board(3, 4), "set": DoubleSet(2), **fields}))


def quietly(user, document=None):
    """Open a document, or a new one, without the live analysis."""
    page = user.new("dominoes") if document is None else user.open(document)
    page.desk.answers.set_live(False)
    return page


def side(one, other):
    return shapes.middle((one, other))


def in_tray(user, piece):
    pose = next(p.pose for p in user.page.editor.arranger.tray_pieces() if p.key == piece)
    return QPointF(pose.x, pose.y)


def named(user, name):
    widgets = user.page.panel.findChildren(QWidget)
    return next(each for each in widgets if each.accessibleName() == name and each.isVisible())


def fill(user, name, text):
    field = named(user, name)
    field.setFocus()
    user.keys("Ctrl+A", "Backspace")
    QTest.keyClicks(field, str(text))
    on_card = user.page.panel.rules.isAncestorOf(field)
    user.keys("Tab" if on_card else "Return")  # Enter would close the card


def choose(user, name, words):
    """Open a drop-down list and pick an entry."""
    choice = named(user, name)
    choice.showPopup()
    view = choice.view()
    view.setCurrentIndex(choice.model().index(choice.findText(words), 0))
    QTest.keyClick(view, Qt.Key.Key_Return)
    refocus(user)
    assert choice.currentText() == words


def pick(user, menu, *path):
    for words in path:
        action = next(each for each in menu.actions() if each.text() == words)
        menu.setActiveAction(action)
        QTest.keyClick(menu, Qt.Key.Key_Return)
        menu = next((m for m in menu.findChildren(QMenu) if m.menuAction() is action), None)
    refocus(user)


def add_rule(user, *path):
    user.push("Add a rule")
    pick(user, user.page.panel.rules.menu, *path)
    return cards(user)[-1]


def toggle_region(user, words):
    menu = named(user, "Regions").menu()
    menu.popup(user.window.pos())
    pick(user, menu, words)


def cards(user):
    return user.page.panel.rules.cards


def shift_drag(user, start, end):
    user.press(start, modifiers=SHIFT)
    user.move(end)
    user.release(end, modifiers=SHIFT)


def refocus(user):
    """Offscreen, no window manager gives the focus back after a popup."""
    QApplication.processEvents()
    user.window.activateWindow()
    user.wait(user.window.isActiveWindow)


def typing(user, text):
    """Key by key, since the first may move the focus."""
    for letter in text:
        QTest.keyClick(QApplication.focusWidget(), letter)
        QApplication.processEvents()


def double_click(user, at):
    user.click(at)
    QTest.mouseDClick(user.page.canvas, Qt.MouseButton.LeftButton, pos=user.pixel(at))
    user.release(at)


def tag_of(user, name):
    return next(each for each in user.page.editor.scene.tags if each.tag.region.name == name)


def sentences(user):
    return [check.sentence for check in user.desk.checks if check.rule is not None]
