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
def display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield f":{server.stdout.readline().decode().strip()}"
        server.terminate()


def test_solve_save_and_quit_from_the_keyboard(display, tmp_path, qtbot):
    path = tmp_path / "mine.puzzle"
    path.write_text(solvers.dumps(examples.example("forty-seven")), encoding="utf-8")
    environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}

    def xdotool(*words):
        done = subprocess.run(["xdotool", *words], env=environment, capture_output=True, timeout=60)
        return done.stdout.decode().strip()

    def saved_solved():
        xdotool("key", "ctrl+s")
        return all_hold(solvers.check(solvers.read_file(path)[0]))

    command = [sys.executable, "-m", "workbench", path]
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE) as program:
        try:
            window = xdotool("search", "--sync", "--name", "Forty-seven")
            xdotool("windowfocus", "--sync", window, "sleep", "0.3", "key", "F5")
            qtbot.waitUntil(saved_solved, timeout=30_000)
            xdotool("key", "ctrl+q")
            errors = program.communicate(timeout=30)[1]
        finally:
            program.kill()
    assert program.returncode == 0
    assert b"Traceback" not in errors
