"""A collection in the window: its rows, their commands, making, saving and printing."""

import shutil

from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import solvers
from solvers import solving
from solvers.core.figures import FigureChoices
from solvers.formats import collection, reading
from solvers.formats.collection import Damaged
from solvers.formats.readers_copy import readers_copy
from tests.workbench.export.looking import needs, pdf_pages, save_from
from tests.workbench.user import LEFT, PLAIN
from tests.workbench.window.collecting import (
    CTRL,
    add,
    cells,
    click,
    drag_above,
    open_saved,
    tower,
    type_over,
)
from workbench import examples
from workbench.window.lists.row_model import ANSWER, GRADE, UNIQUE

ODD = Damaged('{"title": "Odd",  "kind": 1.50}', "")


@needs("pdftotext")
def test_twenty_are_generated_weeded_reordered_saved_reopened_and_printed(user, tmp_path):
    """The numbers count the user's actions."""

    def order(dialog):
        dialog.dominoes.setValue(4)  # This and the seed only keep the test quick.
        dialog.seed.setValue(1)
        user.push("Region puzzle", dialog)  # 2
        user.push("Easy", dialog)  # 3
        dialog.count.setValue(20)  # 4
        user.push(dialog.go)  # 5

    def print_it(dialog):
        options = dialog.form.options
        assert options.is_handout and options.heading == "Easy region puzzles"
        save_from(user, dialog)  # 17, and 18 names the file

    tabs, path = user.window.tabs, tmp_path / "week.puzzle"
    user.in_dialog(lambda: user.push("Generate…"), order)  # 1
    (shown,) = tabs.all
    for line in 0, 2, 3:
        click(shown, line, CTRL)  # 6, 7, 8
    user.push("Remove")  # 9
    drag_above(shown, 2, 0)  # 10
    user.will_choose(path)
    user.keys("Ctrl+S", "Ctrl+W")  # 11, 12 to name the file, 13
    user.will_choose(path)
    user.keys("Ctrl+O")  # 14, 15
    as_made = [int(each.notes.split()[-1].rstrip(".")) for each in solvers.read(path.read_text())]
    assert as_made == [6, 2, 5, *range(7, 21)]
    assert cells(tabs.case_list) == ["Easy region puzzle"] * 17 and user.messages == []
    user.will_choose(tmp_path / "week.pdf")
    user.in_dialog(lambda: user.keys("Ctrl+E"), print_it)  # 16
    printed = " ".join(" ".join(pdf_pages(tmp_path / "week.pdf")).split())
    places = [printed.index(f"{number}. Easy region puzzle") for number in range(1, 18)]
    assert places == sorted(places) and "18. Easy" not in printed


def test_rows_show_findings_that_follow_their_puzzles(user, tmp_path, monkeypatch):
    names = "first-grid", "almost-unique", "no-number"
    shown = open_saved(user, tmp_path / "a.puzzle", *map(examples.example, names), ODD, "Tower")
    user.wait(lambda: "Working" not in shown.summary.text())
    assert cells(shown, UNIQUE) == ["unique", "not unique", "impossible", "damaged", "proven best"]
    assert (cells(shown, GRADE)[:2], cells(shown, ANSWER)[4]) == (["easy", ""], "36")
    user.wait(lambda: shown.covers.image(shown.rows.at(0)) is not None)
    monkeypatch.delattr(solving, "settle")
    click(shown, 0)
    user.keys("Alt+Down", "F2")
    type_over(user, "<b>New")
    user.keys("Ctrl+D")
    assert cells(shown)[:3] == ["Almost unique", "<b>New", "<b>New 2"]
    assert cells(shown, GRADE)[:3] == ["", "easy", "easy"] and shown.results.jobs.idle
    assert user.window.commands.undo.text() == "&Undo Duplicate “<b>New”"
    user.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert cells(shown)[0] == "First grid" and not shown.modified


def test_a_drag_scrolls_and_can_be_cancelled(user, tmp_path):
    shown = open_saved(user, tmp_path / "a.puzzle", *(f"Tower {n}" for n in range(1, 13)))
    viewport = shown.table.viewport()
    drag_above(shown, 2, 0, release=False)
    assert shown.table.gap == 0
    user.keys("Esc")
    QTest.mouseRelease(viewport, LEFT)
    assert not shown.modified
    drag_above(shown, 0, 2, release=False)
    QTest.mouseMove(viewport, QPoint(300, viewport.height() + 200))
    user.wait(lambda: shown.table.gap == 12)
    QTest.mouseRelease(viewport, LEFT)
    assert cells(shown)[-2:] == ["Tower 12", "Tower 1"]


