"""Finding things in the dice editor."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolButton

from solvers.dice.model import FACE_NAMES
from workbench.dice.painting.painter import SceneLayout
from workbench.dice.painting.sight import in_sight


def layout(user):
    return SceneLayout(user.page.canvas.frame())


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


def face(user, side, *spot):
    """The middle of a face that is in sight."""
    return in_sight(user.page.canvas.frame())[FACE_NAMES.index(side), *spot]


def unfold(user, title):
    toggle = next(
        each for each in user.page.findChildren(QToolButton) if each.accessibleName() == title
    )
    user.page.inspector.ensureWidgetVisible(toggle)
    user.push(toggle)
