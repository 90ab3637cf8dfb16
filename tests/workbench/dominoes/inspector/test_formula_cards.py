from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from solvers.board.model import Region
from solvers.core.checks import Verdict
from solvers.dominoes.model import full_board
from solvers.dominoes.pieces import ListedSet
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.formulas import Ask, Formula
from solvers.rules.groups import Groups
from tests.workbench.dominoes.gestures import (
    POPUPS,
    SHIFT,
    add_rule,
    cards,
    fill,
    named,
    quietly,
    refocus,
    small,
    toggle_region,
)
from workbench.painting.draw import cell_rect
from workbench.window.puzzle.answer_list import AnswerList

pytestmark = POPUPS

WING = Region("left wing", ((0, 0), (1, 0)))


def text(user):
    return user.document.puzzle.rules[-1].text


def type_in(user, letters):
    QTest.keyClicks(named(user, "Formula"), letters)


def test_clicking_the_board_puts_names_in_until_the_card_is_closed(user):
    quietly(user, small(regions=(WING,)))
    card = add_rule(user, "Formula", "Type your own")
    for letters, cell, modifiers in [
        ("", (2, 2), {}),
        ("", (0, 0), {}),  # replaces the click before
        ("+", (0, 0), {"modifiers": SHIFT}),
        ("<", (1, -1), {}),
        ("[1]+", (-1, 3), {}),
    ]:
        type_in(user, letters)
        user.click(cell_rect(cell).center(), **modifiers)
        QApplication.processEvents()
    assert text(user) == 'region("left wing")+r1c1<rows[2][1]+columns[4]'
    user.keys("Return")
    user.wait(lambda: card.form is None)
    user.click(cell_rect((2, 2)).center())
    assert text(user).endswith("columns[4]")


def test_names_complete_and_a_mistake_is_underlined(user):
    quietly(user, small())
    card = add_rule(user, "Formula", "Type your own")
    edit = named(user, "Formula")
    type_in(user, "incr")
    assert "each is above" in edit.popup.currentIndex().data()
    QTest.keyClick(edit.popup, Qt.Key.Key_Tab)
    type_in(user, "rowz)")
    assert text(user) == "increasing(rowz)"
    assert [each.cursor.selectedText() for each in edit.extraSelections()] == ["rowz"]
    assert (card.check.verdict, card.detail[-18:]) == (Verdict.FAULTY, "Did you mean rows?")
    refocus(user)
    user.desk.undo()
    assert (text(user), edit.toPlainText()) == ("", "")


def test_a_card_gets_new_groups_a_wording_and_turns_into_its_formula(user):
    quietly(user, small(rules=(Condition(Groups(), "sum", "even"),)))
    user.push("Edit rule 1")
    toggle_region(user, "The board cut into blocks")
    fill(user, "Block height", 3)
    assert cards(user)[0].check.sentence == "The sum of each 3×2 block is even"
    fill(user, "Own wording", "<b>Even</b> halves")
    user.push("As formula")
    assert user.document.puzzle.rules == (
        Formula("even(sum(blocks(3, 2)))", wording="<b>Even</b> halves"),
    )
    assert cards(user)[0].check.sentence == "<b>Even</b> halves"


def test_pointing_at_a_part_lights_its_cells(user):
    quietly(user, small(rules=(Formula("r1c1 < r2c2"),)))
    words = next(each for each in cards(user)[0].findChildren(QLabel) if "r1c1" in each.text())
    for before, cell in ("r1", (0, 0)), ("r1c1 < r2", (1, 1)):
        QTest.mouseMove(words, QPoint(words.fontMetrics().horizontalAdvance(before), 8))
        assert user.desk.frame().lit == (cell,)


def test_each_answer_shows_a_layout_that_gives_it(user):
    pieces = ListedSet(((1, 2), (3, 4)))
    user.open(small(board=full_board(1, 4), set=pieces, rules=(Ask("r1c1 / 2"),)))
    answers = user.page.findChild(AnswerList)
    user.wait(answers.isVisible)
    assert [answers.item(row).text().split()[0] for row in range(4)] == ["1/2", "1", "3/2", "2"]
    middle = answers.visualItemRect(answers.item(2)).center()
    QTest.mouseClick(answers.viewport(), Qt.MouseButton.LeftButton, pos=middle)
    assert cards(user)[0].detail == "On this board: 3/2"
