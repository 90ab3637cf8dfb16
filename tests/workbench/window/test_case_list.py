"""A file of several puzzles, and a text with several readings, in the window."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

import solvers
from workbench.desk import case_results
from workbench.platform import preferences
from workbench.window.lists.row_model import ANSWER, CHECK, EXPECTED, TITLE
from workbench.window.window import Window

FOLDER = Path(__file__).parents[2] / "fixtures" / "reading"


def open_list(user, name="strips-expected.txt"):
    user.window.opening.open_files([FOLDER / name])
    cases = user.window.tabs.case_list
    user.wait(lambda: cases.answers_hidden or "Working" not in cases.summary.text())
    return cases


def cells(cases, column):
    return [cases.rows.index(row, column).data() for row in range(cases.rows.rowCount())]


def click(cases, row):
    middle = cases.table.visualRect(cases.rows.index(row, TITLE)).center()
    QTest.mouseDClick(cases.table.viewport(), Qt.MouseButton.LeftButton, pos=middle)


def test_cases_open_as_one_list_with_their_answers(user):
    cases = open_list(user)
    assert (user.window.tabs.count(), user.window.tabs.pages) == (2, [])
    assert (cells(cases, ANSWER), cells(cases, EXPECTED)) == (["5", "-1", "7"], ["5", "-1", "1"])
    assert cells(cases, CHECK) == ["matches", "matches", "mismatch"]
    assert cases.summary.text() == "3 cases. 2 of 3 as expected, 1 mismatch."
    user.push("Mismatches only")
    user.keys("Ctrl+C")
    assert QGuiApplication.clipboard().text().splitlines() == [
        "No.\tTitle\tAnswer\tExpected\tCheck\tUnique\tRead as",
        "3\t3 strips, case 3\t7\t1\tmismatch\tproven best\ta list of 3 strips",
    ]
    user.keys("Ctrl+W")
    assert user.window.tabs.count() == 1


def test_a_row_opens_its_case_once_and_a_wrong_number_leads_to_why_not(user):
    cases = open_list(user)
    click(cases, 2)
    page = user.page
    assert page.title == "3 strips, case 3" and not page.desk.history.modified
    assert page.header.credit.text() == "Read as a list of 3 strips, expected to give 1"
    assert page.panel.why_not.number.text() == "1"
    user.wait(lambda: page.panel.why_not.reply.text())
    user.window.tabs.setCurrentWidget(cases)
    user.keys("Return")
    assert user.window.tabs.pages == [page] == [user.page]


def test_with_answers_hidden_it_shows_none_and_nor_do_its_cases(user):
    cases = open_list(user)
    user.push("Mismatches only")
    user.push("Hide Answers")
    assert [cells(cases, column) for column in (ANSWER, EXPECTED, CHECK)] == [[""] * 3] * 3
    assert "mismatch" not in cases.summary.text() and not cases.mismatches.isVisible()
    user.push("Copy as Table")
    assert QGuiApplication.clipboard().text().startswith("No.\tTitle\tRead as\n")
    click(cases, 2)
    assert user.document.hide_answers and "expected" not in user.page.header.credit.text()
    assert user.page.panel.why_not.number.text() == ""
    later = open_list(user, "dice-expected.csv")
    assert later.answers_hidden and later.results.jobs.idle


def test_a_slow_case_gets_a_second_try_and_is_never_ticked_unsettled(user, monkeypatch):
    monkeypatch.setattr(case_results, "_SECONDS", (0, 60))
    assert cells(open_list(user), ANSWER) == ["5", "-1", "7"]
    monkeypatch.setattr(case_results, "_SECONDS", (0, 0))
    cases = open_list(user, "dice-expected.csv")
    assert (cells(cases, ANSWER), cells(cases, CHECK)) == (["Not settled"] * 4, [""] * 4)
    assert "0 of 4 as expected, 4 not settled" in cases.summary.text()


def test_a_title_stays_text_in_a_spreadsheet(user):
    QGuiApplication.clipboard().setText("name,N,X\n=1+1,7,100\n<b>b,8,100")
    user.keys("Ctrl+V")
    user.push("Copy as Table")
    assert "\t'=1+1\t" in QGuiApplication.clipboard().text()


def test_lists_and_chosen_readings_come_back_at_the_next_start(user):
    click(open_list(user), 0)
    user.in_dialog(
        lambda: user.window.opening.open_files([FOLDER / "one-line.txt"]),
        lambda dialog: user.push("A 4x5 grid of the double-three set", dialog),
    )
    grid = user.document
    assert (grid.puzzle.rows, grid.puzzle.columns) == (4, 5)
    user.window.tabs.setCurrentIndex(1)
    user.window.close()
    again = Window(preferences.load())
    again.reopen_tabs()
    assert again.tabs.case_list.title == "strips-expected.txt"
    assert [page.title for page in again.tabs.pages] == ["3 strips, case 1", "one-line.txt"]
    assert again.tabs.pages[1].desk.document == grid
    again.close()
    again.deleteLater()


@pytest.mark.parametrize(
    ("choice", "tabs"), [("A 2x2 grid of the set from 1-1 to 3-3", 2), ("Cancel", 1)]
)
def test_two_readings_are_shown_to_choose_from(user, choice, tabs):
    QGuiApplication.clipboard().setText("2\n1 2\n3 1")
    user.in_dialog(user.window.commands.paste.trigger, lambda dialog: user.push(choice, dialog))
    assert user.window.tabs.count() == tabs


def test_how_it_was_read_is_shown_until_the_puzzle_changes(user):
    user.window.opening.open_files([FOLDER / "braces.txt"])
    assert user.page.header.credit.text() == "Read as a 4x5 grid of the double-three set"
    user.desk.commit("Other", solvers.read("0 0 1\n0 1 1")[0])
    assert user.page.header.credit.isHidden()
