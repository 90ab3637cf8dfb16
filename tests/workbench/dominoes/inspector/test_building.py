"""The shipped teasers can be stated in the window, starting from New."""

import pytest
from PySide6.QtCore import Qt

from solvers.core.words import capital
from solvers.dominoes.edits import dominoes_text
from solvers.rules.cards.conditions import Condition
from solvers.rules.groups import SHAPE_NOUNS
from tests.workbench.dominoes.gestures import (
    POPUPS,
    add_rule,
    choose,
    fill,
    in_tray,
    quietly,
    side,
    toggle_region,
)
from workbench.board.editing.pointing import block
from workbench.editing.rule_cards.fields import MENUS

pytestmark = POPUPS


def test_square_rigger_is_built_from_new_and_has_its_two_layouts(user):
    shipped = user.open("square-rigger").desk.document.puzzle
    quietly(user)
    fill(user, "Rows", 4)
    fill(user, "Columns", 14)
    for column, pip in (0, 6), (2, 5), (4, 4):
        user.drag(in_tray(user, (pip, pip)), side((0, column), (0, column + 1)))
        user.keys("P")
    add_rule(user, "Each group meets a condition", "A square")
    user.push("Rows", user.page.panel)
    user.push("Columns", user.page.panel)
    choose(user, "Measure", "number it reads as")
    add_rule(user, "Compare groups or pips", "All different")
    add_rule(user, "Compare groups or pips", "Decreasing")
    user.push("Out of place: exactly")
    assert user.desk.checks[-1].sentence.endswith("ties are allowed")
    fill(user, "Among", 7)
    add_rule(user, "Dominoes lie in a region")
    fill(user, "Dominoes", "4-0 2-0")
    user.push("Drag it")
    user.drag((0, 7), (3, 13))
    add_rule(user, "Question: what the reader must find")
    choose(user, "About", "which dominoes lie somewhere")
    user.push("Drag it")
    user.drag((3, 7), (0, 6))

    assert user.document.puzzle == shipped
    outcome = user.solve()
    assert (outcome.count, outcome.count_exact, outcome.answer) == (2, True, "6-0 5-0 3-3 2-0")


@pytest.mark.parametrize(
    "name",
    ["enigma-524", "enigma-1314", "five-dominoes", "domino-frame", "magic-seven", "magic-six"],
)
def test_each_other_teaser_can_be_copied_in_the_window(user, name):
    shipped = quietly(user, name).desk.document.puzzle
    quietly(user)
    copy_board(user, shipped)
    for region in shipped.regions:
        copy_region(user, region)
    user.push("Arrange")
    for rule in shipped.rules:
        copy_rule(user, rule)
    assert user.document.puzzle == shipped


def copy_board(user, puzzle):
    fill(user, "Rows", puzzle.rows)
    fill(user, "Columns", puzzle.columns)
    fill(user, "Lowest pip", puzzle.set.lowest)
    fill(user, "Highest pip", puzzle.set.highest)
    if not puzzle.use_all:
        user.push("Use every domino")
    for row, line in enumerate(puzzle.board):
        if "." in line:
            user.drag((row, line.index(".")), (row, line.rindex(".")))
    for row, pips in enumerate(puzzle.givens):
        for column, pip in enumerate(pips):
            if pip is not None:
                user.push("Givens tool")
                user.click((row, column))
                user.keys(str(pip))


def copy_region(user, region):
    user.push("Regions tool")
    user.push(f"New {SHAPE_NOUNS[region.shape]}")
    if region.shape == "area":
        for part in [region.cells] if is_block(region.cells) else zip(region.cells):
            adding = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
            user.press(part[0], modifiers=adding)
            user.move(part[-1])
            user.release(part[-1], modifiers=adding)
    else:
        user.drag(*corners(region.cells))
    fill(user, "Name of the region", region.name)


def is_block(cells):
    return sorted(block(cells[0], cells[-1])) == list(cells)


def corners(cells):
    steps = zip(cells, cells[1:], cells[2:], strict=False)
    return [cells[0], *(b for a, b, c in steps if a[0] != c[0] and a[1] != c[1]), cells[-1]]


def copy_rule(user, rule):
    variety = [
        capital(MENUS[f][getattr(rule, f)]) for f in ("test", "relation") if hasattr(rule, f)
    ]
    card = add_rule(user, rule.title, *variety)
    if rule.about:
        choose(user, "About", rule.about)
    if hasattr(rule, "groups"):
        copy_groups(user, card, rule.groups)
    if hasattr(rule, "measure"):
        choose(user, "Measure", MENUS["measure"][rule.measure])
    if hasattr(rule, "goal"):
        choose(user, "Goal", rule.goal)
    if hasattr(rule, "count"):
        fill(user, "Count", rule.count)
    if hasattr(rule, "dominoes"):
        fill(user, "Dominoes", dominoes_text(rule.dominoes))
    if isinstance(rule, Condition) and rule.targets:
        user.push("One target for each group")
        fill(user, "Target", " ".join(str(number) for (number,) in rule.targets))
    elif isinstance(rule, Condition) and rule.target:
        fill(user, "Target", rule.target[0])


def copy_groups(user, card, wanted):
    puzzle = user.document.puzzle
    now = puzzle.rules[-1].groups
    for kind in "rows", "columns", "diagonals", "board":
        if getattr(now, kind) != getattr(wanted, kind):
            user.push("Whole board" if kind == "board" else kind.title(), card)
    shapes = {region.name: SHAPE_NOUNS[region.shape] for region in puzzle.regions}
    for name in now.regions + wanted.regions:
        toggle_region(user, f"{shapes[name].title()} {name if len(name) < 3 else f'“{name}”'}")
    if box := wanted.within:
        user.push("Drag it")
        user.drag((box.top, box.left), (box.bottom, box.right))
    elif now.within:
        user.push("In a rectangle")
