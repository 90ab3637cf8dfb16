"""Cells that may stay empty, in the real window and in its exports."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage

import solvers
from solvers.board.lines import winding
from solvers.dominoes.cards import MatchingLine
from solvers.rules.cards.goals import PiecesLaid
from solvers.rules.edits import revise
from tests.workbench.dominoes.gestures import add_rule, choose
from tests.workbench.export.looking import frame_of
from workbench import examples
from workbench.desk.mode import Mode
from workbench.dice.painting.scene import scene_of
from workbench.family.brief import brief_of, unsolved
from workbench.family.view import view_of
from workbench.painting.annotations import is_solution
from workbench.painting.frame import Frame, Show
from workbench.starters import starters

SEVEN = "6-6 6-1 1-1 0-3 2-3 4-1 5-6"


def test_the_longest_line_takes_ten_gestures_from_new_to_its_figure(user, tmp_path):
    def export(dialog):
        user.push("Export PNG…", dialog)  # 9, and 10 takes the name that is offered
        user.wait(lambda: not dialog.isVisible())

    user.new("dominoes")  # 1 and 2
    choose(user, "Set", "A list of dominoes")  # 3
    user.keys(*("Space" if sign == " " else sign for sign in SEVEN), "Return")  # 4
    add_rule(user, MatchingLine.title)  # 5 and 6
    add_rule(user, PiecesLaid.title)  # 7
    user.wait_for_jobs()
    assert (user.desk.outcome.answer, user.desk.outcome.count) == (5, 2)
    user.will_choose(tmp_path / "line.png")
    user.in_dialog(user.window.commands.export.trigger, export)  # 8
    assert not QImage(tmp_path / "line.png").isNull()
    assert solvers.read_file(tmp_path / "line.png")[0].puzzle == user.document.puzzle


def longest_line():
    return next(each.document for each in starters("dominoes") if "line" in each.document.title)


def test_only_the_figure_of_a_solution_is_cropped(qapp):
    view = view_of("dominoes")
    solved, unsolved = (
        view.bounds(frame_of(longest_line(), show=show, tray=False))
        for show in ("solution", "puzzle")
    )
    assert solved.width() / unsolved.width() == pytest.approx(12 / 14, abs=0.03)
    frame = frame_of("dice-in-a-corner", show="solution")
    assert len(scene_of(frame).blocks) == len(frame.document.arrangement) < 6


def test_a_player_says_when_a_board_with_room_left_is_done(user):
    document = replace(longest_line(), hide_answers=True)
    best = solvers.solve(document).solutions[0]
    user.open(document)
    for laid, words in (best[1:], "Not yet"), (best[:3], "Not the best yet"), (best, "Solved"):
        user.desk.commit("Lay", replace(user.document, arrangement=laid))
        user.wait_for_jobs()
        assert user.page.referee.standing is None
        user.push("I Am Done")
        user.wait(lambda words=words: user.notice.startswith(words))
    user.open("first-grid")
    assert not user.page.player_bar.checkpoint.done.isVisible()


def test_a_bare_board_is_not_taken_for_a_solution(qapp):
    document = longest_line()
    assert not is_solution(Frame(document, Show(), checks=solvers.check(document)))


def test_every_block_of_a_size_is_a_card_that_switches_empty_cells_on(user):
    document = examples.example("no-free-square")
    full = replace(document.puzzle, board=("####",) * 4, rules=(), may_be_empty=False)
    user.open(replace(document, puzzle=full))
    add_rule(user, "Every block of a size")
    add_rule(user, PiecesLaid.title)
    choose(user, "Goal", "smallest")
    user.wait_for_jobs()
    assert user.document.puzzle.may_be_empty and user.desk.outcome.answer == 2
    user.keys("Ctrl+1")
    user.push("Cells may stay empty")
    user.wait_for_jobs()
    assert user.desk.outcome.answer == 8


def test_a_pasted_board_opens_in_design(user):
    data = QMimeData()
    data.setText(".####.\n######\n######")
    user.window.opening.open_data(data)
    assert (user.document.kind, user.desk.mode) == ("jigsaws", Mode.DESIGN)


def most_tees():
    (document,) = solvers.read("4 4 5T", kind="jigsaws")
    return revise(document, may_be_empty=True, use_all=False, rules=(PiecesLaid.starter(),))


def test_cutouts_do_not_tell_how_many_fit():
    assert sum(each.pieces for each in view_of("jigsaws").cutouts(most_tees())) == 5


@pytest.mark.parametrize("statement", ["", "Pack the box."])
def test_the_reader_is_asked_for_the_number_of_pieces(statement):
    frame = unsolved(replace(most_tees(), statement=statement), Show())
    assert brief_of(frame).question == "How many pieces can you lay?"


def test_a_winding_line_is_laid_from_end_to_end(user):
    user.open("longest-ring")
    user.solve()
    places = [winding(42).index(each.cells[0]) for each in user.document.arrangement]
    assert len(places) == 18 and places == sorted(places)
