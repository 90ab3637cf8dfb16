"""Opening and saving from the window: nothing is lost, and nothing is overwritten unasked."""

import errno
import os
import threading
from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication

import solvers
from solvers.formats import reading
from solvers.formats.readers_copy import readers_copy
from tests.processes import linux
from workbench import examples
from workbench.platform import disk, preferences
from workbench.platform.preferences import Origin
from workbench.window.window import Window

STRIPS = "XXX.X\nXXX.X\nX.X.X\n"


@pytest.fixture
def saved(user, tmp_path):
    """A file that is open, and has been edited since it was saved."""
    path = tmp_path / "mine.puzzle"
    user.open("forty-seven")
    user.will_choose(path)
    user.keys("Ctrl+S")
    assert solvers.read_file(path) == [examples.example("forty-seven")]
    user.solve()
    assert user.window.isWindowModified()
    return path


def test_saving_keeps_the_whole_document(user, saved):
    user.desk.commit("Notes", replace(user.document, notes="line\u2028\xa0one\r\ntwo"))
    user.keys("Ctrl+S")
    assert solvers.read_file(saved) == [user.document]
    assert not user.window.isWindowModified()
    assert user.window.preferences.recent == [str(saved)]


@pytest.mark.parametrize(
    ("reply", "tabs", "pieces"), [("Cancel", 1, 0), ("Discard", 0, 0), ("Save", 0, 7)]
)
def test_closing_unsaved_work_asks(user, saved, reply, tabs, pieces):
    user.will_reply(reply)
    user.keys("Ctrl+W")
    assert len(user.window.tabs.pages) == tabs
    assert len(solvers.read_file(saved)[0].arrangement) == pieces


@pytest.mark.parametrize(
    ("replies", "closed"), [(["Discard All"], True), (["Discard", "Cancel"], False)]
)
def test_quitting_asks_about_each_unsaved_puzzle(user, saved, replies, closed):
    user.open(examples.example("seven-dice"))
    user.solve()
    user.will_reply(*replies)
    assert user.window.close() is closed
    assert len(user.messages) == len(replies)


def test_a_full_disk_keeps_the_old_file_and_offers_save_as(user, saved, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = saved.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    user.will_reply("Cancel")
    user.keys("Ctrl+S")
    assert "the disk is full" in user.messages[-1]
    assert saved.read_bytes() == before and user.desk.history.modified
    assert not list(saved.parent.glob(".*"))


def test_a_folder_that_has_gone_offers_save_as(user, saved, tmp_path):
    user.page.path = tmp_path / "gone" / "mine.puzzle"
    user.will_reply("Save As…")
    user.will_choose(tmp_path / "other")
    user.keys("Ctrl+S")
    assert "does not exist" in user.messages[-1]
    assert solvers.read_file(tmp_path / "other.puzzle") == [user.document]


@pytest.mark.parametrize("reply", ["Cancel", "Overwrite"])
def test_a_file_changed_by_something_else_is_overwritten_only_if_asked(user, saved, reply):
    theirs = replace(examples.example("forty-seven"), title="Theirs")
    saved.write_text(solvers.dumps(theirs), encoding="utf-8")
    user.will_reply(reply)
    user.keys("Ctrl+S")
    assert solvers.read_file(saved) == [theirs if reply == "Cancel" else user.document]


def test_a_newer_file_is_refused_and_never_overwritten(user, saved):
    newer = saved.read_text(encoding="utf-8").replace('"version": 3', '"version": 99')
    saved.write_text(newer, encoding="utf-8")
    user.window.opening.open_files([saved])
    assert "mine.puzzle" in user.messages[-1] and "version 99" in user.messages[-1]
    user.will_reply("Overwrite", "Cancel")
    user.keys("Ctrl+S")
    assert saved.read_text(encoding="utf-8") == newer


@pytest.mark.parametrize("name", ["list.txt", "list.puzzle"])
def test_an_imported_file_is_never_overwritten(user, tmp_path, name):
    path = tmp_path / name
    path.write_text(STRIPS)
    user.will_choose(path)
    user.keys("Ctrl+O")
    user.will_reply("Cancel")
    user.keys("Ctrl+S")
    assert len(user.window.tabs.pages) == 1
    assert path.read_text() == STRIPS


def test_a_bad_file_gets_a_sentence_and_touches_nothing(user, saved, tmp_path):
    before = user.document
    (tmp_path / "bad.txt").write_text("XXX.X\nXXX.\nX.X.X\n")
    user.window.opening.open_files([tmp_path / "bad.txt"])
    assert user.messages[-1].startswith("bad.txt: Line 2")
    assert [page.desk.document for page in user.window.tabs.pages] == [before]


def test_paste_and_drop_go_through_the_same_reader(user, tmp_path):
    user.open("square-rigger")
    user.keys("Ctrl+C", "Ctrl+V")
    first, second = user.window.tabs.pages
    assert readers_copy(first.desk.document) == second.desk.document
    (tmp_path / "a.dat").write_text(STRIPS, encoding="utf-16")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "a.dat")])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *buttons))
    user.wait(lambda: user.document.kind == "strips")
    assert user.document == solvers.read(STRIPS)[0]


