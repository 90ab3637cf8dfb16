import pytest
from PySide6.QtGui import QGuiApplication

from solvers.strips.model import Number, Smallest
from tests.solvers.strips.samples import FIVE, FORTY_SEVEN, document
from workbench.strips.painting.scene import StripsScene


def design(user, what=None):
    user.open(what) if what else user.new("strips")
    user.keys("Ctrl+1")
    user.page.canvas.setFocus()
    return user.page.panel.form


def scene(user):
    return StripsScene(user.desk.frame())


def square(user, strip, index):
    return scene(user).square_rect(strip, index).center()


def strips(user):
    return " ".join(user.document.puzzle.strips)


def choose_goal(user, steps):
    user.page.panel.form.goal.setFocus()
    user.keys(*["Down"] * steps)


def test_a_sweep_is_one_edit_and_the_answer_follows(user):
    design(user)
    user.drag(square(user, 2, 0), square(user, 2, 4))
    assert strips(user) == "..... ..... XXXXX"
    user.wait_for_jobs()
    assert user.page.result.headline.text() == "1"
    user.click(square(user, 0, 0))
    user.click(square(user, 1, 4))
    user.wait_for_jobs()
    assert user.page.result.headline.text() == "7"
    user.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert strips(user) == "..... ..... ....."


def test_escape_drops_a_sweep(user):
    design(user)
    user.press(square(user, 0, 0))
    user.move(square(user, 2, 0))
    user.keys("Esc")
    user.release(square(user, 2, 0))
    assert strips(user) == "..... ..... ....."


def test_add_reorder_duplicate_and_delete_by_mouse(user):
    form = design(user, document(FIVE))
    user.click(scene(user).slot_rect(3).center())
    assert "add 3 for 2 digits, or remove 1" in form.count.text()
    user.drag(scene(user).handle(2).center(), scene(user).handle(0).center())
    user.push("Duplicate Strip")
    assert strips(user) == "X.X.X X.X.X XXX.X XXX.X ....."
    user.click(scene(user).handle(2).center())
    user.push("Delete Strip")
    user.push("Add 3 Strips")
    assert strips(user) == "X.X.X X.X.X XXX.X" + " ....." * 4
    assert not form.count.isVisible()


def test_design_by_keyboard(user, qtbot):
    design(user)
    qtbot.keyClicks(user.page.canvas, "x.x.x")
    user.keys("Space", "Shift+Down", "Shift+Down", "Ctrl+D")
    assert strips(user) == "X.X.X XXX.. XXX.. ....."
    user.keys("Ctrl+Right", "Left", "Del", "Ctrl+Left", "B")
    assert strips(user) == "X.X.X XXX.. XXX.. ....."
    user.keys("Del", "Del", "Del", "Del", "Space", "B")
    assert strips(user) == "....."


def test_typing_twelve_digits_loses_no_strip(user, qtbot):
    form = design(user, document(FORTY_SEVEN))
    form.digits.setFocus()
    form.digits.selectAll()
    qtbot.keyClicks(form.digits, "12\r")
    assert strips(user) == FORTY_SEVEN + " ....." * 40
    user.page.canvas.setFocus()
    user.keys("B")
    assert "at most 47 strips" in user.notice


def test_paste(user):
    design(user)
    QGuiApplication.clipboard().setText("XXX.X\nXXX.\nX.X.X")
    user.push("Paste Strips")
    assert "Line 2" in user.notice
    QGuiApplication.clipboard().setText("{“XXX.X”, “XXX.X”, “X.X.X”}")
    user.push("Paste Strips")
    assert strips(user) == FIVE


def test_each_goal(user, qtbot):
    form = design(user, document(FIVE))
    choose_goal(user, 1)
    assert (user.document.puzzle.goal, user.solve().answer) == (Smallest(), 2)
    user.keys("Ctrl+1")
    choose_goal(user, 1)
    form.number.setFocus()
    form.number.selectAll()
    qtbot.keyClicks(form.number, "05\r")
    assert "begins with 0" in user.notice
    form.number.selectAll()
    qtbot.keyClicks(form.number, "5\r")
    assert user.document.puzzle.goal == Number(5)
    choose_goal(user, 1)
    form.columns.setValue(6)
    user.drag((0, 5), (4, 5))
    assert user.document.puzzle.goal.rows == ("XXX..X", "..X..X", "XXX..X", "X....X", "XXX..X")
    user.push(form.cut)
    assert user.solve().status == "solved"


@pytest.mark.parametrize("key", ["Del", "Backspace"])
def test_either_delete_key_deletes_a_strip(user, key):
    design(user, document(FIVE))
    user.keys(key)
    assert len(user.document.puzzle.strips) == 2
