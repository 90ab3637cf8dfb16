"""Living on a desktop: double-clicked files, held files, the clipboard and the first folder."""

import errno
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QStandardPaths
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QDialog, QFileDialog

import solvers
from solvers.core.control import Control
from solvers.search import process
from workbench import examples
from workbench.export.figures.pictures import png_of
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions
from workbench.platform import clipboard, disk, inbox
from workbench.platform.inbox import Inbox, Request
from workbench.window.faults import Faults
from workbench.window.files.arrivals import Arrivals

WINDOWS_PNG = 'application/x-qt-windows-mime;value="PNG"'


def file_of(name, folder):
    path = folder / f"Łódź {name}.puzzle"
    path.write_text(solvers.dumps(examples.example(name)), encoding="utf-8")
    return path


@pytest.fixture
def arrivals(window):
    """The window as `app.run` sets it up."""
    arrivals = Arrivals(window, window.opening)
    with closing(Inbox()) as box:
        box.watch(arrivals.receive)
        arrivals.begin_with(Request())
        yield arrivals


def test_files_opened_together_become_tabs_of_the_running_window(user, arrivals, tmp_path):
    paths = [file_of(name, tmp_path) for name in ("forty-seven", "seven-dice")]
    starts = [
        subprocess.Popen([sys.executable, "-m", "workbench", path.name], cwd=tmp_path)
        for path in paths
    ]
    try:
        user.wait(lambda: len(user.window.tabs.pages) == 2)
        assert [each.wait(30) for each in starts] == [0, 0]
    finally:
        for each in starts:
            each.kill()
    assert {page.path for page in user.window.tabs.pages} == set(paths)


def test_a_start_with_no_files_brings_the_running_window_back(user, arrivals):
    user.window.showMinimized()
    with subprocess.Popen([sys.executable, "-m", "workbench"]) as start:
        try:
            user.wait(lambda: start.poll() == 0 and not user.window.isMinimized())
        finally:
            start.kill()


def test_an_arrival_waits_until_a_dialog_is_closed(user, arrivals, qtbot):
    dialog = QDialog(user.window)
    dialog.open()
    arrivals.receive(Request(examples=("seven-dice",)))
    qtbot.wait(20)
    assert user.window.tabs.pages == []
    dialog.reject()
    user.wait(lambda: user.window.tabs.pages)


def test_a_start_opens_its_own_window_if_none_can_take_its_files(tmp_path, home, monkeypatch):
    monkeypatch.setattr(inbox, "_PATIENCE_SECONDS", 0.05)
    request = Request((str(file_of("seven-dice", tmp_path)),))
    with closing(Inbox()) as stuck, closing(Inbox()) as second:
        assert not stuck.hand_over(request)
        assert not second.hand_over(request)
    assert list(home.glob("inbox/*/*")) == []


def test_the_second_window_takes_files_once_the_first_has_closed(qtbot, home):
    received = []
    with closing(Inbox()) as first, closing(Inbox()) as second:
        assert not first.hand_over(Request()) and not second.hand_over(Request((str(home),)))
        second.watch(received.append)
        (folder,) = home.glob("inbox/*")
        disk.write_atomically(folder / "1.json", disk.to_json(Request(("a",))))
        qtbot.wait(20)
        assert received == []
        first.close()
        qtbot.waitUntil(lambda: received == [Request(("a",))])


FINDER = """
import sys
from PySide6.QtGui import QFileOpenEvent
from workbench import app, cli

def run(window):
    window.tabs.page_added.connect(lambda page: (print(page.title), app.QApplication.exit()))
    app.QApplication.postEvent(app.QApplication.instance(), QFileOpenEvent(sys.argv[1]))
    app.QTimer.singleShot(30_000, app.QApplication.exit)

app.Window.show = run
cli.main([])
"""


