"""Nothing moves under the pointer, and nothing is said or shown that is not needed."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QMenu,
    QSlider,
)

import solvers
from solvers.core.checks import all_hold
from solvers.families import KINDS
from solvers.rules.cards.formulas import Formula
from tests.workbench.clipping import clipped, settle
from tests.workbench.dominoes.gestures import POPUPS, fill, small
from workbench import examples
from workbench.desk.mode import Mode
from workbench.dominoes.painting.scene import DominoScene
from workbench.painting import draw
from workbench.starters import starters
from workbench.widgets.basics import Segments

pytestmark = POPUPS

CONTROLS = (QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit, QSlider)
# Between them: unique, many, impossible, several answers, the best, and a graded puzzle.
VARIED = [
    "forty-seven",
    "no-number",
    "stepping-stones",
    "almost-unique",
    "five-dominoes",
    "domino-frame",
    "seven-dice",
    "joints-of-five",
    "magic-strips",
]


def places(user):
    settle()
    found = (each for kind in CONTROLS for each in user.window.findChildren(kind))
    shown = (each for each in found if each.isVisible())
    return {each: (each.mapTo(user.window, QPoint()), each.size()) for each in shown}


def assert_still_until_answered(user):
    assert user.desk.answers.analysing
    before, camera = places(user), user.page.canvas.camera
    user.wait_for_jobs()
    after = places(user)
    moved = [each for each in before if after.get(each, before[each]) != before[each]]
    assert [each.accessibleName() or each.text() for each in moved] == []
    assert user.page.canvas.camera == camera


@pytest.fixture
def largest_text(user):
    normal, *_, largest = user.window.commands.options.text_sizes.actions()
    user.window.resize(1366, 738)  # what a title bar leaves of 768
    yield largest.trigger
    normal.trigger()


@pytest.mark.parametrize("name", VARIED)
def test_no_control_moves_while_an_answer_is_found(user, name):
    user.window.resize(1024, 700)
    page = user.open(name)
    for mode in Mode:
        page.desk.set_mode(mode)
        page.desk.answers.forget()
        page.desk.answers.refresh()
        assert_still_until_answered(user)


def test_no_control_moves_between_an_edit_and_its_answer(user):
    user.window.resize(1024, 700)
    page = user.new("dominoes")
    rows = places(user)
    for name, value in ("Rows", 3), ("Columns", 4), ("Highest pip", 2):
        fill(user, name, value)
        assert_still_until_answered(user)
    boxes = page.findChildren(QAbstractSpinBox)
    assert all(places(user)[each] == rows[each] for each in boxes if each in rows)


@pytest.mark.parametrize("kind", KINDS)
def test_a_new_puzzle_raises_no_alarm(user, kind):
    page = user.new(kind)
    for _ in range(3):
        assert page.result.property("role") in ("result", "result-good")
        assert "unique" not in page.result.state.text() and not page.result.count.isVisible()
        user.qtbot.wait(120)


def test_a_half_built_board_is_red_only_once_it_is_solved(user):
    card = user.new("dominoes").result
    fill(user, "Rows", 3)
    user.wait_for_jobs()
    assert (card.state.text(), card.property("role")) == ("NOT SOLVABLE YET", "result")
    assert "too many dominoes" in card.message.text()
    user.solve()
    assert (card.state.text(), card.property("role")) == ("NO SOLUTION", "result-bad")


def test_a_conflict_of_long_rules_is_named_by_numbers_and_lit(user):
    padding = " + 0 * sum(rows[1]) + 0 * product(rows[1])"
    rules = [Formula(text=f"sum(rows[1]){padding} {sign} 4") for sign in "<>"]
    page = user.open(small(rules=(Formula(text="sum(rows[3]) > 0"), *rules)))
    user.wait_for_jobs()
    assert page.result.message.text().endswith("a conflict between rules 2 and 3.")
    assert page.panel.rules.cards[1].detail == "Rule 2: part of the conflict"
    frame = page.canvas.frame()
    assert frame.clash and set(frame.lit) == {(0, column) for column in range(4)}


def test_answers_are_hidden_and_shown_by_one_button_that_stays_put(user):
    user.open("forty-seven")

    def offered():
        buttons = {b.text(): at for b, at in places(user).items() if isinstance(b, QAbstractButton)}
        return {
            text: at for text, at in buttons.items() if text in ("Hide Answers", "Show Answers")
        }

    shown = offered()
    user.push("Hide Answers")
    assert list(shown) == ["Hide Answers"] and offered() == {"Show Answers": shown["Hide Answers"]}


def test_hint_is_one_click(user):
    user.open("forty-seven")
    user.push("Hint")
    user.wait(lambda: user.desk.notice and user.desk.notice.step)


@pytest.mark.parametrize("kind", KINDS)
def test_an_empty_tray_gives_its_room_to_the_board(user, kind):
    document = examples.example(examples.names(kind)[0])
    solution = solvers.solve(document).solutions[0]
    page = user.open(replace(document, arrangement=solution[:-1]))
    before = page.view.bounds(page.canvas.frame())
    page.desk.commit("Lay", replace(document, arrangement=solution))
    after = page.view.bounds(page.canvas.frame())
    assert all_hold(page.desk.checks) and not page.canvas.frame().show.tray
    assert after.width() * after.height() < 0.9 * before.width() * before.height()
    user.keys("Ctrl+Z")
    assert page.view.bounds(page.canvas.frame()) == before


@pytest.mark.parametrize(
    "starter", [each for kind in KINDS for each in starters(kind)[1:]], ids=lambda s: s.title
)
def test_each_starter_has_a_picture_and_opens_as_a_new_puzzle_that_can_be_solved(user, starter):
    user.push("New")
    popup = QApplication.activePopupWidget()
    user.wait(lambda: popup.cards[starter].has_thumbnail)
    assert user.window.geometry().contains(popup.geometry())
    user.push(popup.cards[starter])
    assert user.desk.mode is Mode.DESIGN and user.notice == starter.advice
    assert not user.page.modified and user.page.path is None and not user.document.notes
    user.wait_for_jobs()
    assert user.desk.outcome.solutions and user.page.result.property("role") != "result-open"


def test_a_label_on_the_board_is_hidden_by_the_piece_that_covers_it(user):
    calendar = starters("jigsaws")[1].document
    solved = replace(calendar, arrangement=solvers.solve(calendar).solutions[0])
    showing = tuple(each for each in solved.annotations if each.text in ("Mar", "17"))
    pictures = [
        user.open(replace(solved, annotations=some)).canvas.grab().toImage()
        for some in (solved.annotations, showing, showing[:1])
    ]
    assert pictures[0] == pictures[1] != pictures[2]


@pytest.mark.parametrize("kind", KINDS)
def test_at_the_largest_text_nothing_is_clipped_and_every_menu_fits(user, kind, largest_text):
    largest_text()
    page = user.new(kind)
    assert clipped(user.window) == []
    for segments in page.findChildren(Segments):
        for each in segments.buttons:
            if each.isVisible() and each.isEnabled():
                user.push(each)
                assert clipped(user.window) == [], each.text()
    for menu in user.window.findChildren(QMenu):
        rows = (menu.actionGeometry(action).height() for action in menu.actions())
        assert sum(rows) < 738, menu.title()
    page = user.open(examples.names(kind)[0])
    user.solve()
    for mode in Mode:
        page.desk.set_mode(mode)
        assert clipped(user.window) == [], mode
    assert user.window.size().toTuple() == (1366, 738)


def test_text_size_enlarges_the_tags_and_the_tools_know_where_they_are(user, largest_text):
    page = user.open("stepping-stones")
    normal = DominoScene(page.desk.frame()).tags
    largest_text()
    scene = DominoScene(page.desk.frame())
    for before, after in zip(normal, scene.tags, strict=True):
        assert after.tag.place.type_size > before.tag.place.type_size
        assert after.rect.height() == before.rect.height()  # It still clears the pips.
    assert page.editor.designer.plan().tags == scene.plan.tags


@pytest.mark.parametrize("name", ["forty-seven", "first-grid", "seven-dice", "little-heart"])
def test_text_size_enlarges_the_words_on_the_board(user, name, largest_text, monkeypatch):
    sizes = []

    def text(painter, at, words, size, *_, **__):
        if words.startswith("TRAY"):
            sizes.append(size * draw.zoom(painter))

    monkeypatch.setattr(draw, "text", text)
    page = user.open(name)
    page.canvas.grab()
    normal = sizes[-1]
    largest_text()
    settle()
    page.canvas.grab()
    assert sizes[-1] > 1.05 * normal
