"""Fixtures that drive the real window. `user` is the one most tests want; see `user.py`."""

import gc
import threading

import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from tests.workbench.user import User
from workbench.platform.preferences import Preferences
from workbench.window.window import Window


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PUZZLE_WORKBENCH_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("PUZZLE_WORKBENCH_THEME", raising=False)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_leaked_threads():
    before = set(threading.enumerate())
    yield
    assert set(threading.enumerate()) <= before
    assert gc.isenabled()


@pytest.fixture
def window(qtbot, home, no_leaked_threads):
    window = Window(Preferences(hide_example_answers=False))
    window.resize(1280, 800)
    for card in window.tabs.gallery.cards.values():
        card.setUpdatesEnabled(False)  # thumbnails would be most of the cost of a window
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    yield window
    window.stop_work()
    window.recovery.close()
    window.hide()
    window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def user(window, qtbot, monkeypatch):
    return User(window, qtbot, monkeypatch)
