from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

import solvers
from solvers.board.model import Region
from solvers.dominoes import edits
from solvers.dominoes.board import board_of
from solvers.dominoes.pieces import ListedSet
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.goals import ValueQuestion
from solvers.rules.groups import Groups
from tests.solvers.dominoes.samples import made
from tests.workbench.dominoes.gestures import quietly, sentences, shift_drag, small

FOUR = Condition(Groups(regions=("A",)), "sum", "equal", (4,))


def opened(user):
    document = small(regions=(Region("A", ((0, 0), (0, 1))),), rules=(FOUR,))
    quietly(user, edits.set_givens(document, {(0, 0): 2, (1, 1): 1}))
    user.keys("S")
    return user.page.editor.selector.selection


def givens(user):
    return board_of(user.document.puzzle).givens


def test_a_dragged_part_moves_in_one_undo_step_and_the_selection_follows(user):
    selection = opened(user)
    before = user.document
    user.drag((0, 0), (0, 1))
    user.drag((0, 1), (1, 2), (2, 3))
    assert givens(user) == {(1, 1): 1, (2, 2): 2}
    assert set(user.document.puzzle.regions[0].cells) == selection.places == {(2, 2), (2, 3)}
    user.keys("Ctrl+Z")
    assert user.document == before and selection.places == {(0, 0), (0, 1)}
    shift_drag(user, (2, 0), (2, 1))
    assert len(selection.places) == 4
    user.keys("Esc")
    assert not selection.places


def test_by_keyboard_what_a_part_passes_over_comes_back(user):
    opened(user)
    user.keys("Shift+Right", "Ctrl+Down")
    assert givens(user) == {(1, 0): 2}
    user.keys("Ctrl+Down", "M")
    assert givens(user) == {(1, 1): 1, (2, 1): 2}
    user.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Up", "T")
    assert user.document.puzzle.regions[0].cells == ((0, 0), (1, 0))
    assert givens(user) == {(0, 0): 2, (1, 1): 1}


def test_four_turns_of_a_whole_board_bring_it_back(user):
    opened(user)
    before = user.document
    user.keys("Ctrl+A", "T")
    assert (user.document.puzzle.rows, user.document.puzzle.columns) == (4, 3)
    user.keys("T", "R", "T")
    assert user.document == before


def test_a_part_is_cut_from_one_tab_and_pasted_into_another(user):
    opened(user)
    user.keys("Shift+Right", "Ctrl+X")
    assert givens(user) == {(1, 1): 1} and not sentences(user)
    assert solvers.read(QApplication.clipboard().text())[0].puzzle.rules == (FOUR,)
    page = quietly(user)
    user.keys("Ctrl+V", "Down", "Return", "Ctrl+V")
    user.click((3, 3))
    assert user.page is page and givens(user) == {(1, 0): 2, (3, 3): 2}
    assert sentences(user) == ["The sum of region A is 4", "The sum of region B is 4"]


def test_a_paste_is_a_ghost_at_the_pointer_until_it_is_put_down(user):
    opened(user)
    before = user.document
    user.drag((0, 0), (0, 1))
    user.keys("Ctrl+C")
    user.move((2, 2))
    plain = user.page.canvas.grab().toImage()
    user.keys("Ctrl+V")
    assert user.page.editor.selector.ghost.corner == (2, 2) and user.document == before
    assert user.page.canvas.grab().toImage() != plain
    user.keys("Esc")
    assert user.page.editor.selector.ghost is None and user.document == before and not user.notice


def test_a_pasted_rule_that_the_board_already_has_is_left_out(user):
    sides = Comparison(Groups(sides=True), "sum", "equal")
    quietly(user, small(board=("###.....", "#.#.....", "###....."), rules=(sides,)))
    user.keys("S")
    user.drag((0, 0), (2, 2))
    user.keys("Ctrl+C", "Ctrl+V")
    user.click((1, 5))
    assert user.document.puzzle.board[1] == "#.#.#.#." and user.document.puzzle.rules == (sides,)


def test_without_a_selection_the_whole_puzzle_is_copied_and_opens_in_a_tab(user):
    opened(user)
    first = user.page
    user.keys("Ctrl+C", "Ctrl+V")
    assert user.page is not first and user.document.puzzle == first.desk.document.puzzle


def test_a_duplicate_tab_is_unsaved_and_goes_its_own_way(user):
    first = user.open("stepping-stones")
    user.keys("Ctrl+Shift+D")
    assert user.page.title == "Stepping stones 2" and user.desk.history.modified
    user.keys("Ctrl+A", "Delete")
    assert first.desk.document.puzzle.rules and not user.document.puzzle.rules


def test_the_submenus_and_their_keys_outlast_a_change_of_tab(user):
    opened(user)
    quietly(user)
    user.keys("Ctrl+PgUp", "Ctrl+A", "M")
    assert givens(user) == {(0, 3): 2, (1, 2): 1}


def test_a_mirrored_number_keeps_its_answer_and_the_notice_names_the_card(user):
    reading = ValueQuestion(Groups(regions=("A",)), "number")
    document = made(
        1, 2, reading, set=ListedSet(((1, 2),)), regions=(Region("A", ((0, 0), (0, 1))),)
    )
    quietly(user, edits.set_givens(document, {(0, 0): 1}))
    user.keys("S", "Ctrl+A", "M")
    assert givens(user) == {(0, 1): 1} and solvers.solve(user.document).answer == 12
    assert "“What is digits(reverse(A))?”" in user.notice


def test_a_key_does_not_come_back_while_a_part_moves_on(user):
    """Each step of the move starts from the board on which the key still held."""
    document = made(1, 4)
    document = replace(edits.set_givens(document, {(0, 0): 1}), key="Mine")
    quietly(user, document)
    user.keys("S", "Space", "Ctrl+Right")
    noted = user.document.key_for
    user.keys("Ctrl+Right")
    assert givens(user) == {(0, 2): 1} and user.document.key_for == noted is not None
