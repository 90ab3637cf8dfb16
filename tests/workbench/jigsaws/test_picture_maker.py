"""A picture is cut into a jigsaw, in the real window."""

import pytest
from PIL import Image, ImageDraw
from PySide6.QtTest import QTest

import solvers
from solvers.core.checks import all_hold
from solvers.core.control import Control, Stopped
from solvers.jigsaws import making
from solvers.jigsaws.model import Puzzle, document_of
from tests.workbench.clipping import clipped
from tests.workbench.pictures.test_mosaic import art
from workbench.window.pictures.uses import picture_uses

FLOWER = (".RR.RR.", "RWRRRRR", ".RRRRR.", "..RRR..", "...G...", ".GGGUU.", "...GYY.")


def offer(user, picture, steps):
    start = dict(picture_uses())["Cut It into a Jigsaw…"]
    user.in_dialog(lambda: start(user.window.tabs, picture), steps)


def drawing():
    picture = Image.new("RGB", (900, 600), "skyblue")
    ImageDraw.Draw(picture).ellipse((200, 100, 610, 520), "gold")
    return picture


def type_into(field, text):
    field.selectAll()
    QTest.keyClicks(field, str(text))
    field.interpretText()


def test_pixel_art_becomes_a_jigsaw_that_is_solved_and_saved(user, tmp_path):
    offer(user, art(FLOWER, 30), lambda dialog: user.push("Make Puzzle", dialog))
    assert user.document.puzzle.board == FLOWER and user.page.modified and not user.notice
    assert solvers.solve(user.document, count=True).count == 1
    user.solve()
    assert user.document.arrangement and all_hold(user.desk.checks)
    user.will_choose(tmp_path / "flower.puzzle")
    user.keys("Ctrl+S")
    assert solvers.read_file(tmp_path / "flower.puzzle") == [user.document]


def test_transparent_parts_can_be_white(user):
    def steps(dialog):
        user.push(dialog.holes)
        user.push("Make Puzzle", dialog)

    offer(user, art(FLOWER), steps)
    assert user.document.puzzle.board == tuple(line.replace(".", "W") for line in FLOWER)


def test_the_size_keeps_the_pictures_shape_and_the_preview_follows(user, each_font):
    def steps(dialog):
        assert (dialog.columns.value(), dialog.rows.value()) == (16, 11)
        assert not dialog.holes.isVisible() and clipped(dialog) == [] and dialog.height() < 640
        before = dialog.preview.grab().toImage()
        type_into(dialog.rows, 20)
        assert (dialog.document.puzzle.columns, dialog.squares.value()) == (30, 18)
        assert dialog.preview.grab().toImage() != before
        type_into(dialog.squares, 9)
        type_into(dialog.rows, 60)
        assert (dialog.columns.value(), dialog.rows.value(), dialog.squares.value()) == (64, 60, 9)

    offer(user, drawing(), steps)
    assert user.window.tabs.pages == []


@pytest.mark.parametrize(("columns", "words"), [(3, "too few cells"), (64, "pieces of 7 or more")])
def test_a_size_that_cannot_be_cut_is_refused_with_the_reason(user, columns, words):
    def steps(dialog):
        type_into(dialog.squares, 4)
        type_into(dialog.columns, columns)
        assert words in dialog.advice.text() and not dialog.go.isEnabled()

    offer(user, drawing(), steps)


def test_a_wholly_transparent_picture_makes_nothing(user):
    def steps(dialog):
        dialog.grab()
        assert not dialog.go.isEnabled()

    offer(user, Image.new("RGBA", (50, 50)), steps)


def test_a_picture_with_no_unique_cut_is_cut_all_the_same_and_says_so(user, monkeypatch):
    def steps(dialog):
        type_into(dialog.squares, 2)
        type_into(dialog.columns, 6)
        user.push("Make Puzzle", dialog)

    monkeypatch.setattr(making, "_SECONDS", 0.2)
    offer(user, Image.new("RGB", (90, 90), "red"), steps)
    assert "more than one way" in user.notice and user.document.puzzle.columns == 6
    assert len(solvers.solve(user.document, limit=2).solutions) == 2


def test_stop_is_not_taken_for_the_end_of_the_wait():
    control = Control()
    control.stop()
    with pytest.raises(Stopped):
        making.cut_somehow(document_of(Puzzle(board=FLOWER)), 5, 0, control)
