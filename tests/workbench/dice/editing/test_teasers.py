"""A user sets dice teasers in the real window."""

import pytest
from msgspec.structs import replace
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from solvers.core.checks import all_hold
from solvers.dice.model import EAST, SOUTH, TOP, Die, Given, Goal, Hand, Shape
from solvers.rules.cards.formulas import Ask, Formula
from solvers.rules.cards.goals import Question
from tests.solvers.dice.brute import box, given, stack
from tests.workbench.dice.gestures import face, floor, layout, spots, tray, unfold
from tests.workbench.user import LEFT, PLAIN, RIGHT
from workbench.dice.painting.camera import Display
from workbench.dice.painting.painter import SceneLayout
from workbench.dice.painting.sight import in_sight
from workbench.painting.frame import Frame, Show


def add_rule(user, *titles):
    menu = user.page.panel.rules.menu
    for title in titles:
        action = next(each for each in menu.actions() if each.text() == title)
        menu = action.menu()
    action.trigger()
    QApplication.processEvents()


def type_formula(user, text, *titles):
    add_rule(user, *titles)
    QApplication.focusWidget().insertPlainText(text)
    user.keys("Return")


def answer(user):
    user.wait_for_jobs()
    return user.desk.outcome


def test_joints_of_five_is_built_from_new(user):
    user.new("dice")
    user.push("My shape")
    user.push("Column")
    user.push("Faces")
    user.click(face(user, "south", 0, 0, 0))
    user.keys("1")
    type_formula(user, "sum(touching) = 5", "Formula", "Type your own")
    add_rule(user, Question.title)
    user.push("Top")
    user.push("Hidden")
    assert user.document.puzzle.shown == (Given((0, 0, 0), "south", 1),)
    assert user.document.puzzle.goal is Goal.NONE
    assert (answer(user).answer, answer(user).count) == (6, 16)


def test_dice_stairs_is_built_from_new_with_a_region(user):
    user.new("dice")
    user.push("My shape")
    for x, z in ((0, 0), (1, 0), (2, 0), (1, 1), (2, 1), (2, 2)):
        user.click(floor(user, x, 0, z))
    user.push("Touching faces must match")
    user.keys("1", "E")
    user.push("Flat")
    user.drag(*(face(user, "top", x, 0, x) for x in range(3)))
    assert user.document.puzzle.regions[0].faces == tuple((x, 0, x, "top") for x in range(3))
    type_formula(user, "steps(A) = 1", "Formula", "Type your own")
    assert answer(user).count == 48


@pytest.mark.parametrize("display", ["Solid", "Exploded", "Flat"])
def test_a_sweep_draws_a_region_in_its_order_and_another_erases(user, display):
    user.open(given(box(3, 1, 1)))
    user.push("Regions")
    user.push(display)
    user.drag(face(user, "south", 2, 0, 0), face(user, "south", 0, 0, 0))
    assert user.document.puzzle.regions[0].sites == tuple((SOUTH, x, 0, 0) for x in (2, 1, 0))
    user.click(face(user, "south", 1, 0, 0), RIGHT)
    assert len(user.document.puzzle.regions[0].faces) == 2
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert not user.document.puzzle.regions


def test_faces_are_given_by_keyboard_and_digits_choose_views_again_afterwards(user):
    builder = user.open(given(box(2, 1, 1), numbers=(1, 2, 3, 4, 5, 12))).editor.builder
    user.page.canvas.setFocus()
    user.keys("G", "Down", "1", "2", "Right", "4", "5")
    assert [each.value for each in user.document.puzzle.shown] == [12, 5]
    user.keys("Del", "Return", "5")
    assert len(user.document.puzzle.shown) == 1 and builder.screen.pitch == 90
    assert len(user.document.puzzle.spots) == 2


def test_the_view_goes_beneath_to_give_a_bottom_face(user):
    user.open(given(box(1, 1, 1)))
    user.page.canvas.setFocus()
    user.keys("6", "G")
    user.click(face(user, "bottom", 0, 0, 0))
    user.keys("6")
    assert user.document.puzzle.shown == (Given((0, 0, 0), "bottom", 6),)


