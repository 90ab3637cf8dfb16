"""The real program on a real X server, since the offscreen platform never loads Qt's X11 plugin."""

import os
import shutil
import subprocess
import sys

import pytest

import solvers
from solvers.core.checks import all_hold
from workbench import examples

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@pytest.fixture
def display(monkeypatch):
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        number = server.stdout.readline().decode().strip()
        monkeypatch.setenv("DISPLAY", f":{number}")
        yield
        server.terminate()


def xdotool(*words):
    done = subprocess.run(["xdotool", *words], capture_output=True, timeout=60)
    return done.stdout.decode().strip()


def start(*arguments):
    command = [sys.executable, "-m", "workbench", *arguments]
    environment = os.environ | {"QT_QPA_PLATFORM": "xcb"}
    return subprocess.Popen(command, env=environment, stderr=subprocess.PIPE)


def test_solve_save_and_quit_from_the_keyboard(display, tmp_path, qtbot):
    path = tmp_path / "mine.puzzle"
    path.write_text(solvers.dumps(examples.example("forty-seven")), encoding="utf-8")

    def saved_solved():
        xdotool("key", "ctrl+s")
        return all_hold(solvers.check(solvers.read_file(path)[0]))

    with start(path) as program:
        try:
            window = xdotool("search", "--sync", "--name", "Seven strips")
            xdotool("windowfocus", "--sync", window, "sleep", "0.3", "key", "F5")
            qtbot.waitUntil(saved_solved, timeout=30_000)
            xdotool("key", "ctrl+q")
            errors = program.communicate(timeout=30)[1]
        finally:
            program.kill()
    assert program.returncode == 0
    assert b"Traceback" not in errors


def test_ctrl_e_exports_from_a_text_field(display):
    with start("--example", "forty-seven") as program:
        try:
            window = xdotool("search", "--sync", "--name", "Seven strips")
            to_the_guide = ["F6", "Tab", "Tab", "Tab", "Tab", "4"]
            xdotool("windowfocus", "--sync", window, "sleep", "0.3", "key", *to_the_guide)
            assert xdotool("search", "--sync", "--name", r"Seven strips\*")
            xdotool("key", "ctrl+e")
            assert xdotool("search", "--sync", "--name", "Export")
        finally:
            program.kill()
