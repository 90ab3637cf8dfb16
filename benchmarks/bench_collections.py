"""Collections of 100, 1,000 and 10,000 region puzzles in the real window, at 1360x860.

Each is opened from its file and scrolled a page every 16 ms, while its thumbnails are drawn and
its puzzles are solved and graded. The members repeat forty puzzles, but share no work.
"""

import itertools
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

import solvers
from benchmarks.bench_window import Frames
from benchmarks.measuring import Figure, duration, seconds, timed
from benchmarks.stage import open_window, wait, wait_until
from solvers.core.grades import Grade
from solvers.dominoes.setter.making import RegionOrder, generated
from solvers.formats.collection import Collection
from workbench.window.members import open_member


def measure(data: Path | None) -> Iterator[Figure]:
    window = open_window()
    puzzles = generated(RegionOrder(8, Grade.EASY, 1, 40), solvers.Control())
    with tempfile.TemporaryDirectory() as folder:
        for count in 100, 1000, 10_000:  # The first also loads the code.
            numbered = zip(range(1, count + 1), itertools.cycle(puzzles))
            members = tuple(replace(each, title=f"Puzzle {n}") for n, each in numbered)
            path = Path(folder, f"{count}.puzzle")
            path.write_text(solvers.dumps(Collection("Many", members)), encoding="utf-8")
            yield from _use(window, path, count)
    window.stop_work()
    window.recovery.close()


def _use(window, path: Path, count: int) -> Iterator[Figure]:
    def shown_after(action) -> float:
        return seconds(lambda: (action(), QApplication.processEvents()))

    def figure(name: str, value: float, most: float) -> Figure:
        name = f"{count:,} members: {name}"
        return timed(name, value, most) if count <= 1000 else Figure(name, duration(value))

    start = time.perf_counter()
    yield figure("opening", shown_after(lambda: window.opening.open_files([path])), 2)
    shown = window.tabs.case_list
    bar = shown.table.verticalScrollBar()
    frames = Frames(shown.table.viewport())
    gaps = frames.gaps(lambda step: bar.setValue(step * bar.pageStep() % bar.maximum()))
    yield figure("99th-percentile frame gap, scrolling", np.percentile(gaps, 99), 0.05)
    if count <= 1000:
        wait_until(lambda: shown.results.jobs.idle)
        yield Figure(f"{count:,} members: all graded", duration(time.perf_counter() - start))
    key = shown.rows.at(0).key
    shown.table.select({key})
    yield figure("moving one", shown_after(shown.commands.down.trigger), 0.1)
    open_member(window.tabs, shown, key)
    wait(0.5)
    desk = window.tabs.page.desk
    edited = replace(desk.document, notes="Edited")
    yield figure("editing one", shown_after(lambda: desk.commit("Edit", edited)), 0.1)
    yield figure("the copy for recovery", seconds(window.recovery.keep), 0.1)
    yield figure("saving", seconds(lambda: window.saving.save(shown)), 2)
    window.tabs.remove(shown)
