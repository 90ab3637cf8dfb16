"""The window holds together when it is small, in each of the common fonts."""

import pytest

from solvers.families import KINDS
from tests.workbench.clipping import clipped, settle, wholly_seen
from tests.workbench.dice.gestures import floor
from workbench import examples
from workbench.desk.mode import Mode
from workbench.editing.check_list import CheckCard
from workbench.editing.rule_cards.cards import RuleCard
from workbench.platform.preferences import Preferences
from workbench.widgets import style
from workbench.widgets.basics import Segments
from workbench.window.window import Window

# Of each family, the examples whose answers, forms and rules take the most room.
CROWDED = [
    "no-number",
    "square-rigger",
    "trillion-dice",
    "shy-cube",
    "dice-stairs",
    "sevens-inside",
    "magic-strips",
]


@pytest.fixture(autouse=True)
def small_window(each_font, window):
    window.resize(1024, 700)


def first_rule(page):
    """The first that the setter wrote, or else the first that every such puzzle has."""
    cards = page.panel.findChildren(RuleCard) or page.panel.findChildren(CheckCard)
    return next(card for card in cards if not card.isHidden())


@pytest.mark.parametrize("name", CROWDED)
def test_the_rules_are_in_view_in_a_small_window(user, name):
    page = user.open(name)
    user.wait_for_jobs()
    for mode in Mode:
        page.desk.set_mode(mode)
        # Strips are designed in a form, and have no rule cards beside it.
        if mode is Mode.ARRANGE or page.desk.family.kind != "strips":
            assert wholly_seen(first_rule(page)), mode
        assert clipped(user.window) == [], mode
    assert user.window.size().toTuple() == (1024, 700)


def test_the_totals_the_net_and_the_tools_are_in_view_in_a_small_window(user):
    page = user.open("seven-dice")
    user.solve()
    user.click(floor(user, 0, 1, 2))
    bar = page.editor.tool_bar
    assert all(
        map(
            wholly_seen,
            [page.panel.totals, page.panel.die.net, *bar.buttons.values(), page.editor.views],
        )
    )
    assert clipped(user.window) == [] and user.window.width() == 1024


def test_the_folded_shape_of_a_teaser_opens_with_nothing_clipped(user):
    page = user.open("dice-stairs")
    user.push("Design")
    user.push("Shape and goal")
    assert wholly_seen(page.panel.form) and clipped(user.window) == []


@pytest.mark.parametrize("kind", KINDS)
def test_no_tool_of_a_new_puzzle_clips_anything(user, kind):
    page = user.new(kind)
    user.push("Design")
    assert clipped(user.window) == []
    for tools in page.findChildren(Segments):
        for tool in tools.buttons:
            if tool.isVisible() and tool.isEnabled():
                user.push(tool)
                assert clipped(user.window) == [], tool.text()
    user.push("Annotate")
    assert clipped(user.window) == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_solution_and_its_player_clip_nothing(user, kind):
    user.open(examples.names(kind)[0])
    user.solve()
    assert clipped(user.window) == []


@pytest.mark.parametrize("size", [(1024, 700), (1280, 800)], ids=["small", "larger"])
@pytest.mark.parametrize(
    "name", ["forty-seven", "eight-digits", "stepping-stones", "square-walls", "little-heart"]
)
def test_the_board_stays_still_when_a_hint_brings_coordinates(user, name, size):
    user.window.resize(*size)
    page = user.open(name)
    user.wait_for_jobs()
    settle()
    camera = page.canvas.camera
    user.keys("F8")
    user.wait(lambda: user.notice)
    assert clipped(user.window) == []
    assert page.canvas.frame().show.labels and page.canvas.camera == camera


def test_the_room_for_a_hint_follows_the_size_of_text(user):
    user.window.resize(1360, 860)
    page = user.open("square-walls")
    user.wait_for_jobs()
    try:
        style.apply("light", 140)
        settle()
        camera = page.canvas.camera
        user.keys("F8")
        user.wait(lambda: user.notice)
        assert clipped(page.notice) == [] and page.canvas.camera == camera
    finally:
        style.apply("light")


def test_the_three_puzzles_that_began_it_are_on_the_gallerys_first_screen(user):
    settle()
    cards = user.window.tabs.gallery.cards
    assert all(wholly_seen(cards[name]) for name in ("forty-seven", "square-rigger", "seven-dice"))


@pytest.mark.parametrize("width", [900, 942, 980])
def test_solve_is_in_view_in_a_window_that_opens_narrow(qtbot, width):
    narrow = Window(Preferences())
    narrow.resize(width, 644)
    with qtbot.waitExposed(narrow):
        narrow.show()
    seen = wholly_seen(narrow.menus.solve) and narrow.menus.solve.isVisible()
    narrow.recovery.close()
    narrow.hide()
    narrow.deleteLater()
    assert seen
