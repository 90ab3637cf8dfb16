"""What the window does for every family: searching, hints, the camera, menus and text."""

import dataclasses
import threading
from collections import Counter
from types import SimpleNamespace

import pytest
import shiboken6
from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QScrollBar,
    QTabBar,
    QTextBrowser,
    QWidgetItem,
)

import solvers
from solvers.core.control import Stopped
from solvers.core.results import Analysis, Ending
from solvers.families import KINDS, family_of
from workbench import examples
from workbench.desk.mode import Mode
from workbench.family.gallery_entry import gallery_entry_of
from workbench.painting.theme import DARK, LIGHT
from workbench.widgets import style

TITLE = '<b>A & B</b> "ü" 数'


@pytest.fixture
def endless(monkeypatch):
    """Makes the strips search run until it is stopped; the list says how often it ended."""
    ended = []

    def search(puzzle, request):
        request.control.report("half way", 0.5)
        while not request.control.stopped:
            threading.Event().wait(0.002)
        ended.append(puzzle)
        raise Stopped

    monkeypatch.setattr(family_of("strips"), "search", search)
    return ended


def start_search(user):
    user.open(replace(examples.example("forty-seven"), hide_answers=True))
    user.keys("F5")
    user.wait(lambda: user.page.result.progress.isVisible())
    assert "half way" in user.page.result.progress.text()


def test_the_gallery_opens_an_example_in_a_tab(user):
    gallery = user.window.tabs.gallery
    assert sorted(gallery.cards) == sorted(examples.names())
    for card in gallery.cards.values():
        card.setUpdatesEnabled(True)
        gallery.ensureWidgetVisible(card)
        user.wait(lambda card=card: card.has_thumbnail)
    user.push(gallery.cards["seven-dice"])
    assert user.window.tabs.tabText(1) == user.document.title == "Seven dice"


@pytest.mark.parametrize("kind", [kind for kind in KINDS if gallery_entry_of(kind).maker])
def test_the_gallery_leads_to_each_maker_and_cancelling_leaves_no_tab(user, kind, monkeypatch):
    shown = []
    monkeypatch.setattr(QDialog, "exec", lambda dialog: shown.append(dialog) or 0)
    user.push(gallery_entry_of(kind).maker)
    assert len(shown) == 1 and user.window.tabs.all == []


def test_stop_ends_a_search_and_claims_nothing(user, endless):
    start_search(user)
    assert user.window.menus.solve.text() == "Stop"
    user.push("Stop")
    user.wait(lambda: user.desk.work.job is None)
    assert user.desk.answers.outcome.status == "stopped"
    assert not user.document.arrangement


def test_a_stopped_count_does_not_call_a_proven_headline_unsettled(user, monkeypatch):
    document = examples.example("pentominoes")
    whole = solvers.solve(document, limit=2)
    stopped = dataclasses.replace(whole, ending=Ending.STOPPED, headline="Not unique", count=2)
    monkeypatch.setattr(family_of("jigsaws"), "search", lambda puzzle, request: stopped)
    monkeypatch.setattr(family_of("jigsaws"), "analyse", lambda puzzle, control: Analysis(stopped))
    user.open(document)
    user.solve()
    card = user.page.result
    assert card.headline.text() == "Not unique"
    assert card.state.text() == "COUNT UNFINISHED · at least 2 layouts"


def test_a_puzzle_unique_up_to_symmetry_is_not_headed_by_a_larger_count(user):
    document = examples.example("four-colours")
    puzzle = replace(document.puzzle, glued=True, table=False, up_to_symmetry=True)
    card = user.open(replace(document, puzzle=puzzle)).result
    user.solve()
    assert (card.state.text(), card.headline.text()) == ("SOLVED", "Unique")
    assert "exactly 8 layouts, 1 apart from" in card.message.text()


def test_editing_the_puzzle_drops_the_search_but_a_new_title_does_not(user, endless):
    start_search(user)
    user.desk.commit("Title", replace(user.document, title="Other"))
    assert user.desk.work.job is not None
    user.desk.commit("Edit", replace(user.document, puzzle=examples.example("one-digit").puzzle))
    user.wait_for_jobs()
    assert endless and user.desk.answers.outcome is None


def test_closing_the_window_during_a_search_joins_its_thread(user, endless):
    start_search(user)
    user.window.tabs.setCurrentIndex(0)
    assert user.window.close()
    assert len(endless) == 1


