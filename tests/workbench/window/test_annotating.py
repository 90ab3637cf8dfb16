import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QApplication

import solvers
from solvers.core.annotations import MAX_ANNOTATIONS, Annotation, Point
from tests.workbench.export.looking import pick
from tests.workbench.user import RIGHT
from workbench import examples
from workbench.dice.painting.sight import in_sight
from workbench.painting.draw import CELL


def at(x, y):
    return QPointF(x, y) * CELL


def annotating(user, what, tool):
    page = user.open(what)
    user.push("Annotate", page)
    user.push(tool, page.annotation_bar)
    return page


def write(user, text):
    user.qtbot.keyClicks(user.page.prompt, text)
    user.keys("Return")


def test_a_multiplication_gets_its_sign_and_its_line(user):
    page = annotating(user, "rising-primes", "×")
    user.wait_for_jobs()
    outcome = user.desk.outcome
    user.click(at(-0.45, 1.55))
    user.push("Line", page)
    user.drag(at(0.05, 2.1), at(3, 2), at(4.9, 1.95))
    assert user.document.annotations == (
        Annotation("text", (Point(-0.5, 1.5),), "×"),
        Annotation("line", (Point(0, 2), Point(0, 2, right=True))),
    )
    assert user.desk.outcome is outcome and user.desk.work.jobs.idle
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert user.document == examples.example("rising-primes")


def test_four_cells_are_marked_with_a_query_that_belongs_to_the_puzzle(user):
    annotating(user, "first-grid", "?")
    for cell in ((0, 0), (1, 2), (2, 2), (3, 4), (4, 1), (2, 2)):
        user.click(cell)
    marked = [(*each.at, each.text, each.belongs) for each in user.document.annotations]
    places = (Point(0.5, 0.5), Point(2.5, 1.5), Point(4.5, 3.5), Point(1.5, 4.5))
    assert marked == [(place, "?", "puzzle") for place in places]
    assert not user.document.arrangement


@pytest.mark.parametrize("name", ["first-grid", "forty-seven"])
def test_a_text_is_written_moved_assigned_changed_and_removed(user, name):
    page = annotating(user, name, "Text")
    user.click(at(1.5, -0.5))
    write(user, "<i>top</i>")
    user.push("Select", page.annotation_bar)
    user.drag(at(1.5, -0.5), at(2, -0.5), at(2.55, -0.45))
    pick(page.annotation_bar.belongs, "In solution")
    assert user.document.annotations == (
        Annotation("text", (Point(2.5, -0.5),), "<i>top</i>", "solution"),
    )
    user.push("Text", page.annotation_bar)
    user.click(at(2.5, -0.5))
    write(user, "new")
    assert [(each.text, each.belongs) for each in user.document.annotations] == [
        ("new", "solution")
    ]
    user.click(at(2.5, -0.5), RIGHT)
    assert not user.document.annotations


def test_a_ring_takes_the_cells_that_are_dragged_over_and_esc_drops_it(user):
    annotating(user, "first-grid", "Ring")
    user.press((0, 0))
    user.move((1, 1))
    user.keys("Esc")
    user.release((1, 1))
    assert not user.document.annotations
    user.drag((2, 3), (1, 1), (1, 2))
    (ring,) = user.document.annotations
    assert set(ring.at) == {Point(x + 0.5, y + 0.5) for x in (2, 3) for y in (1, 2)}
    user.keys("Del")
    assert not user.document.annotations


def test_the_keyboard_does_it_all_and_no_letter_reaches_the_familys_tools(user):
    page = user.open("first-grid")
    user.keys("Ctrl+1", "Ctrl+T")
    page.annotator.leave()
    user.keys("Right", "Right", "Right", "W")
    write(user, "all")
    user.push("Arrow", page.annotation_bar)
    user.keys("Return", "Down", "Down", "Return")
    text, arrow = user.document.annotations
    assert (text.text, text.at) == ("wall", (Point(1.5, 0.5),))
    assert arrow == Annotation("arrow", (Point(1.5, 0.5), Point(1.5, 1.5)))
    user.keys("Esc", "Esc")
    assert page.canvas.editor is page.editor and not page.annotation_bar.isVisible()
    assert not page.header.annotate.isChecked()


def test_annotations_stay_on_their_faces_while_the_dice_are_orbited(user):
    page = annotating(user, "sevens-inside", "Ring")
    faces = in_sight(page.canvas.frame())
    user.drag(faces[2, 0, 0, 2], faces[2, 1, 0, 2])
    (ring,) = user.document.annotations
    assert ring.at == ((0, 0, 2, "south"), (1, 0, 2, "south"))
    user.push("Select", page.annotation_bar)
    user.drag(QPointF(30, 60), QPointF(60, 60), QPointF(250, 60))
    assert page.editor.builder.screen.yaw != 35 and user.document.annotations == (ring,)
    page.editor.builder.look_from(180, 28)
    assert page.view.surface(page.canvas.frame()).area(ring.at).isEmpty()


def test_what_is_added_to_a_tower_belongs_to_its_solution(user):
    page = user.open("seven-dice")
    user.solve()
    user.keys("Ctrl+T")
    user.push("?", page)
    user.click(next(iter(in_sight(page.canvas.frame()).values())))
    assert [each.belongs for each in user.document.annotations] == ["solution"]


def test_the_board_stays_still_while_what_is_added_is_in_sight(user):
    page = annotating(user, "first-grid", "Arrow")
    before = page.canvas.camera
    user.drag(at(8.5, 2.5), at(7, 2.5), at(6, 2.5))
    assert user.document.annotations and page.canvas.camera == before
    user.push("Text", page)
    user.click(at(8.5, 2.5))
    write(user, "far too many words to fit " * 4)
    assert page.canvas.camera.scale < before.scale


def test_the_limits_are_stated_and_nothing_typed_is_lost(user):
    page = annotating(user, "first-grid", "Text")
    user.click((0, 0))
    write(user, "x" * 201)
    assert "at most 200 characters" in user.notice and len(page.prompt.text()) == 201
    user.keys("Esc")
    many = (Annotation("tint", (Point(0.5, 0.5),)),) * MAX_ANNOTATIONS
    annotating(user, replace(user.document, annotations=many), "+")
    user.click((2, 2))
    assert "at most 500 annotations" in user.notice and user.document.annotations == many


def test_the_tally_is_copied_as_a_table(user):
    page = user.open(solvers.read("N = 3")[0])
    user.solve()
    user.push("Tally of the pips", page)
    user.push("Copy as Table", page)
    head, *dice, total = (
        row.split("\t") for row in QGuiApplication.clipboard().text().splitlines()
    )
    assert head[4:7] == ["Sum", "Faces showing", "Visible pips"]
    assert sorted(row[4] for row in dice) == ["3 + 4 + 5 + 6 = 18"] * 2 + ["4 + 5 + 6 = 15"]
    assert total == ["Total", "", "", "3", "", "11", "51", "12"]


def test_a_letter_typed_with_alt_gr_starts_a_text(user):
    page = annotating(user, "first-grid", "Text")
    page.canvas.setFocus()
    alt_gr = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    QApplication.sendEvent(page.canvas, QKeyEvent(QKeyEvent.Type.KeyPress, 0xB2, alt_gr, "²"))
    user.keys("Return")
    assert [each.text for each in user.document.annotations] == ["²"]
