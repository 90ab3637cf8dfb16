"""Reasoned steps in the window and in every export."""

import re

import pytest
from PySide6.QtGui import QImage

import solvers
from solvers import solving
from solvers.core.grades import Grade
from solvers.dice.making.generator import Order
from solvers.dice.making.sight import readable
from solvers.dice.model import spot_of
from tests.workbench.dice.gestures import layout
from workbench import examples
from workbench.dice.painting.camera import Display
from workbench.dice.painting.painter import SceneLayout
from workbench.dice.painting.sight import in_sight
from workbench.export.figures.gif import Film
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions
from workbench.export.writing import write


def generated(grade, dice=5, seed=7):
    return next(Order(dice, grade, seed).documents(solvers.Control()))


def test_hints_turn_the_view_to_their_faces_and_end_with_the_answer(user):
    user.window.preferences.animate = False
    document = generated(Grade.HARD)
    beats = sum(len(step.beats) for step in solving.explain(document).steps)
    builder, displays = user.open(document).editor.builder, set()
    for _ in range(beats - 1):  # The answer comes with the last face.
        before = user.desk.notice
        user.keys("F8")
        user.wait(lambda before=before: user.desk.notice not in (None, before))
        frame = user.page.canvas.frame()
        assert in_sight(frame, frame.lit), user.notice
        assert set(map(spot_of, frame.lit)) == set(layout(user).unfolded.spots)
        assert not layout(user).frame.show.labels
        displays.add(builder.screen.display)
    assert user.notice.endswith(f"the answer is {solvers.solve(document).answer}.")
    assert user.desk.notice.offer is None and Display.EXPLODED in displays
    user.desk.hush()
    assert (builder.screen.display, builder.screen.yaw) == (Display.SOLID, 35)


def test_an_export_during_a_hint_has_the_users_own_view(user):
    user.open(generated(Grade.EASY))
    while user.page.editor.builder.screen.home is None:
        before = user.desk.notice
        user.keys("F8")
        user.wait(lambda before=before: user.desk.notice not in (None, before))
    item = ExportItem(user.document, user.page.editor.builder.frame())
    frame = item.frame(ExportOptions(show="puzzle"), solvers.Control())
    assert frame.screen.display is Display.SOLID and not frame.notes and not frame.show.steps
    assert item.choices(ExportOptions()) is None


@pytest.mark.parametrize("name", ["joints-of-five", "three-views", "seven-dice"])
def test_slides_go_through_the_reasoning(user, name):
    user.window.preferences.animate = False
    steps = solving.explain(examples.example(name)).steps
    user.open(name)
    user.keys("F11", "Space")
    user.wait(lambda: user.desk.work.job is None and user.desk.player.animation)
    for beat in (beat for step in steps for beat in step.beats):
        assert user.window.presenter.foot.words == ("", beat.sentence)
        user.keys("Space")
    user.keys("Space")
    assert any(user.window.presenter.foot.words)


def test_slides_go_on_to_a_solution_where_reasoning_gets_stuck(user):
    user.window.preferences.animate = False
    user.open("matching-arch")
    user.keys("F11", "Space")
    user.wait(lambda: user.desk.work.job is None and user.desk.player.animation)
    user.desk.player.seek(user.desk.player.animation.beats)
    user.keys("Space")
    user.wait(lambda: user.desk.player.animation and not user.desk.player.animation.steps)


@pytest.mark.parametrize("name", ["hard", "three-views", "seven-dice"])
def test_a_walkthrough_has_every_step_and_no_word_of_dominoes(qapp, tmp_path, name):
    document = generated(Grade.HARD) if name == "hard" else examples.example(name)
    options = ExportOptions("md", pixels=300)
    assert not write([ExportItem(document)], options, tmp_path / "a.md", solvers.Control())
    text = (tmp_path / "a.md").read_text()
    assert text.count("**Step ") == len(solving.explain(document).steps)
    assert not re.search("domino|cell|no further", text) and "# The solution" in text
    figures = [QImage(tmp_path / each) for each in re.findall(r"\]\((.*)\)", text)]
    assert {figure.width() for figure in figures} == {300}


def test_a_film_has_room_for_every_view_that_its_steps_take(qapp):
    item = ExportItem(generated(Grade.HARD))
    film = Film(item, ExportOptions("gif", "steps"), solvers.Control())
    for beat in range(1, film.animation.beats):
        assert film.figure._scene.contains(item.view.bounds(film.at(beat)[0]))


def test_only_the_solution_of_unknown_dice_has_nets(qapp):
    def nets(name, show):
        frame = ExportItem(examples.example(name)).frame(
            ExportOptions(show=show), solvers.Control()
        )
        return len(SceneLayout(frame).unfolded.spots)

    assert [nets("three-views", show) for show in ("puzzle", "solution")] == [0, 1]
    assert nets("desk-calendar", "solution") == 2


@pytest.mark.parametrize("seed", range(6))
def test_what_the_generator_takes_to_be_readable_is_in_the_picture(qapp, seed):
    document = generated(Grade.MEDIUM, 9, seed)
    frame = ExportItem(document).frame(ExportOptions(show="puzzle"), solvers.Control())
    assert set(readable(document.puzzle.spots)) <= set(in_sight(frame))
    assert not SceneLayout(frame).frame.show.labels
