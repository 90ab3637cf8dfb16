"""A user builds and plays jigsaws in the real window."""

from itertools import pairwise

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import solvers
from solvers.core.checks import all_hold
from solvers.core.colours import LETTERS
from solvers.core.figures import FigureChoices
from solvers.jigsaws.model import Piece, Placement
from tests.solvers.jigsaws.brute import jigsaw
from tests.workbench.user import LEFT, PLAIN, RIGHT
from workbench import examples
from workbench.export.handouts.page_picture import _partings
from workbench.jigsaws.painting.body import Brush
from workbench.jigsaws.painting.scene import JigsawScene
from workbench.jigsaws.view import VIEW
from workbench.painting import draw
from workbench.painting.theme import LIGHT
from workbench.window.files import exporting

BOX = "#### #### ####"


def in_tray(user, index):
    pose = JigsawScene(user.desk.frame()).tray.pose(index)
    return QPointF(pose.x, pose.y)


def over(*cells):
    return draw.cell_rect(*cells).center()


def answer(user, text):
    user.page.prompt.setText(text)
    user.keys("Return")


def test_a_piece_is_dragged_turned_and_turned_over_through_all_eight_ways(user):
    user.open(jigsaw(BOX, "12 3.", turning="flip"))
    seen = set()
    for keys in ("R" * turns + "F" * flips for turns in range(4) for flips in range(2)):
        user.press(in_tray(user, 0))
        user.move(over((1, 1), (2, 2)))
        user.keys(*keys)
        user.release(over((1, 1), (2, 2)))
        seen.update(user.document.arrangement)
        user.keys("Ctrl+Z")
    first = Placement(((1, 1), (1, 2), (2, 1)), "123")
    assert len(seen) == 8 and {first, Placement(((1, 1), (1, 2), (2, 2)), "213")} <= seen


@pytest.mark.parametrize(("turning", "key"), [("none", "R"), ("turn", "F")])
def test_a_forbidden_turn_is_refused(user, turning, key):
    laid = (Placement(((0, 0), (0, 1), (1, 0)), "123"),)
    user.open(replace(jigsaw(BOX, "12 3.", turning=turning), arrangement=laid)).canvas.setFocus()
    user.move((0, 0))
    user.keys(key)
    assert "may not be turned" in user.notice and user.document.arrangement == laid


def test_a_piece_turns_over_where_it_fits_no_other_way(user):
    user.open(jigsaw(".## ##.", "##. .##", turning="flip"))
    user.drag(in_tray(user, 0), (0, 1))
    assert all_hold(user.desk.checks) and user.notice.startswith("Solved")


def test_a_whole_jigsaw_by_keyboard_with_a_pin(user):
    user.open(jigsaw("12 34", "21", "34")).canvas.setFocus()
    user.keys("Down", "Return", "R", "R", "Up", "Return", "P", "Down", "N", "Return")
    assert all_hold(user.desk.checks) and len(user.document.puzzle.pins) == 1


def test_dropping_on_a_piece_of_the_same_outline_swaps_them(user):
    laid = (Placement(((0, 0), (0, 1)), "12"), Placement(((1, 3), (2, 3)), "34"))
    user.open(replace(jigsaw(BOX, "12", "34"), arrangement=laid))
    user.drag((0, 0), (1, 3))
    assert {each.cells: set(each.squares) for each in user.document.arrangement} == {
        laid[0].cells: {"3", "4"},
        laid[1].cells: {"1", "2"},
    }


def test_a_board_is_shaped_painted_typed_on_and_cut_by_hand(user):
    user.open(jigsaw("### ###")).canvas.setFocus()
    user.keys("C")
    user.click((1, 2))
    user.keys("G")
    user.push("Paint in red")
    user.drag((0, 0), (0, 1))
    assert user.document.puzzle.board == ("RR#", "##.") and not user.document.marks.letters
    user.click((1, 0), RIGHT)
    user.keys("7", "X", "Esc", "X")
    assert user.document.puzzle.board == ("RR#", "7X.")
    user.drag(QPointF(5, 60), QPointF(115, 60))
    user.wait_for_jobs()
    assert len(user.document.puzzle.pieces) == 2 and user.desk.outcome.headline == "Unique"
    assert solvers.read(solvers.dumps(user.document)) == [user.document]


