from typing import Literal

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QCheckBox,
    QComboBox,
    QLabel,
)

from solvers.core.checks import Verdict
from solvers.core.errors import PuzzleError
from solvers.dominoes.board import board_of
from solvers.dominoes.cards import RULE_KINDS, FlatCount
from solvers.dominoes.pieces import Placement
from solvers.rules.cards.base import GroupCard
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.groups import Groups, Rectangle
from tests.workbench.dominoes.gestures import POPUPS, add_rule, cards, fill, named, quietly, small
from workbench.editing.rule_cards.cards import RuleForm
from workbench.editing.rule_cards.fields import Link, parse_numbers
from workbench.editing.rule_cards.rule_list import RuleList

pytestmark = POPUPS

CORNER = Groups(board=True, within=Rectangle(0, 0, 0, 1))
ROWS = Groups(rows=True)


def test_every_entry_of_the_menu_adds_a_rule_whose_inputs_have_names(user):
    rules = quietly(user, small()).panel.rules
    entries = [
        entry
        for action in rules.menu.actions()
        if not action.isSeparator()
        for entry in (action.menu().actions() if action.menu() else [action])
    ]
    kinds = set()
    for entry in entries:
        entry.trigger()
        kinds.add(type(user.document.puzzle.rules[0]))
        card = rules.cards[0]
        assert all(b.text() or b.accessibleName() for b in card.findChildren(QAbstractButton))
        inputs = card.findChildren(QComboBox) + card.findChildren(QAbstractSpinBox)
        assert all(each.accessibleName() for each in inputs)
        for about in (each for each in inputs if each.accessibleName() == "About"):
            for index in range(about.count()):
                QApplication.processEvents()
                named(user, "About").activated.emit(index)
                kinds.add(type(user.document.puzzle.rules[0]))
            break
        while user.document.puzzle.rules:
            user.desk.undo()
    assert kinds == set(RULE_KINDS)
    assert sum(entry.text().startswith(("Objective", "Question")) for entry in entries) == 2


def test_an_incomplete_rule_says_so_until_its_target_is_typed(user):
    quietly(user, small())
    card = add_rule(user, "Each group meets a condition", "Between")
    assert card.check.verdict is Verdict.FAULTY
    assert "two numbers" in card.check.detail
    user.keys("2", "-", "5")
    assert card.check.sentence == "The sum of each row is between 2 and 5 inclusive"
    user.push("One target for each group")
    assert named(user, "Target").text() == "2 5; 2 5; 2 5"
    fill(user, "Target", "1 2; 3 4; 5 6")
    assert user.document.puzzle.rules[0].targets == ((1, 2), (3, 4), (5, 6))


def test_a_card_lights_its_cells_switches_off_and_is_deleted(user):
    rules = (Condition(CORNER, "sum", "odd"), FlatCount(2))
    quietly(user, small(rules=rules))
    cards(user)[0].setFocus()
    assert user.desk.frame().lit == ((0, 0), (0, 1))
    user.push("Rule 1 is on")
    assert cards(user)[0].check.verdict is Verdict.OFF
    user.push("Edit rule 1")
    user.push("Delete rule")
    assert user.document.puzzle.rules == rules[1:]
    assert [card.form for card in cards(user)] == [None]


def test_undoing_a_rule_under_a_half_typed_number_changes_no_other(user):
    quietly(user, small(rules=(FlatCount(2),)))
    add_rule(user, "So many dominoes lie flat")
    named(user, "Count").setFocus()
    user.keys("4")
    user.desk.undo()
    assert user.document.puzzle.rules == (FlatCount(2),)


def test_the_cards_of_a_conflict_are_marked_until_it_is_gone(user):
    rules = (Condition(ROWS, "sum", "less", (9,)), Condition(CORNER, "sum", "odd"))
    page = user.open(small(rules=rules, pins=(Placement((1, 1), ((0, 0), (0, 1))),)))
    user.solve()
    fixed = page.panel.rules.fixed
    assert [card.property("role") for card in cards(user)] == ["card", "conflict"]
    assert fixed[-1].detail == "Part of the conflict: 1-1" and not fixed[0].conflict
    user.push("Rule 2 is on")
    assert not any(card.conflict for card in fixed + cards(user))
    assert fixed[-1].detail == "Pinned"


def settled(user):
    for _ in range(6):
        QApplication.processEvents()
    user.window.update()
    QApplication.processEvents()


@pytest.mark.parametrize("others", [0, 8], ids=["all in sight", "scrolled"])
def test_an_open_form_stays_still_whatever_happens_above_it(user, others):
    page = quietly(user, small(rules=(FlatCount(2),) * others))
    card = add_rule(user, "Each group meets a condition", "Between")
    done = next(each for each in card.findChildren(QAbstractButton) if each.text() == "Done")

    def place():
        settled(user)
        return done.mapTo(user.window, QPoint()).y()

    start = place()
    for text in "x" * 25, "1 2", "1 2 3":
        fill(user, "Target", text)
        assert place() == start
        assert ("not a whole number" in card.detail) == ("x" in text)
    for name in "Columns", "Whole board", "Whole board", "Columns":
        user.push(name)
        assert place() == start
    for height in 190, 112:
        page.result.setFixedHeight(height)
        assert place() == start
    bar = page.inspector.verticalScrollBar()
    scrolled = bar.value()
    bar.setValue(0)
    assert place() == start + scrolled


