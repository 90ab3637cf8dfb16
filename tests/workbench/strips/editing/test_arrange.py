from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt

from solvers.core.checks import all_hold
from solvers.strips.model import Placement
from tests.solvers.strips.samples import FIVE, FORTY_SEVEN, document
from workbench.strips.painting.scene import StripsScene


def in_tray(user, strip):
    return StripsScene(user.desk.frame()).slot_rect(strip).center()


def remark(user):
    return user.page.canvas.frame().screen.remark


def test_drag_turn_through_four_ways_and_put_back(user):
    user.open("forty-seven")
    seen = set()
    for turns in range(4):
        user.press(in_tray(user, 0))
        user.move((2, 3))
        user.keys(*"R" * turns)
        user.release((2, 3))
        (placement,) = user.document.arrangement
        seen.add((placement.upright, placement.reversed))
        user.drag((2, 3), QPointF(200, 200), in_tray(user, 3))
        assert user.document.arrangement == ()
    assert len(seen) == 4


def test_dropping_an_upright_strip_on_a_flat_one_swaps_them(user):
    upright, flat = Placement(0, 0, 0, True), Placement(2, 3, 1)
    user.open(replace(document(FORTY_SEVEN), arrangement=(upright, flat)))
    user.drag((2, 0), (1, 2), (3, 4))
    assert set(user.document.arrangement) == {replace(upright, strip=2), replace(flat, strip=0)}


def test_an_illegal_drop_says_why_and_changes_nothing(user):
    pinned = replace(document(FORTY_SEVEN).puzzle, pins=(Placement(2, 3, 1),))
    user.open(replace(document(FORTY_SEVEN), puzzle=pinned))
    before = user.document
    user.drag(in_tray(user, 0), (1, 2), (3, 3))
    assert "pinned strip is in the way" in user.notice
    assert user.document == before


def test_a_whole_puzzle_by_keyboard_is_told_whether_it_is_the_best(user):
    user.open(document(FIVE))
    user.wait_for_jobs()
    user.page.canvas.setFocus()
    user.keys("Down", "N", "Return")  # A, upright in the first column
    user.keys("Right", "N", "N", "Return")  # C
    user.keys("Right", "N", "Return")  # B, the wrong way up
    assert remark(user) == "The board is full, but shows no number."
    assert user.desk.checks[1].culprits
    user.keys("R")
    assert remark(user) == "This shows 5, the largest possible."
    user.keys("R", "Left", "Left", "R")
    assert remark(user) == "This shows 2, which is not the largest."
    user.keys("Ctrl+Shift+H")
    assert remark(user) == "This shows 2."


def test_the_solver_obeys_a_pin(user):
    user.open(replace(document(FIVE), arrangement=(Placement(0, 0, 0, True, True),)))
    user.page.canvas.setFocus()
    user.move((1, 0))
    user.keys("P")
    assert user.solve().answer == 2
    assert all_hold(user.desk.checks)
    user.page.editor.actions.unpin_all.trigger()
    assert user.solve().answer == 5


def test_the_guide_and_seams_change_the_picture_but_start_no_search(user, qtbot):
    user.open("forty-seven")
    user.wait_for_jobs()
    panel, canvas = user.page.panel, user.page.canvas
    plain = canvas.grab().toImage()
    with qtbot.assertNotEmitted(user.desk.puzzle_changed):
        qtbot.keyClicks(panel.guide, "4x7")
        assert user.document.marks.guide == "47"
        assert canvas.grab().toImage() != plain
        user.solve()
        seamed = canvas.grab().toImage()
        user.push(panel.seams)
        assert user.document.marks.hide_seams
        assert canvas.grab().toImage() != seamed
        canvas.setFocus()
        qtbot.keyClick(canvas, Qt.Key.Key_S, Qt.KeyboardModifier.ShiftModifier)
        assert not panel.seams.isChecked()