@pytest.mark.parametrize(
    ("text", "display"), [("north > 1", Display.SOLID), ("sum(touching) = 7", Display.EXPLODED)]
)
def test_pointing_at_a_rule_turns_the_view_to_its_faces_and_back(user, text, display):
    user.open(given(box(2, 1, 1), goal=Goal.NONE, rules=(Formula(text),)))
    user.desk.preferences.animate = False
    cells = user.page.panel.rules.cards[0].check.cells
    assert not in_sight(layout(user).frame, cells)
    user.desk.light(cells)
    user.wait(lambda: in_sight(layout(user).frame, cells))
    assert layout(user).frame.screen.display is display
    user.desk.light()
    user.wait(lambda: layout(user).frame.screen == user.page.editor.builder.screen)


def test_a_click_on_a_face_names_it_in_a_formula(user):
    user.open(given(box(2, 1, 1), goal=Goal.NONE))
    add_rule(user, Question.title)
    (about,) = (c for c in user.page.findChildren(QComboBox) if c.accessibleName() == "About")
    about.activated.emit(about.findText("a formula"))
    assert user.document.puzzle.rules == (Ask(text="sum(hidden)"),)
    QApplication.focusWidget().selectAll()
    user.click(face(user, "south", 1, 0, 0))
    assert user.document.puzzle.rules[0].text == "south[2]"


def test_a_rule_for_a_tower_offers_my_shape(user):
    user.open(stack("tower", 2))
    user.solve()
    add_rule(user, Question.title)
    assert user.document.puzzle.shape is Shape.TOWER
    user.push("Change to My Shape")
    assert len(user.document.puzzle.spots) == 2 and len(user.document.puzzle.rules) == 1


def test_own_dice_are_edited_on_their_nets_and_dragged_to_places(user):
    kit = user.open(given(box(2, 1, 1), goal=Goal.NONE)).panel.kit
    user.push("Design")
    unfold(user, "The dice")
    kit.kind.setFocus()
    user.keys("Down", "Down", "Down")
    user.push("Next Die")
    QTest.mouseClick(kit.net, LEFT, PLAIN, kit.net.centre(EAST).toPoint())
    kit.net.setFocus()
    user.keys("1")
    assert [die.faces.east for die in user.document.puzzle.dice] == [3, 1]
    assert answer(user).count == 2 * 24 * 24
    kit.place.setFocus()
    user.keys("Down")
    assert answer(user).count == 24 * 24
    user.push("Arrange")
    second = layout(user).spares.centre(1)
    user.drag(second, floor(user, 1, 0, 1))
    assert "Die 2 belongs at column 1" in user.notice
    user.page.editor.glide.end()
    user.drag(second, floor(user, 0, 0, 1))
    user.click(floor(user, 1, 0, 1))
    assert [die.which for die in user.document.arrangement] == [1, 0] and all_hold(user.desk.checks)


def test_dice_of_a_hand_that_is_not_known_can_be_mirrored(user):
    corner = tuple(Given((0, 0, 0), *each) for each in (("top", 1), ("south", 2), ("east", 4)))
    user.open(given(box(1, 1, 1), goal=Goal.NONE, hand=Hand.EITHER, shown=corner))
    user.drag(tray(user), floor(user, 0, 0, 1))
    assert spots(user) and not all_hold(user.desk.checks)
    user.push("Switch hand")
    assert all_hold(user.desk.checks)


def test_a_rule_about_colours_shows_no_numbers(user):
    user.open("four-colours")
    user.solve()
    assert user.desk.checks[-1].detail == ""
    user.click(floor(user, 0, 0, 4))
    user.keys("R")
    assert user.desk.checks[-1].detail == "These colours break it"
    assert user.desk.checks[-1].culprits


