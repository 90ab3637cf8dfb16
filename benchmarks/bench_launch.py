"""Starting up, and solving a batch. Each figure is taken from fresh processes, best of five.

Launch runs from the start of the process to the end of the first paint: of the gallery's cards,
and of an empty QMainWindow. The first solve presses Solve on Square-rigger as soon as its tab is
open, and takes the longest gap between the ticks of a 5 ms timer until the answer is there.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from benchmarks.measuring import Figure, duration, seconds, timed
from benchmarks.stage import prepare_display

_BARE = """
import os, time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
class Bare(QMainWindow):
    def paintEvent(self, event):
        QTimer.singleShot(0, lambda: (print(time.time(), flush=True), os._exit(0)))
application = QApplication([])
window = Bare()
window.resize(1360, 860)
window.show()
application.exec()
"""
_GALLERY = """
import os, time
from PySide6.QtCore import QTimer
from workbench.cli import main
from workbench.window.gallery.example_card import ExampleCard
paint = ExampleCard.paintEvent
def done():
    print(time.time(), flush=True)
    os._exit(0)
def painted(card, event):
    paint(card, event)
    cards = card.parent().findChildren(ExampleCard)
    if all(c.has_thumbnail or c.visibleRegion().isEmpty() for c in cards):
        QTimer.singleShot(0, done)
ExampleCard.paintEvent = painted
main([])
"""
_NEW_HOME = "tempfile.mkdtemp(dir=os.environ['PUZZLE_WORKBENCH_HOME'])"
_FIRST_SOLVE = """
import os, time
from PySide6.QtCore import QTimer
from workbench.cli import main
from workbench.window.window import Window
show, ticks = Window.show, []
def tick(window):
    if page := window.tabs.page:
        ticks.append(time.perf_counter())
        if len(ticks) == 3:
            page.desk.answers.solve()
        elif page.desk.answers.layouts:
            print(max(b - a for a, b in zip(ticks[2:], ticks[3:])), flush=True)
            os._exit(0)
def shown(window):
    show(window)
    timer = QTimer(window)
    timer.timeout.connect(lambda: tick(window))
    timer.start(5)
Window.show = shown
main(["--example", "square-rigger"])
"""
_PROGRAM = [sys.executable, "-m", "workbench"]


def measure(data: Path | None) -> Iterator[Figure]:
    prepare_display()
    QGuiApplication([])  # keeps the display alive between the launches
    bare = _launch(_BARE)
    first = f"import os, tempfile\nos.environ['PUZZLE_WORKBENCH_HOME'] = {_NEW_HOME}\n{_GALLERY}"
    for name, script in (("", _GALLERY), (", the first time", first)):
        ours = _launch(script)
        value = f"{duration(ours)}; a bare window {duration(bare)}: {ours / bare:.1f}×"
        name = f"Launch to the gallery with its thumbnails{name}"
        yield Figure(name, value, "under 3×", ours < 3 * bare)
    freeze = min(_printed(_FIRST_SOLVE) for _ in range(5))
    yield timed("Longest pause of the window while OR-Tools loads", freeze, 0.1)
    yield _batch()


def _printed(script: str) -> float:
    return float(subprocess.check_output([sys.executable, "-c", script], timeout=60))


def _launch(script: str) -> float:
    return min(-time.time() + _printed(script) for _ in range(5))


def _batch() -> Figure:
    request = ["generate", "dominoes", "--set", "12", "--grade", "hard", "-n", "30", "--seed", "1"]
    grids = subprocess.check_output([*_PROGRAM, *request]).split()
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{index}.txt") for index in range(300)]
        for index, path in enumerate(paths):
            path.write_bytes(grids[index % len(grids)])
        command = [*_PROGRAM, "solve", "--json", "--explain", *paths, "--jobs"]
        one, two = (seconds(lambda n=n: subprocess.check_output([*command, n])) for n in "12")
    value = f"{duration(two)}; with one job {duration(one)}: {one / two:.2f}× as fast"
    return Figure("`solve --explain --jobs 2` on 300 files", value, "over 1.3×", one > 1.3 * two)
