import pytest
from msgspec.structs import replace

import solvers
from solvers.dominoes.board import board_of
from solvers.dominoes.model import Puzzle, document_of
from solvers.dominoes.pieces import ListedSet
from solvers.rules.cards.formulas import Ask
from workbench.cli import main
from workbench.dominoes.inspector.setter_panel import DominoSetterTools
from workbench.editing.region_form import RegionForm


def opened(user, example):
    panel = user.open(example).findChild(DominoSetterTools)
    user.wait_for_jobs()
    return panel


def test_the_grade_is_shown_unless_answers_are_hidden(user):
    panel = opened(user, "hard-grid")
    assert panel.grade.isVisible() and panel.grade.text() == "Graded hard"
    assert not panel.buttons["Make It Unique"].isEnabled()
    user.desk.commit("Hide", replace(user.document, hide_answers=True))
    assert not panel.grade.isVisible() and not panel.buttons["Spare Clues"].isEnabled()
    user.desk.undo()
    user.wait(panel.grade.isVisible)


def test_one_click_makes_it_unique_and_one_undo_takes_it_back(user):
    panel = opened(user, "almost-unique")
    before = user.document
    assert user.desk.outcome.count == 3
    user.push("Make It Unique")
    user.wait_for_jobs()
    card = panel.suggestions.cards[0]
    card.button.setFocus()
    assert user.desk.frame().lit == card.suggestion.cells
    assert user.page.editor.dress(user.desk.frame()).show.labels
    assert " is row " in panel.suggestions.summary.text()
    user.push(card.button)
    assert user.page.canvas.hasFocus()
    user.wait_for_jobs()
    assert user.desk.outcome.count_in_words == "exactly 1 layout"
    assert panel.grade.isVisible() and not panel.suggestions.isVisible()
    user.keys("Ctrl+Z")
    assert user.document == before


def test_spare_clues_are_marked_and_can_be_removed(user):
    panel = opened(user, solvers.read("0 0 1\n1 1 0\n")[0])
    user.push("Spare Clues")
    user.wait_for_jobs()
    assert len(user.desk.frame().lit) == 6 and len(panel.suggestions.cards) == 6
    user.push(panel.suggestions.more)
    user.push(panel.suggestions.cards[-1].button)
    user.wait_for_jobs()
    assert len(board_of(user.document.puzzle).givens) == 5
    assert user.desk.outcome.count_in_words == "exactly 1 layout"


def test_a_layout_opens_as_a_grid_in_a_new_tab(user):
    opened(user, "enigma-524")
    user.push("From This Layout")
    assert "Lay some dominoes" in user.notice
    user.solve()
    user.push("From This Layout")
    assert user.document.puzzle.givens == ((2, 1, 1, 6, 6, 3, 3, 3),)
    assert not user.document.puzzle.rules


@pytest.mark.qt_log_ignore(".*propagateSizeHints")  # the offscreen platform, on any dialog
def test_generating_on_the_shape_of_this_board(user):
    opened(user, "courtyard")
    first = user.document

    def fill_in(dialog):
        dialog.shape.setCurrentIndex(1)
        dialog.highest.setValue(5)
        assert not dialog.go.isEnabled() and "covers only 42" in dialog.fit.text()
        dialog.highest.setValue(6)
        place = dialog.grade.pos()
        user.push("Hard", dialog)
        user.push("Easy", dialog)
        assert dialog.grade.pos() == place
        dialog.seed.setValue(11)
        user.push(dialog.go)

    user.in_dialog(lambda: user.keys("Ctrl+G"), fill_in)
    user.wait(lambda: user.document.title == "Easy grid 11")
    user.wait_for_jobs()
    assert user.document.puzzle.board == first.puzzle.board
    assert user.page.findChild(DominoSetterTools).grade.text() == "Graded easy"


def test_the_command_prints_game_ids_of_the_grade(capsys):
    assert (
        main(["generate", "dominoes", "--set", "4", "--grade", "medium", "-n", "2", "--seed", "1"])
        == 0
    )
    documents = solvers.read(capsys.readouterr().out)
    assert [solvers.solving.explain(each).grade for each in documents] == ["medium"] * 2


def test_a_region_puzzle_is_generated_on_the_boards_own_shape(user):
    opened(user, "stepping-stones")
    board = user.document.puzzle.board

    def order(dialog):
        assert dialog.kind.index == 1 and not dialog.highest.isVisible()
        dialog.shape.setCurrentIndex(1)
        dialog.seed.setValue(3)
        assert dialog.fit.text() == "The board has 12 cells, for 6 dominoes."
        user.push(dialog.go)

    user.in_dialog(lambda: user.push("Generate…"), order)
    user.wait(lambda: user.page.title == "Medium region puzzle 3")
    user.wait_for_jobs()
    assert user.document.puzzle.board == board
    assert user.page.findChild(DominoSetterTools).grade.text() == "Graded medium"


def test_not_unique_is_not_green(user):
    opened(user, "almost-unique")
    assert user.page.result.property("role") == "result-open"
    opened(user, "stepping-stones")
    assert user.page.result.property("role") == "result-good"


def test_with_a_question_the_aim_is_one_answer_and_the_inspector_stays_full(user):
    pieces = ListedSet(((1, 2), (3, 4), (0, 5)))
    puzzle = Puzzle(board=("###", "###"), set=pieces, rules=(Ask("r1c1 + r2c1"),))
    user.window.resize(1024, 700)
    page = user.open(document_of(puzzle))
    user.wait_for_jobs()
    page.panel.rules.open(0)
    page.panel.setter.commands[0].trigger()
    user.wait(lambda: page.panel.setter.suggestions.cards)
    user.qtbot.wait(100)  # It scrolls to the suggestions once they are laid out.
    page.panel.setter.suggestions.cards[0].button.click()
    assert user.notice == "Done: the puzzle has exactly one answer."
    user.wait_for_jobs()
    assert user.desk.outcome.facts["agreed"] and page.inspector.widget().minimumHeight() == 0


def test_enter_after_a_regions_name_gives_the_keys_back_to_the_board(user):
    page = user.new("dominoes")
    user.keys("E")
    user.drag((0, 0), (0, 1))
    page.findChild(RegionForm).name.line.setFocus()
    user.keys("End", "1", "Return", "S")
    assert user.document.puzzle.regions[0].name == "A1"
    assert page.editor.designer.tool.name == "Select"
