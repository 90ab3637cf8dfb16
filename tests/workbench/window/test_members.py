"""A collection's member in a tab of its own."""

from msgspec.structs import replace

import solvers
from tests.workbench.window.collecting import cells, click, open_row, open_saved, tower, type_over
from workbench.platform import preferences
from workbench.window.window import Window


def edit(page, **fields):
    page.desk.commit("Edit", replace(page.desk.document, **fields))


def test_a_members_edits_belong_to_the_collection(user, tmp_path):
    path, tabs = tmp_path / "a.puzzle", user.window.tabs
    shown = open_saved(user, path, "One", "Two")
    page = open_row(user, shown, 1)
    user.solve()
    assert not shown.modified
    edit(page, title="Second", puzzle=tower("", 3).puzzle, arrangement=())
    assert [tabs.tabText(1), tabs.tabText(2)] == ["Set •", "Second"]
    user.keys("Ctrl+S")
    assert solvers.read_file(path) == [tower("One"), tower("Second", 3)] and not shown.modified
    edit(page, notes="Later")
    user.keys("Ctrl+W")
    assert user.messages == [] and cells(tabs.case_list) == ["One", "Second"]
    assert shown.content.members[1].notes == "Later"


def test_undo_in_either_place_loses_nothing(user, tmp_path):
    shown = open_saved(user, tmp_path / "a.puzzle", "One", "Two")
    page = open_row(user, shown, 0)
    edit(page, notes="A")
    user.keys("Ctrl+Z")
    assert not shown.modified and shown.desk.history.undo_label is None
    edit(page, notes="B")
    edit(page, credit="C")
    user.window.tabs.setCurrentWidget(shown)
    user.keys("Ctrl+Z")
    assert page.content == tower("One") and shown.desk.history.redo_label == "Changes to “One”"
    page.desk.undo()
    assert shown.content.members[0].credit == "C"
    user.keys("F2")
    type_over(user, "First")
    assert (page.title, page.content.notes) == ("First", "B")
    user.keys("Del")
    assert user.window.tabs.all == [shown]
    user.keys("Ctrl+Z")
    assert shown.content.members[0] == replace(tower("First"), notes="B", credit="C")


def test_a_collection_closes_with_its_members_and_comes_back_with_them(user, tmp_path):
    tabs = user.window.tabs
    shown = open_saved(user, tmp_path / "a.puzzle", "One", "Two")
    edit(open_row(user, shown, 0), notes="A")
    user.window.commands.tab_list.close_others.trigger()
    assert len(tabs.all) == 2
    tabs.setCurrentWidget(shown)
    click(shown, 0)
    user.keys("Alt+Down")
    user.will_reply("Cancel", "Save")
    user.keys("Ctrl+W")
    user.window.close()
    assert len(user.messages) == 2
    again = Window(preferences.load())
    again.reopen_tabs()
    assert [tab.title for tab in again.tabs.all] == ["Set", "One"]
    again.saving.close(again.tabs.all[0])
    assert again.tabs.all == []
    again.close()
    again.deleteLater()
