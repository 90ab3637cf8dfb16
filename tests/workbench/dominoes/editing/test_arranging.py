from msgspec.structs import replace
from PySide6.QtCore import QPointF

from solvers.dominoes.model import full_board
from solvers.dominoes.pieces import ListedSet, Placement
from tests.workbench.dominoes.gestures import GRID, RIGHT, in_tray, quietly, side, small

TOP = ((0, 0), (0, 1))
UPRIGHT = ((1, 3), (2, 3))


def test_a_domino_is_dragged_to_the_board_turned_and_dragged_back(user):
    quietly(user, small())
    home = in_tray(user, (2, 1))
    user.press(home)
    user.move(side(*UPRIGHT))
    user.keys("R")
    user.release(side(*UPRIGHT))
    assert user.document.arrangement == (Placement((2, 1), UPRIGHT),)
    user.drag((1, 3), home)
    assert user.document.arrangement == ()


def test_dropping_on_a_domino_that_lies_the_other_way_swaps_them(user):
    laid = (Placement((2, 1), TOP), Placement((1, 0), UPRIGHT))
    quietly(user, replace(small(), arrangement=laid))
    user.drag((0, 0), (1, 3))
    assert set(user.document.arrangement) == {Placement((2, 1), UPRIGHT), Placement((1, 0), TOP)}
    user.keys("Ctrl+Z")
    assert user.document.arrangement == laid


def test_illegal_drops_say_why(user):
    quietly(user, small(walls=(TOP,), pins=(Placement((1, 0), UPRIGHT),)))
    user.drag(in_tray(user, (2, 1)), side(*TOP) + QPointF(6, 0))
    assert "wall" in user.notice
    user.drag(in_tray(user, (2, 1)), (1, 3))
    assert "1-0 is pinned" in user.notice
    assert user.document.arrangement == ()


def test_a_domino_turns_end_for_end_to_suit_a_given(user):
    quietly(user, small(givens=((1, None, None, None), (None,) * 4, (None,) * 4)))
    user.drag(in_tray(user, (2, 1)), side(*TOP))
    assert user.document.arrangement == (Placement((1, 2), TOP),)


def test_the_tray_keeps_a_place_for_each_repeat(user):
    quietly(user, small(set=ListedSet(((1, 2), (2, 1), (0, 0)))))
    user.drag(in_tray(user, (2, 1)), side(*TOP))
    assert [piece.key for piece in user.page.editor.arranger.tray_pieces()] == [(2, 1), (0, 0)]


def test_two_digits_take_a_domino_and_the_keyboard_lays_and_pins_it(user):
    quietly(user, small()).canvas.setFocus()
    user.keys("Right", "1", "2", "Down", "Return", "P")
    assert user.document.puzzle.pins == (Placement((1, 2), ((1, 0), (1, 1))),)
    user.keys("2", "1")
    assert user.notice == "2-1 is not in the tray."


def test_on_a_number_grid_a_drag_lays_replaces_and_lifts(user):
    quietly(user, small(givens=GRID))
    user.drag((0, 0), (0, 1))
    assert user.document.arrangement == (Placement((1, 1), TOP),)
    user.drag((0, 1), (1, 1))
    assert user.document.arrangement == (Placement((1, 0), ((0, 1), (1, 1))),)
    user.drag((1, 1), (0, 1))
    assert user.document.arrangement == ()


def test_on_a_number_grid_a_long_drag_carries_the_domino_to_the_tray(user):
    quietly(user, small(givens=GRID))
    home = in_tray(user, (1, 1))
    user.drag((0, 0), (0, 1))
    user.drag((0, 0), (0, 1), home)
    assert user.document.arrangement == ()


def test_a_drag_pans_a_zoomed_board_whose_numbers_are_too_small_to_read(user):
    page = quietly(user, small(board=full_board(90, 90), givens=((1,) * 90,) * 90))
    page.canvas.zoom(1.5)
    before = page.canvas.camera
    user.drag((40, 40), (40, 60))
    assert page.canvas.camera != before
    assert user.document.arrangement == ()


def test_escape_drops_a_drag_between_numbers(user):
    quietly(user, small(givens=GRID))
    user.press((0, 0))
    user.move((0, 1))
    user.keys("Esc")
    user.release((0, 1))
    assert user.document.arrangement == ()


def test_not_here_marks_narrow_the_places_of_a_domino(user):
    page = quietly(user, small(givens=GRID))
    user.move(in_tray(user, (2, 2)))
    assert page.editor.tip().startswith("2-2 can still go in 2 places")
    user.click(side((0, 2), (0, 3)), RIGHT)
    assert user.document.marks.not_here == (((0, 2), (0, 3)),)
    user.move((0, 0))
    user.move(in_tray(user, (2, 2)))
    assert page.editor.tip().startswith("2-2 can still go in 1 place.")


def test_a_number_grid_is_played_from_the_keyboard(user):
    quietly(user, small(givens=GRID)).canvas.setFocus()
    user.keys("Ctrl+Down")  # which leaves the corner one side
    assert user.document.marks.not_here == (((0, 0), (1, 0)),)
    assert user.document.arrangement == (Placement((1, 1), TOP),)
    user.keys("Shift+Up")
    assert "off the board" in user.notice
    user.keys("Shift+Right")
    assert user.document.arrangement == ()


def test_a_drag_that_misses_a_piece_does_not_pan(user):
    canvas = quietly(user, small()).canvas
    heading = user.page.editor.scene.tray_rect.topLeft() + QPointF(20, 12)
    for start in (heading, (1, 1)):
        before = canvas.camera
        user.drag(start, (2, 3))
        assert canvas.camera == before
    canvas.zoom(3, canvas.to_pixel(heading))
    before = canvas.camera
    user.drag(heading, heading + QPointF(20, 20))
    assert canvas.camera == before
