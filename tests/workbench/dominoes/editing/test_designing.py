from PySide6.QtCore import QPointF

from solvers.board.model import Region
from solvers.dominoes.pieces import DoubleSet, ListedSet
from tests.workbench.dominoes.gestures import (
    GRID,
    POPUPS,
    RIGHT,
    choose,
    fill,
    named,
    quietly,
    shift_drag,
    side,
    small,
)
from workbench.painting.draw import CELL


def designing(user, tool, **fields):
    quietly(user, small(**fields)).canvas.setFocus()
    user.keys(tool)


def test_a_fast_stroke_skips_no_cell_and_is_one_undo_step(user):
    designing(user, "C")
    user.drag((0, 0), (0, 3))
    assert user.document.puzzle.board == ("....", "####", "####")
    user.keys("Ctrl+Z")
    assert user.document == small()


def test_shift_takes_a_rectangle_and_a_stroke_from_a_hole_restores(user):
    designing(user, "C")
    shift_drag(user, (2, 2), (1, 1))
    assert user.document.puzzle.board == ("####", "#..#", "#..#")
    user.drag((1, 1), (1, 3))
    assert user.document.puzzle.board == ("####", "####", "#..#")


def test_cells_walls_and_joins_from_the_keyboard(user):
    designing(user, "C")
    user.keys("Space", "Shift+Right", "W", "Down", "Shift+Right", "J", "Shift+Down")
    puzzle = user.document.puzzle
    assert puzzle.board[0] == "..##"
    assert puzzle.walls == (((1, 1), (1, 2)),)
    assert puzzle.joins == (((1, 1), (2, 1)),)


def test_walls_follow_a_drag_and_joins_cross_one(user):
    designing(user, "W")
    user.drag(QPointF(CELL, 5), QPointF(CELL, 2 * CELL - 5))
    assert user.document.puzzle.walls == (((0, 0), (0, 1)), ((1, 0), (1, 1)))
    user.click(side((0, 0), (0, 1)))
    assert user.document.puzzle.walls == (((1, 0), (1, 1)),)
    user.keys("J")
    user.drag((2, 2), (2, 3))
    assert user.document.puzzle.joins == (((2, 2), (2, 3)),)


def test_typing_moves_on_and_enter_after_a_full_row_skips_nothing(user):
    designing(user, "G")
    user.keys(*"1122", "Return", *"0012", "Backspace", "0", *"0221")
    assert user.document.puzzle.givens == GRID


def test_typing_skips_holes_and_waits_for_a_second_digit_only_if_one_can_come(user):
    designing(user, "G", board=("#.##", "####", "####"), set=DoubleSet(12))
    user.keys("1", "2", "1", "Space", "7", "1", "0")
    givens = user.document.puzzle.givens
    assert givens[0] == (12, None, 1, 7)
    assert givens[1] == (10, None, None, None)
    user.keys("Ctrl+Z")
    assert user.document.puzzle.givens[1:] == ((None,) * 4,) * 2


def test_tab_moves_on_and_leaves_the_board_after_the_last_cell(user):
    designing(user, "G", board=("###",))
    user.keys("Tab", "2", "Tab")
    assert user.document.puzzle.givens == ((None, 2, None),)
    assert not user.page.canvas.hasFocus()


def test_resizing_refuses_to_lose_a_given(user):
    designing(user, "G", givens=GRID)
    fill(user, "Rows", 2)
    assert "cut off the given pip at row 3" in user.notice
    assert named(user, "Rows").value() == 3
    fill(user, "Columns", 5)
    assert user.document.puzzle.givens == tuple((*row, None) for row in GRID)


@POPUPS
def test_a_listed_set_is_typed_and_bad_text_stays_with_its_reason(user):
    designing(user, "C")
    choose(user, "Set", "A list of dominoes")
    fill(user, "Dominoes of the set", "6-4, 5-5 5-5")
    assert user.document.puzzle.set == ListedSet(((6, 4), (5, 5), (5, 5)))
    user.keys("Space", "X")
    entry = named(user, "Dominoes of the set")
    assert entry.text().lower().endswith("x")
    assert "is not a domino" in entry.parent().problem.text()
    assert len(user.document.puzzle.set.dominoes) == 3


def test_regions_overlap_and_are_erased_renamed_and_deleted(user):
    designing(user, "E")
    user.drag((0, 0), (0, 2))
    user.keys("A")
    user.drag((1, 1), (0, 1))
    user.keys("[")
    user.click((0, 0), RIGHT)
    fill(user, "Name of the region", "B")
    assert "Two regions" in named(user, "Name of the region").parent().problem.text()
    fill(user, "Name of the region", "top row")
    other = Region("B", ((0, 1), (1, 1)))
    assert user.document.puzzle.regions == (Region("top row", ((0, 1), (0, 2))), other)
    user.push("Delete Region")
    assert user.document.puzzle.regions == (other,)


def test_a_path_keeps_its_order_goes_back_and_goes_on_by_keyboard(user):
    designing(user, "L")
    user.drag((2, 1), (2, 0), (0, 0), (1, 0))
    user.keys("Shift+Right")
    assert user.document.puzzle.regions == (Region("A", ((2, 1), (2, 0), (1, 0), (1, 1)), "path"),)
