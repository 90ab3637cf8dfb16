"""Fixtures that drive the real window. `user` is the one most tests want; see `user.py`."""

import gc
import threading

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QCursor, QFont, QFontDatabase, QFontInfo, QGuiApplication

from tests import fonts
from tests.workbench.user import User
from workbench.painting import draw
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


@pytest.fixture(scope="session")
def qapp(qapp):
    # Only Linux lets `tests/fonts.py` hide the machine's own choice, so DejaVu is named as well.
    if QFontDatabase.hasFamily(fonts.USUAL.family):
        qapp.setFont(QFont(fonts.USUAL.family))
    return qapp


@pytest.fixture(params=fonts.FOR_LAYOUTS, ids=lambda font: font.family.split()[0])
def each_font(request, qapp):
    """Runs a test of layout once in each font, as if that were the machine's default."""
    font, before = request.param, qapp.font()
    files = font.files()
    if not files:
        pytest.skip(f"needs {font.family} ({font.package})")
    added = [QFontDatabase.addApplicationFont(str(file)) for file in files]
    qapp.setFont(QFont(font.family))
    assert QFontInfo(qapp.font()).family() == font.family
    # The painters keep what they have measured under the typeface's name.
    with draw.typeface(font.family):
        yield font
    qapp.setFont(before)
    for number in added:
        QFontDatabase.removeApplicationFont(number)


@pytest.fixture
def window(request, qtbot, home, no_leaked_threads):
    if "each_font" in request.fixturenames:
        request.getfixturevalue("each_font")  # before any widget has measured its text
    QCursor.setPos(0, 0)  # Where the last test left it, it could point at a rule of this one.
    window = Window(Preferences(hide_example_answers=False))
    window.resize(1280, 800)
    for card in window.tabs.gallery.cards.values():
        card.setUpdatesEnabled(False)  # thumbnails would be most of the cost of a window
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    yield window
    # Offscreen, Qt would free what was copied only after Python has ended, and crash.
    QGuiApplication.clipboard().clear()
    window.stop_work()
    window.recovery.close()
    window.hide()
    window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def user(window, qtbot, monkeypatch):
    return User(window, qtbot, monkeypatch)
