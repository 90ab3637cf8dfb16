"""Turning dice where they lie, and numbering their places."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt

from solvers.core.checks import all_hold
from solvers.dice.editing import moves
from solvers.dice.model import EAST, FACE_NAMES, SOUTH, TOP, TURNS, Die, Shape
from solvers.dice.tipping import rolled, spun, tipped
from solvers.rules.cards.formulas import Ask
from tests.solvers.dice.brute import box, given, stack
from tests.workbench.dice.gestures import face, floor, spots, tray
from workbench import examples


def look(user, *spot):
    return user.document.puzzle.look(moves.die_at(user.document, spot))


def type_on(user, number, side, *spot):
    user.move(face(user, side, *spot))
    user.keys(str(number))


def one_die(user):
    user.open("seven-dice")
    user.drag(tray(user), floor(user, 0, 0))


@pytest.mark.parametrize("turn", TURNS)
def test_a_roll_is_a_tip_or_a_spin(turn):
    assert rolled(turn, TOP, EAST) == tipped(turn, EAST)
    assert rolled(turn, EAST, SOUTH) == spun(turn)


def test_a_typed_number_comes_to_the_face_and_the_one_before_stays(user):
    one_die(user)
    yaw = user.page.editor.builder.screen.yaw
    type_on(user, 6, "top", 0, 0, 0)
    for number in (2, 3, 4, 5):
        type_on(user, number, "east", 0, 0, 0)
        assert (look(user, 0, 0, 0)[TOP], look(user, 0, 0, 0)[EAST]) == (6, number)
    user.keys("1")
    assert look(user, 0, 0, 0)[EAST] == 1
    user.keys("9")
    assert "and no 9" in user.notice and user.page.editor.builder.screen.yaw == yaw
    user.move(QPointF(10, 10))
    user.keys("1")
    assert user.page.editor.builder.screen.yaw != yaw


@pytest.mark.parametrize(("start", "end"), [("top", "south"), ("south", "east"), ("east", "top")])
def test_a_drag_across_a_die_rolls_that_face_along_in_one_undo_step(user, start, end):
    one_die(user)
    before, number = user.document, look(user, 0, 0, 0)[FACE_NAMES.index(start)]
    user.drag(face(user, start, 0, 0, 0), face(user, end, 0, 0, 0))
    assert spots(user) == [(0, 0, 0)] and look(user, 0, 0, 0)[FACE_NAMES.index(end)] == number
    user.keys("Ctrl+Z")
    assert user.document == before


def test_seven_dice_are_stacked_for_the_best_in_twenty_gestures(user):
    """Each die is dragged from the tray, and the numbers that are not there yet are typed."""
    user.open("seven-dice")
    # Seen from the south-east, these two faces settle the four that are out of sight.
    wanted = {
        (0, 1, 0): {"south": 1, "east": 2},
        (0, 0, 0): {"south": 6, "east": 2},
        (1, 1, 0): {"east": 6, "south": 2},
        (1, 0, 0): {"top": 6, "south": 4},
        (0, 1, 1): {"top": 6, "south": 3},
        (0, 0, 1): {"top": 6, "south": 5},
        (1, 1, 1): {"top": 6, "east": 5},
    }
    gestures = 0
    for spot, numbers in wanted.items():
        user.drag(tray(user), floor(user, *spot))
        gestures += 1
        for side, number in numbers.items():
            if look(user, *spot)[FACE_NAMES.index(side)] != number:
                type_on(user, number, side, *spot)
                gestures += 1
    user.wait(lambda: user.notice.startswith(("Solved", "Not the best")))
    assert all_hold(user.desk.checks) and user.notice.startswith("Solved") and gestures <= 20


def test_a_die_added_in_front_is_in_row_1_and_formulas_follow(user):
    user.open(given(box(2, 1, 1), rules=(Ask(text="die(2, 1, 1)[1]"),)))
    user.keys("Ctrl+1", "B")
    user.click(floor(user, 0, -1))
    assert user.document.puzzle.spots == ((0, 1, 0), (1, 1, 0), (0, 0, 0))
    assert user.page.editor.builder.selected == (0, 0, 0)
    assert user.document.puzzle.rules[0].text == "die(2, 2, 1)[1]"


def test_a_tower_that_is_begun_in_front_is_numbered_from_1(user):
    one_die(user)
    user.drag(tray(user), floor(user, 0, -1))
    assert sorted(spots(user)) == [(0, 0, 0), (0, 1, 0)]


def test_a_stroke_on_a_free_face_starts_a_region_and_ctrl_adds_to_it(user):
    user.open(given(box(3, 1, 1))).canvas.setFocus()
    user.keys("E")
    user.click(face(user, "top", 0, 0, 0))
    user.click(face(user, "top", 1, 0, 0))
    user.drag(face(user, "top", 0, 0, 0), face(user, "south", 0, 0, 0))
    user.click(face(user, "east", 2, 0, 0), modifiers=Qt.KeyboardModifier.ControlModifier)
    assert [len(each.faces) for each in user.document.puzzle.regions] == [3, 1]


def test_a_typed_number_stays_while_other_dice_are_typed_on(user):
    one_die(user)
    user.drag(tray(user), floor(user, 1, 1))
    first, second = spots(user)
    type_on(user, 6, "top", *second)
    for number in (2, 3, 4, 5):
        type_on(user, 1, "top", *first)
        type_on(user, number, "east", *second)
        assert (look(user, *second)[TOP], look(user, *second)[EAST]) == (6, number)


def test_the_stack_stays_still_when_the_last_die_is_laid_by_hand(user):
    user.open(stack(Shape.TOWER, 2))
    user.drag(tray(user), floor(user, 0, 0))
    before = user.page.canvas.camera
    user.drag(tray(user), floor(user, 1, 1))
    assert len(spots(user)) == 2 and user.page.canvas.camera == before
    user.solve()
    assert user.page.canvas.camera != before


def test_typing_reaches_a_top_face_under_a_place_that_may_stay_empty(user):
    column = examples.example("dice-in-a-corner")
    user.open(replace(column, arrangement=(Die((0, 0, 0), 1, 2),)))
    user.move(floor(user, 0, 0, 1))
    user.keys("6")
    assert len(user.document.arrangement) == 1 and look(user, 0, 0, 0)[TOP] == 6