def test_solve_names_what_an_unfinished_puzzle_lacks(user):
    user.open(solvers.read("XXX.X\n" * 5)[0])
    user.solve()
    assert user.notice == user.page.result.message.text()
    assert "2" in user.notice and "strips" in user.notice


def test_solve_takes_a_number_that_is_still_being_typed(user, qtbot):
    page = user.new("dice")
    field = next(
        f for f in page.findChildren(QLineEdit) if f.accessibleName() == "Number of dice N"
    )
    field.setFocus()
    field.selectAll()
    qtbot.keyClicks(field, "5")
    assert user.solve().answer == 76


def test_the_next_solution_shows_how_it_differs(user):
    user.open("square-rigger")
    user.solve()
    first = set(user.document.arrangement)
    bar = user.page.player_bar
    assert (bar.number.text(), bar.total.text()) == ("1", "of 2")
    user.keys("Alt+Down")
    assert (bar.number.text(), bar.total.text()) == ("2", "of 2")
    assert user.desk.frame().changed == set(user.document.arrangement) - first != set()
    user.desk.present("Other layouts", user.desk.answers.layouts)
    assert user.desk.frame().changed == set()


def test_an_edit_to_a_paused_animation_starts_from_what_is_seen(user):
    user.open("forty-seven")
    user.solve()
    user.desk.player.seek(3)
    user.keys("Ctrl+L")
    assert len(user.desk.history.document.arrangement) == 7
    cell = user.desk.family.cells(user.document.puzzle, user.document.arrangement[0])[0]
    user.drag(cell, QPointF(-200, -200))
    assert len(user.desk.history.document.arrangement) == 2
    assert user.desk.player.animation is None


def test_a_wrong_board_is_told_so_and_then_shown_where(user):
    user.open("forty-seven")
    user.solve()
    user.drag((0, 0), (0, 3), (0, 6))
    user.keys("F7")
    user.wait(lambda: "cannot be completed" in user.notice)
    assert not user.desk.frame().lit
    user.keys("F7")
    user.wait(lambda: "must move" in user.notice)
    assert {column for _, column in user.desk.frame().lit} in ({0}, {6})


def test_escape_cancels_a_drag(user):
    user.open("forty-seven")
    user.solve()
    solved = user.document
    user.press((0, 0))
    user.move((0, 6))
    user.keys("Esc")
    user.release((0, 6))
    assert user.document == solved


def test_the_explained_solution_is_played_with_its_sentences(user):
    user.open("first-grid")
    user.keys("F9")
    user.wait(lambda: user.desk.player.animation)
    user.desk.player.seek(1)
    assert user.notice == user.desk.player.animation.steps[0].sentence
    assert user.desk.frame().lit


def test_zoom_keeps_the_point_under_the_mouse_and_fit_goes_back(user):
    canvas = user.open("square-rigger").canvas
    fitted, spot = canvas.camera, user.pixel((1, 3))
    user.wheel((1, 3), 2)
    assert canvas.camera.scale > fitted.scale
    assert (user.pixel((1, 3)) - spot).manhattanLength() <= 2
    user.press((1, 3), Qt.MouseButton.MiddleButton)
    user.move((2, 5))
    user.release((1, 3), Qt.MouseButton.MiddleButton)
    assert user.pixel((1, 3)).x() > spot.x() + 50
    user.keys("Ctrl+0")
    assert canvas.camera == fitted


def test_a_title_is_shown_as_the_text_that_was_typed(user):
    user.open("forty-seven")

    def retitle(dialog):
        dialog.title.setText(TITLE)
        dialog.accept()

    user.in_dialog(user.window.commands.details.trigger, retitle)
    assert user.document == replace(examples.example("forty-seven"), title=TITLE)
    assert user.page.header.title.text() == TITLE
    assert user.window.windowTitle().startswith(TITLE)
    assert user.window.tabs.tabText(1) == TITLE.replace("&", "&&") + " •"
    assert "&lt;b&gt;A &amp; B" in user.window.tabs.tabToolTip(1)


