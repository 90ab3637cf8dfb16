"""Solving by hand, with nothing given away."""

import pytest
from msgspec.structs import replace

import solvers
from solvers.core.checks import all_hold
from solvers.dice import tipping
from solvers.dice.model import TURNS, Die
from solvers.dominoes.pieces import Placement
from solvers.families import KINDS
from solvers.strips.model import Placement as Strip
from tests.solvers.strips.samples import FIVE, document
from tests.workbench.dice.gestures import floor, tray
from tests.workbench.dominoes.gestures import GRID, RIGHT, double_click, in_tray, side, small
from workbench import examples
from workbench.desk.mode import Mode
from workbench.platform.preferences import Preferences

FIRST = [examples.names(kind)[0] for kind in KINDS]
TOP = ((0, 0), (0, 1))


@pytest.fixture(autouse=True)
def as_installed(user):
    assert Preferences().hide_example_answers
    user.window.commands.options.examples.trigger()


def lay(user, pieces):
    user.desk.commit("Lay", replace(user.document, arrangement=tuple(pieces)))


@pytest.mark.parametrize("name", FIRST)
def test_an_example_opens_hidden_and_watching_it_solved_asks_nothing(user, name):
    card = user.open(name).result
    assert card.state.text() == "ANSWERS HIDDEN" and user.desk.answers.outcome is None
    outcome = user.solve()
    assert card.headline.text() == outcome.headline
    user.keys("Ctrl+Z")
    assert user.document.hide_answers and not user.document.arrangement
    user.keys("Ctrl+Y", "Ctrl+W")
    assert not user.window.tabs.pages and not user.messages


def test_the_card_shows_the_answers_and_one_preference_leaves_them_shown(user):
    user.open("forty-seven")
    user.push("Show Answers")
    user.wait(lambda: user.page.result.headline.text() == "47")
    assert not user.desk.history.modified
    user.window.commands.options.examples.trigger()
    assert not user.open("one-digit").desk.document.hide_answers


def test_answers_that_the_user_hid_stay_hidden_through_solve(user):
    user.open("forty-seven")
    user.keys("Ctrl+Shift+H", "Ctrl+Shift+H")
    assert user.solve() is None and all_hold(user.desk.checks)
    assert user.page.referee.standing is None


def test_pieces_laid_by_hand_are_asked_about_even_after_solve(user):
    user.open("forty-seven")
    lay(user, [Strip(0, 0, 0, True)])
    user.solve()
    assert user.desk.history.modified


def test_a_generated_puzzle_opens_hidden(user):
    user.open("forty-seven").desk.open(document(FIVE))
    assert user.document.hide_answers and user.desk.history.modified


@pytest.mark.parametrize("name", ["square-rigger", "prime-steps", "joints-of-five"])
def test_the_setters_controls_step_aside_until_design(user, name):
    panel = user.open(name).panel

    def on_show():
        parts = [panel.rules.add, panel.setter, *(card.switch for card in panel.rules.cards)]
        return {part.isVisible() for part in parts}

    assert on_show() == {False}
    user.desk.set_mode(Mode.DESIGN)
    assert on_show() == {True}
    user.desk.set_mode(Mode.ARRANGE)
    user.push("Show Answers")
    assert on_show() == {True}


@pytest.mark.parametrize("name", [*FIRST, "first-grid", "magic-six", "joints-of-five"])
def test_the_last_right_piece_is_met_with_solved(user, name):
    page = user.open(name)
    solution = solvers.solve(user.document).solutions[0]
    lay(user, solution[:-1])
    assert page.result.state.text() == "ANSWERS HIDDEN" and not user.notice
    lay(user, solution)
    user.wait(lambda: user.notice.startswith("Solved."))
    assert page.result.headline.text() == "Solved" and user.document.hide_answers


