"""What the dice editor shows and says stays in view, stays still and is true."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from solvers.core.control import Control
from solvers.dice.family import FAMILY
from solvers.dice.model import Die, Goal
from tests.solvers.dice.brute import box, given, stack
from tests.workbench.clipping import settle
from tests.workbench.dice.gestures import floor, layout, spots, tray, type_into, unfold
from workbench.dice.painting.painter import SceneLayout
from workbench.export.options import ExportOptions
from workbench.window.files.exporting import item_of


def height_in_panel(user, widget):
    settle()
    return widget.mapTo(user.page.panel, QPoint()).y()


def test_the_tally_has_a_total_and_numbers_the_table(user):
    panel = user.open("seven-dice").panel
    user.solve()
    assert not layout(user).frame.show.labels
    unfold(user, "Tally of the pips")
    assert panel.totals_card.total.text() == "99" and layout(user).frame.show.labels
    unfold(user, "Tally of the pips")
    assert not layout(user).frame.show.labels


def test_fields_keep_their_places(user, each_font):
    options = user.new("dice").panel.form
    user.wait_for_jobs()
    before = height_in_panel(user, options.count)
    user.push("Free heap")
    assert height_in_panel(user, options.count) == before
    user.push("My shape")
    user.wait_for_jobs()
    before = height_in_panel(user, options.goal)
    user.click(floor(user, 0, 0))
    user.wait_for_jobs()
    assert spots(user) and options.goal.isVisible()
    assert height_in_panel(user, options.goal) == before


def test_n_takes_the_focus_only_when_the_shape_is_chosen_by_mouse(user):
    options = user.new("dice").panel.form
    user.push("Free heap")
    QTest.keyClicks(QApplication.focusWidget(), "12")
    user.keys("Return")
    assert user.document.puzzle.count == 12
    options.shape.buttons[1].setFocus()
    user.keys("Left")
    assert options.shape.buttons[0].hasFocus() and not options.count.hasSelectedText()


def test_the_statement_follows_the_puzzle(user):
    page = user.open("seven-dice")
    type_into(user, page.panel.form.count, "9")
    assert page.header.statement.text().startswith("Stack 9 dice")
    fewest = given(box(1, 1, 1), goal=Goal.FEWEST, target=15).puzzle
    assert FAMILY.task(fewest).endswith("Do the pips stay within 15?")


def test_an_empty_tray_offers_no_next_die(user):
    page = user.open(stack("tower", 1))
    user.solve()
    assert page.panel.die.detail.text() == "Click a die to select it and turn it."
    assert not page.panel.die.net.isVisible()
    page.canvas.setFocus()
    user.keys("R")
    assert "Select the die to turn" in user.notice
    user.push("Add")
    assert "tray is empty" in page.editor.tip()


def test_the_tip_promises_only_what_the_key_will_do(user):
    page = user.open("seven-dice")
    page.canvas.setFocus()
    user.keys("Return", "Right")
    assert page.editor.tip().endswith("Enter adds one.")
    user.keys("Right")
    assert "Enter" not in page.editor.tip() and "at most 2×2" in page.editor.tip()
    page = user.open(given(box(1, 1, 1), pinned=(Die((0, 0, 0), 1, 2),)))
    page.canvas.setFocus()
    user.keys("Left")
    assert "Space" not in page.editor.tip() and "pinned" in page.editor.tip()


@pytest.mark.parametrize("animate", [True, False])
def test_a_refused_die_glides_back_if_animation_is_on(user, animate):
    glide = user.open("seven-dice").editor.glide
    user.desk.preferences.animate = animate
    user.drag(tray(user), floor(user, 0, 0))
    user.drag(tray(user), floor(user, 1, 0))
    before = user.document
    glide.setDuration(60_000)
    user.drag(floor(user, 1, 0, 1), floor(user, 2, 2))
    assert user.document == before
    assert len(layout(user).frame.document.arrangement) == (1 if animate else 2)
    glide.setCurrentTime(glide.duration())
    assert layout(user).frame.document == before


def test_nothing_of_the_screen_reaches_an_export(user):
    page = user.open("seven-dice")
    unfold(user, "Tally of the pips")
    page.hints.hint()
    user.wait(lambda: layout(user).frame.offered)
    user.press(tray(user))
    frame = item_of(page).frame(ExportOptions(show="board"), Control())
    user.release(tray(user))
    exported = SceneLayout(frame)
    assert not (frame.offered or frame.show.labels or frame.screen.extent)
    assert exported.compass.isEmpty()
    assert exported.bounds().height() < layout(user).bounds().height()
