"""Work survives a kill and an unexpected error."""

import subprocess
import sys

import pytest
from msgspec.structs import replace

import solvers
from solvers.families import family_of
from workbench import examples
from workbench.faults import Faults

# The real program, editing two documents for ever and saving one of them after every edit.
BUSY_PROGRAM = """
import itertools, sys
from pathlib import Path
from msgspec.structs import replace
from PySide6.QtCore import QTimer
from workbench import app
from workbench.window import Window

show, edits = Window.show, itertools.count(1)

def work(window):
    if len(window.tabs.pages) == 2:
        number = next(edits)
        for page in window.tabs.pages:
            page.desk.commit("Notes", replace(page.desk.document, notes=f"edit {number}"))
        window.filing.save(window.tabs.pages[1])

def show_and_work(window):
    show(window)
    timer = QTimer(window)
    timer.timeout.connect(lambda: work(window))
    timer.start(0)

Window.show = show_and_work
app.run([Path(sys.argv[1])], ["seven-dice"])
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
    assert replace(user.document, notes="") == replace(examples.example("seven-dice"), notes="")
    assert user.desk.history.modified
    assert len(copies(home)) == len(list(home.glob("recovery/*"))) == 1


def test_a_copy_goes_once_the_work_is_saved_or_undone(user, home):
    user.open("forty-seven")
    user.solve()
    user.wait(lambda: copies(home))
    user.keys("Ctrl+Z")
    user.wait(lambda: not copies(home))
    assert user.window.tabs.pages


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
