"""Many tabs, and finding one's way in the gallery."""

import gc
import weakref

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from solvers.families import KINDS
from solvers.formats.collection import Collection
from tests.workbench.clipping import wholly_seen
from workbench import examples
from workbench.window.gallery import thumbnails


def many(user, count, title=""):
    for _ in range(count):
        user.window.tabs.add_unsaved(replace(examples.example("one-digit"), title=title))
    QApplication.processEvents()
    return user.window.tabs


@pytest.mark.parametrize("title", ["", "A very long title that goes on and on, and then on again"])
def test_fourteen_like_titles_stay_whole_and_different(user, title):
    tabs = many(user, 14, title)
    bar = tabs.tabBar()
    texts = [tabs.tabText(index) for index in range(tabs.count())]
    assert len(set(texts)) == 15
    for index, text in enumerate(texts[1:], 1):
        assert bar.tabRect(index).width() > bar.fontMetrics().horizontalAdvance(text)
    listing = user.window.commands.tab_list.menu()
    listing.aboutToShow.emit()
    listing.actions()[3].trigger()
    assert tabs.currentIndex() == 3


def test_the_gallery_stays_in_sight_however_many_tabs_there_are(user):
    tabs = many(user, 14, "A long enough title")
    last, button = user.page, tabs.gallery_button
    assert wholly_seen(button) and not button.isChecked() and tabs.currentIndex() == 14
    user.push(button)
    assert tabs.gallery.isVisible() and button.isChecked()
    user.keys("Ctrl+PgUp")
    assert user.page is last
    tabs.remove_all(but=last)
    assert user.page is last and not button.isVisible() and tabs.tabBar().isTabVisible(0)


@pytest.mark.parametrize("kind", [*KINDS, "collection"])
def test_a_closed_tab_is_freed(user, kind):
    if kind == "collection":
        made = Collection("Two", (examples.example("one-digit"),) * 2)
    else:
        made = examples.example(examples.names(kind)[0])
    tabs = user.window.tabs
    gc.collect()
    tab = weakref.ref(tabs.add_unsaved(made))
    QApplication.processEvents()
    tabs.remove(tab())
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    assert tab() is None


@pytest.mark.parametrize(("reply", "left"), [("Cancel", 4), ("Discard All", 1)])
def test_close_others_asks_one_question(user, reply, left):
    tabs = many(user, 4)
    kept = user.page
    user.will_reply(reply)
    user.window.commands.tab_list.close_others.trigger()
    assert len(user.messages) == 1 and "3 puzzles" in user.messages[0]
    assert len(tabs.pages) == left and user.page is kept


@pytest.mark.parametrize(("files", "left"), [("ab", 0), ("a", 2)])
def test_close_all_closes_only_once_everything_is_saved(user, tmp_path, files, left):
    tabs = many(user, 2)
    user.will_reply("Save All")
    user.will_choose(*(tmp_path / f"{name}.puzzle" for name in files))
    user.keys("Ctrl+Shift+F4")
    assert len(list(tmp_path.glob("*.puzzle"))) == len(files) and len(tabs.pages) == left


@pytest.mark.parametrize("kind", KINDS)
def test_every_example_is_in_one_group_and_the_first_is_for_beginners(kind):
    groups = examples.groups(kind)
    assert sorted(name for names in groups.values() for name in names) == sorted(
        examples.names(kind)
    )
    assert next(iter(groups)) == "Start here"


def test_arrow_keys_move_among_the_cards(user):
    gallery = user.window.tabs.gallery
    user.keys("Ctrl+N", "Down")
    start = QApplication.focusWidget()
    assert start.name in examples.groups(KINDS[0])["Start here"]
    user.keys("Right", "Right", "Down")
    card = QApplication.focusWidget()
    assert card.x() > start.x() and card.y() > start.y()
    user.keys("Up", "Left", "Left")
    assert QApplication.focusWidget() is start
    user.keys(*["Right"] * 2, *["Down"] * 30)
    assert not QApplication.focusWidget().visibleRegion().isEmpty()
    assert gallery.verticalScrollBar().value() > 0
    name = QApplication.focusWidget().name
    user.keys("Return")
    assert user.page.origin.example == name


def test_a_thumbnail_is_kept_for_the_next_start(user, qtbot, monkeypatch):
    def shown():
        card = user.window.tabs.gallery._card("forty-seven")
        qtbot.addWidget(card)
        card.show()
        user.wait(lambda: card.has_thumbnail)
        return card._thumbnail  # and not the whole card, whose border follows the focus

    drawn = shown()
    monkeypatch.delattr(thumbnails, "thumbnail")
    assert shown() == drawn
