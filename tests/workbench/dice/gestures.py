"""Finding things in the dice editor."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.workbench.user import LEFT, PLAIN
from workbench.dice.inspector.panel import Topic
from workbench.dice.painting.painter import Layout


def layout(user):
    return Layout(user.page.canvas.frame())


def tray(user):
    return layout(user).tray.center()


def floor(user, x, y, z=0):
    """The middle of a square of the table, or of the top of the die below that spot."""
    return layout(user).projection.point(x + 0.5, y + 0.5, z)


def spots(user):
    return [die.at for die in user.document.arrangement]


def type_into(user, field, text):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)
    user.keys("Return")


def turn_to(user, topic):
    tabs = user.page.panel.tabs
    QTest.mouseClick(tabs, LEFT, PLAIN, tabs.tabRect(list(Topic).index(topic)).center())
    QApplication.processEvents()