def test_pieces_are_drawn_square_by_square_with_copies(user):
    form = user.new("jigsaws").editor.inspector.design
    user.keys("D")
    QTest.mousePress(form.pad, LEFT, PLAIN, QPoint(10, 10))
    QTest.mouseMove(form.pad, QPoint(36, 10))
    QTest.mouseRelease(form.pad, LEFT, PLAIN, QPoint(36, 10))
    user.push("any number")
    assert user.document.puzzle.pieces == (Piece(("##",), "any"),)
    user.push("+  New piece")
    assert "has no squares" in user.page.result.message.text()
    user.keys("Space", "Right", "Right", "Space")
    assert user.document.puzzle.pieces[-1].rows == ("#.#",)
    user.push("Delete Piece")
    user.wait_for_jobs()
    assert user.desk.outcome.count == 14824  # the ways to cover 5 by 8 with dominoes


def test_a_ready_set_and_a_row_clue(user):
    editor = user.open(jigsaw("## ##", "12", "34")).editor
    user.keys("Ctrl+1", "Shift+K")
    answer(user, "7")
    user.wait_for_jobs()
    assert user.desk.outcome.count == 4
    user.keys("E")
    user.drag((1, 0), (1, 0))
    user.keys("1", "Return")
    user.wait_for_jobs()
    assert user.desk.outcome.count == 2
    next(
        each for each in editor.inspector.design.ready.actions() if each.text() == "Pentominoes"
    ).trigger()
    assert len(user.document.puzzle.pieces) == 12 and user.document.puzzle.turning == "flip"


def test_a_unique_jigsaw_is_made_from_a_word(user):
    user.new("jigsaws")

    def ask(dialog):
        dialog.word.setText("hi")
        user.push(dialog.go)

    user.in_dialog(lambda: user.keys("Ctrl+G"), ask)
    assert user.window.tabs.all == [user.page]
    user.wait_for_jobs()
    assert user.desk.outcome.headline == "Unique" and len(user.document.puzzle.board[0]) == 7
    assert user.document.hides_goal


def test_a_hidden_picture_and_the_cuts_are_not_drawn_in_play(user):
    def drawn(document):
        user.open(replace(document, hide_answers=True))
        QApplication.processEvents()
        return user.page.canvas.grab().toImage()

    one, other = jigsaw("BW WB", "BW", "BW"), jigsaw("BB WW", "BW", "BW")
    hidden, cut = FigureChoices(goal=False), replace(one.marks, cuts=(((0, 0), (0, 1)),))
    assert drawn(one) != drawn(other)
    assert drawn(replace(one, figure=hidden)) == drawn(replace(other, figure=hidden, marks=cut))


def test_a_surprise_is_left_out_of_exports(user):
    user.open(jigsaw("BW WB", "BW", "BW"))
    user.keys("G")
    user.push("Keep it a surprise")
    assert not exporting._options(user.page).goal


def test_the_board_stays_still_as_it_is_cut(user):
    user.open(jigsaw("#### #### ####")).canvas.setFocus()
    user.keys("X")
    before = user.pixel((0, 0))
    for y in (60, 120):
        user.drag(QPointF(5, y), QPointF(235, y))
    assert user.document.puzzle.pieces == (Piece(("####",), 3),) and user.pixel((0, 0)) == before


def test_digits_are_typed_into_a_piece(user):
    form = user.new("jigsaws").editor.inspector.design
    user.keys("D")
    form.pad.setFocus()
    user.keys("1", "2", "C")
    assert user.document.puzzle.pieces == (Piece(("12C",)),)


def test_strips_open_as_a_jigsaw(user):
    editor = user.open(replace(examples.example("forty-seven"), hide_answers=True)).editor
    next(each for each in editor.commands if "Jigsaw" in each.text()).trigger()
    user.wait(lambda: user.document.kind == "jigsaws")
    assert not user.desk.frame().show.goal
    user.push("Show Answers")
    assert user.solve().headline == "Unique"


def test_no_cutout_lies_in_the_gap_of_a_piece_in_parts():
    (block,) = VIEW.cutouts(jigsaw("####", "#.#", "#.#"))
    assert block.bounds.width() * block.bounds.height() >= 6 * draw.CELL**2


