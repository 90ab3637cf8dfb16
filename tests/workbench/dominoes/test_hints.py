"""Hints that can be followed: one deduction at a time, on the user's own board."""

from itertools import pairwise

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint

import solvers
from solvers import solving
from solvers.core.checks import all_hold
from solvers.dominoes import moves
from solvers.dominoes.pieces import Placement
from solvers.rules.cards.formulas import Formula
from tests.solvers.dominoes.region_puzzles.samples import HARD
from tests.workbench.clipping import settle
from workbench import examples

JOINED = ((4, 5), (4, 6))


@pytest.fixture
def grid():
    (document,) = solvers.read("6:32431155314620600466251031356114206535424422334066502510")
    return moves.lay_between(document, *JOINED)


def hint(user):
    user.desk.hush()
    user.keys("F8")
    user.wait(lambda: user.desk.work.job is None and user.desk.notice)
    return user.desk.notice


def test_each_hint_is_one_deduction_whose_marks_stay(user, grid):
    user.window.preferences.animate = False
    user.open(grid)
    eliminations = 0
    while not all_hold(user.desk.checks):
        before = set(user.document.marks.not_here)
        notice = hint(user)
        while notice.step.supposing:
            assert set(user.document.marks.not_here) == before
            user.push("Next")
            notice = user.desk.notice
        struck = notice.step.barred
        assert set(user.document.marks.not_here) == before | {each.cells for each in struck}
        eliminations += bool(struck)
        if notice.offered:
            user.push("Place It")
    assert eliminations and user.notice.startswith("Solved")


def test_a_side_that_only_the_tray_closes_is_accounted_for():
    (document,) = solvers.read("6:32431155314620600466251031356114206535424422334066502510")
    sentences = [step.sentence for step in solving.explain(document).steps]
    assert any("one partner left" in each and "not in the tray" in each for each in sentences)


@pytest.mark.parametrize("name", ["first-grid", "stepping-stones"])
def test_a_wrong_mark_is_pointed_out_and_not_built_on(user, name):
    document = examples.example(name)
    wrong = solvers.solve(document).solutions[0][0].cells
    user.open(moves.toggle_not_here(document, wrong))
    assert hint(user).lit == wrong
    user.push("Rub It Out")
    assert user.document == document


def test_the_candidates_of_a_region_hint_stay_until_the_board_is_taken_back(user):
    user.window.preferences.animate = False
    user.open("stepping-stones")
    notes = ()
    while not notes:
        notice = hint(user)
        while not notice.offered:
            user.push("Next")
            notice = user.desk.notice
        notes = user.desk.frame().notes
        user.push("Place It")
    assert notes and user.desk.frame().notes == notes
    user.keys("Ctrl+Shift+Backspace")
    assert not user.desk.frame().notes


@pytest.mark.parametrize("name", ["hard-grid", "stepping-stones"])
def test_explain_goes_on_from_the_users_board(user, name):
    document = examples.example(name)
    laid = solvers.solve(document).solutions[0][-3:]
    user.open(replace(document, arrangement=laid))
    user.keys("F9")
    user.wait(lambda: user.desk.player.animation)
    player = user.desk.player
    player.seek(0)
    assert user.document.arrangement == laid
    player.seek(player.animation.beats)
    assert all_hold(user.desk.checks)
    assert user.notice == f"That finishes your board, in {player.animation.beats - 1} steps."


def test_explain_leaves_a_wrong_board_as_it_is(user):
    document = examples.example("first-grid")
    right = {each.cells for each in solvers.solve(document).solutions[0]}
    wrong = next(at for at in (((0, 0), (0, 1)), ((0, 0), (1, 0))) if at not in right)
    board = moves.lay_between(document, *wrong)
    user.open(board)
    user.keys("F9")
    user.wait(lambda: user.notice.startswith("Something is wrong"))
    assert user.document == board


@pytest.mark.parametrize("name", ["hard-grid", "stepping-stones"])
def test_the_grade_and_the_player_count_the_same_steps(user, name):
    page = user.open(name)
    user.keys("F9")
    user.wait(lambda: user.desk.player.animation)
    user.desk.player.seek(user.desk.player.animation.beats)
    done, steps = page.player_bar.counter.text().split(" / ")
    assert done == steps and f": {steps} steps" in user.notice