def test_a_hint_turns_a_wrong_die(user):
    user.open("four-colours")
    user.solve()
    user.click(floor(user, 0, 0, 4))
    user.keys("R", "F8")
    user.wait(lambda: "click Spin back" in user.notice)
    user.push("Do It")
    user.desk.player.seek(user.desk.player.animation.beats)
    assert all_hold(user.desk.checks)


def test_a_hidden_face_worksheet_gets_a_true_key(user):
    setter = user.open(given(box(1, 1, 2), goal=Goal.NONE)).panel.setter
    add_rule(user, Question.title)
    assert answer(user).facts["agreed"] is False
    user.keys("Ctrl+Shift+O")
    user.wait(lambda: setter.suggestions.cards)
    card = setter.suggestions.cards[0]
    assert card.suggestion.title == "Show 1 face in this view"
    card.button.click()
    (top,) = user.document.puzzle.shown
    assert answer(user).answer == 14 - top.value
    extra = Given((0, 0, 0), "south", 3)
    puzzle = replace(user.document.puzzle, shown=(top, extra))
    user.desk.commit("Give Face", replace(user.document, puzzle=puzzle))
    user.wait_for_jobs()
    user.keys("Ctrl+Shift+K")
    user.wait(lambda: setter.suggestions.cards)
    assert [each.suggestion.cells for each in setter.suggestions.cards] == [(extra.site,)]


def test_a_region_that_lost_a_die_says_so_and_is_mended(user):
    user.open(given(box(2, 1, 1)))
    user.push("Regions")
    user.drag(face(user, "south", 0, 0, 0), face(user, "south", 1, 0, 0))
    user.push("Remove")
    user.click(floor(user, 1, 0, 1))
    assert "Region A has a face at column 2" in user.page.result.message.text()
    user.push("Regions")
    user.push("Drop 1 missing face")
    assert user.desk.answers.fault is None


@pytest.mark.parametrize("display", ["Solid", "Flat"])
def test_values_stand_beside_their_faces_and_cover_none(user, display):
    user.open("square-walls")
    user.solve()
    user.push(display)
    shown, sight = layout(user), in_sight(layout(user).frame)
    assert len(shown.chips) == 10
    assert not any(chip.rect.contains(at) for chip in shown.chips for at in sight.values())
    assert all(shown.bounds().contains(chip.rect) for chip in shown.chips)
    for chip in (each for each in shown.chips if each.reading.group.cells[0][0] in (TOP, SOUTH)):
        away = min(
            (chip.rect.center() - sight[site]).manhattanLength()
            for site in chip.reading.group.cells
        )
        assert away < 130


def test_a_picture_lists_the_given_faces_that_it_cannot_show(qapp):
    shown = (Given((0, 0, 0), "west", 3), Given((0, 0, 0), "top", 1))
    picture = SceneLayout(
        Frame(given(box(1, 1, 1), goal=Goal.NONE, shown=shown), Show(values=False))
    )
    assert [(chip.name, chip.words) for chip in picture.chips] == [
        ("west face at column 1, row 1, layer 1:", "3")
    ]
    assert picture.bounds().contains(picture.chips[0].rect) and picture.frame.show.labels


def test_cubes_are_painted_by_letter_or_swatch_and_hints_name_the_colours(user):
    kit = user.open("four-colours").panel.kit
    assert "with red on top and green to" in user.desk.family.describe(
        user.document.puzzle, Die((0, 0, 0), 1, 2)
    )
    user.push("Design")
    unfold(user, "The dice")
    kit.net.setFocus()
    QTest.keyClicks(kit.net, "b")
    kit.swatches[3].click()
    faces = user.document.puzzle.dice[0].faces
    assert (faces.top, faces.east) == (3, 4)


def test_a_switch_ignores_order_and_unread_faces(user):
    user.open(given(box(1, 1, 2), goal=Goal.NONE, rules=(Formula("sum(east) = 5"),)))
    for count in 2, 4 * 4 * 4:
        user.push("Ignore order and unread faces")
        user.wait_for_jobs()
        assert user.desk.outcome.count == count
