"""The contract that every family keeps, tried on its examples."""

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QWidget

import solvers
from solvers import hints
from solvers.core.checks import all_hold
from solvers.families import KINDS, family_of
from solvers.formats import reading
from solvers.titles import statement_of
from workbench import examples
from workbench.desk.mode import Mode
from workbench.family.gallery_entry import gallery_entry_of
from workbench.family.view import view_of
from workbench.painting.camera import Camera
from workbench.painting.frame import backdrop
from workbench.painting.theme import LIGHT

FIRST = [examples.names(kind)[0] for kind in KINDS]
first_examples = pytest.mark.parametrize("name", [*FIRST, "one-multiplication"])  # and a formula


@pytest.mark.parametrize("name", examples.names())
def test_an_example_is_unsolved_solvable_and_survives_saving_and_copying(name):
    document = examples.example(name)
    assert document.title and statement_of(document) and not document.arrangement
    assert family_of(document.kind).fault(document.puzzle) is None
    assert solvers.read(solvers.dumps(document)) == [document]
    assert [each.puzzle for each in solvers.read(reading.as_text(document))] == [document.puzzle]


@pytest.mark.parametrize("kind", KINDS)
def test_a_new_puzzle_opens_for_design_and_saves(user, kind):
    user.new(kind)
    assert user.desk.mode is Mode.DESIGN
    assert user.window.tip.text()
    assert solvers.read(solvers.dumps(user.document)) == [user.document]


@pytest.mark.parametrize("kind", KINDS)
def test_a_family_with_a_maker_in_the_gallery_has_one_in_its_editor(user, kind):
    keys = {key.toString() for each in user.new(kind).editor.commands for key in each.shortcuts()}
    assert ("Ctrl+G" in keys) == bool(gallery_entry_of(kind).maker)


@first_examples
def test_the_checker_accepts_a_solution_and_rejects_a_spoiled_one(name):
    document = examples.example(name)
    (solution,) = solvers.solve(document).solutions
    assert all_hold(solvers.check(replace(document, arrangement=solution)))
    assert not all_hold(solvers.check(replace(document, arrangement=solution[:-1])))
    doubled = (*solution[:-1], solution[0])
    assert not all_hold(solvers.check(replace(document, arrangement=doubled)))
    assert not all_hold(solvers.check(replace(document, arrangement=(*solution, solution[-1]))))


@pytest.mark.parametrize("name", examples.names())
def test_a_stopped_search_claims_nothing(name):
    control = solvers.Control()
    control.stop()
    outcome = solvers.solve(examples.example(name), count=True, control=control)
    assert outcome.status == "stopped"
    assert not outcome.count_exact


@first_examples
def test_solve_animates_and_the_checks_follow(user, name):
    start = user.open(name).desk.document
    user.keys("F5")
    player = user.desk.player
    user.wait(lambda: player.playing and user.desk.frame().flights)
    user.wait(lambda: user.desk.work.job is None)
    user.keys("F4")
    assert not player.playing
    user.page.player_bar.slider.setValue(0)
    user.keys("Alt+Right", "Alt+Right", "Alt+Right", "Alt+Left")
    assert len(user.document.arrangement) == 2
    assert not all_hold(user.desk.checks)
    user.page.player_bar.speed.setCurrentText("4×")
    user.keys("F4")
    user.wait(lambda: not player.playing)
    assert all_hold(user.desk.checks)
    assert user.page.result.headline.text() == user.desk.outcome.headline != ""
    solved = user.document
    user.keys("Ctrl+Z")
    assert user.document == start
    user.keys("Ctrl+Y")
    assert user.document == solved


@first_examples
def test_the_solved_board_is_exported_and_copied(user, name, tmp_path):
    user.open(name)
    user.solve()
    user.will_choose(tmp_path / "figure")

    def export(dialog):
        user.wait(lambda: dialog.preview.images)
        user.push("Export PNG…", dialog)
        user.wait(lambda: not dialog.isVisible())

    user.in_dialog(lambda: user.push("Export"), export)
    with Image.open(tmp_path / "figure.png") as picture:
        assert picture.width == 1200
    assert solvers.read_file(tmp_path / "figure.png") == [replace(user.document, notes="")]
    QGuiApplication.clipboard().clear()
    user.keys("Ctrl+Shift+C")
    user.wait(lambda: "clipboard" in user.notice)
    assert QGuiApplication.clipboard().image().width() == 1200


@first_examples
def test_hints_lead_from_an_empty_board_to_a_solution(user, name):
    user.window.preferences.animate = False
    user.open(name)
    user.keys("Ctrl+Shift+H", "F8")
    user.wait(lambda: user.notice)
    assert user.desk.frame().lit
    user.push("Place It")
    laid = user.document.arrangement
    assert len(laid) == 1
    user.keys("F7")
    user.wait(lambda: user.notice.startswith("Right so far"))
    user.keys("Shift+F8")
    user.wait(lambda: all_hold(user.desk.checks))
    assert user.document.arrangement[:1] == laid


def all_words(window):
    """Whatever can be read in the window, by eye, by pointing or with a screen reader."""
    words = [window.windowTitle(), window.tabs.page.description()]
    for widget in window.findChildren(QWidget):
        words += widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()
        if isinstance(widget, QLabel | QAbstractButton | QLineEdit):
            words.append(widget.text())
    # That button's name has the headline “Unique” in it, and tells nothing.
    return "\n".join(words).replace("Make It Unique", "")


@first_examples
def test_hidden_answers_are_nowhere_in_the_window(user, name):
    user.open(name)
    user.wait_for_jobs()
    outcome = user.desk.outcome
    before = all_words(user.window)
    user.push("Hide Answers")
    assert user.desk.outcome is None and not user.desk.frame().show.answers
    assert outcome.headline in before and outcome.headline not in all_words(user.window)
    assert solvers.read(solvers.dumps(user.document))[0].hide_answers


@first_examples
def test_any_start_of_a_solution_can_be_finished(name):
    document = examples.example(name)
    (solution,) = solvers.solve(document).solutions
    started = replace(document, arrangement=solution[:2])
    assert hints.Coach(started, solvers.Control()).finish()[:2] == solution[:2]


@pytest.mark.parametrize("name", FIRST)
def test_flying_pieces_painted_over_their_backdrop_give_the_whole_frame(user, name):
    view = view_of(user.open(name).desk.document.kind)
    user.solve()

    def painted(frame, *layers):
        image = QImage(600, 400, QImage.Format.Format_RGB32)
        image.fill(LIGHT.paper)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(Camera.fitting(view.bounds(frame), QRectF(image.rect())).transform)
            view.paint(painter, frame, LIGHT)
            for each in layers:
                view.paint_flights(painter, each, LIGHT)
        return np.frombuffer(image.constBits(), np.uint8).astype(int)

    frames = []
    for time in 3.3, 3.8:
        user.desk.player.seek(time)
        frames.append(frame := user.page.canvas.frame())
        whole = painted(frame)
        assert (abs(whole - painted(backdrop(frame))) > 60).sum() > 300
        assert (abs(whole - painted(backdrop(frame), frame)) > 60).sum() < 30
    assert backdrop(frames[0]) == backdrop(frames[1])
