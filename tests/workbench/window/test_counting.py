"""Count Them All, and the player's way to any solution."""

import re

import pytest

from solvers import solving
from solvers.core.checks import all_hold
from solvers.dominoes.cards import MatchingEnds
from solvers.dominoes.pieces import DoubleSet
from solvers.rules.cards.formulas import Ask, Formula
from solvers.rules.cards.goals import ValueQuestion
from solvers.search import engine, hunt
from tests.solvers.dominoes.samples import ROWS, WHOLE, made
from tests.workbench.export.looking import frame_of
from workbench.window.files import exporting


@pytest.fixture
def hasty(monkeypatch):
    """The live analysis gives up after a few layouts."""
    monkeypatch.setattr(engine, "_EFFORT_TO_COUNT", 0)
    monkeypatch.setattr(engine, "_EFFORT_TO_SOLVE", 0)
    monkeypatch.setattr(hunt, "MANY", 5)
    monkeypatch.setattr(hunt, "HURRIED_SECONDS", 0)


def go_to(user, text):
    user.keys("Ctrl+J")
    user.qtbot.keyClicks(user.page.player_bar.number, text)
    user.keys("Return")
    user.wait_for_jobs()


def test_at_least_comes_with_count_them_all(user, hasty):
    card = user.open(made(2, 3, set=DoubleSet(3))).result
    user.wait_for_jobs()
    assert "at least" in card.state.text()
    user.push("Count Them All")
    user.wait_for_jobs()
    assert (card.state.text(), card.headline.text()) == ("ANSWER · not unique", "8,568 layouts")
    assert "2,148 apart from turns and mirror images" in card.message.text()
    assert not card.count.isVisible() and not user.window.commands.count.isEnabled()


def test_a_stopped_count_keeps_its_number_and_the_answer(user, hasty):
    card = user.open(made(4, 6, Formula("sum(unused) > 3"))).result
    user.wait_for_jobs()
    before = user.desk.outcome.count
    user.keys("Ctrl+F5")
    user.wait(lambda: "layouts so far" in user.desk.work.job.progress)
    user.wait(lambda: int(user.desk.work.job.control.progress.split()[0].replace(",", "")) > before)
    user.keys("Shift+F5")
    user.wait_for_jobs()
    assert user.desk.outcome.count > before and card.state.text().startswith("ANSWER · at least")
    assert card.count.isVisible()


def test_any_solution_by_number_or_at_random(user):
    bar = user.open(made(2, 3, set=DoubleSet(3))).player_bar
    user.wait_for_jobs()
    user.solve()
    assert bar.total.text() == "of 8,568"
    go_to(user, "8,568")
    last = user.document.arrangement
    assert bar.number.text() == "8,568" and all_hold(user.desk.checks)
    user.keys("Alt+Down")
    assert bar.number.text() == "1"
    user.keys("Alt+Up")
    user.wait_for_jobs()
    assert user.document.arrangement == last
    user.keys("Ctrl+Shift+R")
    user.wait_for_jobs()
    assert user.document.arrangement != last and all_hold(user.desk.checks)


@pytest.mark.parametrize("typed", ["0", "21", "two", "9" * 5000])
def test_a_number_that_no_solution_has_is_refused(user, typed):
    bar = user.open("five-dominoes").player_bar
    user.solve()
    user.keys("Ctrl+J")
    bar.number.insert(typed)
    user.keys("Return")
    assert (user.notice, bar.number.text()) == ("Type a number from 1 to 20.", "1")


def test_each_answer_shows_its_layouts(user):
    rules = MatchingEnds(ROWS), ValueQuestion(WHOLE, "sum")
    answers = user.open(made(1, 4, *rules, set=DoubleSet(1))).result.answers
    user.wait_for_jobs()
    shown = [answers.item(row).text() for row in range(answers.count())]
    assert shown == ["1  (2 layouts)", "3  (2 layouts)"]


def test_the_switch_folds_the_player_and_is_one_undo_step(user):
    bar = user.open("five-dominoes").player_bar
    user.push("Turns and mirror images count as one")
    assert user.document.puzzle.up_to_symmetry
    user.solve()
    assert bar.total.text() == "of 10"
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert not user.document.puzzle.up_to_symmetry


@pytest.mark.parametrize("question", [(), (Ask("r1c1"),)])
@pytest.mark.parametrize("up_to_symmetry", [False, True])
def test_after_solve_and_stop_there_is_one_count(
    user, hasty, monkeypatch, question, up_to_symmetry
):
    rules = Formula("sum(unused) > 3"), Formula("r1c1 = 1"), *question
    card = user.open(made(2, 6, *rules, up_to_symmetry=up_to_symmetry)).result
    user.wait_for_jobs()
    before, solve = user.desk.outcome.choices[0], solving.solve

    def stopped_soon(document, *, control, found, **choices):
        layouts = []

        def take(layout):
            found(layout)
            layouts.append(layout)
            if len(layouts) == before + 20:
                control.stop()

        return solve(document, control=control, found=take, **choices)

    with monkeypatch.context() as patch:
        patch.setattr(solving, "solve", stopped_soon)
        user.solve()
    user.wait_for_jobs()
    count, exact = user.desk.outcome.choices
    assert count >= before + 20 and not exact
    assert user.page.player_bar.total.text() == f"of {count}+"
    subject = exporting.item_of(user.page)
    _, caption = subject.result(frame_of(subject, style="screen"))
    for words in card.message.text(), caption:
        assert re.findall(r"at least (\d+)", words)[-1] == str(count)
