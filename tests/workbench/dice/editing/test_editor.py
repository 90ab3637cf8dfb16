"""A user builds with dice in the real window."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from solvers.core.checks import all_hold
from solvers.dice.model import TURNS, WEST, Die, Goal, Shape
from tests.solvers.dice.brute import box, given, stack
from tests.workbench.dice.gestures import floor, layout, spots, tray, type_into, unfold
from tests.workbench.user import LEFT, PLAIN, RIGHT
from workbench.desk.mode import Mode
from workbench.dice.painting import flat
from workbench.dice.painting.camera import Display

BACKGROUND = QPointF(10, 60)


def figures(labels):
    return [label.text() for label in labels]


def test_drag_from_the_tray_stack_move_and_put_back(user):
    user.open("seven-dice")
    user.drag(tray(user), floor(user, 0, 0))
    user.drag(tray(user), floor(user, 0, 0, 1))
    assert spots(user) == [(0, 0, 0), (0, 0, 1)]
    assert figures(user.page.panel.totals.now) == ["9", "29", "13"]
    user.drag(floor(user, 0, 0, 2), floor(user, 1, 1) + QPointF(25, 0))
    assert spots(user) == [(0, 0, 0), (1, 1, 0)]
    user.drag(floor(user, 1, 1, 1), tray(user))
    assert spots(user) == [(0, 0, 0)]
    user.keys("Ctrl+Z")
    assert len(spots(user)) == 2


def test_an_illegal_drop_says_why_and_escape_cancels(user):
    user.open("seven-dice")
    user.drag(tray(user), floor(user, 0, 0))
    before = user.document
    user.drag(tray(user), floor(user, 2, 0))
    assert "at most 2×2" in user.notice
    user.press(tray(user))
    user.move(floor(user, 1, 0))
    carry = user.page.editor.builder.carry
    assert (carry.spot, carry.legal) == ((1, 0, 0), True)
    user.keys("Esc")
    user.release(floor(user, 1, 0))
    assert user.document == before


def test_the_die_in_hand_is_turned_by_key_and_wheel(user):
    user.open("seven-dice")
    user.press(tray(user))
    user.move(floor(user, 0, 0))
    user.keys("Shift+Up")
    user.wheel(floor(user, 0, 0), 1)
    user.release(floor(user, 0, 0))
    assert user.document.arrangement == (Die((0, 0, 0), 2, 4),)


def test_a_sweep_lays_a_row_and_removal_settles_each_as_one_undo_step(user):
    user.open(stack("free", 30))
    user.push("Add")
    user.drag(floor(user, 0, 0), floor(user, 1, 0), floor(user, 3, 0))
    assert spots(user) == list(box(4, 1, 1))
    user.click(floor(user, 3, 0, 1))
    user.keys("R")
    built = user.document
    user.push("Remove")
    user.click(layout(user).projection.point(3.5, 0, 0.5))
    assert user.document.arrangement[3:] == (Die((3, 0, 0), 1, 3),)
    user.keys("Ctrl+Z")
    assert user.document == built
    user.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert spots(user) == []


def test_the_selected_die_goes_through_its_24_orientations_and_the_net_follows(user):
    user.open(stack("tower", 1))
    user.drag(tray(user), floor(user, 0, 0))
    card, seen = user.page.panel.die, set()
    for _ in range(24):
        user.keys("T")
        assert card.net.lie.turn == user.document.arrangement[0].turn
        seen.add(card.net.lie.turn)
    assert seen == set(TURNS)
    user.click(floor(user, 0, 0, 1), RIGHT)
    QTest.mouseClick(card.net, LEFT, PLAIN, card.net.centre(WEST).toPoint())
    assert user.document.arrangement[0].turn == (2, 3)
    assert "bottom 5 hidden" in card.net.accessibleDescription()


def test_a_best_tower_is_built_by_keyboard_alone(user):
    user.open(stack("tower", 2, 36))
    user.page.canvas.setFocus()
    user.keys("Return", "Return", "Space", "Right", "Return")
    assert spots(user) == [(0, 0, 0), (1, 0, 0)]
    user.keys("Left")
    assert "column 1, row 1, layer 1" in user.page.editor.tip()
    user.keys("Shift+Up", "Shift+Up", "R", "Right", "Shift+Up", "Shift+Up", "Shift+R")
    user.wait_for_jobs()
    assert user.page.panel.totals.target.text() == "Target 36: met"
    user.keys("Ctrl+Shift+H")  # then it may not tell whether fewer faces could show
    assert user.page.panel.totals.target.text() == "Target 36: if fewest faces"
    user.keys("Del")
    assert spots(user) == [(0, 0, 0)]


def test_arrows_follow_the_view(user):
    user.open(stack("free", 20))
    user.page.canvas.setFocus()
    user.keys("Return", "4", "Left", "Return", "Down", "Return")
    assert spots(user) == [(0, 0, 0), (1, 0, 0), (1, 1, 0)]


def test_orbiting_changes_the_view_and_not_the_document(user):
    user.open("seven-dice")
    builder, bounds = user.page.editor.builder, layout(user).bounds()
    user.drag(BACKGROUND, BACKGROUND + QPointF(40, 20))
    assert builder.screen.yaw < 35 and builder.screen.pitch > 28
    assert layout(user).bounds() == bounds
    user.keys("5")
    assert builder.screen.pitch == 90
    assert user.document == user.desk.history.document and not user.document.arrangement


def test_solving_animates_with_a_running_total(user):
    user.open("seven-dice")
    user.solve()
    totals = user.page.panel.totals
    assert figures(totals.now) == figures(totals.best) == ["20", "99", "48"]
    assert totals.target.text() == "Target 100: 1 short"
    assert all_hold(user.desk.checks)
    user.desk.player.seek(4.5)
    assert figures(totals.now)[0] == "12"
    assert len(user.page.canvas.frame().flights) == 1


def test_the_tally_and_the_flat_views_select_a_die(user):
    user.open("seven-dice")
    user.solve()
    unfold(user, "Tally of the pips")
    tree, builder = user.page.panel.totals_card.tree, user.page.editor.builder
    item = tree.topLevelItem(1).child(3)
    assert (tree.topLevelItem(1).text(1), item.text(1)) == ("48", "4 + 5 + 6 = 15")
    QTest.mouseClick(tree.viewport(), LEFT, PLAIN, tree.visualItemRect(item).center())
    assert builder.selected == (1, 0, 0)
    user.push("Flat")
    square = next(s for s in flat.squares(user.page.canvas.frame()) if s.block.spot == (0, 1, 1))
    user.click(square.rect.center())
    assert builder.selected == (0, 1, 1)
    assert tree.currentItem().text(0) == "Column 1, row 2"


def test_lifting_a_layer_reaches_the_die_inside(user):
    user.open("shy-cube")
    QTest.keyClick(user.page.editor.views.lift, Qt.Key.Key_Right)
    user.click(floor(user, 1, 1, 2))
    assert spots(user) == [(1, 1, 1)]
    user.push("Fill the empty places")
    assert len(spots(user)) == 27
    user.keys("V")
    assert user.page.editor.builder.screen.display is Display.EXPLODED


def test_n_takes_any_size_and_bad_input_changes_nothing(user):
    user.new("dice")
    settings = user.page.panel.form
    type_into(user, settings.count, "1e18")
    assert user.solve().answer == 11 * 10**18 + 16
    assert user.page.inspector.horizontalScrollBar().maximum() == 0
    before = user.document
    for text in ("0", "2.5", "many"):
        type_into(user, settings.count, text)
        assert "whole number from 1" in user.notice
    user.push("Free heap")
    assert "at most 1,000 dice" in user.notice
    assert user.document == before
    assert (settings.count.text(), settings.shape.index) == (f"{10**18:,}", 0)


def test_hide_answers_hides_every_best_total(user):
    user.open("five-in-a-heap")
    user.wait_for_jobs()

    def telling():
        labels = user.page.findChildren(QLabel)
        return [each for each in labels if each.isVisible() and "74" in each.text()]

    assert len(telling()) >= 3
    user.push("Hide Answers")
    assert telling() == []


def test_pinning_in_a_tower_offers_my_shape_and_the_solver_obeys_the_pin(user):
    user.open(stack("tower", 1))
    user.drag(tray(user), floor(user, 0, 0))
    user.keys("P")
    user.push("Change to My Shape")
    assert user.document.puzzle.pinned == (Die((0, 0, 0), 1, 2),)
    user.page.canvas.setFocus()
    user.keys("R")
    assert "pinned" in user.notice
    assert user.solve().answer == 15


def test_my_shape_with_presets_goals_and_rules(user):
    user.new("dice")
    settings = user.page.panel.form
    user.push("My shape")
    assert (user.document.puzzle.shape, user.desk.mode) == (Shape.GIVEN, Mode.DESIGN)
    for name in ("Box", "Glued", "On a table"):
        user.push(name)
    settings.goal.setFocus()
    user.keys("Down")
    assert user.document.puzzle.goal is Goal.FEWEST
    assert user.solve().answer == 90
    user.push("Design")
    user.push("Column")
    unfold(user, "The dice")
    type_into(user, user.page.panel.kit.numbers.line, "0, 0, 0, 0, 0, 50")
    user.push("Touching faces must match")
    assert user.solve().answer == 50


@pytest.mark.parametrize(("glued", "added"), [(True, (1, 0, 1)), (False, (1, 0, 0))])
def test_a_die_added_to_a_side_overhangs_only_if_glued(user, glued, added):
    user.open(given(box(1, 1, 2), glued=glued))
    user.push("Design")
    user.push("Add")
    user.click(layout(user).projection.point(1, 0.5, 1.5))
    assert user.document.puzzle.spots[-1] == added


def test_shift_and_drag_pans(user):
    user.open("seven-dice")
    before = user.pixel(QPointF())
    user.press(BACKGROUND, modifiers=Qt.KeyboardModifier.ShiftModifier)
    user.move(BACKGROUND + QPointF(30, 0))
    user.release(BACKGROUND)
    assert user.pixel(QPointF()).x() > before.x()
    assert user.page.editor.builder.screen.yaw == 35


@pytest.mark.parametrize(
    ("shape", "count", "pips"), [("free", 9, 110), ("tower", 10**12, 11 * 10**12 + 16)]
)
def test_hints_and_finishing_go_on_from_the_users_own_corner(user, shape, count, pips):
    user.open(stack(shape, count))
    user.drag(tray(user), floor(user, -1, -1))
    user.page.hints.review()
    user.wait(lambda: "cannot be completed" in user.notice)
    user.keys("Shift+Up", "Shift+Right")  # 4 on top, 6 to the south, 5 to the west
    user.page.hints.hint()
    user.wait(lambda: user.notice.startswith("The next die hides"))
    mine = user.document.arrangement[0]
    user.page.hints.finish()
    user.wait(lambda: user.desk.player.animation)
    user.desk.player.seek(user.desk.player.animation.beats)
    assert user.document.arrangement[0] == mine
    assert user.page.panel.totals.now[1].text() == f"{pips:,}"
