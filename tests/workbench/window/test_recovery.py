"""Work survives a kill and an unexpected error."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from msgspec.structs import replace

import solvers
from solvers.families import family_of
from tests.processes import linux
from workbench import examples
from workbench.platform import disk, preferences
from workbench.window.faults import Faults

# The real program, editing two documents for ever and saving one of them after every edit.
BUSY_PROGRAM = """
import itertools, sys
from pathlib import Path
from msgspec.structs import replace
from PySide6.QtCore import QTimer
from workbench import app
from workbench.platform.inbox import Inbox, Request
from workbench.window.window import Window

show, edits = Window.show, itertools.count(1)

def work(window):
    if len(window.tabs.pages) == 2:
        number = next(edits)
        for page in window.tabs.pages:
            page.desk.commit("Notes", replace(page.desk.document, notes=f"edit {number}"))
        window.saving.save(window.tabs.pages[1])

def show_and_work(window):
    show(window)
    timer = QTimer(window)
    timer.timeout.connect(lambda: work(window))
    timer.start(0)

Window.show = show_and_work
app.run(Request((sys.argv[1],), ("seven-dice",)), Inbox())
"""


def copies(home):
    return list(home.glob("recovery/*/*.json"))


def test_work_is_offered_back_after_a_kill_but_not_while_its_program_runs(user, home, tmp_path):
    path = tmp_path / "mine.puzzle"
    path.write_text(solvers.dumps(examples.example("forty-seven")), encoding="utf-8")
    with subprocess.Popen([sys.executable, "-c", BUSY_PROGRAM, path]) as program:
        try:
            user.wait(lambda: copies(home), 60)
            user.window.recovery.offer()
            assert user.messages == []
        finally:
            program.kill()
    assert solvers.read_file(path)[0].notes.startswith("edit ")

    user.will_reply("Later", "Recover")
    user.window.recovery.offer()
    assert user.window.tabs.pages == []
    user.window.recovery.offer()
    assert user.document.notes.startswith("edit ")
    as_opened = replace(examples.example("seven-dice"), notes="", hide_answers=True)
    assert replace(user.document, notes="") == as_opened
    assert user.desk.history.modified
    assert len(copies(home)) == len(list(home.glob("recovery/*"))) == 1


def test_a_copy_goes_once_the_work_is_saved_or_undone(user, home):
    user.open(examples.example("forty-seven"))
    user.solve()
    user.wait(lambda: copies(home))
    user.keys("Ctrl+Z")
    user.wait(lambda: not copies(home))
    assert user.window.tabs.pages


def edit(page, notes="edited"):
    page.desk.commit("Notes", replace(page.desk.document, notes=notes))


@linux
def test_a_file_name_that_is_not_unicode_is_kept_like_any_other(user, home, tmp_path):
    path = tmp_path / os.fsdecode(b"caf\xe9.puzzle")
    path.write_text(solvers.dumps(examples.example("forty-seven")), encoding="utf-8")
    user.window.opening.open_files([path])
    edit(user.page)
    edit(user.open("seven-dice"))
    assert user.window.recovery.keep() and len(copies(home)) == 2
    assert preferences.load().recent == [str(path)]
    shutil.copytree(copies(home)[0].parent, home / "recovery/dead", ignore=lambda *_: ["lock"])
    user.will_reply("Recover")
    user.window.recovery.offer()
    assert {page.path for page in user.window.tabs.pages[2:]} == {path, None}


def test_one_failed_copy_spares_the_others_and_is_tried_again(user, home, monkeypatch):
    write, failing = disk.write_atomically, [b"first"]

    def fail_once(path, content):
        if failing and failing[0] in content:
            raise ValueError(failing.pop())
        write(path, content)

    monkeypatch.setattr(disk, "write_atomically", fail_once)
    recovery, first = user.window.recovery, user.open("forty-seven")
    edit(first, "first")
    edit(user.open("seven-dice"), "second")
    recovery._timer.stop()
    recovery._retry.setInterval(10)
    assert not recovery.keep()
    assert [b"second" in each.read_bytes() for each in copies(home)] == [True]
    assert "save often" in first.desk.notice.text and user.desk.notice is None
    user.wait(lambda: len(copies(home)) == 2)


@pytest.mark.parametrize("lock", [b"", b"\0" * 40, b"1\npython\nanother-host\n"])
def test_a_damaged_lock_hides_no_copy(user, home, lock):
    folder = home / "recovery" / "dead"
    folder.mkdir(parents=True)
    (folder / "lock").write_bytes(lock)
    document = examples.example("seven-dice")
    (folder / "a.json").write_text(json.dumps({"document": solvers.dumps(document)}))
    user.will_reply("Recover")
    user.window.recovery.offer()
    assert user.document == document and not folder.exists()


@pytest.mark.qt_no_exception_capture
def test_an_error_in_a_solver_is_shown_and_logged_and_the_work_stays(user, home, monkeypatch):
    faults = Faults(user.window, user.window.recovery.keep)
    faults.install()
    try:
        monkeypatch.setattr(family_of("dice"), "search", lambda *_: 1 / 0)
        user.open(replace(examples.example("seven-dice"), hide_answers=True))
        user.solve()
        user.wait(lambda: faults.box)
    finally:
        faults.remove()
    assert "ZeroDivisionError" in faults.box.text()
    assert "ZeroDivisionError" in (home / "errors.log").read_text(encoding="utf-8")
    assert user.document.title == "Seven dice"