def test_marking_a_conflict_replaces_the_detail_and_keeps_the_height(user):
    quietly(user, small(rules=(Comparison(ROWS, "sum", "different"),)))
    settled(user)
    card = cards(user)[0]
    height = card.height()
    assert card.detail == "No clash so far"
    card.mark("Part of the conflict")
    settled(user)
    assert (card.detail, card.height()) == ("Part of the conflict", height)


def test_dominoes_are_picked_with_the_mouse_and_no_error_greets_the_new_rule(user):
    quietly(user, small())
    card = add_rule(user, "Dominoes lie in a region")
    assert card.check.sentence == "The chosen dominoes lie on the board"
    assert not any(
        each.isVisible() and each.property("role") == "bad" for each in card.findChildren(QLabel)
    )
    menu = named(user, "Pick dominoes").menu()
    menu.popup(user.window.pos())
    for name in "2-1", "0-0", "1-0", "0-0":
        user.push(name, menu)
    menu.close()
    assert user.document.puzzle.rules[0].dominoes == ((2, 1), (1, 0))


def test_within_a_rectangle_no_box_says_whole_board(user):
    quietly(user, small(rules=(Condition(CORNER, "sum", "odd"),)))
    user.push("Edit rule 1")
    ticked = [
        each.text() for each in cards(user)[0].form.findChildren(QCheckBox) if each.isChecked()
    ]
    assert ticked == ["Whole rectangle", "In a rectangle"]


def test_a_new_kind_of_rule_gets_a_form_from_its_fields(qtbot):
    class Doubles(GroupCard, frozen=True, tag="doubles"):
        lie: Literal["flat", "on_end"] = "flat"
        least: int = 3
        most: int | None = None
        touching: bool = False

    changes = []
    form = RuleForm(Doubles, Link(lambda **fields: changes.append(fields), print, print))
    qtbot.addWidget(form)
    form.put(Doubles(ROWS, "on_end"), board_of(small().puzzle))
    assert [field.name for field in form.fields] == [
        "groups",
        "lie",
        "least",
        "most",
        "touching",
        "wording",
    ]
    assert form.findChild(QComboBox).currentText() == "on end"
    form.fields[2].findChild(QAbstractSpinBox).stepUp()
    assert changes == [{"least": 4}]


@pytest.mark.parametrize("text", ["5 9", " 5,9 ", "5 to 9", "5-9", "5 – 9", "5 or 9", "5/9"])
def test_numbers_are_read_as_people_type_them(text):
    assert parse_numbers(text) == (5, 9)


@pytest.mark.parametrize("text", ["-3", "2.5", "x", "²", "9" * 19])
def test_anything_else_is_named_in_the_refusal(text):
    with pytest.raises(PuzzleError, match=text):
        parse_numbers(text)


def test_many_rules_are_paged_and_each_card_edits_its_own(user):
    quietly(user, small(rules=tuple(FlatCount(n % 7) for n in range(90))))
    pager = user.page.panel.rules.pager
    assert (pager.words.text(), len(cards(user))) == ("Rules 1 to 40 of 90", 40)
    user.push("Later Rules")
    user.push("Rule 42 is on")
    assert [i for i, rule in enumerate(user.document.puzzle.rules) if not rule.on] == [41]
    assert cards(user)[1].check.verdict is Verdict.OFF
    card = add_rule(user, FlatCount.title)
    assert (pager.words.text(), card.index) == ("Rules 81 to 91 of 91", 90) and card.form
    user.desk.commit("Fewer", small(rules=(FlatCount(1),)))
    assert pager.isHidden() and [each.index for each in cards(user)] == [0]


def test_an_edit_touches_only_the_cards_that_it_changes(user, monkeypatch):
    rules = tuple(FlatCount(n) for n in range(6))
    quietly(user, small(rules=rules))
    touched = []
    monkeypatch.setattr(QLabel, "setHidden", lambda label, _: touched.append(label))
    user.desk.commit("Edit", small(rules=(*rules[:5], FlatCount(6))))
    assert [card for card in cards(user) if any(map(card.isAncestorOf, touched))] == cards(user)[5:]


def test_a_rule_moves_up_and_down_with_its_card_open(user):
    user.open("rising-primes")
    rules = user.page.findChild(RuleList)
    first, second, *others = user.document.puzzle.rules
    rules.open(0)
    assert not rules.cards[0].movers[-1].isEnabled()
    user.push(rules.cards[0].movers[1])
    assert user.document.puzzle.rules == (second, first, *others)
    assert rules.cards[1].form and not rules.cards[0].form
    user.keys("Ctrl+Z")
    assert user.document.puzzle.rules == (first, second, *others)
