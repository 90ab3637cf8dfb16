"""A teacher asks about a face, generates a class set, and numbers a die, in the real window."""

from msgspec.structs import replace
from PySide6.QtTest import QTest

import solvers
from solvers import solving
from solvers.core.checks import all_hold
from solvers.dice.cards import FacesDiffer, OppositeQuestion, Views
from solvers.dice.editing.asking import marked
from solvers.dice.model import BOTTOM, FACE_NAMES, Given, Goal, Shape, Written
from tests.solvers.dice.brute import box, given, stack
from tests.workbench.dice.editing.test_teasers import add_rule, answer
from tests.workbench.dice.gestures import face, floor, layout, tray, type_into, unfold
from tests.workbench.export.looking import needs, pdf_pages
from tests.workbench.user import LEFT, PLAIN, RIGHT
from workbench import examples


def type_on(user, at, *keys):
    user.page.canvas.setFocus()
    user.move(at)
    user.keys(*keys)


def on_net(user, side, x):
    return layout(user).unfolded.middles()[side, x, 0, 0]


@needs("pdftotext")
def test_a_hidden_face_sheet_with_its_key_takes_fifteen_gestures(user, tmp_path):
    def export(dialog):
        user.push("PDF", dialog)  # 12
        user.push("Key with the steps worked out", dialog)  # 13
        user.push("Export PDF…", dialog)  # 14, and 15 takes the name that is offered
        user.wait(lambda: not dialog.isVisible())

    setter = user.new("dice").panel.setter  # 1 and 2
    user.push("My shape")  # 3
    user.drag(floor(user, -1, 0), floor(user, 3, 0))  # 4
    user.push("Glued")  # 5
    user.push("Touching faces must match")  # 6
    type_on(user, face(user, "south", 0, 0, 0), "?")  # 7 and 8
    user.wait_for_jobs()
    user.keys("Ctrl+Shift+O")  # 9
    user.wait(lambda: setter.suggestions.cards)
    through_all = (c for c in setter.suggestions.cards if "through 5 dice" in c.suggestion.title)
    next(through_all).button.click()  # 10
    assert answer(user).facts["agreed"] and user.document.puzzle.size == 5
    user.wait(lambda: setter.grade.text().startswith("Graded"))
    user.will_choose(tmp_path / "sheet.pdf")
    user.in_dialog(user.window.commands.export.trigger, export)  # 11
    sheet, *_, key = (" ".join(page.split()) for page in pdf_pages(tmp_path / "sheet.pdf"))
    assert "question mark?" in sheet and "Touching faces match" in sheet and "so its" not in sheet
    assert f"die A is the face in question, so the answer is {answer(user).answer}." in key


def test_question_marks_come_and_go(user):
    user.open(given(box(2, 1, 1), shown=(Given((0, 0, 0), "top", 3),)))
    user.push("Faces")
    user.click(face(user, "south", 1, 0, 0))
    user.keys("?")
    type_on(user, face(user, "top", 0, 0, 0), "?")
    puzzle = user.document.puzzle
    assert len(marked(puzzle)) == 2 and not puzzle.shown and "add up" in puzzle.rules[0].wording
    user.keys("?")
    user.click(face(user, "south", 1, 0, 0))
    user.keys("5")
    puzzle = user.document.puzzle
    assert (puzzle.regions, puzzle.rules, puzzle.shown) == ((), (), (Given((1, 0, 0), "south", 5),))


def test_a_mark_on_a_covered_face_is_pointed_out(user):
    user.open(given(box(2, 1, 1)))
    user.push("Exploded")
    type_on(user, face(user, "east", 0, 0, 0), "?")
    assert "covered" in user.notice
    user.push("Solid")
    assert any(chip.name.startswith("out of sight, east face") for chip in layout(user).chips)


def test_a_tower_offers_to_become_a_shape_and_a_player_cannot_ask(user):
    user.open(stack(Shape.TOWER, 2))
    user.drag(tray(user), floor(user, 0, 0))
    type_on(user, face(user, "top", 0, 0, 0), "?")
    user.push("Change to My Shape")
    assert marked(user.document.puzzle) == ((0, 0, 0, 0),)
    user.open(replace(given(box(1, 1, 1)), hide_answers=True))
    type_on(user, face(user, "top", 0, 0, 0), "?")
    assert "Design" in user.notice and not marked(user.document.puzzle)


def test_generating_several_on_the_users_shape_opens_a_collection(user):
    def order(dialog):
        dialog.shape.setCurrentIndex(1)
        dialog.count.setValue(3)
        assert dialog.dice.value() == 4 and not dialog.dice.isEnabled()
        user.push("Generate", dialog)

    user.open(given(box(1, 1, 4), goal=Goal.NONE))
    user.in_dialog(lambda: user.keys("Ctrl+G"), order)
    user.wait(lambda: user.window.tabs.case_list)
    made = user.window.tabs.case_list.desk.contents.collection.documents
    assert [set(each.puzzle.spots) for each in made] == [set(box(1, 1, 4))] * 3
    assert {solving.explain(each).grade for each in made} == {"medium"}


def test_three_views_are_built_from_new(user):
    user.new("dice")
    user.push("My shape")
    spots = [(0, 0, 0), (2, 0, 0), (4, 0, 0)]
    for title in (Views.title, FacesDiffer.title, OppositeQuestion.title):
        add_rule(user, title)
    assert user.document.puzzle.values == (1, 2, 3, 4, 5, 6)
    user.push("Faces")
    for spot, numbers in zip(spots, ("413", "421", "163"), strict=True):
        for side, number in zip((0, 2, 4), numbers, strict=True):
            user.click(face(user, FACE_NAMES[side], *spot))
            user.keys(number)
    assert (answer(user).answer, answer(user).count) == (5, 1)
    user.push("Add")
    user.click(floor(user, 6, 0))
    assert answer(user).count == 24


def test_the_possible_numbers_are_a_setting_of_the_dice(user):
    kit = user.open(given(box(1, 1, 1))).panel.kit
    user.push("Design")
    unfold(user, "The dice")
    kit.kind.setFocus()
    user.keys("End")
    type_into(user, kit.values.line, "10 to 12")
    assert answer(user).count == 3**6
    user.push("Arrange")
    type_on(user, face(user, "top", 0, 0, 0), "1", "2")
    assert user.document.arrangement == (Written((0, 0, 0), "top", 12),)
    user.keys("7")
    assert "from 10 to 12" in user.notice


def test_a_player_fills_in_the_faces_and_the_nets(user):
    document = replace(examples.example("three-views"), hide_answers=True)
    *most, last = solvers.solve(document).solutions[0]
    user.open(document)
    type_on(user, face(user, "top", 0, 0, 0), "R")
    assert "given" in user.notice
    for written in most:
        type_on(user, on_net(user, written.site[0], written.at[0]), "RWGNCV"[written.value - 1])
    at = on_net(user, last.site[0], last.at[0])
    for _ in range(last.value):
        user.click(at)
    assert all_hold(user.desk.checks) and user.notice.startswith("Solved")
    user.click(at, RIGHT)
    type_on(user, on_net(user, BOTTOM, 0), "Del")
    assert len(user.document.arrangement) == len(most) - 1
    blanks = user.page.panel.die.blanks  # It has the die that was last clicked.
    QTest.mouseClick(blanks, LEFT, PLAIN, blanks.centre(last.site[0]).toPoint())
    blanks.setFocus()
    user.keys(str(last.value))
    assert last in user.document.arrangement