def menu_actions(menu):
    for action in menu.actions():
        yield from menu_actions(action.menu()) if isinstance(action.menu(), QMenu) else [action]


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("kind", KINDS)
def test_no_two_commands_share_a_shortcut(user, kind, mode):
    user.new(kind).desk.set_mode(mode)
    actions = [action for menu in user.window.menus.all for action in menu_actions(menu)]
    resting = [action for action in user.page.editor.commands if not action.isEnabled()]
    actions = [action for action in actions if action not in resting]
    keys = Counter(key.toString() for action in actions for key in action.shortcuts())
    assert len(keys) > 40
    assert [key for key, uses in keys.items() if uses > 1] == []
    # On Windows, AltGr is Ctrl and Alt together, and people type letters with it.
    assert [key for key in keys if "Ctrl+" in key and "Alt+" in key] == []


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("kind", KINDS)
def test_a_small_window_clips_nothing_and_names_every_control(user, kind, mode):
    user.window.resize(1024, 700)
    page = user.open(examples.names(kind)[0])
    page.desk.set_mode(mode)
    user.solve() if mode is Mode.ARRANGE else user.wait_for_jobs()
    assert user.window.size().toTuple() == (1024, 700)
    assert page.inspector.horizontalScrollBar().maximum() == 0
    assert user.window.menus.solve.isVisible()
    kinds = (QAbstractButton, QAbstractSlider, QAbstractSpinBox, QComboBox, QLineEdit)
    for control in (each for kind in kinds for each in page.findChildren(kind)):
        inner = isinstance(control.parent(), QAbstractSpinBox | QComboBox | QTabBar)
        if control.isVisible() and not inner and not isinstance(control, QScrollBar):
            assert control.accessibleName() or (
                isinstance(control, QAbstractButton) and control.text()
            )
    texts = [each for each in page.findChildren(QLabel) if each.text() and not each.buddy()]
    assert {each.textFormat() for each in texts} == {Qt.TextFormat.PlainText}
    assert user.desk.checks[0].sentence in page.description()


def test_f6_moves_between_the_board_and_the_inspector(user):
    page = user.open("forty-seven")
    user.keys("F6")
    assert page.panel.isAncestorOf(user.window.focusWidget())
    user.keys("F6")
    assert page.canvas.hasFocus()


def test_arrow_keys_choose_among_segments(user):
    user.open("forty-seven")
    design, arrange = user.window.menus.modes.buttons
    assert design.focusPolicy() == Qt.FocusPolicy.NoFocus
    arrange.setFocus()
    user.keys("Left")
    assert user.desk.mode is Mode.DESIGN and design.hasFocus()


def test_help_explains_each_family_and_lists_the_shortcuts(user):
    def read(dialog):
        pages = [browser.toPlainText() for browser in dialog.findChildren(QTextBrowser)]
        assert sum("Rules\n" in page for page in pages) == len(KINDS)
        assert any("F5\nSolve" in page for page in pages)

    user.in_dialog(user.window.commands.help.trigger, read)


def test_the_canvas_follows_the_theme(user):
    canvas = user.open("forty-seven").canvas
    _, light, dark = user.window.commands.options.themes.actions()
    for action, theme in ((dark, DARK), (light, LIGHT)):
        action.trigger()
        assert style.theme() is theme
        assert canvas.grab().toImage().pixelColor(2, 2) == theme.paper


@pytest.mark.parametrize("kind", KINDS)
def test_no_layout_item_gets_a_python_wrapper(user, kind):
    """PySide keeps one after Qt frees its item, and then takes another object there for it."""
    user.open(examples.names(kind)[0])
    assert not any(isinstance(each, QWidgetItem) for each in shiboken6.getAllValidWrappers())


@pytest.mark.parametrize("kind", KINDS)
def test_on_a_mac_keys_have_their_names_and_cmd_m_minimises(request, monkeypatch, qapp, kind):
    for module in "widgets.basics", "window.commands", "strips.editor":
        monkeypatch.setattr(f"workbench.{module}.sys", SimpleNamespace(platform="darwin"))
    user = request.getfixturevalue("user")
    user.new(kind)
    user.keys("Right")
    tips = [each.toolTip() for each in user.window.findChildren(QAbstractButton)]
    # Those made from a shortcut are in Qt's words, which here are still Linux's.
    natives = {each.toolTip() for each in user.window.findChildren(QAction)}
    assert not any("Ctrl" in text for text in {*tips, user.window.tip.text()} - natives)
    taken = [
        a for a in user.window.findChildren(QAction) if QKeySequence("Ctrl+M") in a.shortcuts()
    ]
    assert taken == [user.window.commands.minimise] and taken[0].isVisible()
    actions = [action for menu in user.window.menus.all for action in menu_actions(menu)]
    keys = Counter(key.toString() for action in actions for key in action.shortcuts())
    assert not keys.keys() & {"F11", "Ctrl+F5"} and not any("Cmd+F5" in tip for tip in tips)
    for action in (user.window.commands.count, user.window.commands.present):
        assert keys[action.shortcut().toString()] == 1
