import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from solvers import solving
from solvers.core.control import Control
from solvers.strips import checker, search
from solvers.strips.model import Number
from tests.solvers.strips.samples import FIVE, document
from workbench.painting import draw
from workbench.strips.inspector.make_dialog import MakeDialog

# The offscreen platform says this of every dialog.
pytestmark = pytest.mark.qt_log_ignore(".*propagateSizeHints")


def shown(user):
    user.wait_for_jobs()
    user.desk.player.seek(99)
    return checker.shown_number(user.document.puzzle, user.document.arrangement)


def listed(user):
    user.wait_for_jobs()
    return [each.text() for each in user.page.panel.numbers.buttons if each.isVisible()]


def ask(user, text):
    user.page.canvas.setFocus()
    user.keys("Y")
    QTest.keyClicks(user.page.panel.why_not.number, text + "\r")
    user.wait_for_jobs()
    return user.page.panel.why_not.reply.text()


def test_a_listed_number_is_animated_and_an_edit_clears_the_list(user):
    user.open(document(FIVE))
    user.push(user.page.panel.numbers.start)
    assert listed(user) == ["5", "2"]
    user.push("Show 2")
    assert shown(user) == "2"
    user.click((0, 0))
    user.keys("P")
    assert listed(user) == []


def test_pages_and_the_layouts_of_a_number(user):
    user.open("make-2026")
    numbers = user.page.panel.numbers
    expected = search.numbers(user.document.puzzle, Control(), 1000)
    user.push(numbers.start)
    seen = listed(user)
    while numbers.smaller.isEnabled():
        user.push(numbers.smaller)
        seen += listed(user)
    assert seen == expected
    assert numbers.summary.text().endswith(f"of {len(expected)}")
    while "2026" not in listed(user):
        user.push(numbers.larger)
    user.push("Show 2026")
    assert (shown(user), len(user.desk.answers.layouts)) == ("2026", 3)


def test_why_not_marks_the_nearest_layout_and_can_recolour_it(user):
    user.open(document(FIVE))
    assert "not a whole number" in ask(user, "five")
    assert "2 squares recoloured" in ask(user, "3")
    assert len(user.page.canvas.frame().screen.recolour) == 2
    user.push("Recolour")
    assert shown(user) == "3"
    assert user.page.canvas.frame().screen.recolour == ()


def test_an_impossible_set_lays_its_nearest_number_only_when_asked(user):
    user.open("no-number")
    user.wait_for_jobs()
    assert "can only make 03" in user.page.result.message.text()
    assert user.page.panel.nearest.message.text().startswith("The nearest number is")
    assert user.document.arrangement == ()
    user.solve()
    user.wait(lambda: user.page.canvas.frame().screen.recolour)


def test_hidden_answers_hide_every_question(user):
    user.open("no-number")
    user.wait_for_jobs()
    user.push("Show It on the Board")
    user.keys("Ctrl+Shift+H")
    panel = user.page.panel
    assert not any(each.isVisible() for each in (panel.nearest, panel.numbers, panel.why_not))
    assert not user.page.editor.actions.numbers.isEnabled()
    assert user.page.canvas.frame().screen.recolour == ()


def making(user, number):
    random.seed(1)  # the dialog tries cuts in a random order
    user.open(document(FIVE))
    user.keys("Ctrl+M")
    dialog = user.window.findChild(MakeDialog)
    QTest.keyClicks(dialog.number, number)
    return dialog


def settle(user, dialog):
    user.wait(lambda: dialog.jobs.idle)
    return dialog.verdict.text()


def test_a_choice_of_cuts(user):
    dialog = making(user, "8841\r")
    assert settle(user, dialog).startswith("8841 is the ")
    first = dialog.board.cut
    QTest.keyClick(dialog.choices, Qt.Key.Key_Down)
    assert dialog.board.cut != first
    dialog.reject()


def test_making_1984(user):
    dialog = making(user, "1984\r")
    assert settle(user, dialog) == "1984 is the only number that these strips make."
    user.push(dialog.accept_button)
    assert solving.solve(user.document).answer == 1984


def test_making_2026_sets_the_goal(user):
    dialog = making(user, "2026\r")
    assert "which beats 2026" in settle(user, dialog)
    user.push(dialog.accept_button)
    assert user.document.puzzle.goal == Number(2026)


def test_cutting_by_hand(user):
    dialog = making(user, "47")
    assert "also make 74" in settle(user, dialog)
    at = dialog.board.to_pixel(draw.cell_rect((2, 1)).center()).toPoint()
    QTest.mouseClick(dialog.board, Qt.MouseButton.LeftButton, pos=at)
    assert (dialog.board.cut, settle(user, dialog)[:21]) == ((1,), "47 is the only number")
    for key in (Qt.Key.Key_Left, Qt.Key.Key_Space):
        QTest.keyClick(dialog.board, key)
    assert dialog.board.cut == (0,)
    dialog.reject()


def test_a_long_search_for_cuts_ends_with_the_dialog_or_the_tab(user):
    dialog = making(user, "271828182845\r")
    assert dialog.stop.isEnabled()
    user.desk.close()
    assert dialog.jobs.idle
    dialog.reject()
