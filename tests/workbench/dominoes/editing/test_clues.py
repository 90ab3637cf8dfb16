from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from solvers.board.model import Region
from solvers.dominoes.pieces import ListedSet
from solvers.rules.cards.conditions import Condition
from solvers.rules.groups import Groups
from tests.workbench.dominoes.gestures import (
    POPUPS,
    RIGHT,
    SHIFT,
    add_rule,
    cards,
    double_click,
    fill,
    named,
    quietly,
    refocus,
    sentences,
    small,
    tag_of,
    typing,
)
from workbench.desk.mode import Mode
from workbench.editing import promise

pytestmark = POPUPS

REGIONS = (Region("A", ((0, 0), (0, 1))), Region("B", ((1, 0), (1, 1))))
FOUR = Condition(Groups(regions=("A",)), "sum", "equal", (4,))


def chips(user):
    menu = named(user, "Pick the set").menu()
    menu.popup(user.window.pos())
    return menu, {each.text(): each for each in menu.findChildren(QAbstractButton)}


def test_a_pips_puzzle_takes_twenty_gestures(user):
    page = quietly(user)
    drawn = [
        ([(1, 1), (1, 2)], "11"),
        ([(2, 1), (2, 2), (3, 2)], "="),
        ([(1, 3), (2, 3), (2, 4)], "="),
        ([(3, 3), (3, 4)], "<3"),
        ([(4, 2), (4, 3)], "<9"),
    ]
    user.push("Regions tool")  # 1
    for cells, clue in drawn:  # 2 to 11
        user.drag(*cells)
        typing(user, clue)
    user.keys("Return")
    user.push("Trim board")  # 12
    menu, palette = chips(user)  # 13
    for name in ["6-4", "5-2", "4-2", "2-0", "4-3", "5-1"]:  # 14 to 19
        user.push(palette[name])
    menu.close()  # 20
    refocus(user)
    puzzle = user.document.puzzle
    assert (puzzle.board, puzzle.givens) == (("###.", "####", ".###", ".##."), ())
    assert sentences(user)[::3] == [
        "The sum of region A is 11",
        "The sum of region D is less than 3",
    ]
    assert user.solve().count_in_words == "exactly 1 layout" and not page.prompt.isVisible()


def test_the_palette_takes_repeats_and_takes_a_domino_out_again(user):
    quietly(user).desk.set_mode(Mode.DESIGN)
    menu, palette = chips(user)
    user.push(palette["6-4"])
    user.push(palette["1-0"])
    QTest.mouseClick(palette["6-4"], Qt.MouseButton.LeftButton, SHIFT)
    user.push(palette["1-0"])
    menu.close()
    assert user.document.puzzle.set == ListedSet(((6, 4), (6, 4)))


def test_a_tag_is_changed_by_double_click_in_one_undo_step(user):
    page = quietly(user, small(regions=REGIONS, rules=(FOUR,)))
    for mode in "Ctrl+2", "E":
        user.keys(mode)
        before = user.document
        double_click(user, tag_of(user, "A").rect.center())
        assert page.prompt.selectedText() == "4"
        typing(user, "!")
        user.keys("Return")
        assert sentences(user) == ["The pips in region A are all different"]
        assert page.canvas.hasFocus()
        user.keys("Ctrl+Z")
        assert user.document == before


def test_a_mistyped_clue_stays_with_the_reason_and_escape_drops_it(user):
    page = quietly(user, small(regions=REGIONS))
    user.keys("E")
    typing(user, "<x")
    user.keys("Return")
    assert page.prompt.text() == "<x" and page.prompt.hasFocus() and "is not a clue" in user.notice
    user.keys("Esc")
    assert not page.prompt.isVisible() and not sentences(user)


def test_rows_and_columns_take_clues_at_their_ends_and_by_keyboard(user):
    quietly(user, small())
    double_click(user, (1, 4))
    typing(user, "5")
    double_click(user, (3, 2))
    typing(user, ">1")
    user.keys("Return", "Shift+K")
    typing(user, "odd")
    user.keys("Return")
    assert sentences(user) == [
        "The sum of row 2 is 5",
        "The sum of column 3 is greater than 1",
        "The sum of row 1 is odd",
    ]


def test_a_rule_that_is_no_clue_opens_its_card_and_enter_closes_it(user):
    quietly(user, small(rules=(Condition(Groups(columns=True), "number", "less", (200,)),)))
    double_click(user, (3, 0))
    assert cards(user)[0].form
    named(user, "Target").setFocus()
    typing(user, "x")
    user.keys("Return")
    assert cards(user)[0].form
    user.keys("Backspace", "Return")
    assert not cards(user)[0].form


def test_a_stroke_starts_extends_or_erases_a_region_by_where_it_begins(user):
    quietly(user, small())
    user.keys("E")
    user.click((0, 0))
    user.click((0, 1), modifiers=Qt.KeyboardModifier.ControlModifier)
    user.drag((1, 0), (1, 1))
    user.drag((0, 1), (0, 2))
    typing(user, "3")
    user.click((0, 3))
    cells = [region.cells for region in user.document.puzzle.regions]
    assert cells == [((0, 0), (0, 1), (0, 2)), ((1, 0), (1, 1)), ((0, 3),)]
    for column in range(3):
        user.click((0, column), RIGHT)
    assert [each.name for each in user.document.puzzle.regions] == ["B", "C"] and not sentences(
        user
    )


def test_the_pointer_says_whether_a_click_starts_a_region_or_extends_one(user, monkeypatch):
    said = []
    monkeypatch.setattr(promise, "paint", lambda painter, at, name, theme: said.append(name))
    canvas = quietly(user, small()).canvas
    user.keys("E")
    for cell, extended, regions in ((0, 0), None, 1), ((0, 1), None, 2), ((0, 0), "A", 2):
        user.move(cell)
        canvas.grab()
        assert said[-1] == extended
        assert (canvas.cursor().shape() == Qt.CursorShape.CrossCursor) == (extended is None)
        user.click(cell)
        assert len(user.document.puzzle.regions) == regions


def test_regions_are_picked_by_clicking_and_one_alone_compares_its_pips(user):
    page = quietly(user, small(regions=REGIONS))
    add_rule(user, "Compare groups or pips", "All equal")
    user.push("Click Regions on the Board")
    user.click((1, 0))
    assert sentences(user) == ["The pips in region B are all equal"]
    user.click((0, 0))
    assert sentences(user) == ["The sums of regions B and A are all equal"]
    user.keys("Return")
    assert page.editor.hand is page.editor.arranger and not user.notice
    user.keys("E")
    add_rule(user, "Compare groups or pips", "All different")
    assert sentences(user)[1] == "The pips in region B are all different"
    assert page.editor.tool_bar.isVisible() and not page.inspector.isAncestorOf(
        page.editor.tool_bar
    )


def test_a_hidden_region_keeps_its_rule_and_stays_hidden_under_a_new_name(user):
    page = quietly(user, small(regions=REGIONS[:1], rules=(FOUR,)))
    user.keys("E")
    user.push("Hide Region")
    fill(user, "Name of the region", "Top")
    assert not page.editor.scene.regions and not page.editor.scene.tags
    assert user.document.marks.hidden_regions == ("Top",) and len(sentences(user)) == 1
    user.push("Delete Region")
    assert not user.document.marks.hidden_regions and not sentences(user)