def test_cutouts_are_at_the_size_of_the_board_and_one_for_each_copy():
    cutouts = VIEW.cutouts(examples.example("straight-threes"))
    assert sum(each.pieces for each in cutouts) == 22
    assert {each.millimetres_per_unit for each in cutouts} == {VIEW.true_scale}


@pytest.mark.parametrize("cells", [11, 12, 25, 64])
def test_a_long_board_is_parted_between_cells_into_parts_that_fit(cells):
    partings = _partings(9, cells * draw.CELL + 18, 720)
    assert all((at - 9) % draw.CELL == 0 for at in partings[1:-1])
    assert all(3 * draw.CELL < b - a <= 720 for a, b in pairwise(partings))


def test_a_part_is_selected_turned_copied_and_pasted(user):
    user.open(jigsaw("12# ###", "12", "34", "56")).canvas.setFocus()
    user.keys("S")
    user.drag((0, 0), (0, 1))
    user.keys("T")
    assert user.document.puzzle.board == ("1##", "2##")
    user.keys("Ctrl+C")
    user.keys("Ctrl+V")
    user.click((0, 2))
    assert user.document.puzzle.board == ("1#1", "2#2")
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert user.document.puzzle.board == ("12#", "###")


def test_a_part_of_another_familys_board_opens_in_a_tab_of_its_own(user):
    user.open(jigsaw("12# ###", "12", "34", "56")).canvas.setFocus()
    user.keys("Ctrl+A", "Ctrl+C")
    dominoes = user.new("dominoes")
    before = user.document
    user.keys("Ctrl+V")
    user.wait(lambda: user.document.kind == "jigsaws")
    assert dominoes.desk.document == before and user.document.puzzle.board == ("12#", "###")


def test_make_it_unique_and_spare_clues(user):
    setter = user.open(jigsaw("## ##", "12", "34")).panel.setter
    user.wait_for_jobs()
    user.keys("Ctrl+Shift+O")
    user.wait(lambda: setter.suggestions.cards)
    assert setter.suggestions.cards[0].suggestion.title == "Add 2 given squares"
    user.push(setter.suggestions.cards[0].button)
    user.wait_for_jobs()
    assert user.desk.outcome.headline == "Unique"
    user.keys("Ctrl+Shift+K")
    user.wait(lambda: "every clue and rule is needed" in setter.suggestions.summary.text())


def test_a_colour_has_the_same_letter_as_on_dice(monkeypatch):
    written = []
    monkeypatch.setattr(
        Brush, "_write", lambda brush, painter, at, words, *_: written.append(words)
    )
    brush = Brush(jigsaw("UP RG", "UP", "RG"), LIGHT)
    for square in "UPRG":
        brush.sign(None, QPointF(), square, LIGHT.ink)
    assert written == [LETTERS[name] for name in ("blue", "violet", "red", "green")] == [*"BVRG"]


@pytest.mark.parametrize("wobble", [0, 0.2, 0.36])
def test_a_drag_cuts_only_along_its_path(user, wobble):
    user.open(jigsaw(BOX, "#")).canvas.setFocus()
    user.keys("X")
    path = [(0.05, 1), (0.8, 1 + wobble), (1.3, 1 + wobble), (2.2, 1 - wobble), (3, 1), (3, 2.9)]
    user.drag(*(QPointF(x, y) * draw.CELL for x, y in path))
    along = {((0, column), (1, column)) for column in range(3)}
    assert set(user.document.marks.cuts) == along | {((row, 2), (row, 3)) for row in (1, 2)}


def test_a_cut_may_begin_on_the_rim_and_a_large_piece_moves_nothing(user):
    user.new("jigsaws").canvas.setFocus()
    user.keys("X")
    before = user.pixel((0, 0))
    user.drag(QPointF(180, -4), QPointF(180, 180))
    user.drag(QPointF(-4, 180), QPointF(180, 180))
    assert len(user.document.puzzle.pieces) == 2 and user.pixel((0, 0)) == before
    user.keys("Ctrl+Z", "Ctrl+Z")
    user.drag(QPointF(120, -4), QPointF(120, 300))
    assert len(user.document.puzzle.pieces) == 2 and user.pixel((0, 0)) == before
