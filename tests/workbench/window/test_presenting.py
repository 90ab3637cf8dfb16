"""For a room: the whole screen, a folded inspector, larger text."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QLineF

import solvers
from solvers.core.checks import all_hold
from solvers.families import KINDS
from workbench import examples
from workbench.export.figures.words import brief_words
from workbench.family.brief import first_slide
from workbench.widgets import style

FIRST = [examples.names(kind)[0] for kind in KINDS]
UNEXPLAINED = ["square-walls" if name == "seven-dice" else name for name in FIRST]


def present(user, name):
    user.window.preferences.animate = False
    user.window.preferences.hide_example_answers = True
    user.open(name)
    user.keys("F11")
    user.page.canvas.setFocus()
    return user.window.presenter


def first_step(user):
    user.keys("Space")
    user.wait(lambda: user.desk.work.job is None and user.desk.player.animation)


@pytest.mark.parametrize("name", UNEXPLAINED)
def test_keys_step_through_a_solution_to_its_result(user, name):
    foot, page = present(user, name).foot, user.page
    assert user.window.isFullScreen() and foot.words == ("", "")
    assert not any(each.isVisible() for each in (page.side, page.header, user.window.menuBar()))
    first_step(user)
    sentences = [foot.words]
    assert len(user.document.arrangement) == 1
    for key in ("Right", "PgDown", "Down"):
        user.keys(key)
        sentences.append(foot.words)
    assert len(set(sentences)) == 4 and all(words and not answer for answer, words in sentences)
    user.keys("Left", "PgUp")
    assert foot.words == sentences[1]
    user.keys("End")
    outcome = user.desk.answers.outcome
    assert all_hold(user.desk.checks)
    assert foot.words[0] == ("Solved" if outcome.answer is None else outcome.headline)
    user.keys("Left")
    assert all_hold(user.desk.checks) and not foot.words[0]
    user.keys("Home", "Esc")
    assert user.window.presenter is None and not user.window.isFullScreen()
    assert page.side.isVisible() and user.window.menuBar().isVisible()
    assert user.document.hide_answers and not user.document.arrangement


@pytest.mark.parametrize("name", ["one-digit", "first-grid"])
def test_end_goes_to_the_result_even_from_the_first_slide(user, name):
    present(user, name)
    user.keys("End")
    user.wait(lambda: all_hold(user.desk.checks))
    assert user.desk.player.time == user.desk.player.animation.beats


def test_a_solution_on_show_is_presented_from_its_start(user):
    user.open("forty-seven")
    user.solve()
    user.keys("F11")
    assert not user.document.arrangement
    user.keys("F11")
    assert user.window.presenter is None


def test_a_grid_is_presented_by_its_reasoning(user):
    foot = present(user, "first-grid").foot
    first_step(user)
    assert "has one place left" in foot.words[1]


def test_an_impossible_puzzle_is_presented_with_its_reason(user):
    foot = present(user, "no-number").foot
    user.keys("Space")
    user.wait(lambda: user.desk.notice)
    assert foot.words[1] == user.desk.answers.outcome.message


def test_why_not_is_presented_with_its_number_and_ends_on_its_reason(user):
    user.window.preferences.animate = False
    reasons = user.open("forty-seven").editor.reasons
    user.wait_for_jobs()
    reasons.ask("48")
    user.wait(lambda: reasons.reply)
    user.keys("F11")
    user.page.canvas.setFocus()
    presenter = user.window.presenter
    assert presenter.head.title == "Why not 48?"
    assert "small square" in first_slide(user.document, user.page.canvas.frame().screen)[1].text
    user.keys("End")
    assert presenter.foot.words[1].startswith(reasons.reply.message)
    assert "47" not in " ".join(presenter.foot.words)


def test_a_board_that_is_not_the_best_does_not_end_on_the_answer(user):
    user.window.preferences.animate = False
    (document,) = solvers.read("N = 1")
    (best,) = solvers.solve(document).solutions[0]
    for die, headline in ((best, "20"), (replace(best, top=1, south=2), "")):
        user.open(replace(document, arrangement=(die,)))
        user.wait_for_jobs()
        user.keys("F11")
        user.page.canvas.setFocus()
        user.keys("End")
        assert user.window.presenter.foot.words[0] == headline
        user.keys("Esc")


@pytest.mark.parametrize("name", ["square-rigger", "square-walls", "one-digit"])
def test_a_slides_words_are_whole_and_clear_of_the_board(user, name):
    task = present(user, name).task
    canvas = user.page.canvas
    user.wait(lambda: canvas.width() == user.window.width())
    assert " ".join(line[1] for line in task.block.lines).split() == [
        word for words in brief_words(task.brief) for word in words.text.split()
    ]
    assert task.block.height <= task.height() + 1
    board = canvas.camera.transform.mapRect(user.page.view.bounds(canvas.frame())).toRect()
    assert not task.geometry().intersects(board.translated(canvas.pos()))


def test_the_type_grows_with_the_screen(user):
    presenter = present(user, "forty-seven")
    small = presenter.head.unit
    user.window.resize(user.window.size() * 2)
    user.wait(lambda: presenter.head.unit >= 2 * small - 1)


@pytest.mark.parametrize("key", ["Ctrl+W", "Ctrl+1", "Ctrl+T", "Ctrl+N", "F6"])
def test_whatever_needs_the_window_ends_the_presentation(user, key):
    present(user, "forty-seven")
    user.keys(key)
    assert user.window.presenter is None and user.window.menus.toolbar.isVisible()


def test_the_inspector_folds_away_and_comes_back_when_it_is_needed(user):
    page = user.open("forty-seven")
    narrow = page.canvas.width()
    user.keys("Ctrl+I")
    assert page.canvas.width() > narrow and not user.open("seven-dice").side.isVisible()
    user.keys("F6")
    assert user.page.side.isVisible()


def test_the_text_can_be_enlarged(user):
    page = user.open("forty-seven")
    normal, _, larger = user.window.commands.options.text_sizes.actions()
    try:
        larger.trigger()
        assert page.header.statement.font().pixelSize() == style.sized(13) == 18
        assert page.side.minimumWidth() > 400
    finally:
        normal.trigger()
    assert page.header.statement.font().pixelSize() == 13


@pytest.mark.parametrize("name", FIRST)
def test_zooming_by_key_centres_on_the_board(user, name):
    page = user.open(name)
    user.keys("Ctrl+=", "Ctrl+=", "Ctrl+=")
    board = page.canvas.to_pixel(page.view.surface(page.canvas.frame()).rect.center())
    assert QLineF(board, page.canvas.rect().toRectF().center()).length() < 35


@pytest.mark.parametrize(
    "keys", [("Ctrl+Z", "Ctrl+Y"), ("Ctrl+Shift+Backspace", "Ctrl+Z"), ("Ctrl+1",)]
)
def test_the_steps_that_were_not_shown_stay_hidden_afterwards(user, keys):
    present(user, "first-grid")
    first_step(user)
    user.keys("Space", "Esc")
    shown = user.document.arrangement
    user.keys(*keys)
    assert len(shown) == 2 and user.document.arrangement == shown


def test_a_board_solved_by_hand_is_presented_from_its_start_and_kept(user):
    user.window.preferences.animate = False
    document = examples.example("forty-seven")
    solved = replace(document, arrangement=solvers.solve(document).solutions[0], hide_answers=True)
    user.open(solved)
    user.keys("F11")
    assert not user.document.arrangement
    user.keys("Space")
    assert user.document.arrangement == solved.arrangement[:1]
    user.keys("Esc")
    assert user.document == solved