def test_a_trial_is_played_out_in_pale_pieces_and_taken_back(user):
    user.window.preferences.animate = False
    user.open(replace(solvers.read(HARD)[0], hide_answers=True))
    hint(user)
    frames, places = [], set()
    while True:
        settle()
        frames.append(user.desk.frame())
        places.add(user.page.notice.offer.mapTo(user.window, QPoint()).toTuple())
        if user.page.notice.offer.text() == "Place It":
            break
        user.keys("F8")
    assert len(places) == 1 and not user.document.arrangement
    pale = [len(frame.supposed) for frame in frames]
    assert max(pale) == 2 and all(after <= before + 1 for before, after in pairwise(pale))
    assert all(not after.supposed for before, after in pairwise(frames) if before.clash)
    assert any(frame.clash for frame in frames) and any(frame.counted for frame in frames)
    for earlier in reversed(frames[:-1]):
        user.push("Back")
        assert user.desk.frame() == earlier
    assert not user.page.notice.back.isEnabled()
    user.keys(*["F8"] * len(frames))
    assert user.document.arrangement == frames[-1].offered


def test_a_piece_that_has_only_just_taken_off_still_lands(user):
    user.open("first-grid")
    offer = hint(user)
    offer.offer[1]()
    user.desk.player.land()
    assert user.document.arrangement == offer.offered != ()


def test_back_leads_into_the_hint_before(user):
    user.open("extreme-grid")
    while (first := hint(user)).offered:
        user.push("Place It")
    while user.desk.notice.step.supposing:
        user.push("Next")
    last, marks = user.desk.notice, user.document.marks
    user.push("Next")
    user.wait(lambda: user.desk.notice is not last)
    user.keys("Ctrl+Shift+Return")
    assert user.notice == last.text and user.document.marks == marks and first.back is None


@pytest.mark.parametrize("keys", ["Ctrl+Return", "Ctrl+Shift+Return"])
def test_the_keys_of_a_hint_do_nothing_without_one(user, keys):
    page = user.open("first-grid")
    user.keys("Right")
    before = page.desk.document, page.canvas.frame()
    user.keys(keys)
    assert (page.desk.document, page.canvas.frame()) == before
    user.keys("Return")
    assert (page.desk.document, page.canvas.frame()) != before


def test_in_play_one_card_stands_for_the_tags(user):
    page = user.open(replace(solvers.read(HARD)[0], hide_answers=True))
    rules = page.panel.rules
    assert rules.clues.isVisible() and not any(card.isVisible() for card in rules.cards)
    assert rules.clues.check.detail == "0 of 6 met" and not page.canvas.frame().show.names
    user.push("Show Answers")
    assert not rules.clues.isVisible() and all(card.isVisible() for card in rules.cards)


def test_in_play_a_card_that_names_a_region_gets_its_letter_on_the_board(user):
    document = solvers.read(HARD)[0]
    rules = (*document.puzzle.rules, Formula(text="sum(A) < sum(B)"))
    puzzle = replace(document.puzzle, rules=rules)
    page = user.open(replace(document, puzzle=puzzle, hide_answers=True))
    assert [card.index for card in page.panel.rules.cards if card.isVisible()] == [6]
    assert page.canvas.frame().show.names


def test_a_hint_goes_on_from_the_numbers_that_the_last_one_wrote(user):
    user.window.preferences.animate = False
    user.open(replace(solvers.read(HARD)[0], hide_answers=True))
    known, told = {}, []
    while not all_hold(user.desk.checks):
        user.keys("F8")
        user.wait(lambda: user.desk.work.job is None)
        if (notice := user.desk.notice) and notice.step and not notice.step.supposing:
            notes = dict(notice.step.notes)
            assert all(set(notes[cell]) <= set(known[cell]) for cell in notes if cell in known)
            known |= notes
            told.append(notice.text)
    assert sum(" is row " in each for each in told) == 1


def test_the_reason_for_a_wrong_piece_ends_in_an_offer_to_take_it_off(user):
    wrong = Placement((1, 6), ((1, 0), (1, 1)))
    user.open(replace(solvers.read(HARD)[0], arrangement=(wrong,)))
    assert hint(user).text.startswith("1 of") and "must move" in user.notice
    while user.page.notice.offer.text() == "Next":
        user.keys("F8")
    user.push("Take It Off")
    assert user.document.arrangement == ()