def test_adding_from_tabs_files_and_the_clipboard_up_to_the_limit(user, tmp_path, monkeypatch):
    path = tmp_path / "one.puzzle"
    path.write_text(solvers.dumps(tower("Tower")))
    user.open(tower("Tower"))
    user.push("New")
    user.push("New Collection", QApplication.activePopupWidget())
    shown = user.window.tabs.case_list
    add(shown, "“Tower”")
    user.will_choose(path, tmp_path / "gone.puzzle")
    add(shown, "Files")
    assert "gone.puzzle" in user.messages[-1]
    data, middle = QMimeData(), user.window.rect().center()
    data.setText("N = 7")
    user.window.dropEvent(QDropEvent(middle, Qt.DropAction.CopyAction, data, LEFT, PLAIN))
    user.wait(lambda: shown.rows.rowCount() == 3)
    QGuiApplication.clipboard().setText("N = 8")
    monkeypatch.setattr(collection, "MAX_MEMBERS", 3)
    user.keys("Ctrl+V")
    assert cells(shown) == ["Tower", "Tower 2", "7 dice"] and "at most 3" in user.messages[-1]


def test_a_damaged_member_survives_moving_recovery_and_saving(user, tmp_path, home):
    path = tmp_path / "a.puzzle"
    shown = open_saved(user, path, "Tower", ODD)
    drag_above(shown, 1, 0)
    user.keys("Return")
    assert "Puzzle 1, “Odd”, is damaged" in user.messages[-1]
    shown.heading.begin()
    type_over(user, "Winter")
    assert user.window.recovery.keep()
    (copy,) = home.glob("recovery/*/*.json")
    (home / "recovery" / "dead").mkdir()
    shutil.copy(copy, home / "recovery" / "dead")
    user.will_reply("Discard", "Recover")
    user.keys("Ctrl+W")
    user.window.recovery.offer()
    assert "1 collection unsaved" in user.messages[-1]
    user.keys("Ctrl+S")
    saved = reading.read_content(path.read_bytes())
    assert (saved.title, saved.members[0].json) == ("Winter", ODD.json)


def test_a_text_of_cases_is_saved_beside_itself_with_its_expected_answers(user, tmp_path):
    text = tmp_path / "cases.csv"
    text.write_text("N,expected\n1,20\n2,37")
    user.window.opening.open_files([text])
    user.will_choose(tmp_path / "cases.puzzle")
    user.keys("Ctrl+S")
    saved = solvers.read_file(tmp_path / "cases.puzzle")
    assert (saved[1].title, saved[1].notes) == ("", "Expected answer: 37")
    assert "notes" in user.window.tabs.case_list.summary.text()
    assert text.read_text().endswith("2,37")


def test_what_is_generated_from_a_blank_tab_takes_its_place(user):
    def order(dialog):
        dialog.highest.setValue(3)
        user.push("Easy", dialog)
        dialog.count.setValue(2)
        user.push(dialog.go)

    user.new("dominoes")
    user.in_dialog(lambda: user.keys("Ctrl+G"), order)
    user.wait(lambda: user.window.tabs.case_list)
    (shown,) = user.window.tabs.all
    user.in_dialog(lambda: add(shown, "Generate"), order)
    assert cells(shown) == ["Easy grid"] * 4


def test_the_gallery_makes_a_jigsaw_from_a_word(user):
    def ask(dialog):
        dialog.word.setText("§")
        assert not dialog.go.isEnabled()
        dialog.word.setText("hi")
        user.push(dialog.go)

    user.in_dialog(lambda: user.push("From a Word…"), ask)
    assert user.window.tabs.all == [user.page] and user.document.hides_goal
    assert len(user.document.puzzle.pieces) > 1


def test_a_thumbnail_shows_neither_a_solution_nor_a_hidden_picture(user, tmp_path):
    def heart(**fields):
        return replace(examples.example("little-heart"), **fields)

    solved = heart(arrangement=solvers.solve(heart()).solutions[0])
    hidden = heart(figure=FigureChoices(goal=False))
    shown = open_saved(user, tmp_path / "a.puzzle", heart(), solved, hidden)
    user.wait(lambda: all(shown.covers.image(row) is not None for row in shown.rows.rows))
    plain, of_solved, of_hidden = map(shown.covers.image, shown.rows.rows)
    assert plain == of_solved != of_hidden


def test_a_copy_for_readers_opens_with_its_verdicts_hidden(user, tmp_path):
    copies = (readers_copy(examples.example(name)) for name in ("no-number", "first-grid"))
    shown = open_saved(user, tmp_path / "a.puzzle", *copies)
    assert cells(shown, UNIQUE) == ["", ""] and "Answers are hidden" in shown.summary.text()
    user.push("Show Answers")
    user.wait(lambda: cells(shown, UNIQUE) == ["impossible", "unique"])
    assert cells(shown, ANSWER) == ["", ""]