def test_pasting_nothing_says_so(user):
    QGuiApplication.clipboard().clear()
    user.window.commands.paste.trigger()
    assert "empty" in user.messages[-1]


def test_tabs_and_layout_are_remembered(user, saved):
    user.keys("Ctrl+S")
    user.open("seven-dice")
    user.window.tabs.setCurrentIndex(1)
    user.window.preferences.inspector_width = 400
    user.window.close()
    again = Window(preferences.load())
    again.reopen_tabs()
    assert [page.title for page in again.tabs.pages] == ["Seven strips", "Seven dice"]
    assert again.tabs.page.path == saved
    assert again.preferences.inspector_width == 400
    again.close()
    again.deleteLater()


@pytest.mark.parametrize(
    "content", [b"", b"\xff\xfe{", b'{"theme": 3}', pytest.param(b'{"a":' * 100_000, id="deep")]
)
def test_damaged_settings_give_the_defaults(home, content):
    home.mkdir()
    (home / "settings.json").write_bytes(content)
    assert preferences.load() == preferences.Preferences()


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ('<b>A & B</b> "ü" 数', "_b_A & B__b_ _ü_ 数"),
        ("../..", "_"),
        ("CON", "_CON"),
        (" ", "puzzle"),
    ],
)
def test_a_title_becomes_a_safe_file_name(title, stem):
    assert disk.file_stem(title) == stem


@linux
def test_a_stream_opens_as_unsaved_work_and_is_never_waited_for_again(user, tmp_path):
    source, writing = os.pipe()
    os.write(writing, solvers.dumps(examples.example("forty-seven")).encode())
    os.close(writing)
    user.window.opening.open_files([Path(f"/dev/fd/{source}")])
    os.close(source)
    assert (user.page.title, user.page.origin, user.page.path) == ("Seven strips", None, None)
    assert user.desk.history.modified and user.window.preferences.recent == []
    os.mkfifo(tmp_path / "pipe")
    user.window.opening.reopen([Origin(str(tmp_path / "pipe")), Origin("/dev/stdin")])
    assert len(user.window.tabs.pages) == 1


def test_a_file_that_does_not_answer_holds_up_no_other(user, tmp_path, monkeypatch):
    read, answer, readers = reading.file_bytes, threading.Event(), []

    def hang(path):
        readers.append(threading.current_thread())
        if path.stem == "lost":
            answer.wait()
        return read(path)

    monkeypatch.setattr(reading, "file_bytes", hang)
    paths = [tmp_path / "lost.txt", tmp_path / "here.txt"]
    for path in paths:
        path.write_text(STRIPS)
    try:
        user.window.opening.reopen([Origin(str(path)) for path in paths])
    finally:
        answer.set()
        for reader in readers:
            reader.join()
    assert [page.title for page in user.window.tabs.pages] == ["here.txt"]


def test_whatever_is_saved_opens_again(user, saved, monkeypatch):
    limit = len(solvers.dumps(user.document)) - 20
    for module in "puzzle_file", "reading":
        monkeypatch.setattr(f"solvers.formats.{module}.MAX_FILE_BYTES", limit)
    user.keys("Ctrl+S")
    kept = user.document
    assert solvers.read_file(saved) == [kept]
    user.desk.commit("Notes", replace(user.document, notes="x" * limit))
    user.keys("Ctrl+S")
    assert "would not open again" in user.messages[-1] and user.desk.history.modified
    assert solvers.read_file(saved) == [kept]


def test_brackets_in_a_note_are_only_text(user, saved):
    user.desk.commit("Notes", replace(user.document, notes="\u2028" + "[" * 99))
    user.keys("Ctrl+S")
    assert solvers.read_file(saved) == [user.document]