def test_a_legal_board_that_is_not_the_best_is_told_so_and_no_more(user):
    two = document(FIVE)
    pinned = replace(two, puzzle=replace(two.puzzle, pins=(Strip(0, 0, 0, True, True),)))
    page = user.open(replace(two, hide_answers=True))
    lay(user, pinned.puzzle.pins + solvers.solve(pinned).solutions[0])
    user.wait(lambda: user.notice)
    assert user.notice == "Not the best yet. Every rule holds, but a better board exists."
    assert page.result.headline.text() == "Not the best yet"
    assert "5" not in page.result.accessibleDescription()


def test_clicks_turn_a_domino_all_the_way_round(user):
    start = Placement((2, 1), ((1, 1), (1, 2)))
    user.open(replace(small(), arrangement=(start,), hide_answers=True))
    seen = []
    for _ in range(2):
        user.click((1, 1))
        seen += user.document.arrangement
    double_click(user, (1, 1))
    assert len({start, *seen}) == 3 and user.document.arrangement == (start,)


def test_a_double_click_pins_without_turning_while_answers_show(user):
    start = Placement((2, 1), TOP)
    user.open(replace(small(), arrangement=(start,)))
    double_click(user, (0, 0))
    assert user.document.puzzle.pins == (start,)
    user.keys("Ctrl+Z")
    assert user.document.arrangement == (start,) and user.desk.history.undo_label is None


def test_a_click_turns_a_die_about_the_face_that_is_clicked(user):
    user.open("seven-dice")
    user.drag(tray(user), floor(user, 0, 0))
    (before,) = user.document.arrangement
    user.click(floor(user, 0, 0, 1))
    assert user.document.arrangement == (Die(before.at, *tipping.spun(before.turn)),)


@pytest.mark.parametrize("face", range(6))
def test_winding_a_die_keeps_that_face_and_undoes_winding_the_opposite_one(face):
    for turn in TURNS:
        wound = tipping.wound(turn, face)
        assert wound != turn and TURNS[wound][face] == TURNS[turn][face]
        assert tipping.wound(wound, face ^ 1) == turn


def test_a_piece_turns_where_it_fits_no_other_way(user):
    user.open(replace(small(), arrangement=(Placement((0, 0), ((0, 1), (1, 1))),)))
    user.drag(in_tray(user, (2, 1)), (0, 0))
    assert user.document.arrangement[-1].cells == ((0, 0), (1, 0))


@pytest.mark.parametrize("name", FIRST)
def test_a_checkpoint_is_gone_back_to_or_kept(user, name):
    page = user.open(name)
    first, second, *_ = solvers.solve(user.document).solutions[0]
    lay(user, [first])
    user.push("Checkpoint")
    lay(user, [first, second])
    tentative = page.canvas.grab().toImage()
    assert user.desk.checkpoint.tentative(user.document) == [second]
    user.push("Go Back")
    assert user.document.arrangement == (first,) and not user.desk.checkpoint.is_set
    user.keys("F3")
    lay(user, [first, second])
    user.push("Keep")
    assert user.document.arrangement == (first, second)
    assert page.canvas.grab().toImage() != tentative


def test_a_key_or_a_click_lights_the_cells_of_a_number(user):
    canvas = user.open(small(givens=GRID)).canvas
    user.click((1, 1))
    assert canvas.frame().screen.lit == (0,)
    user.keys("2", "1")
    assert canvas.frame().screen.lit == (2, 1)
    user.keys("2")
    assert canvas.frame().screen.lit == (1,)
    user.keys("Esc")
    assert canvas.frame().screen.lit == () and not user.document.arrangement


def test_a_cell_with_one_side_left_gets_its_domino(user):
    user.open(small(givens=GRID))
    user.click(side((0, 0), (1, 0)), RIGHT)
    assert [each.cells for each in user.document.arrangement] == [TOP]
    assert user.notice.endswith("that lays 1-1.")
    user.keys("Ctrl+Shift+Backspace")
    assert user.document == small(givens=GRID)
    user.drag((1, 0), (1, 1))
    assert len(user.document.arrangement) == 1  # with no marks, nothing follows by itself
    user.click((0, 0))
    assert user.document.arrangement[-1].cells == TOP