def test_a_file_from_finder_opens(tmp_path):
    command = [sys.executable, "-c", FINDER, file_of("forty-seven", tmp_path)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.stdout.strip() == examples.example("forty-seven").title


@pytest.fixture
def hold(monkeypatch):
    """Makes a method of `Path` fail as it does on Windows while another program has the file."""
    monkeypatch.setattr(disk, "_PAUSES", [0] * len(disk._PAUSES))

    def hold(path, method, times):
        real, refusals = getattr(Path, method), iter(range(times))

        def held(*arguments, **options):
            if path in arguments and next(refusals, None) is not None:
                raise PermissionError(errno.EACCES, "Access is denied")
            return real(*arguments, **options)

        monkeypatch.setattr(Path, method, held)

    return hold


@pytest.mark.parametrize("method", ["open", "replace"])
@pytest.mark.parametrize("briefly", [True, False])
def test_a_held_file_is_saved_once_it_is_free_or_else_the_cause_is_named(
    user, tmp_path, hold, method, briefly
):
    path = file_of("forty-seven", tmp_path)
    user.window.opening.open_files([path])
    user.solve()
    hold(path, method, 3 if briefly else len(disk._PAUSES) + 1)
    user.will_reply("Cancel")
    user.keys("Ctrl+S")
    assert len(solvers.read_file(path)[0].arrangement) == (7 if briefly else 0)
    assert user.desk.history.modified is not briefly
    assert ["another program is using it" in each for each in user.messages] == (
        [] if briefly else [True]
    )
    assert not list(tmp_path.glob(".*"))


def test_the_file_of_a_batch_that_is_held_is_the_one_named(tmp_path, hold):
    hold(tmp_path / "a-2.png", "replace", 99)
    with pytest.raises(OSError) as caught:
        disk.write_all([(tmp_path / "a-1.png", b"1"), (tmp_path / "a-2.png", b"2")])
    assert disk.write_failure(tmp_path / "a.png", caught.value).startswith("a-2.png could not")


def test_a_png_in_the_clipboard_format_of_windows_is_pasted(user):
    document, data = examples.example("seven-dice"), QMimeData()
    data.setData(WINDOWS_PNG, png_of([ExportItem(document)], ExportOptions(), Control()).file)
    QGuiApplication.clipboard().setMimeData(data)
    user.keys("Ctrl+V")
    assert user.document.puzzle == document.puzzle


@pytest.mark.skipif(sys.platform == "darwin", reason="bitmaps keep their transparency there")
@pytest.mark.parametrize(("theme", "light"), [("light", True), ("dark", False)])
def test_a_transparent_copy_has_its_paper_in_the_bitmap_and_none_in_the_png(window, theme, light):
    options = ExportOptions(transparent=True, theme=theme)
    picture = png_of([ExportItem(examples.example("seven-dice"))], options, Control())
    clipboard.put_picture(picture.image, picture.file, picture.paper)
    data = QGuiApplication.clipboard().mimeData()
    ground = data.imageData().pixelColor(0, 0)
    assert ground == picture.paper and (ground.lightness() > 200) is light
    for name in ("image/png", WINDOWS_PNG):
        assert QImage.fromData(data.data(name)).pixelColor(0, 0).alpha() == 0


@pytest.mark.parametrize("remembered", ["", "gone"])
@pytest.mark.parametrize("keys", ["Ctrl+S", "Ctrl+O", "Ctrl+Shift+W"])
def test_dialogs_start_in_documents_and_not_in_the_working_directory(
    user, tmp_path, monkeypatch, keys, remembered
):
    documents, offered = tmp_path / "Dokumente", []
    documents.mkdir()
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(documents))
    for dialog in ("getSaveFileName", "getOpenFileNames"):
        monkeypatch.setattr(
            QFileDialog, dialog, lambda *given: (offered.append(given[2]) or "", "")
        )
    user.window.preferences.folder = remembered and str(tmp_path / remembered)
    user.open("seven-dice")
    user.keys(keys)
    assert documents in (Path(offered[0]), Path(offered[0]).parent)


def test_the_output_of_a_solver_that_died_is_in_the_log(user, home, tmp_path, monkeypatch):
    process.load(Control())
    process._dismiss()
    (tmp_path / "ortools.py").write_text("raise OSError('No runtime')")
    monkeypatch.syspath_prepend(tmp_path)
    faults = Faults(user.window, lambda: None)
    faults.install()
    try:
        user.open("magic-seven")
        user.solve()
    finally:
        faults.remove()
    assert "No runtime" in user.notice and "memory" not in user.notice
    assert f"{os.sep}ortools.py" in (home / "errors.log").read_text(encoding="utf-8")
